"""A tree for each type that joins the snapshot's inputs with the facts in `facts/`."""

from functools import cache
from pathlib import Path
from sys import intern
from typing import Any

import msgspec

from policypack.bundled import load_bundled_file
from policypack.model import UNKNOWN
from policypack.provider.snapshot import input_history, short_name, tokens_by_name
from policypack.provider.wire import MASKED_SECRET, UNKNOWN_SENTINELS
from policypack.spelling import did_you_mean
from policypack.validation import convert

EACH = "[]"
"""The path step for every item of a list, or every value of a map."""

_NOT_SET_MARKERS = (-1, 1357997531, "unset")
_PLAIN_TYPES = {"string": str, "boolean": bool, "integer": int, "number": int}
_SPECIAL_TEXT = UNKNOWN_SENTINELS | {"", MASKED_SECRET}


class Facts(msgspec.Struct, forbid_unknown_fields=True):
    defaults: dict[str, Any] = {}
    """What the provider fills in before a policy runs. Some are only markers for "not set"."""
    zero_is_unset: list[str] = []
    sent: dict[str, Any] = {}
    """What the provider sends for an input omitted from a block that is given. Null: it sends nothing.
    A boolean in a nested block needs no entry, as it is sent as false."""
    spot_defaults: dict[str, Any] = {}
    """What Spot does when nothing is sent. `unknown`: nobody says."""
    sensitive: list[str] = []
    """Inputs that may hold a credential, so that no message quotes them."""
    inherits: bool = False
    """Whether omitted inputs come from elsewhere: a cluster, or something imported."""
    cluster: str | None = None
    """The type that `oceanId` refers to."""


@cache
def facts_of(token: str) -> Facts:
    file = Path(__file__).with_name("facts") / f"{short_name(token)}.yaml"
    return convert(load_bundled_file(file), Facts) if file.exists() else Facts()


class Shape:
    """One input: its kind, what is inside it, and what its absence means."""

    def __init__(self, token: str, path: str, key: str, kind: str) -> None:
        self.token, self.path, self.key, self.kind = token, path, key, kind
        self.children: dict[str, Shape] = {}
        self.defaults: dict[str, Any] = {}
        """The real defaults of this block's inputs."""
        self.unset: frozenset[Any] = frozenset()
        self.sent: Any = False if kind == "boolean" and "." in path else None
        self.spot_default: Any = None
        self.sensitive = False
        # A value of this type that is not special needs no decoding, and nearly every value is one.
        self.plain_type = _PLAIN_TYPES.get(kind)
        self.special: frozenset[Any] = _SPECIAL_TEXT

    def treat_as_unset(self, value: Any) -> None:
        self.unset |= {str(value) if self.kind == "string" else value}
        self.special |= self.unset


class ResourceType:
    def __init__(self, token: str) -> None:
        self.token = token
        self.root = Shape(token, "", "", "object")
        self.shapes = {"": self.root}
        for path, spans in input_history(token).items():  # Sorted, so a block comes before its inputs.
            parent, step = _split(path)
            self.shapes[path] = self.shapes[parent].children[step] = Shape(token, path, step, spans[-1].kind)
        facts = facts_of(token)
        self.inherits = facts.inherits
        self.cluster = tokens_by_name()[facts.cluster] if facts.cluster else None
        self._learn(facts)

    def _learn(self, facts: Facts) -> None:
        for path, default in facts.defaults.items():
            parent, key = _split(path)
            if default in _NOT_SET_MARKERS:
                self.shapes[path].treat_as_unset(default)
            else:
                self.shapes[parent].defaults[key] = default
        for path in facts.zero_is_unset:
            self.shapes[path].treat_as_unset(0)
        for path, value in facts.sent.items():
            self.shapes[path].sent = value
        for path, value in facts.spot_defaults.items():
            self.shapes[path].spot_default = UNKNOWN if value == "unknown" else value
        for path in facts.sensitive:
            self.shapes[path].sensitive = True

    def shape(self, path: str) -> Shape:
        if path not in self.shapes:
            hint = did_you_mean(path, self.shapes)
            raise LookupError(f'{short_name(self.token)} has no input "{path}".{hint}')
        return self.shapes[path]


@cache
def resource_type(token: str) -> ResourceType | None:
    """None for a type that no supported release has."""
    return ResourceType(token) if tokens_by_name().get(token) == token else None


@cache
def known_type(name: str) -> ResourceType:
    """The type with this token or short name."""
    if found := resource_type(tokens_by_name().get(name, "")):
        return found
    raise LookupError(f'there is no Spot type "{name}".{did_you_mean(name, tokens_by_name())}')


@cache
def steps_of(path: str) -> tuple[str, ...]:
    """("tags", "[]", "key") for `tags[].key`."""
    return tuple(map(intern, path.replace(EACH, f".{EACH}").split("."))) if path else ()


def _split(path: str) -> tuple[str, str]:
    if path.endswith(EACH):
        return path.removesuffix(EACH), EACH
    parent, _, key = path.rpartition(".")
    return parent, intern(key)  # All resources then share their keys, which saves memory and makes lookups quick.
