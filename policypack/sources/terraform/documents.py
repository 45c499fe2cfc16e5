"""The parts of `terraform show -json` that are read. The rest is skipped, and a Raw part is built on demand."""

from typing import Any

import msgspec

NOTHING = msgspec.Raw(b"null")

InstanceKey = int | str | None
"""What `count` or `for_each` calls an instance of a resource or module."""


class _Part(msgspec.Struct, gc=False):
    pass


class Expression(_Part):
    """With neither a constant nor references, it is a call such as file("boot.sh")."""

    constant_value: Any = msgspec.UNSET
    references: list[str] = []
    is_compound: bool = False
    """Not in a plan. The .tf file shows that the expression does more than name a value."""
    is_name: bool = False
    """Not in a plan. The .tf file shows that it only names a value."""


class _Resource(_Part, kw_only=True):
    address: str
    type: str
    mode: str = "managed"

    @property
    def is_spot(self) -> bool:
        return self.mode == "managed" and self.type.startswith("spotinst_")


class ResourceConfig(_Resource, kw_only=True):
    expressions: msgspec.Raw = NOTHING
    count_expression: Expression | None = None
    for_each_expression: Expression | None = None


class Variable(_Part):
    default: Any = None
    sensitive: bool = False


class Output(_Part):
    expression: Expression = msgspec.field(default_factory=Expression)


class ModuleCall(_Part):
    source: str = ""
    expressions: dict[str, Expression] = {}
    count_expression: Expression | None = None
    for_each_expression: Expression | None = None
    module: "ModuleConfig | None" = None


class ModuleConfig(_Part):
    resources: list[ResourceConfig] = []
    module_calls: dict[str, ModuleCall] = {}
    variables: dict[str, Variable] = {}
    outputs: dict[str, Output] = {}


class ProviderConfig(_Part):
    name: str = ""
    full_name: str = ""
    alias: str = ""
    module_address: str = ""
    expressions: msgspec.Raw = NOTHING


class Configuration(_Part):
    provider_config: dict[str, ProviderConfig] = {}
    root_module: ModuleConfig | None = None


class Change(_Part):
    actions: list[str]
    before: msgspec.Raw = NOTHING
    after: msgspec.Raw = NOTHING
    after_unknown: msgspec.Raw = NOTHING
    before_sensitive: msgspec.Raw = NOTHING
    after_sensitive: msgspec.Raw = NOTHING


class Instance(_Resource, kw_only=True):
    name: str
    index: InstanceKey = None

    @property
    def declaration(self) -> str:
        """Its address in its module, without the instance's key."""
        return f"{self.type}.{self.name}"


class ResourceChange(Instance, kw_only=True):
    change: Change
    module_address: str = ""
    previous_address: str = ""
    deposed: str = ""


class StateResource(Instance, kw_only=True):
    values: msgspec.Raw = NOTHING
    sensitive_values: msgspec.Raw = NOTHING
    deposed_key: str = ""


class StateModule(_Part):
    address: str = ""
    resources: list[StateResource] = []
    child_modules: "list[StateModule]" = []

    def instances(self) -> list[tuple[str, StateResource]]:
        """Each with the address of its module. An object that waits to be destroyed is left out."""
        own = [(self.address, each) for each in self.resources if not each.deposed_key]
        return own + [pair for child in self.child_modules for pair in child.instances()]


class StateValues(_Part):
    root_module: StateModule = msgspec.field(default_factory=StateModule)


class State(_Part):
    values: StateValues = msgspec.field(default_factory=StateValues)


class VariableValue(_Part):
    value: Any = None


class RelevantAttribute(_Part):
    resource: str = ""
    attribute: list[Any] | None = None


class Document(State):
    """A plan, or a state, which has only `values`."""

    format_version: str = ""
    variables: dict[str, VariableValue] = {}
    planned_values: msgspec.Raw = NOTHING
    resource_changes: list[ResourceChange] | None = None
    prior_state: msgspec.Raw = NOTHING
    configuration: Configuration | None = None
    relevant_attributes: list[RelevantAttribute] = []
    complete: bool | None = None
    errored: bool = False

    @property
    def is_plan(self) -> bool:
        return self.resource_changes is not None or self.configuration is not None or self.planned_values != NOTHING


class _WithId(_Part):
    id: Any = None


def id_in(values: msgspec.Raw) -> str | None:
    found = _decode_id(values)
    return found.id if found and type(found.id) is str and found.id else None


_decode_id = msgspec.json.Decoder(_WithId | None).decode
decode_values = msgspec.json.Decoder(dict[str, Any] | None).decode
decode_marks = msgspec.json.Decoder(dict[str, Any] | bool | None).decode
decode_expressions = msgspec.json.Decoder(dict[str, Expression | list[msgspec.Raw]] | None).decode
decode_state = msgspec.json.Decoder(State | None).decode
