"""Compiles the entries of `when` and `unless`."""

import re
from collections.abc import Callable
from typing import Any

from policypack.checks.registry import NUMBERS, SCALARS, TEXT, Choices
from policypack.engine.paths import CompiledPath
from policypack.provider.decode import as_number
from policypack.view.field import Field, decided
from policypack.view.stack import Stack

Condition = Callable[[Field, Stack], bool]
_Test = Callable[[Field], bool]

_FORMS = "a value, a list of values, set, unset, or a mapping of one of not, above, below and matches"


def compile_condition(path: CompiledPath, written: Any) -> Condition:
    """On a path with several fields, it holds if it does for any. `unset` holds if none is set."""
    if written == "unset":
        is_set = compile_condition(path, "set")
        return lambda field, stack: not is_set(field, stack)
    test, fitting_kinds = _test(written)
    if fitting_kinds and path.schema.kind not in fitting_kinds:
        raise ValueError(f"this condition does not fit {path.schema.path}, which is of the kind {path.schema.kind}")
    find_one, find_all = path.find_one, path.find_all
    if find_one:
        return lambda field, stack: test(find_one(field, stack))
    return lambda field, stack: any(decided(test, find_all(field, stack)))


def _test(written: Any) -> tuple[_Test, tuple[str, ...] | None]:
    if written == "set":
        return lambda field: field.raw is not None and field.is_set, None
    if written == []:
        return lambda field: field.value == [], ("list",)
    if not isinstance(written, dict):
        choices = read_choices(written)
        return lambda field: field.effective in choices, SCALARS
    if len(written) != 1:
        raise ValueError(f"a condition is {_FORMS}")
    [(operator, operand)] = written.items()
    if operator == "not":
        choices = read_choices(operand)
        return lambda field: field.effective not in choices, SCALARS
    if operator == "matches" and isinstance(operand, str):
        search = read_pattern(operand).search
        return lambda field: search(field.effective or "") is not None, TEXT
    if operator in ("above", "below") and (limit := as_number(operand)) is not None:
        sign = 1 if operator == "above" else -1
        return lambda field: (n := as_number(field.effective)) is not None and sign * (n - limit) > 0, NUMBERS
    raise ValueError(f"a condition is {_FORMS}")


def read_choices(written: Any) -> Choices:
    values = written if isinstance(written, list) else [written]
    if not all(isinstance(value, str | int | float) for value in values):
        raise ValueError("write a value or a list of values; for an absent input, write unset")
    return Choices(values)


def read_pattern(written: Any) -> re.Pattern[str]:
    try:
        return re.compile(written)
    except (re.error, TypeError) as error:
        raise ValueError(f"this is no regular expression: {error}") from None
