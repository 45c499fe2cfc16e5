"""Checks that a Spot resource is in the region of its neighbours."""

import re
from collections.abc import Iterator

from policypack.checks.registry import TEXT, Problem, check
from policypack.checks.relations.nodes import problem
from policypack.model.resource import Resource
from policypack.provider.relations import relation_of, relations_of
from policypack.view.field import Field
from policypack.view.neighbours import references, with_name
from policypack.view.relations import related
from policypack.view.stack import Stack

# us-east-1 from us-east-1a, and us-central1 from us-central1-a. Azure's names are left whole.
_REGION_OF_ZONE = re.compile(r"[a-z]{2,4}(?:-[a-z]{1,20}){1,2}-[0-9]{1,2}|[a-z]{1,20}-[a-z]{1,20}[0-9]{1,2}")
_PLACE_INPUTS = ("region", "location", "availabilityZone")
# A key is left out, as its replica in another region has the same id.
_IN_SAME_REGION = (
    *("subnets", "securityGroups", "vpc", "targetGroups", "classicLoadBalancers", "images"),
    *("ecsCluster", "gkeCluster", "aksCluster", "virtualNetwork"),
)
_FOUND_BY_NAME = ("eksCluster", "ecsCluster", "gkeCluster")


@check("region_of_neighbours", reads=TEXT, needs_neighbours=True)
def region_of_neighbours(field: Field, *, stack: Stack) -> Problem | None:
    """The networks, clusters, balancers and images of the resource and its node groups are in this region."""
    for place in filter(None, map(_place_of, _neighbours(stack, field.resource))):
        if _region(place.text) != _region(field.text):
            message = "{path} is {value}, but {place.name} is elsewhere: its {place.path} is {place}. Use its region."
            return problem(field, message, place=place)
    return None


@check("region_of_stack", reads=TEXT, needs_neighbours=True)
def region_of_stack(field: Field, *, stack: Stack) -> Problem | None:
    """If no neighbour in use shows its region, this is that of an AWS provider, and of a cluster or subnet so named."""
    resource, is_of_subnets = field.resource, field.path[0] == "subnets"
    neighbours = [] if is_of_subnets else list(_neighbours(stack, resource))
    if type(field.raw) is not str or any(map(_place_of, neighbours)):
        return None
    names = ["subnets"] if is_of_subnets else filter(relations_of(resource.type).__contains__, _FOUND_BY_NAME)
    candidates = [_namesakes(stack, resource, name) for name in names]
    if any(each.type.startswith("aws:") for each in neighbours):
        candidates.append(stack.of_type("aws-provider"))
    for places in ([_place_of(each) for each in resources] for resources in candidates):
        if places and all(place and _region(place.text) != _region(field.text) for place in places):
            message = "{path} is {value}, but the {place.path} of {place.name} is {place}. Check which is meant."
            return problem(field, message, place=places[0])
    return None


def _neighbours(stack: Stack, resource: Resource) -> Iterator[Resource]:
    groups = related(stack, resource, "groups").found if "groups" in relations_of(resource.type) else []
    for holder in (resource, *groups):
        for name in filter(relations_of(holder.type).__contains__, _IN_SAME_REGION):
            yield from related(stack, holder, name).found


def _namesakes(stack: Stack, resource: Resource, name: str) -> list[Resource]:
    relation = relation_of(resource.type, name)
    names = (each.raw for each in references(resource, relation) if type(each.raw) is str)
    named = [found for each in names for found in with_name(stack, relation.target, each)]
    return related(stack, resource, name).found or named


def _place_of(neighbour: Resource) -> Field | None:
    key = next((key for key in _PLACE_INPUTS if type(neighbour.inputs.get(key)) is str), None)
    return Field.root(neighbour)[key] if key else None


def _region(place: str) -> str:
    """Azure takes "East US" for eastus."""
    place = place.lower().replace(" ", "").rpartition("/")[2]
    match = _REGION_OF_ZONE.match(place)
    return match[0] if match else place
