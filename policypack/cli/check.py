"""spot-policy check"""

import argparse
from pathlib import Path

from policypack.cli.console import EXIT_BLOCKED, EXIT_CLEAN, EXIT_UNREADABLE, show_error, show_warning
from policypack.cli.inputs import add_input_arguments, read_sources
from policypack.cli.outputs import add_output_arguments, write_reports
from policypack.policy.audit import Audit, audit
from policypack.policy.baseline import Baseline, read_baseline
from policypack.policy.config.load import command_config
from policypack.policy.evaluator import Evaluator


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    add_output_arguments(parser)
    parser.add_argument(
        "--fail-on",
        choices=("mandatory", "advisory", "never"),
        default="mandatory",
        help="the lowest level that makes the exit status 1 (default: mandatory)",
    )
    baseline = parser.add_mutually_exclusive_group()
    baseline.add_argument("--baseline", metavar="FILE", type=Path, help="in place of the config's baseline")
    baseline.add_argument("--no-baseline", action="store_true", help="audit with the baseline off")
    parser.add_argument("--no-waivers", action="store_true", help="audit with every waiver off")


def run(options: argparse.Namespace) -> int:
    config = command_config(options.config)
    config.ignore_waivers |= options.no_waivers
    baseline = read_baseline(options.baseline) if options.baseline else Baseline() if options.no_baseline else None
    result = audit_inputs(options, Evaluator(config, baseline=baseline))
    if result.stacks:  # With nothing read, a report could only mislead.
        write_reports(result, options)
    show_problems(result)
    if result.errors:
        return EXIT_UNREADABLE
    summary = result.summary
    failures = {"mandatory": summary.blocking, "advisory": summary.blocking + summary.failed, "never": 0}
    return EXIT_BLOCKED if failures[options.fail_on] else EXIT_CLEAN


def audit_inputs(options: argparse.Namespace, evaluator: Evaluator) -> Audit:
    return audit(read_sources(options), evaluator, options.stack.organization)


def show_problems(result: Audit) -> None:
    for warning in result.warnings:
        show_warning(warning)
    for error in result.errors:
        show_error(error)
