"""Checks sources, and gathers all that a report shows."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from policypack.catalogue.rule import Rule
from policypack.model.finding import Finding
from policypack.model.identity import StackName
from policypack.model.resource import Resource
from policypack.model.source import Source
from policypack.policy.config.model import Waiver
from policypack.policy.config.settings import unapplied_entries
from policypack.policy.evaluator import Evaluator
from policypack.policy.waivers import WaiverState, expiry_notice, state_of
from policypack.provider.schema import find_type
from policypack.provider.snapshot import PROVIDER_TYPE, is_default_provider_name
from policypack.support.errors import InputError
from policypack.support.text import count_of
from policypack.view.stack import Stack


class Summary(NamedTuple):
    resources: int
    failed: int
    blocking: int
    waived: int
    baselined: int
    undecided: int


class CheckedStack(NamedTuple):
    source: str
    name: StackName
    resources: int
    complete: bool
    findings: list[Finding]


class WaiverUse(NamedTuple):
    waiver: Waiver
    state: WaiverState
    matched: bool


class Audit(msgspec.Struct):
    config: str | None
    """The config file that was used. None: the defaults."""
    rules: dict[str, Rule]
    stacks: list[CheckedStack] = []
    waivers: list[WaiverUse] = []
    warnings: list[str] = []
    errors: list[InputError] = []
    """Sources that could not be read in full. With any, findings may be missing."""

    @property
    def findings(self) -> list[Finding]:
        return [finding for stack in self.stacks for finding in stack.findings]

    @property
    def is_complete(self) -> bool:
        return not self.errors and all(stack.complete for stack in self.stacks)

    @property
    def summary(self) -> Summary:
        findings = self.findings
        statuses = Counter(finding.status for finding in findings)
        return Summary(
            resources=sum(stack.resources for stack in self.stacks),
            failed=statuses["failed"],
            blocking=sum(finding.blocking for finding in findings),
            waived=statuses["waived"],
            baselined=statuses["baselined"],
            undecided=statuses["undecided"],
        )


def audit(sources: Iterable[Source], evaluator: Evaluator, organization: str | None = None) -> Audit:
    """Takes one source at a time, so that a fleet's resources are never all in memory."""
    config = evaluator.config
    result = Audit(str(config.file) if config.file else None, config.rules)
    for source in sources:
        result.warnings += [*source.warnings, *(f"{gap.place}: {gap.reason}; {gap.fix}" for gap in source.gaps)]
        if source.error:
            result.errors.append(source.error)
        for name, resources in _by_stack(source, organization).items():
            result.stacks.append(_check_stack(source, name, resources, evaluator))
            result.warnings += unapplied_entries(config, name)
        unknown_types = sorted({r.type for r in source.resources if find_type(r.type) is None})
        result.warnings += (
            f"{source.name}: {token} is newer than these rules, and was not checked" for token in unknown_types
        )
    result.warnings += _review_waivers(result, evaluator)
    if loud := sum(finding.status == "undecided" and not finding.is_quiet for finding in result.findings):
        result.warnings.append(f"{count_of(loud, 'check')} could not be decided, as values are unknown")
    result.warnings = list(dict.fromkeys(result.warnings))
    return result


def _by_stack(source: Source, organization: str | None) -> dict[StackName, list[Resource]]:
    stacks: dict[StackName, list[Resource]] = {}
    for resource in source.resources:
        stacks.setdefault(resource.identity.stack._replace(organization=organization), []).append(resource)
    if not stacks and (source.stack or not source.error):
        stacks[(source.stack or StackName())._replace(organization=organization)] = []
    return stacks


def _check_stack(source: Source, name: StackName, resources: list[Resource], evaluator: Evaluator) -> CheckedStack:
    by_address: dict[str, list[Finding]] = {}
    for resource in resources:
        by_address.setdefault(resource.address, []).extend(evaluator.resource_findings(resource, name))
    for finding in evaluator.stack_findings(Stack(resources, complete=source.complete), name):
        by_address[finding.resource.address].append(finding)
    findings = [finding for found in by_address.values() for finding in sorted(found, key=_blocking_first)]
    return CheckedStack(source.name, name, sum(map(_is_counted, resources)), source.complete, findings)


def _blocking_first(finding: Finding) -> tuple[bool, bool, int]:
    return not finding.blocking, finding.status != "failed", (finding.origin and finding.origin.line) or 0


def _is_counted(resource: Resource) -> bool:
    """A default provider is checked, but is no resource that the user wrote, and only some sources show it."""
    if resource.type == PROVIDER_TYPE:
        return not is_default_provider_name(resource.name)
    return find_type(resource.type) is not None


def _review_waivers(result: Audit, evaluator: Evaluator) -> Iterable[str]:
    today = evaluator.waivers.today
    for waiver in evaluator.waivers.all:
        matched = waiver in evaluator.waivers.matched
        result.waivers.append(WaiverUse(waiver, state_of(waiver, today), matched))
        stacks = (stack for stack in result.stacks if waiver.stack is None or waiver.stack.matches(stack.name))
        if (notice := expiry_notice(waiver, today)) and (matched or any(stacks)):
            yield notice
        elif not matched and not result.errors and _could_have_matched(waiver, stacks, evaluator):
            yield f"{waiver} matches no finding in the stacks checked"


def _could_have_matched(waiver: Waiver, stacks: Iterable[CheckedStack], evaluator: Evaluator) -> bool:
    """Only a whole stack with the rule switched on shows that a waiver is not needed."""
    enabled = [stack for stack in stacks if evaluator.settings(stack.name).levels[waiver.rule].value != "disabled"]
    return bool(enabled) and all(stack.complete for stack in enabled)
