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
from policypack.sources.exclusion import Exclusion
from policypack.sources.json_files import read_found_json, read_json_file, read_standard_input
from policypack.sources.places import PROJECT_FILES, STACK_FILE, project_file_above, project_file_in, shown_path
from policypack.sources.pulumi.programs import LANGUAGES
from policypack.sources.stack_selection import StackSelection
from policypack.sources.terraform.kinds import SOURCE_SUFFIXES
from policypack.sources.terraform.reader import TerraformReader
from policypack.support.errors import InputError

if TYPE_CHECKING:
    from policypack.sources.pulumi.project import Project
    from policypack.sources.since.base import BaseRevision

DEFAULT_TIME_LIMIT = 120.0

_CODE_SUFFIXES = (".py", ".ts", ".mts", ".cts", ".js", ".mjs", ".cjs", ".go", ".cs", ".fs", ".java")


class Task(NamedTuple):
    """The reading of one file, or of one stack of a program."""

    name: str
    read: Callable[[], Source | None]
    """None: the file turned out to be no source."""
    folders: list[str]
    """The named folders whose search found it."""
    file: Path | None
    """None for standard input."""
    project: "Project | None" = None
    stack: StackName | None = None

    @property
    def runs_code(self) -> bool:
        return self.project is not None and self.project.runtime != "yaml"


