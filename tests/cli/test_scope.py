"""Which files, rules and config a run takes, and that workers change nothing in its result."""

import json
from pathlib import Path

import pytest

from policypack.cli import auditing
from policypack.policy import stack_findings
from policypack.sources.reading import Reading
from policypack.sources.stack_selection import StackSelection
from tests.support.runs import CLUSTER, OPEN_IMDS, cluster, export

BOTH = OPEN_IMDS | {"spotPercentage": 150}


@pytest.fixture
def projects(write):
    for folder in ("infra/shop", "infra/old/billing", "examples"):
        main = {"type": "spotinst:aws:Ocean", "properties": CLUSTER | OPEN_IMDS}
        write(f"{folder}/Pulumi.yaml", {"name": Path(folder).name, "runtime": "yaml", "resources": {"main": main}})
    write("infra/shop/Pulumi.dev.yaml", "config: {}")
    write("infra/shop/Pulumi.prod.yaml", "config: {}")


@pytest.mark.parametrize(
    ("glob", "left"),
    [
        ("examples", ["billing", "dev", "prod"]),
        ("./examples/", ["billing", "dev", "prod"]),
        ("**/examples/**", ["billing", "dev", "prod"]),
        ("infra\\old", ["dev", "examples", "prod"]),
        ("infra/*", ["examples"]),
        ("**/Pulumi.dev.yaml", ["billing", "examples", "prod"]),
        ("exam", ["billing", "dev", "examples", "prod"]),
    ],
)
def test_what_is_excluded_is_no_gap(projects, command, glob, left):
    run = command("check", ".", "--exclude", glob, "--format", "json")
    assert sorted(finding["stack"] or finding["project"] for finding in run.findings()) == left
    assert run.report["complete"]


@pytest.mark.parametrize("named", [["examples"], ["examples/Pulumi.yaml"], ["--program", "examples"]])
def test_exclusion_wins_over_a_path_that_is_named(projects, command, named):
    assert command("check", *named, "--exclude", "examples") == (0, "Nothing to check. Excluded 1 path.\n", "")


def test_the_nearest_config_in_the_repository_governs_and_its_globs_are_its_own(projects, write, command, monkeypatch):
    write("spot-policy.yaml", "exclude: [infra/old]")
    monkeypatch.chdir("infra")
    assert command("check", ".", "--format", "json").report["config"] is None
    Path("../.git").mkdir()
    run = command("check", ".", "--format", "json")
    assert (run.report["config"], {f["project"] for f in run.findings()}) == ("../spot-policy.yaml", {"shop"})
    Path(".git").mkdir()
    assert command("check", ".", "--format", "json").report["config"] is None


@pytest.mark.parametrize(
    ("names", "rules"),
    [(["security"], ["imdsv2-required"]), (["spot-percentage-bounds", "validity"], ["spot-percentage-bounds"])],
)
def test_select_runs_only_those_rules(check, names, rules):
    assert check(cluster(**BOTH), flags=[f"--select={name}" for name in names]).rules() == rules


def test_a_selection_that_checks_nothing_is_never_silent(check):
    misspelt = check(cluster(), flags=["--select", "securty"])
    assert (misspelt.status, 'Did you mean "security"' in misspelt.err) == (2, True)
    assert "checks nothing" in check(cluster(), flags=["--select", "confidential-disk-encryption-required"]).err


def test_a_baseline_of_one_rule_touches_no_other_entry(write, command):
    command("baseline", write("stack.json", export(cluster(**OPEN_IMDS))), "--output", "base.json")
    write("stack.json", export(cluster(spotPercentage=150, associatePublicIpAddress=True)))
    command("baseline", "stack.json", "--select", "no-public-ip", "--output", "base.json")
    assert [e["rule"] for e in json.loads(Path("base.json").read_text())["entries"]] == [
        "imdsv2-required",
        "no-public-ip",
    ]


def test_workers_give_the_same_report_in_the_same_order(projects, write, command, monkeypatch):
    for number in range(12):
        write(
            f"fleet/{number}.json", export(*(cluster(f"c{n}", stack=f"s{number}", **BOTH) for n in range(12 - number)))
        )
    write("fleet/broken.json", '{"version": 3, "deployment":')
    waivers = [
        {"rule": "imdsv2-required", "resource": name, "reason": "Demo", "expires": "2020-01-01"} for name in ("c3", "x")
    ]
    write("spot-policy.yaml", {"waivers": [*waivers, {"rule": "imdsv2-required", "resource": "c1", "reason": "Demo"}]})
    runs = []
    for workers in (1, 3):
        monkeypatch.setattr(auditing, "_workers", lambda _, workers=workers: workers)
        runs.append([command("check", ".", "--format", kind) for kind in ("json", "html")])
    assert runs[0] == runs[1]
    assert runs[0][0].report["summary"]["waived"] == 11


