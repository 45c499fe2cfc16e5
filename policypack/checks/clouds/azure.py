"""Checks on Azure VM sizes.

They catch what Azure refuses when it launches a VM. A size's features are read from its name.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from policypack.checks.clouds.machines import machine_misfit
from policypack.checks.registry import TEXT, Problem, check
from policypack.view.field import Field

_SIZE = re.compile(r"(?:standard|basic)_([a-z]{1,4})[0-9]{1,4}(?:-[0-9]{1,4})?([a-z]{0,8})(_.*?)??(?:_promo)?")
# In these families only a size with the feature letter "s" has premium storage. Others have it without saying so.
_PREMIUM_IS_MARKED = frozenset({"a", "d", "e", "f", "g", "h", "nc", "nv"})
_CONFIDENTIAL = frozenset({"dc", "ec", "ncc"})
# They have "arm" in the offer or SKU of every Arm image.
_PUBLISHERS_THAT_MARK_ARM = frozenset({"canonical", "debian", "microsoftwindowsserver", "redhat", "suse"})


class AzureSize(NamedTuple):
    family: str
    features: str
    version: str


@lru_cache(maxsize=1024)
def azure_size(name: str) -> AzureSize | None:
    """("dc", "as", "_v5") for standard_dc4as_v5."""
    match = _SIZE.fullmatch(name)
    return AzureSize(*match.groups("")) if match else None


@check("azure_disk_fits", reads=TEXT)
def azure_disk_fits(field: Field, *, machines: list[Field], every: bool = False) -> Problem | None:
    """Every VM size at `machines` has premium storage, if the disk type needs it.

    With `every`, one that fits is enough.
    """
    if not field.text.lower().startswith(("premium", "ultra")):
        return None

    def refuses(name: str) -> object:
        size = azure_size(name)
        return size and size.family in _PREMIUM_IS_MARKED and "s" not in size.features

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
        size = azure_size(name)
        return size and size.family not in _CONFIDENTIAL

    fix = 'List only sizes of the DC, EC or NCC families, such as "standard_dc2as_v5".'
    return machine_misfit(field, machines, refuses, every=every, fix=fix)


@check("azure_image_fits", reads=TEXT)
def azure_image_fits(
    field: Field, *, offer: Field, publisher: Field, machines: list[Field], every: bool = False
) -> Problem | None:
    """Every VM size at `machines` has the architecture of the marketplace image's SKU.

    With `every`, one that fits is enough.
    """
    name = f"{offer.text} {field.text}".lower()
    is_arm = "arm64" in name
    if not is_arm and ("arm" in name or publisher.text.lower() not in _PUBLISHERS_THAT_MARK_ARM):
        return None

    def refuses(name: str) -> object:
        size = azure_size(name)
        return size and ("p" in size.features) != is_arm

    fix = 'An Arm image needs sizes with a "p", such as "standard_d2ps_v5", and an x86 image needs sizes without.'
    return machine_misfit(field, machines, refuses, every=every, fix=fix)
