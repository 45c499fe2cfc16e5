"""A glob on stacks, as the config and `--stack` take it."""

from collections.abc import Iterable
from typing import NamedTuple

from policypack.model.identity import StackName
from policypack.support.globs import GlobIndex, glob_matches, has_wildcard


class StackPattern(NamedTuple):
    parts: tuple[str, ...]
    """The stack, after the project and the organization where those are given."""

    @staticmethod
    def parse(written: str) -> "StackPattern":
        StackName.parse(written)
        return StackPattern(tuple(written.split("/")))

    def __str__(self) -> str:
        return "/".join(self.parts)

    def matches(self, stack: StackName) -> bool:
        """An organization that is not known matches only `*`. Without a stack nothing matches."""
        pairs = zip(reversed(self.parts), reversed(stack), strict=False)
        return bool(stack.stack) and all(glob_matches(part, name or "") for part, name in pairs)

    def needs_organization(self, stack: StackName) -> bool:
        """Whether only the unknown organization keeps this from matching."""
        return not stack.organization and not self.matches(stack) and self.in_any_organization.matches(stack)

    @property
    def in_any_organization(self) -> "StackPattern":
        return StackPattern(self.parts[-2:])

    @property
    def names_a_stack(self) -> bool:
        return bool("".join(self.parts[-2:]).strip("*?"))

    @property
    def names_one_stack(self) -> bool:
        return len(self.parts) > 1 and not has_wildcard("".join(self.parts[-2:]))


class StackIndex:
    """Finds the patterns that match a stack without trying each one."""

    def __init__(self, patterns: Iterable[StackPattern | None]) -> None:
        self._index: GlobIndex[StackPattern] = GlobIndex()
        for pattern in dict.fromkeys(filter(None, patterns)):
            self._index.add("/".join(("*", *pattern.parts)[-2:]), pattern)

    def in_any_organization(self, stack: StackName) -> list[StackPattern]:
        return list(self._index.matching(f"{stack.project or ''}/{stack.stack}")) if stack.stack else []

    def matching(self, stack: StackName) -> list[StackPattern]:
        return [pattern for pattern in self.in_any_organization(stack) if pattern.matches(stack)]
