"""How an update changes the number of machines."""

from typing import NamedTuple

from policypack.provider.changes import Sizes
from policypack.provider.schema import path_parts
from policypack.view.change.planned import PlannedChange, field_at
from policypack.view.field import Field


class Resize(NamedTuple):
    """One size that the provider sends, because it differs from the deployed one."""

    before: Field
    after: Field
    """Absent if the provider sends 0 in its place."""
    is_pinned: bool
    """The program's value is the same as before. It is Spot's that has moved."""

    @property
    def to(self) -> float:
        return self.after.number or 0


def resize_of(change: PlannedChange, path: str | None) -> Resize | None:
    if path is None or not change.is_update:
        return None
    parts = path_parts(path)
    old, before, after = field_at(change.old, path), change.deployed(path), field_at(change.new, path)
    if change.edits.is_ignored(after.path) or (after.raw is None and path not in change.table.zero_when_removed):
        return None
    if not change.is_edited(parts):
        # The provider compares with what Spot last reported, so it may send a value that the program did not change.
        shows_options = after.resource.ignore_changes is not None
        if len(parts) > 1 or not shows_options or after.raw is None or old.raw != after.raw or before.raw == old.raw:
            return None
    if before.number == (after.number or 0) or before.raw is after.raw is None:
        return None
    return Resize(before, after, is_pinned=old.raw == after.raw)


def running_count(change: PlannedChange, sizes: Sizes) -> Field | None:
    """The number of machines that Spot aims for now, if the source shows it."""
    target = change.deployed(sizes.target) if sizes.target else None
    return target if target and isinstance(target.raw, int | float) else None
