"""Runs a program once, against a monitor of its own."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from policypack.dialects.pulumi.wire import is_secret
from policypack.sources.places import absolute
from policypack.sources.pulumi.programs.child_process import supervised, timeout_as_error
from policypack.sources.pulumi.programs.messages import Program
from policypack.sources.pulumi.programs.monitor.notes import Kind, Note, read_notes
from policypack.sources.pulumi.programs.monitor.protocol import serving
from policypack.sources.pulumi.programs.monitor.service import Monitor
from policypack.sources.pulumi.programs.replies import config_text
from policypack.sources.pulumi.project import Project
from policypack.support.errors import file_errors

PARALLEL = "1024"
"""How many calls an SDK may have under way."""

_KEPT_ERROR_BYTES = 1_000_000


class Launch(NamedTuple):
    command: list[str]
    variables: dict[str, str]


@dataclass
class Session:
    monitor: Monitor
    notes: list[Note]
    status: int
    printed_errors: str

    def noted(self, *kinds: Kind) -> list[Note]:
        return [note for note in self.notes if note.kind in kinds]


def run_session(
    project: Project, program: Program, time_limit: float, launch_for: Callable[[int, Path], Launch]
) -> Session:
    """`launch_for` takes the monitor's port and a temporary folder."""
    monitor = Monitor(program)
    with supervised() as supervisor, serving(monitor.handlers()) as port:
        folder, errors = supervisor.folder, supervisor.folder / "errors"
        command, variables = launch_for(port, folder)
        environment = os.environ | variables | {"SPOT_POLICY_RUN_FOLDER": str(folder)}
        with file_errors(command[0], "run"), timeout_as_error(project.file):
            status = supervisor.run(command, program_folder(project), environment, errors, time_limit)
        with errors.open("rb") as stream:
            stream.seek(max(0, errors.stat().st_size - _KEPT_ERROR_BYTES))
            return Session(monitor, read_notes(folder / "notes"), status, stream.read().decode(errors="replace"))


def program_folder(project: Project) -> Path:
    main = absolute(project.main)
    return main if os.path.isdir(main) else main.parent


def config_texts(program: Program, placeholder: str) -> dict[str, str]:
    """As an SDK takes its config, with the placeholder for whatever is encrypted."""

    def filled(value: Any) -> Any:
        if is_secret(value):
            return placeholder
        if isinstance(value, dict):
            return {key: filled(item) for key, item in value.items()}
        return list(map(filled, value)) if isinstance(value, list) else value

    return {key: config_text(filled(value)) for key, value in (program["config"] or {}).items() if value is not None}
