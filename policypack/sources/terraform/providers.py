"""Makes a Resource of each provider block that rules read."""

from collections.abc import Iterator
from typing import Any

import msgspec

from policypack.dialects.terraform.addresses import identity_of
from policypack.dialects.terraform.dialect import TERRAFORM
from policypack.model.resource import UNKNOWN, Resource
from policypack.provider.decode import decode_resource
from policypack.provider.schema import readable_type
from policypack.provider.snapshot import PROVIDER_TYPE
from policypack.provider.terraform_names import snake_case
from policypack.sources.terraform.documents import NOTHING, Configuration, Expression, ProviderConfig
from policypack.sources.terraform.expressions import module_steps, outermost, steps_of
from policypack.sources.terraform.instances import Workspace
from policypack.sources.terraform.marks import with_marks
from policypack.sources.terraform.modules import ModuleInstance
from policypack.sources.terraform.references import Scope

# The AWS provider is a neighbour, for its region.
_TYPES = {"spotinst": PROVIDER_TYPE, "aws": "pulumi:providers:aws"}


def providers(workspace: Workspace, configuration: Configuration, kind: str) -> Iterator[Resource]:
    """`kind` is the end of the provider's source. Its host may be that of a mirror."""
    for config in configuration.provider_config.values():
        is_kind = (config.full_name or config.name).rpartition("/")[2] == kind
        if is_kind and (config.expressions != NOTHING or kind != "spotinst"):
            yield _provider(workspace, config, _TYPES[kind])


def _provider(workspace: Workspace, config: ProviderConfig, token: str) -> Resource:
    # A module with a provider block has a single instance. `ModuleInstance.at` would add it for references to find.
    instance = workspace.root
    for name, _ in module_steps(config.module_address):
        instance = ModuleInstance(instance.module.child(name), instance)
    written, origin, *_ = instance.module.provider(config.name, config.alias, config.expressions)
    keys = {snake_case(key): key for key in readable_type(token).root.children}
    attributes = written.attributes.items() if written else ()
    spans = written.attribute_spans.items() if written and not instance.module.is_downloaded else ()
    address = ".".join(filter(None, (config.module_address, "provider", config.name, config.alias)))
    return decode_resource(
        identity_of(workspace.stack, token, address),
        {keys[name]: _setting(Scope(instance), expression) for name, expression in attributes if name in keys},
        TERRAFORM,
        origin=origin,
        input_origins={(keys[name],): span for name, span in spans if name in keys},
    )


def _setting(scope: Scope, expression: Expression) -> Any:
    """A provider's settings reach neither the state nor a diff. So only one that is in the code is in plain text."""
    value = scope.value_of(expression)
    may_be_plain = scope.value_of(expression, may_guess=True) is not UNKNOWN and _is_in_code(scope, expression)
    return None if value is None else with_marks(value, None, not may_be_plain)


def _is_in_code(scope: Scope, expression: Expression) -> bool:
    """For an expression whose value is known."""
    if expression.constant_value is not msgspec.UNSET:
        return True
    kind, name, *_ = steps_of(outermost(expression.references)[0])
    variable = scope.instance.module.config.variables.get(str(name)) if kind == "var" else None
    if variable and variable.sensitive:
        return False
    if definition := scope.definition(str(kind), str(name)):
        return _is_in_code(*definition)
    return variable is not None and variable.default == scope.instance.variables.get(str(name))
