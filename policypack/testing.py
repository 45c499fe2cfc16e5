"""Asserts, in a team's own unit tests, that a program or component passes."""

import warnings
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Literal

from policypack.model.finding import Finding
from policypack.model.identity import StackName
from policypack.model.stack_pattern import StackPattern
from policypack.policy.audit import Audit, audit
from policypack.policy.config.load import command_config
from policypack.policy.evaluator import Evaluator
from policypack.reports.wording import message_of
from policypack.sources.reading import Reading
from policypack.sources.stack_selection import StackSelection
from policypack.support.text import count_of, printable, printable_lines

__all__ = ["assert_passes"]


def assert_passes(
    program: str | PathLike[str] | Callable[[], object],
    *,
    config: str | PathLike[str] | None = None,
    stack: str | None = None,
    answers: str | PathLike[str] | None = None,
    fail_on: Literal["mandatory", "advisory"] = "mandatory",
    require_complete: bool = False,
) -> None:
    """Raises AssertionError, with our messages, unless the program could be checked and nothing in it blocks.

    `program` is the folder of a Python or YAML project, or a function that builds resources. The other arguments are
    those of `spot-policy check`.
    """
    __tracebackhide__ = True  # Pytest shows the caller's line in place of ours.
    if fail_on not in ("mandatory", "advisory"):
        raise ValueError('fail_on must be "mandatory" or "advisory"')
    name = StackName() if stack is None else StackName.parse(stack)
    evaluator = Evaluator(command_config(Path(config) if config else None))
    answers_file = Path(answers) if answers else None
    if callable(program):
        from policypack.sources.pulumi.programs.python.in_process import run_function  # It imports pulumi.

        result = audit([run_function(program, name, answers_file)], evaluator)
    else:
        reading = Reading(StackSelection([StackPattern.parse(stack)] if stack else []), answers_file)
        result = audit(reading.sources(reading.tasks((), [str(Path(program))])), evaluator)
    for warning in result.warnings if require_complete else [*result.gap_warnings, *result.warnings]:
        warnings.warn(printable(warning), stacklevel=2)
    if problems := _problems(result, fail_on, require_complete=require_complete):
        raise AssertionError("\n".join((f"spot-policy found {count_of(len(problems), 'problem')}:", *problems)))


def _problems(result: Audit, fail_on: str, *, require_complete: bool) -> list[str]:
    problems = [printable_lines(str(error)) for error in result.errors]
    problems += map(printable, result.gap_warnings if require_complete else ())
    problems += (
        _describe(finding)
        for finding in result.findings
        if finding.blocking or (fail_on == "advisory" and finding.status == "failed")
    )
    return problems or ([] if result.summary.resources else ["no Spot resource was built, so nothing was checked"])


def _describe(finding: Finding) -> str:
    place = f"{finding.origin}: " if finding.origin else ""
    return printable(f"{place}{finding.resource.name}: {message_of(finding)} [{finding.rule}]")
