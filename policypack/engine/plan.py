"""Arranges a type's steps as a tree that mirrors its inputs, so that a run costs only what the resource sets."""

import threading
from collections.abc import Iterable
from typing import Any

from policypack.catalogue.clause import Clause
from policypack.catalogue.library import clauses_for
from policypack.checks.registry import Problem
from policypack.engine import findings
from policypack.engine.placement import anchor_of
from policypack.engine.step import ActiveRule, Step
from policypack.model import UNKNOWN, Finding, Resource
from policypack.provider.field import Field, Inherited, Undecided
from policypack.provider.shapes import EACH, ResourceType
from policypack.provider.stack import Stack

_MOST_REMEMBERED = 1000


class Plan:
    __slots__ = ("children", "item", "other_steps", "passed", "rules_below", "value_steps")

    def __init__(self) -> None:
        self.value_steps: list[Step] = []
        self.passed: set[Any] = set()
        """Values that every one of `value_steps` has passed. A fleet repeats its regions, types and subnets."""
        self.other_steps: list[Step] = []
        self.children: dict[str, Plan] = {}
        self.item: Plan | None = None
        self.rules_below: dict[str, ActiveRule] = {}

    @property
    def is_empty(self) -> bool:
        return not (self.value_steps or self.other_steps or self.rules_below)

    def add(self, step: Step) -> None:
        node = self
        for key in step.anchor:
            node.rules_below[step.active.rule.id] = step.active
            if key == EACH:
                node.item = node.item or Plan()
                node = node.item
            else:
                node = node.children.setdefault(key, Plan())
        (node.value_steps if step.is_by_value else node.other_steps).append(step)

    def run(self, field: Field, stack: Stack, found: list[Finding]) -> None:
        raw = field.raw
        if self.value_steps and raw not in self.passed:
            before = len(found)
            _run_steps(self.value_steps, field, stack, found)
            if len(found) == before and len(self.passed) < _MOST_REMEMBERED:
                self.passed.add(raw)
        if self.other_steps:
            _run_steps(self.other_steps, field, stack, found)
        if not self.rules_below:
            return
        if raw is UNKNOWN:
            found += (findings.undecided(active, field, field) for active in self.rules_below.values())
            return
        item, children, shapes = self.item, self.children, field.shape.children
        entries: Iterable[tuple[Any, Any]] = enumerate(raw) if type(raw) is list else raw.items()
        for key, value in entries:
            child = item or children.get(key)
            if child is None or value is None or (child.passed and not child.other_steps and value in child.passed):
                continue
            child.run(Field(value, shapes[EACH if item else key], key, field, field.resource), stack, found)


class TypePlans:
    """One type's plans. The clauses on an input are compiled when a resource first has that input."""

    def __init__(self, kind: ResourceType, rules: Iterable[ActiveRule]) -> None:
        self.alone, self.in_stack = Plan(), Plan()
        self._kind = kind
        self._lock = threading.Lock()
        self._waiting: dict[str, list[tuple[ActiveRule, Clause]]] = {"": []}
        for active in rules:
            for clause in clauses_for(active.rule, kind.token):
                self._waiting.setdefault(next(iter(anchor_of(clause)), ""), []).append((active, clause))
        self._waiting_keys = frozenset(self._waiting)
        self._compile("")

    def compile_for(self, resource: Resource) -> None:
        if not self._waiting_keys.isdisjoint(resource.inputs):
            with self._lock:
                for key in self._waiting_keys.intersection(resource.inputs):
                    self._compile(key)

    def _compile(self, key: str) -> None:
        for step in [Step(active, clause, self._kind) for active, clause in self._waiting[key]]:
            if not step.is_idle:
                (self.in_stack if step.needs_stack else self.alone).add(step)
        self._waiting_keys -= {key}  # Last, so that no other thread runs half of a branch.


def _run_steps(steps: list[Step], field: Field, stack: Stack, found: list[Finding]) -> None:
    raw = field.raw
    for step in steps:
        if step.gates and raw is not UNKNOWN and any(map(raw.keys().isdisjoint, step.gates)):
            continue
        try:
            applies = _applies(step, field, stack) if step.conditions else True
            if applies and (outcome := step.call(field, stack)) is not None:
                for problem in (outcome,) if isinstance(outcome, Problem) else outcome:
                    if isinstance(applies, Undecided):
                        raise applies
                    found.append(findings.failure(step, problem))
        except Undecided as unknown:
            found.append(findings.undecided(step.active, unknown.field, field))
        except Inherited:
            pass
        except Exception as error:
            found.append(findings.crash(step.active, field, error))


def _applies(step: Step, field: Field, stack: Stack) -> bool | Undecided:
    """Whether the conditions hold. An unknown one matters only if the others do and the check finds something."""
    answer: bool | Undecided = True
    for condition, wanted in step.conditions:
        try:
            if condition(field, stack) is not wanted:
                return False
        except Undecided as unknown:
            answer = unknown
    return answer
