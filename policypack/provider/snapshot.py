"""The input paths and kinds of every supported provider release, as `tools/drift.py` records them."""

from functools import cache
from pathlib import Path

import msgspec

SNAPSHOT_FILE = Path(__file__).with_name("snapshot.json")
PROVIDER_TYPE = "pulumi:providers:spotinst"


class ReleaseRange(msgspec.Struct, array_like=True):
    """The releases in which an input has one kind. `last` is None while the newest release still has it."""

    kind: str
    first: str
    last: str | None = None


class Snapshot(msgspec.Struct):
    releases: list[str]
    # Raw, so that a run parses only the types that it meets.
    types: dict[str, msgspec.Raw]


@cache
def snapshot() -> Snapshot:
    return msgspec.json.decode(SNAPSHOT_FILE.read_bytes(), type=Snapshot)


def input_history(token: str) -> dict[str, list[ReleaseRange]]:
    return msgspec.json.decode(snapshot().types[token], type=dict[str, list[ReleaseRange]])


def is_spot_type(token: str) -> bool:
    return token.startswith("spotinst:") or token == PROVIDER_TYPE


def is_default_provider_name(name: str) -> bool:
    """As Pulumi names the provider that it sets up from the stack's config: default, or default_3_138_3."""
    return name == "default" or name.startswith("default_")


def short_name(token: str) -> str:
    """`aws/ocean` for `spotinst:aws/ocean:Ocean`."""
    return "provider" if token == PROVIDER_TYPE else token.split(":")[1]


@cache
def tokens_by_name() -> dict[str, str]:
    """Each known type under its token and under its short name."""
    return {name: token for token in snapshot().types for name in (short_name(token), token)}
