"""What Pulumi's engine does with a resource before a policy sees it."""

from typing import Any

from policypack.dialects.pulumi.wire import is_secret, secret

STACK_TYPE = "pulumi:pulumi:Stack"


def make_urn(stack: str, project: str, parent: str, token: str, name: str) -> str:
    """`parent` is a URN, or empty."""
    ancestors = parent.split("::")[2] if parent else STACK_TYPE
    types = token if ancestors == STACK_TYPE else f"{ancestors}${token}"
    return f"urn:pulumi:{stack}::{project}::{types}::{name}"


def with_secret_lists(value: Any) -> Any:
    """One secret inside a list makes the whole list secret."""
    if isinstance(value, list):
        return secret(value) if holds_secret(value) else value
    if isinstance(value, dict) and not is_secret(value):
        return {key: with_secret_lists(item) for key, item in value.items()}
    return value


def holds_secret(value: Any) -> bool:
    if isinstance(value, dict):
        return is_secret(value) or any(map(holds_secret, value.values()))
    return isinstance(value, list) and any(map(holds_secret, value))
