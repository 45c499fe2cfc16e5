"""Turns inputs as a tool writes them into a Resource, the same way for every source.

Afterwards each value has the kind that the provider expects or is UNKNOWN, defaults are filled in, and whatever means
"not set" is gone. So checks need no type tests.
"""

import math
import re
from typing import Any

from policypack.model.dialect import Dialect
from policypack.model.identity import ResourceId
from policypack.model.input_path import InputPath
from policypack.model.resource import UNKNOWN, Resource
from policypack.provider.schema import EACH, InputSchema, find_type

# The spellings that Go's strconv.ParseBool takes.
_BOOLEANS = {
    **dict.fromkeys(("1", "t", "T", "true", "True", "TRUE", 1), True),
    **dict.fromkeys(("0", "f", "F", "false", "False", "FALSE", 0), False),
}
_NUMBER = re.compile(r"[-+]?[0-9]{1,30}(?:\.[0-9]{1,30})?")
AUTO_NAME_SUFFIX = re.compile(r"-[0-9a-f]{7}\Z")


def decode_resource(identity: ResourceId, inputs: dict[str, Any], dialect: Dialect, **details: Any) -> Resource:
    """`details` are further fields of the Resource."""
    resource_type = find_type(identity.type)
    if resource_type is None:
        return Resource(identity=identity, inputs={}, **details)
    decoder = _Decoder(dialect)
    values = decoder.block(inputs, resource_type.root, ())
    if type(name := values.get("name")) is str and dialect.is_generated_name(name, identity):
        del values["name"]
    return Resource(
        identity=identity,
        inputs=values,
        secrets=frozenset(decoder.secrets),
        unrecognized_inputs=tuple(decoder.unrecognized_inputs),
        wrong_type_inputs=tuple(decoder.wrong_type_inputs),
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
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.special_texts = dialect.unknown_texts | {""}
        self.secrets: list[InputPath] = []
        self.unrecognized_inputs: list[InputPath] = []
        self.wrong_type_inputs: list[InputPath] = []

    def block(self, raw: dict[str, Any], schema: InputSchema, path: InputPath) -> dict[str, Any]:
        values = schema.defaults.copy()
        children, special_texts = schema.children, self.special_texts
        for key, value in raw.items():
            child = children.get(key)
            if child is None:
                if not self.dialect.is_bookkeeping(key, in_map=False):
                    self.unrecognized_inputs.append((*path, key))
                continue
            # Nearly every value is plain, and needs no decoding.
            if type(value) is not child.plain_type or value in special_texts or value in child.unset:
                value = self.value(value, child, (*path, key))
                if value is None:
                    continue
            values[child.key] = value
        return values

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
        elif isinstance(raw, list):
            if schema.kind == "list":
                item = schema.children[EACH]
                plain, special = item.plain_type, self.special_texts | item.unset if item.unset else self.special_texts
                return [
                    value if type(value) is plain and value not in special else self.value(value, item, (*path, i))
                    for i, value in enumerate(raw)
                ]
        elif raw is None or (type(raw) is int and raw in schema.unset):
            return None
        elif raw in self.dialect.unknown_texts:
            if raw == self.dialect.masked_text:
                self.secrets.append(path)
            return UNKNOWN
        elif (value := _convert(raw, schema.kind)) is not None:
            # An empty text is no value, except in a map, where it is that of a key.
            is_blank = value == "" and not (schema.path.endswith(EACH) and type(path[-1]) is str)
            return None if is_blank or value in schema.unset else value
        elif raw == "":
            return None
        self.wrong_type_inputs.append(path)
        return UNKNOWN

    def unwrapped(self, wrapper: dict[str, Any], schema: InputSchema, path: InputPath) -> Any:
        value, is_secret = self.dialect.unwrap(wrapper)
        if is_secret:
            self.secrets.append(path)
        return UNKNOWN if value is UNKNOWN else self.value(value, schema, path)


def _convert(value: Any, kind: str) -> Any:
    """As the provider's bridge converts between booleans, numbers and text. None where it cannot."""
    if kind == "string":
        if type(value) is str:
            return value
        return str(value).lower() if type(value) is bool else str(as_number(value))
    if kind == "boolean":
        return _BOOLEANS.get(value)
    return as_number(value) if kind in ("integer", "number") else None
