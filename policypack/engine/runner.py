"""How a clause is run on a field, and the interface of whatever runs a type's clauses on a resource."""

from collections.abc import Callable, Sequence
from typing import Protocol

from policypack.catalogue.clause import Clause
from policypack.catalogue.rule import ActiveRule
from policypack.checks.registry import Problem
from policypack.engine import findings
from policypack.engine.compiled_clause import CompiledClause
from policypack.engine.paths import RelativePath
from policypack.model.finding import Finding
from policypack.model.resource import Resource
from policypack.provider.schema import ResourceType
from policypack.view.field import Field, Inherited, Undecided
from policypack.view.stack import Stack


class TypeRunner(Protocol):
    def run(self, resource: Resource, stack: Stack) -> list[Finding]:
        """Runs each clause at each field of its `run_at` path. An unknown block on the way makes the rule undecided."""


MakeRunner = Callable[[ResourceType, Sequence[tuple[ActiveRule, Clause]]], TypeRunner]


def run_clause(clause: CompiledClause, field: Field, stack: Stack, found: list[Finding]) -> RelativePath | None:
    """Adds the clause's findings to `found`. If one input alone is why there are none, returns the path to it."""
    undecided_condition = deciding_input = None
    try:
        for condition, wanted, deciding_input in clause.conditions:
            try:
                if condition(field, stack) is not wanted:
                    return deciding_input
            except Undecided as undecided:  # It matters only if the other conditions hold and the check fails.
                undecided_condition = undecided
        deciding_input = clause.only_input
        if (outcome := clause.call(field, stack)) is None:
            return deciding_input
        for problem in (outcome,) if isinstance(outcome, Problem) else outcome:
            if undecided_condition:
                raise undecided_condition
            found.append(findings.failure(clause, problem))
    except Undecided as undecided:
        found.append(findings.of_clause(clause, findings.undecided(clause.active, undecided.field, field)))
    except Inherited:
        return deciding_input
    except Exception as error:
        found.append(findings.of_clause(clause, findings.crash(clause.active, field, error)))
    return None
