"""Checks on a cluster that may be only a template, whose node groups can each give what it leaves out."""

from collections import defaultdict

from policypack.checks.registry import Problem, check
from policypack.provider.field import Field, Undecided, known


@check("given_or_overridden", sees_absent=True)
def given_or_overridden(fields: list[Field], *, groups: list[Field] | None = None) -> Problem | None:
    """One of `paths` is set, or there are node groups and each sets one of the paths at `groups`."""
    unknown = None
    try:
        if _sets_any(fields):
            return None
    except Undecided as undecided:
        unknown = undecided
    if groups and _each_sets_any(groups):
        return None
    if unknown:
        raise unknown
    return Problem(fields[0], "{path} is {value}. Set it.")


def _each_sets_any(fields: list[Field]) -> bool:
    by_group: dict[str, list[Field]] = defaultdict(list)
    for field in fields:
        by_group[field.resource.urn].append(field)
    unknown = None
    for own in by_group.values():
        try:
            if not _sets_any(own):
                return False
        except Undecided as undecided:
            unknown = undecided
    if unknown:
        raise unknown
    return True


def _sets_any(fields: list[Field]) -> bool:
    return any(field.is_set for field in known(fields))
