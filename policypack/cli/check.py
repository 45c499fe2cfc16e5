"""spot-policy check"""

import argparse
from pathlib import Path

from policypack.cli.auditing import audit_inputs
from policypack.cli.console import EXIT_BLOCKED, EXIT_CLEAN, EXIT_UNREADABLE, show_error, show_warning
from policypack.cli.inputs import add_input_arguments
from policypack.cli.outputs import add_output_arguments, write_reports
from policypack.policy.audit import Audit
from policypack.policy.baseline import Baseline, read_baseline
from policypack.policy.config.load import command_config
from policypack.policy.evaluator import Evaluator
from policypack.support.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    add_output_arguments(parser)
    parser.add_argument(
        "--fail-on",
        choices=("mandatory", "advisory", "never"),
        default="mandatory",
        help="the lowest level that makes the exit status 1 (default: mandatory)",
    )
    parser.add_argument(
        "--require-complete",
        action="store_true",
        help="exit with 2 if anything went unchecked, unless the config lists it under accept_unchecked",
    )
    parser.add_argument(
        "--since",
        metavar="REF",
        help="judge only the change since the merge base with this git revision: what it already had does not block",
    )
    baseline = parser.add_mutually_exclusive_group()
    baseline.add_argument("--baseline", metavar="FILE", type=Path, help="use this baseline instead of the config's")
    baseline.add_argument("--no-baseline", action="store_true", help="ignore the baseline")
    parser.add_argument("--no-waivers", action="store_true", help="ignore all waivers")


def run(options: argparse.Namespace) -> int:
    config = command_config(options.config)
    config.select(options.select)
    config.ignore_waivers |= options.no_waivers
    baseline = read_baseline(options.baseline) if options.baseline else Baseline() if options.no_baseline else None
    result = audit_inputs(options, Evaluator(config, baseline=baseline))
    # If all that there is to tell is an error, a report could only mislead.
    gaps_were_shown = (
        write_reports(result, options) if result.stacks or result.unchecked or not result.errors else False
    )
    show_problems(result, with_gaps=not gaps_were_shown)
    if result.errors:
        return EXIT_UNREADABLE
    if options.require_complete and not result.is_complete_or_accepted:
        show_error(
            InputError("the check is incomplete; close each gap, or accept it under accept_unchecked in the config")
        )
        return EXIT_UNREADABLE
    summary = result.summary
    failures = {"mandatory": summary.blocking, "advisory": summary.blocking + summary.failed, "never": 0}
    return EXIT_BLOCKED if failures[options.fail_on] else EXIT_CLEAN


def show_problems(result: Audit, *, with_gaps: bool = True) -> None:
    for warning in [*(result.gap_warnings if with_gaps else ()), *result.warnings]:
        show_warning(warning)
    for error in result.errors:
        show_error(error)
