"""Finds the neighbours that a resource refers to, and those that refer to a neighbour.

A known reference is matched by id, ARN or name. An unknown one is linked by what it was computed from.
"""

from collections import defaultdict
from itertools import groupby
from typing import Any

from policypack.model.resource import UNKNOWN, Resource
from policypack.provider.neighbours import neighbour_type
from policypack.provider.relations import Relation, relation_of
from policypack.provider.schema import path_parts
from policypack.view.field import Field
from policypack.view.stack import Related, Stack


def targets(stack: Stack, resource: Resource, name: str) -> Related:
    return stack.about(resource, _targets, name)


def referrers(stack: Stack, resource: Resource, name: str) -> Related:
    relation = relation_of(resource.type, name)
    by_target, has_loose_ends = stack.index(_referrers, relation.referrer, relation.name)
    return Related(by_target.get(resource.address, []), has_loose_ends or not stack.complete)


def references(resource: Resource, relation: Relation) -> list[Field]:
    """The given inputs that hold the relation's references."""
    root = Field.root(resource)
    return [field for path in relation.inputs for field in root.descend(path_parts(path)) if field.raw is not None]


def name_of(neighbour: Resource) -> Field:
    """The input with its name in the cloud. It is absent if the program leaves the name to the provider."""
    described = neighbour_type(neighbour.type)
    names = [Field.root(neighbour)[key] for key in (described.named_by if described else ())]
    return next((name for name in names if name.raw is not None), names[0])


def with_name(stack: Stack, token: str, name: str) -> list[Resource]:
    """The neighbours of one type that have this name in the cloud, ignoring case."""
    return stack.index(_by_name, token).get(name.lower(), [])


def _targets(stack: Stack, resource: Resource, name: str) -> Related:
    relation = relation_of(resource.type, name)
    fields = references(resource, relation)
    if not stack.has(relation.target):
        return Related([], bool(fields))
    found: dict[str, Resource] = {}
    may_have_more = False
    for key, group in groupby(fields, key=lambda field: str(field.path[0])):
        sources = {each.address: each for each in stack.referenced(resource, key, relation.target)}
        given = list(group)
        matched = [_matching(stack, relation, field, sources) for field in given if field.raw is not UNKNOWN]
        found |= {each.address: each for each in matched if each}
        unknown = [field for field in given if field.raw is UNKNOWN]
        left = [each for address, each in sorted(sources.items()) if address not in found]
        # With more sources than unknowns, the program picks some, and nothing shows which.
        linked = left if len(left) <= len(unknown) else []
        found |= {each.address: each for each in linked}
        may_have_more |= not all(matched) or len(linked) < len(unknown) or any(map(_is_in_unknown_list, unknown))
    return Related([found[address] for address in sorted(found)], may_have_more)


def _is_in_unknown_list(field: Field | None) -> bool:
    """Such a field stands for any number of references."""
    while field and field.raw is UNKNOWN:
        if field.schema.kind == "list":
            return True
        field = field.parent
    return False


def _matching(stack: Stack, relation: Relation, field: Field, sources: dict[str, Resource]) -> Resource | None:
    key = _id_or_name(field.raw, relation.target)
    with_id = stack.with_id(relation.target, field.raw) or stack.with_id(relation.target, key)
    named = with_name(stack, relation.target, key)
    if not named:
        return with_id
    # A name is unique only in its region or resource group, and for some types the id is the name.
    candidates = [each for each in named if each.address in sources] or [
        each for each in named if _is_within(field.resource, relation, each)
    ]
    return candidates[0] if len(candidates) == 1 else None


def _id_or_name(reference: str, token: str) -> str:
    described = neighbour_type(token)
    if not reference.startswith("arn:"):
        return reference.rpartition(":")[2]  # An Elastigroup can write a subnet as ZONE:SUBNET.
    path = reference.split(":", 5)[-1]
    is_own = described and path.startswith(f"{described.arn}/") and not reference.startswith("arn:aws:iam::aws:")
    return path.rpartition("/")[2] if is_own else path


def _is_within(resource: Resource, relation: Relation, neighbour: Resource) -> bool:
    for own_path, other_key in relation.within.items():
        own: Any = resource.inputs  # Not a Field, as a launch spec has no region of its own.
        for key in path_parts(own_path):
            own = own.get(key) if type(own) is dict else own
        other = neighbour.inputs.get(other_key)
        if isinstance(own, str) and isinstance(other, str) and own.lower() != other.lower():
            return False
    return True


def _by_name(stack: Stack, token: str) -> dict[str, list[Resource]]:
    described = neighbour_type(token)
    found: dict[str, list[Resource]] = defaultdict(list)
    for neighbour in stack.of_type(token) if described and described.named_by else ():
        if type(name := name_of(neighbour).raw) is str:
            found[name.lower()].append(neighbour)
    return found


def _referrers(stack: Stack, token: str, name: str) -> tuple[dict[str, list[Resource]], bool]:
    """By the target's address, and whether some reference that could not be followed may lead to any target."""
    relation = relation_of(token, name)
    by_target: dict[str, list[Resource]] = defaultdict(list)
    has_loose_ends = False
    for referrer in stack.of_type(token):
        found, may_have_more = targets(stack, referrer, name)
        for target in found:
            by_target[target.address].append(referrer)
        if may_have_more and not has_loose_ends:
            is_unknown = any(field.raw is UNKNOWN for field in references(referrer, relation))
            has_loose_ends = is_unknown and not (found or _is_computed_from_neighbours(stack, referrer, relation))
    return by_target, has_loose_ends


def _is_computed_from_neighbours(stack: Stack, resource: Resource, relation: Relation) -> bool:
    """Whether its references come from a single resource of another type, such as an EKS cluster's own group."""
    keys = {path_parts(path)[0] for path in relation.inputs}
    sources = [address for key in keys for address in (resource.dependencies or {}).get(key, ())]
    return len(sources) == 1 and stack.shows(sources[0])
