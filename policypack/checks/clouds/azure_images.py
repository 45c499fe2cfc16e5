"""Checks that an Azure marketplace image can boot on the VM sizes, and with the security type, that go with it."""

import re
from typing import NamedTuple

from policypack.checks.clouds.machine_types import machine_table
from policypack.checks.clouds.machines import machine_misfit
from policypack.checks.registry import TEXT, Problem, check
from policypack.view.field import Field

# Their images are operating systems, so "arm64" in a name is the image's own architecture.
_OS_PUBLISHERS = frozenset({"canonical", "debian", "microsoftcblmariner", "microsoftwindowsserver", "redhat", "suse"})
_MARKED_AS_ARM = re.compile(r"standard_[a-z]+[0-9-]+[a-z]*p")  # The only sizes that release 0.1.0 took for Arm.
_GENERATION_1 = re.compile(r"\bgen1\b")
_GENERATION_2 = re.compile(r"gen2|\bg2\b|gensecond|\bgs\b|azure-edition|arm64|cvm")
# These offers mark every generation 2 image in its SKU.
_UNMARKED_IS_GENERATION_1 = re.compile(
    r"canonical:(?:0001-com-ubuntu-(?:server|minimal|pro)-.*|ubuntuserver)|debian:debian-1[0-2]|openlogic:centos"
    r"|microsoftcblmariner:(?:cbl-mariner|azure-linux-3)|microsoftwindowsserver:windowsserver|oracle:oracle-linux|redhat:rhel"
)


class _Image(NamedTuple):
    publisher: str
    offer: str
    sku: str

    @staticmethod
    def at(sku: Field, offer: Field, publisher: Field) -> "_Image":
        return _Image(publisher.text.lower(), offer.text.lower(), sku.text.lower())

    @property
    def listed(self) -> tuple[str | None, int]:
        return machine_table("azure").images.get(f"{self.publisher}:{self.offer}", {}).get(self.sku, (None, 0))

    def architecture(self, *, certain: bool) -> str | None:
        name, is_system = f"{self.offer} {self.sku}", self.publisher in _OS_PUBLISHERS
        if "arm64" in name:
            return "arm64" if is_system or not certain else None
        if self.listed[0] or certain:  # A name without "arm64" proves nothing.
            return self.listed[0]
        return "x86_64" if is_system and "arm" not in name and "aarch64" not in name else None

    def generation(self, *, certain: bool) -> int:
        """0 if it is not known."""
        if self.listed[1] or certain:
            return self.listed[1]
        if _GENERATION_2.search(self.sku):
            return 2
        is_unmarked = self.sku and _UNMARKED_IS_GENERATION_1.fullmatch(f"{self.publisher}:{self.offer}")
        return 1 if is_unmarked or _GENERATION_1.search(self.sku) else 0


@check("azure_image_fits", reads=TEXT, widened="0.2.0")
def azure_image_fits(
    field: Field, *, offer: Field, publisher: Field, machines: list[Field], every: bool = False
) -> Problem | None:
    """Every VM size at `machines` has the architecture of the marketplace image's SKU.

    With `every`, one that fits is enough, and an image passes unless its architecture is certain.
    """
    image = _Image.at(field, offer, publisher)
    architecture = image.architecture(certain=every)
    if architecture is None:
        return None
    if architecture == "arm64":
        fix = 'List Arm sizes, such as "standard_d2ps_v5", or use an x86 image.'
    else:
        fix = 'List x86 sizes, such as "standard_d2s_v5", or use an arm64 image.'
    return machine_misfit(
        field,
        machines,
        lambda machine: machine.architecture not in (None, architecture),
        every=every,
        fix=fix,
        is_new=lambda machine: machine.architecture == "arm64" and not _MARKED_AS_ARM.match(machine.name),
    )


@check("azure_generation_fits", reads=TEXT)
def azure_generation_fits(
    field: Field, *, offer: Field, publisher: Field, machines: list[Field], every: bool = False
) -> Problem | None:
    """Every VM size at `machines` boots the Hyper-V generation of the marketplace image's SKU.

    With `every`, one that fits is enough, and an image passes unless its generation is certain.
    """
    generation = _Image.at(field, offer, publisher).generation(certain=every)
    if not generation:
        return None
    fix = f"The image is generation {generation}. Use its generation {3 - generation} SKU, or list other sizes."
    return machine_misfit(
        field,
        machines,
        lambda machine: generation not in (machine.generations or (generation,)),
        every=every,
        fix=fix,
        is_new=lambda _: True,
    )


@check("azure_image_is_generation_2", reads=TEXT)
def azure_image_is_generation_2(
    field: Field, *, offer: Field, publisher: Field, certain: bool = False
) -> Problem | None:
    """The marketplace image's SKU is not of generation 1. With `certain`, its name alone does not show that it is."""
    if _Image.at(field, offer, publisher).generation(certain=certain) != 1:
        return None
    message = "{path} is {value}, a generation 1 image, but {input:security.securityType} needs generation 2."
    return Problem(field, message + " Use the generation 2 SKU of the image.")
