"""Tells whether a plan leaves Spot resources out. Terraform says so from 1.8 on; OpenTofu does not."""

from policypack.sources.terraform.documents import Document, ModuleCall, ResourceConfig, decode_state
from policypack.sources.terraform.modules import Module, ModuleInstance


def is_partial(plan: Document, root: ModuleInstance) -> bool:
    """`root` has the instances that the plan keeps or creates."""
    changes = plan.resource_changes or []
    if plan.complete is not None and changes:
        return not plan.complete and (_declares_spot(root.module) or any(each.is_spot for each in changes))
    planned = {address for each in changes for address in (each.address, each.previous_address)}
    state = decode_state(plan.prior_state)
    if state and any(each.is_spot and each.address not in planned for _, each in state.values.root_module.instances()):
        return True
    is_destroy = bool(changes) and all(each.change.actions == ["delete"] for each in changes)
    return not is_destroy and _lacks_instances(root)


def _lacks_instances(instance: ModuleInstance) -> bool:
    module = instance.module
    for address, resource in module.resources.items():
        is_short = resource.is_spot and len(instance.resources.get(address, ())) < _least_instances(resource)
        if is_short and not module.may_be_switched_off("resource", *address.split(".")):
            return True
    for name, call in module.config.module_calls.items():
        if not _declares_spot(module.child(name)):
            continue
        children = list(instance.children.get(name, {}).values())
        if len(children) < _least_instances(call) and not module.may_be_switched_off("module", name):
            # The missing ones may be instances with no resources, so one is tried without knowing its key.
            children.append(ModuleInstance(module.child(name), instance))
        if any(map(_lacks_instances, children)):
            return True
    return False


def _least_instances(block: ResourceConfig | ModuleCall) -> int:
    expression = block.count_expression or block.for_each_expression
    if expression is None:
        return 1
    # A plan shows `var.size > 2 ? 1 : 0` as it shows `var.size`, so only a constant counts.
    value = expression.constant_value
    return value if type(value) is int else len(value) if isinstance(value, dict) else 0


def _declares_spot(module: Module) -> bool:
    return any(each.declares_spot for each in module.descendants())
