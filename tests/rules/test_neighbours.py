"""A whole stack with its neighbours, as a first preview, as an export and in both packs."""

import json
from textwrap import dedent

import pytest

from policypack.catalogue.builtin import builtin_rules
from policypack.catalogue.rule import ActiveRule
from policypack.checks.registry import all_checks
from policypack.content.boot.reading import eks_cluster_name
from policypack.engine.checker import Checker
from policypack.provider.neighbours import is_worth_reading
from policypack.sources.pulumi.json_output.reader import read_pulumi_json
from policypack.view import neighbours
from policypack.view.stack import Stack
from tests.support.analyzers import Engine, verdicts
from tests.support.checking import message
from tests.support.runs import CLUSTER, export, preview, state

RULES = {
    rule.id: rule
    for rule in builtin_rules().values()
    if any(all_checks()[clause.check].needs_neighbours for clause in rule.clauses)
}
CHECKER = Checker(ActiveRule(rule, rule.level_in("recommended"), rule.defaults) for rule in RULES.values())
ACCOUNT = "arn:aws:iam::111122223333"
MANAGED = "arn:aws:iam::aws:policy/"
ALL_OUT = {"protocol": "-1", "fromPort": 0, "toPort": 0, "cidrBlocks": ["0.0.0.0/0"]}
SSH = {"protocol": "tcp", "fromPort": 22, "toPort": 22}


def policy(*statements):
    return json.dumps({"Version": "2012-10-17", "Statement": [{"Effect": "Allow", **each} for each in statements]})


def trust(*services):
    return policy(*({"Action": ["sts:AssumeRole"], "Principal": {"Service": service}} for service in services))


# "@name.output" is another resource's output. This stack is sound.
STACK = {
    "main": (
        "aws/ocean",
        CLUSTER
        | {
            "controllerId": "@eks.name",
            "subnetIds": ["@a.id", "@b.id"],
            "securityGroups": ["@nodes.id"],
            "iamInstanceProfile": "@profile.arn",
            "loadBalancers": [{"type": "TARGET_GROUP", "arn": "@web.id"}],
            "blockDeviceMappings": [{"deviceName": "/dev/xvda", "ebs": {"encrypted": True, "kmsKeyId": "@key.arn"}}],
        },
    ),
    "pool": ("aws/oceanLaunchSpec", {"oceanId": "@main.id"}),
    "vpc": ("aws-vpc", {}),
    "tools": ("aws-vpc", {}),
    "a": ("aws-subnet", {"vpcId": "@vpc.id", "availabilityZone": "eu-west-1a"}),
    "b": ("aws-subnet", {"vpcId": "@vpc.id", "availabilityZone": "eu-west-1b"}),
    "c": ("aws-subnet", {"vpcId": "@vpc.id", "availabilityZone": "eu-west-1c"}),
    "nodes": ("aws-security-group", {"vpcId": "@vpc.id"}),
    "other": ("aws-security-group", {"vpcId": "@tools.id", "ingress": [SSH | {"cidrBlocks": ["0.0.0.0/0"]}]}),
    "out": ("aws-egress-rule", {"securityGroupId": "@nodes.id", "ipProtocol": "-1", "cidrIpv4": "0.0.0.0/0"}),
    "in": ("aws-security-group-rule", SSH | {"securityGroupId": "@nodes.id", "type": "ingress"}),
    "role": ("aws-role", {"name": "nodes", "assumeRolePolicy": trust("ssm.amazonaws.com", "ec2.amazonaws.com")}),
    "pull": (
        "aws-policy-attachment",
        {"role": "@role.name", "policyArn": MANAGED + "AmazonEC2ContainerRegistryPullOnly"},
    ),
    "profile": ("aws-instance-profile", {"name": "workers", "role": "@role.name"}),
    "eks": ("aws-eks-cluster", {"name": "shop", "accessConfig": {"authenticationMode": "API"}}),
    "entry": ("aws-eks-access-entry", {"clusterName": "@eks.name", "principalArn": "@role.arn", "type": "EC2_LINUX"}),
    "web": ("aws:alb/targetGroup:TargetGroup", {"vpcId": "@vpc.id"}),
    "front": ("aws-load-balancer", {"subnetMappings": [{"subnetId": "@a.id"}, {"subnetId": "@b.id"}]}),
    "https": ("aws-listener", {"loadBalancerArn": "@front.id"}),
    "route": ("aws-listener-rule", {"listenerArn": "@https.id", "actions": [{"targetGroupArn": "@web.id"}]}),
    "key": ("aws-key", {}),
    "grant": ("aws-key-grant", {"keyId": "@key.id", "granteePrincipal": f"{ACCOUNT}:role/AWSServiceRoleForEC2Spot"}),
}
OUTPUTS = {
    "profile.arn": f"{ACCOUNT}:instance-profile/team/workers",
    "role.arn": f"{ACCOUNT}:role/nodes",
    "key.arn": "arn:aws:kms:eu-west-1:111122223333:key/id-of-key",
    "a.vpcId": "id-of-vpc",
}


