"""A runner that skips nothing and remembers nothing: the reference for engine/skipping."""

from policypack.engine import findings
from policypack.engine.compiled_clause import CompiledClause
from policypack.engine.runner import run_clause
from policypack.model.resource import UNKNOWN
from policypack.view.field import Field


class PlainRunner:
    def __init__(self, resource_type, clauses):
        compiled = (CompiledClause(active, clause, resource_type) for active, clause in clauses)
        self.clauses = [clause for clause in compiled if not clause.is_switched_off]

    def run(self, resource, stack):
        found = []
        for clause in self.clauses:
            self.visit(clause, Field.root(resource), clause.run_at, stack, found)
        return found

    def visit(self, clause, field, path, stack, found):
        if field.raw is None:
            return
        if not path:
            run_clause(clause, field, stack, found)
        elif field.raw is UNKNOWN:
            found.append(findings.of_clause(clause, findings.undecided(clause.active, field, field)))
        else:
            for inner in field.descend(path[:1]):
                self.visit(clause, inner, path[1:], stack, found)
