"""Picks the reader for each thing that the command is pointed at. A reader is imported only when it is needed."""

import os
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from policypack.model.identity import StackName
from policypack.model.source import Source
from policypack.sources.places import (
    PROJECT_FILES,
    STACK_FILE,
    project_file_above,
    project_file_in,
    resolve_positions,
    shown_path,
)
from policypack.support.errors import InputError
from policypack.support.files import read_file, read_stream

if TYPE_CHECKING:
    from policypack.sources.pulumi.project import Project

DEFAULT_TIME_LIMIT = 120.0

_STANDARD_INPUT = "standard input"
_PREVIEW_ROUTE = "pipe `pulumi preview --json --show-sames` to `spot-policy check -`"
_CODE_SUFFIXES = (".py", ".ts", ".js", ".go", ".cs", ".fs", ".java")


class Task(NamedTuple):
    name: str
    read: Callable[[], Source | None]
    """None: there turned out to be nothing to check."""
    folder: str | None = None
    """The folder whose search found it."""


class Reading(msgspec.Struct):
    """One run's reading of its inputs."""

    stack: StackName
    answers: Path | None = None
    time_limit: float = DEFAULT_TIME_LIMIT
    _folders: dict[str, bool] = {}
    """Whether each folder has given anything."""
    _not_run: list[tuple[str, "Project"]] = []

    def tasks(self, paths: Sequence[str], programs: Sequence[str] = ()) -> list[Task]:
        """A file that is reached in several ways is read once."""
        tasks: dict[str, Task] = {}
        for program in programs:
            file = project_file_in(Path(program)) or Path(program)
            tasks.setdefault(os.path.realpath(file), Task(program, partial(self._run, file)))
        folders = [path for path in paths if path != "-" and os.path.isdir(path)]
        for path in paths:
            if path == "-":
                tasks[path] = Task(_STANDARD_INPUT, _read_standard_input)
            elif path not in folders:
                file, stack = _program_of(Path(path), self.stack)
                key = os.path.realpath(file if stack == self.stack else path)
                tasks.setdefault(key, Task(path, partial(self._read_named, file, stack)))
        for folder in folders:
            self._folders.setdefault(folder, False)
            for key, task in self._search(folder):
                if tasks.setdefault(key, task) is not task:
                    self._folders[folder] |= tasks[key].folder != folder
        return list(tasks.values())

    def sources(self, tasks: Iterable[Task]) -> Iterator[Source]:
        """One at a time. One that cannot be read comes with its error, and hides no other."""
        projects = set()
        for task in tasks:
            try:
                source = task.read()
            except InputError as error:
                source = Source(task.name, error=error)
            if source:
                if task.folder and (source.stack or source.error or source.complete):
                    self._folders[task.folder] = True
                projects.add(source.stack and source.stack.project)
                yield source
        for folder, project in self._not_run:
            if not self._folders[folder]:
                yield Source(str(project.file), error=_not_run(project))
            elif project.name not in projects:  # Else its preview or export was checked.
                source = Source(str(project.file))
                source.add_gap(*_not_run(project).cause.split("; ", 1))
                yield source
        for folder, gave in self._folders.items():
            if not gave and all(folder != each for each, _ in self._not_run):
                cause = "holds no Pulumi YAML program, preview or stack export"
                yield Source(folder, error=InputError(cause, folder))

    def _search(self, folder: str) -> Iterator[tuple[str, Task]]:
        from policypack.sources.folders import search

        for found in search(Path(folder)):
            if isinstance(found, Source):
                yield found.name, Task(found.name, partial(lambda source: source, found), folder)
            else:
                yield os.path.realpath(found), Task(str(found), partial(self._read_found, found, folder), folder)

    def _read_named(self, file: Path, stack: StackName) -> Source:
        if file.suffix in _CODE_SUFFIXES and (found := project_file_above(file.parent)):
            raise _not_run(_project(found))
        if not _is_project_file(file):
            return _read_json(file)
        if (project := _project(file)).runtime != "yaml":
            raise _not_run(project)
        return _read_yaml(project, stack)

    def _read_found(self, file: Path, folder: str) -> Source | None:
        if not _is_project_file(file):
            return _read_json_if_ours(file)
        if (project := _project(file)).runtime == "yaml":
            return _read_yaml(project, self.stack)
        self._not_run.append((folder, project))
        return None

    def _run(self, file: Path) -> Source:
        if file.name not in PROJECT_FILES:
            raise InputError("is not a folder with a Pulumi.yaml in it", file)
        project = _project(file)
        if project.runtime == "yaml":
            return _read_yaml(project, self.stack)
        if project.runtime != "python":
            raise _not_run(project)
        from policypack.sources.pulumi.programs.python.process import run_python_program

        return run_python_program(project, self.stack, self.answers, self.time_limit)


def _program_of(file: Path, stack: StackName) -> tuple[Path, StackName]:
    """A template stands for its project, and a stack's config for the project with that stack."""
    named = STACK_FILE.fullmatch(file.name) if file.suffix != ".json" else None  # That may as well be an export.
    is_part = named or file.name in ("Main.yaml", "Main.json")
    if is_part and os.path.lexists(file) and (project := project_file_above(file.parent)):
        return project, stack._replace(stack=named[1]) if named else stack
    return file, stack


def _read_yaml(project: "Project", stack: StackName) -> Source:
    from policypack.sources.pulumi.yaml_program.reader import read_yaml_program

    return read_yaml_program(project, stack)


def _is_project_file(file: Path) -> bool:
    return file.suffix.lower() in (".yaml", ".yml") or file.name in PROJECT_FILES


def _project(file: Path) -> "Project":
    from policypack.sources.pulumi.project import Project

    return Project(file)


def _not_run(project: "Project") -> InputError:
    if project.runtime == "python":
        advice = f"`--program {shlex.quote(shown_path(project.folder))}` runs its code under mocks"
        return InputError(f"this Python program was not checked; {advice}", project.file)
    return InputError(f"this {project.runtime} program was not checked; {_PREVIEW_ROUTE}", project.file)


def _read_standard_input() -> Source:
    from policypack.sources.pulumi.json_output import MAX_BYTES, read_pulumi_json

    source = read_pulumi_json(read_stream(sys.stdin.buffer, MAX_BYTES, _STANDARD_INPUT), _STANDARD_INPUT)
    return resolve_positions(source, Path())


def _read_json(file: Path) -> Source:
    from policypack.sources.pulumi.json_output import MAX_BYTES, read_pulumi_json

    return resolve_positions(read_pulumi_json(read_file(file, MAX_BYTES), str(file)), file.parent)


def _read_json_if_ours(file: Path) -> Source | None:
    from policypack.sources.folders import is_foreign_json
    from policypack.sources.pulumi.json_output import MAX_BYTES, NotPulumiOutput

    try:
        return _read_json(file)
    except NotPulumiOutput:
        return None
    except InputError:
        if is_foreign_json(read_file(file, MAX_BYTES)):
            return None
        raise
