"""Loads the table of the ways in which one resource refers to another."""

from functools import cache
from pathlib import Path

import msgspec

from policypack.provider.schema import EACH
from policypack.provider.snapshot import short_name, tokens_by_name
from policypack.support.validation import convert_entry
from policypack.support.yamlfile import load_yaml


class Relation(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    name: str
    """What the referring resource calls its target. A rule reads the target as `NAME:PATH`."""
    inverse: str | None = None
    """What the target calls the resources that refer to it."""
    referrer: str = msgspec.field(name="from")
    inputs: list[str]
    """The referrer's inputs that hold the reference."""
    target: str = msgspec.field(name="to")
    by: str
    """What those inputs hold: the target's `id`, or the value of this input of the target."""

    def __post_init__(self) -> None:
        self.referrer, self.target = tokens_by_name()[self.referrer], tokens_by_name()[self.target]

    @property
    def has_one_target(self) -> bool:
        return len(self.inputs) == 1 and EACH not in self.inputs[0]


@cache
def all_relations() -> list[Relation]:
    relations: list[Relation] = convert_entry(
        load_yaml(Path(__file__).with_suffix(".yaml")), "relations", list[Relation]
    )
    return relations


@cache
def relation_of(token: str, name: str) -> Relation:
    """The first relation that a type has under this name, in either direction."""
    named = [(relation.name, relation) for relation in all_relations() if relation.referrer == token]
    named += [(each.inverse, each) for each in all_relations() if each.target == token and each.inverse]
    for candidate, relation in named:
        if candidate == name:
            return relation
    others = ", ".join(dict.fromkeys(f'"{candidate}:"' for candidate, _ in named)) or "none"
    raise LookupError(f'{short_name(token)} has no relation "{name}:". It has {others}.')
