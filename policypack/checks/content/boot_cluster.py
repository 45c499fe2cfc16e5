"""Checks boot data against the EKS cluster that it joins, and against the node's other inputs."""

import re
from collections.abc import Iterator

from policypack.checks.content.boot_data import at_line, boot_data, if_plain
from policypack.checks.registry import TEXT, Problem, check
from policypack.checks.relations.eks import joined_cluster
from policypack.checks.relations.nodes import reaches_nodes, setting
from policypack.content.boot.reading import reading_of
from policypack.view.field import Field
from policypack.view.stack import Stack

_MOST_VERSIONS_BEHIND = 3
_DEFAULT_SERVICE_RANGES = ("10.100.0.0/16", "172.20.0.0/16")
_BOTTLEROCKET_OS_GIB = 20
"""Far more than its first volume needs, so a larger one was meant for pods."""


@check("no_removed_kubelet_flag", reads=TEXT, shortcut=if_plain)
def no_removed_kubelet_flag(field: Field, *, stack: Stack, proved: bool = True) -> Problem | None:
    """The boot data gives no flag that every kubelet allowed in its EKS cluster has lost.

    With `proved: false`, it fails instead where the kubelet's version is in doubt.
    """
    for flag, removed_in in boot_data(field).kubelet.removed_flags() if reaches_nodes(stack, field) else ():
        cluster, _ = joined_cluster(stack, field.resource)
        version = re.fullmatch(r"1\.(\d{1,3})", str(cluster.inputs.get("version"))) if cluster else None
        if version and int(version[1]) < removed_in:
            continue
        if proved == bool(version and flag.is_proved and int(version[1]) - _MOST_VERSIONS_BEHIND >= removed_in):
            return at_line(field, flag.place, f"a kubelet of 1.{removed_in} or later refuses {flag.key}. Remove it.")
    return None


@check("knows_service_range", reads=TEXT, shortcut=if_plain, needs_neighbours=True)
def knows_service_range(field: Field, *, stack: Stack) -> Problem | None:
    """The boot data gives the node the service range of the EKS cluster in the stack, or lets it look that up."""
    cluster, _ = joined_cluster(stack, field.resource)
    if cluster is None or not reaches_nodes(stack, field):
        return None
    wanted, data = Field.root(cluster)["kubernetesNetworkConfig"]["serviceIpv4Cidr"], boot_data(field)
    for given, place in data.service_ranges():
        if given and given not in ([wanted.text] if wanted.text else _DEFAULT_SERVICE_RANGES):
            text = "this is not the service range of {wanted.name}, so pods get a DNS address that does not answer."
            return at_line(field, place, f"{text} Use the cluster's {{wanted.path}}.", wanted=wanted)
        if not given and wanted.text not in ("", *_DEFAULT_SERVICE_RANGES):
            text = "given an endpoint and a certificate, bootstrap.sh guesses the DNS address, but {wanted.name} has"
            return at_line(field, place, f"{text} the service range {{wanted}}. Add --dns-cluster-ip.", wanted=wanted)
    return None


@check("sets_up_raid", reads=TEXT)
def sets_up_raid(policy: Field, *, stack: Stack) -> Problem | None:
    """If this instance store policy is RAID0, the user data that takes effect joins the local disks in a RAID."""
    user_data = setting(stack, policy.resource, "userData")
    if policy.text != "RAID0" or user_data is None or not reaches_nodes(stack, policy.parent or policy, user_data):
        return None
    data = boot_data(user_data)
    if data.style is None or data.hands_over or data.sets_up_raid:
        return None
    message = "{path} is {value}, but {script.path} leaves the local disks unused. Set the NodeConfig's "
    return Problem(
        policy, message + "localStorage strategy to RAID0, or give bootstrap.sh --local-disks raid0.", script=user_data
    )


@check("grows_data_volume", reads=("integer", "list"))
def grows_data_volume(field: Field, *, stack: Stack) -> Iterator[Problem]:
    """On Bottlerocket, this root volume size or list of block devices does not enlarge /dev/xvda alone."""
    user_data = setting(stack, field.resource, "userData")
    if user_data is None or type(user_data.raw) is not str or "settings" not in reading_of(user_data.raw).text:
        return
    if not boot_data(user_data).bottlerocket or not reaches_nodes(stack, field, user_data):
        return
    devices = Field.root(field.resource)["blockDeviceMappings"].items()
    if any(device["deviceName"].text.endswith("xvdb") for device in devices):
        return
    roots = [each["ebs"]["volumeSize"] for each in devices if each["deviceName"].text.endswith("xvda")]
    for size in roots if field.schema.kind == "list" else [field]:
        if (size.number or 0) > _BOTTLEROCKET_OS_GIB:
            yield Problem(size, "{path} is {value}, but Bottlerocket keeps images and pods on /dev/xvdb. Enlarge that.")
