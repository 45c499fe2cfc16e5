"""Follows a project that the change moves to another folder. It keeps its name, and so its URNs."""

import os
import shutil
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from policypack.sources.places import PROJECT_FILES
from policypack.sources.pulumi.project import Project
from policypack.support.errors import InputError


def repeat_moves(top: Path, copy: Path, changed: set[str]) -> dict[str, str]:
    """Copies the base's files of each moved project to its new folder. Gives each one's new path, by its old one."""
    gone = [Path(file) for file in sorted(changed) if not os.path.lexists(top / file) and os.path.isfile(copy / file)]
    new = _folders_by_name(top, [Path(file) for file in changed if not os.path.lexists(copy / file)])
    moved = {}
    for name, old_folders in _folders_by_name(copy, gone).items():
        if len(old_folders) == len(new[name]) == 1:
            for file in (file for file in gone if file.is_relative_to(old_folders[0])):
                place = new[name][0] / file.relative_to(old_folders[0])
                if (copy / place).resolve().is_relative_to(copy) and not os.path.lexists(copy / place):
                    (copy / place).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy(copy / file, copy / place)
                    moved[file.as_posix()] = place.as_posix()
    return moved


def _folders_by_name(top: Path, files: list[Path]) -> dict[str, list[Path]]:
    folders = defaultdict(list)
    for file in (file for file in files if file.name in PROJECT_FILES):
        with suppress(InputError):
            folders[Project(top / file).name].append(file.parent)
    return folders
