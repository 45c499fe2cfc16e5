"""Says where a finding is, in the forms that reports need."""

import os
from pathlib import Path

from policypack.model.finding import Finding
from policypack.model.span import Span
from policypack.policy.audit import CheckedStack


def place_of(stack: CheckedStack, finding: Finding) -> Span:
    """The line of the program, else the source that was read."""
    return finding.origin or Span(stack.source)


class RepositoryPaths(dict[str, str]):
    """Each file's path from the top of the checkout, which GitHub wants whichever folder the step ran in."""

    def __missing__(self, file: str) -> str:
        path = Path(os.path.normpath(Path.cwd() / file))
        roots = (os.environ.get("GITHUB_WORKSPACE"), Path.cwd())
        root = next((root for root in roots if root and path.is_relative_to(root)), None)
        return self.setdefault(file, (path.relative_to(root) if root else path).as_posix())
