"""Runs a project's program for one stack, in whichever language it is written."""

from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from policypack.model.identity import StackName
from policypack.model.source import Source
from policypack.provider.neighbours import neighbour_tokens
from policypack.sources.places import absolute, shown_path
from policypack.sources.pulumi.program import default_provider, note_missing_config
from policypack.sources.pulumi.programs.answers import Answers, read_answers
from policypack.sources.pulumi.programs.messages import Program
from policypack.sources.pulumi.programs.outcomes import Run, read_run
from policypack.sources.pulumi.programs.plain_secrets import config_holds_plain_secret, holds_plain_secret
from policypack.sources.pulumi.project import Project, StackConfig


def run_program(
    project: Project, stack: StackName, answers: Path | None, time_limit: float, builds: Path | None = None
) -> Source:
    """The project's runtime is one of `LANGUAGES`.

    Calls that are given the same `builds` folder, from any thread or process, build a Go program once between them.
    """
    stack = project.own_stack(stack)
    config = project.config(stack.stack)
    program = _program(project, stack, config, read_answers(answers))
    source = Source(shown_path(project.file), stack=stack)
    with _prepared(project, program, time_limit, builds) as run:
        outcome = read_run(source, run)
    versions = (each["default_provider_version"] for each in outcome["resources"] if "spotinst:" in each["type"])
    source.resources += default_provider(stack, config, max(versions, default=""))
    note_missing_config(source, project, config, was_read=outcome["read_config"])
    if source.error and not source.resources:
        source.stack = None  # Nothing was checked.
    return source


def _prepared(
    project: Project, program: Program, time_limit: float, builds: Path | None
) -> AbstractContextManager[Run]:
    if project.runtime == "go":
        from policypack.sources.pulumi.programs.go.process import built_go_program

        return built_go_program(project, program, time_limit, builds)
    if project.runtime == "nodejs":
        from policypack.sources.pulumi.programs.nodejs.process import run_node

        return nullcontext(partial(run_node, project, program, time_limit))
    from policypack.sources.pulumi.programs.python.process import run_python

    return nullcontext(partial(run_python, project, program, time_limit))


def _program(project: Project, stack: StackName, config: StackConfig, answers: Answers) -> Program:
    stacks = [] if stack.stack else project.every_config
    varying = {key for each in stacks for key in each.own}
    has_environment = any(each.has_environment for each in (config, *stacks))
    defaults = {} if has_environment else {key: each for key, each in config.defaults.items() if key not in varying}
    values = {key: each.value for key, each in (defaults | config.own).items()}
    answered = {project.full_key(key): value for key, value in answers.config.items()}
    return Program(
        organization=stack.organization,
        project=project.name,
        stack=stack.stack,
        root=str(absolute(project.folder)),
        config=values | answered,
        varying_config=sorted(varying),
        has_environment=has_environment,
        neighbour_types=neighbour_tokens(),
        answers=msgspec.to_builtins(answers.invokes),
        has_secrets=bool(answered) or _has_plain_secret(project, values, answers),
    )


def _has_plain_secret(project: Project, values: dict[str, Any], answers: Answers) -> bool:
    """Whether or not the program is seen to read it, since there are many ways to."""
    declared = project.document.get("config")
    declarations = declared.items() if isinstance(declared, dict) else ()
    marked = [project.full_key(key) for key, each in declarations if isinstance(each, dict) and each.get("secret")]
    return (
        any(holds_plain_secret(values.get(key), "secret") for key in marked)
        or config_holds_plain_secret(values)
        or any(holds_plain_secret(each.result) for each in answers.invokes)
    )
