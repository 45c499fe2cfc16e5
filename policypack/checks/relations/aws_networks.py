"""Checks on the subnets and security groups of AWS nodes."""

from collections.abc import Iterator
from typing import NamedTuple

from policypack.checks.registry import Problem, check
from policypack.checks.relations.nodes import cluster_of, holder_of, in_use, problem, reaches_nodes
from policypack.model.resource import UNKNOWN, Resource
from policypack.provider.relations import relations_of
from policypack.provider.schema import readable_type
from policypack.view.field import Field, decided, known
from policypack.view.relations import related
from policypack.view.stack import Stack

_WORLD = ("0.0.0.0/0", "::/0")
_ALL_PROTOCOLS, _TCP = ("-1", "all"), ("tcp", "6")
_HAVE_VPC_OUTPUT = ("aws-subnet", "aws-security-group", "aws-target-group")
_LONGEST_CHAIN = 4


class _Vpc(NamedTuple):
    known_as: str
    """"resource" of this stack, "id", or "default"."""
    key: str = ""


_DEFAULT_VPC = _Vpc("default")
_Members = dict[_Vpc, Resource]


@check("in_one_vpc", needs_neighbours=True)
def in_one_vpc(field: Field, *, stack: Stack, doubtful: bool = False) -> Problem | None:
    """The subnets, security groups and target groups that the nodes get are not shown to be in different VPCs.

    With `doubtful`, it fails instead where a VPC that is written as an id may or may not be the other one.
    """
    resource = field.resource
    holders = {name: holder_of(stack, resource, name) for name in ("subnets", "securityGroups", "targetGroups")}
    own = [name for name, holder in holders.items() if holder is resource]
    if not own or _input_of(resource, own[0]) != field.key:  # One finding, at the first of these that it sets.
        return None
    members: _Members = {}
    for name, holder in holders.items():
        if holder is not resource or reaches_nodes(stack, Field.root(resource)[_input_of(resource, name)], field):
            members = (stack.about(holder, _members, name) if holder else {}) | members
    if "vpc" in relations_of(resource.type) and (vpc := _vpc_of(stack, resource)):
        members.setdefault(vpc, resource)
    pairs = [(a, b) for a in members for b in members if a > b]
    proven = [pair for pair in pairs if _are_two(stack, *pair)]
    if not (found := ([] if proven else pairs) if doubtful else proven):
        return None
    one, other = found[0]
    start = "Nodes may fail to launch" if doubtful else "No node can launch"
    if other == _DEFAULT_VPC:
        cause = "{other.name} sets no {input:vpcId}, so it is in the default VPC. Give it the VPC of {one.name}."
    elif doubtful:
        cause = "{one.name} is in a VPC of this stack, and {other.name} has a fixed id. Give both the same VPC."
    else:
        cause = "{one.name} and {other.name} are in different VPCs. Give both the same {input:vpcId}."
    return problem(field, f"{start}: {cause}", one=members[one], other=members[other])


@check("spans_zones", reads=("list",), needs_neighbours=True)
def spans_zones(field: Field, *, stack: Stack) -> Problem | None:
    """The subnets in this list are not all in one zone.

    A single subnet passes, and so does a node group with siblings, as a cluster may have one group for each zone.
    """
    subnets, may_have_more = in_use(stack, field, "subnets")
    cluster = cluster_of(stack, field.resource)
    if may_have_more or len(subnets) < 2 or cluster is None:
        return None
    if cluster is not field.resource and len(related(stack, cluster, "groups").found) > 1:
        return None
    for key in ("availabilityZone", "availabilityZoneId"):
        zones = [Field.root(subnet)[key] for subnet in subnets]
        if type(zones[0].raw) is str and all(zone.raw == zones[0].raw for zone in zones):
            message = "{path} has only subnets in {zone}, so that zone's outage can take every node. Add one elsewhere."
            return problem(field, message, zone=zones[0])
    return None


@check("no_public_subnet", needs_neighbours=True)
def no_public_subnet(field: Field, *, stack: Stack) -> Problem | None:
    """No subnet that this input refers to hands out public addresses."""
    subnets = related(stack, field.resource, "subnets").found
    for maps in known(Field.root(subnet)["mapPublicIpOnLaunch"] for subnet in subnets):
        if maps.value:
            message = "{path} has {maps.name}, whose {maps.path} is true, so nodes get public addresses."
            return problem(field, message, maps=maps)
    return None


