"""A team's pack, from `init` through publishing to enforcement, against a stand-in for Pulumi Cloud."""

import io
import json
import shutil
import tarfile

import pytest

from tests.e2e.harness import ROOT
from tests.e2e.standins.cloud import ORGANIZATION, Cloud

TEAM_RULE = """
id: no-westeurope
category: governance
severity: low
summary: Stateful nodes have moved out of westeurope.
why: The lease there has ended.
fix: Use northeurope.
levels: mandatory
checks: [{types: [index/statefulNodeAzure], check: none_of, path: region, values: [westeurope]}]
"""


@pytest.fixture
def cloud(pulumi):
    with Cloud() as server:
        pulumi.env |= {"PULUMI_BACKEND_URL": server.url, "PULUMI_ACCESS_TOKEN": "stand-in"}
        yield server
        server.shutdown()


def test_a_published_pack_is_enforced_with_its_config_and_custom_rules(pulumi, cloud, command, write):
    assert command("init", "team").status == 0
    team = pulumi.folder / "team"
    write("team/team-rules/region.yaml", TEAM_RULE)
    write(
        "team/spot-policy.yaml",
        "locked: true\ncustom_rules: [team-rules]\n"
        f"stacks: [{{match: {ORGANIZATION}/*/prod, rules: {{imdsv2-required: advisory}}}}]\n",
    )
    pulumi.succeed("install", cwd=team)
    pulumi.succeed("policy", "publish", ORGANIZATION, cwd=team)

    assert (cloud.published["name"], cloud.published["versionTag"]) == ("spot-policy", "1.0.0")
    policies = {policy["name"]: policy for policy in cloud.published["policies"]}
    assert "no-westeurope" in policies
    for policy in policies.values():
        assert all(policy[key] for key in ("description", "severity", "remediationSteps", "tags", "configSchema"))
    assert policies["spot-percentage-bounds"]["configSchema"]["properties"]["max"]["default"] == 100
    with tarfile.open(fileobj=io.BytesIO(cloud.archive)) as archive:
        assert not any("/venv/" in name for name in archive.getnames())

    shutil.rmtree(team)
    write("console.json", {"confidential-disk-encryption-value": "disabled"})
    pack = f"{ORGANIZATION}/spot-policy"
    pulumi.succeed("policy", "enable", pack, "1.0.0", "--config", "console.json", cwd=pulumi.folder)
    pulumi.program(ROOT / "examples/python/insecure", stack=f"{ORGANIZATION}/prod")
    weaker = pulumi.folder / write("weaker.yaml", "profile: essential\n")
    result = pulumi.preview(None, SPOT_POLICY_CONFIG=str(weaker))

    assert result.status != 0
    assert result.rules("mandatory") == ["no-westeurope", "spot-percentage-bounds"], result.output
    assert result.rules("advisory") == ["imdsv2-required"]
    assert "is locked, so SPOT_POLICY_CONFIG is ignored" in result.output
    assert "no-westeurope" in json.dumps(cloud.events)
