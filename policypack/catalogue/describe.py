"""Describes a rule, for `rules`, `explain` and the reference in the manual."""

import json
from typing import Any, get_args

from policypack.catalogue.builtin import clauses_for, types_of
from policypack.catalogue.rule import ActiveRule, Rule
from policypack.checks.registry import all_checks
from policypack.model.dialect import Dialect
from policypack.model.levels import Profile
from policypack.model.message import render_text
from policypack.provider.snapshot import short_name, snapshot

_NOT_IN_PACK = (
    "It does not run in the pack, as Pulumi gives a pack no old inputs. Before `pulumi up`, run "
    "`pulumi preview --json --show-sames > preview.json` and then `spot-policy check preview.json`"
)


def rule_data(active: ActiveRule, dialect: Dialect) -> dict[str, Any]:
    """A public contract: add to these fields, never rename or remove."""
    rule = active.rule
    return {
        "id": rule.id,
        "category": rule.category,
        "severity": rule.severity,
        "level": active.level,
        "types": types_of(rule),
        "summary": rule.summary,
        "why": rule.why,
        "fix": render_text(rule.fix, dialect),
        "levels": {profile: rule.level_in(profile) for profile in get_args(Profile)},
        "parameters": {name: {**p.json_schema(), "default": p.default} for name, p in rule.parameters.items()},
        "controls": rule.controls,
        "remediates": remediates(rule),
        "since": rule.since,
    }


def remediates(rule: Rule) -> bool:
    return any(clause.remedy or all_checks()[clause.check].remediates for clause in rule.clauses)


def rule_markdown(rule: Rule, heading: str, dialect: Dialect) -> str:
    """Markdown that reads as well on a terminal."""
    levels = ", ".join(f"{profile}: {rule.level_in(profile)}" for profile in get_args(Profile))
    facts = [f"{rule.category.capitalize()}, {rule.severity} severity", f"Levels: {levels}"]
    facts.append(f"Fix: {render_text(rule.fix, dialect)}")
    if rule.category == "change":
        facts.append(_NOT_IN_PACK)
    if remediates(rule):
        facts.append("At the level `remediate`, the pack applies the fix where it is certain")
    for name, parameter in rule.parameters.items():
        default = "" if parameter.default in (None, [], {}) else f", default {json.dumps(parameter.default)}"
        facts.append(f"Parameter `{name}` ({parameter.type}{default}): {parameter.description}")
    if rule.controls:
        facts.append("Related to: " + "; ".join(f"{name} {', '.join(ids)}" for name, ids in rule.controls.items()))
    facts.append(f"Types: {_coverage(rule)}")
    parts = [f"{heading} {rule.id}", f"{rule.summary} {rule.why}", "\n".join(f"- {fact}" for fact in facts)]
    return "\n\n".join([*parts, *_example(rule)]) + "\n"


def _coverage(rule: Rule) -> str:
    tokens = types_of(rule)
    if rule.constraints is not None:
        return ", ".join(f"{short_name(token)} ({len(clauses_for(rule, token))})" for token in tokens)
    return "all" if len(tokens) == len(snapshot().types) else ", ".join(map(short_name, tokens))


def _example(rule: Rule) -> list[str]:
    examples = [example for example, _ in rule.read_examples()]
    lines = []
    for verdict in ("fails", "passes"):
        ranked = sorted(examples, key=lambda example: example.fails is None or example.passes is None)
        if example := next((example for example in ranked if getattr(example, verdict) is not None), None):
            setting = f" with {json.dumps(example.parameters)}" if example.parameters else ""
            others = "".join(f", beside {other.type} {json.dumps(other.inputs)}" for other in example.beside)
            if example.action or example.before is not None:
                deployed = "" if example.before is None else f" from {json.dumps(example.before)}"
                setting += f", in the action {example.action or 'update'}{deployed}"
            lines += [f"# {verdict} on {example.type}{setting}{others}", json.dumps(getattr(example, verdict))]
    return ["\n".join(["```yaml", *lines, "```"])] if lines else []
