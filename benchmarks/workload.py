"""A seeded stack of Spot resources with known mistakes, in the forms in which Pulumi hands it over."""

import uuid
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import msgspec

from benchmarks import inputs
from benchmarks.inputs import Draw, Inputs
from policypack.dialects.pulumi.wire import UNKNOWN_TEXT
from policypack.provider.behaviour import behaviour_of
from policypack.provider.schema import EACH, path_parts
from policypack.provider.snapshot import PROVIDER_TYPE, tokens_by_name

IMDS, SHARE, PUBLIC_IP = THREE_RULES = ("imdsv2-required", "spot-percentage-bounds", "no-public-ip")
ORGANIZATION, PROJECT, STACK = "organization", "shop", "prod"

Verdict = tuple[str, str]
"""A resource's name, and the rule that it breaks."""

_TEAMS = ("checkout", "search", "billing", "catalog", "media", "risk", "data", "mobile")
_ROLES = ("web", "api", "batch", "cache", "queue", "etl", "ci", "edge")


class Resource(NamedTuple):
    type: str
    name: str
    id: str
    inputs: Inputs
    """As the program writes them, but for a node group's `oceanId`."""
    cluster: "Resource | None" = None
    mistake: str | None = None

    @property
    def urn(self) -> str:
        return _urn(self.type, self.name)


class _Kind(NamedTuple):
    type: str
    build: Callable[[Draw], Inputs]
    mistakes: dict[str, Inputs]
    """By rule, the inputs that break it."""


_OPEN_IMDS = {"httpTokens": "optional", "httpPutResponseHopLimit": 1}
_OCEAN_IMDS: dict[str, Inputs] = {IMDS: {"instanceMetadataOptions": _OPEN_IMDS}}
_OCEAN = _OCEAN_IMDS | {PUBLIC_IP: {"associatePublicIpAddress": True}}
_SPEC_SHARE: dict[str, Inputs] = {SHARE: {"strategies": [{"spotPercentage": 150}]}}
_TOP_SHARE: dict[str, Inputs] = {SHARE: {"spotPercentage": 120}}
_EC2: dict[str, Inputs] = {
    IMDS: {"metadataOptions": _OPEN_IMDS},
    PUBLIC_IP: {"networkInterfaces": [{"deviceIndex": "0", "associatePublicIpAddress": True}]},
}
_AKS = _TOP_SHARE | {PUBLIC_IP: {"enableNodePublicIp": True}}
_AZURE_VM: dict[str, Inputs] = {
    PUBLIC_IP: {"network": {"networkInterfaces": [{"assignPublicIp": True, "publicIpSku": "Standard"}]}}
}
_GCE: dict[str, Inputs] = {
    SHARE: {"preemptiblePercentage": 110},
    PUBLIC_IP: {"networkInterfaces": [{"accessConfigs": [{"name": "external", "type": "ONE_TO_ONE_NAT"}]}]},
}
_GKE: dict[str, Inputs] = {SHARE: {"strategies": [{"preemptiblePercentage": 200}]}}

# A weight, a type that stands alone or a cluster, and the type of the cluster's node groups.
_MIX: list[tuple[int, _Kind, _Kind | None]] = [
    (
        4,
        _Kind("aws/ocean", inputs.aws_ocean, _OCEAN),
        _Kind("aws/oceanLaunchSpec", inputs.aws_launch_spec, _OCEAN | _SPEC_SHARE),
    ),
    (
        1,
        _Kind("ecs/ocean", inputs.ecs_ocean, _OCEAN),
        _Kind("ecs/oceanLaunchSpec", inputs.ecs_launch_spec, _OCEAN_IMDS | _SPEC_SHARE),
    ),
    (
        1,
        _Kind("azure/oceanNp", inputs.aks_ocean, _AKS),
        _Kind("azure/oceanNpVirtualNodeGroup", inputs.aks_node_group, _AKS),
    ),
    (1, _Kind("gke/oceanImport", inputs.gke_ocean, _GKE), _Kind("gke/oceanLaunchSpec", inputs.gke_launch_spec, _GKE)),
    (7, _Kind("aws/elastigroup", inputs.aws_elastigroup, _EC2 | _TOP_SHARE), None),
    (2, _Kind("aws/managedInstance", inputs.aws_managed_instance, _EC2), None),
    (2, _Kind("index/statefulNodeAzure", inputs.azure_stateful_node, _AZURE_VM), None),
    (2, _Kind("gcp/elastigroup", inputs.gcp_elastigroup, _GCE), None),
]


