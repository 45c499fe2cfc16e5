"""What is known of each cloud's machine types. `tools/machine_tables.py` writes the tables in `tables/`.

A table is read when a check first needs it, and a family is decoded when it is first looked up.
"""

import fnmatch
import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from policypack.model.release import FIRST_RELEASE

Cloud = Literal["aws", "azure", "gcp"]
TABLES_FOLDER = Path(__file__).with_name("tables")

_AZURE_SIZE = re.compile(r"(?:standard|basic)_([a-z]{1,4})[0-9]{1,4}(?:-[0-9]{1,4})?([a-z]{0,8})(_.*?)??(?:_promo)?")
_GCP_CUSTOM = re.compile(r"[a-z0-9]{2,4}-custom-([0-9]{1,4})-([0-9]{1,8})(?:-ext)?")


class Machine(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A fact that is None is not known, and so rules nothing out."""

    name: str
    family: str
    is_listed: bool = True
    """False for a size that the table lacks. It has only what holds for a whole family."""
    since: str = "0.2.0"
    """The first release that knew the family."""
    is_retired: bool = False
    vcpus: float | None = None
    memory_gib: float | None = None
    gpus: float | None = None
    architectures: tuple[str, ...] | None = None
    categories: tuple[str, ...] | None = None
    disk_types: tuple[str, ...] | None = None
    interfaces: int | None = None
    # AWS
    network_gbps: tuple[float, ...] | None = None
    """The baseline and the peak."""
    hypervisors: tuple[str, ...] | None = None
    root_devices: tuple[str, ...] | None = None
    virtualization: tuple[str, ...] | None = None
    has_ena: bool | None = None
    # Azure
    data_disks: int | None = None
    generations: tuple[int, ...] | None = None
    has_accelerated_networking: bool | None = None
    has_ephemeral_disk: bool | None = None
    ephemeral_gib_per_vcpu: float | None = None
    has_host_encryption: bool | None = None
    has_premium_storage: bool | None = None
    has_trusted_launch: bool | None = None
    # Google Cloud
    boot_disk_types: tuple[str, ...] | None = None
    gpu_types: tuple[str, ...] | None = None
    local_ssd_counts: tuple[int, ...] | None = None

    @property
    def architecture(self) -> str | None:
        """Either "arm64" or "x86_64", if it is known to be one of them."""
        return next((each for each in self.architectures or () if each in ("arm64", "x86_64")), None)

    @property
    def is_new(self) -> bool:
        return self.since != FIRST_RELEASE


# A family whose sizes all agree on another fact may still gain a size that does not.
_FAMILY_FACTS = (
    *("since", "is_retired", "architectures", "categories", "disk_types", "boot_disk_types", "gpu_types"),
    *("generations", "has_premium_storage"),
)


class _StoredFamily(msgspec.Struct):
    shared: dict[str, Any]
    columns: list[str]
    types: dict[str, list[Any]]


class _StoredTable(msgspec.Struct):
    families: dict[str, msgspec.Raw]
    other_names: dict[str, list[str]] = {}
    images: dict[str, dict[str, tuple[str, int]]] = {}
    gpus: dict[str, dict[int, int]] = {}


class Family(NamedTuple):
    types: dict[str, Machine]
    any_size: Machine


class MachineTable:
    """Takes names in lower case."""

    def __init__(self, cloud: Cloud) -> None:
        stored = msgspec.json.decode((TABLES_FOLDER / f"{cloud}.json").read_bytes(), type=_StoredTable)
        self.cloud = cloud
        self.images = stored.images
        """The architecture and generation of Azure's marketplace images, by `publisher:offer` and SKU."""
        self.gpus = stored.gpus
        """For each GPU that is attached to a Google Cloud machine, the most vCPUs for each number of GPUs."""
        self._stored = stored.families
        self._other_names = stored.other_names
        self._families: dict[str, Family] = {}

    @cached_property
    def _families_by_name(self) -> dict[str, list[str]]:
        return {squeezed(name): [name] for name in self._stored} | self._other_names

    def families_matching(self, pattern: str) -> list[str]:
        """The families that an entry of a filter stands for. Azure's Bs series, for one, is several of ours."""
        name = squeezed(pattern)
        names = fnmatch.filter(self._families_by_name, name.replace("[", "[[]")) if "*" in name else [name]
        return [family for each in names for family in self._families_by_name.get(each, ())]

    def family(self, name: str) -> Family | None:
        if name not in self._families and name in self._stored:
            self._families[name] = _decode_family(name, self._stored[name])
        return self._families.get(name)

    def machine(self, name: str) -> Machine | None:
        """None if the table lacks the whole family."""
        family = self.family(family_of(self.cloud, name))
        if family is None:
            return None
        if listed := family.types.get(name):
            return listed
        if self.cloud == "gcp" and (custom := _GCP_CUSTOM.fullmatch(name)):
            vcpus, memory_gib = int(custom[1]), int(custom[2]) / 1024
            return msgspec.structs.replace(family.any_size, name=name, vcpus=vcpus, memory_gib=memory_gib)
        return family.any_size

    def described(self, families: Iterable[str] | None = None) -> Iterator[Machine]:
        """The types that can launch and whose size is known, in these families or in all."""
        for family in filter(None, map(self.family, self._stored if families is None else families)):
            yield from (machine for machine in family.types.values() if machine.vcpus and not machine.is_retired)


@cache
def machine_table(cloud: Cloud) -> MachineTable:
    return MachineTable(cloud)


def _decode_family(name: str, raw: msgspec.Raw) -> Family:
    stored = msgspec.json.decode(raw, type=_StoredFamily)
    rows = [
        {"name": size, "family": name, **stored.shared, **dict(zip(stored.columns, row, strict=True))}
        for size, row in stored.types.items()
    ]
    common = {fact: value for fact, value in stored.shared.items() if fact in _FAMILY_FACTS}
    return Family(
        {machine.name: machine for machine in msgspec.convert(rows, list[Machine])},
        msgspec.convert({"name": name, "family": name, "is_listed": False, **common}, Machine),
    )


class AzureSize(NamedTuple):
    family: str
    features: str
    version: str


@lru_cache(maxsize=1024)
def azure_size(name: str) -> AzureSize | None:
    """("dc", "as", "_v5") for standard_dc4as_v5."""
    match = _AZURE_SIZE.fullmatch(name)
    return AzureSize(*match.groups("")) if match else None


def family_of(cloud: Cloud, name: str) -> str:
    """m5 for m5.large, n2 for n2-standard-4, and ds_v5 for standard_d4s_v5."""
    if cloud == "azure":
        return "".join(azure_size(name) or ())
    return name.partition("." if cloud == "aws" else "-")[0]


def squeezed(name: str) -> str:
    """Azure takes "East US" for eastus, and writes one series as "Ds v5", Ds_v5 or Dsv5."""
    return name.lower().replace(" ", "").replace("_", "")


def cloud_of(token: str) -> Cloud:
    """The cloud whose machines a resource type launches."""
    module = token.partition(":")[2]
    return "aws" if module.startswith(("aws/", "ecs/")) else "gcp" if module.startswith(("gcp/", "gke/")) else "azure"
