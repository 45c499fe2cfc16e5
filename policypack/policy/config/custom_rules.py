"""Loads a team's own rules, and refuses one that could not run."""

from pathlib import Path
from typing import NamedTuple

from policypack.catalogue.builtin import EVERY_TYPE
from policypack.catalogue.clause import Clause
from policypack.catalogue.rule import ActiveRule, Rule, load_rule
from policypack.engine.compiled_clause import CompiledClause
from policypack.provider.schema import ResourceType, require_type
from policypack.provider.snapshot import snapshot
from policypack.support.errors import InputError
from policypack.support.spelling import did_you_mean


class RuleProblem(NamedTuple):
    """A mistake that an earlier release let through, so that the rule must still load."""

    rule: str
    error: InputError
    is_skipped: bool
    """Whether the clause is not run because of it."""

    def __str__(self) -> str:
        return f"{self.error} (this clause of {self.rule} is not run)" if self.is_skipped else str(self.error)


def problems_in(active: ActiveRule) -> list[RuleProblem]:
    problems: dict[str, RuleProblem] = {}
    for clause in active.rule.clauses:
        for kind in _types(clause):
            compiled = CompiledClause(active, clause, kind)
            problems |= {str(doubt): RuleProblem(active.rule.id, doubt, False) for doubt in compiled.doubts}
            if error := compiled.argument_error:
                problems[str(error)] = RuleProblem(active.rule.id, error, True)
    return list(problems.values())


def rule_files(place: Path) -> list[Path]:
    if not place.is_dir():
        return [place] if place.exists() else []
    return sorted(file for file in place.rglob("*") if file.suffix.lower() in (".yaml", ".yml"))


def add_custom_rules(rules: dict[str, Rule], files: list[Path]) -> None:
    added = []
    for rule in map(load_rule, files):
        if other := rules.get(rule.id):
            if other.document.file.resolve() == rule.document.file.resolve():
                continue
            raise rule.document.error(f'the id "{rule.id}" is taken by {other.document.file}', "id")
        if rule.constraints is not None or not rule.clauses:
            raise rule.document.error("a custom rule needs clauses under checks, and takes no constraints", "checks")
        problems_in(ActiveRule(rule, "mandatory", rule.defaults))  # Raises if a clause cannot be compiled at all.
        rules[rule.id] = rule
        added.append(rule)
    for rule in added:
        for other_id in rule.yields_to:
            if other_id not in rules:
                raise rule.document.error(unknown_rule(other_id, rules), "yields_to")


def unknown_rule(rule_id: str, rules: dict[str, Rule]) -> str:
    return f'there is no rule "{rule_id}".{did_you_mean(rule_id, rules)}'


def _types(clause: Clause) -> list[ResourceType]:
    if not clause.types:
        raise clause.error("a clause needs types, such as [aws/ocean]")
    try:
        return [require_type(name) for name in (snapshot().types if EVERY_TYPE in clause.types else clause.types)]
    except LookupError as error:
        raise clause.error(error.args[0], "types") from None
