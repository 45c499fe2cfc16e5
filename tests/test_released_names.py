"""Users' configs and rule files hold these names, so none may ever go."""

from pathlib import Path

from policypack.catalogue.builtin import builtin_rules
from policypack.checks.registry import all_checks


def current_names():
    rules = (" ".join(["rule", rule.id, *rule.parameters]) for rule in builtin_rules().values())
    checks = (" ".join(["check", check.name, *check.arguments]) for check in all_checks().values())
    return sorted([*rules, *checks])


def test_the_names_are_those_that_were_released():
    """Add to the file; never remove from it."""
    released = Path(__file__).with_name("released_names.txt").read_text().splitlines()
    assert current_names() == sorted(released)
