"""JSON Schemas that give editors completion in the config and in rule files."""

import json
import re
from collections.abc import Iterable
from typing import Any, get_args

import msgspec

from policypack.catalogue.builtin import EVERY_TYPE
from policypack.catalogue.clause import Clause
from policypack.catalogue.rule import Example, Parameter, Rule
from policypack.checks.registry import all_checks
from policypack.model.levels import Level
from policypack.policy.config.format import ConfigFile
from policypack.provider.snapshot import tokens_by_name
from policypack.view.stack import Stack

_DIALECT = "http://json-schema.org/draft-07/schema#"
_LEVEL = {"enum": list(get_args(Level))}


def config_schema(rules: Iterable[Rule]) -> str:
    """A rule id that is not among `rules` is allowed, as it may be a custom rule's."""
    definitions = _definitions(ConfigFile)
    by_id = {rule.id: _rule_setting(rule) for rule in rules}
    custom = {"anyOf": [_ref("Level"), {"type": "object", "properties": {"level": _ref("Level")}}]}
    definitions["Level"] = _LEVEL
    definitions["Rules"] = {"type": ["object", "null"], "properties": by_id, "additionalProperties": custom}
    definitions["RuleId"] = {"anyOf": [{"enum": list(by_id)}, {"type": "string"}]}
    for holder in ("ConfigFile", "StackEntry"):
        definitions[holder]["properties"]["rules"] = _ref("Rules")
    definitions["WaiverEntry"]["properties"]["rule"] = _ref("RuleId")
    definitions["ConfigFile"]["properties"]["not_waivable"]["anyOf"] = [_list_of("RuleId"), {"type": "null"}]
    return _document("spot-policy configuration", "ConfigFile", definitions)


def rule_schema() -> str:
    definitions = _definitions(Rule, Clause, Parameter, Example)
    rule, clause = definitions["Rule"]["properties"], definitions["Clause"]["properties"]
    rule |= {"checks": _list_of("Clause"), "examples": _list_of("Example")}
    rule["parameters"] = {"type": "object", "additionalProperties": _ref("Parameter")}
    for internal in ("entry", "rule", "source", "samples"):
        del clause[internal]
    del rule["constraints"]
    checks = dict(sorted(all_checks().items()))  # They are loaded in the order in which a run needs them.
    for check in checks.values():
        clause |= {name: {} for name, annotation in check.arguments.items() if annotation is not Stack}
    summaries = {name: (check.function.__doc__ or "").partition("\n")[0] for name, check in checks.items()}
    clause["check"] = {"anyOf": [{"const": name, "description": summaries[name]} for name in sorted(checks)]}
    clause["types"] = {"type": "array", "items": {"enum": [EVERY_TYPE, *tokens_by_name()]}}
    clause["each"] = _list_of("Clause")
    definitions["Clause"] |= {"required": [], "additionalProperties": False}  # `check` may be handed down.
    return _document("spot-policy rule", "Rule", definitions)


def _rule_setting(rule: Rule) -> dict[str, Any]:
    parameters = {name: parameter.json_schema() for name, parameter in rule.parameters.items()}
    mapping = {"type": "object", "properties": {"level": _ref("Level"), **parameters}, "additionalProperties": False}
    return {"description": rule.summary, "anyOf": [_ref("Level"), mapping]}


def _definitions(*kinds: type) -> dict[str, Any]:
    definitions = msgspec.json.schema_components(kinds, ref_template="#/definitions/{name}")[1]
    return dict(sorted(definitions.items()))


def _ref(name: str) -> dict[str, str]:
    return {"$ref": f"#/definitions/{name}"}


def _list_of(name: str) -> dict[str, Any]:
    return {"type": "array", "items": _ref(name)}


def _document(title: str, root: str, definitions: dict[str, Any]) -> str:
    """One line to a definition's key keeps the file short, and its diffs readable."""
    document = {"$schema": _DIALECT, **definitions.pop(root), "title": title, "definitions": definitions}
    return re.sub(r"\n {5,}|\n {4}(?=[]}])", " ", json.dumps(document, indent=1)) + "\n"
