"""Checks on text formats."""

import ipaddress
import re
from collections.abc import Callable
from datetime import datetime
from typing import Literal

from policypack.checks.registry import TEXT, Problem, check
from policypack.view.field import Field

Format = Literal["arn", "base64", "duration", "email", "instance_type", "integer", "ip", "timestamp", "url", "uuid"]


def _matches(regex: str) -> Callable[[str], object]:
    pattern = re.compile(regex)
    return lambda text: pattern.fullmatch(text)


def _parses(parse: Callable[[str], object]) -> Callable[[str], bool]:
    def test(text: str) -> bool:
        try:
            parse(text)
        except ValueError:
            return False
        return True

    return test


def _timestamp(text: str) -> datetime:
    # Python 3.10 reads a zone only as +00:00, and not every length of fraction.
    text = re.sub(r"\.\d+", "", text).replace("Z", "+00:00")
    text = re.sub(r"(:\d\d[+-]\d\d)(\d\d)?\Z", lambda zone: f"{zone[1]}:{zone[2] or '00'}", text)
    return datetime.fromisoformat(text)


_FORMATS: dict[Format, tuple[Callable[[str], object], str]] = {
    "arn": (_matches(r"(?s)arn:(?:[^:]*:){4}.+"), "an ARN, arn:partition:service:region:account:id"),
    # Padding is not checked, because Spot accepts bad padding.
    "base64": (_matches(r"[A-Za-z0-9+/=_\r\n-]*"), "it in base64"),
    "duration": (
        _matches(r"(?:\d+(?:\.\d+)?(?:ms|[smhd]))+|\d+|\{\{.*\}\}"),
        "a duration such as 30s, 5m or 1h30m",
    ),
    "email": (_matches(r"[^@\s]+@[^@\s.]+(?:\.[^@\s.]+)+"), "an email address"),
    "instance_type": (_matches(r"[A-Za-z0-9-]+\.[A-Za-z0-9-]+"), "one type as family.size, like m5.large"),
    "integer": (_matches(r"[-+]?[0-9]+"), "a whole number"),
    "ip": (_parses(ipaddress.ip_address), "an IP address"),
    "timestamp": (_parses(_timestamp), "a date and time such as 2030-01-31T08:00:00Z"),
    "url": (_matches(r"(?i)https?://[^\s/]\S*"), "a URL that starts with https:// or http://"),
    "uuid": (_matches(r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"), "a GUID"),
}


@check("format", reads=TEXT, by_value=True)
def has_format(field: Field, *, format: Format) -> Problem | None:
    """The text is in the named `format`."""
    is_valid, wanted = _FORMATS[format]
    return None if is_valid(field.text) else Problem(field, f"{{path}} is {{value}}. Write {wanted}.")
