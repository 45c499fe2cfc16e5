"""Releases of spot-policy, for saying which one added a rule, a clause or a wider check."""

from typing import Annotated

import msgspec

Release = Annotated[str, msgspec.Meta(pattern=r"^[0-9]{1,4}\.[0-9]{1,4}\.[0-9]{1,4}$")]
FIRST_RELEASE = "0.1.0"


def release_order(release: str) -> tuple[int, ...]:
    return tuple(map(int, release.split(".")))
