"""A plan keeps its marks for unknown and sensitive values in trees of the same shape as the values."""

from typing import Any, NamedTuple

import msgspec

from policypack.dialects.terraform.dialect import TERRAFORM
from policypack.model.resource import UNKNOWN
from policypack.sources.terraform.documents import decode_marks, decode_values


class Marked(NamedTuple):
    values: Any
    unknown: Any
    sensitive: Any
    """True marks a value with all that is in it."""

    @staticmethod
    def decode(values: msgspec.Raw, unknown: msgspec.Raw, sensitive: msgspec.Raw) -> "Marked":
        decoded, marks = decode_values(values) or {}, decode_marks(sensitive)
        return Marked(decoded, decode_marks(unknown), dict.fromkeys(decoded, True) if marks is True else marks)

    @property
    def id(self) -> str | None:
        return found if type(found := self.values.get("id")) is str and found else None


def mark_at(marks: Any, key: str | int) -> Any:
    if type(marks) is dict:
        return marks.get(key)
    if type(marks) is list:
        return marks[key] if type(key) is int and key < len(marks) else None
    return marks


def has_mark(marks: Any) -> bool:
    if type(marks) in (dict, list):
        return any(map(has_mark, marks.values() if type(marks) is dict else marks))
    return marks is True


def with_marks(value: Any, unknown: Any, sensitive: Any) -> Any:
    """The value with its unknowns and secrets written as the decoder takes them."""
    if sensitive is True:
        return TERRAFORM.write_secret(with_marks(value, unknown, None))
    if unknown is True or value is UNKNOWN:
        return TERRAFORM.write_unknown()
    if type(value) is list and (has_mark(unknown) or has_mark(sensitive)):
        return [with_marks(item, mark_at(unknown, at), mark_at(sensitive, at)) for at, item in enumerate(value)]
    if type(value) is dict and (has_mark(unknown) or has_mark(sensitive)):
        keys = [*value, *(key for key, mark in unknown.items() if mark is True)] if type(unknown) is dict else value
        return {key: with_marks(value.get(key), mark_at(unknown, key), mark_at(sensitive, key)) for key in keys}
    return value
