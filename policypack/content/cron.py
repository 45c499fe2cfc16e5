"""Tells a cron expression from other text.

Spot does not say which parser it uses, and each library reads one dialect. So this takes the sum of Vixie cron, Quartz,
croniter and robfig/cron. It checks each value against its field, and not whether the schedule ever fires.
"""

import re
from functools import lru_cache
from typing import NamedTuple


class _Unit(NamedTuple):
    low: int
    high: int
    names: tuple[str, ...] = ()
    marks: re.Pattern[str] | None = None
    """Forms that only this field has. A group holds a value of the field."""


_SECOND = _MINUTE = _Unit(0, 59)
_HOUR = _Unit(0, 23)
# The last day, or the weekday nearest to a day.
_DAY = _Unit(1, 31, ("L",), re.compile(r"\$|LW?|W([0-9]+)"))
_MONTH = _Unit(1, 12, ("JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"))
# The last or the nth such day of the month.
_WEEKDAY = _Unit(
    0, 7, ("SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT"), re.compile(r"L([0-9]+)?|(\w+)L|(\w+)(?:-(\w+))?#0*[1-5]")
)
_YEAR = _Unit(0, 9999, (), re.compile(r"[0-9]+|\*/[0-9]+"))
_UNIX = (_MINUTE, _HOUR, _DAY, _MONTH, _WEEKDAY)
_LAYOUTS = (
    _UNIX,
    (_SECOND, *_UNIX),
    (*_UNIX, _SECOND),
    (*_UNIX, _Unit(1000, 9999, (), re.compile(r"0[0-9]{3,}\S*|\*/[0-9]+"))),
    (_SECOND, *_UNIX, _YEAR),
    (*_UNIX, _SECOND, _YEAR),
)

_ZONE = re.compile(r"\A(?:CRON_)?TZ=\S*\s+")
_SHORTHAND = re.compile(
    r"@(?:YEARLY|ANNUALLY|MONTHLY|WEEKLY|DAILY|MIDNIGHT|HOURLY|REBOOT)"
    r"|@EVERY [-+]?(?:0|(?:[0-9.]+(?:[NUM\u039c]?S|M|H))+)"
)
# Any value, a hashed or random one, or a range. A range may wrap round, as in SAT-SUN, so its ends are not compared.
_ITEM = re.compile(r"(?:[*?]|[HR](?:\(([0-9]+)-([0-9]+)\))?|(\+?\w+)(?:-(\+?\w+))?|(?=/))(?:/\+?0*[1-9][0-9]*)?")
# Offsets from a day (15W, L-3), what Vixie cron and robfig/cron skip after a wildcard, and all years but the first.
_UNREAD = re.compile(r"(?<=[0-9])W\b|(?<=\bL)-[0-9]+|(?<=\*)[^/,].*|(?<=\?)-[^,]*|(?<=^[1-9][0-9]{3}).+")
# Quartz ignores the rest of an item that starts with one of these.
_QUARTZ_START = re.compile(r"(?P<any>[*?]|/[0-9]|L-|LW?$)|[0-9]+(?:-0*[1-9][0-9]*)?|[A-Z]{3}(?:-[A-Z]{3})?")


@lru_cache(maxsize=1024)
def is_cron(text: str) -> bool:
    text = _ZONE.sub("", text.strip().upper())
    if len(text) > 2000:
        return False
    if _SHORTHAND.fullmatch(text):
        return True
    fields = [_UNREAD.sub("", field) for field in text.split()]
    is_quartz = len(fields) > 5 and "?" in fields[3] + fields[5]
    return any(
        all(_is_field(field, unit, is_quartz) for field, unit in zip(fields, layout, strict=True))
        for layout in _LAYOUTS
        if len(layout) == len(fields)
    )


def _is_field(field: str, unit: _Unit, is_quartz: bool) -> bool:
    for item in filter(None, field.split(",")):
        start = _QUARTZ_START.match(item) if is_quartz else None
        if not _is_item(item, unit) and not (start and (start["any"] or _is_item(start[0], unit))):
            return False
    return True


def _is_item(item: str, unit: _Unit) -> bool:
    matches = (pattern.fullmatch(item) for pattern in (_ITEM, unit.marks) if pattern)
    return any(match and all(_is_value(value, unit) for value in match.groups() if value) for match in matches)


def _is_value(value: str, unit: _Unit) -> bool:
    if value.removeprefix("+").isdecimal():
        return unit.low <= int(value) <= unit.high
    return value.isalpha() and value[:3] in unit.names