def states(changes, *, is_deployed):
    """A change sets top-level inputs, adds a resource as a (type, inputs) pair, or removes one with None."""
    stack = dict(STACK)
    for name, change in changes.items():
        stack[name] = (stack[name][0], stack[name][1] | change) if isinstance(change, dict) else change
    stack = {name: each for name, each in stack.items() if each}

    def resolved(value, used):
        if isinstance(value, dict):
            return {key: resolved(item, used) for key, item in value.items()}
        if isinstance(value, list):
            return [resolved(item, used) for item in value]
        if not str(value).startswith("@"):
            return value
        name, output = value[1:].split(".")
        used.append(state(name, stack[name][0])["urn"])
        known = {"id": f"id-of-{name}", "name": stack[name][1].get("name")}.get(output) or OUTPUTS[value[1:]]
        return known if is_deployed else "$unknown"

    for name, (kind, inputs) in stack.items():
        used = {key: [] for key in inputs}
        inputs = {key: resolved(value, used[key]) for key, value in inputs.items() if value is not None}
        yield state(name, kind, inputs, propertyDependencies=used, **{"id": f"id-of-{name}"} if is_deployed else {})


def findings(document):
    return list(CHECKER.check_stack(Stack(read_pulumi_json(json.dumps(document), "stack.json").resources)))


def script(name):
    return {"userData": f"#!/bin/bash\n/etc/eks/bootstrap.sh --use-max-pods false {name}\n"}


