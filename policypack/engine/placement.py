"""Works out where in a resource a clause runs, without compiling it."""

from functools import cache
from typing import NamedTuple

from policypack.catalogue.clause import Clause
from policypack.checks.registry import Check, all_checks, find_check
from policypack.engine.paths import common_parts
from policypack.provider.schema import EACH, PathParts, path_parts
from policypack.support.spelling import did_you_mean


class Placement(NamedTuple):
    check: Check
    run_at: PathParts
    """The clause runs once for each field at this path, and not at all if the resource has none."""
    runs_first: bool
    """A rule keeps only its first finding at a path. A plain test of the value gives the best message."""
    reads_stack: bool


@cache
def placement_of(clause: Clause) -> Placement:
    if (check := find_check(clause.check)) is None:
        raise clause.error(f'there is no check "{clause.check}".{did_you_mean(clause.check, all_checks())}', "check")
    parts = common_parts(list(map(path_parts, clause.subjects)))
    run_at = _run_at(clause, check, parts)
    other_paths = [*clause.when, *clause.unless, *map(clause.entry.get, check.path_arguments)]
    return Placement(
        check,
        run_at,
        runs_first=check.by_value and not other_paths and run_at == parts,
        reads_stack=check.takes_stack or bool(clause.related) or ":" in "".join(map(str, other_paths)),
    )


def _run_at(clause: Clause, check: Check, parts: PathParts) -> PathParts:
    if check.takes_many and not clause.paths and EACH in parts:
        parts = _last_item(parts)[:-1]  # The subject is the whole list.
    if check.sees_absent or clause.omitted == "judge":
        return max(_last_item(parts), common_parts([parts, path_parts(clause.at)]), key=len)
    return parts


def _last_item(parts: PathParts) -> PathParts:
    """The path up to and including its last `[]`."""
    while parts and parts[-1] != EACH:
        parts = parts[:-1]
    return parts
