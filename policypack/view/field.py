"""Checks read a resource only through `Field`, so that none mistakes unknown for absent or shows a secret."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, TypeVar

import msgspec

from policypack.content.credentials import holds_credential
from policypack.model.identity import ResourceId, StackName
from policypack.model.input_path import HIDDEN_KEY, InputPath
from policypack.model.resource import UNKNOWN, Resource
from policypack.provider.decode import as_number
from policypack.provider.schema import EACH, InputSchema, PathParts, find_type, readable_type
from policypack.support.text import quote

T = TypeVar("T")
R = TypeVar("R")


class Undecided(Exception):
    """A check needs a value that is unknown."""

    def __init__(self, field: "Field") -> None:
        self.field = field


class Inherited(Exception):
    """A check needs a value that this resource takes from elsewhere, where it is checked."""


class Field(msgspec.Struct, eq=False, gc=False):
    """One input of one resource, given or not."""

    raw: Any
    schema: InputSchema
    key: str | int
    parent: "Field | None"
    resource: Resource

    def __repr__(self) -> str:
        """Without the value, which may be a secret."""
        return f"Field({self.schema.path})"

    @staticmethod
    def root(resource: Resource) -> "Field":
        return Field(resource.inputs, readable_type(resource.identity.type).root, "", None, resource)

    @staticmethod
    def unseen(schema: InputSchema) -> "Field":
        """A field of a resource that exists, or may, outside what the source shows."""
        return Field(
            UNKNOWN, schema, "", None, Resource(identity=ResourceId("", schema.token, "", StackName()), inputs={})
        )

    def __getitem__(self, key: str) -> "Field":
        """An input of this block. It is absent or unknown if the block is."""
        raw = self.raw
        return Field(raw.get(key) if type(raw) is dict else raw, self.schema.children[key], key, self, self.resource)

    def item(self, key: str | int) -> "Field":
        return Field(self.raw[key], self.schema.children[EACH], key, self, self.resource)

    def absent_item(self) -> "Field":
        """Stands for the first item of a list that has none."""
        return Field(None, self.schema.children[EACH], 0, self, self.resource)

    def items(self) -> list["Field"]:
        """The items of a list or the values of a map. An unknown list gives one unknown item."""
        raw, schema, resource = self.raw, self.schema.children[EACH], self.resource
        if not raw:
            return []
        if raw is UNKNOWN:
            return [Field(UNKNOWN, schema, EACH, self, resource)]
        if type(raw) is dict:
            return [Field(value, schema, key, self, resource) for key, value in raw.items()]
        return [Field(value, schema, index, self, resource) for index, value in enumerate(raw)]

    def descend(self, parts: PathParts) -> list["Field"]:
        """The fields at a path below this one. Each `[]` in it goes into every item."""
        field = self
        for index, key in enumerate(parts, 1):
            if key == EACH:
                items, rest = field.items(), parts[index:]
                if len(rest) == 1 and rest[0] != EACH:  # The usual case, as in tags[].key.
                    return [item[rest[0]] for item in items]
                return [found for item in items for found in item.descend(rest)] if rest else items
            field = field[key]
        return [field]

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
        schema = self.schema
        if schema.sent is not None and self.parent is not None and self.parent.raw is not None:
            if not self._is_dropped:
                return schema.sent
            if schema.spot_default is None:
                raise Undecided(self)
        resource_type = find_type(schema.token)
        if resource_type and resource_type.inherits:
            raise Inherited
        if schema.spot_default is UNKNOWN:
            raise Undecided(self)
        return schema.spot_default

    @property
    def _is_dropped(self) -> bool:
        """A negative number that the provider drops is not replaced by what it sends for an omitted one."""
        return self.schema.drops_negative and self.path in self.resource.dropped_negatives

    def or_effective(self) -> "Field":
        if self.raw is not None or self._is_dropped:
            return self
        return OmittedField(self.effective, self.schema, self.key, self.parent, self.resource)

    @property
    def is_set(self) -> bool:
        """Whether the input asks for anything: false, an empty list and a block of nothing but defaults do not."""
        value = self.value
        if self.schema.kind == "object" and value:
            defaults = self.schema.defaults
            return any(field.is_set for field in known(self[key] for key in value if value[key] != defaults.get(key)))
        if type(value) is list:
            return value.count(None) < len(value)
        return value is not None and value is not False and value != {} and value != ""

    @property
    def path(self) -> InputPath:
        path: InputPath = ()
        field = self
        while field.parent is not None:
            if field.key != EACH:
                path = (field.key, *path)
            field = field.parent
        return path

    @property
    def is_secret(self) -> bool:
        """Whether the value is, or may be, part of a secret."""
        secrets = self.resource.secrets
        if not secrets:
            return False
        path = self.path
        return any(path[:length] in secrets for length in range(len(path) + 1))

    @property
    def is_safe_to_show(self) -> bool:
        """Whether a message may show the value, or anything worked out from it."""
        return not (self.is_secret or self.schema.sensitive or (type(self.raw) is str and holds_credential(self.raw)))

    @property
    def safe_path(self) -> InputPath:
        """The path that a finding may show. The keys of a secret map are part of the secret."""
        parent = self.parent
        if parent and parent.schema.kind == "map" and (parent.is_secret or holds_credential(str(self.key))):
            return (*parent.safe_path, HIDDEN_KEY)
        return self.path

    @property
    def shown(self) -> str:
        """The value as a message gives it."""
        raw = self.raw
        if raw is None or raw is UNKNOWN:
            return "not set" if raw is None else "unknown"
        if self.schema.kind in ("object", "list", "map"):
            return "set" if raw else "empty"
        return quote(raw) if self.is_safe_to_show else "[hidden]"


class OmittedField(Field):
    """An absent input that stands for what its absence turns into."""

    @property
    def shown(self) -> str:
        return "not set" if self.raw is None else f"not set (so {quote(self.raw)})"


class FieldList(list[Field]):
    """Fields that several runs of a check are given, and that must therefore not be changed."""

    @cached_property
    def by_text(self) -> dict[str | None, Field]:
        return fields_by_text(list(self))


def fields_by_text(fields: list[Field]) -> dict[str | None, Field]:
    """The given fields by their value as lower-case text. None is the key of the first that is unknown."""
    if isinstance(fields, FieldList):
        return fields.by_text
    given = (field for field in reversed(fields) if field.raw is not None)
    return {None if field.raw is UNKNOWN else str(field.raw).lower(): field for field in given}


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
    postponed = None
    for item in items:
        try:
            result = work(item)
        except Undecided as undecided:
            postponed = undecided
        else:
            yield result
    if postponed:
        raise postponed
