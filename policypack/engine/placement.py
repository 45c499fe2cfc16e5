"""Works out where in a resource a clause has to run, and when it need not."""

from collections.abc import Iterator
from functools import cache

from policypack.catalogue.clause import Clause
from policypack.checks.registry import Check, all_checks, signature_of
from policypack.engine.conditions import Condition
from policypack.engine.paths import Steps, common_steps
from policypack.provider.field import Field, Inherited, Undecided
from policypack.provider.shapes import EACH, ResourceType, steps_of
from policypack.provider.stack import NO_STACK
from policypack.spelling import did_you_mean


def named_check(clause: Clause) -> Check:
    checks = all_checks()
    if clause.check not in checks:
        raise clause.error(f'there is no check "{clause.check}".{did_you_mean(clause.check, checks)}', "check")
    return checks[clause.check]


@cache
def anchor_of(clause: Clause) -> Steps:
    """The deepest place that must be given for the clause to apply."""
    check = named_check(clause)
    steps = common_steps([steps_of(path) for path in clause.subjects])
    if signature_of(check).takes_many and not clause.paths and EACH in steps:
        steps = _last_item(steps)[:-1]  # The subject is the whole list.
    if check.sees_absent or clause.omitted == "judge":
        return max(_last_item(steps), common_steps([steps, steps_of(clause.at)]), key=len)
    return steps


def subject_gates(clause: Clause, anchor: Steps) -> Iterator[frozenset[str]]:
    check = named_check(clause)
    keys = [_key_under(anchor, path) for path in clause.subjects] if clause.paths else []
    if keys and all(keys) and not check.sees_absent and clause.omitted == "skip":
        # Two are given only if, whichever is left out, one of the others is.
        left_out = range(len(keys)) if check.compares else [len(keys)]
        yield from (frozenset(keys[:index] + keys[index + 1 :]) for index in left_out)


def condition_gates(kind: ResourceType, anchor: Steps, path: str, condition: Condition) -> Iterator[frozenset[str]]:
    """The condition's key, if it cannot hold without it. Trying it on an empty block shows that."""
    if key := _key_under(anchor, path):
        shape = kind.shape(".".join(anchor).replace(f".{EACH}", EACH))
        empty = Field.detached({}, shape)
        try:
            may_hold = condition(empty, NO_STACK)
        except (Inherited, Undecided) as no_answer:
            may_hold = isinstance(no_answer, Undecided)
        if not may_hold:
            yield frozenset([key])


def _key_under(anchor: Steps, path: str) -> str:
    """The key of the anchor's block that the path goes through, or "" if there is none."""
    steps = steps_of(path)
    key = steps[len(anchor)] if steps[: len(anchor)] == anchor and len(steps) > len(anchor) else ""
    return "" if key == EACH else key


def _last_item(steps: Steps) -> Steps:
    """The steps up to and including the last that goes into a list."""
    while steps and steps[-1] != EACH:
        steps = steps[:-1]
    return steps
