"""Checks between a cluster and its node groups."""

from collections import defaultdict
from collections.abc import Iterator

from policypack.checks.registry import NUMBERS, Problem, check
from policypack.model.resource import Resource
from policypack.view.field import Field, Undecided, decided, known
from policypack.view.relations import related
from policypack.view.stack import Stack, needs_missing_resource


def inheriting_groups(field: Field, overrides: list[Field]) -> Iterator[Resource]:
    """The node groups that inherit `field` from their cluster, because they set none of `overrides`."""
    if not overrides:
        raise needs_missing_resource(field)
    by_group: dict[str, list[Field]] = defaultdict(list)
    for override in overrides:
        by_group[override.resource.address].append(override)

    def if_inheriting(fields: list[Field]) -> Resource | None:
        return None if any(override.is_set for override in known(fields)) else fields[0].resource

    return filter(None, decided(if_inheriting, by_group.values()))


@check("given_to_nodes", sees_absent=True, shortcut=lambda: bool)
def given_to_nodes(field: Field, *, groups: list[Field], template_only: Field) -> Problem | None:
    """The input is given on the cluster, or (at `groups`) on all its node groups.

    The check is undecided for a `template_only` cluster with no node group in the stack, which launches nothing itself.
    """
    if field.value is not None:
        return None
    if not groups and not template_only.value:
        return Problem(field, "{path} is not set, here or on a node group.")
    if group := next(inheriting_groups(field, groups), None):
        return Problem(field, "{path} is not set, here or on the node group {group.name}.", group=Field.root(group))
    return None


@check("given_or_overridden", sees_absent=True)
def given_or_overridden(fields: list[Field], *, groups: list[Field] | None = None) -> Problem | None:
    """One of `paths` is set, or the cluster has node groups and each of them sets one of the paths at `groups`."""
    unknown = None
    try:
        if any(field.is_set for field in known(fields)):
            return None
    except Undecided as undecided:
        unknown = undecided
    if groups and next(inheriting_groups(fields[0], groups), None) is None:
        return None
    if unknown:
        raise unknown
    return Problem(fields[0], "{path} is {value}. Set it.")


@check("has_groups")
def has_groups(field: Field, *, stack: Stack) -> Problem | None:
    """The stack contains a node group of this cluster."""
    groups = related(stack, field.resource, "groups")
    if groups.found:
        return None
    if groups.may_have_more:
        raise needs_missing_resource(field)
    return Problem(field, "{path} is {value}, but the stack has no node group for this cluster. Add one.")


@check("untainted_group")
def untainted_group(field: Field, *, taints: list[Field], limits: list[Field]) -> Problem | None:
    """At least one of the cluster's node groups has no `taints` and no limit of 0 nodes at `limits`.

    It also passes if the stack has no node group, which `has_groups` reports.
    """
    closed = {limit.resource.address for limit in limits if limit.raw == 0}
    if not taints or any(not each.value and each.resource.address not in closed for each in known(taints)):
        return None
    return Problem(field, "{path} is {value}, and every node group has taints or a limit of 0. Add one with neither.")


@check("not_above", reads=NUMBERS)
def not_above(field: Field, *, limit: Field) -> Problem | None:
    """The number is no greater than the one at the path `limit`, if that is given."""
    if not field.number or limit.number is None or field.number <= limit.number:
        return None
    return Problem(field, "{path} is {value}, above {limit.path}, which is {limit}. Lower it.", limit=limit)
