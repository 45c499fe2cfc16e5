"""Turns a protobuf Struct into plain values. On this, the hottest path, json_format is several times slower."""

from typing import Any

from google.protobuf.struct_pb2 import Struct, Value


def plain_struct(struct: Struct) -> dict[str, Any]:
    fields = struct.fields
    return {key: (value := fields[key]).string_value or _plain(value) for key in fields}


def _plain(value: Value) -> Any:
    kind = value.WhichOneof("kind")
    if kind == "number_value":  # A whole one as an int, which decoding then has no need to convert.
        number = value.number_value
        return int(number) if number.is_integer() else number
    if kind == "bool_value":
        return value.bool_value
    if kind == "struct_value":
        return plain_struct(value.struct_value)
    if kind == "list_value":
        return [item.string_value or _plain(item) for item in value.list_value.values]
    return "" if kind == "string_value" else None