@pytest.mark.parametrize(("stacks", "cores", "workers"), [(3, 2, 3), (4, 2, 2), (60, 2, 2), (3, 1, 1)])
def test_a_few_programs_all_start_together(write, monkeypatch, stacks, cores, workers):
    write("shop/Pulumi.yaml", "name: shop\nruntime: nodejs")
    for number in range(stacks):
        write(f"shop/Pulumi.s{number}.yaml", "config: {}")
    monkeypatch.setattr(auditing, "usable_cores", lambda: cores)
    assert auditing._workers(Reading(StackSelection([]), run=True).tasks(["."])) == workers


def test_sharing_out_a_large_stack_changes_nothing(write, command, monkeypatch):
    write("stack.json", export(*(cluster(f"c{number}", **BOTH) for number in range(9))))
    waivers = [{"rule": "imdsv2-required", "resource": name, "reason": "Demo"} for name in ("c1", "c8", "gone")]
    write("spot-policy.yaml", {"waivers": waivers})
    alone = command("check", "stack.json", "--format", "json")
    monkeypatch.setattr(stack_findings, "_BATCH", 2)
    monkeypatch.setattr(stack_findings, "_WORTH_WORKERS", 2)
    monkeypatch.setattr(auditing, "usable_cores", lambda: 2)
    assert command("check", "stack.json", "--format", "json") == alone
    assert len(alone.report["warnings"]) == 1


def test_a_projects_own_config_is_not_passed_over_in_silence(projects, write, command):
    write("infra/shop/spot-policy.yaml", "profile: strict")
    assert "infra/shop/spot-policy.yaml is not used" in command("check", "infra").err
    write("spot-policy.yaml", "extends: infra/shop/spot-policy.yaml")
    assert "is not used" not in command("check", "infra").err


def test_a_project_file_in_lower_case_is_a_gap(projects, write, command):
    write(".github/workflows/pulumi.yml", "on: push")
    Path("infra/shop/Pulumi.yaml").rename("infra/shop/pulumi.yaml")
    gaps = command("check", ".", "--format", "json").report["unchecked"]
    assert [(gap["file"], gap["fix"]) for gap in gaps] == [("infra/shop/pulumi.yaml", "rename it to Pulumi.yaml")]


def test_a_stack_that_is_checked_without_its_file_loses_no_baseline_entry(write, command):
    main = {"type": "spotinst:aws:Ocean", "properties": CLUSTER | {"spotPercentage": "${share}"}}
    config = {"share": {"type": "integer", "default": 50}}
    write("Pulumi.yaml", {"name": "shop", "runtime": "yaml", "config": config, "resources": {"main": main}})
    write("Pulumi.prod.yaml", "config: {}")
    write("Pulumi.dev.yaml", "config: {share: 150}")
    command("baseline", ".", "--output", "base.json")
    Path("Pulumi.dev.yaml").unlink()
    command("baseline", ".", "--output", "base.json", "--stack", "dev", "--prune")
    assert "spot-percentage-bounds" in Path("base.json").read_text()


@pytest.mark.parametrize("flags", [["--prune"], []])
@pytest.mark.parametrize(
    ("excluded", "left"),
    [("old", ["dev"]), ("old/shop/Pulumi.yaml", ["dev"]), ("old/*.dev.yaml", ["dev"]), (None, ["dev"]), ("x", [])],
)
def test_a_project_keeps_its_baseline_entries_while_its_namesake_is_unchecked(write, command, flags, excluded, left):
    def write_program(folder, share):
        main = {"type": "spotinst:aws:Ocean", "properties": CLUSTER | {"spotPercentage": share}}
        write(f"{folder}/Pulumi.yaml", {"name": "shop", "runtime": "yaml", "resources": {"main": main}})

    for file in ("new/Pulumi.dev.yaml", "new/Pulumi.prod.yaml", "old/shop/Pulumi.dev.yaml"):
        write(file, "config: {}")
    for folder in ("new", "old/shop"):
        write_program(folder, 150)
    command("baseline", ".", "--output", "base.json")
    write_program("new", 50)
    if excluded is None:
        write("old/shop/Pulumi.yaml", "name: shop\nruntime: dotnet")
    elif not left:
        write_program("old/shop", 50)
    assert command("baseline", ".", "--output", "base.json", "--exclude", excluded or "x", *flags).status == 0
    assert [entry["urn"].split(":")[2] for entry in json.loads(Path("base.json").read_text())["entries"]] == left
