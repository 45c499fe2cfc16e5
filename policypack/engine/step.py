"""Compiles a clause for one type and one set of parameter values. This is also how a rule file is validated."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FunctionType
from typing import Any, NamedTuple

from policypack.catalogue.clause import KEYS, Clause
from policypack.catalogue.rule import Rule
from policypack.checks.registry import ONE_FIELD, Choices, Outcome
from policypack.engine.conditions import Condition, compile_condition, read_choices, read_pattern
from policypack.engine.paths import FindAll, Route, Way, first_item_route, route
from policypack.engine.placement import placement_of
from policypack.model import Level
from policypack.provider.field import Field, known
from policypack.provider.shapes import EACH, ResourceType, steps_of
from policypack.provider.stack import Stack
from policypack.spelling import did_you_mean
from policypack.validation import convert_entry
from policypack.yamlfile import YamlMap

_PARAMETER = re.compile(r"\$\w+")
_PATTERN = re.Pattern[str]
_Find = Callable[[Field, Stack], Any]


class ActiveRule(NamedTuple):
    """A rule with the level and parameter values in effect."""

    rule: Rule
    level: Level
    parameters: dict[str, Any]


class Step:
    """A compiled clause. It runs on each field at `anchor` that is given."""

    def __init__(self, active: ActiveRule, clause: Clause, kind: ResourceType) -> None:
        self.active, self.clause, self.kind = active, clause, kind
        self.placement = placement_of(clause)
        self.check, self.anchor = self.placement.check, self.placement.anchor
        self.is_idle = False
        """True when a parameter that the check cannot do without is empty, as an allow-list is until filled in."""
        self.routes: list[Route] = []
        self.subjects = clause.subjects
        self._check_subjects()
        self.conditions = [*self._block_is_given(), *self._conditions("when", True), *self._conditions("unless", False)]
        """Each with the answer that it must give, and the way to what it reads."""
        self.constants: dict[str, Any] = {}
        self.finders: dict[str, _Find] = {}
        self._read_arguments()
        self.subject_routes = [self._route(path) for path in self.subjects]
        self.call = self._bind()
        self.shortcut = self.check.shortcut(**self.constants) if self.check.shortcut and not self.is_idle else None
        self._check_remedy()
        self.only_input = self.subject_routes[0].way if self.check.by_value and not self.finders else None
        """The way to the subject, if the check reads nothing else."""

    def _check_subjects(self) -> None:
        clause = self.clause
        key = "paths" if clause.paths else "path"
        if clause.paths and (clause.path or not self.check.takes_many):
            raise clause.error(f"{clause.check} takes one path; list several under each", key)
        with self._blame("at"):
            self.kind.shape(clause.at)
        with self._blame(key):
            for shape in map(self.kind.shape, self.subjects):
                if self.check.reads and shape.kind not in self.check.reads:
                    hint = f" For its items, write {shape.path}{EACH}." if EACH in shape.children else ""
                    found = f"{shape.path}, which is of the kind {shape.kind}" if shape.path else "a missing path"
                    raise ValueError(f"{clause.check} does not fit {found}.{hint}")

    def _route(self, path: str) -> Route:
        found = route(self.kind, self.anchor, path)
        self.routes.append(found)
        return found

    def _block_is_given(self) -> Iterator[tuple[Condition, bool, None]]:
        """A subject under `at` implies it, but one that starts from the resource again does not."""
        at = steps_of(self.clause.at)
        if any(steps_of(path)[: len(at)] != at for path in self.subjects):
            find_all = self._route(self.clause.at).find_all
            yield (lambda f, stack: any(block.value is not None for block in known(find_all(f, stack)))), True, None

    def _conditions(self, key: str, wanted: bool) -> Iterator[tuple[Condition, bool, Way | None]]:
        for path, written in getattr(self.clause, key).items():
            with self._blame(key):
                found = self._route(self.clause.absolute(path))
                condition = compile_condition(found, written)
            yield condition, wanted, found.way

    def _read_arguments(self) -> None:
        clause, annotations = self.clause, self.check.arguments
        for name in clause.argument_names:
            if annotations.get(name, Stack) is Stack:
                hint = did_you_mean(name, [*annotations, *KEYS, "each"])
                raise clause.error(f'the check {clause.check} takes no "{name}".{hint}', name)
            with self._blame(name):
                self._read_argument(name, annotations[name])
        for name, annotation in annotations.items():
            if annotation is Stack:
                self.finders[name] = lambda _, stack: stack
            elif self.check.needs(name) and name not in clause.entry:
                raise clause.error(f'the check {clause.check} needs "{name}"', "check")

    def _read_argument(self, name: str, annotation: Any) -> None:
        written = self.clause.entry[name]
        if annotation in ONE_FIELD:
            find_one = self._route(self.clause.absolute(convert_entry(self.clause.entry, name, str))).find_one
            if find_one is None:
                raise ValueError(f"{name} must lead to one value, not into a list")
            self.finders[name] = find_one
        elif name in self.check.path_arguments:
            paths = convert_entry(self.clause.entry, name, str | list[str])
            self.finders[name] = self._find_all([self._route(self.clause.absolute(path)) for path in _listed(paths)])
        else:
            if isinstance(written, str) and _PARAMETER.fullmatch(written):
                written = self._parameter(written[1:])
                if written in (None, "", [], {}):
                    self.is_idle |= self.check.needs(name)
                    return
            self.constants[name] = self._constant(name, written, annotation)

    def _parameter(self, name: str) -> Any:
        if name not in self.active.parameters:
            raise LookupError(f'the rule has no parameter "{name}".{did_you_mean(name, self.active.parameters)}')
        return self.active.parameters[name]

    def _constant(self, name: str, written: Any, annotation: Any) -> Any:
        if annotation is Choices:
            return read_choices(written)
        if annotation == _PATTERN:
            return read_pattern(written)
        entry = YamlMap(self.clause.entry.file, self.clause.entry.lines[name])
        entry[name] = written
        return convert_entry(entry, name, annotation)

    def _find_all(self, routes: list[Route], *, or_absent: bool = False) -> FindAll:
        singles = [found.find_one for found in routes if found.find_one]
        if len(routes) == 1 and not or_absent:
            return routes[0].find_all
        if len(singles) == len(routes):
            return lambda field, stack: [find(field, stack) for find in singles]
        if or_absent:  # An empty list still needs a field to report.
            stand_ins = [first_item_route(self.anchor, found.shape.path) for found in routes]
            pairs = list(zip(routes, stand_ins, strict=True))
            return lambda field, stack: [
                f for way, first in pairs for f in way.find_all(field, stack) or [first(field)]
            ]
        return lambda field, stack: [each for found in routes for each in found.find_all(field, stack)]

    def _subject(self) -> _Find | None:
        """None when the subject is the anchor itself."""
        judges_omitted = self.clause.omitted == "judge"
        if self.check.takes_many:
            find_all = self._find_all(self.subject_routes, or_absent=self.check.sees_absent)
            return (
                (lambda f, stack: [each.or_effective() for each in find_all(f, stack)]) if judges_omitted else find_all
            )
        find = self.subject_routes[0].find_one
        if find is None or steps_of(self.subjects[0]) == self.anchor:
            return None
        return (lambda field, stack: find(field, stack).or_effective()) if judges_omitted else find

    def _bind(self) -> Callable[[Field, Stack], Outcome]:
        function, subject, finders = _with_defaults(self.check.function, self.constants), self._subject(), self.finders
        if finders:
            return lambda field, stack: function(
                subject(field, stack) if subject else field,
                **{name: find(field, stack) for name, find in finders.items()},
            )
        if subject:
            return lambda field, stack: function(subject(field, stack))
        return lambda field, _: function(field)

    def _check_remedy(self) -> None:
        if not self.clause.remedy:
            return
        block, _, key = self.subjects[0].rpartition(".")
        with self._blame("remedy"):
            if key not in self.clause.remedy or self.check.takes_many or self.placement.reads_stack:
                raise ValueError(
                    "a remedy needs a check on one path of one resource, and a value for that path's last key"
                )
            for name, value in self.clause.remedy.items():
                shape = self.kind.shape(f"{block}.{name}".removeprefix("."))
                if type(value) is not shape.plain_type and (shape.kind, type(value)) != ("number", float):
                    raise ValueError(f"the remedy for {shape.path} must be of the kind {shape.kind}")

    @contextmanager
    def _blame(self, key: str) -> Iterator[None]:
        try:
            yield
        except (LookupError, ValueError) as error:
            raise self.clause.error(error.args[0], key) from None


def _with_defaults(function: Any, keywords: dict[str, Any]) -> Callable[..., Outcome]:
    """As functools.partial, which would copy the keywords on every call."""
    bound = FunctionType(function.__code__, function.__globals__, closure=function.__closure__)
    bound.__kwdefaults__ = {**(function.__kwdefaults__ or {}), **keywords}
    return bound


def _listed(paths: str | list[str]) -> list[str]:
    return [paths] if isinstance(paths, str) else paths