class Reading:
    """One run's reading of its inputs. Each is either read, left out at the user's wish, or listed as unchecked."""

    def __init__(
        self,
        selection: StackSelection,
        answers: Path | None = None,
        time_limit: float = DEFAULT_TIME_LIMIT,
        *,
        run: bool = False,
        source_dir: Path | None = None,
        exclusion: Exclusion | None = None,
    ) -> None:
        """With `run`, every program that is found is run."""
        self.selection, self.answers, self.time_limit, self.run = selection, answers, time_limit, run
        self.base: BaseRevision | None = None
        """Set under `--since`."""
        self.builds: Path | None = None
        """A temporary folder, in which a Go program is built once for all its stacks."""
        self._exclusion = exclusion or Exclusion()
        self._coverage = Coverage(selection)
        self._terraform = TerraformReader(selection.patterns, source_dir)
        self._tasks: dict[tuple[str, str | None], Task] = {}
        self._projects: dict[str, Project] = {}
        self._named_programs: set[str] = set()

    def tasks(self, paths: Sequence[str], programs: Sequence[str] = ()) -> list[Task]:
        """A file that is reached in several ways is read once."""
        programs, paths = ([each for each in given if self._is_included(each)] for given in (programs, paths))
        for program in programs:
            with self._errors_become_tasks(program):
                self._add_program(Path(program))
        folders = [path for path in paths if path != "-" and os.path.isdir(path)]
        for path in paths:
            if path == "-":
                self._add(path, Task(STANDARD_INPUT, partial(read_standard_input, self._terraform), [], None))
            elif path not in folders:
                with self._errors_become_tasks(path):
                    self._add_named_file(Path(path))
        for folder in folders:
            self._add_folder(folder)
        tasks = list(self._tasks.values())
        if self.base and any(task.project or os.path.isfile(task.file or "") for task in tasks):
            self.base.prepare(list(dict.fromkeys(task.project for task in tasks if task.project)))
        return tasks

    def sources(self, tasks: Iterable[Task]) -> Iterator[Source]:
        """One at a time, in this process."""
        for task in tasks:
            source = self.read(task)
            self.note_read(task, source)
            yield source
        yield from self.remainder()

    def read(self, task: Task, workers: int = 1) -> Source:
        """It may run in a worker. A source that cannot be read comes with its error, and hides no other."""
        self._terraform.workers = workers
        try:
            source = task.read() or Source(task.name, is_skipped=True)
        except InputError as error:
            source = Source(task.name, error=error)
        if source.error and task.stack and task.stack.stack:
            source.error = source.error.in_stack(str(task.stack))
        if source.stack and not task.stack:
            source.warnings += self.selection.overruled(source.stack)
            source.stack = self.selection.with_organization(source.stack)
        if self.base:
            from policypack.sources.since.earlier import add_earlier_file, add_earlier_program

            if task.project and task.stack:
                add_earlier_program(source, self.base, task.project, partial(self._read_program, stack=task.stack))
            else:
                add_earlier_file(source, self.base, task.file, self._terraform)
        return source

    def note_read(self, task: Task, source: Source) -> None:
        if not source.is_skipped:
            self._coverage.note_read(source, task.folders)
            self._terraform.note_read(source)

    def remainder(self) -> Iterator[Source]:
        """What was met and not read. Call it last."""
        yield Source("Terraform", warnings=list(self._terraform.warnings()))
        yield from self._coverage.remainder()

    def _is_included(self, path: Path | str, folder: str | None = None) -> bool:
        if is_excluded := path != "-" and self._exclusion.covers(path):
            self._add_given(Source(str(path), left_out="excluded"), folder)
        return not is_excluded

    def _is_reached(self, project: "Project", folder: str | None) -> bool:
        if can_skip := self.base is not None and self.base.can_skip(project):
            self._add_given(Source(shown_path(project.file), left_out="unchanged"), folder)
        return not can_skip

    def _add_given(self, source: Source, folder: str | None) -> None:
        self._add(source.name, Task(source.name, partial(_given, source), [], Path()), folder)

    def _add(self, file: Path | str, task: Task, folder: str | None = None) -> None:
        key = (os.path.realpath(file), task.stack.stack if task.stack else None)
        self._tasks.setdefault(key, task).folders.extend([folder] if folder else [])

    @contextmanager
    def _errors_become_tasks(self, path: Path | str, folder: str | None = None) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._add(path, Task(str(path), partial(_raise, error), [], Path(path)), folder)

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
            return self._add(file, Task(str(file), partial(read_json_file, file, self._terraform), [], file))
        if not self._can_read(project):
            _refuse(project)
        return self._add_stacks(project, only=stack_file[1] if stack_file else None)

    def _add_folder(self, folder: str) -> None:
        from policypack.sources.folders import search

        self._coverage.add_folder(folder)
        for found in search(Path(folder), self._exclusion):
            if isinstance(found, Source):
                self._add_given(found, folder)
            elif not self._is_included(found, folder):
                continue
            elif found.name.endswith(SOURCE_SUFFIXES):
                self._terraform.note_found(found)
            elif not _is_project_file(found):
                self._add(found, Task(str(found), partial(read_found_json, found, self._terraform), [], found), folder)
            else:
                with self._errors_become_tasks(found, folder):
                    project = self._project(found)
                    if self._can_read(project):
                        self._add_stacks(project, folder=folder)
                    elif self._is_reached(project, folder):
                        stacks = [stack for stack in project.stacks if self._has_stack(project, stack)]
                        self._coverage.note_not_run(project, stacks, folder)

    def _add_stacks(self, project: "Project", *, only: str | None = None, folder: str | None = None) -> None:
        if not self._is_included(project.file, folder) or not self._is_reached(project, folder):
            return
        if only:
            stacks = [self.selection.with_organization(StackName(None, project.name, only))]
        elif project.runtime != "yaml" and project.stacks and not self._is_named_program(project):
            stacks = self.selection.with_files(project.name, project.stacks)
        else:
            stacks = self.selection.of_project(project.name, project.stacks)
        stacks = [stack for stack in stacks if self._has_stack(project, stack.stack)]
        for stack in stacks:
            task = Task(
                str(project.file), partial(self._read_program, project, stack), [], project.file, project, stack
            )
            self._add(project.file, task, folder)
        if not stacks and folder:
            self._coverage.note_left_out(folder)

    def _has_stack(self, project: "Project", stack: str | None) -> bool:
        """Excluding a stack's file excludes the stack."""
        return stack not in project.stack_files or self._is_included(project.stack_files[stack])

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

            source = run_program(project, stack, self.answers, self.time_limit, self.builds)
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
