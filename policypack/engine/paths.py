"""Compiles a rule's path into a function that finds its fields, starting from the field that a clause runs at."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from policypack.provider.relations import relation_of
from policypack.provider.schema import EACH, InputSchema, PathParts, ResourceType, path_parts, readable_type
from policypack.view.field import Field, FieldList
from policypack.view.relations import related
from policypack.view.stack import Related, Stack

OLD = "old"
"""`old:PATH` is the input as it was before the deploy."""

FindOne = Callable[[Field, Stack], Field]
FindAll = Callable[[Field, Stack], list[Field]]


class RelativePath(NamedTuple):
    """From one input of a resource to another: out of `ups` blocks, then in through the keys `downs`."""

    ups: int
    downs: PathParts


class CompiledPath(NamedTuple):
    schema: InputSchema
    find_all: FindAll
    find_one: FindOne | None
    """None when the path leads to any number of fields."""
    relative: RelativePath | None = None
    """None when the path leads to other resources."""


def compile_path(resource_type: ResourceType, run_at: PathParts, path: str) -> CompiledPath:
    """Where the path goes through the same list as `run_at`, it means the same item. `NAME:` follows a relation."""
    relation, is_through, onward = path.partition(":")
    if is_through and relation == OLD:
        return _to_old_side(compile_path(resource_type, (), onward))
    if is_through:
        return _through_relation(resource_type, relation, onward)
    schema = resource_type.schema(path)
    ups, downs = relative = _relative_path(run_at, path)
    if EACH in downs and (ups or not run_at):
        return CompiledPath(schema, _reusing_finder(relative), None, relative)
    if EACH in downs:
        return CompiledPath(schema, lambda field, _: field.descend(downs), None, relative)

    def find_one(field: Field, _: Stack) -> Field:
        if ups:
            field = _ascend(field, ups)
        for key in downs:
            field = field[key]
        return field

    return CompiledPath(schema, lambda field, stack: [find_one(field, stack)], find_one, relative)


def related_type(resource_type: ResourceType, names: str) -> ResourceType:
    """The type that a relation leads to, or several that are joined by ":"."""
    for name in names.split(":"):
        relation = relation_of(resource_type.token, name)
        resource_type = readable_type(relation.target if relation.name == name else relation.referrer)
    return resource_type


def _reusing_finder(path: RelativePath) -> FindAll:
    """Each item of one list may ask for the whole of another, so the last answer is kept."""
    kept: tuple[Field, FieldList] | None = None

    def find_all(field: Field, _: Stack) -> list[Field]:
        nonlocal kept
        start, last = _ascend(field, path.ups), kept
        if (
            last is None
            or last[0].raw is not start.raw
            or last[0].resource is not start.resource
            or last[0].path != start.path
        ):
            last = kept = start, FieldList(start.descend(path.downs))
        return last[1]

    return find_all


def first_item_finder(run_at: PathParts, path: str) -> Callable[[Field], Field]:
    """Finds the absent field that the path would lead to if its empty lists had a first item."""
    ups, downs = _relative_path(run_at, path)

    def find(field: Field) -> Field:
        field = _ascend(field, ups)
        for key in downs:
            field = field.absent_item() if key == EACH else field[key]
        return field

    return find


def common_parts(paths: Sequence[PathParts]) -> PathParts:
    first, last = min(paths), max(paths)  # In sorted order, what the two ends share is shared by all.
    if last[: len(first)] == first:
        return first
    length = 0
    while length < len(first) and first[length] == last[length]:
        length += 1
    return first[:length]


@cache
def _relative_path(run_at: PathParts, path: str) -> RelativePath:
    parts = path_parts(path)
    shared = len(common_parts([run_at, parts]))
    return RelativePath(len(run_at) - shared, parts[shared:])


def _ascend(field: Field, ups: int) -> Field:
    for _ in range(ups):
        field = field.parent or field
    return field


def _to_old_side(onward: CompiledPath) -> CompiledPath:
    def old(field: Field) -> Field:
        change = field.resource.change
        return Field.root(change.old if change else field.resource)

    one = onward.find_one
    find_one: FindOne | None = (lambda field, stack: one(old(field), stack)) if one else None
    return CompiledPath(onward.schema, lambda field, stack: onward.find_all(old(field), stack), find_one)


def _through_relation(resource_type: ResourceType, name: str, path: str) -> CompiledPath:
    relation = relation_of(resource_type.token, name)
    other_type = related_type(resource_type, name)
    onward = compile_path(other_type, (), path)
    if relation.name == name and relation.has_one_target:
        return _to_one(name, other_type, onward)
    return _to_many(name, other_type, onward)


def _followed(field: Field, stack: Stack, name: str) -> Related:
    """In a chain of relations, the resource before may be out of view, or not referred to at all."""
    if field.parent is None and type(field.raw) is not dict:
        return Related([], field.raw is not None)
    return related(stack, field.resource, name)


def _to_one(name: str, other_type: ResourceType, onward: CompiledPath) -> CompiledPath:
    def target(field: Field, stack: Stack) -> Field:
        found, may_have_more = _followed(field, stack, name)
        if found:
            return Field.root(found[0])
        return (
            Field.unseen(other_type.root) if may_have_more else Field(None, other_type.root, "", None, field.resource)
        )

    one = onward.find_one
    find_one: FindOne | None = (lambda field, stack: one(target(field, stack), stack)) if one else None
    return CompiledPath(onward.schema, lambda field, stack: onward.find_all(target(field, stack), stack), find_one)


def _to_many(name: str, other_type: ResourceType, onward: CompiledPath) -> CompiledPath:
    def find_all(field: Field, stack: Stack) -> list[Field]:
        """At least one field for each related resource. It is absent if that resource has none at the path."""
        fields: list[Field] = []
        others, may_have_more = _followed(field, stack, name)
        for other in others:
            found = onward.find_all(Field.root(other), stack) if other.type == other_type.token else []
            fields += found or [Field(None, onward.schema, "", None, other)]
        if may_have_more:
            fields += onward.find_all(Field.unseen(other_type.root), stack)
        return fields

    return CompiledPath(onward.schema, find_all, None)
