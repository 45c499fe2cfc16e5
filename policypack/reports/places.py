"""Says where a finding is, in the forms that reports need."""

import os
from functools import cached_property
from pathlib import Path

from policypack.model.finding import Finding
from policypack.model.span import Span
from policypack.policy.audit import CheckedStack


def place_of(stack: CheckedStack, finding: Finding) -> Span:
    """The line of the program, else the source that was read."""
    return finding.origin or Span(stack.source)


class RepositoryPaths(dict[str, str]):
    """Each file's path from the top of the checkout, which GitHub wants whichever folder the step ran in."""

    def __init__(self, config: str | None = None) -> None:
        self._config = config

    @cached_property
    def stand_in(self) -> str | None:
        """A file to show for what came from standard input, since code scanning takes only files of the repository."""
        here = Path.cwd()
        projects = (str(folder / name) for folder in (here, *here.parents) for name in ("Pulumi.yaml", "Pulumi.yml"))
        # As in acme/shop/.github/workflows/check.yml@refs/heads/main.
        workflow = os.environ.get("GITHUB_WORKFLOW_REF", "").partition("@")[0].split("/", 2)[-1]
        files = [*projects, self._config, workflow and str(Path(os.environ.get("GITHUB_WORKSPACE", ""), workflow))]
        paths = (self[file] for file in files if file and os.path.isfile(file))
        return next((path for path in paths if not Path(path).is_absolute()), None)

    def __missing__(self, file: str) -> str:
        path = Path(os.path.normpath(Path.cwd() / file))
        roots = (os.environ.get("GITHUB_WORKSPACE"), Path.cwd())
        root = next((root for root in roots if root and path.is_relative_to(root)), None)
        return self.setdefault(file, (path.relative_to(root) if root else path).as_posix())
