"""The pack under the real Pulumi CLI."""

import json

from policypack.dialects.pulumi.wire import SECRET_SIGNATURE
from tests.e2e.harness import ROOT

INSECURE, CORRECTED = ROOT / "examples/python/insecure", ROOT / "examples/python/corrected"
HEADLINE_RULES = ["confidential-disk-encryption-value", "imdsv2-required", "spot-percentage-bounds"]

PRELUDE = """
import pulumi
import pulumi_spotinst as spot

def cluster(name="main", **changes):
    inputs = dict(
        controller_id="shop", region="eu-west-1", image_id="ami-0a1b2c3d", subnet_ids=["subnet-0a", "subnet-0b"],
        security_groups=["sg-0a"], iam_instance_profile="nodes", user_data="#!/bin/bash\\n/etc/eks/bootstrap.sh shop",
        instance_metadata_options={"http_tokens": "required"},
    )
    return spot.aws.Ocean(name, **inputs | changes)
"""


def test_the_checkout_blocks_the_insecure_example_as_the_command_does(pulumi, command):
    pulumi.program(INSECURE)
    result = pulumi.preview(ROOT)
    assert result.status != 0
    assert result.rules("mandatory") == HEADLINE_RULES
    assert (
        'instanceMetadataOptions.httpTokens is "optional", which leaves IMDSv1 open. Set it to "required".'
        in result.output
    )
    assert "strategies[0].spotPercentage is 150. Set it to a value from 0 to 100." in result.output

    (pulumi.folder / "preview.json").write_text(pulumi.succeed("preview", "--json", "--show-sames"))
    sources = (["preview.json"], ["--program", INSECURE], [ROOT / "examples/yaml/insecure"])
    in_pack = sorted(
        (v["resourceUrn"], v["policyName"], v["message"].strip().split("\n")[1]) for v in result.violations
    )
    for source in sources:
        findings = command("check", *source, "--stack", "dev", "--format", "json").findings()
        assert sorted((f["urn"], f["rule"], f["message"]) for f in findings) == in_pack, source


def test_the_corrected_example_passes_until_a_bound_is_set(pulumi):
    pulumi.program(CORRECTED, stack="prod")
    clean = pulumi.preview(ROOT)
    assert (clean.status, clean.violations) == (0, [])

    pack = pulumi.pack("stacks:\n  - match: organization/shop/prod\n    rules: {spot-percentage-bounds: {max: 70}}\n")
    bounded = pulumi.preview(pack)
    assert bounded.status != 0
    assert "strategies[0].spotPercentage is 80. Set it to a value from 0 to 70." in bounded.output
    assert pulumi.preview(pack, pulumi_config={"spot-percentage-bounds": {"max": 100}}).status == 0


def test_advice_waivers_and_pulumis_own_exceptions_do_not_block(pulumi):
    pulumi.program(INSECURE)
    pack = pulumi.pack(
        "rules: {imdsv2-required: advisory}\n"
        "waivers: [{rule: spot-percentage-bounds, resource: batch, reason: Agreed in OPS-7}]\n"
    )
    unknown_log = "urn:pulumi:dev::shop::spotinst:index/statefulNodeAzure:StatefulNodeAzure::ledger"
    exception = {"reason": "Being rebuilt", "match": [{"policies": [HEADLINE_RULES[0]], "targets": [unknown_log]}]}
    result = pulumi.preview(pack, pulumi_config={"version": 2, "exceptions": {"ledger": exception}})
    assert result.status == 0, result.output
    assert result.rules("advisory") == ["imdsv2-required"]
    assert [v["policyName"] for v in result.violations if v.get("exceptions")] == [HEADLINE_RULES[0]]
    assert "waived spot-percentage-bounds on batch at strategies[0].spotPercentage: Agreed in OPS-7" in result.output


def test_an_unknown_leaves_one_check_undecided_and_is_enforced_on_update(pulumi):
    pulumi.program(
        PRELUDE + "later = cluster('first').id.apply(lambda _: 'optional')\n"
        "cluster('second', instance_metadata_options={'http_tokens': later}, associate_public_ip_address=True)\n"
    )
    pack = pulumi.pack("on_unknown: warn\nrules: {no-public-ip: advisory}\n")
    result = pulumi.preview(pack)
    assert result.status == 0
    assert {"imdsv2-required", "no-public-ip"} <= set(result.rules("advisory"))
    assert "instanceMetadataOptions.httpTokens is not known yet" in result.output

    update = pulumi.preview(pack, command=("up", "--yes", "--skip-preview"))
    assert update.status != 0
    assert update.rules("mandatory") == ["imdsv2-required"]


