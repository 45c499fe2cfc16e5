"""Runs a set of rules on one resource, or on a stack."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, get_args

from policypack.catalogue.clause import Clause
from policypack.catalogue.library import clauses_for
from policypack.catalogue.rule import Rule
from policypack.engine.placement import placement_of
from policypack.engine.plan import Plan
from policypack.engine.step import ActiveRule
from policypack.model import BLOCKING_LEVELS, Category, Finding, Resource, Severity
from policypack.provider.shapes import ResourceType, resource_type
from policypack.provider.stack import NO_STACK, Stack


class _Plans(NamedTuple):
    alone: Plan
    in_stack: Plan


class Checker:
    def __init__(self, rules: Iterable[ActiveRule]) -> None:
        self.rules = {active.rule.id: active for active in rules if active.level != "disabled"}
        self._rank = {rule_id: precedence(active.rule) for rule_id, active in self.rules.items()}
        self._plans: dict[str, _Plans | None] = {}

    def check_resource(self, resource: Resource) -> list[Finding]:
        """The findings that need no other resource."""
        plans = self._plans_for(resource.type)
        return self._one_per_mistake(plans.alone.run(resource, NO_STACK)) if plans else []

    def check_stack(self, stack: Stack) -> Iterator[Finding]:
        """The findings that need several resources."""
        for resource in stack.resources:
            if plans := self._plans_for(resource.type):
                yield from self._one_per_mistake(plans.in_stack.run(resource, stack))

    def _one_per_mistake(self, found: list[Finding]) -> list[Finding]:
        if len(found) < 2:
            return found
        found.sort(key=lambda finding: (finding.status != "failed", self._rank[finding.rule], finding.path))
        kept: list[Finding] = []
        by_path: dict[str, list[Finding]] = {}
        for finding in found:
            earlier = by_path.setdefault(finding.path, [])
            if not any(says_it_all(other, finding, self.rules[finding.rule].rule) for other in earlier):
                earlier.append(finding)
                kept.append(finding)
        return kept

    def _plans_for(self, token: str) -> _Plans | None:
        if token not in self._plans:
            kind = resource_type(token)
            self._plans[token] = self._plan(kind) if kind else None
        return self._plans[token]

    def _plan(self, kind: ResourceType) -> _Plans:
        alone: list[tuple[ActiveRule, Clause]] = []
        in_stack: list[tuple[ActiveRule, Clause]] = []
        for active in self.rules.values():
            for clause in clauses_for(active.rule, kind.token):
                (in_stack if placement_of(clause).reads_stack else alone).append((active, clause))
        return _Plans(Plan(kind, alone), Plan(kind, in_stack))


def needs_stack(active: ActiveRule) -> bool:
    """Whether some clause of the rule reads other resources. No table row does."""
    return any(placement_of(clause).reads_stack for clause in active.rule.clauses)


def precedence(rule: Rule) -> tuple[bool, int, int, str]:
    """Sorts a rule after those that it may yield to."""
    return (
        bool(rule.yields_to),
        get_args(Category).index(rule.category),
        -get_args(Severity).index(rule.severity),
        rule.id,
    )


def says_it_all(earlier: Finding, finding: Finding, rule: Rule) -> bool:
    """Whether `finding`, of `rule`, only repeats an earlier one at its path. Advice never hides what blocks."""
    if earlier.rule == finding.rule:
        return True
    is_as_strong = earlier.level in BLOCKING_LEVELS or finding.level not in BLOCKING_LEVELS
    is_same_mistake = earlier.rule in rule.yields_to or earlier.category == finding.category == "validity"
    return earlier.status == finding.status == "failed" and is_as_strong and is_same_mistake
