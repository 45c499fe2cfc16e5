"""Asks git about a repository. Its working tree, index and stash are never written to."""

import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from policypack.support.errors import InputError, file_errors

# A shallow clone follows one branch, so --unshallow alone does not bring the others.
SHALLOW_HINT = (
    "in a shallow clone, fetch the history first, as with `fetch-depth: 0` or "
    "`git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`"
)
_SUBMODULE_MODE = "160000"


class Repository:
    """Paths in it are relative to its top, with forward slashes."""

    def __init__(self, scratch: Path) -> None:
        self.top, self._scratch = Path.cwd(), scratch
        top = self._ask("rev-parse", "--show-toplevel")
        if top.returncode:
            raise InputError(f"--since needs a git repository: {_first_line(top.stderr)}")
        self.top = Path(os.fsdecode(top.stdout).removesuffix("\n")).resolve()

    def merge_base(self, ref: str) -> str | None:
        """None if the two have no history in common, as far as this clone shows."""
        commit = self._ask("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
        if commit.returncode:
            if not self._ask("rev-parse", "--verify", "--quiet", f"refs/remotes/origin/{ref}").returncode:
                raise InputError(f'--since: "{ref}" names no revision. Did you mean "origin/{ref}"?')
            raise InputError(f'--since: "{ref}" names no revision; {SHALLOW_HINT}')
        return self._ask("merge-base", commit.stdout.decode().strip(), "HEAD").stdout.decode().strip() or None

    def has_commits(self) -> bool:
        return not self._ask("rev-parse", "--verify", "--quiet", "HEAD").returncode

    def last_commit_of(self, file: str) -> str | None:
        """None for a file that was never committed."""
        return self._output("rev-list", "--max-count=1", "HEAD", "--", f":(literal){file}").decode().strip() or None

    def submodules(self) -> list[str]:
        entries = self._paths("ls-files", "-z", "--stage")
        return [entry.partition("\t")[2] for entry in entries if entry.startswith(_SUBMODULE_MODE)]

    def files(self) -> list[str]:
        """Those that are tracked, or could be."""
        return self._paths("ls-files", "-z", "--cached", "--others", "--exclude-standard")

    def changed_since(self, commit: str) -> set[str]:
        """Uncommitted edits and new files count."""
        index = self._scratch / "index"  # git diff refreshes the index, so it gets a copy.
        with suppress(FileNotFoundError):
            shutil.copy2(self.top / os.fsdecode(self._output("rev-parse", "--git-path", "index")).strip(), index)
        options = ("--name-only", "-z", "--no-renames", "--no-relative", "--ignore-submodules=none")
        edited = self._paths("diff", *options, commit, "--", index=index)
        return {*edited, *self._paths("ls-files", "-z", "--others", "--exclude-standard")}

    def write_out(self, commit: str, folder: Path) -> None:
        index = self._scratch / "base-index"
        self._output("read-tree", "--no-sparse-checkout", commit, index=index)
        self._output("checkout-index", "--all", f"--prefix={folder.as_posix()}/", index=index)

    def relative(self, path: Path | str) -> str | None:
        """None for a path outside the repository."""
        real = Path(os.path.realpath(path))
        return real.relative_to(self.top).as_posix() if real.is_relative_to(self.top) else None

    def _paths(self, *arguments: str, index: Path | None = None) -> list[str]:
        return [os.fsdecode(path).rstrip("/") for path in self._output(*arguments, index=index).split(b"\0") if path]

    def _output(self, *arguments: str, index: Path | None = None) -> bytes:
        done = self._ask(*arguments, index=index)
        if done.returncode:
            raise InputError(f"git {arguments[0]} failed: {_first_line(done.stderr)}")
        return done.stdout

    def _ask(self, *arguments: str, index: Path | None = None) -> subprocess.CompletedProcess[bytes]:
        environment = os.environ | {"GIT_OPTIONAL_LOCKS": "0", "GIT_LFS_SKIP_SMUDGE": "1"}
        if index:
            environment["GIT_INDEX_FILE"] = str(index)
        # A split index would be written into .git, and a hook could do anything.
        settings = ("-c", "core.splitIndex=false", "-c", f"core.hooksPath={os.devnull}")
        with file_errors("git", "run"):
            return subprocess.run(
                ["git", *settings, *arguments],
                cwd=self.top,
                env=environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
            )


def _first_line(said: bytes) -> str:
    return said.decode(errors="replace").strip().partition("\n")[0]
