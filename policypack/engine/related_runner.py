"""Runs the clauses that have `related` on a resource's related resources, and reports on the resource itself."""

from collections.abc import Sequence

import msgspec

from policypack.catalogue.clause import Clause
from policypack.catalogue.rule import ActiveRule
from policypack.engine import findings
from policypack.engine.paths import compile_path, related_type
from policypack.engine.runner import MakeRunner
from policypack.model.finding import Finding
from policypack.model.resource import UNKNOWN, Resource
from policypack.provider.relations import relation_of
from policypack.provider.schema import ResourceType, path_parts
from policypack.view.field import Field
from policypack.view.stack import Stack


class RelatedRunner:
    def __init__(
        self, resource_type: ResourceType, clauses: Sequence[tuple[ActiveRule, Clause]], make_runner: MakeRunner
    ) -> None:
        self._clauses = [_RelatedClause(resource_type, active, clause, make_runner) for active, clause in clauses]

    def run(self, resource: Resource, stack: Stack) -> list[Finding]:
        return [finding for clause in self._clauses if (finding := clause.run(resource, stack))]


class _RelatedClause:
    def __init__(
        self, resource_type: ResourceType, active: ActiveRule, clause: Clause, make_runner: MakeRunner
    ) -> None:
        self._active = active
        self._find_related = compile_path(resource_type, (), f"{clause.related}:").find_all
        inner = msgspec.structs.replace(clause, related="")
        self._runner = make_runner(related_type(resource_type, clause.related), [(active, inner)])
        first = relation_of(resource_type.token, clause.related.partition(":")[0])
        self._keys = [path_parts(path)[0] for path in first.inputs] if first.referrer == resource_type.token else []

    def run(self, resource: Resource, stack: Stack) -> Finding | None:
        root = Field.root(resource)
        reference = next((root[key] for key in self._keys if key in resource.inputs), root)
        others = self._find_related(root, stack)
        found = [
            each for other in others if type(other.raw) is dict for each in stack.about(other.resource, self._check)
        ]
        if failed := [each for each in found if each.status == "failed"]:
            return findings.on_referrer(self._active, reference, failed)
        if found:
            return findings.on_referrer(self._active, reference, found[:1])
        unseen = next((other for other in others if other.raw is UNKNOWN), None)
        return findings.undecided(self._active, unseen, reference) if unseen else None

    def _check(self, stack: Stack, other: Resource) -> list[Finding]:
        return self._runner.run(other, stack)
