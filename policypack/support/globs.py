"""Globs on names and input paths."""

import re
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Generic, TypeVar

T = TypeVar("T")

_WILDCARD = re.compile(r"[*?\[\]]")


def has_wildcard(pattern: str) -> bool:
    return _WILDCARD.search(pattern) is not None


def glob_matches(pattern: str, text: str) -> bool:
    """A name such as `web[0]` also matches itself."""
    return text == pattern or fnmatchcase(text, pattern)


def path_matches(pattern: str, path: str) -> bool:
    """Whether `path` is at or under `pattern`, in which brackets are literal and `[]` stands for any item."""
    pattern = pattern.replace("[]", "[*]").replace("[", "[[]")
    return any(fnmatchcase(path, pattern + rest) for rest in ("", ".*", "[[]*"))


class GlobIndex(Generic[T]):
    """Finds the globs that match a text without trying each one. A glob is filed under a piece of its literal text."""

    def __init__(self) -> None:
        self._by_piece: dict[str, list[tuple[str, T]]] = defaultdict(list)
        self._piece_lengths: set[int] = set()

    def add(self, pattern: str, item: T) -> None:
        pieces = _WILDCARD.split(pattern)
        if "[" in pattern:  # What stands between brackets is not literal.
            pieces = [pieces[0], pieces[-1]]
        rarest = min(pieces, key=lambda piece: (not piece, len(self._by_piece.get(piece, ())), -len(piece)))
        self._by_piece[rarest].append((pattern, item))
        self._piece_lengths.add(len(rarest))

    def matching(self, text: str) -> Iterator[T]:
        pieces = (text[at : at + size] for size in self._piece_lengths for at in range(len(text) - size + 1))
        for piece in dict.fromkeys(piece for piece in pieces if piece in self._by_piece):
            for pattern, item in self._by_piece[piece]:
                if glob_matches(pattern, text):
                    yield item
