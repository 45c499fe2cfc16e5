"""Makes a Resource of each neighbour in a plan or state.

Its zeros, and the values that the cloud chose, are taken as they are, because rules only ask what a neighbour is like.
"""

from functools import partial
from typing import Any

import msgspec

from policypack.dialects.terraform.addresses import identity_of
from policypack.dialects.terraform.dialect import TERRAFORM
from policypack.model.resource import Resource
from policypack.provider.decode import decode_resource, deferred_neighbour, neighbour_inputs_by_terraform_name
from policypack.provider.schema import EACH, InputSchema, readable_type
from policypack.sources.terraform.documents import Instance, id_in
from policypack.sources.terraform.instances import Workspace
from policypack.sources.terraform.marks import Marked, with_marks
from policypack.sources.terraform.written import Written

RawValues = tuple[msgspec.Raw, msgspec.Raw, msgspec.Raw]
"""The values, the marks for unknowns, and those for secrets."""


def neighbour(workspace: Workspace, instance: Instance, module_address: str, raw: RawValues) -> Resource:
    identity = identity_of(workspace.stack, instance.type, instance.address)
    return deferred_neighbour(identity, id_in(raw[0]), partial(_decoded, workspace, instance, module_address, raw))


def _decoded(workspace: Workspace, instance: Instance, module_address: str, raw: RawValues) -> Resource:
    declared, marked = workspace.declared(instance, module_address), Marked.decode(*raw)
    schema, written = readable_type(instance.type).root, declared.declaration.written
    unknown = _without_omitted(marked.unknown, schema, written, workspace)
    keys = {name: child.key for name, child in neighbour_inputs_by_terraform_name(schema).items()}
    return decode_resource(
        declared.identity,
        _without_empty_lists(with_marks(marked.values, unknown if type(unknown) is dict else None, marked.sensitive)),
        TERRAFORM,
        id=marked.id,
        dependencies=declared.dependencies(marked, keys) if written else None,
        origin=declared.declaration.origin,
    )


def _without_omitted(unknown: Any, schema: InputSchema, written: Written | None, workspace: Workspace) -> Any:
    """An input that is left out is marked as unknown too, if the provider fills it in."""
    if written is None or type(unknown) is not dict:
        return unknown
    marks: dict[str, Any] = {}
    for name, child in neighbour_inputs_by_terraform_name(schema).items():
        mark, item, blocks = unknown.get(name), child.children.get(EACH, child), written.blocks.get(name, [])
        may_be_dynamic = item.kind == "object" and workspace.may_have_unknown_blocks and not written.shows_dynamic
        if type(mark) is list and len(mark) == len(blocks) == 1:
            marks[name] = [_without_omitted(mark[0], item, blocks[0], workspace)]
        elif mark is not True or blocks or name in written.attributes or may_be_dynamic:
            marks[name] = mark
    return marks


def _without_empty_lists(value: Any) -> Any:
    """A plan has an empty list for each block that is left out."""
    if type(value) is dict:
        return {key: _without_empty_lists(item) for key, item in value.items() if item != []}
    return list(map(_without_empty_lists, value)) if type(value) is list else value
