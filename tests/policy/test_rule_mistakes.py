"""Parameters in a custom rule's conditions, and arguments that mean nothing."""

import pytest

from policypack.catalogue.builtin import builtin_rules, clauses_for
from policypack.catalogue.rule import ActiveRule
from policypack.engine.compiled_clause import CompiledClause
from policypack.provider.schema import require_type
from policypack.provider.snapshot import snapshot
from tests.support.analyzers import Engine
from tests.support.runs import state

RULE = """id: team-rule
category: governance
severity: low
summary: Demo.
why: Demo.
fix: Demo.
levels: mandatory
parameters:
  group: {type: text, default: prod, description: A name.}
  groups: {type: list, default: [qa, prod], description: Names.}
  none: {type: list, description: Names.}
  size: {type: number, default: 40, description: A size.}
checks:
  - {types: [aws/oceanLaunchSpec], %s}
"""
WEB = state("web", "aws/oceanLaunchSpec", {"oceanId": "o-1a2b3c4d", "name": "prod", "rootVolumeSize": 50})


@pytest.fixture
def with_clause(write, check):
    def run(clause, settings="{}"):
        write("rule.yaml", RULE % clause)
        return check(WEB, config=f"profile: essential\ncustom_rules: [rule.yaml]\nrules: {{team-rule: {settings}}}")

    return run


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("name: $group", True),
        ("name: $groups", True),
        ("name: [dev, $groups]", True),
        ("name: $none", False),
        ("name: {not: $group}", False),
        ("name: {not: $none}", True),
        ("name: {matches: $group}", True),
        ("rootVolumeSize: {above: $size}", True),
        ("rootVolumeSize: {below: $size}", False),
    ],
)
def test_a_parameter_is_filled_into_a_condition(with_clause, condition, holds):
    for key, fails in (("when", holds), ("unless", not holds)):
        run = with_clause(f"check: forbidden, path: rootVolumeSize, {key}: {{{condition}}}")
        assert (run.rules(), run.err) == (["team-rule"] * fails, "")


def test_a_parameter_is_text_even_if_it_spells_a_keyword(with_clause):
    assert with_clause("check: forbidden, path: name, when: {name: $group}", "{group: set}").status == 0


def test_a_parameter_is_filled_into_a_list_of_values(with_clause):
    assert with_clause("check: one_of, path: name, values: [dev, $groups]").status == 0


def test_any_other_word_stays_text_and_draws_a_warning(with_clause, command):
    run = with_clause("check: forbidden, path: name, unless: {name: $gruop}")
    assert (run.status, run.report["complete"]) == (1, True)
    assert 'rule.yaml:14: the rule has no parameter "gruop", so $gruop is compared as text. Did you mean' in run.err


@pytest.mark.parametrize(
    ("clause", "cause"),
    [
        ("check: names_resource, path: name, target: aws/ocaen, key: name", 'Did you mean "aws/ocean"'),
        ("check: names_resource, path: name, target: aws/ocean, key: autoscaler", "holds text"),
        ("check: not_id_of, path: oceanId, others: [ocaen]", 'no Spot type "ocaen"'),
        ('check: unique_in_stack, path: "tags[].key"', "top-level input"),
        ("check: multiple_of, path: rootVolumeSize, step: 0", "step is 0"),
        ("check: range, path: rootVolumeSize", "neither min nor max"),
        ("check: range, path: rootVolumeSize, min: 100, max: 10", "min is 100, above max"),
        ("check: range, path: rootVolumeSize, min: $size, max: 10", "min is 40, above max"),
        ("check: one_of, path: name, values: []", "values is empty"),
        ("check: max_length, path: name, max: -1", "max is -1"),
    ],
)
def test_a_clause_that_means_nothing_is_reported_and_not_run(with_clause, command, capsys, clause, cause):
    run = with_clause(clause)
    assert (run.status, run.rules(), run.report["complete"]) == (0, [], False)
    tested = command("test")
    assert tested.status == 2
    assert Engine.ours().preview(WEB) == []
    for said in (run.err, tested.err, capsys.readouterr().err):
        assert "rule.yaml:14" in said
        assert cause in said


def test_so_is_one_that_the_configs_parameters_make_meaningless(with_clause):
    assert "step is 0" in with_clause("check: multiple_of, path: rootVolumeSize, step: $size", "{size: 0}").err


def test_no_built_in_clause_has_such_a_mistake():
    for token in snapshot().types:
        for rule in builtin_rules().values():
            for clause in clauses_for(rule, token):
                compiled = CompiledClause(ActiveRule(rule, "mandatory", rule.defaults), clause, require_type(token))
                assert (compiled.argument_error, compiled.doubts) == (None, [])
