"""An exemption covers what it names, and a baseline loses only what was seen to be fixed."""

import json
import random
import subprocess
import sys
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from policypack.support.globs import GlobIndex
from tests.support.analyzers import Engine, verdicts
from tests.support.runs import CLUSTER, OPEN_IMDS, cluster, export

TYPO = cluster(instanceMetadataOptions={"httpTokens": "optionl"})
WAIVE_TYPO = "waivers: [{rule: invalid-value, resource: main, reason: Demo}]\n"


def entries(file="base.json"):
    return sorted((e["urn"].split("::")[0], e["rule"]) for e in json.loads(Path(file).read_text())["entries"])


def test_a_waived_finding_hides_no_other_in_any_host(check):
    run = check(TYPO, config=WAIVE_TYPO)
    assert (run.status, run.rules(), run.rules("waived")) == (1, ["imdsv2-required"], ["invalid-value"])
    for engine in (Engine.ours(), Engine.stock()):
        assert verdicts(engine.preview(TYPO)) == [("main", "imdsv2-required", "mandatory")]


def test_a_waiver_of_the_hidden_rule_leaves_one_finding(check):
    run = check(TYPO, config=WAIVE_TYPO.replace("invalid-value", "imdsv2-required"))
    assert [finding["rule"] for finding in run.report["findings"]] == ["invalid-value"]


@pytest.mark.parametrize(("config", "failed"), [("{}", []), ("not_waivable: [imdsv2-required]", ["imdsv2-required"])])
def test_a_baselined_finding_hides_only_rules_that_can_be_waived(write, command, check, config, failed):
    write("spot-policy.yaml", config)
    command("baseline", write("stack.json", export(TYPO)), "--output", "base.json")
    assert check(TYPO, flags=["--baseline", "base.json"]).rules() == failed


@pytest.mark.parametrize(
    ("config", "now"),
    [
        ("waivers: [{rule: imdsv2-required, resource: main, reason: Demo}]", OPEN_IMDS),
        ("not_waivable: [imdsv2-required]", OPEN_IMDS),
        ("rules: {imdsv2-required: disabled}", OPEN_IMDS),
        ("{}", {"instanceMetadataOptions": {"httpTokens": "optionl"}}),
        ("{}", {"instanceMetadataOptions": None}),
        ("{}", {"instanceMetadataOptions": "$unknown"}),
        (
            "on_unknown: block\nwaivers: [{rule: imdsv2-required, resource: main, reason: Demo}]",
            {"instanceMetadataOptions": "$unknown"},
        ),
    ],
)
def test_prune_keeps_an_entry_that_is_not_fixed(write, command, config, now):
    command("baseline", write("stack.json", export(cluster(**OPEN_IMDS))), "--output", "base.json")
    write("spot-policy.yaml", config)
    assert (
        command("baseline", write("stack.json", export(cluster(**now))), "--prune", "--output", "base.json").status == 0
    )
    assert entries() == [("urn:pulumi:dev", "imdsv2-required")]


def test_an_entry_without_a_stack_goes_only_when_every_stack_is_fixed(write, command):
    properties = CLUSTER | {"associatePublicIpAddress": "${public}"}
    resources = {"main": {"type": "spotinst:aws:Ocean", "properties": properties}}
    write(
        "Pulumi.yaml",
        {"name": "shop", "runtime": "yaml", "config": {"public": {"default": True}}, "resources": resources},
    )
    entry = {
        "urn": cluster(stack="")["urn"],
        "rule": "no-public-ip",
        "path": "associatePublicIpAddress",
        "found": ["true"],
    }
    write("base.json", {"version": 1, "entries": [entry]})
    stored = entries()
    write("Pulumi.dev.yaml", {"config": {"shop:public": False}})
    write("Pulumi.prod.yaml", "config: {}")
    assert command("check", "Pulumi.yaml", "--baseline", "base.json").status == 0
    for flags in (["--stack", "dev"], []):
        command("baseline", "Pulumi.yaml", *flags, "--prune", "--output", "base.json")
        assert entries() == stored
    write("Pulumi.prod.yaml", {"config": {"shop:public": False}})
    command("baseline", "Pulumi.yaml", "--prune", "--output", "base.json")
    assert entries() == []


def test_a_name_that_was_unknown_without_a_stack_still_matches(write, check):
    urn = cluster("web-[unknown]", stack="")["urn"]
    entry = {"urn": urn, "rule": "no-public-ip", "path": "associatePublicIpAddress", "found": ["true"]}
    write("base.json", {"version": 1, "entries": [entry]})
    states = [cluster(name, controllerId=name, associatePublicIpAddress=True) for name in ("web-dev", "api-dev")]
    assert [f["name"] for f in check(*states, flags=["--baseline", "base.json"]).findings()] == ["api-dev"]


def test_baseline_runs_at_the_same_time_keep_each_others_entries(write):
    stacks = [f"s{number}" for number in range(6)]
    files = [write(f"{stack}.json", export(cluster(stack=stack, **OPEN_IMDS))) for stack in stacks]
    runs = [
        subprocess.Popen([sys.executable, "-m", "policypack", "baseline", f, "--output", "base.json"]) for f in files
    ]
    assert [run.wait() for run in runs] == [0] * 6
    assert entries() == [(f"urn:pulumi:{stack}", "imdsv2-required") for stack in stacks]
    assert sorted(map(str, Path().iterdir())) == ["base.json", *files]


def test_the_glob_index_finds_what_trying_each_glob_finds():
    chance = random.Random(3)
    globs = [
        "".join(chance.choices(["a", "b", "-1", "*", "?", "[ab]", "[!a]"], k=chance.randint(1, 5))) for _ in range(300)
    ]
    index = GlobIndex()
    for number, glob in enumerate(globs):
        index.add(glob, number)
    for text in ("".join(chance.choices(["a", "b", "-1"], k=chance.randint(0, 6))) for _ in range(200)):
        assert sorted(index.matching(text)) == [n for n, glob in enumerate(globs) if fnmatchcase(text, glob)]
