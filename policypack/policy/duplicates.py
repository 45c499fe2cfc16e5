"""One mistake can break several rules. This keeps the finding that describes it best."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import groupby
from typing import get_args

from policypack.catalogue.rule import Rule
from policypack.model.finding import Finding
from policypack.model.input_path import InputPath
from policypack.model.levels import BLOCKING_LEVELS, Category, Severity


def drop_duplicates(findings: Iterable[Finding], rules: Mapping[str, Rule]) -> list[Finding]:
    """Each resource's findings must come together."""
    kept: list[Finding] = []
    for _, found in groupby(findings, key=lambda finding: finding.resource):
        by_path: dict[InputPath, list[Finding]] = {}
        for finding in sorted(found, key=lambda f: (f.status != "failed", precedence(rules[f.rule]), f.path_text)):
            earlier = by_path.setdefault(finding.path, [])
            if not any(_makes_redundant(other, finding, rules[finding.rule]) for other in earlier):
                earlier.append(finding)
                kept.append(finding)
    return kept


@cache
def precedence(rule: Rule) -> tuple[bool, int, int, str]:
    """Sorts a rule after those that it may yield to."""
    return (
        bool(rule.yields_to),
        get_args(Category).index(rule.category),
        -get_args(Severity).index(rule.severity),
        rule.id,
    )


def _makes_redundant(earlier: Finding, finding: Finding, rule: Rule) -> bool:
    """Whether `finding`, of `rule`, only repeats an earlier one at its path. Advice never replaces a blocking one."""
    if earlier.rule == finding.rule:
        return True
    is_as_strong = earlier.level in BLOCKING_LEVELS or finding.level not in BLOCKING_LEVELS
    is_same_mistake = earlier.rule in rule.yields_to or earlier.category == finding.category == "validity"
    return earlier.status == finding.status == "failed" and is_as_strong and is_same_mistake
