"""Works out which file a finding belongs to."""

import os
from functools import cache
from pathlib import Path
from typing import NamedTuple

from policypack.audit import CheckedStack
from policypack.model import Finding


class Place(NamedTuple):
    file: str
    line: int | None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class Places:
    """Lives for one report, and asks the file system about each file once."""

    def __init__(self) -> None:
        self._program_file = cache(_program_file)
        self.repository_path = cache(_repository_path)

    def of(self, stack: CheckedStack, finding: Finding) -> Place:
        """The line of the program, else the source that was read."""
        if finding.file:
            return Place(self._program_file(stack.source, finding.file), finding.line)
        return Place(stack.source, None)


def _program_file(source: str, file: str) -> str:
    """A preview names files from its project's folder, which is where it is usually saved."""
    beside = Path(source).parent / file
    # Unlike Path.is_file, this raises nothing for a name that is too long.
    return str(beside) if source.endswith(".json") and os.path.isfile(beside) else file  # noqa: PTH113


def _repository_path(file: str) -> str:
    """GitHub wants paths from the top of the checkout, whichever folder the step ran in."""
    path = Path(os.path.normpath(Path.cwd() / file))
    roots = (root for root in (os.environ.get("GITHUB_WORKSPACE"), Path.cwd()) if root and path.is_relative_to(root))
    root = next(roots, None)
    return (path.relative_to(root) if root else path).as_posix()
