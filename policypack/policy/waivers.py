"""Applies waivers to findings, and notes which ones were needed."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import Literal

from policypack.model.finding import Finding
from policypack.model.identity import StackName
from policypack.policy.config.globs import GlobIndex, path_matches
from policypack.policy.config.model import Waiver

WARNING_DAYS = 14

WaiverState = Literal["active", "expiring", "expired"]


def state_of(waiver: Waiver, today: date) -> WaiverState:
    if waiver.expires is None or (waiver.expires - today).days > WARNING_DAYS:
        return "active"
    return "expired" if waiver.expires < today else "expiring"


def expiry_notice(waiver: Waiver, today: date) -> str | None:
    state = state_of(waiver, today)
    if state == "expired":
        return f"{waiver} expired on {waiver.expires} and no longer applies"
    return f"{waiver} expires on {waiver.expires}" if state == "expiring" else None


class Waivers:
    def __init__(self, waivers: Iterable[Waiver], today: date) -> None:
        self.today = today
        self.all = list(waivers)
        self.matched: set[Waiver] = set()
        self._by_name: dict[str, GlobIndex[Waiver]] = defaultdict(GlobIndex)
        self._by_address: dict[str, GlobIndex[Waiver]] = defaultdict(GlobIndex)
        for waiver in self.all:
            self._by_name[waiver.rule].add(waiver.resource, waiver)
            # Otherwise "*bastion*" would also waive every resource of a project named bastion.
            if ":" in waiver.resource:
                self._by_address[waiver.rule].add(waiver.resource, waiver)

    def unmatched(self) -> list[Waiver]:
        return [waiver for waiver in self.all if waiver not in self.matched]

    def apply(self, finding: Finding, stack: StackName) -> None:
        if finding.rule not in self._by_name:
            return
        rule, resource = finding.rule, finding.resource
        named = [*self._by_name[rule].matching(resource.name), *self._by_address[rule].matching(resource.address)]
        named = [waiver for waiver in named if waiver.stack is None or waiver.stack.matches(stack)]
        covering = [waiver for waiver in named if waiver.path is None or path_matches(waiver.path, finding.path_text)]
        # What is undecided may hide a finding at any path.
        self.matched.update(named if finding.status == "undecided" else covering)
        if not covering:
            return
        waiver = max(covering, key=lambda waiver: (waiver.expires or date.max, -waiver.line))
        if finding.status == "undecided" and not finding.blocking:
            return
        finding.notice = expiry_notice(waiver, self.today)
        if state_of(waiver, self.today) != "expired":
            finding.status, finding.blocking = "waived", False
            finding.waiver_reason = waiver.reason
            finding.waiver_expires = waiver.expires.isoformat() if waiver.expires else None
