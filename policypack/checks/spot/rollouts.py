"""Checks within one Ocean CD strategy or verification template."""

import re

from policypack.checks.registry import NUMBERS, TEXT, Problem, check
from policypack.view.field import Field, known

_ARGUMENT = re.compile(r"\{\{ {0,8}args\.([\w-]{1,253}) {0,8}\}\}")


@check("starts_small", reads=NUMBERS)
def starts_small(weights: list[Field]) -> Problem | None:
    """The weight of a canary's first step is below 100."""
    if not weights or (weights[0].number or 0) < 100:
        return None
    return Problem(weights[0], "{path} is {value}, so the first step takes all traffic. Start with a small weight.")


@check("limit_can_trip", reads=NUMBERS)
def limit_can_trip(field: Field, *, count: Field, interval: Field) -> Problem | None:
    """The number of failures allowed is below the `count` of measurements, so the verification can fail.

    If `count` is left out there is one measurement, or an unlimited number if `interval` is set.
    """
    if (field.number or 0) < (count.number or 1) or (not count.value and interval.value):
        return None
    message = "{path} is {value}, which lets every measurement fail. Lower it, or raise {count.path}."
    return Problem(field, message, count=count)


@check("declared_arguments", reads=TEXT)
def declared_arguments(field: Field, *, names: list[Field]) -> Problem | None:
    """Each `{{args.NAME}}` in the text is one of `names`."""
    for used in _ARGUMENT.findall(field.text):
        if not any(name.value == used for name in known(names)):
            message = '{path} uses the argument "{used}", which is not in {input:args}. Add it there.'
            return Problem(field, message, used=used)
    return None
