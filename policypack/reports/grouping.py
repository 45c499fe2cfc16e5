"""Joins the findings that several stacks of one project share, so that a report shows each once."""

from collections.abc import Iterable
from typing import NamedTuple

from policypack.model.finding import Finding
from policypack.model.span import Span
from policypack.policy.audit import CheckedStack
from policypack.reports.places import place_of
from policypack.reports.wording import label_of, message_of, resource_title, stack_title, waiver_terms


class SharedFinding(NamedTuple):
    finding: Finding
    place: Span
    stacks: list[CheckedStack]

    @property
    def stacks_title(self) -> str:
        return ", ".join(dict.fromkeys(map(stack_title, self.stacks)))

    @property
    def subject(self) -> str:
        return f"{resource_title(self.finding)} in {self.stacks_title}"


def shared_findings(found: Iterable[tuple[CheckedStack, Finding]]) -> list[SharedFinding]:
    """In the order in which each first comes."""
    shared: dict[object, SharedFinding] = {}
    for stack, finding in found:
        place = place_of(stack, finding)
        key = (
            *(finding.resource.address_without_stack, finding.rule, finding.path, place, label_of(finding)),
            *(message_of(finding), waiver_terms(finding), finding.notice),
        )
        shared.setdefault(key, SharedFinding(finding, place, [])).stacks.append(stack)
    return list(shared.values())
