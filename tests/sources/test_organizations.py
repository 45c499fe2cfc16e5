"""Where a stack's organization comes from."""

import pytest

from tests.support.runs import OPEN_IMDS, cloud_export, cluster, export

ACME_IS_EXEMPT = "stacks: [{match: acme/shop/dev, rules: {imdsv2-required: disabled}}]"


@pytest.mark.parametrize(
    ("owner", "flags", "status"),
    [("acme", [], 0), ("globex", [], 1), ("globex", ["--stack", "acme/shop/dev"], 1)],
)
def test_an_export_from_pulumi_cloud_names_its_organization(write, command, owner, flags, status):
    write("spot-policy.yaml", ACME_IS_EXEMPT)
    run = command("check", write("stack.json", cloud_export(owner, cluster(**OPEN_IMDS))), *flags)
    assert run.status == status
    assert ('names its organization as "globex"' in run.err) == bool(flags)


@pytest.mark.parametrize(
    "provider", [None, "service", {"type": "service", "state": None}, {"type": "cloud", "state": {"owner": "globex"}}]
)
def test_any_other_export_takes_it_from_the_flag(write, command, provider):
    document = export(cluster(**OPEN_IMDS))
    document["deployment"]["secrets_providers"] = provider
    write("spot-policy.yaml", ACME_IS_EXEMPT)
    assert command("check", write("stack.json", document), "--stack", "acme/shop/dev").status == 0
