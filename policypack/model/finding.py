"""What a rule found on one input of one resource."""

import re
from typing import Literal

import msgspec

from policypack.model.identity import ResourceId
from policypack.model.input_path import Edit, InputPath, format_path
from policypack.model.levels import Category, Level, Severity
from policypack.model.message import Message
from policypack.model.release import FIRST_RELEASE
from policypack.model.span import Span

Status = Literal["failed", "waived", "baselined", "undecided"]

_INDEX = re.compile(r"\[\d+\]")


class Finding(msgspec.Struct, gc=False):
    """Workers send these by the thousand, and with `kw_only` each would be pickled with its fields' names."""

    rule: str
    category: Category
    severity: Severity
    level: Level
    status: Status
    blocking: bool
    resource: ResourceId
    path: InputPath
    message: Message
    fix: str
    """The rule's general advice, as a template."""
    aliases: tuple[str, ...] = ()
    origin: Span | None = None
    callers: tuple[Span, ...] = ()
    fingerprint: tuple[str, ...] = ()
    """Tells this violation from another of the same rule and path. It holds no secret and no list index."""
    remedy: tuple[Edit, ...] = ()
    since: str = FIRST_RELEASE
    """The first release that finds this."""
    is_held: bool = False
    """It would block, but is newer than `rules_as_of`, so its level is advisory."""
    is_quiet: bool = False
    """Counted, and left out of what people read: undecided under `on_unknown: ignore`, or silenced advice."""
    waiver_reason: str | None = None
    waiver_expires: str | None = None
    waiver_owner: str | None = None
    covered_as: ResourceId | None = None
    """The earlier identity that its waiver or baseline entry names, if none names the present one."""
    notice: str | None = None
    """What else a reader must know, such as that its waiver has expired or that it will block later."""

    def add_notice(self, notice: str | None) -> None:
        self.notice = "; ".join(filter(None, (self.notice, notice))) or None

    @property
    def identities(self) -> list[ResourceId]:
        """The resource's own, and then those that it had before it was renamed."""
        return [self.resource, *filter(None, map(self.resource.at_address, self.aliases))]

    @property
    def path_text(self) -> str:
        return format_path(self.path)

    @property
    def unindexed_path(self) -> str:
        """The path without list indexes, which stays the same when a list is reordered."""
        return _INDEX.sub("[]", self.path_text)
