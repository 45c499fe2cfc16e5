"""Turns inputs as a tool writes them into a Resource, the same way for every source.

Afterwards each value has the kind that the provider expects or is UNKNOWN, defaults are filled in, and whatever means
"not set" is gone. So checks need no type tests.
"""

import math
import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from policypack.model.dialect import Dialect
from policypack.model.identity import ResourceId
from policypack.model.input_path import InputPath
from policypack.model.resource import UNKNOWN, Resource
from policypack.model.span import Span
from policypack.provider.neighbours import neighbour_type
from policypack.provider.schema import EACH, InputSchema, find_type, readable_type
from policypack.provider.terraform_names import canonical_type, singular, snake_case

# The spellings that Go's strconv.ParseBool takes.
_BOOLEANS = {
    **dict.fromkeys(("1", "t", "T", "true", "True", "TRUE", 1), True),
    **dict.fromkeys(("0", "f", "F", "false", "False", "FALSE", 0), False),
}
_NUMBER = re.compile(r"[-+]?[0-9]{1,30}(?:\.[0-9]{1,30})?")
AUTO_NAME_SUFFIX = re.compile(r"-[0-9a-f]{7}\Z")


def decode_resource(identity: ResourceId, inputs: dict[str, Any], dialect: Dialect, **details: Any) -> Resource:
    """`details` are further fields of the Resource."""
    token = canonical_type(identity.type)
    resource_type = find_type(token)
    if resource_type is None and neighbour_type(token):
        return _decode_neighbour(identity, inputs, dialect, details)
    if resource_type is None:
        return Resource(identity=identity, inputs={}, **details)
    decoder = _Decoder(dialect, is_named_by_terraform=token != identity.type)
    values = decoder.block(inputs, resource_type.root, ())
    if type(name := values.get("name")) is str and dialect.is_generated_name(name, identity):
        del values["name"]
    resource = Resource(
        identity=identity._replace(type=token) if decoder.is_named_by_terraform else identity,
        inputs=values,
        secrets=frozenset(decoder.secrets),
        unrecognized_inputs=tuple(decoder.unrecognized_inputs),
        wrong_type_inputs=tuple(decoder.wrong_type_inputs),
        dropped_negatives=tuple(decoder.dropped_negatives),
        cut_fractions=tuple(decoder.cut_fractions),
        empty_texts=frozenset(decoder.empty_texts),
        other_forms=tuple(decoder.written_as),
        **details,
    )
    if decoder.is_named_by_terraform:
        resource.since = "0.2.0"
    if decoder.written_as and resource.input_origins:
        resource.input_origins = _moved(resource.input_origins, decoder.written_as)
    return resource


def deferred_neighbour(identity: ResourceId, id: str | None, decode: Callable[[], Resource]) -> Resource:
    """Stands for a neighbour until a rule reads it. In a large stack, most are never read."""
    token = readable_type(identity.type).token
    identity = identity if token == identity.type else identity._replace(type=token)
    return Resource(identity=identity, inputs={}, id=id, decode=decode)


def _decode_neighbour(
    identity: ResourceId, inputs: dict[str, Any], dialect: Dialect, details: dict[str, Any]
) -> Resource:
    resource_type, decoder = readable_type(identity.type), _NeighbourDecoder(dialect, is_named_by_terraform=True)
    return Resource(
        identity=identity._replace(type=resource_type.token),
        inputs=decoder.block(inputs, resource_type.root, ()),
        secrets=frozenset(decoder.secrets),
        **details,
    )


def as_number(value: Any) -> int | float | None:
    """A number, also where it is held in text. A whole one is an int, so that it prints as 50 and not as 50.0."""
    if type(value) is int:
        return value
    if type(value) is str and _NUMBER.fullmatch(value):
        value = float(value)
    if type(value) is float and math.isfinite(value):
        return int(value) if value.is_integer() else value
    return None


