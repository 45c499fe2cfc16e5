"""Finds a stack's resources by the names that Spot knows them by, at a cost that does not grow with the stack."""

import re
from collections.abc import Iterator
from functools import cached_property

from policypack.model.resource import UNKNOWN, Resource
from policypack.provider.decode import AUTO_NAME_SUFFIX
from policypack.support.spelling import near_miss
from policypack.view.field import Field
from policypack.view.stack import Stack

_SEPARATORS = re.compile(r"[\s._-]+")
_LONGEST_NAME = 253


class Names:
    """What one top-level input holds across the resources of one type. The input is a name or a list of names."""

    def __init__(self, stack: Stack, type_name: str, key: str) -> None:
        self.first: dict[str, Field] = {}
        self.auto_named: dict[str, Resource] = {}
        """The resources that leave their name to Pulumi, by their name in the program."""
        self.is_complete = stack.complete
        for resource in sorted(stack.of_type(type_name), key=lambda each: each.address):
            field = Field.root(resource)[key]
            if field.raw is None and key == "name":
                self.auto_named[resource.name] = resource
            for name in field.items() if field.schema.kind == "list" else [field]:
                if name.raw is UNKNOWN:
                    self.is_complete = False
                elif name.raw is not None:
                    self.first.setdefault(name.raw, name)

    def owner(self, name: str) -> Resource | None:
        if name in self.first:
            return self.first[name].resource
        suffix = AUTO_NAME_SUFFIX.search(name)
        return self.auto_named.get(name[: suffix.start()]) if suffix else None

    def misspelt_by(self, name: str) -> Field | None:
        """The name that this one differs from by case, separators or one typo."""
        candidates = (self._by_variant.get(variant) for variant in _variants(name))
        return next((self.first[other] for other in candidates if other and _is_typo(name, other)), None)

    @cached_property
    def _by_variant(self) -> dict[str, str]:
        return {variant: name for name in self.first for variant in _variants(name)}


def names_in(stack: Stack, type_name: str, key: str) -> Names:
    return stack.index(Names, type_name, key)


def _variants(name: str) -> Iterator[str]:
    """The name, whole and less each letter in turn. Two names that are one edit apart share a variant."""
    plain = _SEPARATORS.sub("", name[:_LONGEST_NAME]).lower()
    yield plain
    yield from (plain[:at] + plain[at + 1 :] for at, letter in enumerate(plain) if not letter.isdigit())


def _is_typo(name: str, other: str) -> bool:
    words, others = _SEPARATORS.split(name.lower()), _SEPARATORS.split(other.lower())
    if len(words) != len(others) or "".join(words) == "".join(others):
        return "".join(words) == "".join(others)
    # Word by word, since web-eu and web-us are two names, and so are web-1 and web-2.
    return all(word == meant or near_miss(word, [meant]) for word, meant in zip(words, others, strict=True))
