"""A team's rule can read the inputs of related resources."""

import json

import pytest

from tests.support.runs import CLUSTER, export, state

RULE = """
id: own
category: security
severity: high
summary: A summary.
why: A reason.
fix: A fix.
levels: mandatory
checks: [%s]
"""
TAGGED = "{check: allowed_tag_values, types: [aws/ocean], related: subnets, path: tags, allowed: {tier: [private]}}"
EXAMPLES = """
examples:
  - type: aws/ocean
    beside:
      - {type: "aws:ec2/subnet:Subnet", name: a, inputs: {tags: {tier: private}}}
      - {type: "aws:ec2/subnet:Subnet", name: b, inputs: {tags: {tier: public}}}
    fails: {subnetIds: [$from(a), $from(b)]}
    path: subnetIds
    passes: {subnetIds: [a]}
    undecided: {subnetIds: [a, subnet-1]}
"""


@pytest.fixture
def run(command, write):
    def run(clause, *neighbours, **inputs):
        write("spot-policy.yaml", "custom_rules: [own.yaml]")
        write("own.yaml", RULE % clause)
        others = (state(name, kind, given, id=name) for kind, name, given in neighbours)
        write("stack.json", json.dumps(export(state(inputs=CLUSTER | inputs), *others)))
        return command("check", "stack.json", "--format", "json")

    return run


def own(run, status="failed"):
    return [(each["name"], each["path"], each["message"]) for each in run.findings(status) if each["rule"] == "own"]


def test_the_examples_of_such_a_rule_run(command, write):
    write("spot-policy.yaml", "custom_rules: [own.yaml]")
    write("own.yaml", RULE % TAGGED + EXAMPLES)
    assert command("test")[:2] == (0, "3 passed, 0 failed\n")


def test_the_finding_is_at_the_reference_and_hides_secrets(run):
    subnets = [("aws-subnet", name, {"tags": {"tier": {"$secret": "hunter2"}}}) for name in "ab"]
    found = run(TAGGED, *subnets, subnetIds=["a", "b", "subnet-1"])
    [(name, path, message)] = own(found)
    assert (name, path) == ("main", "subnetIds")
    assert message.startswith('subnetIds leads to "a" (and 1 more): tags.tier is [hidden]')
    assert "hunter2" not in found.out


def test_relations_can_be_chained(run):
    clause = "{check: required, types: [aws/ocean], related: 'instanceProfile:role', path: permissionsBoundary}"
    profile = ("aws-instance-profile", "shop-nodes", {"role": "nodes"})
    assert len(own(run(clause, profile, ("aws-role", "nodes", {})))) == 1
    assert own(run(clause, profile, ("aws-role", "nodes", {"permissionsBoundary": "arn"}))) == []
    assert len(own(run(clause, profile), "undecided")) == len(own(run(clause), "undecided")) == 1
    assert own(run(clause, iamInstanceProfile=None), "undecided") == []


def test_a_condition_can_read_a_neighbour(run):
    clause = "{check: required, types: [aws/ocean], path: keyName, when: {'subnets:mapPublicIpOnLaunch': true}}"
    for is_public in (True, False):
        subnet = ("aws-subnet", "a", {"mapPublicIpOnLaunch": is_public})
        assert len(own(run(clause, subnet, subnetIds=["a"]))) == is_public


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("related: subnet, path: tags", 'has no relation "subnet:"'),
        ("related: subnets, path: tag", 'Did you mean "tags"'),
    ],
)
def test_a_wrong_name_stops_the_run(run, keys, cause):
    failed = run(f"{{check: required, types: [aws/ocean], {keys}}}")
    assert failed.status == 2
    assert cause in failed.err
