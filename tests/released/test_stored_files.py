"""The files in 0.1.0/ were written by that release, or for it. Never edit them: each must work in every later one."""

import json
import shutil
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _stored_files(write):
    shutil.copytree(Path(__file__).with_name("0.1.0"), ".", dirs_exist_ok=True)


def stored(name):
    return json.loads(Path(name).read_text())


def test_the_custom_rule_passes_its_examples(command):
    assert command("test") == (0, "2 passed, 0 failed\n", "")


def test_the_json_report_keeps_every_field_and_finding(command):
    old, new = stored("report.json"), command("check", "export.json", "--format", "json").report
    assert old.keys() <= new.keys()
    assert old["summary"].keys() <= new["summary"].keys()
    reworded = {"message", "fix"}
    for finding in old["findings"]:
        kept = {key: value for key, value in finding.items() if key not in reworded}
        assert any(kept.items() <= each.items() and reworded <= each.keys() for each in new["findings"]), finding


def test_sarif_keeps_every_fingerprint(command):
    def fingerprints(log):
        return {result["partialFingerprints"]["primaryLocationLineHash"] for result in log["runs"][0]["results"]}

    new = command("check", "export.json", "--format", "sarif").report
    assert len(fingerprints(stored("report.sarif"))) > 15
    assert fingerprints(stored("report.sarif")) <= fingerprints(new)


def test_every_baseline_entry_still_covers_its_finding(command):
    """The program's entries were stored without a stack, and now apply in both of its stacks."""
    run = command("check", "export.json", "program", "--baseline", "baseline.json", "--format", "json")
    covered = {(f["stack"], f["name"], f["rule"]) for f in run.findings("baselined")}
    for entry in stored("baseline.json")["entries"]:
        for stack in ["prod"] if "::shop::" in entry["urn"] else ["dev", "test"]:
            assert (stack, entry["urn"].rpartition("::")[2], entry["rule"]) in covered

    before = Path("baseline.json").read_bytes()
    assert command("baseline", "export.json", "program", "--prune", "--output", "baseline.json").status == 0
    assert Path("baseline.json").read_bytes() == before
