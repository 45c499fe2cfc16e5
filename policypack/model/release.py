"""Releases of spot-policy, for saying which one added a rule, a clause or a wider check."""

import re
from functools import cache
from typing import Annotated

import msgspec

from policypack.support.text import quote

_PATTERN = r"^[0-9]{1,4}\.[0-9]{1,4}\.[0-9]{1,4}$"
Release = Annotated[str, msgspec.Meta(pattern=_PATTERN)]
RELEASES = ("0.1.0", "0.2.0")
FIRST_RELEASE = RELEASES[0]


@cache
def release_order(release: str) -> tuple[int, ...]:
    return tuple(map(int, release.split(".")))


def is_later(release: str, other: str) -> bool:
    return release_order(release) > release_order(other)


def latest(release: str, other: str) -> str:
    return other if other != release and is_later(other, release) else release


def unknown_release(written: str) -> str | None:
    """Why the text names no release that this one knows."""
    if written in RELEASES:
        return None
    if re.fullmatch(_PATTERN, written) and is_later(written, RELEASES[-1]):
        return f"{written} is newer than this spot-policy, which is {RELEASES[-1]}. Upgrade it"
    return f"{quote(written)} is not a release. Write {' or '.join(map(quote, RELEASES))}"
