import json
import os
from pathlib import Path

import pytest

from tests.support.runs import OPEN_IMDS, cluster, export, preview

WITH_BASELINE = ["--baseline", "baseline.json"]

# Stored by users, so it must open in every later release.
VERSION_1 = """{"version": 1, "entries": [
  {"urn": "urn:pulumi:dev::shop::spotinst:aws/ocean:Ocean::main", "rule": "imdsv2-required", \
"path": "instanceMetadataOptions.httpTokens", "found": ["\\"optional\\""]}
]}
"""


def disk(letter, encrypted=False):
    return {"deviceName": f"/dev/xvd{letter}", "ebs": {"encrypted": encrypted, "deleteOnTermination": True}}


@pytest.fixture
def record(write, command):
    def record(*states, flags=()):
        return command("baseline", write("before.json", export(*states)), "--output", "baseline.json", *flags)

    return record


def entries():
    return [
        (entry["urn"].rpartition("::")[2], entry["rule"])
        for entry in json.loads(Path("baseline.json").read_text())["entries"]
    ]


def test_the_file_format(record, check):
    assert record(cluster(**OPEN_IMDS)).status == 0
    assert Path("baseline.json").read_text() == VERSION_1
    run = check(cluster(**OPEN_IMDS), flags=WITH_BASELINE)
    assert (run.status, run.rules("baselined")) == (0, ["imdsv2-required"])


def test_the_config_can_name_it_before_it_exists(write, record, check):
    write("spot-policy.yaml", "baseline: baseline.json")
    assert "baseline.json: cannot be read" in check(cluster(**OPEN_IMDS)).err
    record(cluster(**OPEN_IMDS))
    assert check(cluster(**OPEN_IMDS)).status == 0
    assert check(cluster(**OPEN_IMDS), flags=["--no-baseline"]).status == 1


def test_an_entry_survives_reordering_and_unrelated_edits(record, check):
    record(cluster(blockDeviceMappings=[disk("a"), disk("b", True)]))
    assert check(cluster(blockDeviceMappings=[disk("b", True), disk("a")], maxSize=9), flags=WITH_BASELINE).status == 0


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"spotPercentage": 150}, {"spotPercentage": 160}),
        ({"instanceMetadataOptions": None}, OPEN_IMDS),
        ({"blockDeviceMappings": [disk("a")]}, {"blockDeviceMappings": [disk("a"), disk("b")]}),
        ({"blockDeviceMappings": [disk("a"), disk("b", True)]}, {"blockDeviceMappings": [disk("a", True), disk("b")]}),
        ({"tags": [{"key": "team", "value": "a"}]}, {"tags": [{"key": "env", "value": "a"}]}),
    ],
)
def test_an_entry_does_not_cover_a_new_or_different_violation(write, record, check, before, after):
    write("spot-policy.yaml", "rules: {required-tags: {keys: [team, env]}}")
    record(cluster(**before))
    assert check(cluster(**before), flags=WITH_BASELINE).status == 0
    assert check(cluster(**after), flags=WITH_BASELINE).report["summary"]["blocking"] == 1


def test_fixing_part_of_a_finding_does_not_make_the_rest_new(write, record, check):
    write("spot-policy.yaml", "rules: {required-tags: {keys: [team, env]}}")
    record(cluster())
    assert check(cluster(tags=[{"key": "team", "value": "a"}]), flags=WITH_BASELINE).status == 0


def test_an_entry_covers_only_as_many_findings_as_it_counted(record, check):
    nameless = {"ebs": {"encrypted": False}}
    record(cluster(blockDeviceMappings=[nameless] * 2))
    assert (
        check(cluster(blockDeviceMappings=[nameless] * 3), flags=WITH_BASELINE)
        .rules()
        .count("disk-encryption-required")
        == 1
    )


def test_pruning_removes_what_is_fixed_and_accepts_nothing_new(record):
    record(
        *(cluster(name, **OPEN_IMDS) for name in ("fixed", "gone", "still", "unknown")),
        cluster("far", stack="prod", **OPEN_IMDS),
    )
    now = (
        cluster("fixed"),
        cluster("still", **OPEN_IMDS),
        cluster("new", **OPEN_IMDS),
        cluster("unknown", instanceMetadataOptions="$unknown"),
    )
    assert "0 added, 2 removed" in record(*now, flags=["--prune"]).out
    assert [name for name, _ in entries()] == ["still", "unknown", "far"]


def test_recording_one_stack_keeps_the_others(record):
    record(cluster("a", stack="prod", **OPEN_IMDS))
    record(cluster("b", **OPEN_IMDS))
    assert [name for name, _ in entries()] == ["b", "a"]


def test_a_partial_preview_prunes_nothing(write, record, command):
    record(cluster(**OPEN_IMDS))
    partial = write("partial.json", preview(cluster("other"), changeSummary={"same": 2}))
    command("baseline", partial, "--output", "baseline.json", "--prune")
    assert entries() == [("main", "imdsv2-required")]


def test_what_is_waived_or_not_waivable_is_not_recorded(write, record, check):
    record(cluster(associatePublicIpAddress=True))
    write(
        "spot-policy.yaml",
        "not_waivable: [no-public-ip]\nwaivers: [{rule: imdsv2-required, resource: main, reason: Soon}]",
    )
    assert check(cluster(associatePublicIpAddress=True), flags=WITH_BASELINE).status == 1
    assert "no-public-ip were not recorded" in record(cluster(associatePublicIpAddress=True, **OPEN_IMDS)).err
    assert entries() == []


def test_nothing_is_overwritten_when_an_input_or_the_old_file_is_unreadable(write, record, command):
    write("baseline.json", VERSION_1)
    assert command("baseline", "missing.json", "--output", "baseline.json").status == 2
    assert Path("baseline.json").read_text() == VERSION_1
    write("baseline.json", '{"name": "something else"}')
    assert "is not a baseline" in record(cluster()).err


def test_an_interrupted_write_leaves_the_old_file_whole(write, record, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    write("baseline.json", VERSION_1)
    monkeypatch.setattr(os, "fsync", interrupt)
    assert record(cluster("other", **OPEN_IMDS)).status == 130
    assert Path("baseline.json").read_text() == VERSION_1
    assert sorted(file.name for file in Path().iterdir()) == ["baseline.json", "before.json"]
