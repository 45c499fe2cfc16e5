"""Terraform's names for types and inputs. Pulumi's provider wraps Terraform's, so they turn up in Pulumi too."""

import re
from functools import cache
from pathlib import Path

import msgspec

from policypack.provider.snapshot import snapshot

NAMES_FILE = Path(__file__).with_name("terraform_names.json")


class _Names(msgspec.Struct):
    type: str
    inputs: dict[str, str]
    """By Pulumi's path. Only the names that are not simply Pulumi's in snake case."""


def canonical_type(token: str) -> str:
    """`spotinst:aws/ocean:Ocean` for `spotinst:index/oceanAws:OceanAws`. Any other token stays as it is.

    `pulumi package add terraform-provider` names each type after Terraform's.
    """
    if token in snapshot().types or not token.startswith("spotinst:index/"):
        return token
    return _tokens_by_terraform_type().get("spotinst" + snake_case(token.rpartition(":")[2]), token)


def terraform_input_name(token: str, path: str) -> str:
    names = _table().get(token)
    return (names.inputs.get(path) if names else None) or snake_case(path.rpartition(".")[2])


def snake_case(name: str) -> str:
    return re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", name)


@cache
def _table() -> dict[str, _Names]:
    return msgspec.json.decode(NAMES_FILE.read_bytes(), type=dict[str, _Names])


@cache
def _tokens_by_terraform_type() -> dict[str, str]:
    return {names.type: token for token, names in _table().items()}