CASES = {
    "sound": ({}, None),
    "group in another VPC": ({"nodes": {"vpcId": "@tools.id"}}, "main vpc-mismatch"),
    "group in the default VPC": ({"nodes": {"vpcId": None}}, "main vpc-mismatch"),
    "VPC taken from a subnet": ({"nodes": {"vpcId": "@a.vpcId"}}, None),
    "group shared with the VPC": (
        {"nodes": {"vpcId": "@tools.id"}, "x": ("aws-security-group-association", {"securityGroupId": "@nodes.id"})},
        None,
    ),
    "own group, inherited subnets": (
        {"pool": {"securityGroups": ["@other.id"]}, "other": {"ingress": None, "egress": [ALL_OUT]}},
        "pool vpc-mismatch",
    ),
    "template that no node gets": (
        {
            "main": {"useAsTemplateOnly": True, "securityGroups": ["@other.id"]},
            "pool": {"securityGroups": ["@nodes.id"]},
        },
        None,
    ),
    "one zone": ({"b": {"availabilityZone": "eu-west-1a"}}, "main subnets-in-one-zone"),
    "one zone, and a subnet from elsewhere": ({"main": {"subnetIds": ["@a.id", "subnet-1"]}}, None),
    "zone that the balancer lacks": ({"main": {"subnetIds": ["@a.id", "@c.id"]}}, "main zone-without-balancer"),
    "group outside the inherited balancer": ({"pool": {"subnetIds": ["@c.id"]}}, "pool balancer-in-other-zones"),
    "balancer with a subnet from elsewhere": ({"front": {"subnetMappings": [{"subnetId": "subnet-1"}]}}, None),
    "SSH from any IPv6 address": ({"in": {"ipv6CidrBlocks": ["::/0"]}}, "main no-open-admin-port"),
    "every protocol": (
        {"in": {"protocol": "-1", "fromPort": 0, "toPort": 0, "cidrBlocks": ["0.0.0.0/0"]}},
        "main no-open-admin-port",
    ),
    "port 22 outbound": ({"in": {"type": "egress", "cidrBlocks": ["0.0.0.0/0"]}}, None),
    "egress on another group": ({"out": {"securityGroupId": "@other.id"}}, "main nodes-without-egress"),
    "egress from a group elsewhere": ({"out": None, "main": {"securityGroups": ["@nodes.id", "sg-1"]}}, None),
    "role as profile": ({"main": {"iamInstanceProfile": "@role.name"}}, "main role-as-instance-profile"),
    "profile named after its role": (
        {"main": {"iamInstanceProfile": "@role.name"}, "profile": {"name": "nodes"}},
        None,
    ),
    "role for tasks": (
        {"role": {"assumeRolePolicy": trust("ecs-tasks.amazonaws.com")}},
        "main role-does-not-trust-ec2",
    ),
    "no pull": ({"pull": {"policyArn": MANAGED + "AmazonS3ReadOnlyAccess"}}, "main node-role-lacks-policy"),
    "own policy elsewhere": ({"pull": {"policyArn": f"{ACCOUNT}:policy/nodes"}}, None),
    "own policy inline": (
        {"pull": None, "role": {"inlinePolicies": [{"policy": policy({"Action": "ecr:Batch*"})}]}},
        None,
    ),
    "standard entry": ({"entry": {"type": None}}, "main access-entry-type"),
    "standard entry on another cluster": ({"entry": {"type": None, "clusterName": "tools"}}, None),
    "no entry": ({"entry": None}, "main node-role-not-admitted"),
    "role of a managed node group": ({"entry": ("aws-eks-node-group", {"nodeRoleArn": "@role.arn"})}, None),
    "target type": ({"web": {"targetType": "ip"}}, "main target-group-type"),
    "signing key": ({"key": {"keyUsage": "SIGN_VERIFY"}}, "main disk-key-unusable"),
    "key without a grant": ({"grant": None}, "main disk-key-closed-to-spot"),
    "group joins another cluster": ({"pool": script("tools")}, "pool cluster-name-mismatch"),
    "name worked out at boot": ({"pool": script("$(cat /etc/cluster)")}, None),
    "region": ({"main": {"region": "us-east-1"}}, "main region-mismatch"),
}


@pytest.mark.parametrize(("changes", "expected"), CASES.values(), ids=CASES)
def test_a_first_preview_and_an_export_get_the_same_finding(changes, expected):
    first = findings(preview(*states(changes, is_deployed=False)))
    later = findings(export(*states(changes, is_deployed=True)))
    assert [f"{each.resource.name} {each.rule}" for each in first] == ([expected] if expected else [])
    assert [(each.rule, each.path, each.fingerprint) for each in later] == [
        (f.rule, f.path, f.fingerprint) for f in first
    ]


@pytest.mark.parametrize("is_deployed", [False, True])
def test_both_packs_find_what_the_command_finds(is_deployed):
    mistakes = ("group in another VPC", "SSH from any IPv6 address", "target type", "standard entry", "signing key")
    stack = list(states({k: v for name in mistakes for k, v in CASES[name][0].items()}, is_deployed=is_deployed))
    expected = sorted((each.resource.name, each.rule, each.level) for each in findings(export(*stack)))
    assert len(expected) == len(mistakes)
    for engine in (Engine.ours(), Engine.stock()):
        assert [each for each in verdicts(engine.preview(*stack)) if each[1] in RULES] == expected


def test_a_list_that_is_picked_from_several_neighbours_proves_nothing():
    stack = list(states({"main": {"securityGroups": ["@nodes.id", "@other.id"]}}, is_deployed=False))
    assert "vpc-mismatch" in [each.rule for each in findings(preview(*stack))]
    del stack[0]["inputs"]["securityGroups"][1]
    assert findings(preview(*stack)) == []


def test_an_unknown_input_of_a_neighbour_is_undecided():
    [finding] = findings(preview(*states({"web": {"targetType": "$unknown"}}, is_deployed=False)))
    assert message(finding) == 'loadBalancers was not checked: targetType of "web" is not known yet.'


