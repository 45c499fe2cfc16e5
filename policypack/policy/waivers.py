"""Applies waivers to findings, and notes which ones were needed."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import Literal

from policypack.model.finding import Finding
from policypack.model.identity import ResourceId, StackName
from policypack.model.input_path import format_path
from policypack.model.stack_pattern import StackIndex, StackPattern
from policypack.policy.config.model import AcceptedGap, Waiver
from policypack.provider.schema import terraform_path
from policypack.support.globs import GlobIndex, path_matches

WARNING_DAYS = 14

WaiverState = Literal["active", "expiring", "expired"]


def state_of(waiver: Waiver | AcceptedGap, today: date) -> WaiverState:
    if waiver.expires is None or (waiver.expires - today).days > WARNING_DAYS:
        return "active"
    return "expired" if waiver.expires < today else "expiring"


def rename_notices(findings: Iterable[Finding]) -> list[str]:
    """A tool shows an alias only until the rename is deployed, and the findings would then block unannounced."""
    fixes = {"waived": "put the new name in its waiver", "baselined": "run spot-policy baseline --prune on this change"}
    notices = (
        f'"{f.resource.name}" is {f.status} through {"a moved block" if f.resource.is_terraform else "an alias"}, '
        f"which works only until the rename is deployed; {fixes[f.status]}"
        for f in findings
        if f.covered_as
    )
    return list(dict.fromkeys(notices))


def expiry_notice(waiver: Waiver | AcceptedGap, today: date) -> str | None:
    state = state_of(waiver, today)
    if state == "expired":
        return f"{waiver} expired on {waiver.expires} and no longer applies"
    return f"{waiver} expires on {waiver.expires}" if state == "expiring" else None


class _ByResource:
    """The waivers that share a rule and a stack pattern."""

    def __init__(self) -> None:
        self._by_name: GlobIndex[Waiver] = GlobIndex()
        self._by_address: GlobIndex[Waiver] | None = None
        self._in_terraform: GlobIndex[Waiver] = GlobIndex()
        """Brackets are literal here, as in `module.pool["web"].*`."""

    def add(self, waiver: Waiver) -> None:
        self._by_name.add(waiver.resource, waiver)
        self._in_terraform.add(waiver.resource.replace("[", "[[]"), waiver)
        if ":" in waiver.resource:  # Otherwise "*bastion*" would also waive every resource of a project named bastion.
            self._by_address = self._by_address or GlobIndex()
            self._by_address.add(waiver.resource, waiver)

    def matching(self, resource: ResourceId) -> Iterable[Waiver]:
        if resource.is_terraform:
            yield from self._in_terraform.matching(resource.name)
            for address in (resource.address, resource.address_without_stack) if self._by_address else ():
                yield from (waiver for waiver in self._in_terraform.matching(address) if ":" in waiver.resource)
            return
        yield from self._by_name.matching(resource.name)
        if self._by_address:
            yield from self._by_address.matching(resource.address)
            yield from self._by_address.matching(resource.address_without_stack)


class Waivers:
    def __init__(self, waivers: Iterable[Waiver], today: date) -> None:
        self.today = today
        self.all = list(waivers)
        self.matched: set[Waiver] = set()
        self.patterns_for = cache(StackIndex(waiver.stack for waiver in self.all).matching)
        self._by_rule: dict[str, dict[StackPattern | None, _ByResource]] = {}
        for waiver in self.all:
            self._by_rule.setdefault(waiver.rule, defaultdict(_ByResource))[waiver.stack].add(waiver)

    def unmatched(self) -> list[Waiver]:
        return [waiver for waiver in self.all if waiver not in self.matched]

    def take_matched(self) -> set[Waiver]:
        """Those that matched since the last call."""
        matched, self.matched = self.matched, set()
        return matched

    def has_one_for(self, finding: Finding, stack: StackName) -> bool:
        """Expired or not."""
        return any(_covers_path(waiver, finding) for waiver in self._naming(finding, stack))

    def _naming(self, finding: Finding, stack: StackName) -> dict[Waiver, ResourceId]:
        """Each with the identity that it names, which is the present one if it names several."""
        by_pattern = self._by_rule.get(finding.rule, {})
        groups = (by_pattern[pattern] for pattern in (None, *self.patterns_for(stack)) if pattern in by_pattern)
        identities = finding.identities[::-1]
        return {waiver: each for group in groups for each in identities for waiver in group.matching(each)}

    def apply(self, finding: Finding, stack: StackName) -> None:
        if finding.rule not in self._by_rule:
            return
        named = self._naming(finding, stack)
        covering = [waiver for waiver in named if _covers_path(waiver, finding)]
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
            finding.waiver_owner = waiver.owner
            # Advice that a team has turned off for an input would otherwise be repeated for every resource.
            finding.is_quiet = waiver.is_for_an_input and finding.level == "advisory" and not finding.notice
            if all(named[each] != finding.resource for each in covering):
                finding.covered_as = named[waiver]


def _covers_path(waiver: Waiver, finding: Finding) -> bool:
    """Either tool's names will do, so that one waiver serves a resource in both."""
    if waiver.path is None or path_matches(waiver.path, finding.path_text):
        return True
    return path_matches(waiver.path, format_path(terraform_path(finding.resource.type, finding.path)))
