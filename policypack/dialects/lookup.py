"""Tells from an address which tool declared a resource."""

from policypack.dialects.pulumi import urns
from policypack.dialects.pulumi.dialect import PULUMI
from policypack.dialects.terraform import addresses
from policypack.dialects.terraform.dialect import terraform_dialect
from policypack.model.dialect import Dialect
from policypack.model.identity import TERRAFORM_SCHEME, ResourceId, StackName


def dialect_of(resource: ResourceId) -> Dialect:
    return terraform_dialect(resource.type) if resource.is_terraform else PULUMI


def stack_of(address: str) -> StackName:
    return addresses.stack_of(address) if address.startswith(TERRAFORM_SCHEME) else urns.stack_of(address)
