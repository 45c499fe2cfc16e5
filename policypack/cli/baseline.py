"""spot-policy baseline"""

import argparse
import os
from pathlib import Path

from policypack.cli.auditing import audit_inputs
from policypack.cli.check import show_problems
from policypack.cli.console import EXIT_CLEAN, show, show_warning
from policypack.cli.inputs import add_input_arguments
from policypack.dialects.lookup import stack_of
from policypack.policy.baseline import Baseline, read_baseline, write_baseline
from policypack.policy.baseline_update import pruned, recorded
from policypack.policy.config.load import command_config
from policypack.policy.evaluator import Evaluator
from policypack.sources.exclusion import Exclusion
from policypack.sources.folders import stacks_in
from policypack.support.errors import InputError
from policypack.support.files import locked_for_update
from policypack.support.text import count_of, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    parser.add_argument(
        "--output",
        metavar="FILE",
        type=Path,
        required=True,
        help="the baseline to write; other stacks' entries are kept",
    )
    parser.add_argument(
        "--prune", action="store_true", help="only remove the entries that are fixed; accept nothing new"
    )


def run(options: argparse.Namespace) -> int:
    file: Path = options.output
    old = _stored(file, must_exist=options.prune)  # Before the long part, in case the file is no baseline.
    config = command_config(options.config)
    config.select(options.select)
    if options.prune:  # Only a finding that is gone is fixed, so nothing may hide one.
        config.ignore_waivers, config.not_waivable = True, set()
    evaluator = Evaluator(config, baseline=old if options.prune else Baseline(), keeps_duplicates=options.prune)
    result = audit_inputs(options, evaluator)
    show_problems(result)
    if result.errors:
        raise InputError("was left as it is, since not every input could be read", file)
    if refused := {f.rule for f in result.findings if f.status == "failed" and f.rule in config.not_waivable}:
        show_warning(f"findings of {', '.join(sorted(refused))} were not recorded: they cannot be waived")

    for_all_runs = Exclusion(config.exclude)
    excluded = stacks_in((Path(path) for path, _ in result.left_out if not for_all_runs.covers(path)), for_all_runs)
    entries = set((pruned if options.prune else recorded)(old, result, evaluator, stack_of, excluded))
    added, removed = entries - set(old.entries), set(old.entries) - entries
    with locked_for_update(file):  # Another run may have written its own stacks' entries in the meantime.
        entries = (set(_stored(file, must_exist=False).entries) - removed) | added
        write_baseline(file, entries)
    total = count_of(sum(entry.count for entry in entries), "finding")
    show(f"{printable(str(file))} holds {total}: {len(added)} added, {len(removed)} removed.\n")
    return EXIT_CLEAN


def _stored(file: Path, *, must_exist: bool) -> Baseline:
    return read_baseline(file) if must_exist or (os.path.isfile(file) and file.stat().st_size) else Baseline()
