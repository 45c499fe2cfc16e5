import pytest

from tests.support.analyzers import Engine, verdicts
from tests.support.checking import wire_form
from tests.support.runs import state

CONFIG = """rules:
  imdsv2-required: remediate
  disk-encryption-required: remediate
  confidential-disk-encryption-value: remediate
  no-public-ip: remediate
  required-tags: {level: remediate, keys: [Team], defaults: {Team: shop}}
"""
TAGS = [{"key": "Team", "value": "shop"}]
SAFE = {"instanceMetadataOptions": {"httpTokens": "required"}, "tags": TAGS}
NODE_TAGS = [{"tagKey": "Team", "tagValue": "shop"}]


@pytest.mark.parametrize("host", [Engine.ours, Engine.stock])
@pytest.mark.parametrize(
    ("type_name", "before", "after"),
    [
        ("aws/ocean", {"imageId": "$unknown"}, {"imageId": "$unknown", **SAFE}),
        ("aws/oceanLaunchSpec", {"name": "inherits"}, {"name": "inherits"}),
        (
            "aws/elastigroup",
            {},
            {"metadataOptions": {"httpTokens": "required", "httpPutResponseHopLimit": 2}, "tags": TAGS},
        ),
        (
            "aws/elastigroup",
            {"metadataOptions": {"httpTokens": "optional", "httpPutResponseHopLimit": 1}, "tags": TAGS},
            {"metadataOptions": {"httpTokens": "required", "httpPutResponseHopLimit": 1}, "tags": TAGS},
        ),
        (
            "aws/ocean",
            {
                "instanceMetadataOptions": {"httpTokens": {"$secret": "optional"}},
                "tags": {"$secret": [{"key": "a", "value": "b"}]},
            },
            {
                "instanceMetadataOptions": {"httpTokens": {"$secret": "required"}},
                "tags": {"$secret": [{"key": "a", "value": "b"}, *TAGS]},
            },
        ),
        (
            "ecs/oceanLaunchSpec",
            {"blockDeviceMappings": ["$unknown", {"ebs": {"encrypted": False, "kmsKeyId": "$unknown"}}]},
            {"blockDeviceMappings": ["$unknown", {"ebs": {"encrypted": True, "kmsKeyId": "$unknown"}}]},
        ),
        (
            "aws/ocean",
            {"instanceMetadataOptions": "$unknown", "tags": "$unknown"},
            {"instanceMetadataOptions": "$unknown", "tags": "$unknown"},
        ),
        (
            "index/statefulNodeAzure",
            {"security": {"confidentialOsDiskEncryption": "True"}},
            {"security": {"confidentialOsDiskEncryption": "true"}, "tags": NODE_TAGS},
        ),
        ("azure/oceanNp", {"tags": {"env": "prod"}}, {"tags": {"env": "prod", "Team": "shop"}}),
        ("gcp/elastigroup", {}, {"labels": [{"key": "team", "value": "shop"}]}),
    ],
)
def test_the_fix_and_nothing_else(write, host, type_name, before, after):
    write("spot-policy.yaml", CONFIG)
    engine = host()
    assert engine.remediate(state("a", type_name, before)) == wire_form(after)
    assert engine.remediate(state("a", type_name, after)) == wire_form(after)


def test_what_has_no_certain_fix_is_left_and_blocks(write):
    write("spot-policy.yaml", CONFIG)
    node = state(
        "a", "index/statefulNodeAzure", {"security": {"confidentialOsDiskEncryption": "yes"}, "tags": NODE_TAGS}
    )
    engine = Engine.ours()
    assert engine.remediate(node) == node["inputs"]
    assert ("a", "confidential-disk-encryption-value", "mandatory") in verdicts(engine.analyze(node))


@pytest.mark.parametrize("config", ["", CONFIG + "waivers: [{rule: imdsv2-required, resource: a, reason: Old image}]"])
def test_nothing_changes_at_another_level_or_under_a_waiver(write, config):
    write("spot-policy.yaml", config)
    resource = state("a", "aws/ocean", {"tags": TAGS})
    assert Engine.ours().remediate(resource) == resource["inputs"]
