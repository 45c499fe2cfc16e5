"""Tells the user's code from the libraries that it calls."""

from __future__ import annotations

import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import FrameType

_NOT_THE_USERS = (sysconfig.get_path("stdlib") + os.sep, str(Path(__file__).parents[5]) + os.sep, "<")

Place = tuple["str | None", "int | None"]


def is_users(file: str) -> bool:
    is_installed = "site-packages" in file or "dist-packages" in file
    return bool(file) and not is_installed and not file.startswith(_NOT_THE_USERS)


def users_place(places: Iterable[tuple[str, int | None]]) -> Place:
    """The first that is the user's."""
    return next(((file, line) for file, line in places if is_users(file)), (None, None))


def users_frames() -> Iterator[FrameType]:
    """Those that are running, innermost first."""
    frame: FrameType | None = sys._getframe(1)
    while frame:
        if is_users(frame.f_code.co_filename):
            yield frame
        frame = frame.f_back


def current_place() -> Place:
    return users_place((frame.f_code.co_filename, frame.f_lineno) for frame in users_frames())


def package_of(module_name: object) -> str:
    return str(module_name).partition(".")[0]
