"""Finds the Python that a project's dependencies are installed for."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from policypack.sources.places import absolute
from policypack.sources.pulumi.project import Project, entry

_POETRY_SECONDS = 30


def interpreter_of(project: Project) -> str:
    for environment in _environments(project):
        for python in (environment / "bin/python", environment / "Scripts/python.exe"):
            if os.path.isfile(python):
                return str(python)
    if named := os.environ.get("PULUMI_PYTHON_CMD"):
        return named
    # Installed as a tool, we have an environment of our own, which lacks the provider's SDK.
    return sys.executable if find_spec("pulumi_spotinst") else shutil.which("python3") or sys.executable


def _environments(project: Project) -> Iterator[Path]:
    folder, toolchain = absolute(project.folder), entry(project.options, "toolchain", str)
    if named := entry(project.options, "virtualenv", str):
        yield folder / named
    if toolchain == "poetry":
        with suppress(OSError, subprocess.SubprocessError):
            asked = ["poetry", "env", "info", "--path"]
            found = subprocess.check_output(asked, cwd=folder, stderr=subprocess.DEVNULL, timeout=_POETRY_SECONDS)
            yield Path(os.fsdecode(found.strip()))
    yield from (folder / ".venv", folder / "venv")
    if toolchain == "uv":  # A workspace has one environment, at its root.
        yield from (above / ".venv" for above in folder.parents if (above / "pyproject.toml").exists())
    if active := os.environ.get("VIRTUAL_ENV"):
        yield Path(active)
