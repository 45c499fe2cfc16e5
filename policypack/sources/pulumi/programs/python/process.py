"""Runs a project's program in a process of its own."""

import os
from pathlib import Path

import msgspec

from policypack.sources.places import absolute, shown_path
from policypack.sources.pulumi.programs.child_process import supervised, timeout_as_error
from policypack.sources.pulumi.programs.messages import Outcome, Program, Variation
from policypack.sources.pulumi.programs.outcomes import safe_cause
from policypack.sources.pulumi.programs.python.interpreter import interpreter_of
from policypack.sources.pulumi.project import Project
from policypack.support.errors import InputError, file_errors

_LAUNCHER = Path(__file__).with_name("mocked") / "launch.py"


def run_python(project: Project, program: Program, time_limit: float, variation: Variation) -> Outcome:
    main, python = absolute(project.main), interpreter_of(project)
    if not os.path.isfile(main) and not os.path.isfile(main := main / "__main__.py"):
        raise InputError(f"there is no {shown_path(main)} to run", project.file)
    environment = {name: value for name, value in os.environ.items() if name != "PULUMI_CONFIG"}
    with supervised() as supervisor:
        sent, received, errors = (supervisor.folder / name for name in ("request", "outcome", "errors"))
        sent.write_bytes(msgspec.json.encode([program, variation]))
        command = [python, *map(str, (_LAUNCHER, sent, received, main, time_limit))]
        with file_errors(python, "run"), timeout_as_error(project.file):
            status = supervisor.run(command, main.parent, environment, errors, time_limit)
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
