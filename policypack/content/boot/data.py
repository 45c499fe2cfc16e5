"""One input's boot data. Each thing about it is worked out when a rule first asks, and only once."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from policypack.content.boot import node_config
from policypack.content.boot.bootstrap import PATH, Bootstrap, bootstrap_calls
from policypack.content.boot.bottlerocket import Bottlerocket
from policypack.content.boot.cloud_config import CloudConfig
from policypack.content.boot.ecs import EcsConfig, deadlock_faults
from policypack.content.boot.faults import Fault, Place
from policypack.content.boot.headers import header_faults
from policypack.content.boot.kubelet import Kubelet
from policypack.content.boot.metadata import request_without_token
from policypack.content.boot.mime import split_message
from policypack.content.boot.node_config import NodeConfig
from policypack.content.boot.parts import Format, Part, Unwrapped, is_node_config, part_of
from policypack.content.boot.placeholders import output_faults
from policypack.content.boot.scripts import Script
from policypack.content.shell.expansion import SOME_TEXT, is_literal

Style = Literal["bootstrap.sh", "a NodeConfig", "Bottlerocket's TOML", "a Windows script", "a Linux script"]
"""What kind of image boot data is written for, in the words of a message."""

LONGEST = 256 * 1024
"""No cloud takes more as it is. What unpacks to more is not parsed."""


class BootData:
    def __init__(self, unwrapped: Unwrapped) -> None:
        self.unwrapped = unwrapped
        self.whole = part_of(unwrapped.text, Place(1))
        is_message = self.whole.format == "mime"
        self.parts, self._message_faults = split_message(self.whole.text) if is_message else ([self.whole], [])

    def parts_in(self, wanted: Format) -> list[Part]:
        return [part for part in self.parts if part.format == wanted]

    @cached_property
    def cloud_configs(self) -> list[CloudConfig]:
        return list(map(CloudConfig, self.parts_in("cloud-config")))

    @cached_property
    def scripts(self) -> list[Script]:
        return list(map(Script, [*(each.script() for each in self.cloud_configs), *self.parts_in("shell")]))

    @cached_property
    def node_configs(self) -> list[NodeConfig]:
        return list(map(NodeConfig, self.parts_in("node-config")))

    @cached_property
    def written_node_configs(self) -> list[NodeConfig]:
        """Those that a script writes to a file. They may be partial."""
        return [
            NodeConfig(Part("node-config", re.sub("[\0-\2]", "$X", text), Place(place.line + 1, place.part)))
            for script in self.scripts
            for step in script.steps_if_it_has("NodeConfig")
            for file, text, _ in step.written()
            if file != "/dev/null" and is_node_config(text) and (place := script.place(step))
        ]

    @cached_property
    def bottlerocket(self) -> Bottlerocket | None:
        return Bottlerocket(self.whole) if self.whole.format == "bottlerocket" else None

    @cached_property
    def bootstraps(self) -> list[Bootstrap]:
        return bootstrap_calls(self.scripts)

    @cached_property
    def ecs(self) -> EcsConfig:
        return EcsConfig(self.scripts)

    @cached_property
    def kubelet(self) -> Kubelet:
        kubelet = Kubelet()
        for call in self.bootstraps:
            kubelet.add_bootstrap(call)
        for config in self.node_configs:
            kubelet.add_node_config(config, is_proved=not self.may_rerun_nodeadm)
        for config in self.written_node_configs:
            kubelet.add_node_config(config, is_proved=False)
            kubelet.is_whole &= "$X" not in config.part.text
        if self.bottlerocket:
            kubelet.add_bottlerocket(self.bottlerocket)
        if self.whole.format == "windows":
            kubelet.add_windows(self.whole)
        return kubelet

    @cached_property
    def hands_over(self) -> bool:
        """Whether it runs something that cannot be read here."""
        return bool(self.parts_in("other")) or any(script.hands_over for script in self.scripts)

    @cached_property
    def style(self) -> Style | None:
        if self.whole.format in ("bottlerocket", "windows"):
            return "Bottlerocket's TOML" if self.whole.format == "bottlerocket" else "a Windows script"
        calls_bootstrap = any(PATH in script.text for script in self.scripts) and bool(self.bootstraps)
        if self.parts_in("node-config"):
            return "a Linux script" if calls_bootstrap else "a NodeConfig"
        if calls_bootstrap and not self.mentions("nodeadm"):
            return "bootstrap.sh"
        return "a Linux script" if self.scripts else None

    @cached_property
    def eks_cluster(self) -> str | None:
        """The name of the one EKS cluster that it joins, if it is written out."""
        names = {call.cluster_name for call in self.bootstraps}
        if found := node_config.setting(self.node_configs, "spec.cluster.name"):
            names.add(found[0])
        if self.bottlerocket:
            names.add(str(self.bottlerocket.get("kubernetes.cluster-name") or SOME_TEXT))
        if self.whole.format == "windows":
            names.update(re.findall(r"""(?im)^[^#\n]{0,400}?-EKSClusterName +["']?([^\s"']+)""", self.whole.text))
        name = names.pop() if len(names) == 1 else None
        return name if name and re.fullmatch(r"[0-9A-Za-z][\w-]{0,99}", name) else None

    @cached_property
    def request_without_token(self) -> Place | None:
        parts = [*(script.part for script in self.scripts), *self.parts_in("windows")]
        return next(filter(None, map(request_without_token, parts)), None)

    @property
    def sets_up_raid(self) -> bool:
        texts = (re.sub(r"(?m)^\s{0,80}#.*", "", part.text) for part in self.parts)
        return any(
            re.search(r"(?i)raid0|mdadm|lvcreate|ephemeral-storage\W{1,4}init|disks\W{1,3}\$", each) for each in texts
        )

    def service_ranges(self) -> Iterator[tuple[str, Place]]:
        """Each IPv4 range that the node's DNS address is derived from. It is empty where bootstrap.sh guesses."""
        found = node_config.setting(self.node_configs, "spec.cluster.cidr")
        if found and ":" not in found[0] and node_config.network(found[0]) and "clusterDNS" not in self.whole.text:
            yield found
        for call in self.bootstraps if "cluster-dns" not in self.whole.text else ():
            if (
                not call.is_whole
                or call.option("--dns-cluster-ip", "DNS_CLUSTER_IP")
                or "--service-ipv6-cidr" in call.flags
            ):
                continue
            given = call.option("--service-ipv4-cidr", "SERVICE_IPV4_CIDR")
            endpoint = call.option("--apiserver-endpoint", "APISERVER_ENDPOINT")
            if endpoint and call.option("--b64-cluster-ca", "B64_CLUSTER_CA") and is_literal(given):
                yield given, call.place()

    @property
    def is_followed(self) -> bool:
        """Whether `commands` sees all of its own commands."""
        is_read = not (
            self.parts_in("other") or self.parts_in("windows") or any(each.faults for each in self.cloud_configs)
        )
        return is_read and all(script.trace.is_whole for script in self.scripts)

    def commands(self, start: re.Pattern[str]) -> Iterator[tuple[Place, bool]]:
        """Where each command stands that starts like this, and whether it runs on every boot."""
        for script in self.scripts:
            for step in script.trace.steps:
                words = step.command[1:] if step.command[0] in ("source", ".") else step.command
                if start.match(" ".join(words)) or start.match(" ".join([step.program, *words[1:]])):
                    yield script.place(step), step.is_certain

    def mentions(self, *words: str) -> bool:
        """Whether a script has one of the words."""
        return any(word in script.text for script in self.scripts for word in words)

    @cached_property
    def faults(self) -> list[Fault]:
        """Those that the text shows by itself. Pulumi's warning has several lines, and would cause more of them."""
        texts = [self.whole, *self.parts]
        return [fault for part in texts for fault in output_faults(part)] or list(self._faults())

    def _faults(self) -> Iterator[Fault]:
        yield from header_faults(self.whole, self.unwrapped)
        for fault in self._message_faults:
            yield (
                fault._replace(is_proved=False)
                if fault.mistake == "node-config" and self.mentions("nodeadm")
                else fault
            )
        for cloud_config in self.cloud_configs:
            yield from cloud_config.faults
        for config in self.node_configs:
            yield from config.faults()
        if self.node_configs and not self._message_faults:
            yield from node_config.cluster_faults(self.node_configs, may_be_completed=self._may_complete_node_config)
        if self.bottlerocket:
            yield from self.bottlerocket.faults()
        for script in self.scripts:
            yield from script.faults()
            yield from deadlock_faults(script)
        for call in self.bootstraps:
            yield from call.faults()
        yield from self.kubelet.faults()
        yield from self.ecs.faults()

    @cached_property
    def may_rerun_nodeadm(self) -> bool:
        return self.mentions("nodeadm init", "nodeadm-", "kubelet/environment") or self.hands_over

    @property
    def _may_complete_node_config(self) -> bool:
        return self.may_rerun_nodeadm or self.mentions("apiServerEndpoint", PATH)
