"""What the checks on neighbours share: which resource's setting takes effect on a node, and how to report one."""

from collections.abc import Iterable
from typing import Any

from policypack.checks.clouds.machines import limits_of
from policypack.checks.registry import Problem
from policypack.model.resource import Resource
from policypack.provider.relations import relation_of, relations_of
from policypack.provider.schema import require_type
from policypack.view.field import Field
from policypack.view.neighbours import references
from policypack.view.relations import related
from policypack.view.stack import Related, Stack

_TYPE_INPUTS = (
    *("instanceTypes", "instanceTypesFilters", "whitelists", "filters"),
    *("instanceTypesOndemand", "onDemandTypes", "instanceTypesSpots"),
)


def cluster_of(stack: Stack, resource: Resource) -> Resource | None:
    """A node group's cluster, or the resource itself if it is no node group. None if it is in another stack."""
    if "cluster" not in relations_of(resource.type):
        return resource
    return next(iter(related(stack, resource, "cluster").found), None)


def holder_of(stack: Stack, resource: Resource, name: str) -> Resource | None:
    """The resource whose references of this name take effect on the nodes. A node group inherits its cluster's."""
    if stack.about(resource, _refers, name):
        return resource
    cluster = cluster_of(stack, resource)
    return cluster if cluster and stack.about(cluster, _refers, name) else None


def setting(stack: Stack, resource: Resource, key: str) -> Field | None:
    """A top-level input as it takes effect, which may be absent. None if it comes from a cluster out of view."""
    if resource.inputs.get(key) is not None:
        return Field.root(resource)[key]
    cluster = cluster_of(stack, resource)
    return Field.root(cluster)[key] if cluster else None


def reaches_nodes(stack: Stack, *fields: Field) -> bool:
    """Whether some node gets all these top-level inputs. A template's may be overridden by every node group."""
    resource = fields[0].resource
    is_aks_template = resource.type == require_type("azure/oceanNp").token
    if not (is_aks_template or resource.inputs.get("useAsTemplateOnly")):
        return True
    groups = related(stack, resource, "groups").found
    inherits = (all(group.inputs.get(str(field.key)) in (None, []) for field in fields) for group in groups)
    return any(inherits) or (is_aks_template and not groups)


def in_use(stack: Stack, field: Field, name: str) -> Related:
    """The neighbours of this name that the field's resource gives to some node."""
    return related(stack, field.resource, name) if reaches_nodes(stack, field) else Related([], False)


def type_limits(resource: Resource) -> list[Field]:
    """The machine types and blocks of filters that the resource itself gives."""
    fields = [Field.root(resource)[key] for key in _TYPE_INPUTS if resource.inputs.get(key)]
    return limits_of([each for field in fields for each in (field.items() if field.schema.kind == "list" else [field])])


def followed(stack: Stack, resources: Iterable[Resource], name: str) -> list[Resource]:
    return [found for resource in resources for found in related(stack, resource, name).found]


def problem(field: Field, message: str, **neighbours: Any) -> Problem:
    """The neighbours' names are its fingerprint, since the reference is unknown at first and an id later."""
    details: dict[str, Any] = {k: Field.root(v) if isinstance(v, Resource) else v for k, v in neighbours.items()}
    names = sorted({each.resource.name for each in details.values() if isinstance(each, Field)})
    return Problem(field, message, fingerprint=names, **details)


def _refers(_: Stack, resource: Resource, name: str) -> bool:
    return name in relations_of(resource.type) and bool(references(resource, relation_of(resource.type, name)))
