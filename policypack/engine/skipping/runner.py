"""Runs one type's clauses on a resource, skipping each that is already known to find nothing there.

A set of clauses is a bit mask, with one bit for each. A clause is compiled when it first has to run.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from policypack.catalogue.clause import Clause
from policypack.catalogue.rule import ActiveRule
from policypack.engine import findings
from policypack.engine.compiled_clause import CompiledClause
from policypack.engine.placement import placement_of
from policypack.engine.runner import run_clause
from policypack.engine.skipping.needed_keys import needed_keys
from policypack.engine.skipping.tree import Node
from policypack.model.finding import Finding
from policypack.model.resource import UNKNOWN, Resource
from policypack.provider.schema import EACH, ResourceType, path_parts
from policypack.view.field import Field
from policypack.view.stack import Stack


class SkippingRunner:
    def __init__(self, resource_type: ResourceType, clauses: Sequence[tuple[ActiveRule, Clause]]) -> None:
        self._type, self._clauses = resource_type, clauses
        self._compiled: list[CompiledClause | None] = [None] * len(clauses)
        self._root = Node(None, resource_type.root)
        self._in_use = (1 << len(clauses)) - 1
        for index, (_, clause) in enumerate(clauses):
            node = self._root.add(placement_of(clause).run_at, 1 << index)
            for keys in needed_keys(clause):
                node.skip_without(keys, 1 << index)

    def run(self, resource: Resource, stack: Stack) -> list[Finding]:
        found: list[Finding] = []
        if self._in_use:
            # A dropped number looks like an omitted one but has another default, so what was learnt does not apply.
            pending = self._in_use & ~(0 if resource.dropped_negatives else self._root.skipped_for(resource.inputs))
            self._visit(self._root, Field.root(resource), pending, stack, found)
        return found

    def _visit(self, node: Node, field: Field, pending: int, stack: Stack, found: list[Finding]) -> None:
        if pending & node.here:
            self._run_clauses(node, field, pending & node.here, stack, found)
        raw, resource = field.raw, field.resource
        if raw is UNKNOWN:
            clauses = (each for each in self._clauses_in(node.below) if not each.is_switched_off)
            distinct = {(each.active.rule.id, each.clause.since): each for each in clauses}.values()
            found += (findings.of_clause(each, findings.undecided(each.active, field, field)) for each in distinct)
            return
        children = node.children
        item, left = children.get(EACH), pending
        entries: Iterable[tuple[Any, Any]] = enumerate(raw) if type(raw) is list else raw.items()
        for key, value in entries:
            if (child := item or children.get(key)) is None or value is None:
                continue
            if item and not resource.dropped_negatives:
                left = pending & ~item.skipped_for(value)
            # Even with nothing pending, an unknown block further in must be reported as undecided.
            if child.below and (child.has_blocks or value is UNKNOWN or left & child.below):
                self._visit(child, Field(value, child.schema, key, field, resource), left, stack, found)
            elif mask := left & child.here:
                self._run_clauses(child, Field(value, child.schema, key, field, resource), mask, stack, found)

    def _run_clauses(self, node: Node, field: Field, mask: int, stack: Stack, found: list[Finding]) -> None:
        while mask:
            bit = mask & -mask
            mask ^= bit
            clause = self._compiled[bit.bit_length() - 1] or self._compile(bit.bit_length() - 1)
            if clause.is_switched_off:
                self._in_use &= ~bit
            elif (deciding_input := run_clause(clause, field, stack, found)) and not field.resource.dropped_negatives:
                node.learn(field, deciding_input, bit)

    def _clauses_in(self, mask: int) -> Iterator[CompiledClause]:
        indexes = (index for index in range(mask.bit_length()) if mask >> index & 1)
        return (self._compiled[index] or self._compile(index) for index in indexes)

    def _compile(self, index: int) -> CompiledClause:
        clause = self._compiled[index] = CompiledClause(*self._clauses[index], self._type)
        if clause.check.shortcut and not clause.is_switched_off:
            passes = clause.check.shortcut(**clause.constants)
            for path in clause.subject_paths:
                if path.find_one:
                    self._root.at(path_parts(path.schema.path)).skip_if(passes, 1 << index)
        return clause
