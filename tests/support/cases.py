"""Reads tests/cases, whose README has the format."""

from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from policypack.support.validation import convert
from policypack.support.yamlfile import load_yaml

FOLDER = Path(__file__).parent.parent / "cases"


class Boundary(Struct, forbid_unknown_fields=True):
    input: str
    source: str
    given: dict[str, Any] = field(default_factory=dict, name="with")
    valid: list[Any] = []
    invalid: list[Any] = []
    advised: list[Any] = []
    reported_at: str | None = None


class Cases(Struct, forbid_unknown_fields=True):
    resource: dict[str, Any]
    defaults: dict[str, Any] = {}
    spot_defaults: dict[str, dict[str, Any]] = {}
    variants: list[dict[str, Any]] = []
    boundaries: list[Boundary] = []


TYPES = [file.relative_to(FOLDER).with_suffix("").as_posix() for file in sorted(FOLDER.rglob("*.yaml"))]


@cache
def cases_of(type_name):
    return convert(load_yaml(FOLDER / f"{type_name}.yaml"), Cases)
