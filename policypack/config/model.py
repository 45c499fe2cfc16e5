"""A configuration as read, with the files that it extends merged in."""

from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from policypack.catalogue.library import builtin_rules
from policypack.catalogue.rule import Rule
from policypack.config.globs import StackPattern


class Setting(NamedTuple):
    value: Any
    origin: str
    """A file and line, or what else gave the value."""


@dataclass
class Layer:
    """Settings that go on top of others: a file's own, a stack entry's, or Pulumi's."""

    stacks: StackPattern | None = None
    profile: Setting | None = None
    on_unknown: Setting | None = None
    levels: dict[str, Setting] = field(default_factory=dict)
    parameters: dict[str, dict[str, Setting]] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Waiver:
    rule: str
    resource: str
    reason: str
    stack: StackPattern | None
    path: str | None
    expires: date | None
    file: Path
    line: int

    def __str__(self) -> str:
        return f'the waiver of {self.rule} for "{self.resource}" ({self.file}:{self.line})'


@dataclass
class Config:
    file: Path | None = None
    rules: dict[str, Rule] = field(default_factory=lambda: dict(builtin_rules()))
    layers: list[Layer] = field(default_factory=list)
    stack_layers: list[Layer] = field(default_factory=list)
    waivers: list[Waiver] = field(default_factory=list)
    not_waivable: set[str] = field(default_factory=set)
    ignore_waivers: bool = False
    baseline: Path | None = None
    locked: bool = False
    origins: dict[str, str] = field(default_factory=dict)
    """The file and line that last gave each top-level key."""

    @property
    def name(self) -> str:
        return str(self.file) if self.file else "the defaults"

    @property
    def custom_rules(self) -> list[Rule]:
        return [rule for rule in self.rules.values() if rule.id not in builtin_rules()]
