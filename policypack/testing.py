"""Asserts, in a team's own unit tests, that a program or component passes."""

import contextvars
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from os import PathLike
from pathlib import Path
from typing import Literal

import msgspec

from policypack.model.finding import Finding
from policypack.model.identity import StackName
from policypack.model.source import Source
from policypack.model.stack_pattern import StackPattern
from policypack.policy.audit import Audit, audit
from policypack.policy.config.load import command_config
from policypack.policy.evaluator import Evaluator
from policypack.provider.neighbours import neighbour_tokens
from policypack.reports.wording import message_of
from policypack.sources.pulumi.programs.python.answers import read_answers
from policypack.sources.pulumi.programs.python.mocked.messages import Outcome, Program, Variation
from policypack.sources.pulumi.programs.python.outcomes import read_run
from policypack.sources.pulumi.programs.python.plain_secrets import config_holds_plain_secret, holds_plain_secret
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
        result = audit([_read_callable(program, name, answers_file)], evaluator)
    else:
        reading = Reading(StackSelection([StackPattern.parse(stack)] if stack else []), answers_file)
        result = audit(reading.sources(reading.tasks((), [str(Path(program))])), evaluator)
    for warning in result.warnings if require_complete else [*result.gap_warnings, *result.warnings]:
        warnings.warn(printable(warning), stacklevel=2)
    if problems := _problems(result, fail_on, require_complete=require_complete):
        raise AssertionError("\n".join((f"spot-policy found {count_of(len(problems), 'problem')}:", *problems)))


def _read_callable(build: Callable[[], object], stack: StackName, answers_file: Path | None) -> Source:
    from pulumi.runtime.config import CONFIG, get_config_env  # A test of a folder need not load the SDK.

    from policypack.sources.pulumi.programs.python.mocked.rewriting import rewriting_loaded_functions
    from policypack.sources.pulumi.programs.python.mocked.run import run_mocked

    answers = read_answers(answers_file)
    program = Program(
        organization=stack.organization,
        project=stack.project or "project",
        stack=stack.stack,
        root=str(Path.cwd()),
        config=None,
        varying_config=[],
        has_environment=False,
        neighbour_types=neighbour_tokens(),
        answers=msgspec.to_builtins(answers.invokes),
        has_secrets=config_holds_plain_secret(get_config_env() | CONFIG.get({}))
        or any(holds_plain_secret(each.result) for each in answers.invokes),
    )

    def run(variation: Variation) -> Outcome:
        # With a thread and a context of its own, it leaves alone the event loop and the mocks of the calling test.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(contextvars.copy_context().run, run_mocked, build, program, variation).result()

    source = Source(getattr(build, "__name__", "the function"), stack=stack)
    with rewriting_loaded_functions():
        read_run(source, run)
    return source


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