@check("ports_closed_to_world", needs_neighbours=True)
def ports_closed_to_world(field: Field, *, ports: list[int], stack: Stack) -> Problem | None:
    """No security group in this list lets 0.0.0.0/0 or ::/0 reach one of the TCP `ports`."""
    groups = in_use(stack, field, "securityGroups").found
    for group, opening in decided(lambda group: (group, stack.about(group, _opening, tuple(ports))), groups):
        if opening:
            rule, port = opening
            place = "in {rule.path}" if rule.path else "by the rule {rule.name}"
            message = f"{{path}} has {{group.name}}, which opens port {port} to the world {place}. Narrow its source."
            return problem(field, message, group=group, rule=rule)
    return None


@check("has_egress", needs_neighbours=True)
def has_egress(field: Field, *, stack: Stack) -> Problem | None:
    """One of the security groups in this list has an outbound rule, or is not in this stack."""
    groups, may_have_more = in_use(stack, field, "securityGroups")
    if may_have_more or not groups or any(stack.about(group, _may_have_egress) for group in groups):
        return None
    subject = "{group.name}, which has no" if len(groups) == 1 else "no group with an"
    message = f"{{path}} has {subject} outbound rule, and {{term:tool}} removes AWS's default one. Add an egress rule."
    return problem(field, message, group=groups[0])


def _input_of(resource: Resource, name: str) -> str:
    keys = (path.partition("[")[0] for path in relations_of(resource.type)[name].inputs)
    return next(key for key in keys if resource.inputs.get(key))


def _members(stack: Stack, holder: Resource, name: str) -> _Members:
    """A neighbour in each VPC. Two VPCs of each sort are enough to show a mismatch."""
    members: _Members = {}
    for neighbour in related(stack, holder, name).found:
        is_shared = name == "securityGroups" and related(stack, neighbour, "vpcAssociations").found
        vpc = None if is_shared else _vpc_of(stack, neighbour)
        if vpc and sum(each.known_as == vpc.known_as for each in members) < 2:
            members.setdefault(vpc, neighbour)
    return members


def _vpc_of(stack: Stack, resource: Resource) -> _Vpc | None:
    for _ in range(_LONGEST_CHAIN):
        given = resource.inputs.get("vpcId")
        if given is None:
            return _DEFAULT_VPC if resource.type == readable_type("aws-security-group").token else None
        if given is UNKNOWN and len((resource.dependencies or {}).get("vpcId", ())) != 1:
            return None
        if vpcs := related(stack, resource, "vpc").found:
            return _Vpc("resource", vpcs[0].id or vpcs[0].address)
        if given is not UNKNOWN:
            return _Vpc("id", given)
        tokens = (readable_type(name).token for name in _HAVE_VPC_OUTPUT)
        if not (sources := [each for token in tokens for each in stack.referenced(resource, "vpcId", token)]):
            return None
        resource = sources[0]
    return None


def _are_two(stack: Stack, one: _Vpc, other: _Vpc) -> bool:
    """An id may be that of the default VPC, or of a VPC of this stack whose id the source does not show."""
    if other.known_as == "id" and one.known_as == "resource":
        return not stack.shows(one.key)
    return one.known_as != "id" or other.known_as == "id"


def _opening(stack: Stack, group: Resource, ports: tuple[int, ...]) -> tuple[Field, int] | None:
    def opening(rule: Field) -> tuple[Field, int] | None:
        port = _open_port(rule, ports)
        return None if port is None else (rule, port)

    return next(filter(None, decided(opening, _ingress_rules(stack, group))), None)


def _ingress_rules(stack: Stack, group: Resource) -> Iterator[Field]:
    yield from Field.root(group)["ingress"].items()
    yield from (Field.root(r) for r in related(stack, group, "rules").found if r.inputs.get("type") == "ingress")
    yield from map(Field.root, related(stack, group, "ingressRules").found)


def _open_port(rule: Field, ports: tuple[int, ...]) -> int | None:
    is_single = "cidrIpv4" in rule.schema.children
    protocol = rule["ipProtocol" if is_single else "protocol"].text.lower()
    if protocol in _TCP:
        lowest, highest = rule["fromPort"].number, rule["toPort"].number
        ports = tuple(port for port in ports if lowest is not None and highest and lowest <= port <= highest)
    elif protocol not in _ALL_PROTOCOLS:
        return None
    if is_single:
        sources = [rule["cidrIpv4"], rule["cidrIpv6"]]
    else:
        sources = [*rule["cidrBlocks"].items(), *rule["ipv6CidrBlocks"].items()]
    return ports[0] if ports and any(source.value in _WORLD for source in known(sources)) else None


def _may_have_egress(stack: Stack, group: Resource) -> bool:
    rules, egress_rules = related(stack, group, "rules"), related(stack, group, "egressRules")
    return bool(
        group.inputs.get("egress")
        or egress_rules.found
        or any(rule.inputs.get("type") != "ingress" for rule in rules.found)
        or rules.may_have_more
        or egress_rules.may_have_more
    )
