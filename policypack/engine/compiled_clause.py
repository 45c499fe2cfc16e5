"""Compiles a clause for one type and one set of parameter values. This is also how a rule file is validated."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from policypack.catalogue.clause import KEYS, Clause
from policypack.catalogue.rule import ActiveRule
from policypack.checks.registry import ONE_FIELD, Choices, Outcome
from policypack.engine.conditions import Condition, compile_condition, read_choices, read_pattern
from policypack.engine.parameters import Parameters, is_empty, parameter_in
from policypack.engine.paths import (
    OLD,
    CompiledPath,
    FindAll,
    RelativePath,
    compile_path,
    first_item_finder,
    related_type,
)
from policypack.engine.placement import placement_of
from policypack.provider.schema import EACH, ResourceType, path_parts
from policypack.support.errors import InputError
from policypack.support.spelling import did_you_mean
from policypack.support.validation import convert_entry
from policypack.support.yamlfile import YamlMap
from policypack.view.field import Field, known
from policypack.view.stack import Stack

_NEEDS_CHANGE = 'reads the old side of a deploy, so the rule\'s category must be "change"'
_PATTERN = re.Pattern[str]
_Find = Callable[[Field, Stack], Any]


class CompiledClause:
    """A clause that is ready to run on the fields at `run_at`."""

    def __init__(self, active: ActiveRule, clause: Clause, resource_type: ResourceType) -> None:
        self.active, self.clause, self.type = active, clause, resource_type
        if clause.related:
            try:
                self.type = related_type(resource_type, clause.related)
            except LookupError as error:
                raise clause.error(error.args[0], "related") from None
        self.placement = placement_of(clause)
        self.check, self.run_at = self.placement.check, self.placement.run_at
        self.notes = "".join(f" {note}" for note in (clause.note, active.rule.note) if note)
        """What follows each of its messages."""
        self.is_switched_off = False
        """True when the clause needs a parameter that is empty, as an allow-list is at first, or cannot run."""
        self.doubts: list[InputError] = []
        """What may be a mistake in a clause that still runs."""
        self._parameters = Parameters(active.parameters)
        self._has_empty_parameter = False
        self.paths: list[CompiledPath] = []
        self.subjects = clause.subjects
        self._check_subjects()
        self.conditions = [*self._block_is_given(), *self._conditions("when", True), *self._conditions("unless", False)]
        """Each condition, the answer that it must give, and the path of the input that it reads."""
        self.constants: dict[str, Any] = {}
        self.finders: dict[str, _Find] = {}
        self._read_arguments()
        self.argument_error = None if self.is_switched_off else self._test_arguments()
        self.subject_paths = [self._compile_path(path) for path in self.subjects]
        self.call = self._bind()
        self._check_remedy()
        self.only_input = self.subject_paths[0].relative if self.check.by_value and not self.finders else None
        """The path to the subject, if the check reads nothing else."""

    def _check_subjects(self) -> None:
        clause = self.clause
        key = "paths" if clause.paths else "path"
        if self.check.reads_change and self.active.rule.category != "change":
            raise clause.error(f"{clause.check} {_NEEDS_CHANGE}", "check")
        if clause.paths and (clause.path or not self.check.takes_many):
            raise clause.error(f"{clause.check} takes one path; list several under each", key)
        with self._errors_at("at"):
            self.type.schema(clause.at)
        with self._errors_at(key):
            for schema in map(self.type.schema, self.subjects):
                if self.check.reads and schema.kind not in self.check.reads:
                    hint = f" For its items, write {schema.path}{EACH}." if EACH in schema.children else ""
                    found = f"{schema.path}, which is of the kind {schema.kind}" if schema.path else "a missing path"
                    raise ValueError(f"{clause.check} does not fit {found}.{hint}")

    def _compile_path(self, path: str) -> CompiledPath:
        if path.startswith(f"{OLD}:") and self.active.rule.category != "change":
            raise ValueError(f"{path} {_NEEDS_CHANGE}")
        found = compile_path(self.type, self.run_at, path)
        self.paths.append(found)
        return found

    def _block_is_given(self) -> Iterator[tuple[Condition, bool, None]]:
        """The clause applies only where its `at` block is given. A subject outside that block needs a condition."""
        at = path_parts(self.clause.at)
        if any(path_parts(path)[: len(at)] != at for path in self.subjects):
            find_all = self._compile_path(self.clause.at).find_all
            yield (lambda f, stack: any(block.value is not None for block in known(find_all(f, stack)))), True, None

    def _conditions(self, key: str, wanted: bool) -> Iterator[tuple[Condition, bool, RelativePath | None]]:
        for path, written in getattr(self.clause, key).items():
            with self._errors_at(key):
                found = self._compile_path(self.clause.absolute(path))
                filled = self._parameters.in_condition(written)
                condition = None if filled is None and written is not None else compile_condition(found, filled)
            if condition:
                yield condition, wanted, found.relative
            else:  # It never holds, so `when` never lets the check run and `unless` never stops it.
                self.is_switched_off |= wanted

    def _read_arguments(self) -> None:
        clause, annotations = self.clause, self.check.arguments
        for name in clause.argument_names:
            if annotations.get(name, Stack) is Stack:
                hint = did_you_mean(name, [*annotations, *KEYS, "each"])
                raise clause.error(f'the check {clause.check} takes no "{name}".{hint}', name)
            with self._errors_at(name):
                self._read_argument(name, annotations[name])
        for name, annotation in annotations.items():
            if annotation is Stack:
                self.finders[name] = lambda _, stack: stack
            elif self.check.needs(name) and name not in clause.entry:
                raise clause.error(f'the check {clause.check} needs "{name}"', "check")

    def _read_argument(self, name: str, annotation: Any) -> None:
        written = self.clause.entry[name]
        if annotation in ONE_FIELD:
            find_one = self._compile_path(self.clause.absolute(convert_entry(self.clause.entry, name, str))).find_one
            if find_one is None:
                raise ValueError(f"{name} must lead to one value, not into a list")
            self.finders[name] = find_one
        elif name in self.check.path_arguments:
            paths = convert_entry(self.clause.entry, name, str | list[str])
            self.finders[name] = self._find_all(
                [self._compile_path(self.clause.absolute(path)) for path in _listed(paths)]
            )
        else:
            if parameter := parameter_in(written):
                written = self._parameters.required(parameter)
            elif isinstance(written, list) and written:
                written = self._parameters.in_list(written)
            if is_empty(written) and written != self.clause.entry[name]:
                self._has_empty_parameter = True
                self.is_switched_off |= self.check.needs(name)
                return
            self.constants[name] = self._constant(name, written, annotation)

    def _test_arguments(self) -> InputError | None:
        """Earlier releases loaded a clause that means nothing, so it is switched off and not refused."""
        try:
            for name, value in self.constants.items():
                if self.check.needs(name) and isinstance(value, Choices | list | dict) and not value:
                    raise ValueError(f"{name} is empty")
            if self.check.needs_top_level and len(path_parts(self.subjects[0])) != 1:
                raise ValueError(f"{self.check.name} needs a top-level input")
            if self.check.argument_test:
                self.check.argument_test(self.constants)
        except (LookupError, ValueError) as error:
            self.is_switched_off = True
            return None if self._has_empty_parameter else self.clause.error(error.args[0], "check")
        return None

    def _constant(self, name: str, written: Any, annotation: Any) -> Any:
        if annotation is Choices:
            return read_choices(written)
        if annotation == _PATTERN:
            return read_pattern(written)
        entry = YamlMap(self.clause.entry.file, self.clause.entry.lines[name])
        entry[name] = written
        return convert_entry(entry, name, annotation)

    def _find_all(self, paths: list[CompiledPath], *, or_absent: bool = False) -> FindAll:
        singles = [found.find_one for found in paths if found.find_one]
        if len(paths) == 1 and not or_absent:
            return paths[0].find_all
        if len(singles) == len(paths):
            return lambda field, stack: [find(field, stack) for find in singles]
        if or_absent:  # An empty list still needs a field to report.
            first_items = [first_item_finder(self.run_at, found.schema.path) for found in paths]
            pairs = list(zip(paths, first_items, strict=True))
            return lambda field, stack: [
                f for path, first in pairs for f in path.find_all(field, stack) or [first(field)]
            ]
        return lambda field, stack: [each for found in paths for each in found.find_all(field, stack)]

    def _subject(self) -> _Find | None:
        """None when the subject is the field that the clause runs at."""
        judges_omitted = self.clause.omitted == "judge"
        if self.check.takes_many:
            find_all = self._find_all(self.subject_paths, or_absent=self.check.sees_absent)
            return (
                (lambda f, stack: [each.or_effective() for each in find_all(f, stack)]) if judges_omitted else find_all
            )
        find = self.subject_paths[0].find_one
        if find is None or path_parts(self.subjects[0]) == self.run_at:
            return None
        return (lambda field, stack: find(field, stack).or_effective()) if judges_omitted else find

    def _bind(self) -> Callable[[Field, Stack], Outcome]:
        function = partial(self.check.function, **self.constants) if self.constants else self.check.function
        subject, finders = self._subject(), self.finders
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
        with self._errors_at("remedy"):
            if key not in self.clause.remedy or self.check.takes_many or self.placement.reads_stack:
                raise ValueError(
                    "a remedy needs a check on one path of one resource, and a value for that path's last key"
                )
            for name, value in self.clause.remedy.items():
                schema = self.type.schema(f"{block}.{name}".removeprefix("."))
                if type(value) is not schema.plain_type and (schema.kind, type(value)) != ("number", float):
                    raise ValueError(f"the remedy for {schema.path} must be of the kind {schema.kind}")

    @contextmanager
    def _errors_at(self, key: str) -> Iterator[None]:
        try:
            yield
        except (LookupError, ValueError) as error:
            raise self.clause.error(error.args[0], key) from None
        while self._parameters.doubts:
            self.doubts.append(self.clause.error(self._parameters.doubts.pop(0), key))


def _listed(paths: str | list[str]) -> list[str]:
    return [paths] if isinstance(paths, str) else paths
