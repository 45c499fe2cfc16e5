"""Finds a project's folder, and writes paths as CI annotations need them."""

import os
import re
from pathlib import Path

from policypack.model.source import Source

PROJECT_FILES = ("Pulumi.yaml", "Pulumi.yml", "Pulumi.json")
STACK_FILE = re.compile(r"Pulumi\.(.{1,200})\.(?:yaml|yml|json)")


def absolute(path: Path | str) -> Path:
    """Links are kept, since a path through one is the path that the user knows."""
    return Path(os.path.normpath(Path(path).absolute()))


def shown_path(path: Path | str) -> str:
    """Relative to the working directory, unless the two share no folder."""
    full, here = absolute(path), Path.cwd()
    is_near = full.is_relative_to(here) or full.parts[:2] == here.parts[:2]
    return (Path(os.path.relpath(full)) if is_near else full).as_posix()


def project_file_in(folder: Path) -> Path | None:
    return next((file for name in PROJECT_FILES if os.path.lexists(file := folder / name)), None)


def project_file_above(folder: Path) -> Path | None:
    """In the folder itself or the nearest one above it, as Pulumi looks."""
    full = absolute(folder)
    return next((Path(shown_path(file)) for each in (full, *full.parents) if (file := project_file_in(each))), None)


def resolve_positions(source: Source, folder: Path) -> Source:
    """A preview names source files relative to its project, which may be the one that `folder` lies in."""
    written = {resource.origin.file for resource in source.resources if resource.origin}
    project = project_file_above(folder) if written else None
    files = {file: project.parent / file if project else Path(file) for file in written}
    found = {file: shown_path(path) for file, path in files.items() if os.path.isfile(path)}
    for resource in source.resources if found else ():
        if resource.origin and resource.origin.file in found:
            resource.origin = resource.origin._replace(file=found[resource.origin.file])
    return source
