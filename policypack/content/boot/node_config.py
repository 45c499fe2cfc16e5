"""Reads nodeadm's NodeConfig, which sets up an EKS node on Amazon Linux 2023."""

import ipaddress
import re
from collections.abc import Iterator

from yaml import Node

from policypack.content.boot.documents import BadYaml, at, first_document, items, kind_of, line_of, text_of
from policypack.content.boot.faults import Fault, Place
from policypack.content.boot.parts import Part
from policypack.content.boot.placeholders import has_placeholder
from policypack.content.decoding import decode_base64
from policypack.support.text import join_words

_CLUSTER_FIELDS = ("name", "apiServerEndpoint", "certificateAuthority", "cidr")
_KIND_WORDS = {"str": "text", "seq": "a list", "map": "a mapping", "bool": "true or false"}
# From nodeadm/api/v1alpha1/nodeconfig_types.go in awslabs/amazon-eks-ami.
_KINDS = {
    **dict.fromkeys(("spec", "spec.cluster", "spec.kubelet", "spec.containerd", "spec.instance"), "map"),
    **dict.fromkeys(("spec.kubelet.config", "spec.instance.localStorage", "spec.featureGates"), "map"),
    **{f"spec.cluster.{name}": "str" for name in _CLUSTER_FIELDS},
    "spec.cluster.enableOutpost": "bool",
    "spec.kubelet.flags": "seq",
    "spec.containerd.config": "str",
    "spec.containerd.baseRuntimeSpec": "map",
    "spec.instance.localStorage.strategy": "str",
}


class NodeConfig:
    def __init__(self, part: Part) -> None:
        self.part = part
        self.root: Node | None = None
        self.bad_line: int | None = None
        try:
            self.root = first_document(part.text)
        except BadYaml as error:
            self.bad_line = error.line

    def place(self, node: Node) -> Place:
        return self.part.place(line_of(node))

    def faults(self) -> Iterator[Fault]:
        if self.bad_line:
            cause = "this NodeConfig is not valid YAML, so nodeadm refuses it. Check its indentation and quotes."
            yield Fault("unreadable", self.part.place(self.bad_line), cause)
        if self.root is None:
            return
        for key, wanted in (("apiVersion", "node.eks.aws/v1alpha1"), ("kind", "NodeConfig")):
            if (given := text_of(node := at(self.root, key))) != wanted:
                is_newer = given.startswith("node.eks.aws/v")
                yield Fault(
                    "node-config", self.place(node or self.root), f"nodeadm needs {key}: {wanted}.", not is_newer
                )
        for path, kind in _KINDS.items():
            if (node := at(self.root, path)) and not _is_of_kind(node, kind):
                cause = f"nodeadm refuses this NodeConfig, as {path} has the wrong type. Make it {_KIND_WORDS[kind]}."
                yield Fault("node-config", self.place(node), cause, not has_placeholder(text_of(node)))
        for flag in items(at(self.root, "spec.kubelet.flags")):
            if not _is_of_kind(flag, "str"):
                cause = "nodeadm refuses this NodeConfig, as an item of spec.kubelet.flags is not text. Quote it."
                yield Fault("node-config", self.place(flag), cause)


def setting(configs: list[NodeConfig], path: str) -> tuple[str, Place] | None:
    """nodeadm merges its configs, and the last that gives a value wins."""
    found = ((config, at(config.root, path)) for config in reversed(configs))
    return next(((text_of(node), config.place(node)) for config, node in found if node and node.value), None)


def cluster_faults(configs: list[NodeConfig], *, may_be_completed: bool) -> Iterator[Fault]:
    if not configs or any(config.root is None or at(config.root, "spec.hybrid") for config in configs):
        return  # The nodeadm for hybrid nodes is another program, which needs other fields.
    given = {name: setting(configs, f"spec.cluster.{name}") for name in _CLUSTER_FIELDS}
    if missing := [name for name, found in given.items() if not found]:
        cause = f"no NodeConfig sets {join_words(missing)} under spec.cluster, so nodeadm stops. Add what is missing."
        cluster = at(configs[0].root, "spec.cluster")
        place = configs[0].place(cluster) if cluster else configs[0].part.start
        yield Fault("node-config", place, cause, not may_be_completed)
    for name, (value, place) in ((name, found) for name, found in given.items() if found):
        if has_placeholder(value) or re.match(r"\$[\w(]", value):
            yield Fault(
                "placeholder", place, f"nothing fills in the placeholder in spec.cluster.{name}. Put the value there."
            )
        elif value and name == "certificateAuthority" and not decode_base64(value):
            cause = "spec.cluster.certificateAuthority is not base64, so nodeadm refuses it. Give it as EKS returns it."
            yield Fault("node-config", place, cause)
        elif value and name == "cidr" and network(value) is None:
            cause = "spec.cluster.cidr is not an address range. Set it to the cluster's service range."
            yield Fault("node-config", place, cause, is_proved=False)


def network(text: str) -> ipaddress.IPv4Network | ipaddress.IPv6Network | None:
    try:
        return ipaddress.ip_network(text, strict=False) if "/" in text else None
    except ValueError:
        return None


def _is_of_kind(node: Node, kind: str) -> bool:
    # PyYAML takes a few more forms for dates and numbers than Go does.
    is_text_in_go = kind_of(node) in ("timestamp", "binary", "null", "value") or ":" in text_of(node)
    return kind_of(node) == kind or (kind == "str" and is_text_in_go)
