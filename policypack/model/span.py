"""A place in a user's file."""

from typing import NamedTuple


class Span(NamedTuple):
    file: str
    line: int | None = None
    """None means the whole file."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file
