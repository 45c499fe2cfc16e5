"""The engine's invariants, on the built-in rules."""

import pytest

from tests.support.runs import OPEN_IMDS, cluster, state


def disk(**ebs):
    return {
        "blockDeviceMappings": [
            {"deviceName": "/dev/xvda", "ebs": {"encrypted": True, "deleteOnTermination": True, **ebs}}
        ]
    }


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"spotPercentage": 150}, "spot-percentage-bounds"),
        ({"instanceMetadataOptions": {"httpTokens": "requird"}}, "invalid-value"),
        (disk(volumeType="gp3", volumeSize=70000), "value-out-of-range"),
        (disk(volumeType="pg3"), "invalid-value"),
        (disk(volumeType="gp4"), "unrecognized-value"),
    ],
)
def test_one_mistake_gives_one_finding(check, changes, rule):
    assert check(cluster(**changes)).rules() == [rule]


def test_a_typo_blocks_with_a_suggestion_and_a_new_value_does_not(check):
    assert 'Did you mean "gp3"?' in check(cluster(**disk(volumeType="pg3"))).findings()[0]["message"]
    assert check(cluster(**disk(volumeType="gp4"))).status == 0


def test_advice_never_hides_what_blocks(check):
    run = check(cluster(instanceMetadataOptions={"httpTokens": "requird"}), config="rules: {invalid-value: advisory}")
    assert (run.status, run.rules()) == (1, ["imdsv2-required", "invalid-value"])


def test_all_findings_come_in_one_pass_and_an_unknown_hides_none(check):
    run = check(cluster(spotPercentage="$unknown", associatePublicIpAddress=True, **OPEN_IMDS))
    assert sorted(run.rules()) == ["imdsv2-required", "no-public-ip"]
    assert "spot-percentage-bounds" in run.rules("undecided")


def test_the_providers_markers_and_conversions_give_the_same_findings_as_plain_inputs(check):
    options = {
        "httpTokens": "required",
        "httpPutResponseHopLimit": 1357997531,
        "__defaults": ["httpPutResponseHopLimit"],
    }
    assert (
        check(cluster(spotPercentage=-1.0, instanceMetadataOptions=options, keyName="", whitelists=[""])).rules() == []
    )
    for share in (150, 150.0, "150"):
        assert check(cluster(spotPercentage=share)).findings()[0]["message"].startswith("spotPercentage is 150. ")
    assert check(cluster(associatePublicIpAddress="true")).rules() == ["no-public-ip"]


def test_a_value_that_cannot_be_read_does_not_pass(check):
    run = check(cluster(instanceMetadataOptions="required"))
    assert (run.rules(), "imdsv2-required" in run.rules("undecided")) == (["wrong-type"], True)


def test_a_value_that_passed_on_one_resource_is_judged_again_under_other_conditions(check):
    run = check(
        cluster("a", **disk(volumeType="gp3", volumeSize=20)), cluster("b", **disk(volumeType="st1", volumeSize=20))
    )
    assert [(finding["name"], finding["rule"]) for finding in run.findings()] == [("b", "value-out-of-range")]


def test_a_made_up_name_counts_as_none(check):
    inputs = {"resourceMapping": {"c5.large": "2"}}
    messages = [
        [
            finding["message"]
            for finding in check(state("dongles", "aws/oceanExtendedResourceDefinition", inputs | name)).findings()
        ]
        for name in ({}, {"name": "dongles-0a1b2c3"})
    ]
    assert messages[0] == messages[1] != []
