"""Compiles a rule's path into a function that finds its fields, starting from the field that a clause is run on."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from policypack.provider.field import Field
from policypack.provider.shapes import EACH, ResourceType, Shape, known_type, steps_of
from policypack.provider.snapshot import short_name, snapshot
from policypack.provider.stack import Stack

Steps = tuple[str, ...]
FindOne = Callable[[Field, Stack], Field]
FindAll = Callable[[Field, Stack], list[Field]]


class Way(NamedTuple):
    """From one place in a resource to another."""

    ups: int
    downs: Steps


class Route(NamedTuple):
    shape: Shape
    find_all: FindAll
    find_one: FindOne | None
    """None when the path leads to any number of fields."""
    way: Way | None = None
    """None when the path leads to other resources."""


def route(kind: ResourceType, anchor: Steps, path: str) -> Route:
    """List items on the way to the anchor stay the same items. `cluster:` and `groups:` lead to other resources."""
    relation, _, path = path.rpartition(":")
    if relation == "cluster":
        return _to_cluster(kind, path)
    if relation == "groups":
        return _to_groups(kind, path)
    if relation:
        raise LookupError(f'a path can start with "cluster:" or "groups:", but not with "{relation}:"')
    shape = kind.shape(path)
    ups, downs = way = _way(anchor, path)
    if EACH in downs:
        return Route(shape, lambda field, _: _descend(_ascend(field, ups), downs), None, way)

    def find_one(field: Field, _: Stack) -> Field:
        if ups:
            field = _ascend(field, ups)
        for step in downs:
            field = field[step]
        return field

    return Route(shape, lambda field, stack: [find_one(field, stack)], find_one, way)


def first_item_route(anchor: Steps, path: str) -> Callable[[Field], Field]:
    """Finds the absent field that the path would lead to if its empty lists had a first item."""
    ups, downs = _way(anchor, path)

    def find(field: Field) -> Field:
        field = _ascend(field, ups)
        for step in downs:
            field = field.absent_item() if step == EACH else field[step]
        return field

    return find


def common_steps(paths: Sequence[Steps]) -> Steps:
    first, last = min(paths), max(paths)  # What these two share, all do.
    if last[: len(first)] == first:
        return first
    length = 0
    while length < len(first) and first[length] == last[length]:
        length += 1
    return first[:length]


@cache
def _way(anchor: Steps, path: str) -> Way:
    steps = steps_of(path)
    shared = len(common_steps([anchor, steps]))
    return Way(len(anchor) - shared, steps[shared:])


def _ascend(field: Field, ups: int) -> Field:
    for _ in range(ups):
        field = field.parent or field
    return field


def _descend(field: Field, steps: Steps) -> list[Field]:
    for index, step in enumerate(steps, 1):
        if step == EACH:
            items, rest = field.items(), steps[index:]
            if len(rest) == 1 and rest[0] != EACH:  # The usual case, as in tags[].key.
                return [item[rest[0]] for item in items]
            return [found for item in items for found in _descend(item, rest)] if rest else items
        field = field[step]
    return [field]


def _to_cluster(kind: ResourceType, path: str) -> Route:
    if kind.cluster is None:
        raise LookupError(f"{short_name(kind.token)} belongs to no cluster")
    cluster_type = known_type(kind.cluster)
    onward = route(cluster_type, (), path)

    def cluster(field: Field, stack: Stack) -> Field:
        found = stack.cluster_of(field.resource)
        return Field.root(found) if found else Field.unseen(cluster_type.root)

    one = onward.find_one
    find_one: FindOne | None = (lambda field, stack: one(cluster(field, stack), stack)) if one else None
    return Route(onward.shape, lambda field, stack: onward.find_all(cluster(field, stack), stack), find_one)


def _to_groups(kind: ResourceType, path: str) -> Route:
    # Comparing modules first keeps the other clouds' types unloaded.
    module = kind.token.partition("/")[0]
    siblings = (known_type(token) for token in snapshot().types if token.startswith(f"{module}/ocean"))
    group_types = [sibling for sibling in siblings if sibling.cluster == kind.token]
    if not group_types:
        raise LookupError(f"{short_name(kind.token)} has no node groups")
    group_type = group_types[0]
    onward = route(group_type, (), path)

    def find_all(field: Field, stack: Stack) -> list[Field]:
        """At least one field for each group, absent if the group has none there."""
        fields: list[Field] = []
        for group in stack.groups_of(field.resource):
            found = onward.find_all(Field.root(group), stack) if group.type == group_type.token else []
            fields += found or [Field(None, onward.shape, "", None, group)]
        if stack.may_have_more_groups(field.resource):
            fields += onward.find_all(Field.unseen(group_type.root), stack)
        return fields

    return Route(onward.shape, find_all, None)
