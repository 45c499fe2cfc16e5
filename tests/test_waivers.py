import random
from datetime import timedelta
from fnmatch import fnmatchcase

import pytest

from policypack.support.dates import utc_today
from policypack.support.globs import GlobIndex
from tests.support.runs import OPEN_IMDS, cloud_export, cluster, preview

DISKS = [
    {"deviceName": f"/dev/xvd{letter}", "ebs": {"encrypted": False, "deleteOnTermination": True}} for letter in "ab"
]


def waiver(rule="imdsv2-required", resource="main", **more):
    keys = "".join(f", {key}: '{value}'" for key, value in more.items())
    return f"waivers:\n  - {{rule: {rule}, resource: '{resource}', reason: Agreed in SEC-1{keys}}}\n"


def test_a_waived_finding_is_shown_and_does_not_block(check):
    run = check(cluster(**OPEN_IMDS), config=waiver())
    [finding] = run.findings("waived")
    assert (run.status, run.err, finding["waiver_reason"]) == (0, "", "Agreed in SEC-1")
    assert run.report["summary"] == {
        "resources": 1,
        "failed": 0,
        "blocking": 0,
        "waived": 1,
        "baselined": 0,
        "undecided": 0,
    }


@pytest.mark.parametrize(
    ("keys", "waived"),
    [
        ({"resource": "web*"}, True),
        ({"resource": "web[0]"}, True),
        ({"resource": "web"}, False),
        ({"resource": "urn:pulumi:dev::shop::*"}, True),
        ({"resource": "*:Ocean::web*"}, True),
        ({"resource": "*shop*"}, False),
        ({"resource": "*", "stack": "shop/d*"}, True),
        ({"resource": "*", "stack": "prod"}, False),
        ({"resource": "*", "rule": "no-public-ip"}, False),
    ],
)
def test_what_a_waiver_matches(check, keys, waived):
    assert check(cluster("web[0]", **OPEN_IMDS), config=waiver(**keys)).status == (0 if waived else 1)


@pytest.mark.parametrize(
    ("path", "count"),
    [
        ("blockDeviceMappings[1].ebs.encrypted", 1),
        ("blockDeviceMappings[].ebs.encrypted", 2),
        ("blockDeviceMappings[*].ebs", 2),
        ("blockDeviceMappings", 2),
        ("blockDevice", 0),
        ("*.encrypted", 2),
    ],
)
def test_a_path_narrows_a_waiver(check, path, count):
    run = check(cluster(blockDeviceMappings=DISKS), config=waiver("disk-encryption-required", path=path))
    assert len(run.findings("waived")) == count


@pytest.mark.parametrize(
    ("days", "status", "said"), [(-1, 1, "expired on"), (0, 0, "expires on"), (14, 0, "expires on"), (15, 0, "")]
)
def test_expiry(check, days, status, said):
    run = check(cluster(**OPEN_IMDS), config=waiver(expires=utc_today() + timedelta(days)))
    assert run.status == status
    assert said in (run.report["findings"][0]["notice"] or "")
    assert said in run.err
    assert bool(run.err) == bool(said)


def test_a_renewed_waiver_beats_the_expired_one(check):
    config = waiver(expires="2001-01-01") + waiver(expires="2999-01-01").removeprefix("waivers:\n")
    assert check(cluster(**OPEN_IMDS), config=config).findings("waived")[0]["waiver_expires"] == "2999-01-01"


def test_a_needless_waiver_is_reported_only_where_that_is_known(write, check, command):
    assert "spot-policy.yaml:2) matches no finding" in check(cluster(), config=waiver(stack="shop/dev")).err
    assert check(cluster(), config=waiver(stack="prod")).err == ""
    assert check(cluster(instanceMetadataOptions="$unknown"), config=waiver()).err == ""
    assert check(cluster(), config=waiver() + "rules: {imdsv2-required: disabled}").err == ""
    write("spot-policy.yaml", waiver())
    partial = write("partial.json", preview(cluster(), changeSummary={"same": 3}))
    assert "the waiver" not in command("check", partial).err


