"""Terraform's names for types and inputs. Pulumi's provider wraps Terraform's, so they turn up in Pulumi too."""

import re
from functools import cache
from pathlib import Path

import msgspec

from policypack.provider.snapshot import PROVIDER_TYPE, snapshot

NAMES_FILE = Path(__file__).with_name("terraform_names.json")


class TerraformType(msgspec.Struct):
    """Every path in it is Pulumi's."""

    type: str
    inputs: dict[str, str] = {}
    """Only the names that are not simply Pulumi's in snake case."""
    sets: frozenset[str] = frozenset()
    """The blocks whose items a plan sorts, and fills with zeros."""
    computed: frozenset[str] = frozenset()
    """The inputs that the provider fills in when they are left out."""
    scripts: frozenset[str] = frozenset()
    """The inputs that a plan holds as base64, however they were written."""


_PROVIDER = TerraformType("provider")


def canonical_type(token: str) -> str:
    """`spotinst:aws/ocean:Ocean` for `spotinst:index/oceanAws:OceanAws`. Any other token stays as it is.

    `pulumi package add terraform-provider` names each type after Terraform's.
    """
    if token in snapshot().types or not token.startswith("spotinst:index/"):
        return token
    return token_of("spotinst" + snake_case(token.rpartition(":")[2])) or token


def token_of(terraform_type: str) -> str | None:
    return _tokens_by_terraform_type().get(terraform_type)


def terraform_type(token: str) -> TerraformType:
    return _PROVIDER if token == PROVIDER_TYPE else _table().get(token) or TerraformType(token)


def terraform_input_name(token: str, path: str) -> str:
    return terraform_type(token).inputs.get(path) or snake_case(path.rpartition(".")[2])


def snake_case(name: str) -> str:
    return re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", name)


def singular(name: str) -> str:
    """Pulumi makes a plural of the name of a block that can be repeated."""
    return re.sub(r"ies$", "y", name) if name.endswith(("ies", "ss")) else name.removesuffix("s")


@cache
def _table() -> dict[str, TerraformType]:
    return msgspec.json.decode(NAMES_FILE.read_bytes(), type=dict[str, TerraformType])


@cache
def _tokens_by_terraform_type() -> dict[str, str]:
    return {names.type: token for token, names in _table().items()}
