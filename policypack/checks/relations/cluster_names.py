"""Checks that nodes and controllers name the cluster that the stack builds for them."""

import re
from typing import NamedTuple

from policypack.checks.registry import TEXT, Problem, check
from policypack.checks.relations.nodes import cluster_of, problem, reaches_nodes
from policypack.content.boot.mentions import read_boot_script
from policypack.content.boot.reading import eks_cluster_name
from policypack.model.resource import UNKNOWN, Resource
from policypack.provider.relations import relation_of
from policypack.view.field import Field
from policypack.view.neighbours import name_of, with_name
from policypack.view.relations import related
from policypack.view.stack import Stack

_GENERATED_SUFFIX = re.compile(r"-?[0-9a-f]{7,8}")
_CONTROLLER_IDS = {
    "aws/ocean": "controllerId",
    "azure/oceanNp": "controllerClusterId",
    "gke/oceanImport": "controllerClusterId",
}
_CONTROLLER_CHART = re.compile(r"(?:ocean|spotinst)-kubernetes-(?:cluster-)?controller")
_CONTROLLER_SETTING = "spotinst.cluster-identifier"
_SUFFIX_ADVICE = "sets no name, so {term:tool} adds a suffix. Use its name {term:output}."


class _Controllers(NamedTuple):
    ids: frozenset[object]
    unclaimed: list[Field]
    """The identifiers that no Ocean cluster of the stack has."""


@check("joins_own_cluster", reads=TEXT, needs_neighbours=True)
def joins_own_cluster(field: Field, *, relation: str, stack: Stack, doubtful: bool = False) -> Problem | None:
    """This user data names the cluster that it, or the Spot resource's `relation`, is computed from.

    With `doubtful`, it fails instead where that cluster's name is not shown, or the link to it is a guess.
    """
    owner = cluster_of(stack, field.resource)
    if owner is None or field.raw is UNKNOWN or not stack.has(token := relation_of(owner.type, relation).target):
        return None
    name = eks_cluster_name(field.text) if relation == "eksCluster" else _ecs_cluster_name(field.text)
    if name is None or not reaches_nodes(stack, field):
        return None
    clusters = linked = linked_clusters(stack, field, relation)
    if not linked and relation == "eksCluster":  # For ECS, `joins_ecs` compares the two names that are written out.
        guessed = [] if with_name(stack, token, name) else _likely_meant(stack, token, name)
        clusters = related(stack, owner, relation).found or guessed
    if not clusters or any(_may_be_named(cluster, name) for cluster in clusters):
        return None
    if doubtful == (bool(linked) and all(name_of(cluster).raw for cluster in clusters)):
        return None
    actual = name_of(clusters[0])
    if _has_generated_name(clusters[0]):
        return problem(
            field, "{path} names its cluster in plain text, but {actual.name} " + _SUFFIX_ADVICE, actual=actual
        )
    return problem(field, "{path} joins another cluster than {actual.name}. Use its name, {actual}.", actual=actual)


@check("names_own_neighbour", reads=TEXT, needs_neighbours=True)
def names_own_neighbour(field: Field, *, relation: str, stack: Stack) -> Problem | None:
    """This name is that of a neighbour, or the stack has none that it was likely meant for.

    One was likely meant if this is its name in the program, or if it is the stack's only one of its type.
    """
    token = relation_of(field.resource.type, relation).target
    if field.raw is UNKNOWN or related(stack, field.resource, relation).found or with_name(stack, token, field.text):
        return None
    for meant in _likely_meant(stack, token, field.text):
        if not _may_be_named(meant, field.text):
            cause = _SUFFIX_ADVICE if _has_generated_name(meant) else "is named {actual}. Use that, if it is meant."
            return problem(field, "{path} is {value}, but {actual.name} " + cause, actual=name_of(meant))
    return None


@check("has_controller", reads=TEXT, needs_neighbours=True)
def has_controller(field: Field, *, stack: Stack) -> Problem | None:
    """An Ocean controller in the stack has this id, or every one of them belongs to another Ocean cluster."""
    ids, unclaimed = stack.index(_controllers)
    if not unclaimed or field.raw is UNKNOWN or field.raw in ids or UNKNOWN in ids:
        return None
    message = "{path} is {value}, but the controller {other.name} reports as {other}. Give both the same id."
    return problem(field, message, other=unclaimed[0])


def linked_clusters(stack: Stack, user_data: Field, relation: str) -> list[Resource]:
    """The clusters that the user data, or else the name on the Spot cluster, is computed from."""
    if (owner := cluster_of(stack, user_data.resource)) is None:
        return []
    link = relation_of(owner.type, relation)
    by_name = stack.referenced(owner, link.inputs[0].partition(".")[0], link.target)
    return stack.referenced(user_data.resource, str(user_data.key), link.target) or by_name


def _ecs_cluster_name(user_data: str) -> str | None:
    names = read_boot_script(user_data).ecs_clusters
    return next(iter(names)) if names and len(names) == 1 else None


def _likely_meant(stack: Stack, token: str, name: str) -> list[Resource]:
    every = stack.of_type(token)
    return every if len(every) == 1 else stack.index(_by_name_in_program, token).get(name, [])


def _by_name_in_program(stack: Stack, token: str) -> dict[str, list[Resource]]:
    return {each.name: [each] for each in stack.of_type(token)}


def _may_be_named(neighbour: Resource, name: str) -> bool:
    actual = name_of(neighbour).raw
    return actual is UNKNOWN or actual == name or (actual is None and _is_generated(name, neighbour))


def _has_generated_name(neighbour: Resource) -> bool:
    actual = name_of(neighbour).raw
    return actual is None or _is_generated(actual, neighbour)


def _is_generated(name: str, neighbour: Resource) -> bool:
    return name.startswith(neighbour.name) and bool(_GENERATED_SUFFIX.fullmatch(name, len(neighbour.name)))


def _controllers(stack: Stack) -> _Controllers:
    """A controller gets its id from its Helm values, or from a config map."""
    given = []
    for release in map(Field.root, stack.of_type("helm-release")):
        identifier = release["values"]["spotinst"]["clusterIdentifier"]
        if type(identifier.raw) is str or _CONTROLLER_CHART.search(str(release["chart"].raw)):
            given.append(identifier)
    for config_map in stack.of_type("kubernetes-config-map"):
        if type(data := config_map.inputs.get("data")) is dict and _CONTROLLER_SETTING in data:
            given.append(Field.root(config_map)["data"].item(_CONTROLLER_SETTING))
    claimed = {each.inputs.get(key) for name, key in _CONTROLLER_IDS.items() for each in stack.of_type(name)}
    unclaimed = [each for each in given if type(each.raw) is str and each.raw not in claimed]
    return _Controllers(frozenset(each.raw for each in given), [] if UNKNOWN in claimed else unclaimed)