@pytest.mark.parametrize("scope", [{}, *({"stack": each} for each in ("dev", "shop/*", "*/dev", "*/shop/dev"))])
def test_a_waiver_that_other_stacks_may_need_is_not_called_needless(check, scope):
    said = check(cluster(), config=waiver(**scope)).err
    assert "was not used in this audit" in said
    assert "matches no finding" not in said


@pytest.mark.parametrize(
    ("other", "more_config", "is_needless"),
    [
        (cloud_export("globex", cluster()), "", True),
        (cloud_export("acme", cluster(stack="prod")), "", True),
        (preview(cluster(stack="prod"), changeSummary={"same": 3}), "", True),
        (cloud_export("globex", cluster(stack="prod")), "", False),
        (cloud_export("globex", cluster()), "stacks: [{match: globex/*/*, rules: {imdsv2-required: disabled}}]", False),
        (preview(cluster(), changeSummary={"same": 3}), "", False),
        ({"saved": [cluster()]}, "", False),
        ('{"deployment": {"resources": [{"urn": "urn:pulumi:dev', "", False),
    ],
)
def test_a_waiver_is_needless_only_if_no_stack_of_its_name_was_missed(write, command, other, more_config, is_needless):
    write("spot-policy.yaml", waiver(stack="shop/dev") + more_config)
    write("fleet/acme.json", cloud_export("acme", cluster()))
    write("fleet/other.json", other)
    run = command("check", "fleet", "--format", "json")
    assert run.report["summary"]["resources"]
    assert ("matches no finding" in run.err) == is_needless


def test_an_audit_switches_waivers_off(check):
    assert check(cluster(**OPEN_IMDS), config=waiver(), flags=["--no-waivers"]).status == 1
    assert check(cluster(**OPEN_IMDS), config=waiver() + "ignore_waivers: true").status == 1


def test_a_waiver_covers_a_check_that_blocks_for_being_undecided(check):
    run = check(cluster(associatePublicIpAddress="$unknown"), config=waiver("no-public-ip") + "on_unknown: block")
    assert (run.status, run.rules("waived")) == (0, ["no-public-ip"])


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ("waivers:\n  - {rule: no-public-ip, resource: a}", 'lacks the key "reason"'),
        ("waivers:\n  - {rule: no-public-ip, resource: a, reason: ' '}", "reason is empty"),
        ("waivers:\n  - {rule: no-public-ip, resource: a, reason: b, stack: }", "stack is empty"),
        (waiver(expires="31/03/2027"), "must be a date written as YYYY-MM-DD"),
        (waiver(expires="2027-02-30"), "must be a date written as YYYY-MM-DD"),
        (waiver("no-publik-ip"), 'Did you mean "no-public-ip"?'),
        (waiver() + "not_waivable: [imdsv2-required]", "is listed under not_waivable"),
        (waiver() + "locked: true", "must name its stack"),
        (waiver(stack="*/*") + "locked: true", "must name its stack"),
    ],
)
def test_a_bad_waiver_is_refused_at_its_line(check, config, cause):
    run = check(cluster(), config=config)
    assert run.status == 2
    assert run.err.startswith("error: spot-policy.yaml:2: ")
    assert cause in run.err


def test_the_glob_index_agrees_with_trying_every_glob():
    rng = random.Random(7)
    globs = ["".join(rng.choices(["a", "b", "*", "?", "[ab]", "-"], k=rng.randint(1, 5))) for _ in range(300)]
    index = GlobIndex()
    for number, glob in enumerate(globs):
        index.add(glob, number)
    for _ in range(200):
        text = "".join(rng.choices("ab-", k=rng.randint(0, 6)))
        assert sorted(index.matching(text)) == [number for number, glob in enumerate(globs) if fnmatchcase(text, glob)]
