"""Says what became of each waiver in an audit."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from policypack.model.stack_pattern import StackPattern
from policypack.policy.config.model import Waiver
from policypack.policy.evaluator import Evaluator
from policypack.policy.waivers import WaiverState, expiry_notice, state_of

if TYPE_CHECKING:
    from policypack.policy.audit import Audit, CheckedStack


class WaiverUse(NamedTuple):
    waiver: Waiver
    state: WaiverState
    matched: bool


def review_waivers(result: "Audit", evaluator: Evaluator) -> Iterator[str]:
    waivers = evaluator.waivers
    stacks_of: dict[StackPattern | None, list[CheckedStack]] = defaultdict(list)
    for stack in result.stacks:
        for pattern in (None, *waivers.patterns_for(stack.name)):
            stacks_of[pattern].append(stack)

    @cache
    def could_have_matched(rule: str, pattern: StackPattern | None) -> bool:
        """Only whole stacks with the rule switched on show that a waiver is not needed."""
        enabled = [stack for stack in stacks_of[pattern] if evaluator.is_enabled(rule, stack.name)]
        return bool(enabled) and all(stack.complete for stack in enabled)

    is_all_read = not result.errors and not any(each.gap.stack.project for each in result.unchecked)
    for waiver in waivers.all:
        matched = waiver in waivers.matched
        result.waivers.append(WaiverUse(waiver, state_of(waiver, waivers.today), matched))
        if (notice := expiry_notice(waiver, waivers.today)) and (matched or stacks_of[waiver.stack]):
            yield notice
        elif (
            not matched
            and (is_all_read or (waiver.stack and not result.errors))
            and could_have_matched(waiver.rule, waiver.stack)
        ):
            yield f"{waiver} matches no finding in the stacks checked"
