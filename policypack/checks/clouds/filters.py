"""Works out which known machine types a block of filters allows.

Where Spot's meaning of a filter is in doubt, it is read in the way that allows more types.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from policypack.checks.clouds.machine_types import Cloud, Machine, machine_table
from policypack.view.field import Field


class Criterion(NamedTuple):
    """One input of a block of filters."""

    key: str
    value: Any


Criteria = tuple[Criterion, ...]

_INCLUDED = ("includeFamilies", "series")
_EXCLUDED = ("excludeFamilies", "excludeSeries")
# The fact of a machine that each input limits.
MINIMUMS = {
    **dict.fromkeys(("minVcpu", "minCpu", "requiredVcpuMinimum"), "vcpus"),
    **dict.fromkeys(("minMemoryGib", "minMemory", "requiredMemoryMinimum"), "memory_gib"),
    **dict.fromkeys(("minGpu", "requiredGpuMinimum"), "gpus"),
    **dict.fromkeys(("minEnis", "minNics"), "interfaces"),
    "minDisk": "data_disks",
    "minNetworkPerformance": "network_gbps",
}
MAXIMUMS = {
    **dict.fromkeys(("maxVcpu", "maxCpu", "requiredVcpuMaximum"), "vcpus"),
    **dict.fromkeys(("maxMemoryGib", "maxMemory", "requiredMemoryMaximum"), "memory_gib"),
    **dict.fromkeys(("maxGpu", "requiredGpuMaximum"), "gpus"),
    "maxNetworkPerformance": "network_gbps",
}
# The fact that must share a word with each list, and the words that the tables use.
_LISTS = {
    "architectures": ("architectures", "arm64 i386 x86_64"),
    "categories": (
        "categories",
        "accelerated_computing compute_optimized general_purpose memory_optimized storage_optimized",
    ),
    "diskTypes": ("disk_types", "ebs hdd nvme ssd"),
    "hypervisors": ("hypervisors", "nitro xen"),
    "rootDeviceTypes": ("root_devices", "ebs instance-store"),
    "virtualizationTypes": ("virtualization", "hvm paravirtual"),
    "vmTypes": (
        "categories",
        "computeoptimized generalpurpose gpu highperformancecompute memoryoptimized storageoptimized",
    ),
}
_SYNONYMS = {"amd64": "x86_64", "intel64": "x86_64"}
# The value with which each input asks for something, and whether a machine may have that.
_FEATURES: dict[str, tuple[str, Callable[[Machine], bool]]] = {
    "acceleratedNetworking": ("enabled", lambda machine: machine.has_accelerated_networking is not False),
    "diskPerformance": ("premium", lambda machine: machine.has_premium_storage is not False),
    "excludeMetal": ("true", lambda machine: "metal" not in machine.name),
    "isEnaSupported": ("true", lambda machine: machine.has_ena is not False),
}


def criteria_of(filters: Field) -> Criteria:
    """The inputs of the block that rule some type out, with the families first. Others' mistakes are left out."""
    keys = sorted(filters.value or (), key=lambda key: (key not in _INCLUDED, key))
    return tuple(Criterion(key, value) for key in keys if (value := _value_of(filters[key])) is not None)


def _value_of(field: Field) -> Any:
    key = field.key
    if field.schema.kind == "list":
        words = frozenset(filter(None, (item.text.lower() for item in field.items())))
        if key in _LISTS:
            words = frozenset(_SYNONYMS.get(word, word) for word in words)
            return words if words and words <= set(_LISTS[key][1].split()) else None
        return words if words and key in (*_INCLUDED, *_EXCLUDED, "gpuTypes") else None
    if key in _FEATURES:
        return str(field.value).lower() == _FEATURES[key][0] or None
    if key in MINIMUMS or key in MAXIMUMS:
        number = field.number
        return number if number is not None and (number > 0 or (number == 0 and key == "maxGpu")) else None
    return None


def is_bounded(cloud: Cloud, criteria: Criteria) -> bool:
    """Whether the tables describe every family that the filters ask for by name."""
    table = machine_table(cloud)
    patterns = (pattern for key, value in criteria if key in _INCLUDED for pattern in value)
    return all(any(table.described(table.families_matching(pattern))) for pattern in patterns)


def matching(cloud: Cloud, criteria: Criteria) -> Iterator[Machine]:
    included = next((value for key, value in criteria if key in _INCLUDED), None)
    machines = machine_table(cloud).described(None if included is None else _families(cloud, included))
    return (machine for machine in machines if meets(cloud, machine, criteria))


@lru_cache(maxsize=1024)
def matches_some(cloud: Cloud, criteria: Criteria) -> bool:
    return any(matching(cloud, criteria))


@lru_cache(maxsize=1024)
def one_for_each(cloud: Cloud, criteria: Criteria, fact: str) -> tuple[Machine, ...]:
    """One matching type for each value of the fact. Resources repeat their filters, which match hundreds of types."""
    return tuple({getattr(machine, fact): machine for machine in matching(cloud, criteria)}.values())


def meets(cloud: Cloud, machine: Machine, criteria: Criteria) -> bool:
    return all(_meets(cloud, machine, key, value) for key, value in criteria)


def _meets(cloud: Cloud, machine: Machine, key: str, value: Any) -> bool:
    if key in _INCLUDED or key in _EXCLUDED:
        return (machine.family in _families(cloud, value)) == (key in _INCLUDED)
    if key in _FEATURES:
        return _FEATURES[key][1](machine)
    if key == "gpuTypes":
        return machine.gpus != 0
    fact = getattr(machine, _LISTS[key][0] if key in _LISTS else MINIMUMS.get(key) or MAXIMUMS[key])
    if fact is None:
        return True
    if key in _LISTS:
        return not value.isdisjoint(fact)
    lowest, highest = fact if isinstance(fact, tuple) else (fact, fact)
    return bool(highest >= value if key in MINIMUMS else lowest <= value)


@lru_cache(maxsize=256)
def _families(cloud: Cloud, patterns: frozenset[str]) -> frozenset[str]:
    return frozenset(family for pattern in patterns for family in machine_table(cloud).families_matching(pattern))
