"""Makes a Resource of each Spot resource in a plan or state."""

from typing import Any

from policypack.dialects.terraform.addresses import full_address
from policypack.dialects.terraform.dialect import TERRAFORM
from policypack.model.resource import Action, Change, Resource
from policypack.provider.decode import decode_resource
from policypack.provider.schema import InputSchema, find_type
from policypack.sources.terraform.arguments import input_keys
from policypack.sources.terraform.documents import NOTHING, ResourceChange, StateResource
from policypack.sources.terraform.inputs import Age, InputReader
from policypack.sources.terraform.instances import DeclaredInstance, Workspace
from policypack.sources.terraform.marks import Marked, has_mark, mark_at, with_marks

_ACTIONS: dict[tuple[str, ...], Action] = {
    ("update",): "update",
    ("create", "delete"): "replace",
    ("delete", "create"): "delete-before-replace",
    ("create", "forget"): "replace",
    ("forget", "create"): "replace",
}


def planned_resource(workspace: Workspace, planned: ResourceChange) -> Resource:
    """The resource as the plan leaves it."""
    instance, change = workspace.declared(planned, planned.module_address), planned.change
    after = Marked.decode(change.after, change.after_unknown, change.after_sensitive)
    action = _ACTIONS.get(tuple(change.actions))
    before = Marked.decode(change.before, NOTHING, change.before_sensitive) if action else after
    age: Age = "new" if "create" in change.actions else "changed" if action else "kept"
    resource, inputs = _decoded(workspace, instance, after, age, before.values if age == "changed" else None)
    if planned.previous_address:
        resource.aliases = (full_address(workspace.stack, planned.previous_address),)
    if action and (resource_type := find_type(resource.type)):
        resource.change = _change(instance, action, resource_type.root, before, after, inputs)
        resource.change.is_retained = "forget" in change.actions
    return resource


def stored_resource(workspace: Workspace, stored: StateResource, module_address: str) -> Resource:
    marked = Marked.decode(stored.values, NOTHING, stored.sensitive_values)
    return _decoded(workspace, workspace.declared(stored, module_address), marked, "stored", None)[0]


def deleted_resource(workspace: Workspace, deleted: ResourceChange) -> Resource:
    marked = Marked.decode(deleted.change.before, NOTHING, deleted.change.before_sensitive)
    instance = workspace.declared(deleted, deleted.module_address)
    return _decoded(workspace, instance, marked, "deleted", None)[0]


def _decoded(
    workspace: Workspace, instance: DeclaredInstance, marked: Marked, age: Age, before: dict[str, Any] | None
) -> tuple[Resource, dict[str, Any]]:
    """Also the inputs, as they were given to the decoder."""
    declaration, resource_type = instance.declaration, find_type(instance.identity.type)
    if resource_type is None:
        return Resource(identity=instance.identity, inputs={}, origin=declaration.origin), {}
    reader = InputReader(instance.scope, may_have_unknown_blocks=workspace.may_have_unknown_blocks)
    inputs = reader.read(marked, resource_type.root, declaration.written, age, before)
    keys = input_keys(resource_type.root)
    ignored = [keys.get(name, name) for name in declaration.ignored or ()] + reader.ignored
    resource = decode_resource(
        instance.identity,
        inputs,
        TERRAFORM,
        id=marked.id,
        ignore_changes=tuple(ignored) if ignored or declaration.ignored is not None else None,
        dependencies=None if age in ("stored", "deleted") else instance.dependencies(marked, keys),
        maybe_omitted=frozenset(reader.maybe_omitted),
        origin=declaration.origin,
    )
    resource.input_origins = None if instance.scope.instance.module.is_downloaded else reader.origins
    return resource, inputs


def _change(
    instance: DeclaredInstance,
    action: Action,
    schema: InputSchema,
    before: Marked,
    after: Marked,
    new_inputs: dict[str, Any],
) -> Change:
    """A state does not say what was written. So what the plan leaves as it is counts as written as it is now."""
    keys = input_keys(schema)
    edited = {
        name: before.values.get(name)
        for name in keys
        if before.values.get(name) != after.values.get(name) or has_mark(mark_at(after.unknown, name))
    }
    edited_keys = frozenset(keys[name] for name in edited)
    # An older state may lack the mark of a value that is a secret now.
    secrets = {name: True for name in edited if has_mark(mark_at(after.sensitive, name))}
    secrets |= {name: mark for name in before.values if has_mark(mark := mark_at(before.sensitive, name))}
    reader = InputReader(instance.scope)
    old = reader.read(Marked(edited, None, secrets), schema, instance.declaration.written, "old", None)
    old |= {key: value for key, value in new_inputs.items() if key not in edited_keys}
    numbers = {
        keys[name]: with_marks(value, None, secrets.get(name))
        for name, value in before.values.items()
        if type(value) is int and name in keys
    }
    return Change(
        action,
        decode_resource(instance.identity, old, TERRAFORM, id=before.id),
        saved=decode_resource(instance.identity, numbers, TERRAFORM),
        edited_inputs=edited_keys,
    )
