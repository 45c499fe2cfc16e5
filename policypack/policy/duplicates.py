"""One mistake can break several rules. This keeps the finding that describes it best."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import get_args

from policypack.catalogue.rule import Rule
from policypack.model.finding import Finding
from policypack.model.input_path import InputPath
from policypack.model.levels import BLOCKING_LEVELS, Category, Severity
from policypack.model.release import release_order

_STATUS_ORDER = {"failed": 0, "waived": 1, "undecided": 2}


def drop_duplicates(
    findings: Iterable[Finding],
    rules: Mapping[str, Rule],
    *,
    on_kept: Callable[[Finding], None] = lambda _: None,
    not_waivable: Iterable[str] = (),
) -> list[Finding]:
    """Each resource's findings must come together, with waivers applied.

    `on_kept` applies the baseline. It is called at once, since a finding's status decides what that finding may hide.
    """
    kept: list[Finding] = []
    for _, found in groupby(findings, key=attrgetter("resource")):
        by_path: dict[InputPath, list[Finding]] = {}
        for finding in sorted(found, key=lambda finding: _order(finding, rules[finding.rule])):
            earlier = by_path.setdefault(finding.path, [])
            rule, is_waivable = rules[finding.rule], finding.rule not in not_waivable
            if earlier and any(_makes_redundant(other, finding, rule, is_waivable=is_waivable) for other in earlier):
                continue
            on_kept(finding)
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


def _order(finding: Finding, rule: Rule) -> tuple[object, ...]:
    """Within a rule the oldest comes first, since a baseline may hold it and a pin lets it block."""
    return _STATUS_ORDER[finding.status], precedence(rule), finding.path_text, release_order(finding.since)


def _strength(finding: Finding) -> int:
    return 2 if finding.level in BLOCKING_LEVELS else 1 if finding.is_held else 0


def _makes_redundant(earlier: Finding, finding: Finding, rule: Rule, *, is_waivable: bool) -> bool:
    """Whether `finding`, of `rule`, only repeats an earlier one at its path. Advice never replaces a blocking one."""
    is_as_strong = _strength(earlier) >= _strength(finding)
    if earlier.rule == finding.rule:
        return is_as_strong
    # A waiver covers one rule only. A baseline holds just the finding that was shown, so that one must hide the rest.
    may_hide = earlier.status == "failed" or (earlier.status == "baselined" and is_waivable)
    is_same_mistake = earlier.rule in rule.yields_to or earlier.category == finding.category == "validity"
    return may_hide and finding.status != "undecided" and is_as_strong and is_same_mistake
