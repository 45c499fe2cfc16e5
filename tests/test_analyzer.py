"""Our analyzer, called as Pulumi's engine calls it."""

from datetime import timedelta

import pytest

from policypack.dialects.pulumi.wire import SIGNATURE_KEY
from policypack.support.dates import utc_today
from tests.support.analyzers import Engine, Refused, verdicts
from tests.support.runs import OPEN_IMDS, cluster, export, state


def test_a_diagnostic_has_the_rule_the_urn_and_the_message(write):
    [diagnostic] = Engine.ours().preview(cluster(**OPEN_IMDS))
    assert (diagnostic.policyName, diagnostic.urn) == ("imdsv2-required", cluster()["urn"])
    assert diagnostic.message.split("\n") == [
        "Instances must require IMDSv2.",
        'instanceMetadataOptions.httpTokens is "optional", which leaves IMDSv1 open. Set it to "required".',
    ]


def test_someone_elses_resource_is_never_decoded(write):
    bucket = {
        "urn": "urn:pulumi:dev::shop::aws:s3:Bucket::b",
        "type": "aws:s3:Bucket",
        "inputs": {"a": {SIGNATURE_KEY: "new"}},
    }
    assert Engine.ours().preview(bucket) == []


def test_pulumis_configuration_wins_key_by_key(write):
    write(
        "spot-policy.yaml",
        "stacks: [{match: dev, rules: {spot-percentage-bounds: {level: advisory, min: 50, max: 60}}}]",
    )
    engine = Engine.ours({"spot-percentage-bounds": {"enforcementLevel": "mandatory", "max": 100}})
    found = engine.preview(cluster("low", spotPercentage=40), cluster("high", spotPercentage=90))
    assert verdicts(found) == [("low", "spot-percentage-bounds", "mandatory")]
    assert "from 50 to 100" in found[0].message


def test_echoed_defaults_do_not_hide_the_entry_of_the_stack_in_the_urn(write):
    write("spot-policy.yaml", "stacks: [{match: prod, rules: {imdsv2-required: advisory}}]")
    engine = Engine.ours(stack=("", "", ""))
    assert verdicts(engine.preview(cluster(stack="prod", **OPEN_IMDS))) == [("main", "imdsv2-required", "advisory")]


@pytest.mark.parametrize(
    ("pulumi_config", "cause"),
    [
        ({"no-publicip": "advisory"}, 'Did you mean "no-public-ip"?'),
        ({"spot-percentage-bounds": {"mx": 5}}, 'Did you mean "max"?'),
        ({"spot-percentage-bounds": {"min": "half"}}, "min"),
        ({"spot-percentage-bounds": {"min": 80, "max": 20}}, "min is 80, above max"),
    ],
)
def test_a_bad_pulumi_configuration_is_refused(write, pulumi_config, cause):
    with pytest.raises(Refused) as refusal:
        Engine.ours(pulumi_config)
    assert cause in str(refusal.value)


def test_a_stack_rule_sees_inputs_and_links_them_while_the_id_is_unknown(write):
    write("spot-policy.yaml", "rules: {spot-percentage-bounds: {max: 80}}")
    main = cluster()
    inputs = {"oceanId": "$unknown", "strategies": [{"spotPercentage": 70}]}
    group = state("web", "aws/oceanLaunchSpec", inputs, propertyDependencies={"oceanId": [main["urn"]]})
    assert Engine.ours().preview(group, main) == []
    assert verdicts(Engine.ours().preview(main)) == [("main", "spot-percentage-bounds", "mandatory")]


def test_waivers_and_the_baseline_work_as_in_the_command(write, command, capsys):
    states = [cluster(name, **OPEN_IMDS) for name in ("old", "waived", "expiring", "expired", "new")]
    command("baseline", write("old.json", export(states[0])), "--output", "baseline.json")
    write(
        "spot-policy.yaml",
        f"""baseline: baseline.json
waivers:
  - {{rule: imdsv2-required, resource: waived, reason: "Vendor <{{%bold%}}>image\\e[2J"}}
  - {{rule: imdsv2-required, resource: expiring, reason: Soon, expires: {utc_today() + timedelta(3)}}}
  - {{rule: imdsv2-required, resource: expired, reason: Once, expires: 2001-01-01}}
  - {{rule: imdsv2-required, resource: gone, reason: Once, stack: shop/dev}}
  - {{rule: imdsv2-required, resource: elsewhere, reason: Once}}
""",
    )
    found = Engine.ours().preview(*states)
    levels = {name: level for name, _, level in verdicts(found)}
    assert levels == {"expiring": "advisory", "expired": "mandatory", "new": "mandatory"}
    assert "expired on 2001-01-01" in "".join(diagnostic.message for diagnostic in found)
    log = capsys.readouterr().err
    assert (
        "waived imdsv2-required on waived at instanceMetadataOptions.httpTokens: Vendor <{ %bold%}>image\\x1b[2J" in log
    )
    assert "the baseline covers 1 finding" in log
    assert [line.split('"')[1] for line in log.splitlines() if "matches no finding" in line] == ["gone"]


@pytest.mark.parametrize(("mode", "levels"), [("ignore", []), ("warn", ["advisory"]), ("block", ["mandatory"])])
def test_on_unknown(write, mode, levels):
    write("spot-policy.yaml", f"on_unknown: {mode}")
    found = verdicts(Engine.ours().preview(cluster(associatePublicIpAddress="$unknown")))
    assert [level for _, rule, level in found if rule == "no-public-ip"] == levels


def test_every_policy_is_described_for_the_console(write):
    policies = {policy.name: policy for policy in Engine.ours().info.policies}
    assert all(p.description and p.severity and p.remediation_steps and p.tags for p in policies.values())
    assert "AWS FSBP EC2.8" in policies["imdsv2-required"].tags
    assert policies["imdsv2-required"].framework.name == "AWS FSBP"


def test_under_policy_analyze_a_masked_secret_and_a_read_resource_do_not_block(write):
    masked, read = (
        cluster(subnetIds="[secret]", region="[secret]", imageId="[secret]"),
        cluster("read") | {"inputs": {}},
    )
    assert Engine.ours(stack=("", "", "")).preview(masked, read) == []
    assert Engine.ours().preview(read) != []


def test_a_control_has_its_frameworks_version(write):
    frameworks = {policy.framework.name: policy.framework for policy in Engine.ours().info.policies}
    assert (frameworks["NIST 800-53"].version, frameworks["AWS FSBP"].version) == ("r5", "")
    assert frameworks["NIST 800-53"].specification
