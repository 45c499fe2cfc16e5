"""Runs a function that builds resources in this process, for a team's own unit tests."""

import contextvars
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
from pulumi.runtime.config import CONFIG, get_config_env

from policypack.model.identity import StackName
from policypack.model.source import Source
from policypack.provider.neighbours import neighbour_tokens
from policypack.sources.pulumi.programs.answers import read_answers
from policypack.sources.pulumi.programs.messages import Outcome, Program, Variation
from policypack.sources.pulumi.programs.outcomes import read_run
from policypack.sources.pulumi.programs.plain_secrets import config_holds_plain_secret, holds_plain_secret
from policypack.sources.pulumi.programs.python.mocked.rewriting import rewriting_loaded_functions
from policypack.sources.pulumi.programs.python.mocked.run import run_mocked


def run_function(build: Callable[[], object], stack: StackName, answers_file: Path | None) -> Source:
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
