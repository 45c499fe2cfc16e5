"""Checks on Azure VM sizes.

They catch what Azure refuses when it launches a VM. A size of a series that `azure_series.yaml` lacks fits anything.
"""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from policypack.checks.clouds.machines import machine_misfit
from policypack.checks.registry import TEXT, Problem, check
from policypack.support.yamlfile import load_yaml
from policypack.view.field import Field

_SIZE = re.compile(r"(?:standard|basic)_([a-z]{1,4})[0-9]{1,4}(?:-[0-9]{1,4})?([a-z]{0,8})(_.*?)??(?:_promo)?")
# From vm-naming-conventions.md in MicrosoftDocs/azure-compute-docs.
_CONFIDENTIAL_FAMILIES = frozenset({"dc", "ec", "ncc"})
# Their images are operating systems, so "arm64" in a name is the image's own architecture.
_OS_PUBLISHERS = frozenset({"canonical", "debian", "microsoftcblmariner", "microsoftwindowsserver", "redhat", "suse"})
# A name without "arm64" proves nothing, so only these SKUs are known to be x86. They are from cli-ps-findimage.md in
# MicrosoftDocs/azure-compute-docs and tests_e2e/test_suites/images.yml in Azure/WALinuxAgent.
_X86_SKUS = {
    "canonical:0001-com-ubuntu-server-focal": ("20_04-lts",),
    "canonical:0001-com-ubuntu-server-jammy": ("22_04-lts", "22_04-lts-gen2"),
    "canonical:ubuntu-24_04-lts": ("minimal", "server"),
    "canonical:ubuntuserver": ("16.04-lts", "18.04-lts"),
    "debian:debian-11": ("11", "11-backports-gen2"),
    "microsoftwindowsserver:windowsserver": (
        "2016-datacenter",
        "2019-datacenter",
        "2022-datacenter-azure-edition",
        "2022-datacenter-azure-edition-core",
    ),
    "redhat:rhel": ("8-lvm-gen2", "8_10", "9_5", "10_0"),
    "suse:sles-15-sp3": ("gen2",),
    "suse:sles-15-sp6-basic": ("gen2",),
}


class AzureSize(NamedTuple):
    family: str
    features: str
    version: str


class _Series(NamedTuple):
    is_arm: bool
    has_premium_storage: bool
    is_confidential_family: bool


@lru_cache(maxsize=1024)
def azure_size(name: str) -> AzureSize | None:
    """("dc", "as", "_v5") for standard_dc4as_v5."""
    match = _SIZE.fullmatch(name)
    return AzureSize(*match.groups("")) if match else None


@cache
def _groups_by_series() -> dict[str, str]:
    table = load_yaml(Path(__file__).with_name("azure_series.yaml"))
    return {series: group for group, names in table.items() for series in names.split()}


@lru_cache(maxsize=1024)
def _series_of(name: str) -> _Series | None:
    """None for a size whose series the table lacks."""
    size = azure_size(name)
    if size is None or (group := _groups_by_series().get("".join(size))) is None:
        return None
    return _Series(group == "arm64", group != "x86_64_without_premium_storage", size.family in _CONFIDENTIAL_FAMILIES)


@check("azure_disk_fits", reads=TEXT)
def azure_disk_fits(field: Field, *, machines: list[Field], every: bool = False) -> Problem | None:
    """Every VM size at `machines` has premium storage, if the disk type needs it.

    With `every`, one that fits is enough.
    """
    # Azure lists the sizes for Ultra Disks by zone, so a lack of premium storage is only a hint there.
    if not field.text.lower().startswith("premium" if every else ("premium", "ultra")):
        return None

    def refuses(name: str) -> object:
        series = _series_of(name)
        return series and not series.has_premium_storage

    fix = 'List sizes with premium storage, such as "standard_d2s_v5", or use "StandardSSD_LRS".'
    return machine_misfit(field, machines, refuses, every=every, fix=fix)


@check("azure_security_fits", reads=TEXT)
def azure_security_fits(field: Field, *, machines: list[Field], every: bool = False) -> Problem | None:
    """Every VM size at `machines` is confidential, if the security type is ConfidentialVM.

    With `every`, one that fits is enough.
    """
    if field.text.lower() != "confidentialvm":
        return None

    def refuses(name: str) -> object:
        series = _series_of(name)
        return series and not series.is_confidential_family

    fix = 'List only sizes of the DC, EC or NCC families, such as "standard_dc2as_v5".'
    return machine_misfit(field, machines, refuses, every=every, fix=fix)


@check("azure_image_fits", reads=TEXT)
def azure_image_fits(
    field: Field, *, offer: Field, publisher: Field, machines: list[Field], every: bool = False
) -> Problem | None:
    """Every VM size at `machines` has the architecture of the marketplace image's SKU.

    With `every`, one that fits is enough, and an image passes unless its architecture is certain.
    """
    maker, product, sku = publisher.text.lower(), offer.text.lower(), field.text.lower()
    image = f"{product} {sku}"
    is_arm = "arm64" in image
    if is_arm:
        is_certain, is_likely = maker in _OS_PUBLISHERS, True
    else:
        is_certain = sku in _X86_SKUS.get(f"{maker}:{product}", ())
        is_likely = maker in _OS_PUBLISHERS and "arm" not in image and "aarch64" not in image
    if not (is_certain if every else is_likely):
        return None

    def refuses(name: str) -> object:
        series = _series_of(name)
        return series and series.is_arm != is_arm

    if is_arm:
        fix = 'List Arm sizes, such as "standard_d2ps_v5", or use an x86 image.'
    else:
        fix = 'List x86 sizes, such as "standard_d2s_v5", or use an arm64 image.'
    return machine_misfit(field, machines, refuses, every=every, fix=fix)
