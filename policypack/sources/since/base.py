"""The merge base of a change: which projects can be skipped, and where each source's earlier version is."""

import os
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from policypack.sources.places import PROJECT_FILES, absolute, shown_path
from policypack.sources.pulumi.project import Project
from policypack.sources.since.dependencies import installs_the_same, is_dependency_file
from policypack.sources.since.installed import (
    import_path_of,
    lend_node_modules,
    lend_python_environment,
    share_what_is_lent,
)
from policypack.sources.since.moves import repeat_moves
from policypack.sources.since.reach import Reach, is_within, may_be_in_a_library
from policypack.sources.since.repository import Repository
from policypack.support.errors import InputError, file_errors


class BaseRevision:
    def __init__(self, repository: Repository, commit: str, scratch: Path, policy_files: Iterable[Path]) -> None:
        """`policy_files` are what the config is read from. A change to one reaches every project."""
        self._repository, self._commit, self._root = repository, commit, scratch / "base"
        self.top, self._policy_files = repository.top, list(policy_files)
        self._copy = self._under_root(self.top)
        self._submodules = repository.submodules()
        self._files, self._changed = repository.files(), repository.changed_since(commit)
        self._reach = Reach(repository.top, self._files, self._changed)
        is_a_config = any(Path(file).name == "spot-policy.yaml" for file in self._changed)
        self.changes_policy = is_a_config or any(map(self.changes, self._policy_files))
        self._obstacles: dict[Project, str | None] = {}
        """Why a project cannot be run as it was."""
        self._moved_from: dict[Path, Path] = {}
        """A moved file's old place in the copy, by its new one. Its relative paths start there."""

    def changes(self, path: Path) -> bool:
        return bool(self._changed_in(path))

    def can_skip(self, project: Project) -> bool:
        return not self.changes_policy and not self.changes_program(project)

    def changes_program(self, project: Project) -> bool:
        folder = self._repository.relative(project.folder)
        return folder is None or self._reach.reaches(folder)

    def path_of(self, path: Path) -> Path | None:
        """Its place in the copy of the base, whether or not it existed then. None for one outside the repository."""
        place = self._repository.relative(path)
        return None if place is None else self._written_copy / place

    def prepare(self, projects: list[Project]) -> None:
        """Makes the copy ready to run these projects. Call it before any worker starts."""
        top, copy = self.top, self._written_copy
        with file_errors("the copy of the base revision", "written"):
            moved = repeat_moves(top, copy, self._changed)
            if in_node := [self._repository.relative(each.folder) for each in projects if each.runtime == "nodejs"]:
                # An unchanged library is used where it is, since it may need files that a build made.
                is_unchanged = all(folder and self._reach.changes_only(folder) for folder in in_node)
                lend_node_modules(top, copy, self._files, own_packages_from_copy=not is_unchanged)
            for project in projects:
                if project.runtime == "python":
                    lend_python_environment(project, top, copy)
            self._moved_from = {copy / new: copy / old for old, new in moved.items()}
            for new, old in self._moved_from.items():
                if new.name in PROJECT_FILES:
                    share_what_is_lent(new.parent, old.parent)
        self._obstacles = {each: self._obstacle(each, moved) for each in projects if self.changes_program(each)}

    def earlier_project(self, project: Project) -> Project | None:
        """None if it is new. Raises InputError, with the reason, if it cannot be run as it was."""
        if obstacle := self._obstacles[project]:
            raise InputError(obstacle)
        file = self.path_of(project.file)
        return Project(self._moved_from.get(file, file)) if file and os.path.lexists(file) else None

    @contextmanager
    def variables_leading_to_the_copy(self) -> Iterator[None]:
        """A program may find the repository's files by a variable such as GITHUB_WORKSPACE."""
        todays = {name: os.environ[name] for name in self._variables_in_the_copy}
        os.environ.update(self._variables_in_the_copy)
        try:
            yield
        finally:
            os.environ.update(todays)

    def without_copy_paths(self, text: str) -> str:
        for form in (shown_path(self._copy), str(self._copy)):
            text = text.replace(f"{form}/", "")
        return text

    def _changed_in(self, path: Path) -> list[str]:
        """What the change touches of the file or folder, and the submodule that holds it if that changed."""
        if (place := self._repository.relative(path)) is None:
            return []
        holders = [submodule for submodule in self._submodules if is_within(place, submodule)]
        return [file for file in self._changed if is_within(file, place) or file in holders]

    def _obstacle(self, project: Project, moved: dict[str, str]) -> str | None:
        if (folder := self._repository.relative(project.folder)) is None:
            return "it is outside the repository"
        for file in self._reach.changed_dependency_files(folder, project.runtime):
            if not installs_the_same(self._copy / file, self.top / moved.get(file, file)):
                return f"the change edits its dependencies in {shown_path(self.top / file)}"
        try:
            loaded = self._changed_code_on_import_path(project, folder)
        except (OSError, subprocess.SubprocessError):
            return "its Python could not say where it finds its packages"
        return loaded and f"its environment would load the changed {shown_path(self.top / loaded)}"

    def _changed_code_on_import_path(self, project: Project, folder: str) -> str | None:
        searched, installed = import_path_of(project)
        files = [file for place in installed for file in self._changed_in(place)]
        for place in searched:
            # From a folder above the project, only an import that names the project leads to its files.
            is_unused = place in (self.top / folder).parents and not self._reach.is_used_by_name(folder)
            files += (file for file in self._changed_in(place) if not (is_unused and is_within(file, folder)))

        def first_of(files: Iterable[str]) -> str | None:
            return min((file for file in files if not is_dependency_file(file, project.runtime)), default=None)

        libraries = filter(None, map(self._repository.relative, (*searched, *installed)))
        code = first_of(filter(may_be_in_a_library, files))
        return code or first_of(self._reach.changes_read_from(libraries, folder))

    @cached_property
    def _variables_in_the_copy(self) -> dict[str, str]:
        paths = {name: value for name, value in os.environ.items() if Path(value).is_absolute() and name != "HOME"}
        return {
            name: str(self._copy / place)
            for name, value in paths.items()
            if (place := self._repository.relative(value))
            and any(is_within(file, place) for file in (*self._files, *self._changed))
        }

    @cached_property
    def _written_copy(self) -> Path:
        top = self.top
        self._repository.write_out(self._commit, self._copy)
        with file_errors("the copy of the base revision", "written"):
            (self._copy / ".git").mkdir(parents=True)  # A program may read any file below the folder that has this.
            for link in (self._copy / file for file in self._files if os.path.islink(self._copy / file)):
                if (target := link.readlink()).is_relative_to(top):  # It would lead to the working tree's code.
                    link.unlink()
                    link.symlink_to(self._copy / target.relative_to(top))
            self._add_what_the_commit_lacks()
        return self._copy

    def _add_what_the_commit_lacks(self) -> None:
        """Unchanged submodules, and policy files that git does not track, such as a config in another repository."""
        not_source = shutil.ignore_patterns(".git", "node_modules", ".venv")
        for name in self._submodules:
            if name not in self._changed and (self.top / name).is_dir():
                shutil.copytree(self.top / name, self._copy / name, True, not_source, dirs_exist_ok=True)
        for file in map(absolute, filter(os.path.exists, self._policy_files)):
            if not os.path.lexists(link := self._under_root(file)) and not self.changes(file):
                link.parent.mkdir(parents=True, exist_ok=True)
                link.symlink_to(file, target_is_directory=file.is_dir())

    def _under_root(self, path: Path) -> Path:
        """The copy keeps the whole path, so that one which leaves the repository, as `extends` may, has a place."""
        return self._root / path.relative_to(path.anchor)
