"""Renames, silenced advice, baselined findings as advice, and the warning about late checks."""

from pathlib import Path

import pytest

from tests.support.analyzers import Engine, verdicts
from tests.support.runs import cluster, export, preview, state

NO_IMDS = {"instanceMetadataOptions": None}
OLD = cluster("old", **NO_IMDS)
RENAMED = cluster("new", **NO_IMDS) | {"aliases": [OLD["urn"]]}
WAIVER = "waivers: [{rule: imdsv2-required, resource: old, reason: Agent, owner: ops}]"


@pytest.fixture
def _baseline(write, command):
    command("baseline", write("old.json", export(OLD)), "--output", "b.json")
    write("spot-policy.yaml", "baseline: b.json\n")


@pytest.mark.usefixtures("_baseline")
@pytest.mark.parametrize("config", [WAIVER, "baseline: b.json"])
def test_an_alias_carries_an_exemption_over_but_not_to_a_copy(check, config):
    run = check(RENAMED, config=config)
    assert (run.status, "through an alias" in run.err) == (0, True)
    assert not [each for each in verdicts(Engine.ours().preview(RENAMED)) if each[2] == "mandatory"]
    assert ("new", "imdsv2-required") in {(f["name"], f["rule"]) for f in check(RENAMED, OLD).findings()}
    assert check(cluster("new", stack="prod", **NO_IMDS) | {"aliases": [OLD["urn"]]}).status == 1


@pytest.mark.usefixtures("_baseline")
def test_pruning_moves_an_entry_to_the_new_name(write, command):
    before = Path("b.json").read_text()
    command("baseline", write("new.json", export(RENAMED)), "--output", "b.json", "--prune")
    assert Path("b.json").read_text() == before.replace("::old", "::new")


@pytest.mark.usefixtures("_baseline")
def test_baselined_findings_can_be_shown_as_advice(write, command, capsys):
    assert "baselined[" not in command("check", "old.json").out
    write("spot-policy.yaml", "baseline: b.json\nshow_baselined: true\n")
    run = command("check", "old.json")
    assert (run.status, "baselined[imdsv2-required]: instanceMetadataOptions.httpTokens" in run.out) == (0, True)
    assert ("old", "imdsv2-required", "advisory") in verdicts(Engine.ours().preview(OLD))
    assert {level for *_, level in verdicts(Engine.stock().preview(OLD))} <= {"advisory"}
    assert "imdsv2-required on old: instanceMetadataOptions" in capsys.readouterr().err


def test_reports_show_the_owner_and_sarif_can_leave_the_finding_out(write, command):
    write("spot-policy.yaml", WAIVER)
    check = ("check", write("s.json", export(OLD)), "--format")
    assert "Agent (owner: ops)" in command(*check, "text").out
    assert "Owner: ops" in command(*check, "html").out
    assert "imdsv2-required" in command(*check, "sarif").out
    assert "imdsv2-required" not in command(*check, "sarif", "--no-suppressed").out


def test_one_disputed_input_can_be_silenced_everywhere(write, command, capsys):
    waiver = '{rule: disputed-input, resource: "*", path: proxyPort, reason: It works}'
    write("spot-policy.yaml", f"locked: true\nwaivers: [{waiver}]")
    resource = state("ping", "index/healthCheck", {"resourceId": "sig-1a2b3c4d", "proxyPort": 0})
    run = command("check", write("s.json", export(resource)))
    assert ("proxyPort" in run.out, "[disputed-input]: check is not set" in run.out, run.err) == (False, True, "")
    assert command("check", write("other.json", export(cluster()))).err == ""
    assert not [each for each in Engine.ours().preview(resource) if "proxyPort" in each.message]
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(("script", "warns"), [("$unknown", True), ({"$secret": "$unknown"}, False)])
def test_a_preview_warns_of_a_script_that_only_the_deploy_shows(write, command, capsys, script, warns):
    resource, warning = cluster(userData=script), 'cannot read userData of "main" before the deploy'
    assert (warning in command("check", write("p.json", preview(resource))).err) is warns
    Engine.ours().preview(resource)
    assert (warning in capsys.readouterr().err) is warns
