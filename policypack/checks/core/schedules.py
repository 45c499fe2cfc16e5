"""Checks on cron expressions and weekly time windows."""

import re
from collections.abc import Iterator

from policypack.checks.registry import TEXT, Problem, check
from policypack.content.cron import is_cron
from policypack.view.field import Field, known

_MANY_MINUTES = re.compile(r"\*|(?:\*|[0-9]{1,2})/(?:[1-9]|[12][0-9]|30)|[0-9]{1,2}-[0-9]{1,2}")
_DAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")
_MOMENT = rf"({'|'.join(_DAYS)}):([01]?[0-9]|2[0-3]):([0-5][0-9])"
_WINDOW = re.compile(f"{_MOMENT}-{_MOMENT}", re.IGNORECASE | re.ASCII)
_WEEK = 7 * 24 * 60


@check("cron", reads=TEXT, by_value=True)
def cron(field: Field) -> Problem | None:
    """The text is a cron expression in a common dialect: Vixie cron, Quartz, croniter or robfig/cron."""
    if is_cron(field.text):
        return None
    return Problem(field, '{path} is {value}, which is no cron expression. Write five fields, such as "0 3 * * 1".')


@check("at_most_hourly", reads=TEXT, by_value=True)
def at_most_hourly(field: Field) -> Problem | None:
    """The minute field of a five-field cron expression is not a wildcard, a range, or a step of 30 or less."""
    parts = field.text.split(maxsplit=5)
    if len(parts) != 5 or not _MANY_MINUTES.fullmatch(parts[0]):
        return None
    return Problem(field, "{path} is {value}, which fires several times in one hour. Put one minute first, such as 0.")


@check("time_window", reads=TEXT, by_value=True)
def time_window(field: Field, *, min_minutes: int = 0) -> Problem | None:
    """The text is a weekly window such as `Fri:15:30-Mon:06:00`, at least `min_minutes` long."""
    window = _window(field.text)
    if window is None:
        return Problem(field, '{path} is {value}. Write a window in UTC, such as "Fri:15:30-Mon:06:00".')
    if 0 < window[1] < min_minutes:
        return Problem(field, "{path} is {value}. Make it at least {min_minutes} minutes long.")
    return None


@check("disjoint_windows", reads=TEXT)
def disjoint_windows(fields: list[Field]) -> Iterator[Problem]:
    """No two weekly windows of the list overlap. One may start in the minute when another ends."""
    # Each minute of the week is one bit, so the cost is linear in the number of windows.
    taken = 0
    for field in known(fields):
        start, length = _window(field.text) or (0, 0)
        minutes = ((1 << length) - 1) << start
        minutes = (minutes | minutes >> _WEEK) & ((1 << _WEEK) - 1)
        if minutes & taken:
            yield Problem(field, "{path} is {value}, which overlaps an earlier window. Merge the two.")
        taken |= minutes


def _window(text: str) -> tuple[int, int] | None:
    """The start and length in minutes."""
    match = _WINDOW.fullmatch(text.strip())
    if match is None:
        return None
    start, end = (
        (_DAYS.index(match[day].lower()) * 24 + int(match[day + 1])) * 60 + int(match[day + 2]) for day in (1, 4)
    )
    return start, (end - start) % _WEEK
