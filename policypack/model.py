"""Resources and findings, the two things that every source, host and report share."""

import json
import re
from collections.abc import Mapping
from datetime import date, datetime, timezone
from enum import Enum
from functools import lru_cache
from typing import Any, Final, Literal, NamedTuple

import msgspec

Category = Literal["validity", "security", "cost", "resilience", "governance"]
Severity = Literal["low", "medium", "high", "critical"]
Level = Literal["disabled", "advisory", "mandatory", "remediate"]
Profile = Literal["essential", "recommended", "strict"]
Status = Literal["failed", "waived", "baselined", "undecided"]

BLOCKING_LEVELS: Final = ("mandatory", "remediate")
_INDEX = re.compile(r"\[\d+\]")

Location = tuple[str | int, ...]
"""One place in a resource's inputs: ("tags", 1, "key")."""

Edit = tuple[Location, Any]
"""A value to write at a place. An index one past the end of a list appends."""


class _Unknown(Enum):
    UNKNOWN = "unknown"


UNKNOWN: Final = _Unknown.UNKNOWN
"""A value that the source does not show: not yet computed, masked, encrypted or unreadable."""


class StackName(NamedTuple):
    organization: str | None = None
    project: str | None = None
    stack: str | None = None

    @staticmethod
    def parse(written: str) -> "StackName":
        parts = written.split("/")
        if len(parts) > 3 or not all(parts):
            raise ValueError("write STACK, PROJECT/STACK or ORG/PROJECT/STACK")
        return StackName(*[None] * (3 - len(parts)), *parts)

    def __str__(self) -> str:
        return "/".join(part for part in self if part)


class Resource(msgspec.Struct, kw_only=True, gc=False):
    urn: str
    type: str
    name: str
    inputs: dict[str, Any]
    """Plain values, with secrets unwrapped and the provider's quirks resolved."""
    secrets: frozenset[Location] = frozenset()
    """Where the secrets begin. The empty location means that the source cannot tell, so any value may be one."""
    strays: tuple[Location, ...] = ()
    """Inputs that no known provider release has. They are not in `inputs`."""
    misshapen: tuple[Location, ...] = ()
    """Inputs of a type that the provider cannot convert. They are unknown in `inputs`."""
    id: str | None = None
    ignore_changes: tuple[str, ...] | None = ()
    """None when the source does not show resource options."""
    dependencies: Mapping[str, list[str]] | None = None
    """The URNs that each top-level input was computed from. None when the source does not show them."""
    file: str | None = None
    line: int | None = None
    lines: Mapping[Location, int] | None = None
    """The line of each input, where the source has them."""

    def line_of(self, location: Location) -> int | None:
        """The line of an input, else of the nearest block that is written, else of the resource."""
        while self.lines and location:
            if location in self.lines:
                return self.lines[location]
            location = location[:-1]
        return self.line


class Finding(msgspec.Struct, kw_only=True, gc=False):
    rule: str
    category: Category
    severity: Severity
    level: Level
    status: Status
    blocking: bool
    urn: str
    type: str
    name: str
    path: str
    message: str
    fix: str
    file: str | None = None
    line: int | None = None
    evidence: tuple[str, ...] = ()
    """What tells this violation from another of the same rule and path, free of secrets and list positions."""
    remedy: tuple[Edit, ...] = ()
    is_quiet: bool = False
    """Undecided under `on_unknown: ignore`: it is counted, and left out of what people read."""
    waiver_reason: str | None = None
    waiver_expires: str | None = None
    notice: str | None = None
    """What a reader must know besides: a waiver that has expired, or soon will."""

    @property
    def unindexed_path(self) -> str:
        """The path without list positions, which stays the same when a list is reordered."""
        return _INDEX.sub("[]", self.path)


def utc_today() -> date:
    return datetime.now(timezone.utc).date()


def stack_of(urn: str, organization: str | None = None) -> StackName:
    stack, _, rest = urn.removeprefix("urn:pulumi:").partition("::")
    return StackName(organization, rest.partition("::")[0] or None, stack or None)


def name_of(urn: str) -> str:
    return urn.split("::", 3)[-1]


@lru_cache(maxsize=4096)
def format_location(location: Location) -> str:
    """`tags[1].key`, or `resourceMapping["c5.large"]` for a key that is no plain word."""
    parts = (
        f".{part}" if isinstance(part, str) and part.isidentifier() else f"[{json.dumps(part)}]" for part in location
    )
    return "".join(parts).removeprefix(".")
