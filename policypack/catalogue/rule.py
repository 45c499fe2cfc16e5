"""A rule file: one idea, with its wording, levels, parameters, clauses and examples."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from policypack.catalogue.clause import Clause, read_clauses
from policypack.model.levels import Category, Level, Profile, Severity
from policypack.model.release import FIRST_RELEASE, Release
from policypack.support.spelling import did_you_mean
from policypack.support.validation import convert, convert_entry
from policypack.support.yamlfile import YamlMap, load_yaml

Text = Annotated[str, msgspec.Meta(min_length=1)]

ExampleAction = Literal["create", "update", "replace", "delete-before-replace", "delete"]

_ID = re.compile(r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*")
_RESERVED_PARAMETERS = ("level", "enforcementLevel")
_PARAMETER_TYPES: dict[str, Any] = {
    "number": float,
    "boolean": bool,
    "text": str,
    "list": list[str],
    "map": dict[str, str],
    "map of lists": dict[str, list[str]],
}


class Parameter(msgspec.Struct, forbid_unknown_fields=True):
    type: Literal["number", "boolean", "text", "list", "map", "map of lists"]
    description: Text
    default: Any = None
    minimum: float | None = None
    maximum: float | None = None
    not_above: str | None = None
    """Another parameter, which this one may not exceed."""

    @property
    def annotation(self) -> Any:
        if self.type == "number":
            return Annotated[float, msgspec.Meta(ge=self.minimum, le=self.maximum)]
        return _PARAMETER_TYPES[self.type]

    def read(self, entries: YamlMap, key: str) -> Any:
        value = convert_entry(entries, key, self.annotation)
        if value != value or value in (float("inf"), float("-inf")):
            raise entries.error(f"{key} must be a number", key)
        return int(value) if isinstance(value, float) and value.is_integer() else value

    def json_schema(self) -> dict[str, Any]:
        return {**msgspec.json.schema(self.annotation), "description": self.description}


class Levels(msgspec.Struct, forbid_unknown_fields=True):
    essential: Level
    recommended: Level
    strict: Level


class Neighbour(msgspec.Struct, forbid_unknown_fields=True):
    """Another resource in an example's stack. Its id is its name."""

    type: str
    name: str
    inputs: dict[str, Any] = {}
    before: dict[str, Any] | None = None
    action: ExampleAction | None = None


class Example(msgspec.Struct, forbid_unknown_fields=True):
    type: str
    fails: dict[str, Any] | None = None
    passes: dict[str, Any] | None = None
    undecided: dict[str, Any] | None = None
    path: str | None = None
    """Where the finding on `fails` must be."""
    message: str | None = None
    """Text that the message of that finding must contain."""
    parameters: dict[str, Any] = {}
    beside: list[Neighbour] = []
    ignore_changes: list[str] = []
    before: dict[str, Any] | None = None
    """The inputs as they were deployed. The three cases are then the inputs after an edit."""
    action: ExampleAction | None = None
    """The default is an update if `before` is given. Without `before`, a case gives the inputs of both sides."""
    live: dict[str, Any] | None = None
    """What Spot last reported, where that differs from `before`."""
    retain_on_delete: bool = False


class Rule(msgspec.Struct, kw_only=True, forbid_unknown_fields=True, dict=True, eq=False):
    version: Literal[1] = 1
    id: Text
    category: Category
    severity: Severity
    summary: Text
    why: Text
    fix: Text
    levels: Levels | Level
    since: Release = FIRST_RELEASE
    """The release that added it."""
    blocks_since: dict[Profile, Release] = {}
    """For a profile in which the rule did not block at first: the release that raised its level."""
    parameters: dict[str, Any] = {}
    controls: dict[str, list[str]] = {}
    yields_to: list[str] = []
    """Rules whose finding at the same path makes this rule's finding redundant."""
    checks: list[Any] = []
    constraints: list[str] | None = None
    """Present on a rule that reports table rows: the checks whose rows are its own unless they name another rule."""
    note: str | None = None
    """Ends every message of the rule."""
    examples: list[Any] = []

    @property
    def document(self) -> YamlMap:
        document: YamlMap = self.__dict__["document"]
        return document

    @cached_property
    def clauses(self) -> list[Clause]:
        return list(read_clauses(self.document, "checks")) if self.checks else []

    @cached_property
    def type_names(self) -> frozenset[str]:
        """As written. Finding them costs far less than reading the clauses."""
        return frozenset(_type_names(self.checks))

    @cached_property
    def defaults(self) -> dict[str, Any]:
        return {name: parameter.default for name, parameter in self.parameters.items()}

    def level_in(self, profile: Profile) -> Level:
        level: Level = self.levels if isinstance(self.levels, str) else getattr(self.levels, profile)
        return level

    def read_parameters(self, entries: YamlMap | None, *, beside: tuple[str, ...] = ()) -> dict[str, Any]:
        """The parameter values that a mapping gives. It may also hold the keys `beside`."""
        if not entries:
            return {}
        for name in entries:
            if name not in self.parameters and name not in beside:
                hint = did_you_mean(name, [*self.parameters, *beside])
                hint = hint or f" It takes {', '.join([*beside, *self.parameters]) or 'none'}."
                raise entries.error(f'{self.id} has no parameter "{name}".{hint}', name)
        return {name: self.parameters[name].read(entries, name) for name in entries if name not in beside}

    def conflict_in(self, values: dict[str, Any]) -> str | None:
        """What is wrong with these parameter values taken together."""
        for name, parameter in self.parameters.items():
            limit = values.get(parameter.not_above)
            if limit is not None and values.get(name) is not None and values[name] > limit:
                return f"{self.id}: {name} is {values[name]}, above {parameter.not_above}, which is {limit}"
        return None

    def read_examples(self) -> list[tuple[Example, YamlMap]]:
        document = load_yaml(self.document.file)
        if "examples" not in document:
            return []
        examples = list(zip(convert_entry(document, "examples", list[Example]), document["examples"], strict=True))
        for example, entry in examples:
            example.parameters = self.read_parameters(entry.get("parameters"))
        return examples


class ActiveRule(NamedTuple):
    """A rule with the level and parameter values in effect."""

    rule: Rule
    level: Level
    parameters: dict[str, Any]


def load_rule(file: Path) -> Rule:
    return read_rule(load_yaml(file))


def read_rule(document: YamlMap) -> Rule:
    rule = convert(document, Rule)
    rule.__dict__["document"] = document
    if not _ID.fullmatch(rule.id) or rule.id == "all":
        raise document.error(f'the id "{rule.id}" must be lower-case words joined by hyphens, and not "all"', "id")
    rule.parameters = {name: _read_parameter(document["parameters"], name) for name in rule.parameters}
    return rule


def _type_names(entries: list[Any]) -> Iterator[str]:
    for entry in entries:
        yield from entry.get("types", ())
        yield from _type_names(entry.get("each", ()))


def _read_parameter(entries: YamlMap, name: str) -> Parameter:
    if name in _RESERVED_PARAMETERS:
        raise entries.error(f'a parameter cannot be named "{name}"', name)
    parameter: Parameter = convert_entry(entries, name, Parameter)
    if parameter.default is not None:
        parameter.default = parameter.read(entries[name], "default")
    other = entries.get(parameter.not_above or name)
    if parameter.not_above and not (isinstance(other, dict) and other.get("type") == parameter.type == "number"):
        raise entries[name].error("not_above must name another parameter, and both must be numbers", "not_above")
    return parameter
