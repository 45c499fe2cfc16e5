"""Follows the table of relations through a stack."""

from collections import defaultdict
from itertools import groupby

from policypack.model.resource import UNKNOWN, Resource
from policypack.provider.neighbours import neighbour_type
from policypack.provider.relations import Relation, all_relations, relation_of
from policypack.provider.schema import path_parts
from policypack.view import neighbours
from policypack.view.field import Field
from policypack.view.names import names_in
from policypack.view.stack import Related, Stack


def related(stack: Stack, resource: Resource, name: str) -> Related:
    relation = relation_of(resource.type, name)
    if neighbour_type(relation.target):
        follow = neighbours.targets if relation.referrer == resource.type else neighbours.referrers
        return follow(stack, resource, name)
    links = stack.index(_Links, relation.name)
    if relation.name == name:
        return links.targets[resource.address]
    is_open = resource.type in links.open_types or (not resource.id and resource.type in links.open_without_id)
    return Related(links.referrers.get(resource.address, []), is_open or not stack.complete)


def target_named(stack: Stack, relation: Relation, reference: str) -> Resource | None:
    if relation.by == "id":
        return stack.with_id(relation.target, reference)
    return names_in(stack, relation.target, relation.by).owner(reference)


def target_of(stack: Stack, relation: Relation, field: Field) -> Resource | None:
    """The resource that one input refers to. None if it is in another stack, or the source does not show the link."""
    if type(field.raw) is str and (target := target_named(stack, relation, field.raw)):
        return target
    # A reference that matches nothing may be unknown, or be an id that the source does not show on the target.
    sources = stack.referenced(field.resource, str(field.path[0]), relation.target)
    if len(sources) == 1 and (field.raw is UNKNOWN or (relation.by == "id" and not sources[0].id)):
        return sources[0]
    return None


class _Links:
    """Every link of one name in a stack, in both directions."""

    def __init__(self, stack: Stack, name: str) -> None:
        self.targets: dict[str, Related] = {}
        self.referrers: dict[str, list[Resource]] = defaultdict(list)
        self.open_types: set[str] = set()
        """Any resource of these types may be the target of a reference that could not be followed."""
        self.open_without_id: set[str] = set()
        """The same, but only for a resource whose id is not shown."""
        relations = {relation.referrer: relation for relation in all_relations() if relation.name == name}
        for resource in stack.resources:
            if relation := relations.get(resource.type):
                follow = self._follow_one if relation.has_one_target else self._follow_many
                targets = self.targets[resource.address] = follow(stack, relation, resource)
                for target in targets.found:
                    self.referrers[target.address].append(resource)

    def _follow_one(self, stack: Stack, relation: Relation, resource: Resource) -> Related:
        [field] = Field.root(resource).descend(path_parts(relation.inputs[0]))
        if target := target_of(stack, relation, field):
            return Related([target], False)
        if field.raw is UNKNOWN or (resource.dependencies is None and relation.target in stack.types_without_ids):
            self.open_types.add(relation.target)
        return Related([], True)

    def _follow_many(self, stack: Stack, relation: Relation, resource: Resource) -> Related:
        found: list[Resource | None] = []
        for key, paths in groupby(map(path_parts, relation.inputs), key=lambda parts: parts[0]):
            references = [field.raw for parts in paths for field in Field.root(resource).descend(parts)]
            found += (
                None if reference is UNKNOWN else target_named(stack, relation, reference)
                for reference in references
                if reference is not None
            )
            # On a first preview a reference may be unknown, but what it was computed from is not.
            sources = stack.referenced(resource, key, relation.target)
            found += sources
            if len(references) > len(sources):
                (self.open_types if UNKNOWN in references else self.open_without_id).add(relation.target)
        distinct = {target.address: target for target in found if target}
        return Related(list(distinct.values()), not all(found))
