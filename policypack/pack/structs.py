"""Turns a protobuf Struct into plain values. This runs on every input, and json_format is several times slower."""

from typing import Any

from google.protobuf.struct_pb2 import Struct, Value

_ZERO_VALUES = {"bool_value": False, "number_value": 0, "string_value": ""}


def plain_struct(struct: Struct) -> dict[str, Any]:
    plain, fields = {}, struct.fields
    for key in fields:
        value = fields[key]
        plain[key] = value.string_value or value.bool_value or _plain(value)
    return plain


def _plain(value: Value) -> Any:
    """Converts any value except true and non-empty text, which the callers handle for speed."""
    kind = value.WhichOneof("kind")
    if kind == "struct_value":
        return plain_struct(value.struct_value)
    if kind == "list_value":
        return [item.string_value or item.bool_value or _plain(item) for item in value.list_value.values[:]]
    if number := value.number_value:  # A whole number becomes an int here, to save the decoder that work.
        return int(number) if number.is_integer() else number
    return _ZERO_VALUES.get(kind or "")
