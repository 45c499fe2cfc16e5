"""The AWS and ECS tables as a whole: what must not block, and one finding for one mistake."""

import base64
import copy
import gzip
import random

import pytest

from policypack.catalogue.builtin import builtin_rules
from policypack.catalogue.rule import ActiveRule
from policypack.engine.findings import CRASHED
from policypack.provider.schema import EACH, require_type
from tests.support.checking import DistinctChecker, example_resource, message

CHECKER = DistinctChecker(
    ActiveRule(rule, rule.level_in("recommended"), rule.defaults)
    for rule in builtin_rules().values()
    if rule.constraints is not None
)
GROUP, NODE, EMR = "aws/elastigroup", "aws/managedInstance", "aws/mrScalar"
OCEAN, SPEC, DEFINITION = "aws/ocean", "aws/oceanLaunchSpec", "aws/oceanExtendedResourceDefinition"
ECS, ECS_SPEC = "ecs/ocean", "ecs/oceanLaunchSpec"
PLACED = {"region": "us-west-2", "imageId": "ami-0a1b2c3d", "subnetIds": ["subnet-0a1b2c3d"]}
VALID = {
    GROUP: {**PLACED, "instanceTypesOndemand": "m5.large", "instanceTypesSpots": ["m5.large", "c5.large"]},
    NODE: {**PLACED, "vpcId": "vpc-0a1b2c3d", "instanceTypes": ["m5.large"]},
    EMR: {"region": "us-west-2", "strategy": "wrap", "clusterId": "j-0A1B2C3D"},
    OCEAN: {**PLACED, "controllerId": "shop"},
    SPEC: {"oceanId": "o-0a1b2c3d"},
    DEFINITION: {"name": "example.com/dongle", "resourceMapping": {"*": "0", "m5.large": "2Ki"}},
    ECS: PLACED,
    ECS_SPEC: {"oceanId": "o-0a1b2c3d"},
    "aws/beanstalk": {"region": "us-west-2", "beanstalkEnvironmentName": "shop"},
}
EBS = "blockDeviceMappings[0].ebs"
RESTORED = {"snapshotId": "snap-0a1b2c3d", "volumeType": "st1"}


def failures(kind, inputs):
    resource = example_resource(require_type(kind).token, "main", {**VALID[kind], **inputs})
    return [finding for finding in CHECKER.check_resource(resource) if finding.status == "failed"]


def disk(**ebs):
    return {"blockDeviceMappings": [{"deviceName": "/dev/xvda", "ebs": ebs}]}


def encoded(data):
    return base64.b64encode(data).decode()


@pytest.mark.parametrize(
    ("kind", "inputs"),
    [
        *((kind, {}) for kind in VALID),
        (OCEAN, {"minSize": 3, "drainingTimeout": 120, "instanceStorePolicy": {}}),
        (OCEAN, {"whitelists": ["m6g.large", "m6i.large", "u-6tb1.metal", ""]}),
        (OCEAN, {"whitelists": ["m5.large"], "blacklists": [], "filters": {"excludeMetal": False, "maxGpu": -1}}),
        (OCEAN, {"filters": {"architectures": ["arm64"], "includeFamilies": ["m5", "c*"]}}),
        (OCEAN, {"filters": {"architectures": ["i386"], "includeFamilies": ["t2"]}}),
        (OCEAN, {"userData": encoded(b"#" * 16384)}),
        (OCEAN, {"userData": encoded(gzip.compress(b"#" * 100_000))}),
        (SPEC, {"autoscaleHeadrooms": [{"numOfUnits": 0}], "elasticIpPools": [{}], "resourceLimits": [{}]}),
        (SPEC, {"rootVolumeSize": 0, **disk(volumeType="GP3", volumeSize=1, iops=3000, throughput=750)}),
        (SPEC, disk(volumeType="io1", dynamicIops={"baseSize": 100, "resource": "CPU", "sizePerResourceUnit": 10})),
        (SPEC, {"imageId": "ami-0a1b2c3d", "instanceTypes": ["g4dn.xlarge", "m5.large"]}),
        (SPEC, {"blockDeviceMappings": [{"deviceName": "/dev/xvda"}, {"deviceName": "/dev/sdb", "ebs": RESTORED}]}),
        (ECS, {"minSize": 2, "desiredCapacity": 0, "maxSize": 5}),
        (ECS_SPEC, disk(volumeType="gp2", volumeSize=0, iops=0, throughput=0)),
        (GROUP, {"minSize": 0, "desiredCapacity": 0, "maxSize": 0, "waitForCapacity": 0}),
        (GROUP, {"networkInterfaces": [{"deviceIndex": "0", "networkInterfaceId": "eni-0a1b2c3d"}]}),
        (DEFINITION, {"resourceMapping": {"*": 4, "c5.large": "1e3", "c5.xlarge": "2000m", "m5.large": "2.0"}}),
    ],
)
def test_valid_inputs_get_no_finding(kind, inputs):
    assert failures(kind, inputs) == []


