"""Says what became of each waiver in an audit."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from policypack.engine.findings import CRASHED
from policypack.model.identity import StackName
from policypack.model.stack_pattern import StackPattern
from policypack.policy.config.model import Waiver
from policypack.policy.evaluator import Evaluator
from policypack.policy.waivers import WaiverState, expiry_notice, state_of
from policypack.support.globs import glob_matches, has_wildcard

if TYPE_CHECKING:
    from policypack.policy.audit import Audit, CheckedStack


class WaiverUse(NamedTuple):
    waiver: Waiver
    state: WaiverState
    matched: bool
    is_needless: bool = False
    """It matched nothing, and every stack that it can apply to was checked in full with its rule on."""


def review_waivers(result: "Audit", evaluator: Evaluator) -> Iterator[str]:
    """Fills in `result.waivers`, and yields the warnings about them."""
    waivers, checked = evaluator.waivers, _CheckedStacks(result, evaluator)
    for waiver in waivers.all:
        matched = waiver in waivers.matched
        is_unused = not matched and checked.ran_in_full(waiver.rule, waiver.stack)
        is_needless = is_unused and checked.are_all_there_can_be(waiver.rule, waiver.stack)
        result.waivers.append(WaiverUse(waiver, state_of(waiver, waivers.today), matched, is_needless))
        if (notice := expiry_notice(waiver, waivers.today)) and (matched or checked.matching[waiver.stack]):
            yield notice
        elif matched and not waiver.expires and result.rules[waiver.rule].category == "change":
            yield f"{waiver} never expires, so it also accepts every later change of this kind; set expires"
        elif is_needless:
            yield f"{waiver} matches no finding"
        elif is_unused and not waiver.is_for_an_input:
            yield f"{waiver} was not used in this audit; other stacks may still need it"


class _CheckedStacks:
    """What a run can vouch for, among the stacks that a waiver's pattern matches."""

    def __init__(self, result: "Audit", evaluator: Evaluator) -> None:
        self._evaluator, self._has_errors = evaluator, bool(result.errors)
        self._with_gaps = {each.gap.stack for each in result.unchecked}
        self._crashed = {finding.rule for finding in result.findings if CRASHED in finding.fingerprint}
        self._organizations = {stack.name.organization for stack in result.stacks} - {None}
        self.matching: dict[StackPattern | None, list[CheckedStack]] = defaultdict(list)
        for stack in result.stacks:
            for pattern in (None, *evaluator.waivers.patterns_for(stack.name)):
                self.matching[pattern].append(stack)
        self.ran_in_full = cache(self._ran_in_full)

    def _ran_in_full(self, rule: str, pattern: StackPattern | None) -> bool:
        """Whether the rule ran in some of these stacks, and missed nothing where it did."""
        if self._has_errors or rule in self._crashed:
            return False
        if any(stack.project and _may_match(pattern, stack) for stack in self._with_gaps):
            return False
        enabled = [stack for stack in self.matching[pattern] if self._evaluator.is_enabled(rule, stack.name)]
        if self._evaluator.config.rules[rule].category == "change":
            enabled = [stack for stack in enabled if stack.has_changes]
        return bool(enabled) and all(stack.complete for stack in enabled)

    def are_all_there_can_be(self, rule: str, pattern: StackPattern | None) -> bool:
        """No source lists the stacks that exist, so only a pattern that spells out its stack has no others."""
        if not pattern or has_wildcard(str(pattern)) or not pattern.names_one_stack:
            return False
        names = [stack.name for stack in self.matching[pattern]]
        # With no organization, it also applies in each other one that the run met.
        others = self._organizations - {name.organization for name in names} if len(pattern.parts) == 2 else set()
        if others and len(self._organizations) > 1:
            return False
        return not any(_may_match(pattern, stack) for stack in self._with_gaps) and all(
            self._evaluator.is_enabled(rule, name) for name in names
        )


def _may_match(pattern: StackPattern | None, stack: StackName) -> bool:
    """A part of the name that is not known may be anything."""
    pairs = zip(reversed(pattern.parts if pattern else ()), reversed(stack), strict=False)
    return all(not name or glob_matches(part, name) for part, name in pairs)
