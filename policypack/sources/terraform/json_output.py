"""Reads the output of `terraform show -json` and `tofu show -json`, for a plan or for a state."""

import os
from pathlib import Path

import msgspec

from policypack.model.identity import StackName
from policypack.model.resource import Resource
from policypack.model.source import Source
from policypack.provider.neighbours import neighbour_type
from policypack.sources.terraform.completeness import is_partial
from policypack.sources.terraform.documents import NOTHING, Configuration, Document, ModuleCall, ResourceChange
from policypack.sources.terraform.instances import Workspace
from policypack.sources.terraform.modules import Module, ModuleInstance, SourceTree
from policypack.sources.terraform.neighbours import neighbour
from policypack.sources.terraform.providers import providers
from policypack.sources.terraform.resources import deleted_resource, planned_resource, stored_resource
from policypack.support.errors import InputError
from policypack.support.jsonfile import TOO_DEEP, decode_json
from policypack.support.parallel import in_order

_REMOVALS = (["delete"], ["forget"])
_WORTH_WORKERS = 1000
"""With fewer resources, starting workers takes longer than they save."""


def read_terraform_json(text: str, name: str, stack: StackName, source_dir: Path, workers: int = 1) -> Source:
    source = Source(name, stack=stack)
    try:
        document = decode_json(text, Document, name)
        if document.format_version.partition(".")[0] not in ("0", "1"):
            raise InputError("is in a newer format of Terraform's JSON than can be read; upgrade spot-policy", name)
        call = ModuleCall(module=document.configuration.root_module if document.configuration else None)
        root = ModuleInstance(Module(SourceTree(source_dir), call))
        if document.is_plan:
            _read_plan(source, document, Workspace(stack, root, _may_have_unknown_blocks(document)), workers)
        else:
            _read_state(source, document, Workspace(stack, root))
    except msgspec.ValidationError as error:
        raise InputError(f"is not the output of `terraform show -json`: {error}", name) from None
    except RecursionError:
        raise InputError(TOO_DEEP, name) from None
    return source


def _read_plan(source: Source, plan: Document, workspace: Workspace, workers: int) -> None:
    workspace.root.variables = {name: variable.value for name, variable in plan.variables.items()}
    changes = [each for each in plan.resource_changes or () if each.mode == "managed" and not each.deposed]
    remaining = [each for each in changes if each.change.actions not in _REMOVALS]
    for each in remaining:
        workspace.add(each, each.module_address)
    modules = (each for each in workspace.root.module.descendants() if each.declares_spot)
    source.module_folders = tuple(os.path.realpath(each.folder or os.devnull) for each in modules)
    if plan.errored:
        source.error = InputError("the plan failed, so resources may be missing", source.name)
    elif is_partial(plan, workspace.root):
        source.add_gap(
            "the plan is partial, as with -target, -exclude or -refresh-only, so it may lack Spot resources",
            "check a plan of the whole configuration",
        )
    configuration = plan.configuration or Configuration()
    source.resources += providers(workspace, configuration, "spotinst")
    source.resources += _planned_resources(workspace, [each for each in remaining if each.is_spot], workers)
    source.resources += providers(workspace, configuration, "aws") if source.resources else ()
    for each in remaining if source.resources else ():
        if neighbour_type(each.type):
            raw = (each.change.after, each.change.after_unknown, each.change.after_sensitive)
            source.resources.append(neighbour(workspace, each, each.module_address, raw))
    for each in changes:  # Last, so that references and `is_partial` find no module that is going away.
        if each.is_spot and each.change.actions in _REMOVALS:
            source.add_deleted(deleted_resource(workspace, each), is_retained=each.change.actions == ["forget"])


def _planned_resources(workspace: Workspace, changes: list[ResourceChange], workers: int) -> list[Resource]:
    def read(index: int) -> Resource:
        return planned_resource(workspace, changes[index])

    with in_order(read, len(changes), workers if len(changes) >= _WORTH_WORKERS else 1) as resources:
        return list(resources)


def _read_state(source: Source, state: Document, workspace: Workspace) -> None:
    stored = [(module, each) for module, each in state.values.root_module.instances() if each.mode == "managed"]
    for module, each in stored:
        workspace.add(each, module)
    for module, each in stored:
        if each.is_spot:
            source.resources.append(stored_resource(workspace, each, module))
    for module, each in stored if source.resources else ():
        if neighbour_type(each.type):
            source.resources.append(neighbour(workspace, each, module, (each.values, NOTHING, each.sensitive_values)))


def _may_have_unknown_blocks(plan: Document) -> bool:
    """A plan lists the attributes of resources that its changes are computed from. No block is made of a Spot id."""
    return any(each.attribute != ["id"] or "spotinst_" not in each.resource for each in plan.relevant_attributes)