def spot_resources(size: int, *, seed: int = 1, mistake_every: int = 10) -> Iterator[Resource]:
    """The first is an AWS Ocean cluster with a mistake. A smaller workload is the start of a larger one."""
    random, numbers = Random(seed), count()

    def make(kind: _Kind, cluster: Resource | None = None, cluster_draw: Draw | None = None) -> tuple[Resource, Draw]:
        number = next(numbers)
        draw = Draw(random, _name(random, number), cluster_draw)
        given, mistake = kind.build(draw), None
        if number % mistake_every == 0:
            mistake = random.choice(list(kind.mistakes))
            given = _merged(given, kind.mistakes[mistake])
        return Resource(tokens_by_name()[kind.type], draw.name, f"o-{draw.hex(12)}", given, cluster, mistake), draw

    def endless() -> Iterator[Resource]:
        _, kind, group_kind = _MIX[0]
        while True:
            resource, draw = make(kind)
            yield resource
            if group_kind:
                yield from (make(group_kind, resource, draw)[0] for _ in range(random.randint(1, 5)))
            _, kind, group_kind = random.choices(_MIX, [weight for weight, *_ in _MIX])[0]

    return islice(endless(), size)


def small_clusters(size: int) -> Iterator[Resource]:
    """AWS Ocean clusters with only the usual inputs, of which three in ten have a mistake."""
    random, mistakes = Random(1), [*(_OCEAN | _TOP_SHARE).items(), *[(None, {})] * 7]
    for number in range(size):
        draw = Draw(random, _name(random, number))
        given = {
            "name": draw.name,
            "controllerId": draw.name,
            "region": "eu-west-1",
            "imageId": f"ami-{draw.hex(17)}",
            "subnetIds": [f"subnet-{draw.hex(17)}" for _ in range(2)],
            "securityGroups": [f"sg-{draw.hex(17)}"],
            "iamInstanceProfile": f"{draw.name}-nodes",
            "userData": f"#!/bin/bash\n/etc/eks/bootstrap.sh {draw.name}\n",
            "maxSize": random.randint(5, 200),
            "spotPercentage": random.choice([50, 80, 100]),
            "instanceMetadataOptions": {"httpTokens": "required", "httpPutResponseHopLimit": 1},
            "tags": [{"key": "team", "value": draw.name.partition("-")[0]}],
        }
        mistake, change = mistakes[number % len(mistakes)]
        yield Resource(tokens_by_name()["aws/ocean"], draw.name, f"o-{draw.hex(8)}", given | change, None, mistake)


def groups_in_subnets(size: int) -> Iterator[Resource]:
    """A cluster in `size` subnets, and as many node groups that inherit them. The last group is in another VPC."""
    [cluster] = small_clusters(1)
    subnets = [f"subnet-{number:017x}" for number in range(size)]
    cluster = cluster._replace(inputs=cluster.inputs | {"subnetIds": subnets})
    yield cluster
    outbound = {"protocol": "-1", "fromPort": 0, "toPort": 0, "cidrBlocks": ["0.0.0.0/0"]}
    for number, subnet in enumerate(subnets):
        group, is_last = f"sg-{number:017x}", number == size - 1
        place = {"vpcId": "vpc-1", "availabilityZone": cluster.inputs["region"] + "abc"[number % 3]}
        yield Resource("aws:ec2/subnet:Subnet", f"subnet-{number}", subnet, place)
        rules = {"vpcId": "vpc-2" if is_last else "vpc-1", "egress": [outbound]}
        yield Resource("aws:ec2/securityGroup:SecurityGroup", f"firewall-{number}", group, rules)
        token, mistake = "spotinst:aws/oceanLaunchSpec:OceanLaunchSpec", "vpc-mismatch" if is_last else None
        yield Resource(token, f"group-{number}", f"ols-{number:08x}", {"securityGroups": [group]}, cluster, mistake)


def other_resources(size: int) -> Iterator[Resource]:
    random = Random(1)
    for number in range(size):
        draw = Draw(random, _name(random, number))
        token, given = inputs.of_another_provider(draw)
        yield Resource(token, draw.name, draw.hex(12), given)


