"""Checks on lists, and on several values at once."""

from collections.abc import Iterator
from typing import Any

from policypack.checks.arguments import above, not_negative
from policypack.checks.registry import COLLECTIONS, NUMBERS, SCALARS, Problem, check, no_longer_than
from policypack.model.resource import UNKNOWN
from policypack.view.field import Field, Undecided, fields_by_text, known


@check("max_items", reads=COLLECTIONS, shortcut=no_longer_than, arguments=not_negative("max"))
def max_items(field: Field, *, max: int) -> Problem | None:
    """The list or map has at most `max` items."""
    count = len(field.value or ())
    return Problem(field, "{path} has {count} items. Keep at most {max}.", count=count) if count > max else None


@check("min_items", reads=COLLECTIONS, arguments=above(0, "min"))
def min_items(field: Field, *, min: int) -> Problem | None:
    """The list or map has at least `min` items."""
    count = len(field.value or ())
    return Problem(field, "{path} has {count} of at least {min} items. Add more.", count=count) if count < min else None


@check("single_item", reads=("list",), shortcut=no_longer_than)
def single_item(field: Field) -> Problem | None:
    """The list has at most one item. Use it where the provider sends only one item and drops the rest."""
    count = len(field.value or ())
    message = "{path} has {count} items, but the provider sends only one. Keep one, with all that you need in it."
    return Problem(field, message, count=count) if count > 1 else None


@check("unique")
def unique(fields: list[Field], *, twins_collapse: bool = False) -> Iterator[Problem]:
    """No two items of the list have the same value at the path. Case matters.

    With `twins_collapse`, two items that are equal in every input count as one, and pass.
    """
    if len({field.raw for field in fields if type(field.raw) is str}) == len(fields):
        return
    seen: dict[Any, Field] = {}
    for field in known(fields) if len(fields) > 1 or _is_unknown_list(fields) else ():
        if field.raw is None:
            continue
        first = seen.setdefault(_frozen(field.raw, field), field)
        if first is field or (twins_collapse and _frozen_item(field) == _frozen_item(first)):
            continue
        yield Problem(field, "{path} repeats {first.path}. Remove or change one of them.", first=first)


@check("ordered", reads=NUMBERS, compares=True)
def ordered(fields: list[Field], *, skip_zero: list[Field] | None = None) -> Problem | None:
    """The numbers at `paths` do not decrease from left to right. An input that is left out is skipped.

    A 0 at one of the paths in `skip_zero` is skipped too.
    """
    if skip_zero:
        zeros = {field.schema for field in skip_zero if field.raw == 0}
        fields = [field for field in fields if field.schema not in zeros]
    for lower, higher in _neighbours(fields):
        if (lower.number or 0) > (higher.number or 0):
            message = "{path} is {value}, above {higher.path}, which is {higher}. Lower the first or raise the second."
            return Problem(lower, message, higher=higher)
    return None


@check("increasing", reads=NUMBERS)
def increasing(fields: list[Field]) -> Iterator[Problem]:
    """In each item of the list, the number at the path is greater than in the item before."""
    for before, field in _neighbours(fields):
        if (field.number or 0) <= (before.number or 0):
            yield Problem(field, "{path} is {value}. Set it above {before.path}, which is {before}.", before=before)


@check("subset", reads=SCALARS)
def subset(field: Field, *, of: list[Field]) -> Problem | None:
    """The value is one of the values at the path `of`, ignoring case. It also passes if `of` has no values."""
    listed = fields_by_text(of)
    if not of or (field.value is not None and str(field.value).lower() in listed):
        return None
    if unknown := listed.get(None):
        raise Undecided(unknown)
    message = "{path} is {value}, which is not in {within.path}. Add it there, or remove it here."
    return Problem(field, message, within=of[0].parent)


@check("exactly_one_true", reads=("boolean",))
def exactly_one_true(fields: list[Field]) -> Problem | None:
    """The input is true in exactly one item of the list. An empty list passes."""
    true = [field for field in fields if field.raw is True]
    if len(true) > 1:
        return Problem(true[1], "{path} is true, and so is {first.path}. Only one may be.", first=true[0])
    if true or not list(known(fields)):
        return None
    return Problem(fields[0], "{path} is {value}, and no other item has it true. Set it to true on exactly one.")


def _neighbours(fields: list[Field]) -> Iterator[tuple[Field, Field]]:
    before = None
    given = [field for field in fields if field.raw is not None]
    for field in known(given) if len(given) > 1 or _is_unknown_list(given) else ():
        if field.number is not None:
            if before:
                yield before, field
            before = field


def _is_unknown_list(fields: list[Field]) -> bool:
    """Whether the only field stands for all the items of an unknown list, which may clash with each other."""
    field = fields[0] if fields else None
    while field and field.raw is UNKNOWN:
        if field.key == "[]":
            return True
        field = field.parent
    return False


def _frozen_item(field: Field) -> Any:
    return _frozen((field.parent or field).raw, field)


def _frozen(raw: Any, field: Field) -> Any:
    if raw is UNKNOWN:
        raise Undecided(field)
    if type(raw) is dict:
        return frozenset((key, _frozen(value, field)) for key, value in raw.items())
    return tuple(_frozen(item, field) for item in raw) if type(raw) is list else raw
