"""The cursor through which checks read a resource, so that none mistakes unknown for absent or prints a secret."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from policypack.credentials import holds_credential
from policypack.model import UNKNOWN, Location, Resource, format_location
from policypack.provider.decode import as_number
from policypack.provider.shapes import EACH, Shape, known_type, resource_type

T = TypeVar("T")
R = TypeVar("R")

_LONGEST_QUOTE = 80
_unescaped_json = json.JSONEncoder(ensure_ascii=False).encode


class Undecided(Exception):
    """A check needs a value that is unknown."""

    def __init__(self, field: "Field") -> None:
        self.field = field


class Inherited(Exception):
    """A check needs a value that this resource takes from elsewhere, where it is judged."""


class Field:
    """One input of one resource, given or not."""

    __slots__ = ("key", "parent", "raw", "resource", "shape")

    def __init__(self, raw: Any, shape: Shape, key: str | int, parent: "Field | None", resource: Resource) -> None:
        self.raw = raw
        self.shape = shape
        self.key = key
        self.parent = parent
        self.resource = resource

    @staticmethod
    def root(resource: Resource) -> "Field":
        return Field(resource.inputs, known_type(resource.type).root, "", None, resource)

    @staticmethod
    def unseen(shape: Shape) -> "Field":
        """A field of a resource that exists, or may, outside what the source shows."""
        return Field(UNKNOWN, shape, "", None, Resource(urn="", type=shape.token, name="", inputs={}))

    def __getitem__(self, key: str) -> "Field":
        """An input of this block. It is absent or unknown if the block is."""
        raw = self.raw
        return Field(raw.get(key) if type(raw) is dict else raw, self.shape.children[key], key, self, self.resource)

    def item(self, key: str | int) -> "Field":
        return Field(self.raw[key], self.shape.children[EACH], key, self, self.resource)

    def absent_item(self) -> "Field":
        """Stands for the first item of a list that has none."""
        return Field(None, self.shape.children[EACH], 0, self, self.resource)

    def items(self) -> list["Field"]:
        """The items of a list or the values of a map. An unknown list gives one unknown item."""
        raw, shape, resource = self.raw, self.shape.children[EACH], self.resource
        if not raw:
            return []
        if raw is UNKNOWN:
            return [Field(UNKNOWN, shape, EACH, self, resource)]
        if type(raw) is dict:
            return [Field(value, shape, key, self, resource) for key, value in raw.items()]
        return [Field(value, shape, index, self, resource) for index, value in enumerate(raw)]

    @property
    def value(self) -> Any:
        """What the program gives or the provider fills in, else None. A list or block may hold unknowns."""
        if self.raw is UNKNOWN:
            raise Undecided(self)
        return self.raw

    @property
    def text(self) -> str:
        """The value of a text input, or "" if it is absent."""
        return self.value or ""

    @property
    def number(self) -> float | None:
        return as_number(self.value)

    @property
    def effective(self) -> Any:
        """The value, or what its absence turns into: what the provider sends, else what Spot assumes, else None."""
        if self.raw is not None:
            return self.value
        shape = self.shape
        if shape.sent is not None and self.parent is not None and self.parent.raw is not None:
            return shape.sent
        known = resource_type(self.resource.type)
        if known and known.inherits:
            raise Inherited
        if shape.spot_default is UNKNOWN:
            raise Undecided(self)
        return shape.spot_default

    def or_effective(self) -> "Field":
        if self.raw is not None:
            return self
        return OmittedField(self.effective, self.shape, self.key, self.parent, self.resource)

    @property
    def is_set(self) -> bool:
        """Whether the input asks for anything: false, an empty list and a block of nothing but defaults do not."""
        value = self.value
        if self.shape.kind == "object" and value:
            defaults = self.shape.defaults
            return any(field.is_set for field in known(self[key] for key in value if value[key] != defaults.get(key)))
        if type(value) is list:
            return any(item is not None for item in value)
        return value is not None and value is not False and value != {} and value != ""

    @property
    def location(self) -> Location:
        if self.parent is None:
            return ()
        return self.parent.location if self.key == EACH else (*self.parent.location, self.key)

    @property
    def is_secret(self) -> bool:
        """Whether the value is, or may be, part of a Pulumi secret."""
        secrets = self.resource.secrets
        if not secrets:
            return False
        location = self.location
        return any(location[:length] in secrets for length in range(len(location) + 1))

    @property
    def is_quotable(self) -> bool:
        """Whether a message may show the value, or anything worked out from it."""
        return not (self.is_secret or self.shape.sensitive or (type(self.raw) is str and holds_credential(self.raw)))

    @property
    def path(self) -> str:
        parent = self.parent
        if parent and parent.shape.kind == "map" and (parent.is_secret or holds_credential(str(self.key))):
            return f"{parent.path}[*]"  # The keys of a secret map are part of the secret.
        return format_location(self.location)

    @property
    def shown(self) -> str:
        """The value as a message gives it."""
        raw = self.raw
        if raw is None or raw is UNKNOWN:
            return "not set" if raw is None else "unknown"
        if self.shape.kind in ("object", "list", "map"):
            return "set" if raw else "empty"
        return quote(raw) if self.is_quotable else "[hidden]"


class OmittedField(Field):
    """An absent input that stands for what its absence turns into."""

    __slots__ = ()

    @property
    def shown(self) -> str:
        return "not set" if self.raw is None else f"not set (so {quote(self.raw)})"


def known(fields: Iterable[Field]) -> Iterator[Field]:
    """The fields that are known. Only after the last does an unknown one make the check undecided."""
    unknown = None
    for field in fields:
        if field.raw is UNKNOWN:
            unknown = unknown or field
        else:
            yield field
    if unknown:
        raise Undecided(unknown)


def decided(work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """What `work` makes of each item. Only after the last does one that it cannot decide make the check undecided."""
    doubt = None
    for item in items:
        try:
            result = work(item)
        except Undecided as undecided:
            doubt = undecided
        else:
            yield result
    if doubt:
        raise doubt


def quote(value: Any) -> str:
    """A value on one line of plain text, cut to a readable length."""
    if isinstance(value, str) and len(value) > _LONGEST_QUOTE:
        value = f"{value[:_LONGEST_QUOTE]}..."
    return _unescaped_json(value) if isinstance(value, str) and value.isprintable() else json.dumps(value)
