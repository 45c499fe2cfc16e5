"""The files and folders that `--exclude` and the config's `exclude` leave out."""

import os
import posixpath
from collections.abc import Iterable
from pathlib import Path

from policypack.support.globs import glob_matches


class Exclusion:
    def __init__(self, globs: Iterable[tuple[Path, str]] = ()) -> None:
        """Each glob comes with the folder that it is relative to."""
        self._globs = [(folder, _forms(glob, folder)) for folder, glob in globs]

    def covers(self, path: Path | str) -> bool:
        """A glob that matches a folder covers all that is in it."""
        for folder, forms in self._globs:
            # By its own name and by its real one, so that a link is no way round.
            for relative in {os.path.relpath(path, folder), os.path.relpath(Path(path).resolve(), folder.resolve())}:
                text = relative.replace(os.sep, "/")
                # A wildcard does not reach out of the glob's folder.
                inside = [form for form in forms if form.startswith("../") or not text.startswith("..")]
                if any(glob_matches(form, text) or text.startswith(f"{form}/") for form in inside):
                    return True
        return False


def _forms(written: str, folder: Path) -> list[str]:
    """`**/` also stands for no folder at all."""
    glob = os.path.relpath(written, folder) if Path(written).is_absolute() else written
    glob = posixpath.normpath(glob.replace("\\", "/")).removesuffix("/**")
    forms = ["*"] if glob == "." else list(dict.fromkeys([glob, glob.replace("**/", "")]))
    return [*forms, *(f"{form}/*" for form in forms)]