@pytest.mark.parametrize(
    ("kind", "inputs", "path"),
    [
        (ECS, {"scheduledTasks": [{"tasks": [{"cronExpression": "x"}]}]}, "scheduledTasks[0].tasks[0].cronExpression"),
        (ECS, {"minSize": 2, "maxSize": 0}, "maxSize"),
        (NODE, {"scheduledTasks": [{"cronExpression": "x"}]}, "scheduledTasks[0].cronExpression"),
        (NODE, {"fallbackToOndemand": False}, "fallbackToOndemand"),
        (GROUP, {"ebsBlockDevices": [{"volumeType": "gp3", "iops": 1, "throughput": 500}]}, "ebsBlockDevices[0].iops"),
        (GROUP, {"subnetIds": None, "availabilityZones": ["us-west-2a"]}, "availabilityZones[0]"),
        (GROUP, {"minSize": 1, "desiredCapacity": 2}, "maxSize"),
        (GROUP, {"integrationBeanstalk": {}}, "integrationBeanstalk.deploymentPreferences.strategy"),
        (GROUP, {"instanceTypesOndemand": "m6g.large"}, "imageId"),
        (
            GROUP,
            {"scalingUpPolicies": [{"threshold": 80, "adjustment": "MAX(5,10)", "maximum": "9"}]},
            "scalingUpPolicies[0].adjustment",
        ),
        (OCEAN, {"updatePolicy": {"shouldRoll": True}}, "updatePolicy.rollConfig"),
        (
            OCEAN,
            {"updatePolicy": {"conditionedRoll": True, "conditionedRollParams": ["imageId"]}},
            "updatePolicy.conditionedRollParams[0]",
        ),
        (SPEC, disk(volumeType="gp2", iops=100), f"{EBS}.iops"),
        (SPEC, disk(snapshotId="snap-0a1b2c3d"), f"{EBS}.snapshotId"),
        (SPEC, {"blockDeviceMappings": [{"deviceName": "xvda"}]}, "blockDeviceMappings[0].deviceName"),
        (SPEC, {"instanceTypes": ["m5.large"], "instanceTypesFilters": {}}, "instanceTypes"),
        (GROUP, {"minSize": 1, "maxSize": 5}, "minSize"),
        (ECS_SPEC, {"imageId": "ami-latest"}, "imageId"),
        (ECS_SPEC, {"tags": [{"key": "", "value": ""}]}, "tags[0].key"),
        (EMR, {"taskScalingUpPolicies": [{"actionType": "adjustment"}]}, "taskScalingUpPolicies[0].adjustment"),
        (DEFINITION, {"name": "dongle"}, "name"),
        (DEFINITION, {"name": "main-0a1b2c3"}, "name"),
    ],
)
def test_what_spot_stores_gets_one_piece_of_advice(kind, inputs, path):
    assert [(finding.path_text, finding.blocking) for finding in failures(kind, inputs)] == [(path, False)]


