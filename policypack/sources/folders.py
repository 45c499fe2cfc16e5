"""Searches a folder for projects, previews, plans and exports."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from policypack.model.identity import StackName
from policypack.model.source import Source
from policypack.sources.exclusion import Exclusion
from policypack.sources.json_files import JSON_SUFFIXES
from policypack.sources.places import PROJECT_FILES, STACK_FILE, absolute, project_file_above, project_file_in
from policypack.sources.terraform.kinds import SOURCE_SUFFIXES
from policypack.support.errors import InputError

_TOOL_FOLDERS = frozenset(
    {".git", ".hg", ".svn", ".pulumi", ".terraform", ".tox", ".nox", ".venv", ".cache", ".mypy_cache", ".pytest_cache"}
    | {".ruff_cache", ".yarn", ".vscode", ".idea", ".terragrunt-cache", "__pycache__", "node_modules", "site-packages"}
)
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")
# In a state backend's .pulumi folder, these hold earlier states.
_BACKEND_FOLDERS = ("backups", "history", "locks")


def search(folder: Path, exclusion: Exclusion) -> Iterator[Path | Source]:
    """Project, JSON and .tf files, in a fixed order. A Source tells of a part that was not searched."""
    problems: list[OSError] = []
    top = folder.resolve()
    for place, folders, files in os.walk(folder, onerror=problems.append):
        here = Path(place)
        folders[:] = sorted(name for name in folders if not _belongs_to_a_tool(here / name))
        excluded = {name for name in folders if exclusion.covers(here / name)}
        yield from (Source(str(here / name), left_out="excluded") for name in sorted(excluded))
        folders[:] = [name for name in folders if name not in excluded]
        for link in (here / name for name in folders):
            if os.path.islink(link) and not Path(os.path.realpath(link)).is_relative_to(top):
                source = Source(str(link))
                source.add_gap("links that leave the folder are not followed", "give it as a PATH of its own")
                yield source
        if any(name in files for name in PROJECT_FILES) and (project := project_file_in(here)):
            yield project
        elif any(map(STACK_FILE.fullmatch, files)):
            yield from (_miscased(here / name) for name in sorted(files) if name.capitalize() in PROJECT_FILES)
        for name in sorted(files):
            is_json = name.lower().endswith(JSON_SUFFIXES) and name not in PROJECT_FILES
            if (is_json or name.endswith(SOURCE_SUFFIXES)) and not _is_device(here / name):
                yield here / name
    for problem in problems:
        error = InputError(f"cannot be searched: {problem.strerror}", problem.filename)
        yield Source(problem.filename, error=error)


def stacks_in(paths: Iterable[Path], exclusion: Exclusion) -> set[StackName]:
    """Those of the programs in these folders, project files and stack files. Nothing is run."""
    from policypack.sources.pulumi.project import Project

    stacks = set()
    for path in paths:
        stack_file = STACK_FILE.fullmatch(path.name)
        found = search(path, exclusion) if path.is_dir() else [project_file_above(path.parent) if stack_file else path]
        for file in (file for file in found if isinstance(file, Path) and file.name in PROJECT_FILES):
            with suppress(InputError):
                project = Project(file)
                names = [stack_file[1]] if stack_file else project.stacks or [None]
                stacks |= {StackName(None, project.name, name) for name in names}
    return stacks


def _miscased(file: Path) -> Source:
    """Such a project works where file names ignore case, as on macOS and Windows."""
    source = Source(str(file))
    source.add_gap("it is not read as a project under this name", f"rename it to {file.name.capitalize()}")
    return source


def _belongs_to_a_tool(folder: Path) -> bool:
    if folder.name in _TOOL_FOLDERS or (folder.name in _BACKEND_FOLDERS and absolute(folder).parent.name == ".pulumi"):
        return True
    # `python -m venv .` makes a project's own folder an environment.
    return any(os.path.lexists(folder / mark) for mark in _ENVIRONMENT_MARKS) and not project_file_in(folder)


def _is_device(file: Path) -> bool:
    """Reading a pipe could wait for ever. A broken link is no device: it is reported as unreadable."""
    return os.path.exists(file) and not os.path.isfile(file)
