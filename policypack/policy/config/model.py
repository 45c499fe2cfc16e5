"""A configuration as read, with the files that it extends merged in."""

from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, get_args

import msgspec

from policypack.catalogue.builtin import builtin_rules
from policypack.catalogue.rule import Rule
from policypack.model.levels import Category
from policypack.model.stack_pattern import StackIndex, StackPattern
from policypack.support.errors import InputError
from policypack.support.spelling import did_you_mean


class Setting(NamedTuple):
    value: Any
    origin: str
    """A file and line, or what else gave the value."""


class Layer(msgspec.Struct):
    """Settings that go on top of others: a file's own, a stack entry's, or Pulumi's."""

    stacks: StackPattern | None = None
    profile: Setting | None = None
    on_unknown: Setting | None = None
    levels: dict[str, Setting] = {}
    parameters: dict[str, dict[str, Setting]] = {}


class Waiver(msgspec.Struct, frozen=True):
    rule: str
    resource: str
    reason: str
    stack: StackPattern | None
    path: str | None
    expires: date | None
    file: Path
    line: int
    owner: str | None = None

    @property
    def is_for_an_input(self) -> bool:
        """Whether it accepts one input whatever the resource is called."""
        return self.path is not None and (self.resource == "*" or self.resource.endswith("::*"))

    def __str__(self) -> str:
        return f'the waiver of {self.rule} for "{self.resource}" ({self.file}:{self.line})'


class AcceptedGap(msgspec.Struct, eq=False):
    """An entry of `accept_unchecked`."""

    project: str
    reason: str
    stack: StackPattern | None
    expires: date | None
    file: Path
    line: int

    def __str__(self) -> str:
        return f'the accept_unchecked entry for "{self.project}" ({self.file}:{self.line})'


class Config(msgspec.Struct, dict=True):
    file: Path | None = None
    is_named: bool = False
    """Whether a flag or variable named the file."""
    rules: dict[str, Rule] = msgspec.field(default_factory=lambda: dict(builtin_rules()))
    layers: list[Layer] = []
    stack_layers: list[Layer] = []
    waivers: list[Waiver] = []
    not_waivable: set[str] = set()
    accepted_gaps: list[AcceptedGap] = []
    exclude: list[tuple[Path, str]] = []
    """Each glob, with the folder that it is relative to."""
    selected: list[str] = []
    """The rules and categories that `--select` names. Empty: all."""
    files: list[Path] = []
    """The files and folders that it was read from."""
    rules_as_of: str | None = None
    """The pin: whatever this release did not block is advice."""
    ignore_waivers: bool = False
    baseline: Path | None = None
    show_baselined: bool = False
    locked: bool = False
    origins: dict[str, str] = {}
    """The file and line that last gave each top-level key."""

    @property
    def name(self) -> str:
        return str(self.file) if self.file else "the defaults"

    @property
    def custom_rules(self) -> list[Rule]:
        return [rule for rule in self.rules.values() if rule.id not in builtin_rules()]

    def select(self, names: list[str]) -> None:
        known = [*self.rules, *get_args(Category)]
        self.selected = [name.strip() for written in names for name in written.split(",")]
        for name in self.selected:
            if name not in known:
                raise InputError(f'--select: there is no rule or category "{name}".{did_you_mean(name, known)}')

    @cached_property
    def stack_patterns(self) -> StackIndex:
        """Those of the stack entries and the waivers."""
        return StackIndex([*(layer.stacks for layer in self.stack_layers), *(waiver.stack for waiver in self.waivers)])

    @cached_property
    def stack_layer_positions(self) -> dict[StackPattern | None, list[int]]:
        positions: dict[StackPattern | None, list[int]] = {}
        for position, layer in enumerate(self.stack_layers):
            positions.setdefault(layer.stacks, []).append(position)
        return positions
