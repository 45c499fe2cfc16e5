"""A resource's full address is `terraform:WORKSPACE::PROJECT::ADDRESS`. Its name is Terraform's own address."""

from policypack.model.identity import TERRAFORM_SCHEME, ResourceId, StackName


def full_address(stack: StackName, address: str) -> str:
    return f"{TERRAFORM_SCHEME}{stack.stack or ''}::{stack.project or ''}::{address}"


def identity_of(stack: StackName, token: str, address: str) -> ResourceId:
    return ResourceId(full_address(stack, address), token, address, stack)


def stack_of(address: str) -> StackName:
    workspace, _, rest = address.removeprefix(TERRAFORM_SCHEME).partition("::")
    return StackName(None, rest.partition("::")[0] or None, workspace or None)
