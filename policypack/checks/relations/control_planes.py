"""Checks that an EKS, AKS or GKE cluster can take the nodes that Ocean would give it."""

import ipaddress
import re
from typing import Any

from policypack.checks.registry import TEXT, Problem, check
from policypack.checks.relations.eks import joined_cluster
from policypack.checks.relations.nodes import cluster_of, holder_of, problem, reaches_nodes, setting
from policypack.model.resource import UNKNOWN, Resource
from policypack.view.field import Field
from policypack.view.relations import related
from policypack.view.stack import Stack

_VERSION = re.compile(r"v?1\.([0-9]{1,3})(?:\.([0-9]{1,3}))?")
_IMAGE_VERSION = re.compile(r"(?:/eks/optimized-ami/|/bottlerocket/aws-k8s-)(1\.[0-9]{1,3})[/-]")
_MOST_MINORS_BEHIND = 3
_RESERVED_BY_AZURE = 5
_POOL_INPUTS = ("maxPodsPerNode", "vnetSubnetIds", "minCount", "maxCount")


@check("not_autopilot", reads=TEXT, needs_neighbours=True)
def not_autopilot(field: Field, *, stack: Stack) -> Problem | None:
    """The GKE cluster of this name does not run in Autopilot mode."""
    for cluster in related(stack, field.resource, "gkeCluster").found:
        if (mode := Field.root(cluster)["enableAutopilot"]).value:
            message = "{path} refers to {mode.name}, whose {mode.path} is true. Use a cluster in Standard mode."
            return problem(field, message, mode=mode)
    return None


@check("allows_public_nodes", reads=("boolean",), needs_neighbours=True)
def allows_public_nodes(field: Field, *, stack: Stack) -> Problem | None:
    """This input is false, or the AKS cluster does not send its outbound traffic by user-defined routing."""
    cluster = _aks_cluster(stack, field.resource)
    if cluster is None or not field.value or not reaches_nodes(stack, field):
        return None
    route = cluster["networkProfile"]["outboundType"]
    if route.text.lower() != "userdefinedrouting":
        return None
    message = "{path} is true, which AKS refuses because the {route.path} of {route.name} is {route}. Set it to false."
    return problem(field, message, route=route)


@check("fits_control_plane", reads=TEXT, needs_neighbours=True)
def fits_control_plane(field: Field, *, stack: Stack) -> Problem | None:
    """This Kubernetes version is not ahead of the control plane's, and at most three minor versions behind it.

    On AWS, the version is read from the parameter path of an EKS or Bottlerocket image.
    """
    if field.raw is UNKNOWN or not reaches_nodes(stack, field):
        return None
    if field.key == "kubernetesVersion":
        written, plane = field.text, _aks_version(stack, field.resource)
    else:
        image = _IMAGE_VERSION.search(field.text)
        cluster = joined_cluster(stack, field.resource)[0] if image else None
        written, plane = image[1] if image else "", Field.root(cluster)["version"] if cluster else None
    if plane is None or plane.key in (plane.resource.ignore_changes or ()):
        return None
    own, limit = _VERSION.fullmatch(written), _VERSION.fullmatch(plane.text)
    if not own or not limit:
        return None
    behind = int(limit[1]) - int(own[1])
    if behind < 0 or (behind == 0 and own[2] and limit[2] and int(own[2]) > int(limit[2])):
        message = (
            "{path} is {value}, ahead of the control plane of {plane.name}, which is at {plane}. Upgrade that first."
        )
    elif behind > _MOST_MINORS_BEHIND:
        message = "{path} is {value}, over three minor versions behind {plane.name}, which is at {plane}. Raise it."
    else:
        return None
    return problem(field, message, plane=plane)


