"""What must hold for every built-in rule."""

from typing import get_args

import pytest

from policypack.catalogue.builtin import RULES_FOLDER, builtin_rules, clauses_for, types_of
from policypack.catalogue.rule import ActiveRule, load_rule
from policypack.checks.registry import all_checks
from policypack.engine.compiled_clause import CompiledClause
from policypack.model.levels import Category
from policypack.policy.duplicates import precedence
from policypack.provider.schema import require_type
from policypack.provider.snapshot import snapshot
from policypack.support.yamlfile import load_yaml
from tests.support.checking import example_results

RULES = builtin_rules()
each_rule = pytest.mark.parametrize("rule", RULES.values(), ids=RULES)


@each_rule
def test_examples_get_their_verdicts(rule):
    assert [str(error) for error in example_results(rule) if error] == []


@each_rule
def test_every_path_exists_with_a_fitting_kind(rule):
    steps = [
        CompiledClause(ActiveRule(rule, "mandatory", rule.defaults), clause, require_type(token))
        for token in types_of(rule)
        for clause in clauses_for(rule, token)
    ]
    assert steps
    assert all(clause.types for clause in rule.clauses)


@each_rule
def test_file_is_named_for_the_rule_and_ends_with_its_examples(rule):
    file = rule.document.file
    assert file == RULES_FOLDER / rule.category / f"{rule.id}.yaml"
    assert list(load_yaml(file))[-1] == "examples"
    assert load_rule(file).examples


@each_rule
def test_wording_is_in_sentences(rule):
    assert all(text.endswith(".") for text in (rule.summary, rule.why, rule.fix))
    assert len(rule.summary) <= 100


@each_rule
def test_a_stricter_profile_never_weakens_a_rule(rule):
    strengths = [
        ("disabled", "advisory", "mandatory").index(rule.level_in(p)) for p in ("essential", "recommended", "strict")
    ]
    assert strengths == sorted(strengths)


@each_rule
def test_yields_only_to_rules_that_come_first(rule):
    assert all(precedence(RULES[other]) < precedence(rule) for other in rule.yields_to)


def test_no_rule_file_is_shadowed():
    files = [file for category in get_args(Category) for file in (RULES_FOLDER / category).glob("*.*")]
    assert len(files) == len(RULES)


def test_every_check_is_documented():
    assert [name for name, check in all_checks().items() if not check.function.__doc__] == []


def test_the_snapshot_has_every_type():
    assert len(snapshot().types) >= 41
    assert all(require_type(token).root.children for token in snapshot().types)
