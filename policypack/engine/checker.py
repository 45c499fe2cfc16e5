"""Runs a set of rules on one resource, or on a stack."""

from collections.abc import Iterable, Iterator
from typing import get_args

from policypack.catalogue.library import EVERY_TYPE
from policypack.catalogue.rule import Rule
from policypack.engine.plan import Plan, TypePlans
from policypack.engine.step import ActiveRule, Step
from policypack.model import BLOCKING_LEVELS, Category, Finding, Resource, Severity
from policypack.provider.field import Field
from policypack.provider.shapes import known_type, resource_type
from policypack.provider.stack import NO_STACK, Stack


class Checker:
    def __init__(self, rules: Iterable[ActiveRule]) -> None:
        self.rules = {active.rule.id: active for active in rules if active.level != "disabled"}
        self._rank = {rule_id: precedence(active.rule) for rule_id, active in self.rules.items()}
        self._plans: dict[str, TypePlans] = {}

    def check_resource(self, resource: Resource) -> list[Finding]:
        """The findings that need no other resource."""
        plans = self._plans_for(resource)
        return self._run(plans.alone, resource, NO_STACK) if plans else []

    def check_stack(self, stack: Stack) -> Iterator[Finding]:
        """The findings that need several resources."""
        for resource in stack.resources:
            if (plans := self._plans_for(resource)) and not plans.in_stack.is_empty:
                yield from self._run(plans.in_stack, resource, stack)

    def _run(self, plan: Plan, resource: Resource, stack: Stack) -> list[Finding]:
        found: list[Finding] = []
        plan.run(Field.root(resource), stack, found)
        return self._one_per_mistake(found) if len(found) > 1 else found

    def _one_per_mistake(self, found: list[Finding]) -> list[Finding]:
        found.sort(key=lambda finding: (finding.status != "failed", self._rank[finding.rule], finding.path))
        kept: list[Finding] = []
        by_path: dict[str, list[Finding]] = {}
        for finding in found:
            earlier = by_path.setdefault(finding.path, [])
            if not any(says_it_all(other, finding, self.rules[finding.rule].rule) for other in earlier):
                earlier.append(finding)
                kept.append(finding)
        return kept

    def _plans_for(self, resource: Resource) -> TypePlans | None:
        plans = self._plans.get(resource.type)
        if plans is None:
            if (kind := resource_type(resource.type)) is None:
                return None
            plans = self._plans.setdefault(resource.type, TypePlans(kind, self.rules.values()))
        plans.compile_for(resource)
        return plans


def needs_stack(active: ActiveRule) -> bool:
    """Whether some clause of the rule reads other resources. No table row does."""
    clauses = (clause for clause in active.rule.clauses if EVERY_TYPE not in clause.types)
    return any(Step(active, clause, known_type(clause.types[0])).needs_stack for clause in clauses)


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
