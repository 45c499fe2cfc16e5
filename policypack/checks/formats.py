"""Checks on text in a format that several types share."""

import ipaddress
import re
from collections.abc import Callable
from datetime import datetime
from typing import Literal

from policypack.checks.registry import TEXT, Problem, check
from policypack.provider.field import Field

Format = Literal["arn", "base64", "duration", "email", "instance_type", "integer", "ip", "timestamp", "url", "uuid"]


def _parses(parse: Callable[[str], object]) -> Callable[[str], bool]:
    def test(text: str) -> bool:
        try:
            parse(text)
        except ValueError:
            return False
        return True

    return test


def _timestamp(text: str) -> datetime:
    # Python 3.10 reads neither a zone of Z nor every length of fraction.
    return datetime.fromisoformat(re.sub(r"\.\d+", "", text).replace("Z", "+00:00"))


_FORMATS: dict[Format, tuple[Callable[[str], object], str]] = {
    "arn": (re.compile(r"arn:(?:[^:]*:){4}.+", re.DOTALL).fullmatch, "an ARN, arn:partition:service:region:account:id"),
    # Spot's own test of base64 lets bad padding pass.
    "base64": (re.compile(r"[A-Za-z0-9+/=_\r\n-]*").fullmatch, "it in base64"),
    "duration": (
        re.compile(r"(?:\d+(?:\.\d+)?(?:ms|[smhd]))+|\d+|\{\{.*\}\}").fullmatch,
        "a duration such as 30s, 5m or 1h30m",
    ),
    "email": (re.compile(r"[^@\s]+@[^@\s.]+(?:\.[^@\s.]+)+").fullmatch, "an email address"),
    "instance_type": (re.compile(r"[A-Za-z0-9-]+\.[A-Za-z0-9-]+").fullmatch, "one type as family.size, like m5.large"),
    "integer": (re.compile(r"[-+]?[0-9]+").fullmatch, "a whole number"),
    "ip": (_parses(ipaddress.ip_address), "an IP address"),
    "timestamp": (_parses(_timestamp), "a date and time such as 2030-01-31T08:00:00Z"),
    "url": (re.compile(r"https?://[^\s/]\S*", re.IGNORECASE).fullmatch, "a URL that starts with https:// or http://"),
    "uuid": (re.compile(r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}").fullmatch, "a GUID"),
}


@check("format", reads=TEXT, by_value=True)
def has_format(field: Field, *, format: Format) -> Problem | None:
    """The text is in the named `format`."""
    is_valid, wanted = _FORMATS[format]
    return None if is_valid(field.text) else Problem(field, f"{{path}} is {{value}}. Write {wanted}.")
