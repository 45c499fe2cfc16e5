"""Runs the `go` command for a project, so that it writes nothing there, and words its errors."""

import os
import re
import shutil
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec

from policypack.sources.places import shown_path
from policypack.sources.pulumi.programs.child_process import supervised
from policypack.sources.pulumi.programs.monitor.failures import without_literals
from policypack.sources.pulumi.programs.monitor.session import program_folder
from policypack.sources.pulumi.programs.outcomes import safe_cause
from policypack.sources.pulumi.project import Project
from policypack.support.errors import InputError, file_errors

_BUILD_MINUTES = 30
_COMPILER_LINE = re.compile(r"^(.+?\.go):(\d+)(?::\d+)?: (.*)", re.MULTILINE)
_ABOUT_MODULES = re.compile(r"go\.(?:mod|sum)|module|go mod ")


def go_for(project: Project, folder: Path) -> Callable[..., bytes]:
    """Go adds checksums to the go.work.sum beside a workspace's file, so it is given a copy of both in `folder`."""
    go = partial(_go, project, {})
    file = Path(os.fsdecode(go("env", "GOWORK").strip()))
    if not file.is_absolute() or os.path.isfile(file.with_name("vendor") / "modules.txt"):  # That needs no checksums.
        return go
    workspace = msgspec.json.decode(go("work", "edit", "-json"))
    copy = shutil.copyfile(file, folder / "go.work")
    if os.path.isfile(f"{file}.sum"):
        shutil.copyfile(f"{file}.sum", f"{copy}.sum")
    edits = []
    for path in (each["DiskPath"] for each in workspace.get("Use") or ()):
        edits += [f"-dropuse={path}", f"-use={os.path.normpath(file.parent / path)}"]
    for old, new in ((each["Old"], each["New"]) for each in workspace.get("Replace") or ()):
        if not new.get("Version"):
            edits.append(f"-replace={'@'.join(old.values())}={os.path.normpath(file.parent / new['Path'])}")
    go("work", "edit", "-fmt", *edits, str(copy))
    return partial(_go, project, {"GOWORK": str(copy)})


def _go(project: Project, variables: dict[str, str], *arguments: str) -> bytes:
    if not (go := shutil.which("go")):
        raise InputError("go is not on PATH; install Go, so that `go build` works in this folder", project.file)
    folder = program_folder(project)
    # The program runs here, whatever system the user builds for otherwise.
    environment = {name: value for name, value in os.environ.items() if name not in ("GOOS", "GOARCH")} | variables
    with supervised() as supervisor:
        errors, output = supervisor.folder / "errors", supervisor.folder / "output"
        try:
            with file_errors(go, "run"):
                status = supervisor.run([go, *arguments], folder, environment, errors, _BUILD_MINUTES * 60, output)
        except subprocess.TimeoutExpired:
            cause = f"the build was stopped after {_BUILD_MINUTES} minutes; run `go build` there first"
            raise InputError(cause, project.file) from None
        if status:
            raise _build_error(project, errors.read_text(errors="replace"))
        return output.read_bytes()


def _build_error(project: Project, printed: str) -> InputError:
    lines = [line for line in printed.splitlines() if not line.startswith(("go: downloading", "#"))]
    folder = program_folder(project)
    found = _COMPILER_LINE.search(printed)
    text = found[3] if found else " ".join(map(str.strip, lines[:2]))
    command = "go mod tidy" if _ABOUT_MODULES.search(text) else "go build"
    if "-mod=vendor" in text or "inconsistent vendoring" in text:
        command = "go work vendor" if "go work vendor" in printed else "go mod vendor"
    cause = f"the program does not compile: {without_literals(text)}\nRun `{command}` in {shown_path(folder)}."
    place = (shown_path(folder / found[1]), int(found[2])) if found else (project.file, None)
    return InputError(safe_cause(cause), *place)
