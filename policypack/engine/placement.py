"""Works out, without compiling a clause, where in a resource it has to run and when it need not."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from policypack.catalogue.clause import Clause
from policypack.checks.registry import Check, all_checks
from policypack.engine.paths import Steps, common_steps
from policypack.provider.shapes import EACH, steps_of
from policypack.spelling import did_you_mean


class Placement(NamedTuple):
    check: Check
    anchor: Steps
    """The deepest place that must be given for the clause to apply."""
    needed_keys: tuple[frozenset[str], ...]
    """Unless the anchor has one key of each set, the clause can find nothing."""
    runs_first: bool
    """Of one rule's findings at one path only the first is kept, and a plain test of the value words it best."""
    reads_stack: bool


@cache
def placement_of(clause: Clause) -> Placement:
    checks = all_checks()
    if (check := checks.get(clause.check)) is None:
        raise clause.error(f'there is no check "{clause.check}".{did_you_mean(clause.check, checks)}', "check")
    steps = common_steps(list(map(steps_of, clause.subjects)))
    anchor = _anchor(clause, check, steps)
    other_paths = [*clause.when, *clause.unless, *map(clause.entry.get, check.path_arguments)]
    return Placement(
        check,
        anchor,
        needed_keys=tuple(_needed_keys(clause, check, anchor)) if clause.paths else (),
        runs_first=check.by_value and not other_paths and anchor == steps,
        reads_stack=check.takes_stack or ":" in "".join(map(str, other_paths)),
    )


def _anchor(clause: Clause, check: Check, steps: Steps) -> Steps:
    if check.takes_many and not clause.paths and EACH in steps:
        steps = _last_item(steps)[:-1]  # The subject is the whole list.
    if check.sees_absent or clause.omitted == "judge":
        return max(_last_item(steps), common_steps([steps, steps_of(clause.at)]), key=len)
    return steps


def _needed_keys(clause: Clause, check: Check, anchor: Steps) -> Iterator[frozenset[str]]:
    keys = [_key_under(anchor, path) for path in clause.subjects]
    if all(keys) and not check.sees_absent and clause.omitted == "skip":
        # Two are given only if, whichever is left out, one of the others is.
        left_out = range(len(keys)) if check.compares else [len(keys)]
        yield from (frozenset(keys[:index] + keys[index + 1 :]) for index in left_out)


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
