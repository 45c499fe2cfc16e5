"""Loads the table of the ways in which one resource refers to another."""

from functools import cache
from pathlib import Path

import msgspec

from policypack.provider.neighbours import neighbour_type
from policypack.provider.schema import EACH
from policypack.provider.snapshot import short_name, tokens_by_name
from policypack.support.validation import convert_entry
from policypack.support.yamlfile import load_yaml


class _Row(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    name: str
    """What the referring resource calls its target. A rule reads the target as `NAME:PATH`."""
    inverse: str | None = None
    """What the target calls the resources that refer to it."""
    referrers: dict[str, list[str]] = msgspec.field(name="from")
    """For each type that can refer to the target, the inputs that hold the reference."""
    to: str
    """A Spot type, or a type in neighbours.yaml."""
    by: str = "id"
    """What refers to a Spot resource: its id, or this input's value. A neighbour is known by its id, ARN or name."""
    within: dict[str, str] = {}
    """An input of the referrer and one of the neighbour. Where they differ, an equal name is a coincidence."""


class Relation(msgspec.Struct):
    """A row of the table, for one referring type."""

    name: str
    inverse: str | None
    referrer: str
    inputs: list[str]
    target: str
    by: str
    within: dict[str, str]

    @property
    def has_one_target(self) -> bool:
        return len(self.inputs) == 1 and EACH not in self.inputs[0]


@cache
def all_relations() -> list[Relation]:
    rows: list[_Row] = convert_entry(load_yaml(Path(__file__).with_suffix(".yaml")), "relations", list[_Row])
    return [
        Relation(row.name, row.inverse, _token(referrer), inputs, _token(row.to), row.by, row.within)
        for row in rows
        for referrer, inputs in row.referrers.items()
    ]


@cache
def relations_of(token: str) -> dict[str, Relation]:
    """The first relation that a type has under each name, in either direction."""
    found: dict[str, Relation] = {}
    for relation in all_relations():
        if relation.referrer == token:
            found.setdefault(relation.name, relation)
        elif relation.target == token and relation.inverse:
            found.setdefault(relation.inverse, relation)
    return found


def relation_of(token: str, name: str) -> Relation:
    relations = relations_of(token)
    if name not in relations:
        others = ", ".join(f'"{candidate}:"' for candidate in relations) or "none"
        raise LookupError(f'{short_name(token)} has no relation "{name}:". It has {others}.')
    return relations[name]


def _token(name: str) -> str:
    neighbour = neighbour_type(name)
    return neighbour.token if neighbour else tokens_by_name()[name]
