"""The arguments of a Terraform block, each with the input that it stands for."""

from functools import cache
from typing import Any

import msgspec

from policypack.provider.behaviour import behaviour_of
from policypack.provider.schema import EACH, InputSchema
from policypack.provider.terraform_names import singular, terraform_input_name, terraform_type


class Argument(msgspec.Struct, gc=False):
    schema: InputSchema
    block: InputSchema | None
    """What each of its items is, if it is a block. A plan has a list also where there can only be one."""
    default: Any
    """What the provider fills in, else None."""
    is_set: bool
    is_computed: bool
    is_script: bool


@cache
def arguments_of(block: InputSchema) -> dict[str, Argument]:
    """By Terraform's name."""
    table = terraform_type(block.token)
    defaults = behaviour_of(block.token).defaults
    arguments = {}
    for child in block.children.values():
        item = child.children.get(EACH, child)
        arguments[terraform_input_name(block.token, child.path)] = Argument(
            child,
            item if item.kind == "object" else None,
            defaults.get(child.path),
            is_set=child.path in table.sets,
            is_computed=child.path in table.computed,
            is_script=child.path in table.scripts,
        )
    # The table cannot have the name of a list that only an older or newer release has. It may be the singular.
    lists = (name for name, argument in arguments.items() if argument.schema.kind == "list")
    return {singular(name): arguments[name] for name in lists} | arguments


@cache
def input_keys(block: InputSchema) -> dict[str, str]:
    """Pulumi's name for each of Terraform's."""
    return {name: argument.schema.key for name, argument in arguments_of(block).items()}
