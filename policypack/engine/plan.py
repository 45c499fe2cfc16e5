"""Runs one type's clauses on a resource, skipping each that is already known to find nothing there.

A clause has one bit in the masks here. It is compiled when it first has to run.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from policypack.catalogue.clause import Clause
from policypack.checks.registry import Problem
from policypack.engine import findings
from policypack.engine.paths import Way
from policypack.engine.placement import placement_of
from policypack.engine.step import ActiveRule, Step
from policypack.engine.tree import Node
from policypack.model import UNKNOWN, Finding, Resource
from policypack.provider.field import Field, Inherited, Undecided
from policypack.provider.shapes import EACH, ResourceType, steps_of
from policypack.provider.stack import Stack


class Plan:
    def __init__(self, kind: ResourceType, clauses: Iterable[tuple[ActiveRule, Clause]]) -> None:
        self._kind = kind
        self._clauses = sorted(clauses, key=lambda each: not placement_of(each[1]).runs_first)
        self._steps: list[Step | None] = [None] * len(self._clauses)
        self._root = Node(None, kind.root)
        self._in_use = (1 << len(self._clauses)) - 1
        for index, (_, clause) in enumerate(self._clauses):
            placement = placement_of(clause)
            node = self._root.add(placement.anchor, 1 << index)
            for keys in placement.needed_keys:
                node.clear_without(keys, 1 << index)

    def run(self, resource: Resource, stack: Stack) -> list[Finding]:
        found: list[Finding] = []
        if self._in_use:
            pending = self._in_use & ~self._root.cleared(resource.inputs)
            self._visit(self._root, Field.root(resource), pending, stack, found)
        return found

    def _visit(self, node: Node, field: Field, pending: int, stack: Stack, found: list[Finding]) -> None:
        if pending & node.here:
            self._run_steps(node, field, pending & node.here, stack, found)
        raw, resource = field.raw, field.resource
        if raw is UNKNOWN:
            rules = {step.active.rule.id: step.active for step in self._steps_in(node.below) if not step.is_idle}
            found += (findings.undecided(active, field, field) for active in rules.values())
            return
        children = node.children
        item, left = children.get(EACH), pending
        entries: Iterable[tuple[Any, Any]] = enumerate(raw) if type(raw) is list else raw.items()
        for key, value in entries:
            if (child := item or children.get(key)) is None or value is None:
                continue
            if item:
                left = pending & ~item.cleared(value)
            # Whatever is pending, an unknown block leaves the clauses inside it undecided.
            if left & child.below or child.has_blocks or (value is UNKNOWN and child.below):
                self._visit(child, Field(value, child.shape, key, field, resource), left, stack, found)
            elif mask := left & child.here:
                self._run_steps(child, Field(value, child.shape, key, field, resource), mask, stack, found)

    def _run_steps(self, node: Node, field: Field, mask: int, stack: Stack, found: list[Finding]) -> None:
        while mask:
            bit = mask & -mask
            mask ^= bit
            step = self._steps[bit.bit_length() - 1] or self._compile(bit.bit_length() - 1)
            if step.is_idle:
                self._in_use &= ~bit
            elif reason := _run_step(step, field, stack, found):
                node.learn(field, reason, bit)

    def _steps_in(self, mask: int) -> Iterator[Step]:
        indexes = (index for index in range(mask.bit_length()) if mask >> index & 1)
        return (self._steps[index] or self._compile(index) for index in indexes)

    def _compile(self, index: int) -> Step:
        step = self._steps[index] = Step(*self._clauses[index], self._kind)
        if step.shortcut:
            for route in step.subject_routes:
                if route.find_one:
                    self._root.at(steps_of(route.shape.path)).clear_if(step.shortcut, 1 << index)
        return step


def _run_step(step: Step, field: Field, stack: Stack, found: list[Finding]) -> Way | None:
    """Adds what the step finds. If it finds nothing because of one input alone, gives the way to that input."""
    doubt = way = None
    try:
        for condition, wanted, way in step.conditions:
            try:
                if condition(field, stack) is not wanted:
                    return way
            except Undecided as unknown:  # It matters only if the other conditions hold and the check finds something.
                doubt = unknown
        way = step.only_input
        if (outcome := step.call(field, stack)) is None:
            return way
        for problem in (outcome,) if isinstance(outcome, Problem) else outcome:
            if doubt:
                raise doubt
            found.append(findings.failure(step, problem))
    except Undecided as unknown:
        found.append(findings.undecided(step.active, unknown.field, field))
    except Inherited:
        return way
    except Exception as error:
        found.append(findings.crash(step.active, field, error))
    return None
