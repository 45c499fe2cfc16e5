"""Says where a finding is, in the forms that reports need."""

import os
from pathlib import Path
from typing import NamedTuple

from policypack.audit import CheckedStack
from policypack.model import Finding


class Place(NamedTuple):
    file: str
    line: int | None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


def place_of(stack: CheckedStack, finding: Finding) -> Place:
    """The line of the program, else the source that was read."""
    return Place(finding.file, finding.line) if finding.file else Place(stack.source, None)


class RepositoryPaths(dict[str, str]):
    """Each file's path from the top of the checkout, which GitHub wants whichever folder the step ran in."""

    def __missing__(self, file: str) -> str:
        path = Path(os.path.normpath(Path.cwd() / file))
        roots = (os.environ.get("GITHUB_WORKSPACE"), Path.cwd())
        root = next((root for root in roots if root and path.is_relative_to(root)), None)
        return self.setdefault(file, (path.relative_to(root) if root else path).as_posix())
