"""spot-policy baseline"""

import argparse
from pathlib import Path

from policypack.cli.check import audit_inputs, show_problems
from policypack.cli.console import EXIT_CLEAN, show, show_warning
from policypack.cli.inputs import add_input_arguments
from policypack.dialects.pulumi.urns import stack_of
from policypack.policy.audit import Audit
from policypack.policy.baseline import Baseline, Entry, entries_for, read_baseline, write_baseline
from policypack.policy.config.load import command_config
from policypack.policy.evaluator import Evaluator
from policypack.support.errors import InputError
from policypack.support.text import count_of, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    parser.add_argument(
        "--output", metavar="FILE", type=Path, required=True, help="other stacks' entries in it are kept"
    )
    parser.add_argument(
        "--prune", action="store_true", help="only remove the entries that are fixed; accept nothing new"
    )


def run(options: argparse.Namespace) -> int:
    file: Path = options.output
    old = read_baseline(file) if options.prune or (file.is_file() and file.stat().st_size) else Baseline()
    evaluator = Evaluator(command_config(options.config), baseline=old if options.prune else Baseline())
    result = audit_inputs(options, evaluator)
    show_problems(result)
    if result.errors:
        raise InputError("was left as it is, since not every input could be read", file)

    if options.prune:
        current = entries_for(finding for finding in result.findings if finding.status == "baselined")
    else:
        current = entries_for(filter(evaluator.may_baseline, result.findings))
        if refused := {f.rule for f in result.findings if f.status == "failed" and not evaluator.may_baseline(f)}:
            show_warning(f"findings of {', '.join(sorted(refused))} were not recorded: they cannot be waived")
    entries = _merged(current + _beyond_this_run(old, result, evaluator))
    write_baseline(file, entries)
    added, removed = len(set(entries) - set(old.entries)), len(set(old.entries) - set(entries))
    total = sum(entry.count for entry in entries)
    show(f"{printable(str(file))} holds {count_of(total, 'finding')}: {added} added, {removed} removed.\n")
    return EXIT_CLEAN


def _beyond_this_run(old: Baseline, result: Audit, evaluator: Evaluator) -> list[Entry]:
    """The entries that this run cannot show to be fixed."""
    whole = {stack.name[1:]: evaluator.settings(stack.name).levels for stack in result.stacks if stack.complete}
    undecided = {(f.resource.address, f.rule) for f in result.findings if f.status == "undecided"}

    def was_checked(entry: Entry) -> bool:
        level = whole.get(stack_of(entry.urn)[1:], {}).get(entry.rule)
        return level is not None and level.value != "disabled" and (entry.urn, entry.rule) not in undecided

    return [entry for entry in old.entries if not was_checked(entry)]


def _merged(entries: list[Entry]) -> list[Entry]:
    """Of entries that differ only in their count, the highest."""
    return list({(entry.urn, entry.rule, entry.path, entry.found): entry for entry in sorted(entries)}.values())
