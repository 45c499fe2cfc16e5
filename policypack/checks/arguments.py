"""Tests of a check's arguments, for those that have the right type and still mean nothing. Each raises ValueError."""

from collections.abc import Callable
from typing import Any

from policypack.provider.schema import require_type

ArgumentTest = Callable[[dict[str, Any]], None]


def limits(arguments: dict[str, Any]) -> None:
    lowest, highest = arguments.get("min"), arguments.get("max")
    if lowest is None and highest is None:
        raise ValueError("neither min nor max is given")
    if lowest is not None and highest is not None and lowest > highest:
        raise ValueError(f"min is {lowest:g}, above max, which is {highest:g}")


def above(limit: float, name: str, *, at_most: float | None = None) -> ArgumentTest:
    def test(arguments: dict[str, Any]) -> None:
        if not arguments[name] > limit or (at_most is not None and arguments[name] > at_most):
            wanted = f"above {limit:g}" if limit >= 0 else "0 or more"
            wanted += "" if at_most is None else f" and at most {at_most:g}"
            raise ValueError(f"{name} is {arguments[name]:g}, but must be {wanted}")

    return test


def not_negative(name: str) -> ArgumentTest:
    return above(-1, name)


def resource_types(name: str) -> ArgumentTest:
    def test(arguments: dict[str, Any]) -> None:
        for type_name in arguments[name]:
            require_type(type_name)

    return test


def name_input(arguments: dict[str, Any]) -> None:
    """`key` is a top-level input of the type `target`, and holds a name or a list of names."""
    schema = require_type(arguments["target"]).schema(arguments["key"])
    holds_text = schema.children.get("[]", schema).kind == "string" and schema.kind != "map"
    if schema.key != schema.path or not holds_text:
        raise ValueError(f"key must be a top-level input that holds text, which {schema.path} is not")
