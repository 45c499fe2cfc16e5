"""`rules_as_of`, on custom rules where that keeps a test apart from what the built-in ones do."""

import json
from pathlib import Path

import pytest

from policypack.model.release import RELEASES
from policypack.support.version import __version__
from tests.support.analyzers import Engine, verdicts
from tests.support.runs import CLUSTER, OPEN_IMDS, cluster, export, state

HEAD = "category: cost\nseverity: low\nsummary: S.\nwhy: W.\nfix: F.\nlevels: mandatory\n"
RANGE = "types: [aws/ocean], check: range, path: maxSize"
RULES = {
    "wider": f"checks: [{{{RANGE}, max: 10, since: 0.2.0, remedy: {{maxSize: 10}}}}, {{{RANGE}, max: 50}}]",
    "added": f"since: 0.2.0\nchecks: [{{{RANGE}, max: 10}}]",
    "raised": f"blocks_since: {{recommended: 0.2.0}}\nchecks: [{{{RANGE}, max: 10}}]",
}
PINNED = "custom_rules: rules\nprofile: recommended\nrules_as_of: 0.1.0\n"


@pytest.fixture(autouse=True)
def _rules(write):
    for name, text in RULES.items():
        write(f"rules/{name}.yaml", f"id: {name}\n{HEAD}{text}\n")


def blocking(run):
    return sorted(finding["rule"] for finding in run.report["findings"] if finding["blocking"])


def test_the_version_is_the_last_release():
    assert __version__ == RELEASES[-1]


def test_what_is_newer_advises_and_says_when_it_will_block(check):
    run = check(cluster(maxSize=20), config=PINNED)
    found = {f["rule"]: (f["level"], f["notice"]) for f in run.findings() if f["rule"] in RULES}
    assert found == dict.fromkeys(RULES, ("advisory", "this will block once rules_as_of is 0.2.0 or later"))
    assert run.status == 0


@pytest.mark.parametrize(
    ("config", "size", "expected"),
    [
        (PINNED, 60, ["wider"]),
        (PINNED.replace("0.1.0", "0.2.0"), 20, ["added", "raised", "wider"]),
        (PINNED + "rules: {added: mandatory, wider: mandatory}", 20, ["added"]),
        (PINNED + "on_unknown: block\nrules: {wider: advisory}", "$unknown", []),
        ("extends: base.yaml", 20, []),
        ("extends: base.yaml\nrules_as_of: 0.2.0", 20, ["added", "raised", "wider"]),
    ],
)
def test_what_blocks(write, check, config, size, expected):
    write("base.yaml", PINNED)
    assert [rule for rule in blocking(check(cluster(maxSize=size), config=config)) if rule in RULES] == expected


@pytest.mark.parametrize(("written", "cause"), [("0.1", 'Write "0.1.0"'), ("9.0.0", "Upgrade"), ("0.0.1", "not a")])
def test_a_pin_must_be_a_release(check, written, cause):
    run = check(cluster(), config=f"rules_as_of: {written}")
    assert (run.status, "spot-policy.yaml:1" in run.err, cause in run.err) == (2, True, True)


def test_a_type_under_terraforms_name_is_new(check):
    renamed = state("main", "spotinst:index/oceanAws:OceanAws", CLUSTER | OPEN_IMDS)
    assert [check(renamed, config=f"rules_as_of: {pin}").status for pin in RELEASES[:2]] == [0, 1]


@pytest.mark.parametrize("host", [Engine.ours, Engine.stock])
def test_a_pack_neither_blocks_nor_remediates_what_is_held(write, host):
    write("spot-policy.yaml", PINNED + "rules: {wider: remediate}")
    engine, resource = host({"raised": "mandatory"}), cluster(maxSize=20)
    assert engine.remediate(resource)["maxSize"] == 20
    found = verdicts(engine.preview(resource))
    assert ("main", "added", "advisory") in found
    assert [rule for _, rule, level in found if level != "advisory"] == ["raised"]


def test_new_since_lists_each_kind_of_addition(write, command):
    write("spot-policy.yaml", PINNED)
    new = {each["id"]: each["new"] for each in command("rules", "--new-since=0.1.0", "--format=json").report["rules"]}
    assert (new["added"]["rule"], new["wider"]["clauses"], new["raised"]["raised_in"]) == (True, 1, ["recommended"])
    assert new["no-plaintext-secrets"]["wider_checks"] == ["no_secret"]
    assert command("rules", "--new-since", "0.2.0").out == "Nothing is new since 0.2.0.\n"


def test_one_rule_is_baselined_and_no_other_entry_changes(write, command):
    def entries(resource, *flags):
        command("baseline", write("s.json", export(resource)), "--output", "b.json", *flags)
        return json.loads(Path("b.json").read_text())["entries"]

    old = entries(cluster(**OPEN_IMDS))
    write("spot-policy.yaml", PINNED)
    new = entries(cluster(maxSize=60), "--select", "added")
    assert old
    assert [entry for entry in new if entry["rule"] != "added"] == old != new
