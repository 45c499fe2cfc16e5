"""Globs on stacks, resource names and input paths."""

import re
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Generic, NamedTuple, TypeVar

from policypack.model.identity import StackName
from policypack.support.yamlfile import YamlMap

T = TypeVar("T")

_WILDCARD = re.compile(r"[*?\[\]]")


def glob_matches(pattern: str, text: str) -> bool:
    """A name such as `web[0]` also matches itself."""
    return text == pattern or fnmatchcase(text, pattern)


def path_matches(pattern: str, path: str) -> bool:
    """Whether `path` is at or under `pattern`, in which brackets are literal and `[]` stands for any item."""
    pattern = pattern.replace("[]", "[*]").replace("[", "[[]")
    return any(fnmatchcase(path, pattern + rest) for rest in ("", ".*", "[[]*"))


class StackPattern(NamedTuple):
    parts: tuple[str, ...]

    @staticmethod
    def read(entries: YamlMap, key: str) -> "StackPattern":
        parts = tuple(entries[key].split("/"))
        if len(parts) > 3 or not all(parts):
            raise entries.error(f"{key} must be stack, project/stack or org/project/stack", key)
        return StackPattern(parts)

    def __str__(self) -> str:
        return "/".join(self.parts)

    def matches(self, stack: StackName) -> bool:
        """An organization that is not known matches only `*`. Without a stack nothing matches."""
        pairs = zip(reversed(self.parts), reversed(stack), strict=False)
        return bool(stack.stack) and all(glob_matches(part, name or "") for part, name in pairs)

    def needs_organization(self, stack: StackName) -> bool:
        """Whether only the unknown organization keeps this from matching."""
        return not stack.organization and not self.matches(stack) and StackPattern(self.parts[-2:]).matches(stack)

    @property
    def names_a_stack(self) -> bool:
        return bool("".join(self.parts[-2:]).strip("*?"))

    @property
    def names_one_stack(self) -> bool:
        return len(self.parts) > 1 and not _WILDCARD.search("".join(self.parts[-2:]))


class GlobIndex(Generic[T]):
    """Finds the globs that match a text without trying each, by the literal text that they start or end with."""

    def __init__(self) -> None:
        self._by_end: dict[tuple[bool, int], dict[str, list[tuple[str, T]]]] = defaultdict(dict)

    def add(self, pattern: str, item: T) -> None:
        literals = _WILDCARD.split(pattern)
        at_start = len(literals[0]) >= len(literals[-1])
        literal = literals[0 if at_start else -1]
        self._by_end[at_start, len(literal)].setdefault(literal, []).append((pattern, item))

    def matching(self, text: str) -> Iterator[T]:
        for (at_start, length), globs in self._by_end.items():
            for pattern, item in globs.get(text[:length] if at_start else text[-length:], ()):
                if glob_matches(pattern, text):
                    yield item