@pytest.mark.parametrize(
    ("kind", "inputs", "path"),
    [
        (OCEAN, {"minSize": 5, "desiredCapacity": 5, "maxSize": 3}, "desiredCapacity"),
        (OCEAN, {"minSize": 5, "desiredCapacity": "$unknown", "maxSize": 3}, "minSize"),
        (ECS, {"minSize": 5, "desiredCapacity": 5, "maxSize": 3}, "desiredCapacity"),
        (GROUP, {"waitForCapacity": 2, "waitForCapacityTimeout": 60}, "waitForCapacity"),
        (OCEAN, {"whitelists": ["c5.*"]}, "whitelists[0]"),
        (OCEAN, {"userData": encoded(b"#" * 16385)}, "userData"),
        (OCEAN, {"userData": "é" * 8193}, "userData"),
        (OCEAN, {"rootVolumeSize": 50, **disk(volumeSize=50)}, "rootVolumeSize"),
        (SPEC, {"taints": [{"key": "gpu", "value": "1", "effect": "NO_SCHEDULE"}]}, "taints[0].effect"),
        (SPEC, {"instanceTypes": ["m5.large"], "instanceTypesFilters": {"minVcpu": 4}}, "instanceTypes"),
        (ECS_SPEC, disk(volumeType="gp3", volumeSize=8, iops=4001), f"{EBS}.iops"),
        (ECS_SPEC, disk(volumeType="gp3", iops=3000, throughput=751), f"{EBS}.throughput"),
        (ECS_SPEC, disk(volumeType="gp2", throughput=5000), f"{EBS}.throughput"),
        (ECS_SPEC, {"images": [{"imageId": "ubuntu-22.04"}]}, "images[0].imageId"),
        (ECS_SPEC, {"tags": [{"key": "", "value": "shop"}]}, "tags[0].key"),
        (ECS_SPEC, {"tags": [{"key": "aws:team", "value": "shop"}]}, "tags[0].key"),
        (ECS_SPEC, {"oceanId": "ols-0a1b2c3d"}, "oceanId"),
        (NODE, {"lifeCycle": "on-demand"}, "lifeCycle"),
        (DEFINITION, {"resourceMapping": {"*": "-1"}}, None),
        (DEFINITION, {"resourceMapping": {}}, "resourceMapping"),
    ],
)
def test_a_proven_mistake_blocks_once(kind, inputs, path):
    [finding] = failures(kind, inputs)
    assert finding.blocking
    assert path in (None, finding.path_text)


def test_a_missing_size_lists_the_real_ones_unless_it_is_secret():
    [plain] = failures(OCEAN, {"whitelists": ["c5.16xlarge"]})
    [secret] = failures(OCEAN, {"whitelists": [{"$secret": "c5.16xlarge"}]})
    assert "9xlarge, 12xlarge, 18xlarge" in message(plain)
    assert "xlarge" not in message(secret)


WORDS = ["", "0", "5", "gp3", "io1", "m5", "m6g", "m5.large", "m6g.large", "c5.16xlarge", "arm64", "scale", "a:b", "x"]


def random_value(rng, schema):
    if schema.kind == "object":
        return {key: random_value(rng, child) for key, child in schema.children.items() if rng.random() < 0.5}
    if schema.kind in ("list", "map"):
        items = [
            random_value(rng, schema.children[EACH]) if rng.random() < 0.9 else None for _ in range(rng.randrange(3))
        ]
        return items if schema.kind == "list" else {rng.choice(WORDS): item for item in items}
    return rng.choice({"string": WORDS, "boolean": [True, False]}.get(schema.kind, [-1, 0, 1, 8, 900, 5000]))


@pytest.mark.parametrize("kind", VALID)
def test_no_input_crashes_a_row_and_an_unknown_adds_no_failure(kind):
    rng = random.Random(kind)
    for _ in range(40):
        inputs = random_value(rng, require_type(kind).root)
        found = failures(kind, copy.deepcopy(inputs))
        assert not any(CRASHED in finding.fingerprint for finding in found), inputs
        if found_in := [key for key in inputs if key in ("imageId", "instanceTypes", "filters", "availabilityZones")]:
            blurred = failures(kind, {**inputs, rng.choice(found_in): "$unknown"})
            assert {finding.path_text for finding in blurred} <= {finding.path_text for finding in found}, inputs
