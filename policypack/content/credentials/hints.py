"""Picks the few patterns that are worth running on a text, at a cost that does not grow with their number."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase, digits
from typing import Generic, NamedTuple, TypeVar

Row = TypeVar("Row")

_ALL_BUT_WORDS_AS_SPACE = bytes(byte if chr(byte) in ascii_lowercase + digits else 32 for byte in range(256))
NAME_STEMS = ("pass", "pw", "secret", "token", "key")
_STEMS = (*NAME_STEMS, "auth", "credential", "@", "q~", ":aa")

# Most runs need few of the patterns, and compiling them all would slow every start.
compiled = cache(re.compile)


class Pattern(NamedTuple):
    kind: str
    hints: str
    """Lower-case fragments, with | between them. The pattern runs only on a text that has one of them."""
    regex: str
    """Every repeat in it is bounded, which keeps a search linear. Its group `value` must match a literal."""


class Text:
    """A text, with the keys under which its hints are looked up."""

    __slots__ = ("flat", "has_name", "keys", "lowered", "raw", "words")

    def __init__(self, raw: str) -> None:
        self.raw = raw
        self.flat = raw.replace("\\n", " \r")
        """With a break where printf or JSON would put one. Positions are those of `raw`."""
        data = self.flat.encode("ascii", "replace").lower()
        self.lowered = lowered = data.decode()
        self.words = b" " + data.translate(_ALL_BUT_WORDS_AS_SPACE)
        self.keys: set[str | bytes] = {*self.words.split(), *[stem for stem in _STEMS if stem in lowered]}
        self.has_name = not self.keys.isdisjoint(NAME_STEMS)
        """Whether a word in it may be the name of a credential."""


class Hints(Generic[Row]):
    """A hint's first word must be a whole word of the text. One that begins with * has a stem, and may be anywhere.

    With `are_prefixes`, a hint of only letters and digits need only start a word.
    """

    def __init__(self, rows: Iterable[tuple[str, Row]], *, are_prefixes: bool = False) -> None:
        self._index: dict[str | bytes, list[tuple[str, int, Row]]] = defaultdict(list)
        prefixes = []
        for order, (hints, row) in enumerate(rows):
            for hint in hints.split("|"):
                self._index[_key_of(hint)].append((hint.removeprefix("*"), order, row))
                if are_prefixes and hint.isalnum():
                    prefixes.append(hint)
        self._keys = frozenset(self._index)
        # The look-ahead rules out most words by their first letter.
        starts = "".join(sorted({prefix[0] for prefix in prefixes}))
        self._prefixes = prefixes and f" (?=[{starts}])({'|'.join(sorted(prefixes, reverse=True))})".encode()

    def rows_for(self, text: Text) -> list[Row]:
        """In the table's order."""
        keys = text.keys & self._keys
        if self._prefixes:
            keys.update(compiled(self._prefixes).findall(text.words))
        if not keys:
            return []
        rows = {order: row for key in keys for hint, order, row in self._index[key] if hint in text.lowered}
        return [rows[order] for order in sorted(rows)]


def _key_of(hint: str) -> str | bytes:
    if hint.startswith("*"):
        return next(stem for stem in _STEMS if stem in hint)
    return hint.encode().translate(_ALL_BUT_WORDS_AS_SPACE).split()[0]
