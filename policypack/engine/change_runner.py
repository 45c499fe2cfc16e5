"""Runs the clauses of change rules. Nothing is skipped or remembered, since no single value decides them."""

from collections.abc import Sequence

from policypack.catalogue.clause import Clause
from policypack.catalogue.rule import ActiveRule
from policypack.engine import findings
from policypack.engine.compiled_clause import CompiledClause
from policypack.engine.runner import run_clause
from policypack.model.finding import Finding
from policypack.model.message import Message
from policypack.model.resource import UNKNOWN, Resource
from policypack.provider.schema import PathParts, ResourceType
from policypack.view.change.planned import planned_change
from policypack.view.field import Field
from policypack.view.stack import Stack

_COMPARES_CODE = " This compares code with a revision that may never have been deployed."


class ChangeRunner:
    def __init__(self, resource_type: ResourceType, clauses: Sequence[tuple[ActiveRule, Clause]]) -> None:
        compiled = (CompiledClause(active, clause, resource_type) for active, clause in clauses)
        self._clauses = [clause for clause in compiled if not clause.is_switched_off]

    def run(self, resource: Resource, stack: Stack) -> list[Finding]:
        change = planned_change(stack, resource)
        found: list[Finding] = []
        for clause in self._clauses:
            _visit(clause, change.new, clause.run_at, stack, found)
        for finding in found if change.compares_code else ():
            finding.level, finding.blocking = "advisory", False
            finding.message = Message(finding.message.template + _COMPARES_CODE, finding.message.parts)
        return found


def _visit(clause: CompiledClause, field: Field, rest: PathParts, stack: Stack, found: list[Finding]) -> None:
    if field.raw is None:
        return
    if not rest:
        run_clause(clause, field, stack, found)
    elif field.raw is UNKNOWN:
        found.append(findings.undecided(clause.active, field, field))
    else:
        for inner in field.descend(rest[:1]):
            _visit(clause, inner, rest[1:], stack, found)
