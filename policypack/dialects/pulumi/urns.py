"""Reads a resource's name and stack out of its URN."""

from functools import lru_cache

from policypack.model.identity import ResourceId, StackName


def identity_of(urn: str, token: str) -> ResourceId:
    return ResourceId(urn, token, name_of(urn), stack_of(urn))


def stack_of(urn: str, organization: str | None = None) -> StackName:
    stack, _, rest = urn.removeprefix("urn:pulumi:").partition("::")
    return _stack_name(organization, rest.partition("::")[0] or None, stack or None)


def name_of(urn: str) -> str:
    return urn.split("::", 3)[-1]


_stack_name = lru_cache(maxsize=64)(StackName)  # The resources of a stack share one object.