def planted(resources: Iterable[Resource]) -> list[Verdict]:
    return [(resource.name, resource.mistake) for resource in resources if resource.mistake]


def analyzed_inputs(resource: Resource) -> Inputs:
    """What Analyze is given in a first preview, where a cluster's id is not yet known."""
    return _checked(resource, UNKNOWN_TEXT, list_defaults=False)


def write_export(file: Path, resources: Iterable[Resource], *, is_compact: bool = False) -> list[Verdict]:
    """Writes what `pulumi stack export` would, a resource at a time, and returns the mistakes in it.

    `is_compact` leaves out the resources' indentation, as `jq -c` does.
    """
    root = {"urn": _urn("pulumi:pulumi:Stack", f"{PROJECT}-{STACK}"), "custom": False, "type": "pulumi:pulumi:Stack"}
    provider = {
        "urn": _urn(PROVIDER_TYPE, "default"),
        "custom": True,
        "id": str(uuid.UUID(int=1)),
        "type": PROVIDER_TYPE,
    }
    deployment = {"manifest": {"time": "2025-06-02T09:30:00Z"}, "resources": [root, provider, "..."]}
    head, tail = _indented({"version": 3, "deployment": deployment}).split(b'"..."')
    head, indent = head.rsplit(b",", 1)
    mistakes = []
    with file.open("wb") as out:
        out.write(head)
        for resource in resources:
            state = _state(resource) | {"parent": root["urn"], "provider": f"{provider['urn']}::{provider['id']}"}
            text = msgspec.json.encode(state) if is_compact else _indented(state).replace(b"\n", indent)
            out.write(b"," + indent + text)
            mistakes += planted([resource])
        out.write(tail)
    return mistakes


def _state(resource: Resource) -> dict[str, Any]:
    cluster = resource.cluster
    ocean_id, dependencies = (cluster.id, [cluster.urn]) if cluster else ("", [])
    return {
        "urn": resource.urn,
        "custom": True,
        "id": resource.id,
        "type": resource.type,
        "inputs": _checked(resource, ocean_id, list_defaults=True),
        "outputs": _checked(resource, ocean_id, list_defaults=False) | {"id": resource.id},
        "dependencies": dependencies,
        "propertyDependencies": {key: [] for key in resource.inputs} | ({"oceanId": dependencies} if cluster else {}),
        "created": "2025-06-02T09:30:00Z",
        "modified": "2025-06-02T09:30:00Z",
        "sourcePosition": f"project:///__main__.py#{len(resource.type)}",
    }


def _checked(resource: Resource, ocean_id: str, *, list_defaults: bool) -> Inputs:
    """The inputs once the provider has filled in its defaults. State lists those under `__defaults`."""

    def filled(value: Any, path: tuple[str, ...]) -> Any:
        if isinstance(value, list):
            return [filled(item, (*path, EACH)) for item in value]
        if not isinstance(value, dict):
            return value
        block = {key: filled(item, (*path, key)) for key, item in value.items()}
        added = {key: default for key, default in defaults.get(path, {}).items() if key not in block}
        is_map = path in (("tags",), ("labels",))
        return block | added | ({"__defaults": list(added)} if list_defaults and not is_map else {})

    defaults = _defaults(resource.type)
    checked: Inputs = filled(resource.inputs | ({"oceanId": ocean_id} if resource.cluster else {}), ())
    return checked


@cache
def _defaults(token: str) -> dict[tuple[str, ...], Inputs]:
    """By the path of the block that they go in."""
    blocks: dict[tuple[str, ...], Inputs] = {}
    for path, default in behaviour_of(token).defaults.items():
        *block, key = path_parts(path)
        blocks.setdefault(tuple(block), {})[key] = default
    return blocks


def _merged(given: Any, change: Any) -> Any:
    if isinstance(given, dict):
        return given | {key: _merged(given.get(key), value) for key, value in change.items()}
    return [_merged(given[0], change[0]), *given[1:]] if isinstance(given, list) else change


def _name(random: Random, number: int) -> str:
    return f"{random.choice(_TEAMS)}-{random.choice(_ROLES)}-{number}-{random.getrandbits(16):04x}"


def _urn(token: str, name: str) -> str:
    return f"urn:pulumi:{STACK}::{PROJECT}::{token}::{name}"


def _indented(value: Any) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=4)
