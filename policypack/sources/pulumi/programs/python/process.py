"""Runs a project's program in a process of its own."""

import os
import subprocess
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from policypack.model.identity import StackName
from policypack.model.source import Source
from policypack.provider.neighbours import neighbour_tokens
from policypack.sources.places import absolute, shown_path
from policypack.sources.pulumi.program import default_provider, note_missing_config
from policypack.sources.pulumi.programs.child_process import supervised
from policypack.sources.pulumi.programs.python.answers import Answers, read_answers
from policypack.sources.pulumi.programs.python.interpreter import interpreter_of
from policypack.sources.pulumi.programs.python.mocked.messages import Outcome, Program, Variation
from policypack.sources.pulumi.programs.python.outcomes import read_run, safe_cause
from policypack.sources.pulumi.programs.python.plain_secrets import config_holds_plain_secret, holds_plain_secret
from policypack.sources.pulumi.project import Project, StackConfig
from policypack.support.errors import InputError, file_errors

_LAUNCHER = Path(__file__).with_name("mocked") / "launch.py"


def run_python_program(project: Project, stack: StackName, answers: Path | None, time_limit: float) -> Source:
    stack = project.own_stack(stack)
    config = project.config(stack.stack)
    program = _program(project, stack, config, read_answers(answers))
    source = Source(shown_path(project.file), stack=stack)
    outcome = read_run(source, partial(_run, project, program, time_limit))
    versions = (each["default_provider_version"] for each in outcome["resources"] if "spotinst:" in each["type"])
    source.resources += default_provider(stack, config, max(versions, default=""))
    note_missing_config(source, project, config, was_read=outcome["read_config"])
    if source.error and not source.resources:
        source.stack = None  # Nothing was checked.
    return source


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


def _run(project: Project, program: Program, time_limit: float, variation: Variation) -> Outcome:
    main, python = absolute(project.main), interpreter_of(project)
    if not os.path.isfile(main) and not os.path.isfile(main := main / "__main__.py"):
        raise InputError(f"there is no {shown_path(main)} to run", project.file)
    environment = {name: value for name, value in os.environ.items() if name != "PULUMI_CONFIG"}
    with supervised() as supervisor:
        sent, received, errors = (supervisor.folder / name for name in ("request", "outcome", "errors"))
        sent.write_bytes(msgspec.json.encode([program, variation]))
        command = [python, *map(str, (_LAUNCHER, sent, received, main, time_limit))]
        try:
            with file_errors(python, "run"):
                status = supervisor.run(command, main.parent, environment, errors, time_limit)
        except subprocess.TimeoutExpired:
            cause = f"the program was stopped after {time_limit:g} s; --program-timeout gives it longer"
            raise InputError(cause, project.file) from None
        try:
            return msgspec.json.decode(received.read_bytes(), type=Outcome)
        except (OSError, msgspec.DecodeError):
            raise InputError(
                _why_no_outcome(python, status, errors.read_text(errors="replace")), project.file
            ) from None


def _why_no_outcome(python: str, status: int, errors: str) -> str:
    if "Error" not in (last := errors.strip().rpartition("\n")[2]):
        return f"the program ended abruptly, with status {status}"
    return safe_cause(f"{python} cannot run it: {last}\nInstall its dependencies, for example with `pulumi install`.")
