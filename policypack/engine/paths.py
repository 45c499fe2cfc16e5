"""Compiles a rule's path into a function that finds its fields, starting from the field that a clause is run on."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from policypack.model import UNKNOWN
from policypack.provider.field import Field
from policypack.provider.shapes import EACH, ResourceType, Shape, known_type, steps_of
from policypack.provider.snapshot import short_name, snapshot
from policypack.provider.stack import Stack

Steps = tuple[str, ...]
FindOne = Callable[[Field, Stack], Field]
FindAll = Callable[[Field, Stack], list[Field]]


class Route(NamedTuple):
    shape: Shape
    find_all: FindAll
    find_one: FindOne | None
    """None when the path leads to any number of fields."""
    crosses_resources: bool = False


def route(kind: ResourceType, anchor: Steps, path: str) -> Route:
    """List items on the way to the anchor stay the same items. `cluster:` and `groups:` lead to other resources."""
    relation, _, path = path.rpartition(":")
    if relation == "cluster":
        return _to_cluster(kind, path)
    if relation == "groups":
        return _to_groups(kind, path)
    if relation:
        raise LookupError(f'a path can start with "cluster:" or "groups:", but not with "{relation}:"')
    shape, steps = kind.shape(path), steps_of(path)
    shared = len(common_steps([anchor, steps]))
    ups, downs = len(anchor) - shared, steps[shared:]
    if EACH in downs:
        return Route(shape, lambda field, _: _descend(_ascend(field, ups), downs), None)

    def find_one(field: Field, _: Stack) -> Field:
        if ups:
            field = _ascend(field, ups)
        for step in downs:
            field = field[step]
        return field

    return Route(shape, lambda field, stack: [find_one(field, stack)], find_one)


def first_item_route(anchor: Steps, path: str) -> Callable[[Field], Field]:
    """Finds the absent field that the path would lead to if its empty lists had a first item."""
    steps = steps_of(path)
    shared = len(common_steps([anchor, steps]))

    def find(field: Field) -> Field:
        field = _ascend(field, len(anchor) - shared)
        for step in steps[shared:]:
            field = Field(None, field.shape.children[EACH], 0, field, field.resource) if step == EACH else field[step]
        return field

    return find


def common_steps(paths: Sequence[Steps]) -> Steps:
    first, last = min(paths), max(paths)  # What these two share, all do.
    length = 0
    while length < len(first) and first[length] == last[length]:
        length += 1
    return first[:length]


def _ascend(field: Field, ups: int) -> Field:
    for _ in range(ups):
        field = field.parent or field
    return field


def _descend(field: Field, steps: Steps) -> list[Field]:
    fields = [field]
    for step in steps:
        if step != EACH:
            fields = [each[step] for each in fields]
        else:
            fields = fields[0].items() if len(fields) == 1 else [item for each in fields for item in each.items()]
    return fields


def _to_cluster(kind: ResourceType, path: str) -> Route:
    if kind.cluster is None:
        raise LookupError(f"{short_name(kind.token)} belongs to no cluster")
    cluster_type = known_type(kind.cluster)
    onward = route(cluster_type, (), path)

    def cluster(field: Field, stack: Stack) -> Field:
        found = stack.cluster_of(field.resource)
        return Field.root(found) if found else _unseen(cluster_type)

    one = onward.find_one
    find_one: FindOne | None = (lambda field, stack: one(cluster(field, stack), stack)) if one else None
    return Route(onward.shape, lambda field, stack: onward.find_all(cluster(field, stack), stack), find_one, True)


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
            fields += onward.find_all(_unseen(group_type), stack)
        return fields

    return Route(onward.shape, find_all, None, True)


def _unseen(kind: ResourceType) -> Field:
    """A resource that exists, or may, outside what the source shows."""
    return Field.detached(UNKNOWN, kind.root)
