"""The built-in rules and constraint tables."""

from functools import cache
from pathlib import Path
from typing import get_args

import msgspec

from policypack.catalogue.clause import Clause, read_clauses
from policypack.catalogue.rule import Rule, read_rule
from policypack.model.levels import Category
from policypack.provider.snapshot import short_name, snapshot, tokens_by_name
from policypack.support.yamlfile import load_yaml

# A wheel has the rules inside the package; a checkout has them beside it.
_PACKAGE = Path(__file__).parent.parent
RULES_FOLDER = _PACKAGE / "rules" if (_PACKAGE / "rules").is_dir() else _PACKAGE.parent / "rules"
TABLES_FOLDER = RULES_FOLDER / "constraints"
_SHARED_ROWS = TABLES_FOLDER / "shared"

EVERY_TYPE = "*"


@cache
def builtin_rules() -> dict[str, Rule]:
    files = [
        file for category in get_args(Category) for file in sorted((RULES_FOLDER / category).glob("*.yaml"), key=str)
    ]
    rules = (read_rule(load_yaml(file, stop_at="examples")) for file in files)
    return {rule.id: rule for rule in rules}


@cache
def table_rows(token: str) -> dict[str, list[Clause]]:
    """A type's constraints, by the rule that reports them."""
    file = TABLES_FOLDER / f"{short_name(token)}.yaml"
    rules = builtin_rules()
    usual = {check: rule.id for rule in rules.values() for check in rule.constraints or ()}
    rows: dict[str, list[Clause]] = {}
    for row in read_clauses(load_yaml(file), "rows", _SHARED_ROWS) if file.exists() else ():
        rule = rules.get(row.rule or usual.get(row.check, ""))
        if rule is None or rule.constraints is None:
            raise row.error("name a rule that reports constraints for this row", "rule")
        rows.setdefault(rule.id, []).append(row)
        if row.check == "enum":  # It blocks only a typo, so add a row that advises on any other unknown value.
            advice = msgspec.structs.replace(row, check="known_value", note=None)
            rows.setdefault(usual[advice.check], []).append(advice)
    return rows


def clauses_for(rule: Rule, token: str) -> list[Clause]:
    names = {token, short_name(token), EVERY_TYPE}
    clauses = () if names.isdisjoint(rule.type_names) else rule.clauses
    own = [clause for clause in clauses if not names.isdisjoint(clause.types)]
    return own if rule.constraints is None else own + table_rows(token).get(rule.id, [])


def types_of(rule: Rule) -> list[str]:
    """The tokens of the types that a rule checks."""
    if rule.constraints is None and not any(EVERY_TYPE in clause.types for clause in rule.clauses):
        return sorted({tokens_by_name()[name] for clause in rule.clauses for name in clause.types})
    return [token for token in snapshot().types if clauses_for(rule, token)]
