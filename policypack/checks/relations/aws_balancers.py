"""Checks on the load balancers and target groups that AWS nodes are registered with."""

from collections.abc import Iterator

from policypack.checks.registry import Problem, check
from policypack.checks.relations.nodes import cluster_of, followed, holder_of, problem, reaches_nodes
from policypack.model.resource import Resource
from policypack.view.field import Field, known
from policypack.view.relations import related
from policypack.view.stack import Stack

_ZONE_INPUTS = ("availabilityZone", "availabilityZoneId")
_Zones = dict[str, Field]


@check("takes_instances", needs_neighbours=True)
def takes_instances(field: Field, *, stack: Stack) -> Problem | None:
    """Each target group that this input refers to has the target type `instance`."""
    groups = related(stack, field.resource, "targetGroups").found if _is_first_input(field) else []
    for kind in known(Field.root(group)["targetType"] for group in groups):
        if kind.text.lower() not in ("", "instance"):
            message = "{path} has {kind.name}, whose {kind.path} is {kind}, so no node can be registered in it. "
            return problem(field, message + 'Use a target group of the type "instance".', kind=kind)
    return None


@check("balancer_covers_zones", needs_neighbours=True)
def balancer_covers_zones(field: Field, *, stack: Stack, every_zone: bool = False) -> Problem | None:
    """Each load balancer that this input leads to has a subnet in one of the nodes' zones.

    With `every_zone`, it fails instead where a balancer is in some of those zones and not in all.
    """
    holder = holder_of(stack, field.resource, "subnets")
    if (
        holder is None
        or not _is_first_input(field)
        or not reaches_nodes(stack, Field.root(field.resource)["subnetIds"])
    ):
        return None
    for balancer in _balancers(stack, field):
        for key in _ZONE_INPUTS:
            served, is_every_served = stack.about(balancer, _zones, key)
            used, is_every_used = stack.about(holder, _zones, key)
            left_out = [zone for name, zone in used.items() if name not in served]
            if not (is_every_served and served and left_out):
                continue
            if every_zone != (is_every_used and len(left_out) == len(used)):
                where = "{zone}, so nodes there" if every_zone else "any of the nodes' zones, such as {zone}, so they"
                message = f"The load balancer {{balancer.name}} has no subnet in {where} get no traffic. Give it one."
                return problem(field, message, balancer=balancer, zone=left_out[0])
    return None


def _is_first_input(field: Field) -> bool:
    """An Ocean cluster has two inputs for its balancers, and a mistake is reported at one."""
    return field.key != "attachLoadBalancers" or not field.resource.inputs.get("loadBalancers")


def _balancers(stack: Stack, field: Field) -> Iterator[Resource]:
    """At a launch spec's subnets, those that it inherits."""
    resource: Resource | None = field.resource
    if field.key == "subnetIds":
        resource = None if field.resource.inputs.get("loadBalancers") else cluster_of(stack, field.resource)
    if resource and field.key != "targetGroupArns":
        yield from related(stack, resource, "classicLoadBalancers").found
    if resource and field.key != "elasticLoadBalancers":
        for group in related(stack, resource, "targetGroups").found:
            yield from stack.about(group, _balancers_of_target_group)


def _balancers_of_target_group(stack: Stack, group: Resource) -> list[Resource]:
    rules = related(stack, group, "listenerRules").found
    listeners = [*related(stack, group, "listeners").found, *followed(stack, rules, "listener")]
    return list({each.address: each for each in followed(stack, listeners, "loadBalancer")}.values())


def _zones(stack: Stack, resource: Resource, key: str) -> tuple[_Zones, bool]:
    """A Spot resource's or balancer's zones by name or by id, and whether those are all of them."""
    root, has_subnets = Field.root(resource), resource.inputs.get("subnetIds") or resource.inputs.get("subnets")
    if key == "availabilityZone" and resource.inputs.get("availabilityZones") and not has_subnets:
        zones, may_have_more = root["availabilityZones"].items(), False
    else:
        subnets, may_have_more = related(stack, resource, "subnets")
        zones = [Field.root(subnet)[key] for subnet in subnets]
    named = [zone for zone in zones if type(zone.raw) is str]
    by_name = {zone.raw.partition(":")[0]: zone for zone in reversed(named)}
    return dict(sorted(by_name.items())), not may_have_more and len(named) == len(zones)
