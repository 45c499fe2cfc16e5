"""Picks the few patterns that are worth running on a text, at a cost that does not grow with their number."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase, digits
from typing import Generic, NamedTuple, TypeVar

Row = TypeVar("Row")

_ALL_BUT_WORDS_AS_SPACE = bytes(byte if chr(byte) in ascii_lowercase + digits else 32 for byte in range(256))
_START = 3

# Most runs need few of the patterns, and compiling them all would slow every start.
compiled = cache(re.compile)


class Pattern(NamedTuple):
    kind: str
    hints: str
    """Lower-case fragments, with | between them. The pattern runs only on a text that has one of them."""
    regex: str
    """Every repeat in it is bounded, which keeps a search linear. Its group `value` must match a literal."""


class Text:
    """A text with what the hints are looked up in."""

    __slots__ = ("flat", "lowered", "raw", "word_starts")

    def __init__(self, raw: str) -> None:
        self.raw = raw
        self.flat = raw.replace("\\n", " \r")
        """With a break where printf or JSON would put one. Positions are those of `raw`."""
        self.lowered = self.flat.encode("ascii", "replace").lower().decode()
        self.word_starts = {word[:_START] for word in _words(self.lowered)}


class Hints(Generic[Row]):
    """A hint is looked for where a word starts as it does. One that begins with * is looked for anywhere."""

    def __init__(self, rows: Iterable[tuple[str, Row]]) -> None:
        self._anywhere: list[tuple[str, int, Row]] = []
        self._by_start: dict[bytes, list[tuple[str, int, Row]]] = defaultdict(list)
        for order, (hints, row) in enumerate(rows):
            for hint in hints.split("|"):
                entries = self._anywhere if hint[0] == "*" else self._by_start[_words(hint)[0][:_START]]
                entries.append((hint.removeprefix("*"), order, row))
        self._starts = frozenset(self._by_start)

    def rows_for(self, text: Text) -> list[Row]:
        """In the table's order."""
        lowered = text.lowered
        rows = {order: row for hint, order, row in self._anywhere if hint in lowered}
        for start in text.word_starts & self._starts:
            for hint, order, row in self._by_start[start]:
                if hint in lowered:
                    rows[order] = row
        return [rows[order] for order in sorted(rows)] if rows else []


def _words(lowered: str) -> list[bytes]:
    return lowered.encode().translate(_ALL_BUT_WORDS_AS_SPACE).split()
