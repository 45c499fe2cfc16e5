"""Turns inputs as Pulumi writes them into a Resource, the same way for every source.

Afterwards each value has the kind that the provider expects or is UNKNOWN, defaults are filled in, and whatever means
"not set" is gone. So checks need no type tests.
"""

import math
import re
from typing import Any

import msgspec

from policypack.model import UNKNOWN, Location, Resource, name_of
from policypack.provider.shapes import EACH, Shape, resource_type
from policypack.provider.wire import MASKED_SECRET, SECRET_SIGNATURE, SIGNATURE_KEY, UNKNOWN_SENTINELS

# The spellings that Go's strconv.ParseBool takes.
_BOOLEANS = {
    **dict.fromkeys(("1", "t", "T", "true", "True", "TRUE", 1), True),
    **dict.fromkeys(("0", "f", "F", "false", "False", "FALSE", 0), False),
}
_NUMBER = re.compile(r"[-+]?[0-9]{1,30}(?:\.[0-9]{1,30})?")
AUTO_NAME_SUFFIX = re.compile(r"-[0-9a-f]{7}\Z")


def decode_resource(urn: str, token: str, inputs: dict[str, Any], *, masked: bool = False, **details: Any) -> Resource:
    """`masked`: the source writes a secret as the text "[secret]". `details` are further fields of the Resource."""
    name = name_of(urn)
    known = resource_type(token)
    if known is None:
        return Resource(urn=urn, type=token, name=name, inputs={}, **details)
    decoder = _Decoder(masked)
    values = decoder.block(inputs, known.root, ())
    given = values.get("name")
    if type(given) is str and given.startswith(name) and AUTO_NAME_SUFFIX.match(given, len(name)):
        del values["name"]  # The provider made it up; the program gave none.
    return Resource(
        urn=urn,
        type=token,
        name=name,
        inputs=values,
        secrets=frozenset(decoder.secrets),
        strays=tuple(decoder.strays),
        misshapen=tuple(decoder.misshapen),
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
    __slots__ = ("masked", "misshapen", "secrets", "strays")

    def __init__(self, masked: bool) -> None:
        self.masked = masked
        self.secrets: list[Location] = []
        self.strays: list[Location] = []
        self.misshapen: list[Location] = []

    def block(self, raw: dict[str, Any], shape: Shape, location: Location) -> dict[str, Any]:
        values = shape.defaults.copy()
        children = shape.children
        for key, value in raw.items():
            child = children.get(key)
            if child is None:
                if not key.startswith("__"):
                    self.strays.append((*location, key))
                continue
            if type(value) is not child.plain_type or value in child.special:
                value = self.value(value, child, (*location, key))
                if value is None:
                    continue
            values[child.key] = value
        return values

    def value(self, raw: Any, shape: Shape, location: Location) -> Any:
        if isinstance(raw, dict):
            if SIGNATURE_KEY in raw:
                return self.signed(raw, shape, location)
            if shape.kind == "object":
                return self.block(raw, shape, location)
            if shape.kind == "map":
                item = shape.children[EACH]
                return {key: self.value(raw[key], item, (*location, key)) for key in raw if key != "__defaults"}
        elif isinstance(raw, list):
            if shape.kind == "list":
                item = shape.children[EACH]
                plain, special = item.plain_type, item.special
                return [
                    value if type(value) is plain and value not in special else self.value(value, item, (*location, i))
                    for i, value in enumerate(raw)
                ]
        elif raw is None or (type(raw) is int and raw in shape.unset):
            return None
        elif raw in UNKNOWN_SENTINELS:
            return UNKNOWN
        elif raw == MASKED_SECRET and self.masked:
            self.secrets.append(location)
            return UNKNOWN
        elif (value := _convert(raw, shape.kind)) is not None:
            # An empty text is no value, except in a map, where it is that of a key.
            is_blank = value == "" and not (shape.path.endswith(EACH) and type(location[-1]) is str)
            return None if is_blank or value in shape.unset else value
        elif raw == "":
            return None
        self.misshapen.append(location)
        return UNKNOWN

    def signed(self, raw: dict[str, Any], shape: Shape, location: Location) -> Any:
        if raw[SIGNATURE_KEY] != SECRET_SIGNATURE:
            return UNKNOWN  # An asset or a resource reference: its value is elsewhere.
        self.secrets.append(location)
        if "value" in raw:
            return self.value(raw["value"], shape, location)
        try:
            return self.value(msgspec.json.decode(raw["plaintext"]), shape, location)
        except (KeyError, TypeError, msgspec.DecodeError):
            return UNKNOWN


def _convert(value: Any, kind: str) -> Any:
    """As the provider's bridge converts between booleans, numbers and text. None where it cannot."""
    if kind == "string":
        if type(value) is str:
            return value
        return str(value).lower() if type(value) is bool else str(as_number(value))
    if kind == "boolean":
        return _BOOLEANS.get(value)
    return as_number(value) if kind in ("integer", "number") else None
