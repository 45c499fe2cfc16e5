"""Loads the table of neighbours: the types of other providers that rules read, and the inputs that are kept."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from policypack.provider.snapshot import is_spot_type
from policypack.support.validation import convert
from policypack.support.yamlfile import load_yaml

# azure-native has a token for each version of an API, such as azure-native:network/v20230201:Subnet.
_API_VERSION = re.compile(r"/v20\d{6}\w*")


class NeighbourType(msgspec.Struct, forbid_unknown_fields=True):
    tokens: list[str]
    """Pulumi's tokens for it. A decoded resource has the first as its type."""
    inputs: dict[str, Any]
    """The inputs that are kept, in the shape that they have. A `map` holds texts."""
    terraform: list[str] = []
    named_by: list[str] = []
    """The inputs that hold a name by which other resources can refer to it."""

    arn: str | None = None
    """The word before the id or name in its ARN, where the ARN is not its id."""

    @property
    def token(self) -> str:
        return self.tokens[0]

    def input_kinds(self) -> Iterator[tuple[str, str]]:
        """Each input's path and kind, with a block before its inputs."""
        for key, shape in self.inputs.items():
            yield from _kinds(key, shape)


def is_worth_reading(token: str) -> bool:
    """Whether a source should decode resources of this type: Spot's own, and their neighbours."""
    return is_spot_type(token) or neighbour_type(token) is not None


@cache
def neighbour_type(name: str) -> NeighbourType | None:
    """The type with this Pulumi token, this Terraform type, or this name in the table."""
    return None if is_spot_type(name) else _by_any_name().get(_API_VERSION.sub("", name))


@cache
def neighbour_types() -> dict[str, NeighbourType]:
    return convert(load_yaml(Path(__file__).with_suffix(".yaml")), dict[str, NeighbourType])


def neighbour_tokens() -> list[str]:
    """For a process that records resources, and cannot load the table."""
    return [token for each in neighbour_types().values() for token in each.tokens]


@cache
def _by_any_name() -> dict[str, NeighbourType]:
    return {name: each for key, each in neighbour_types().items() for name in (key, *each.tokens, *each.terraform)}


def _kinds(path: str, shape: Any) -> Iterator[tuple[str, str]]:
    if isinstance(shape, dict):
        yield path, "object"
        for key, inner in shape.items():
            yield from _kinds(f"{path}.{key}", inner)
    elif isinstance(shape, list) or shape == "map":
        yield path, "map" if shape == "map" else "list"
        yield from _kinds(f"{path}[]", "string" if shape == "map" else shape[0])
    else:
        yield path, shape
