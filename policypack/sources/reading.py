"""Picks the reader for each thing that the command is pointed at. A reader is imported only when it is needed."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from policypack.model.identity import StackName
from policypack.model.source import STANDARD_INPUT, Source
from policypack.sources.coverage import Coverage, not_run
from policypack.sources.json_files import read_found_json, read_json_file, read_standard_input
from policypack.sources.places import PROJECT_FILES, STACK_FILE, project_file_above, project_file_in
from policypack.sources.pulumi.programs import LANGUAGES
from policypack.sources.stack_selection import StackSelection
from policypack.support.errors import InputError

if TYPE_CHECKING:
    from policypack.sources.pulumi.project import Project

DEFAULT_TIME_LIMIT = 120.0

_CODE_SUFFIXES = (".py", ".ts", ".mts", ".cts", ".js", ".mjs", ".cjs", ".go", ".cs", ".fs", ".java")


class Task(NamedTuple):
    """The reading of one file, or of one stack of a program."""

    name: str
    read: Callable[[], Source | None]
    """None: the file turned out to be no source."""
    folders: list[str]
    """The named folders whose search found it."""
    stack: StackName | None = None


class Reading:
    """One run's reading of its inputs. All of them pass through `sources`, which accounts for each."""

    def __init__(
        self,
        selection: StackSelection,
        answers: Path | None = None,
        time_limit: float = DEFAULT_TIME_LIMIT,
        *,
        run: bool = False,
    ) -> None:
        """With `run`, every program that is found is run."""
        self.selection, self.answers, self.time_limit, self.run = selection, answers, time_limit, run
        self._coverage = Coverage(selection)
        self._tasks: dict[tuple[str, str | None], Task] = {}
        self._projects: dict[str, Project] = {}
        self._named_programs: set[str] = set()

    def tasks(self, paths: Sequence[str], programs: Sequence[str] = ()) -> list[Task]:
        """A file that is reached in several ways is read once."""
        for program in programs:
            with self._errors_become_tasks(program):
                self._add_program(Path(program))
        folders = [path for path in paths if path != "-" and os.path.isdir(path)]
        for path in paths:
            if path == "-":
                self._add(path, Task(STANDARD_INPUT, read_standard_input, []))
            elif path not in folders:
                with self._errors_become_tasks(path):
                    self._add_named_file(Path(path))
        for folder in folders:
            self._add_folder(folder)
        return list(self._tasks.values())

    def sources(self, tasks: Iterable[Task]) -> Iterator[Source]:
        """One at a time. One that cannot be read comes with its error, and hides no other."""
        for task in tasks:
            try:
                source = task.read()
            except InputError as error:
                source = Source(task.name, error=error)
            if source is None:
                yield Source(task.name, is_skipped=True)
                continue
            if source.error and task.stack and task.stack.stack:
                source.error = source.error.in_stack(str(task.stack))
            if source.stack and not task.stack:
                source.stack = self.selection.with_organization(source.stack)
            self._coverage.note_read(source, task.folders)
            yield source
        yield from self._coverage.remainder()

    def _add(self, file: Path | str, task: Task, folder: str | None = None) -> None:
        key = (os.path.realpath(file), task.stack.stack if task.stack else None)
        self._tasks.setdefault(key, task).folders.extend([folder] if folder else [])

    @contextmanager
    def _errors_become_tasks(self, path: Path | str, folder: str | None = None) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._add(path, Task(str(path), partial(_raise, error), []), folder)

    def _add_program(self, folder: Path) -> None:
        file = project_file_in(folder) or folder
        if file.name not in PROJECT_FILES:
            raise InputError("is not a folder with a Pulumi.yaml in it", file)
        project = self._project(file)
        if project.runtime != "yaml" and project.runtime not in LANGUAGES:
            _refuse(project)
        self._named_programs.add(os.path.realpath(project.file))
        self._add_stacks(project)

    def _add_named_file(self, file: Path) -> None:
        """A template or source file stands for its project, and a stack's config for the project in that stack."""
        stack_file = STACK_FILE.fullmatch(file.name) if file.suffix != ".json" else None  # That may be an export.
        is_part = stack_file or file.name in ("Main.yaml", "Main.json") or file.suffix in _CODE_SUFFIXES
        if is_part and os.path.lexists(file) and (above := project_file_above(file.parent)):
            project = self._project(above)
        elif _is_project_file(file):
            project, stack_file = self._project(file), None
        else:
            return self._add(file, Task(str(file), partial(read_json_file, file), []))
        if not self._can_read(project):
            _refuse(project)
        return self._add_stacks(project, only=stack_file[1] if stack_file else None)

    def _add_folder(self, folder: str) -> None:
        from policypack.sources.folders import search

        self._coverage.add_folder(folder)
        for found in search(Path(folder)):
            if isinstance(found, Source):
                self._add(found.name, Task(found.name, partial(_given, found), []), folder)
            elif not _is_project_file(found):
                self._add(found, Task(str(found), partial(read_found_json, found), []), folder)
            else:
                with self._errors_become_tasks(found, folder):
                    project = self._project(found)
                    if self._can_read(project):
                        self._add_stacks(project, folder=folder)
                    else:
                        self._coverage.note_not_run(project, folder)

    def _add_stacks(self, project: "Project", *, only: str | None = None, folder: str | None = None) -> None:
        if only:
            stacks = [self.selection.with_organization(StackName(None, project.name, only))]
        elif project.runtime != "yaml" and project.stacks and not self._is_named_program(project):
            stacks = self.selection.with_files(project.name, project.stacks)
        else:
            stacks = self.selection.of_project(project.name, project.stacks)
        for stack in stacks:
            task = Task(str(project.file), partial(self._read_program, project, stack), [], stack)
            self._add(project.file, task, folder)
        if not stacks and folder:
            self._coverage.note_left_out(folder)

    def _can_read(self, project: "Project") -> bool:
        is_run = project.runtime in LANGUAGES and (self.run or self._is_named_program(project))
        return is_run or project.runtime == "yaml"

    def _is_named_program(self, project: "Project") -> bool:
        return os.path.realpath(project.file) in self._named_programs

    def _project(self, file: Path) -> "Project":
        from policypack.sources.pulumi.project import Project

        if (key := os.path.realpath(file)) not in self._projects:
            project = Project(file)
            self._coverage.add_project(project)
            self._projects[key] = project
        return self._projects[key]

    def _read_program(self, project: "Project", stack: StackName) -> Source:
        if project.runtime == "yaml":
            from policypack.sources.pulumi.yaml_program.reader import read_yaml_program

            source = read_yaml_program(project, stack)
        else:
            from policypack.sources.pulumi.programs.run import run_program

            source = run_program(project, stack, self.answers, self.time_limit)
        source.project_stacks = project.stacks
        return source


def _is_project_file(file: Path) -> bool:
    return file.suffix.lower() in (".yaml", ".yml") or file.name in PROJECT_FILES


def _refuse(project: "Project") -> NoReturn:
    raise not_run(project).as_error()


def _raise(error: InputError) -> NoReturn:
    raise error


def _given(source: Source) -> Source:
    return source
