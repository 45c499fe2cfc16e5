"""The three rules as Checkov's custom checks on a JSON document. Checkov runs this file in its own environment."""

from collections.abc import Callable
from typing import Any

from checkov.common.models.enums import CheckCategories, CheckResult
from checkov.json_doc.base_json_check import BaseJsonCheck
from checkov.json_doc.enums import BlockType

_METADATA_BLOCK = {
    **dict.fromkeys(("aws/elastigroup", "aws/managedInstance"), "metadataOptions"),
    **dict.fromkeys(
        ("aws/ocean", "aws/oceanLaunchSpec", "ecs/ocean", "ecs/oceanLaunchSpec"), "instanceMetadataOptions"
    ),
}
_PUBLIC = (
    *("associatePublicIpAddress", "enableNodePublicIp", "assignPublicIp", "publicIps", "accessConfigs"),
    *("elasticIp", "elasticIps", "elasticIpPools"),
)


def allows_imdsv1(kind: str, inputs: dict[str, Any]) -> bool:
    omitted = "required" if kind.endswith("LaunchSpec") else "optional"
    return kind in _METADATA_BLOCK and inputs.get(_METADATA_BLOCK[kind], {}).get("httpTokens", omitted) != "required"


def has_bad_share(_kind: str, inputs: dict[str, Any]) -> bool:
    blocks = [inputs, *inputs.get("strategies", ())]
    shares = (block.get(key, -1) for block in blocks for key in ("spotPercentage", "preemptiblePercentage"))
    return any(not -1 <= share <= 100 for share in shares)  # The provider writes -1 for a share that is not set.


def is_public(_kind: str, inputs: dict[str, Any]) -> bool:
    blocks = [inputs, *inputs.get("network", inputs).get("networkInterfaces", ())]
    return any(block.get(key) for block in blocks for key in _PUBLIC)


class SpotCheck(BaseJsonCheck):  # type: ignore[misc]
    def __init__(self, number: int, name: str, fails: Callable[[str, dict[str, Any]], bool]) -> None:
        super().__init__(name, f"CKV_SPOT_{number}", [CheckCategories.GENERAL_SECURITY], ["*"], BlockType.DOCUMENT)
        self.fails = fails

    def scan_entity_conf(self, conf: dict[str, Any], entity_type: str) -> tuple[Any, dict[str, Any]]:
        for resource in conf["deployment"]["resources"]:
            package, kind, _ = resource["type"].split(":")
            if package == "spotinst" and self.fails(kind, resource["inputs"]):
                return CheckResult.FAILED, resource
        return CheckResult.PASSED, conf


SpotCheck(1, "imdsv2-required", allows_imdsv1)
SpotCheck(2, "spot-percentage-bounds", has_bad_share)
SpotCheck(3, "no-public-ip", is_public)