def test_a_secret_of_a_neighbour_stays_hidden():
    [finding] = findings(
        export(
            *states(
                {
                    "eks": {"name": {"$secret": "hunter2"}},
                    "entry": None,
                    "main": {"iamInstanceProfile": None, "controllerId": "@eks.id"},
                },
                is_deployed=True,
            )
        )
    )
    assert finding.rule == "cluster-name-mismatch"
    assert "hunter2" not in message(finding) + str(finding.fingerprint)


def test_neighbours_are_not_counted_and_draw_no_gap(command, write):
    write("stack.json", json.dumps(export(*states({"a": {"madeUp": 1, "tags": 5}}, is_deployed=True))))
    run = command("check", "stack.json", "--format", "json")
    assert (run.status, run.report["summary"]["resources"], run.err) == (0, 2, "")


def test_only_the_neighbours_that_a_rule_reads_are_decoded():
    resources = read_pulumi_json(json.dumps(export(*states({}, is_deployed=True))), "stack.json").resources
    next(each for each in resources if each.name == "other").decode = lambda: pytest.fail("nothing uses this group")
    assert list(CHECKER.check_stack(Stack(resources))) == []


def test_groups_that_share_neighbours_follow_each_reference_once(monkeypatch):
    subnets = {f"s{n}": STACK["ab"[n % 2]] for n in range(100)}
    groups = {
        f"g{n}": ("aws/oceanLaunchSpec", {"oceanId": "@main.id", "securityGroups": ["@nodes.id"]}) for n in range(100)
    }
    stack = states(subnets | groups | {"main": {"subnetIds": [f"@{name}.id" for name in subnets]}}, is_deployed=True)
    followed, matching = [], neighbours._matching
    monkeypatch.setattr(neighbours, "_matching", lambda *given: followed.append(1) or matching(*given))
    assert findings(export(*stack)) == []
    assert 200 <= len(followed) < 400


def test_a_yaml_program_is_judged_with_its_neighbours(command, write):
    program = """
        name: shop
        runtime: yaml
        resources:
          pods: {type: "aws:lb:TargetGroup", properties: {targetType: ip}}
          main: {type: "spotinst:aws:Ocean", properties: {loadBalancers: [{type: TARGET_GROUP, arn: "${pods.arn}"}]}}
    """
    write("Pulumi.yaml", dedent(program))
    assert "target-group-type" in command("check", "Pulumi.yaml", "--format", "json").rules()


def test_which_types_are_worth_reading():
    assert all(map(is_worth_reading, ["spotinst:aws/ocean:Ocean", "azure-native:network/v20230201:Subnet"]))
    assert not is_worth_reading("aws:s3/bucket:Bucket")


@pytest.mark.parametrize(
    ("user_data", "name"),
    [
        ("#!/bin/bash\n/etc/eks/bootstrap.sh \\\n  --kubelet-extra-args '--v=2 --x' \\\n  'shop'", "shop"),
        ('#!/bin/bash\nNAME="shop"\nsudo /etc/eks/bootstrap.sh "${NAME}" --b64-cluster-ca $CA', "shop"),
        ("#!/bin/bash\nNAME=a\n[ -f /b ] && NAME=b\n/etc/eks/bootstrap.sh $NAME", None),
        ("#!/bin/bash\nread NAME\n/etc/eks/bootstrap.sh $NAME", None),
        ("#!/bin/bash\n/etc/eks/bootstrap.sh $FLAGS shop", None),
        ("#!/bin/bash\n/etc/eks/bootstrap.sh --dns-cluster-ip $(dig +short dns) shop", None),
        ("#!/bin/bash\n# /etc/eks/bootstrap.sh old\n/etc/eks/bootstrap.sh shop # new", "shop"),
        ("kind: NodeConfig\nspec:\n  cluster:\n    cidr: 10.0.0.0/16\n    name: shop\n  other:\n    name: x", "shop"),
        ('[settings.kubernetes]\ncluster-name = "shop"', "shop"),
        ('<powershell>& $Start -EKSClusterName "shop"</powershell>', "shop"),
    ],
)
def test_the_cluster_that_user_data_names(user_data, name):
    assert eks_cluster_name(user_data) == name
