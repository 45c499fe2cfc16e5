"""Arranges a type's steps as a tree that mirrors its inputs, so that a run costs only what the resource sets."""

from policypack.checks.registry import Problem
from policypack.engine import findings
from policypack.engine.step import ActiveRule, Step
from policypack.model import UNKNOWN, Finding
from policypack.provider.field import Field, Inherited, Undecided
from policypack.provider.shapes import EACH
from policypack.provider.stack import Stack


class Plan:
    __slots__ = ("children", "item", "rules_below", "steps")

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.children: dict[str, Plan] = {}
        self.item: Plan | None = None
        self.rules_below: dict[str, ActiveRule] = {}

    @property
    def is_empty(self) -> bool:
        return not self.steps and not self.rules_below

    def add(self, step: Step) -> None:
        node = self
        for key in step.anchor:
            node.rules_below[step.active.rule.id] = step.active
            if key == EACH:
                node.item = node.item or Plan()
                node = node.item
            else:
                node = node.children.setdefault(key, Plan())
        node.steps.append(step)

    def run(self, field: Field, stack: Stack, found: list[Finding]) -> None:
        for step in self.steps:
            _run_step(step, field, stack, found)
        raw = field.raw
        if raw is UNKNOWN:
            found += (findings.undecided(active, field, field) for active in self.rules_below.values())
        elif self.item:
            for item in field.items():
                if item.raw is not None:
                    self.item.run(item, stack, found)
        elif children := self.children:
            shapes, resource = field.shape.children, field.resource
            for key, value in raw.items():
                if key in children:
                    children[key].run(Field(value, shapes[key], key, field, resource), stack, found)


def _run_step(step: Step, field: Field, stack: Stack, found: list[Finding]) -> None:
    # An unknown condition matters only if the other conditions hold and the check then finds something.
    doubt = None
    try:
        for condition, wanted in step.conditions:
            try:
                if condition(field, stack) is not wanted:
                    return
            except Undecided as unknown:
                doubt = unknown
        outcome = step.call(field, stack)
        if outcome is not None:
            for problem in (outcome,) if isinstance(outcome, Problem) else outcome:
                if doubt:
                    raise doubt
                found.append(findings.failure(step, problem))
    except Undecided as unknown:
        found.append(findings.undecided(step.active, unknown.field, field))
    except Inherited:
        pass
    except Exception as error:
        found.append(findings.crash(step.active, field, error))
