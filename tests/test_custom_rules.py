import re
from pathlib import Path

import pytest

from policypack.checks.registry import all_checks
from policypack.view.field import Field
from tests.support.runs import OPEN_IMDS, cluster

MANUAL = Path(__file__).parent.parent / "docs/custom-rules.md"
RULE = re.search(r"```yaml\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
CONFIG = "custom_rules: [team-rules]\n"


def test_the_manuals_rule_runs_and_takes_parameters(write, check, command):
    write("team-rules/draining.yaml", RULE)
    [finding] = check(cluster(drainingTimeout=120), config=CONFIG).findings()
    assert finding["message"] == "drainingTimeout is 120. Set it to at least 180."
    assert (
        check(cluster(drainingTimeout=120), config=CONFIG + "rules: {draining-timeout-floor: {seconds: 100}}").status
        == 0
    )
    assert command("test")[:2] == (0, "2 passed, 0 failed\n")
    assert "Our slowest service" in command("explain", "draining-timeout-floor").out


def test_a_clause_applies_only_where_its_block_is_given(write, check):
    write("team-rules/draining.yaml", RULE.replace("path: drainingTimeout", "at: autoscaler, path: /drainingTimeout"))
    assert check(cluster(drainingTimeout=120), config=CONFIG).status == 0
    assert check(cluster(drainingTimeout=120, autoscaler={})).status == 1


def test_an_application_gets_the_teams_rules_through_extends(write, check):
    write("team/team-rules/draining.yaml", RULE.replace("\n", "\r\n").encode("utf-16"))
    write("team/spot-policy.yaml", CONFIG)
    assert check(cluster(drainingTimeout=120), config="extends: team/spot-policy.yaml").rules() == [
        "draining-timeout-floor"
    ]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("path: drainingTimeout", "path: drainingTimout", 14, 'Did you mean "drainingTimeout"?'),
        ("path: drainingTimeout", "path: draining_timeout", 14, 'Did you mean "drainingTimeout"?'),
        ("path: drainingTimeout", "path: subnetIds", 14, "For its items, write subnetIds[]"),
        ("[aws/ocean, ecs", "[aws/ocaen, ecs", 14, 'Did you mean "aws/ocean"?'),
        ("types: [aws/ocean, ecs/ocean], ", "", 14, "a clause needs types"),
        ("check: range", "check: rang", 11, 'Did you mean "range"?'),
        ("min: $seconds", "minn: $seconds", 12, 'Did you mean "min"?'),
        ("min: $seconds", "min: $second", 12, 'Did you mean "seconds"?'),
        ("min: $seconds", "min: soon", 12, "must be a number"),
        ("min: $seconds", "when: {regon: set}", 12, 'Did you mean "region"?'),
        ("min: $seconds", "when: {region: {matches: '('}}", 12, "no regular expression"),
        ("min: $seconds", "when: [region]", 12, "must be a mapping"),
        ("min: $seconds", "remedy: {drainingTimeout: long}", 12, "must be of the kind integer"),
        ("id: draining-timeout-floor", "id: no-public-ip", 1, "is taken by"),
        ("id: draining-timeout-floor", "id: Draining", 1, "lower-case words"),
        ("severity: medium", "severity: meduim", 3, 'Did you mean "medium"?'),
        ("levels: mandatory", "levels: off", 7, "not one of"),
        ("levels: mandatory", "levels: mandatory\nyields_to: [nope]", 8, 'there is no rule "nope"'),
    ],
)
def test_a_rule_that_could_not_run_is_refused_at_its_line(write, check, old, new, line, cause):
    write("team-rules/draining.yaml", RULE.replace(old, new))
    run = check(cluster(), config=CONFIG)
    assert run.status == 2
    assert run.err.startswith(f"error: team-rules/draining.yaml:{line}: ")
    assert cause in run.err


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "drainingTimeout: 300",
            "drainingTimeout: 30",
            ':19: draining-timeout-floor: the example under "passes" fails',
        ),
        ("drainingTimeout: 300", "drainingTimeot: 300", "drainingTimeot does not exist"),
        ("    fails: {drainingTimeout: 60}\n", "", "has no example that fails"),
    ],
)
def test_the_test_command_fails_on_a_wrong_example(write, command, old, new, said):
    run = command("test", write("draining.yaml", RULE.replace(old, new)))
    assert run.status == 1
    assert said in run.out


def test_the_test_command_does_not_pass_on_nothing(command):
    assert command("test").status == 2


def test_a_check_that_crashes_is_a_finding_that_hides_no_other(write, check, monkeypatch):
    def broken(field: Field) -> None:
        raise ValueError(field.value)

    monkeypatch.setitem(all_checks(), "broken", all_checks()["boolean_text"]._replace(function=broken, reads=None))
    write("team-rules/draining.yaml", RULE.replace("check: range\n    min: $seconds", "check: broken"))
    run = check(cluster(drainingTimeout=4711, **OPEN_IMDS), config=CONFIG)
    assert sorted(run.rules()) == ["draining-timeout-floor", "imdsv2-required"]
    assert "draining-timeout-floor crashed with ValueError" in run.out
    assert "4711" not in run.out
