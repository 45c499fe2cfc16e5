"""Tells if a saved preview or export is older than its program. It asks git, as a checkout resets file times."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from policypack.sources.pulumi.project import Project
from policypack.sources.since.reach import Reach, is_program_file
from policypack.sources.since.repository import Repository
from policypack.support.errors import InputError


class SavedOutputs:
    def __init__(self, repository: Repository) -> None:
        self._repository, self._files = repository, repository.files()
        self._changed_since, self._reach = cache(repository.changed_since), cache(self._reach_of)

    def is_stale(self, saved: str, project: Project, stack: str | None) -> bool:
        """Whether the stack's config, or code that can reach the project, was edited after `saved` was made."""
        repository = self._repository
        place, folder = repository.relative(saved), repository.relative(project.folder)
        if place is None or folder is None or not os.path.isfile(saved):
            return False
        edited = self._changed_since("HEAD")
        if commit := place not in edited and repository.last_commit_of(place):
            newer = self._changed_since(commit)
        else:
            made = Path(saved).stat().st_mtime
            paths = {file: repository.top / file for file in edited}
            newer = {file for file, path in paths.items() if path.is_file() and path.stat().st_mtime > made}
        config = project.stack_files.get(stack or "")
        if config and repository.relative(config) in newer:
            return True
        code = frozenset(filter(is_program_file, newer))
        return bool(code) and self._reach(code).reaches(folder)

    def _reach_of(self, changed: frozenset[str]) -> Reach:
        return Reach(self._repository.top, self._files, set(changed))


@contextmanager
def saved_outputs() -> Iterator[SavedOutputs | None]:
    """None outside a repository, or before its first commit."""
    with tempfile.TemporaryDirectory(prefix="spot-policy-", ignore_cleanup_errors=True) as scratch:
        found = None
        with suppress(InputError):
            repository = Repository(Path(scratch).resolve())
            found = SavedOutputs(repository) if repository.has_commits() else None
        yield found
