"""Checks node groups against their cluster's limits and allowed machine types."""

from collections.abc import Iterator
from typing import NamedTuple

from policypack.checks.clouds.filters import Criteria, criteria_of, is_bounded, meets
from policypack.checks.clouds.machine_types import Machine, cloud_of
from policypack.checks.clouds.machines import allowed_machines, machine_at
from policypack.checks.registry import NUMBERS, Problem, check
from policypack.checks.relations.nodes import cluster_of, type_limits
from policypack.model.resource import Resource
from policypack.view.field import Field, known
from policypack.view.relations import related
from policypack.view.stack import Stack

_FACTS = {"maxVcpu": ("vcpus", "vCPUs"), "maxMemoryGib": ("memory_gib", "GiB of memory")}


class _Allowed(NamedTuple):
    """What a cluster says of machine types."""

    listed: frozenset[str]
    denied: frozenset[str]
    criteria: Criteria


@check("some_type_in_cluster", reads=("list", "object"))
def some_type_in_cluster(field: Field, *, stack: Stack) -> Problem | None:
    """The cluster's lists and filters leave one of the types that this list or block of filters allows.

    It also passes if the cluster is in another stack.
    """
    cluster = cluster_of(stack, field.resource)
    if cluster is None or not field.is_set or not any(allowed := stack.about(cluster, _allowed)):
        return None
    cloud, keys = cloud_of(cluster.type), set()
    for name, machine in _types_at(field):
        if name is None:
            return None
        if allowed.listed and name not in allowed.listed:
            keys.add("whitelists")
        elif name in allowed.denied:
            keys.add("blacklists")
        elif machine and not meets(cloud, machine, allowed.criteria):
            keys.add("filters")
        else:
            return None
    message = "{path} has no type that the cluster's {limits.path} allow. Widen those, or choose other types here."
    limits = [Field.root(cluster)[key] for key in sorted(keys)]
    return Problem(field, message, limits=limits, fingerprint=sorted(keys)) if keys else None


@check("holds_group_minimums", reads=NUMBERS)
def holds_group_minimums(field: Field, *, stack: Stack) -> Problem | None:
    """This limit on a cluster's nodes, vCPUs or memory leaves room for the minimums of all its node groups together.

    Each node counts as the smallest type that its group allows. One minimum that is above a limit on nodes by itself
    is left to `not_above`.
    """
    minimums = [
        (group, count) for group in related(stack, field.resource, "groups").found if (count := _minimum(group))
    ]
    if not minimums or not (limit := field.number) or limit < 0:
        return None
    if field.key in _FACTS:
        fact, unit = _FACTS[str(field.key)]
        amounts = [(count.number or 0) * _least(stack, group, fact) for group, count in minimums]
    else:
        amounts, unit = [count.number or 0 for _, count in minimums], "nodes"
        if max(amounts) > limit:
            return None
    if sum(amounts) <= limit:
        return None
    total = f"at least {sum(amounts):g}" if all(count.is_safe_to_show for _, count in minimums) else "more"
    message = (
        f"{{path}} is {{value}}, but the minimums of the node groups need {{total}} {unit}. Raise it, or lower those."
    )
    return Problem(field, message, total=total)


def _allowed(_: Stack, cluster: Resource) -> _Allowed:
    root = Field.root(cluster)
    listed, denied = (
        frozenset(each.text.lower() for each in root[key].items()) for key in ("whitelists", "blacklists")
    )
    criteria = criteria_of(root["filters"])
    return _Allowed(listed, denied, criteria if is_bounded(cloud_of(cluster.type), criteria) else ())


def _types_at(field: Field) -> Iterator[tuple[str | None, Machine | None]]:
    """No name stands for types that the tables do not describe."""
    if field.schema.kind == "list":
        return ((each.text.lower(), machine_at(each)) for each in known(field.items()))
    return ((machine.name if machine else None, machine) for machine in allowed_machines([field]))


def _minimum(group: Resource) -> Field | None:
    root = Field.root(group)
    if "minCount" in root.schema.children:
        counts = [root["minCount"]]
    elif "resourceLimits" in root.schema.children:
        limits = root["resourceLimits"]
        counts = [each["minInstanceCount"] for each in (limits.items() if limits.schema.kind == "list" else [limits])]
    else:
        counts = []
    return next((count for count in counts if type(count.raw) is int and count.raw > 0), None)


def _least(stack: Stack, group: Resource, fact: str) -> float:
    """The vCPUs or memory of the smallest type that the group allows. Every type has a vCPU."""
    holder = group if type_limits(group) else cluster_of(stack, group)
    least = stack.about(holder or group, _least_allowed, fact)
    return max(least, 1) if fact == "vcpus" else least


def _least_allowed(_: Stack, resource: Resource, fact: str) -> float:
    machines = allowed_machines(type_limits(resource), fact=fact)
    return float(min((getattr(machine, fact, None) or 0 for machine in machines), default=0))
