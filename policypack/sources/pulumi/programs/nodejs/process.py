"""Starts Node as Pulumi's language host does, but on our launcher."""

import os
import shlex
import shutil
from contextlib import suppress
from pathlib import Path

import msgspec

from policypack.dialects.pulumi.registration import STACK_TYPE
from policypack.sources.places import absolute, shown_path
from policypack.sources.pulumi.programs.known_parts import PLACEHOLDER
from policypack.sources.pulumi.programs.messages import Outcome, Program, Variation
from policypack.sources.pulumi.programs.monitor.outcome import outcome_of, place_resource
from policypack.sources.pulumi.programs.monitor.session import (
    PARALLEL,
    Launch,
    Session,
    config_texts,
    program_folder,
    run_session,
)
from policypack.sources.pulumi.programs.replies import UNANSWERED
from policypack.sources.pulumi.project import Project, entry
from policypack.support.errors import InputError

_LAUNCHER = Path(__file__).with_name("launcher") / "launch.cjs"
# What goes wrong when a file is compiled alone that needs the types of another, such as for a `const enum`.
_ERRORS_FROM_MISSING_TYPES = ("TypeError", "ReferenceError", "SyntaxError")
# TypeScript 6 objects to `baseUrl`, a missing `rootDir` and more, but ts-node tells only when it checks no types.
_ABOUT_OLD_OPTIONS = "5011,5101,5107"


def run_node(project: Project, program: Program, time_limit: float, variation: Variation) -> Outcome:
    if not os.path.exists(project.main):
        raise InputError(f"there is no {shown_path(project.main)} to run", project.file)

    def run(*, checks_types: bool) -> Session:
        def launch_for(port: int, folder: Path) -> Launch:
            (folder / "request").write_bytes(_request(project, program, variation, port))
            return Launch(_command(project), _variables(project, checks_types=checks_types))

        return run_session(project, program, time_limit, launch_for)

    session = run(checks_types=False)
    if _may_need_types(session):
        session = run(checks_types=True)
    _place_resources(session)
    source_text = "\n".join(_text_of(Path(note.name)) for note in session.noted("file"))
    knows_spot = "spotinst" in source_text.lower()
    return outcome_of(session, program, variation["placeholder"], source_text, knows_spot=knows_spot)


def _command(project: Project) -> list[str]:
    if not (node := shutil.which("node")):
        cause = "node is not on PATH; install Node.js, and then the program's dependencies with `npm install`"
        raise InputError(cause, project.file)
    try:
        return [node, *shlex.split(entry(project.options, "nodeargs", str) or ""), str(_LAUNCHER)]
    except ValueError as error:
        raise project.options.error(f"nodeargs cannot be read: {error}", "nodeargs") from None


def _variables(project: Project, *, checks_types: bool) -> dict[str, str]:
    return {
        "PULUMI_NODEJS_TYPESCRIPT": "false" if project.options.get("typescript") is False else "true",
        "PULUMI_NODEJS_TSCONFIG_PATH": entry(project.options, "tsconfig", str) or "tsconfig.json",
        # The second is for ES modules, whose loader does not get the SDK's options.
        **dict.fromkeys(("PULUMI_NODEJS_TRANSPILE_ONLY", "TS_NODE_TRANSPILE_ONLY"), str(not checks_types).lower()),
        "PULUMI_CONFIG_SECRET_KEYS": "[]",
        "TS_NODE_IGNORE_DIAGNOSTICS": f"{_ABOUT_OLD_OPTIONS},{os.getenv('TS_NODE_IGNORE_DIAGNOSTICS', '')}".strip(","),
        "TS_NODE_CACHE": "false",
        "no_grpc_proxy": "127.0.0.1",
    }


def _request(project: Project, program: Program, variation: Variation, port: int) -> bytes:
    placeholder, folder = variation["placeholder"], program_folder(project)
    options = {
        "monitor": f"127.0.0.1:{port}",
        "engine": f"127.0.0.1:{port}",
        "organization": program["organization"] or placeholder,
        "project": program["project"],
        "stack": program["stack"] or placeholder,
        "root-directory": program["root"],
        "pwd": folder,
        "parallel": PARALLEL,
    }
    entry_point = os.path.relpath(absolute(project.main), folder)
    request = {
        **variation,
        "arguments": [*(f"--{name}={value}" for name, value in options.items()), "--dry-run", entry_point],
        "port": port,
        "is_es_module": _is_es_module(folder) or entry_point.endswith((".mjs", ".mts")),
        "config_texts": config_texts(program, placeholder),
        "varying_config": program["varying_config"],
        "has_environment": program["has_environment"],
        "stack_is_unknown": not program["stack"],
        "unanswered_key": UNANSWERED,
        "item_count": 1 if placeholder == PLACEHOLDER else 2,
        "number": 2 if placeholder == PLACEHOLDER else 7,
    }
    return msgspec.json.encode(request)


def _is_es_module(folder: Path) -> bool:
    for each in (folder, *folder.parents):
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode((each / "package.json").read_bytes(), type=dict).get("type") == "module"
    return False


def _may_need_types(session: Session) -> bool:
    """Types are checked only then, since that takes about as long as all the rest."""
    failure = next(iter(session.noted("failure")), None)
    if failure is None or failure.is_compile_error:
        return False
    has_typescript = any(note.name.endswith("ts") for note in session.noted("file"))
    is_about_options = failure.text.startswith("error TS")  # ts-node's defaults suit only a full compiler.
    return is_about_options or (has_typescript and failure.name in _ERRORS_FROM_MISSING_TYPES)


def _place_resources(session: Session) -> None:
    """By the launcher's notes, since the SDK sends no place for an ES module."""
    notes = {
        ("$".join(each for each in note.types if each != STACK_TYPE), note.name): note
        for note in reversed(session.noted("resource"))
    }
    for built in session.monitor.resources + session.monitor.remote_components:
        _, _, types, name = built["urn"].split("::", 3)
        note = notes.get((types, name))
        place_resource(built, note.places if note else [])
        built["in_callback"] = bool(note and note.in_callback)


def _text_of(file: Path) -> str:
    with suppress(OSError):
        return file.read_text(errors="replace")
    return ""
