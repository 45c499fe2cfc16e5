"""The way in to boot data. Most scripts are plain enough that a few searches clear them, and are never parsed."""

import re
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from policypack.content.boot.parts import unwrap

if TYPE_CHECKING:
    from policypack.content.boot.data import BootData

_WORD = r"[A-Za-z0-9][\w./:+=-]*"
_LABEL = r"[\w.-]+(?:(?<!kubernetes\.io)(?<!k8s\.io)/[\w.-]+)?=[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?"
_TAINT = r"[\w./-]+(?:=[\w.-]*)?:(?:NoSchedule|PreferNoSchedule|NoExecute)"
_KUBELET_FLAG = (
    rf"(?:--node-labels={_LABEL}(?:,{_LABEL})*|--register-with-taints={_TAINT}(?:,{_TAINT})*|--max-pods=\d+)"
)
_PLAIN_JOIN = re.compile(
    rf"\n/etc/eks/bootstrap\.sh (?!None|null|undefined)(\w[\w-]*)(?: --(?:use-max-pods|container-runtime) {_WORD})*"
    rf"""(?: --kubelet-extra-args (['"]){_KUBELET_FLAG}(?: {_KUBELET_FLAG})*\2)?(?=\n(?!\s*-)|\Z)"""
)
_PLAIN_ECS_JOIN = re.compile(r"\necho ECS_CLUSTER=(?!None|null|undefined)[\w-]+ >> /etc/ecs/ecs\.config(?=\n|\Z)")
# Each mistake that a shell script can have needs one of these, outside a plain line that joins a cluster.
_SIGNS = ("bootstrap.sh", "KUBELET", "ecs", "NodeConfig", "settings", "Output", "<<", "${", "254", "//instance-data")
_BLOCK_SIGNS = ("if ", "for ", "while ", "until ", "select ", "case ")


class Reading:
    def __init__(self, user_data: str) -> None:
        self.unwrapped = unwrap(user_data)
        self.text = rest = self.unwrapped.text
        self.plain_cluster: str | None = None
        """The EKS cluster that a plain call of bootstrap.sh names."""
        if join := _PLAIN_JOIN.search(rest) or _PLAIN_ECS_JOIN.search(rest):
            rest = rest[: join.start()] + rest[join.end() :]
            self.plain_cluster = join[1] if join.re is _PLAIN_JOIN else None
        self.is_plain = rest.startswith("#!") and not any(map(rest.__contains__, _SIGNS + _BLOCK_SIGNS))
        """True only if parsing it would find no fault, no removed flag and no request for metadata."""

    @property
    def searched(self) -> str:
        """All of its text, with that of encoded parts."""
        if self.is_plain or self.data is None:
            return self.text
        return "\n".join(part.text for part in self.data.parts)

    @cached_property
    def data(self) -> "BootData | None":
        """None if it is too long to parse."""
        from policypack.content.boot.data import LONGEST, BootData

        return BootData(self.unwrapped) if len(self.text) <= LONGEST else None


# The rules that need the whole stack come back to each script after all others were read.
reading_of = lru_cache(maxsize=16384)(Reading)


def eks_cluster_name(user_data: str) -> str | None:
    """None unless it names exactly one cluster, in plain words."""
    reading = reading_of(user_data)
    if reading.is_plain:
        return reading.plain_cluster
    return reading.data.eks_cluster if reading.data else None
