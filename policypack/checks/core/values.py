"""Checks on one value."""

import re
from collections.abc import Iterator

from policypack.checks.arguments import above, limits, not_negative
from policypack.checks.registry import NO_CHOICES, NUMBERS, SCALARS, TEXT, Choices, Problem, check, no_longer_than
from policypack.support.spelling import near_miss
from policypack.support.text import join_words, quote
from policypack.view.field import Field


@check("equals", reads=SCALARS, by_value=True)
def equals(field: Field, *, expected: Choices) -> Problem | None:
    """The value is `expected`."""
    return None if field.value in expected else Problem(field, "{path} is {value}. Set it to {expected}.")


@check("one_of", reads=SCALARS, by_value=True)
def one_of(field: Field, *, values: Choices, exact: bool = False) -> Problem | None:
    """The value is one of `values`. With `exact`, case matters."""
    if field.value in (values.values if exact else values):
        return None
    return _misspelt(field, values) or Problem(field, "{path} is {value}. Use {values}.")


@check("none_of", reads=SCALARS, by_value=True)
def none_of(field: Field, *, values: Choices) -> Problem | None:
    """The value is none of `values`."""
    return Problem(field, "{path} is {value}, which is not allowed. Use another.") if field.value in values else None


@check("enum", reads=SCALARS, by_value=True)
def enum(field: Field, *, values: Choices, refused: Choices = NO_CHOICES) -> Problem | None:
    """The value is not in `refused`, and does not look like a misspelling of one of `values`.

    Any other value passes, because it may be newer than the list.
    """
    if field.value in values:
        return None
    if field.value in refused:
        return Problem(field, "{path} is {value}, which is not accepted here. Use {values}.")
    return _misspelt(field, values)


@check("known_value", reads=SCALARS, by_value=True)
def known_value(field: Field, *, values: Choices, refused: Choices = NO_CHOICES) -> Problem | None:
    """The value is one of `values`. Misspelt and `refused` values also pass, because `enum` reports those.

    Use it beside `enum`, to give advice on the unfamiliar values that `enum` lets through.
    """
    if field.value in values or enum(field, values=values, refused=refused):
        return None
    return Problem(field, "{path} is {value}, which is not a known value. Unless it is new, use {values}.")


def _misspelt(field: Field, values: Choices) -> Problem | None:
    # Suggest nothing for a hidden value: the suggestion would reveal it.
    meant = near_miss(str(field.value), map(str, values))
    if meant and field.is_safe_to_show:
        return Problem(field, f"{{path}} is {{value}}. Did you mean {quote(meant)}?")
    return Problem(field, "{path} is {value}, which is misspelt. Use {values}.") if meant else None


@check("range", reads=NUMBERS, by_value=True, arguments=limits)
def in_range(field: Field, *, min: float | None = None, max: float | None = None) -> Problem | None:
    """The number is from `min` to `max`, both included. Either may be left out. Text that is not a number passes."""
    number = field.number
    if number is None or ((min is None or number >= min) and (max is None or number <= max)):
        return None
    wanted = "at least {min}" if max is None else "at most {max}" if min is None else "a value from {min} to {max}"
    return Problem(field, f"{{path}} is {{value}}. Set it to {'{min}' if min == max else wanted}.")


@check("multiple_of", reads=NUMBERS, by_value=True, arguments=above(0, "step"))
def multiple_of(field: Field, *, step: int) -> Problem | None:
    """The number is a multiple of `step`."""
    return Problem(field, "{path} is {value}. Use a multiple of {step}.") if (field.number or 0) % step else None


@check("matches", reads=TEXT, by_value=True, shortcut=lambda pattern, **_: pattern.fullmatch)
def matches(field: Field, *, pattern: re.Pattern[str], expect: str) -> Problem | None:
    """The whole text matches the regular expression `pattern`. `expect` describes the format, for the message."""
    return None if pattern.fullmatch(field.text) else Problem(field, "{path} is {value}. Write {expect}.")


@check("starts_with", reads=TEXT, by_value=True)
def starts_with(field: Field, *, prefixes: Choices) -> Problem | None:
    """The text starts with one of `prefixes`, in the same case."""
    if field.text.startswith(tuple(map(str, prefixes))):
        return None
    return Problem(field, "{path} is {value}. Use a value that starts with {prefixes}.")


@check("max_length", reads=TEXT, by_value=True, shortcut=no_longer_than, arguments=not_negative("max"))
def max_length(field: Field, *, max: int) -> Problem | None:
    """The text has at most `max` characters."""
    if len(field.text) <= max:
        return None
    return Problem(field, "{path} has {length} characters. Shorten it to {max}.", length=len(field.text))


@check("keys_match", reads=("map",))
def keys_match(field: Field, *, pattern: re.Pattern[str], expect: str) -> Iterator[Problem]:
    """Every key of the map matches `pattern` as a whole."""
    for item in field.items() if field.value else ():
        if not pattern.fullmatch(str(item.key)):
            yield Problem(item, "{path} has a key that is not allowed. Write {expect}.")


@check("keys_none_of", reads=("map",))
def keys_none_of(field: Field, *, values: Choices) -> Iterator[Problem]:
    """No key of the map is one of `values`."""
    for item in field.items() if field.value else ():
        if item.key in values:
            yield Problem(item, "{path} has a reserved key. Use another.")


@check("boolean_text", reads=TEXT, by_value=True, remediates=True)
def boolean_text(field: Field) -> Problem | None:
    """The text is exactly "true" or "false". The level `remediate` corrects wrong case and stray spaces."""
    if field.text in ("true", "false"):
        return None
    meant = field.text.strip().lower()
    remedy = [(field.path, meant)] if meant in ("true", "false") else []
    wanted = join_words(
        [quote(word) for word in ([meant] if remedy and field.is_safe_to_show else ["true", "false"])], "or"
    )
    return Problem(field, f"{{path}} is {{value}}, which never reaches Spot. Write {wanted}.", remedy=remedy)