@check("pods_fit_subnets", needs_neighbours=True)
def pods_fit_subnets(field: Field, *, stack: Stack, at_maximum: bool = False) -> Problem | None:
    """On flat Azure CNI, the subnets have an address for each node and pod of the smallest pool, and of one node.

    With `at_maximum`, it fails instead where they have too few only for the `maxCount` that the program gives.
    """
    resource = field.resource
    if field.key != next(key for key in _POOL_INPUTS if resource.inputs.get(key) is not None):
        return None  # One finding, at the first of these that it sets.
    cluster, holder = _aks_cluster(stack, resource), holder_of(stack, resource, "subnets")
    if cluster is None or holder is None or _given(stack, resource, "podSubnetIds") or not _is_flat(cluster):
        return None
    if not reaches_nodes(stack, *(Field.root(resource)[key] for key in (*_POOL_INPUTS, "podSubnetIds"))):
        return None
    sizes = stack.about(holder, _subnet_sizes)
    pods, fewest, most = (_given(stack, resource, key) for key in ("maxPodsPerNode", "minCount", "maxCount"))
    if not sizes or not pods or type(pods) is not int:
        return None
    room, subnet = stack.about(holder, _nodes_that_fit, pods), related(stack, holder, "subnets").found[0]
    needed = max(fewest, 1) if type(fewest) is int else 1
    if at_maximum:
        needed = most if type(most) is int and needed <= room else 0
    if needed <= room:
        return None
    inputs = filter(None, (setting(stack, resource, key) for key in _POOL_INPUTS))
    if subnet.secrets or not all(each.is_safe_to_show for each in inputs):
        cause = "{subnet.name} has too few addresses for the nodes and their pods"
    else:
        cause = "with {pods} pods on each, {subnet.name} has addresses for {room} of {needed} nodes"
    message = f"{{path}} does not fit: {cause}. Use a larger subnet, or lower {{input:maxPodsPerNode}}."
    return problem(field, message, subnet=subnet, pods=pods, room=room, needed=needed)


def _aks_cluster(stack: Stack, resource: Resource) -> Field | None:
    ocean = cluster_of(stack, resource)
    return next(map(Field.root, related(stack, ocean, "aksCluster").found), None) if ocean else None


def _aks_version(stack: Stack, resource: Resource) -> Field | None:
    """None if Azure upgrades the cluster by itself, as the input then says only where it began."""
    cluster = _aks_cluster(stack, resource)
    if cluster is None:
        return None
    channels = [cluster.raw.get(key) for key in ("automaticUpgradeChannel", "automaticChannelUpgrade")]
    channels.append(cluster["autoUpgradeProfile"]["upgradeChannel"].raw)
    is_pinned = all(channel is None or str(channel).lower() in ("none", "node-image") for channel in channels)
    return cluster["kubernetesVersion"] if is_pinned else None


def _given(stack: Stack, resource: Resource, key: str) -> Any:
    field = setting(stack, resource, key)
    return field.raw if field else None


def _is_flat(cluster: Field) -> bool:
    """Whether pods take their addresses from the nodes' subnet."""
    network = cluster["networkProfile"]
    pod_subnets = [
        cluster["defaultNodePool"]["podSubnetId"],
        *(p["podSubnetID"] for p in cluster["agentPoolProfiles"].items()),
    ]
    is_azure_cni = network["networkPlugin"].text.lower() == "azure"
    return is_azure_cni and not network["networkPluginMode"].text and not any(each.raw for each in pod_subnets)


def _subnet_sizes(stack: Stack, holder: Resource) -> list[int]:
    """The usable IPv4 addresses of each subnet. Nothing unless all are known."""
    subnets, may_have_more = related(stack, holder, "subnets")
    sizes = []
    for subnet in map(Field.root, [] if may_have_more else subnets):
        prefixes = [each.text for each in (subnet["addressPrefix"], *subnet["addressPrefixes"].items()) if each.raw]
        try:
            networks = [ipaddress.IPv4Network(prefix, strict=False) for prefix in prefixes if ":" not in prefix]
        except ValueError:
            return []
        sizes.append(sum(network.num_addresses - _RESERVED_BY_AZURE for network in networks))
    return sizes if all(sizes) else []


def _nodes_that_fit(stack: Stack, holder: Resource, pods: int) -> int:
    return sum(max(size, 0) // (pods + 1) for size in stack.about(holder, _subnet_sizes))
