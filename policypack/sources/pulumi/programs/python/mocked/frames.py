"""Tells the user's code from the libraries that it calls."""

from __future__ import annotations

import sysconfig
import traceback
from collections.abc import Iterable
from pathlib import Path

_NOT_THE_USERS = (sysconfig.get_path("stdlib"), str(Path(__file__).parent), "<")


def users_place(places: Iterable[tuple[str, int | None]]) -> tuple[str | None, int | None]:
    """The first that is the user's."""
    for file, line in places:
        if file and not file.startswith(_NOT_THE_USERS) and "site-packages" not in file and "dist-packages" not in file:
            return file, line
    return None, None


def innermost_place(frames: traceback.StackSummary) -> tuple[str | None, int | None]:
    return users_place((frame.filename, frame.lineno) for frame in reversed(frames))
