"""Starts a Go program as Pulumi's language host does."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path

from policypack.sources.pulumi.programs.child_process import temporary_folder
from policypack.sources.pulumi.programs.go.build import Build, build_once
from policypack.sources.pulumi.programs.go.config import go_config
from policypack.sources.pulumi.programs.go.survey import ANY, Survey
from policypack.sources.pulumi.programs.messages import Outcome, Program, Variation
from policypack.sources.pulumi.programs.monitor.notes import Note, Place
from policypack.sources.pulumi.programs.monitor.outcome import outcome_of, place_resource
from policypack.sources.pulumi.programs.monitor.service import STACK_REFERENCE, Monitor
from policypack.sources.pulumi.programs.monitor.session import PARALLEL, Launch, run_session
from policypack.sources.pulumi.programs.outcomes import Run
from policypack.sources.pulumi.project import Project

_PANIC = re.compile(
    r"^(?:panic|fatal error): (.*?)(?: \[recovered.*?)?\n(?:\n|\[signal|\tpanic)", re.MULTILINE | re.DOTALL
)
_FRAME = re.compile(r"^\t(.+\.go):(\d+)", re.MULTILINE)
# Their texts name only what the source code names, or nothing.
_FROM_SOURCE = re.compile(
    r"[Mm]issing required configuration variable |runtime error: (invalid memory|index out of range)"
)


@contextmanager
def built_go_program(project: Project, program: Program, time_limit: float, builds: Path | None) -> Iterator[Run]:
    with nullcontext(builds) if builds else temporary_folder() as folder:
        yield partial(_run, project, program, time_limit, build_once(project, folder))


def _run(project: Project, program: Program, time_limit: float, build: Build, variation: Variation) -> Outcome:
    placeholder, survey = variation["placeholder"], build.survey
    config = go_config(program, survey.config_reads, placeholder)

    def launch_for(port: int, _: Path) -> Launch:
        variables = {
            "PULUMI_MONITOR": f"127.0.0.1:{port}",
            "PULUMI_ENGINE": f"127.0.0.1:{port}",
            "PULUMI_ORGANIZATION": program["organization"] or placeholder,
            "PULUMI_PROJECT": program["project"],
            "PULUMI_STACK": program["stack"] or placeholder,
            "PULUMI_ROOT_DIRECTORY": program["root"],
            "PULUMI_CONFIG": json.dumps(config.texts),
            "PULUMI_CONFIG_SECRET_KEYS": "[]",
            "PULUMI_DRY_RUN": "true",
            "PULUMI_PARALLEL": PARALLEL,
            "SPOT_POLICY_LACKING_CONFIG": f" {' '.join(config.lacking)} ",
        }
        return Launch([build.binary], variables)

    session = run_session(project, program, time_limit, launch_for)
    for built in session.monitor.resources + session.monitor.remote_components:
        place_resource(built, _users_places(built["callers"], survey))
    for note in session.noted("callback"):
        note.places = [build.watched[int(note.name)]]
    session.notes += (Note("callback", f"unwatched {place}", places=[place]) for place in survey.callbacks)
    session.notes += [*config.notes, *_untraced(session.monitor, survey)]
    if session.status and (panic := _PANIC.search(session.printed_errors)):
        frames = [(file, int(line)) for file, line in _FRAME.findall(session.printed_errors, panic.start())]
        places, is_from_source = _users_places(frames, survey), bool(_FROM_SOURCE.match(panic[1]))
        text = re.sub(r"\n\t+", "\n", panic[1])  # Go indents the later lines.
        session.notes.append(Note("failure", "panic", places=places, text=text, is_from_source=is_from_source))
    written = survey.text + json.dumps([program["config"], program["answers"]])

    def is_written(text: str) -> bool:
        quoted = (json.dumps(text), json.dumps(text, ensure_ascii=False), f"`{text}`")
        return any(each in written for each in quoted)

    return outcome_of(session, program, placeholder, survey.text, knows_spot=survey.knows_spot, is_written=is_written)


def _users_places(frames: list[Place], survey: Survey) -> list[Place]:
    places = [(os.path.normpath(file), line) for file, line in frames]
    return [place for place in places if place[0] in survey.users_files]


def _untraced(monitor: Monitor, survey: Survey) -> Iterator[Note]:
    """An invoke that gives an Output is unknown as it is. One that gives a plain value leaves its fields empty."""
    for token in sorted(monitor.unanswered):
        function = token.rpartition(":")[2]
        names = (token, function, re.sub("^get", "lookup", function), ANY)
        places = [place for name in names if (place := survey.plain_invokes.get(name.lower()))]
        if places or _has_no_output_form(token, survey):
            yield Note("untraced", need=f"invoke {token}", places=places)
    if survey.reference_reads and STACK_REFERENCE in monitor.read_types:
        yield Note("untraced", need="reference", places=survey.reference_reads)


def _has_no_output_form(token: str, survey: Survey) -> bool:
    """An older provider SDK makes its Output of the plain value."""
    files = (Path(folder, f"{token.rpartition(':')[2]}.go") for folder in survey.provider_folders)
    texts = (file.read_text(errors="replace") for file in files if os.path.isfile(file))
    return any(f'"{token}"' in text and "InvokeOutput(" not in text for text in texts)
