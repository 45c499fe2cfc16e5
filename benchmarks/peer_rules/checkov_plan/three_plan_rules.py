"""The three rules as Checkov's custom checks on a Terraform plan. Checkov runs this file in its own environment."""

from collections.abc import Callable, Iterator
from typing import Any

from checkov.common.models.enums import CheckCategories, CheckResult
from checkov.terraform.checks.resource.base_resource_check import BaseResourceCheck

_WITH_METADATA = ("elastigroup_aws", "managed_instance_aws", "ocean_aws", "ocean_ecs")
_PUBLIC = (
    *("associate_public_ip_address", "enable_node_public_ip", "assign_public_ip", "public_ips", "access_configs"),
    *("elastic_ip", "elastic_ips", "elastic_ip_pool"),
)


def values_of(value: Any, *names: str, is_wanted: bool = False) -> Iterator[Any]:
    """Every value under one of these names, at any depth. Checkov wraps each value in lists."""
    if isinstance(value, list):
        for item in value:
            yield from values_of(item, *names, is_wanted=is_wanted)
    elif is_wanted:
        yield value
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from values_of(item, *names, is_wanted=name in names)


def allows_imdsv1(kind: str, values: dict[str, Any]) -> bool:
    omitted = "required" if kind.endswith("_launch_spec") else "optional"
    is_ec2 = kind.removeprefix("spotinst_").removesuffix("_launch_spec") in _WITH_METADATA
    return is_ec2 and next(values_of(values, "http_tokens"), omitted) != "required"


def has_bad_share(_kind: str, values: dict[str, Any]) -> bool:
    shares = values_of(values, "spot_percentage", "preemptible_percentage")
    return any(isinstance(share, int) and not -1 <= share <= 100 for share in shares)  # -1: it is not set.


def is_public(_kind: str, values: dict[str, Any]) -> bool:
    return any(values_of(values, *_PUBLIC))


class SpotCheck(BaseResourceCheck):  # type: ignore[misc]
    def __init__(self, number: int, name: str, fails: Callable[[str, dict[str, Any]], bool]) -> None:
        super().__init__(name, f"CKV_SPOT_{number}", [CheckCategories.GENERAL_SECURITY], ["spotinst_*"])
        self.fails = fails

    def scan_resource_conf(self, conf: dict[str, Any]) -> Any:
        return CheckResult.FAILED if self.fails(self.entity_type, conf) else CheckResult.PASSED


SpotCheck(1, "imdsv2-required", allows_imdsv1)
SpotCheck(2, "spot-percentage-bounds", has_bad_share)
SpotCheck(3, "no-public-ip", is_public)
