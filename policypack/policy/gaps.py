"""Says which gaps the config accepts."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from policypack.model.source import Gap
from policypack.policy.config.model import AcceptedGap
from policypack.policy.waivers import expiry_notice, state_of
from policypack.support.globs import glob_matches


class Unchecked(NamedTuple):
    gap: Gap
    accepted_by: AcceptedGap | None = None


def with_acceptance(gap: Gap, entries: Sequence[AcceptedGap], today: date) -> Unchecked:
    current = (entry for entry in entries if _covers(entry, gap) and state_of(entry, today) != "expired")
    return Unchecked(gap, max(current, key=lambda entry: entry.expires or date.max, default=None))


def acceptance_notices(unchecked: Sequence[Unchecked], entries: Sequence[AcceptedGap], today: date) -> Iterator[str]:
    for entry in entries:
        if (notice := expiry_notice(entry, today)) and any(_covers(entry, each.gap) for each in unchecked):
            yield notice


def _covers(entry: AcceptedGap, gap: Gap) -> bool:
    if not gap.stack.project or not glob_matches(entry.project, gap.stack.project):
        return False
    return entry.stack is None or entry.stack.matches(gap.stack)
