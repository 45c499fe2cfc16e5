"""Joins an instance of a resource with the block that declares it."""

from typing import NamedTuple

from policypack.dialects.terraform.addresses import full_address, identity_of
from policypack.model.identity import ResourceId, StackName
from policypack.provider.terraform_names import token_of
from policypack.sources.terraform.documents import Instance
from policypack.sources.terraform.marks import Marked, has_mark, mark_at
from policypack.sources.terraform.modules import Declaration, ModuleInstance
from policypack.sources.terraform.references import Scope


class DeclaredInstance(NamedTuple):
    identity: ResourceId
    declaration: Declaration
    scope: Scope

    def dependencies(self, marked: Marked, keys: dict[str, str]) -> dict[str, list[str]]:
        """`keys` has Pulumi's name for each input that is wanted."""
        found: dict[str, list[str]] = {}
        for name, expressions in self.declaration.references.items():
            if name in keys:
                is_known = not has_mark(mark_at(marked.unknown, name))
                groups = (self.scope.sources_of(each, is_known=is_known) or () for each in expressions)
                if sources := list(dict.fromkeys(source for group in groups for source in group)):
                    found[keys[name]] = sources
        return found


class Workspace(NamedTuple):
    """What all the resources of one plan or state share."""

    stack: StackName
    root: ModuleInstance
    may_have_unknown_blocks: bool = False
    """Whether the plan has unknown values from which a dynamic block could be made."""

    def add(self, instance: Instance, module_address: str) -> None:
        """Lets references find it."""
        instances = self.root.at(module_address).resources.setdefault(instance.declaration, {})
        instances[instance.index] = full_address(self.stack, instance.address)

    def declared(self, instance: Instance, module_address: str) -> DeclaredInstance:
        module = self.root.at(module_address)
        declaration = module.module.resource(instance.declaration)
        identity = identity_of(self.stack, token_of(instance.type) or instance.type, instance.address)
        return DeclaredInstance(identity, declaration, Scope(module, instance.index, declaration.for_each))
