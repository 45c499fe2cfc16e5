"""What the real provider accepts or changes in silence is judged as it reaches Spot."""

import pytest

from policypack.provider.snapshot import snapshot
from policypack.provider.terraform_names import canonical_type
from tests.support.runs import CLUSTER, cluster, state


def blocking(run):
    return [(finding["rule"], finding["path"]) for finding in run.findings() if finding["blocking"]]


@pytest.mark.parametrize(
    ("inputs", "rule", "path"),
    [
        (
            {"instanceMetadataOptions": [{"httpTokens": "optional"}]},
            "imdsv2-required",
            "instanceMetadataOptions.httpTokens",
        ),
        (
            {"instanceMetadataOptions": {"http_tokens": "optional"}},
            "imdsv2-required",
            "instanceMetadataOptions.httpTokens",
        ),
        ({"associate_public_ip_address": True}, "no-public-ip", "associatePublicIpAddress"),
        (
            {"block_device_mappings": {"device_name": "/dev/xvda", "ebs": [{"encrypted": False}]}},
            "disk-encryption-required",
            "blockDeviceMappings[0].ebs.encrypted",
        ),
        ({"whitelist": ["m5.large"], "blacklists": ["t3.nano"]}, "conflicting-inputs", "whitelists"),
    ],
)
def test_an_input_in_another_form_is_judged_and_draws_advice(check, inputs, rule, path):
    run = check(cluster(**inputs))
    assert blocking(run) == [(rule, path)]
    assert {"wrong-type", "misspelt-input"} & set(run.rules())


def test_a_sound_input_in_another_form_does_not_block(check):
    assert check(cluster(instanceMetadataOptions=[{"http_tokens": "required"}])).status == 0


def test_a_secret_in_another_form_stays_hidden(check):
    run = check(cluster(spot_percentage={"$secret": 151}, autoscaler=[{"autoHeadroomPercentage": {"$secret": 2151}}]))
    assert len(blocking(run)) == 2
    assert "151" not in run.out


def test_the_finding_points_at_the_line_of_the_other_form(write, command):
    lines = ["name: shop", "runtime: yaml", "resources:", "  web:", "    type: spotinst:aws:OceanLaunchSpec"]
    lines += ["    properties:", "      oceanId: o-1a2b3c4d", "      instance_metadata_options:"]
    lines += ["        - httpPutResponseHopLimit: 1", "          http_tokens: optional"]
    findings = command("check", write("Pulumi.yaml", "\n".join(lines)), "--format", "json").findings()
    assert [finding["line"] for finding in findings if finding["blocking"]] == [10]


@pytest.mark.parametrize(
    ("written", "token"),
    [
        ("oceanAws:OceanAws", "aws/ocean:Ocean"),
        ("mrscalerAws:MrscalerAws", "aws/mrScalar:MrScalar"),
        (
            "oceanAksNpVirtualNodeGroup:OceanAksNpVirtualNodeGroup",
            "azure/oceanNpVirtualNodeGroup:OceanNpVirtualNodeGroup",
        ),
        ("oceancdRolloutSpec:OceancdRolloutSpec", "oceancd/rolloutSpec:RolloutSpec"),
        ("accountAws:AccountAws", "aws/account:Account"),
        ("account:Account", "index/account:Account"),
    ],
)
def test_a_type_named_after_terraforms_is_ours(written, token):
    assert canonical_type(f"spotinst:index/{written}") == f"spotinst:{token}"
    assert f"spotinst:{token}" in snapshot().types


def test_such_a_type_draws_no_advice_on_its_own_forms(check):
    tasks = {
        "scheduledTask": {
            "tasks": [
                {
                    "isEnabled": True,
                    "taskType": "amiAutoUpdate",
                    "parameters": {"amiAutoUpdate": {"patch": True}},
                    "cronExpression": "daily",
                }
            ]
        }
    }
    run = check(state(inputs=CLUSTER | tasks) | {"type": "spotinst:index/oceanAws:OceanAws"})
    assert [(f["type"], f["rule"]) for f in run.findings()] == [("spotinst:aws/ocean:Ocean", "invalid-format")]


@pytest.mark.parametrize(("share", "blocks"), [(100.9, False), (101.5, True)])
def test_a_fraction_is_cut_off_a_whole_number(check, share, blocks):
    run = check(cluster(spotPercentage=share))
    assert (run.status, "ignored-input" in run.rules()) == (blocks, True)