def test_secrets_are_checked_but_never_shown(pulumi, command):
    pulumi.program(
        PRELUDE + "cluster('wrapped', user_data=pulumi.Output.secret('export DB_PASSWORD=hunter2-Zx81q'),\n"
        "    whitelists=[pulumi.Output.secret('planted~value')])\n"
        "cluster('plain', user_data='export DB_PASSWORD=swordfish-Qp73z')\n"
    )
    pulumi.succeed("config", "set", "spotinst:token", "0a1b2c3d" * 8, "--plaintext")
    result = pulumi.preview(pulumi.pack())
    blocked = {(v["policyName"], v["resourceUrn"].rpartition("::")[2][:7]) for v in result.violations}
    assert {
        ("invalid-format", "wrapped"),
        ("no-plaintext-secrets", "plain"),
        ("no-plaintext-secrets", "default"),
    } <= blocked
    assert ("no-plaintext-secrets", "wrapped") not in blocked
    assert not any(
        text in json.dumps(result.violations) for text in ("hunter2", "planted", "swordfish", "0a1b2c3d0a1b")
    )

    (pulumi.folder / "preview.json").write_text(pulumi.succeed("preview", "--json"))
    findings = command("check", "preview.json", "--format", "json").findings()
    assert sorted(f["name"][:7] for f in findings if f["rule"] == "no-plaintext-secrets") == ["default", "plain"]


def test_a_launch_spec_is_linked_to_its_cluster_on_a_first_preview(pulumi):
    pulumi.program(
        PRELUDE + "main = cluster(spot_percentage=80, associate_public_ip_address=True)\n"
        "spot.aws.OceanLaunchSpec('web', ocean_id=main.id, strategies=[{'spot_percentage': 50}])\n"
    )
    result = pulumi.preview(pulumi.pack())
    assert result.status != 0
    assert result.rules("mandatory") == ["no-public-ip", "spot-percentage-on-both-levels"]


def test_a_bad_config_stops_the_preview_with_its_cause(pulumi):
    pulumi.program(CORRECTED)
    in_file = pulumi.preview(pulumi.pack("profile: strict\nrules:\n  imdsv2-requird: advisory\n"))
    in_pulumi = pulumi.preview(ROOT, pulumi_config={"imdsv2-requird": "advisory"})
    assert "spot-policy.yaml:3: " in in_file.output
    for result in (in_file, in_pulumi):
        assert result.status != 0
        assert 'there is no rule "imdsv2-requird". Did you mean "imdsv2-required"?' in result.output
        assert "Traceback" not in result.output


def test_remediation_reaches_the_state_and_keeps_secrets(pulumi):
    pulumi.program(
        PRELUDE
        + "cluster(instance_metadata_options=None, tags=[{'key': 'licence', 'value': pulumi.Output.secret('L-1')}],\n"
        "    block_device_mappings=[{'device_name': '/dev/xvda', 'ebs': {'encrypted': False}}])\n"
    )
    pack = pulumi.pack(
        "rules:\n  imdsv2-required: remediate\n  disk-encryption-required: remediate\n"
        "  required-tags: {level: remediate, keys: [team], defaults: {team: platform}}\n"
    )
    update = pulumi.preview(pack, command=("up", "--yes", "--skip-preview"))
    assert update.status == 0, update.output
    state = json.loads(pulumi.succeed("stack", "export", "--show-secrets"))["deployment"]["resources"]
    inputs = next(resource["inputs"] for resource in state if resource["urn"].endswith("::main"))
    assert inputs["instanceMetadataOptions"] == {"httpTokens": "required"}
    assert inputs["blockDeviceMappings"][0]["ebs"]["encrypted"] is True
    assert SECRET_SIGNATURE in inputs["tags"].values()
    assert json.loads(inputs["tags"]["plaintext"]) == [
        {"key": "licence", "value": "L-1"},
        {"key": "team", "value": "platform"},
    ]
    assert pulumi.preview(pack, "--expect-no-changes").status == 0


def test_the_stock_host_blocks_the_same(pulumi):
    pulumi.program(INSECURE)
    main = "import policypack, pulumi_policy\npulumi_policy.PolicyPack('mixed', policypack.policies())\n"
    assert pulumi.preview(pulumi.pack(main=main)).rules("mandatory") == HEADLINE_RULES
