"""Previews, event streams and stack exports."""

import io
import json
import sys

import pytest

from policypack.dialects.pulumi.wire import SECRET_SIGNATURE, SIGNATURE_KEY
from tests.support.runs import OPEN_IMDS, cluster, export, preview, state

OPEN = cluster(**OPEN_IMDS)


def stream(*states, summary=True):
    events = [{"preludeEvent": {}}] + [{"resourcePreEvent": {"metadata": {"op": "create", "new": s}}} for s in states]
    events += [{"summaryEvent": {"result": "succeeded", "resourceChanges": {"create": len(states)}}}] * summary
    return "".join(json.dumps({"sequence": number, **event}) + "\n" for number, event in enumerate(events))


@pytest.fixture
def read(write, command):
    return lambda content, *flags: command("check", write("input.json", content), "--format", "json", *flags)


@pytest.mark.parametrize("text", [json.dumps(export(OPEN), indent=2), json.dumps(preview(OPEN)), stream(OPEN)])
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_every_form_gives_the_same_finding(read, text, encoding, newline):
    run = read(text.replace("\n", newline).encode(encoding))
    [finding] = run.report["findings"]
    assert (run.status, run.err, run.report["version"]) == (1, "", 1)
    assert (
        finding.items()
        >= {
            "rule": "imdsv2-required",
            "category": "security",
            "severity": "high",
            "level": "mandatory",
            "status": "failed",
            "urn": "urn:pulumi:dev::shop::spotinst:aws/ocean:Ocean::main",
            "type": "spotinst:aws/ocean:Ocean",
            "name": "main",
            "path": "instanceMetadataOptions.httpTokens",
            "message": 'instanceMetadataOptions.httpTokens is "optional", which leaves IMDSv1 open. '
            'Set it to "required".',
            "file": None,
            "line": None,
        }.items()
    )


def test_standard_input(command, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(json.dumps(export(OPEN)).encode())))
    assert command("check", "-").status == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        (" \n", "is empty"),
        (json.dumps(export(OPEN), indent=1)[:300], "is cut off"),
        (stream(OPEN)[:200], "is cut off"),
        (stream(OPEN, summary=False), "is cut off"),
        ('warning: a plugin is old\n{"steps": [,]}', "input.json:2: is not valid JSON"),
        (f"{json.dumps(export())}\n{json.dumps(export(OPEN))}", "input.json:2: is not valid JSON"),
        ("{}", "is not the output of"),
        ("[1]", "is not the output of"),
        ('{"steps": [{"run": "make"}]}', "is not the output of"),
        ('{"deployment": {"replicas": 2}}', "is not the output of"),
        (json.dumps(export(OPEN | {"inputs": [1]})), "is not the output of"),
        ('{"a": ' * 100_000, "nested"),
        (b"\x1f\x8b\x08\x08\xff\xfe", "is a gzip file that is damaged"),
        (b"\x28\xb5\x2f\xfd", "zstd -dc"),
        (b"\x80\x81", "is not text"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_an_unreadable_file_is_exit_2_with_the_cause_and_no_report(read, content, cause):
    run = read(content, "--fail-on", "never")
    assert (run.status, run.out) == (2, "")
    assert run.err.startswith("error: input.json")
    assert cause in run.err


def test_a_failed_preview_shows_its_findings_and_is_exit_2(read):
    run = read(
        preview(OPEN, diagnostics=[{"severity": "error", "message": "error: Program failed:\npassword=hunter2"}])
    )
    assert (run.status, run.rules(), run.report["complete"]) == (2, ["imdsv2-required"], False)
    assert "the preview failed" in run.err
    assert "hunter2" not in run.out + run.err


def test_a_preview_without_unchanged_resources_says_so(read):
    run = read(preview(cluster(), changeSummary={"same": 4, "create": 1}))
    assert (run.status, run.report["complete"]) == (0, False)
    assert "left out 4 unchanged resources" in run.err
    assert "--show-sames" in run.err


def test_only_what_will_exist_is_checked_and_only_once(read):
    steps = [{"op": op, "newState": OPEN} for op in ("create-replacement", "replace")]
    steps += [
        {"op": "delete-replaced", "oldState": OPEN},
        {"op": "delete", "oldState": cluster("gone", controllerId="x", **OPEN_IMDS)},
    ]
    steps += [{"op": "read", "newState": cluster("theirs", **OPEN_IMDS)}]
    assert [finding["name"] for finding in read({"steps": steps}).findings()] == ["main"]
    assert read(export(OPEN | {"delete": True}, OPEN | {"external": True})).report["summary"]["resources"] == 0


def test_other_providers_and_new_types_never_block(read):
    bucket = {"urn": "urn:pulumi:dev::shop::aws:s3/bucket:Bucket::b", "type": "aws:s3/bucket:Bucket", "inputs": [1]}
    future = {"urn": "urn:pulumi:dev::shop::spotinst:oci/ocean:Ocean::o", "type": "spotinst:oci/ocean:Ocean"}
    run = read(export(bucket, future, cluster(brandNewInput=1), state("default_3_138_3", "provider", {"version": "3"})))
    assert (run.status, run.report["findings"], run.report["summary"]["resources"]) == (0, [], 1)
    assert "spotinst:oci/ocean:Ocean is newer than these rules" in run.err


def test_a_secret_is_checked_where_it_can_be_read_and_undecided_where_not(read):
    def with_secret(**form):
        return export(cluster(spotPercentage={SIGNATURE_KEY: SECRET_SIGNATURE, **form}))

    [finding] = read(with_secret(plaintext="151")).findings()
    assert finding["message"] == "spotPercentage is [hidden]. Set it to a value from 0 to 100."
    for hidden in (with_secret(ciphertext="v1:abc"), preview(cluster(spotPercentage="[secret]"))):
        run = read(hidden)
        assert (run.status, "spot-percentage-bounds" in run.rules("undecided")) == (0, True)


@pytest.mark.parametrize(("token", "rules"), [("made-up", ["no-plaintext-secrets"]), ("[secret]", [])])
def test_a_previews_config_is_checked_as_the_default_provider(read, token, rules):
    document = preview(cluster(), config={"spotinst:token": token})
    document["steps"][0]["provider"] = "urn:pulumi:dev::shop::pulumi:providers:spotinst::default_3_138_3::an-id"
    run = read(document)
    assert (run.rules(), run.report["summary"]["resources"]) == (rules, 1)


def test_the_position_is_in_the_users_own_code(read):
    library = "project:///venv/lib/site-packages/platform/cluster.py#9"
    trace = [{"sourcePosition": library}, {"sourcePosition": "project:///my%20app.py#35,4"}, {}]
    [finding] = read(preview(OPEN | {"sourcePosition": library, "stackTrace": trace})).findings()
    assert (finding["file"], finding["line"]) == ("my app.py", 35)


@pytest.mark.parametrize(("fail_on", "statuses"), [("mandatory", [0, 1]), ("advisory", [1, 1]), ("never", [0, 0])])
def test_fail_on(check, fail_on, statuses):
    configs = ("rules: {imdsv2-required: advisory}", "")
    assert [check(OPEN, config=config, flags=["--fail-on", fail_on]).status for config in configs] == statuses
