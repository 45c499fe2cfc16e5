"""Runs a set of rules on one resource, or on a stack. The findings are raw: `policy/` decides what counts."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from policypack.catalogue.builtin import clauses_for
from policypack.catalogue.rule import ActiveRule
from policypack.engine.placement import placement_of
from policypack.engine.related_runner import RelatedRunner
from policypack.engine.runner import MakeRunner, TypeRunner
from policypack.engine.skipping.runner import SkippingRunner
from policypack.model.finding import Finding
from policypack.model.resource import Resource
from policypack.provider.schema import ResourceType, find_type
from policypack.view.stack import NO_STACK, Stack


class _Runners(NamedTuple):
    alone: TypeRunner
    in_stack: TypeRunner
    among_neighbours: TypeRunner
    on_related: TypeRunner


class Checker:
    def __init__(self, rules: Iterable[ActiveRule], make_runner: MakeRunner = SkippingRunner) -> None:
        enabled = [active for active in rules if active.level != "disabled"]
        self._rules = [active for active in enabled if active.rule.category != "change"]
        self._change_rules = [active for active in enabled if active.rule.category == "change"]
        self._change_runners: dict[str, TypeRunner] = {}
        self._make_runner = make_runner
        self._runners: dict[str, _Runners | None] = {}

    def check_resource(self, resource: Resource) -> list[Finding]:
        """The findings that need no other resource."""
        runners = self._runners_for(resource.type)
        return runners.alone.run(resource, NO_STACK) if runners else []

    def check_stack(self, stack: Stack) -> Iterator[Finding]:
        """The findings that need several resources or an old side, one resource after another."""
        for resource in stack.resources:
            if runners := self._runners_for(resource.type):
                yield from runners.in_stack.run(resource, stack)
                yield from runners.on_related.run(resource, stack)
                if stack.has_neighbours:
                    yield from runners.among_neighbours.run(resource, stack)
        for resource in stack.changed:
            yield from self._check_change(resource, stack)

    def _check_change(self, resource: Resource, stack: Stack) -> list[Finding]:
        token = resource.type
        if not self._change_rules or not (resource_type := find_type(token)):
            return []
        if token not in self._change_runners:
            from policypack.engine.change_runner import ChangeRunner

            clauses = [(active, each) for active in self._change_rules for each in clauses_for(active.rule, token)]
            self._change_runners[token] = ChangeRunner(resource_type, clauses)
        return self._change_runners[token].run(resource, stack)

    def _runners_for(self, token: str) -> _Runners | None:
        if token not in self._runners:
            resource_type = find_type(token)
            self._runners[token] = self._make_runners(resource_type) if resource_type else None
        return self._runners[token]

    def _make_runners(self, resource_type: ResourceType) -> _Runners:
        clauses = [(active, each) for active in self._rules for each in clauses_for(active.rule, resource_type.token)]
        clauses.sort(key=lambda pair: not placement_of(pair[1]).runs_first)
        alone = [pair for pair in clauses if not placement_of(pair[1]).reads_stack]
        in_stack = [pair for pair in clauses if placement_of(pair[1]).reads_stack and not pair[1].related]
        among_spot = [pair for pair in in_stack if not placement_of(pair[1]).check.needs_neighbours]
        among_neighbours = [pair for pair in in_stack if placement_of(pair[1]).check.needs_neighbours]
        return _Runners(
            self._make_runner(resource_type, alone),
            self._make_runner(resource_type, among_spot),
            self._make_runner(resource_type, among_neighbours),
            RelatedRunner(resource_type, [pair for pair in clauses if pair[1].related], self._make_runner),
        )


def needs_stack(active: ActiveRule) -> bool:
    """Whether some clause of the rule reads other resources. No table row does."""
    return any(placement_of(clause).reads_stack for clause in active.rule.clauses)