class _Decoder:
    def __init__(self, dialect: Dialect, *, is_named_by_terraform: bool) -> None:
        self.dialect = dialect
        self.is_named_by_terraform = is_named_by_terraform
        """Such a type has a few inputs under other names and in other forms, so those draw no advice."""
        self.special_texts = dialect.unknown_texts | {""}
        self.secrets: list[InputPath] = []
        self.unrecognized_inputs: list[InputPath] = []
        self.wrong_type_inputs: list[InputPath] = []
        self.dropped_negatives: list[InputPath] = []
        self.cut_fractions: list[InputPath] = []
        self.empty_texts: list[InputPath] = []
        self.written_as: dict[InputPath, InputPath] = {}
        """Where the program wrote each input that it gave under another name or in another form."""

    def block(self, raw: dict[str, Any], schema: InputSchema, path: InputPath) -> dict[str, Any]:
        values = schema.defaults.copy()
        children, special_texts = schema.children, self.special_texts
        for key, value in raw.items():
            child = children.get(key) or self.other_name(key, raw, schema, path)
            if child is None:
                continue
            # Nearly every value is plain, and needs no decoding.
            if (
                type(value) is not child.plain_type
                or value in special_texts
                or value in child.unset
                or (child.drops_negative and (type(value) is not int or value < 0))
            ):
                value = self.value(value, child, (*path, child.key))
                if value is None:
                    if self.dropped_negatives[-1:] == [(*path, child.key)]:
                        values.pop(child.key, None)  # The provider's default gave way to the number that it dropped.
                    continue
            values[child.key] = value
        return values

    def other_name(self, key: str, raw: dict[str, Any], schema: InputSchema, path: InputPath) -> InputSchema | None:
        """The provider also takes an input under Terraform's name for it."""
        if self.dialect.is_bookkeeping(key, in_map=False):
            return None
        child = schema.child_by_terraform_name(key)
        if child is None and self.is_named_by_terraform:
            child = schema.children.get(key.removesuffix("s"))
        if child is None or not self.is_named_by_terraform:
            self.unrecognized_inputs.append((*path, key))
        if child is None or raw.get(child.key) is not None:
            return None
        self.written_as[(*path, child.key)] = (*path, key)
        return child

    def value(self, raw: Any, schema: InputSchema, path: InputPath) -> Any:
        if isinstance(raw, dict):
            if self.dialect.wrapper_key in raw:
                return self.unwrapped(raw, schema, path)
            if schema.kind == "object":
                return self.block(raw, schema, path)
            if schema.kind == "map":
                item = schema.children[EACH]
                keys = (key for key in raw if not self.dialect.is_bookkeeping(key, in_map=True))
                return {key: self.value(raw[key], item, (*path, key)) for key in keys}
            if schema.kind == "list" and schema.children[EACH].kind == "object":
                self.note_other_form(path, decoded=(*path, 0), written=path)
                return [self.block(raw, schema.children[EACH], (*path, 0))]
        elif isinstance(raw, list):
            if schema.kind == "list":
                item = schema.children[EACH]
                plain, special = item.plain_type, self.special_texts | item.unset if item.unset else self.special_texts
                return [
                    value if type(value) is plain and value not in special else self.value(value, item, (*path, i))
                    for i, value in enumerate(raw)
                ]
            if schema.kind == "object" and len(raw) == 1 and isinstance(raw[0], dict):
                self.note_other_form(path, decoded=path, written=(*path, 0))
                return self.value(raw[0], schema, path)
        elif raw is None or (type(raw) is int and raw in schema.unset):
            return None
        elif raw in self.dialect.unknown_texts:
            if raw == self.dialect.masked_text:
                self.secrets.append(path)
            return UNKNOWN
        elif (value := _convert(raw, schema.kind)) is not None:
            return self.as_sent(value, schema, path)
        elif raw == "":
            return None
        self.wrong_type_inputs.append(path)
        return UNKNOWN

    def note_other_form(self, path: InputPath, *, decoded: InputPath, written: InputPath) -> None:
        """The provider takes one block in place of a list of blocks, and a list of one in place of a block."""
        name = self.written_as.get(path, path)
        self.written_as[decoded] = (*name, *written[len(path) :])
        if not self.is_named_by_terraform:
            self.wrong_type_inputs.append(path)

    def as_sent(self, value: Any, schema: InputSchema, path: InputPath) -> Any:
        """What the provider sends for a single value. None: nothing."""
        if type(value) is float and schema.kind == "integer":
            self.cut_fractions.append(path)
            value = int(value)
        # An empty text is no value, except in a map, where it is that of a key.
        if value == "" and not (schema.path.endswith(EACH) and type(path[-1]) is str):
            self.empty_texts.append(path)
            return None
        if value in schema.unset:
            return None
        if schema.drops_negative and (as_number(value) or 0) < 0:
            self.dropped_negatives.append(path)
            return None
        return value

    def unwrapped(self, wrapper: dict[str, Any], schema: InputSchema, path: InputPath) -> Any:
        value, is_secret = self.dialect.unwrap(wrapper)
        if is_secret:
            self.secrets.append(path)
        return UNKNOWN if value is UNKNOWN else self.value(value, schema, path)


class _NeighbourDecoder(_Decoder):
    """Keeps the inputs that the table of neighbours names, and passes over the rest."""

    def other_name(self, key: str, raw: dict[str, Any], schema: InputSchema, path: InputPath) -> InputSchema | None:
        child = neighbour_inputs_by_terraform_name(schema).get(key)
        return child if child and raw.get(child.key) is None else None


@cache
def neighbour_inputs_by_terraform_name(block: InputSchema) -> dict[str, InputSchema]:
    names = {snake_case(key): child for key, child in block.children.items()}
    repeated = (
        (name, child) for name, child in names.items() if child.kind == "list" and child.children[EACH].kind == "object"
    )
    return {singular(name): child for name, child in repeated} | names


def _convert(value: Any, kind: str) -> Any:
    """As the provider's bridge converts between booleans, numbers and text. None where it cannot."""
    if kind == "string":
        if type(value) is str:
            return value
        return str(value).lower() if type(value) is bool else str(as_number(value))
    if kind == "boolean":
        return _BOOLEANS.get(value)
    return as_number(value) if kind in ("integer", "number") else None


def _moved(origins: Mapping[InputPath, Span], written_as: dict[InputPath, InputPath]) -> dict[InputPath, Span]:
    """Adds the lines of each input in another form under the path at which it was decoded. Outer ones come first."""
    moved = dict(origins)
    for decoded, written in written_as.items():
        moved |= {
            (*decoded, *path[len(written) :]): at for path, at in moved.items() if path[: len(written)] == written
        }
    return moved
