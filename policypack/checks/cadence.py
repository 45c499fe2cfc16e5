"""Checks on how often a scheduled task runs."""

from policypack.checks.registry import TEXT, Problem, check
from policypack.patterns import lazy_pattern
from policypack.provider.field import Field

_MANY_MINUTES = lazy_pattern(r"\*|(?:\*|[0-9]{1,2})/(?:[1-9]|[12][0-9]|30)|[0-9]{1,2}-[0-9]{1,2}")


@check("at_most_hourly", reads=TEXT, by_value=True)
def at_most_hourly(field: Field) -> Problem | None:
    """The minute of a five-field cron expression is no wildcard, range or short step."""
    parts = field.text.split(maxsplit=5)
    if len(parts) != 5 or not _MANY_MINUTES.fullmatch(parts[0]):
        return None
    return Problem(field, "{path} is {value}, which fires several times in one hour. Put one minute first, such as 0.")
