"""Rewrites the tables of machine types from local copies of public data. docs/machines.md says how to get those.

uv run python -m tools.machine_tables aws --botocore DIR --moto DIR --karpenter DIR
"""

import argparse
import csv
import gzip
import json
import re
import subprocess
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import msgspec
import yaml

from policypack.checks.clouds.machine_types import TABLES_FOLDER, Cloud, Machine, azure_size, family_of, squeezed
from policypack.model.release import FIRST_RELEASE

CORRECTIONS_FILE = Path(__file__).with_name("machine_corrections.yaml")
Facts = dict[str, Any]
Table = dict[str, Any]
"""Facts by machine type under "types", and any further sections."""

# For each cloud, the option that names a copy of a source, and that source's address and licence.
SOURCES: dict[Cloud, dict[str, tuple[str, str]]] = {
    "aws": {
        "botocore": ("github.com/boto/botocore", "Apache-2.0"),
        "moto": ("github.com/getmoto/moto", "Apache-2.0"),
        "karpenter": ("github.com/aws/karpenter-provider-aws", "Apache-2.0"),
    },
    "azure": {
        "karpenter": ("github.com/Azure/karpenter-provider-azure", "Apache-2.0"),
        "skus": ("github.com/DarrenJohns/djtools-azure-vm-sku-locator", "MIT, Copyright (c) 2025 DJ Tools"),
        "ubuntu": ("github.com/canonical/ubuntu-cloud-docs", "CC-BY-SA"),
        "older_ubuntu": ("github.com/canonical/ubuntu-cloud-docs", "CC-BY-SA"),
    },
    "gcp": {
        "autoscaler": ("github.com/GoogleCloudPlatform/cluster-autoscaler", "Apache-2.0"),
        "disk_driver": ("github.com/kubernetes-sigs/gcp-compute-persistent-disk-csi-driver", "Apache-2.0"),
        "calculator": ("github.com/Cyclenerd/google-cloud-pricing-cost-calculator", "Apache-2.0"),
    },
}


def read_aws(botocore: Path, moto: Path, karpenter: Path) -> Table:
    """botocore names every type that there ever was. The others record DescribeInstanceTypes, and each lacks a few."""
    model = json.loads(gzip.decompress((botocore / "data/ec2/2016-11-15/service-2.json.gz").read_bytes()))
    types: dict[str, Facts] = {name: {} for name in model["shapes"]["InstanceType"]["enum"]}
    reference = (karpenter / "website/content/en/docs/reference/instance-types.md").read_text()
    for section in reference.split("\n### `")[1:]:
        labels = dict(re.findall(r"\|[\w.]+/(?:instance-)?([\w-]+)\|(.*)\|", section))
        types[labels["type"]] = {
            "vcpus": int(labels["cpu"]),
            "memory_gib": int(labels["memory"]) / 1024,
            "gpus": int(labels.get("gpu-count", 0)),
            "architectures": [labels["arch"].replace("amd64", "x86_64")],
        }
    described = json.loads(gzip.decompress((moto / "ec2/resources/instance_types.json.gz").read_bytes()))
    return {"types": types | {name: _ec2_facts(each) for name, each in described.items()}}


def _ec2_facts(described: dict[str, Any]) -> Facts:
    network, store = described["NetworkInfo"], described.get("InstanceStorageInfo", {})
    cards = network["NetworkCards"]
    disks = {"ebs", *(disk["Type"] for disk in store.get("Disks", ()))}
    if {store.get("NvmeSupport"), described["EbsInfo"].get("NvmeSupport")} & {"required", "supported"}:
        disks.add("nvme")
    speeds = [sum(card.get(f"{kind}BandwidthInGbps", 0) for card in cards) for kind in ("Baseline", "Peak")]
    return {
        "vcpus": described["VCpuInfo"]["DefaultVCpus"],
        "memory_gib": described["MemoryInfo"]["SizeInMiB"] / 1024,
        # A type with a fraction of a GPU has a count of 0.
        "gpus": sum(gpu.get("Count") or 1 for gpu in described.get("GpuInfo", {}).get("Gpus", ())),
        "architectures": sorted(described["ProcessorInfo"]["SupportedArchitectures"]),
        "disk_types": sorted(disks),
        "interfaces": network["MaximumNetworkInterfaces"],
        "network_gbps": speeds if all(speeds) else None,
        "hypervisors": [described.get("Hypervisor", "nitro")],  # Bare metal has none, but is built on Nitro.
        "root_devices": sorted(described["SupportedRootDeviceTypes"]),
        "virtualization": sorted(described["SupportedVirtualizationTypes"]),
        "has_ena": network["EnaSupport"] != "unsupported",
    }


def read_azure(karpenter: Path, skus: Path, ubuntu: Path, older_ubuntu: Path) -> Table:
    """Karpenter names the sizes, and the SKU locator records the Resource SKUs API for each region."""
    known = yaml.safe_load((karpenter / "pkg/providers/instancetype/known_skus.yaml").read_text())
    types: dict[str, Facts] = {sku["name"].lower(): {} for sku in known}
    series: dict[str, set[str]] = defaultdict(set)
    for region in sorted((skus / "data").glob("*.json")):
        listing = json.loads(region.read_text())
        for sku in listing["skus"] if "skuCount" in listing else ():
            quota_name = squeezed(sku["family"]).removeprefix("standard").removesuffix("family")
            series[quota_name].add(family_of("azure", sku["name"].lower()))
            types[sku["name"].lower()] = {
                "vcpus": sku["vCPUs"],
                "memory_gib": sku["memoryGB"],
                "gpus": None if sku["size"].startswith("N") else 0,
                "architectures": [sku["cpuArchitecture"].lower().replace("x64", "x86_64")],
                "interfaces": sku["maxNICs"],
                "data_disks": sku["maxDataDisks"],
                "generations": list(map(int, re.findall(r"\d", sku["hyperVGenerations"]))),
                "has_accelerated_networking": sku["acceleratedNetworking"],
                "has_ephemeral_disk": sku["ephemeralOSDisk"],
                "has_host_encryption": sku["encryptionAtHost"],
                "has_premium_storage": sku["premiumIO"],
            }
    images: dict[str, Facts] = defaultdict(dict)
    for docs in (older_ubuntu, ubuntu):
        [page] = docs.glob("**/azure-how-to/instances/find-ubuntu-images.rst")
        rows = re.findall(r"- (amd64|arm64)\s+- gen([12])\s+- ``(canonical:[^:]+):([^:]+):", page.read_text().lower())
        for architecture, generation, offer, sku in rows:
            images[offer][sku] = [architecture.replace("amd64", "x86_64"), int(generation)]
    return {
        "types": {name: facts for name, facts in types.items() if azure_size(name)},
        "other_names": {name: sorted(each) for name, each in series.items() if set(map(squeezed, each)) != {name}},
        "images": images,
    }


def read_gcp(autoscaler: Path, disk_driver: Path, calculator: Path) -> Table:
    """The calculator records Compute Engine's list of types, and GKE's autoscaler says what each can attach."""
    gke = autoscaler / "pkg/cloudprovider/gke"
    labels = "".join(file.read_text() for file in sorted((gke / "labels").glob("*.go")))
    gpu_names = dict(re.findall(r'(Nvidia\w+) += "(nvidia-[^"]+)"', labels))
    config_map = yaml.safe_load((disk_driver / "deploy/kubernetes/overlays/node-labeler/configmap.yaml").read_text())
    driver_disks = json.loads(config_map["data"]["machine-pd-compatibility.json"])
    types: dict[str, Facts] = {}
    families: dict[str, Facts] = {}
    config = (gke / "machinetypes/deprecated_machine_types_config.go").read_text()
    for family in config.split("RegisterMachineFamily(")[1:]:
        name = re.findall(r'name: +"(\w+)"', family)[0]
        gpus = re.findall(r"Nvidia\w+", "".join(re.findall(r"onboardSupportedGpus\(([^)]*)", family)))
        boot = _gke_disk_types(family, "supportedBootDiskTypes")
        # A disk type is ruled out only where neither source has it.
        disks = boot | _gke_disk_types(family, "supportedAttachDiskTypes") | set(driver_disks.get(name, ()))
        families[name] = {
            "architectures": ["arm64" if "gce.Arm64" in family else "x86_64"],
            "disk_types": sorted(disks | ({"local-ssd"} if "EphemeralLocalSsdCount" in family else set())),
            "boot_disk_types": sorted(boot) or None,
            "gpu_types": sorted(gpu_names[gpu] for gpu in gpus),
        }
        types |= {size: families[name] | facts for size, facts in _gke_types(family, has_gpus=bool(gpus))}
    with (calculator / "tools/machinetypes.csv").open() as file:
        for row in csv.DictReader(file, delimiter=";"):
            facts = types.setdefault(row["NAME"], dict(families.get(family_of("gcp", row["NAME"]), {})))
            facts.update(vcpus=int(row["CPUS"]), memory_gib=float(row["MEMORY_GB"]))
    gpu_config = (gke / "machinetypes/deprecated_machine_types_gpu_config.go").read_text()
    limits = re.findall(r"(Nvidia\w+) = RegisterGpu.*?maxCpuCount: [^{]*\{(.*?)\}", gpu_config, re.DOTALL)
    attached = {
        gpu_names[gpu]: {count: int(vcpus) for count, vcpus in re.findall(r"(\d+): +(\d+)", counts)}
        for gpu, counts in limits
        if gpu_names[gpu] in families["n1"]["gpu_types"]
    }
    return {"types": types, "gpus": attached}


def _gke_disk_types(family: str, key: str) -> set[str]:
    """pd-ssd for DiskTypeSSD, and hyperdisk-ml for DiskTypeHyperdiskMl."""
    body = "".join(re.findall(key + r": [^{\n]*\{(.*?)\}", family, re.DOTALL))
    words = (re.sub(r"(?<=[a-z])(?=[A-Z])", "-", each).lower() for each in re.findall(r"Type(?:PD)?(\w+):", body))
    return {word if "hyperdisk" in word else f"pd-{word}" for word in words} | set(re.findall(r'"([\w-]+)":', body))


def _gke_types(family: str, *, has_gpus: bool) -> Iterator[tuple[str, Facts]]:
    for entry in family.split('NewMachineTypeInfo("')[1:]:
        if entry.startswith("custom-"):  # GKE fills gaps between the sizes with these.
            continue
        name, vcpus, memory = re.findall(r'^([^"]+)", (\d+), ([\d.]+)', entry)[0]
        gpus = re.search(r"withGpuOverride\(\w+, (\d+)", entry)
        ssds = re.search(r"EphemeralLocalSsdCounts?\(([^)]*)", entry)
        # Where a family has types named for their SSDs, the others take none.
        without_ssds: list[int] | None = [] if '-lssd"' in family or "EphemeralLocalSsd" not in family else None
        facts = {
            "vcpus": int(vcpus),
            "memory_gib": float(memory),
            "gpus": int(gpus[1]) if gpus else None if has_gpus else 0,
            "local_ssd_counts": json.loads(f"[{ssds[1]}]") if ssds else without_ssds,
        }
        yield name, facts


READERS: dict[Cloud, Callable[..., Table]] = {"aws": read_aws, "azure": read_azure, "gcp": read_gcp}


def corrected(cloud: Cloud, table: Table, corrections: dict[str, Any]) -> dict[str, dict[str, Facts]]:
    """The facts of each type, by family. The corrections file describes its keys."""
    families: dict[str, dict[str, Facts]] = defaultdict(dict)
    for name, facts in table["types"].items():
        families[family_of(cloud, name)][name] = dict(facts)
    first_release = {"families": corrections["in_first_release"], "set": {"since": FIRST_RELEASE}}
    for correction in [*corrections["facts"], first_release]:
        for name in correction.get("add", "").split():
            families[family_of(cloud, name)].setdefault(name, {})
        for pattern in correction["families"].split():
            matching = [types for family, types in families.items() if fnmatchcase(family, pattern)]
            if not matching:
                raise ValueError(f"no {cloud} family matches the correction for {pattern}")
            for facts in (facts for types in matching for facts in types.values()):
                facts.update(correction.get("set", {}))
                for fact, wrong in correction.get("remove", {}).items():
                    facts[fact] = [item for item in facts[fact] if item not in wrong]
    return families


def stored_family(types: dict[str, Facts]) -> dict[str, Any]:
    """What all types share is stored once, and the rest as a row for each type, from small to large."""
    for name, facts in types.items():
        msgspec.convert({"name": name, "family": "", **facts}, Machine)
    names = sorted(types, key=lambda name: ("metal" in name, *_size(types[name]), _natural(name)))
    facts_used = [fact for fact in Machine.__struct_fields__ if any(f.get(fact) is not None for f in types.values())]
    values = {fact: [_short(types[name].get(fact)) for name in names] for fact in facts_used}
    columns = [fact for fact, each in values.items() if any(value != each[0] for value in each)]
    return {
        "shared": {fact: each[0] for fact, each in values.items() if fact not in columns},
        "columns": columns,
        "types": {name: [values[fact][index] for fact in columns] for index, name in enumerate(names)},
    }


def _size(facts: Facts) -> tuple[float, float]:
    return facts.get("vcpus") or 0, facts.get("memory_gib") or 0


def _natural(name: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(6), name)


def _short(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_short, value))
    return (int(value) if value.is_integer() else round(value, 3)) if isinstance(value, float) else value


def source_record(address: str, licence: str, copy: Path) -> dict[str, str]:
    """An installed package has a version but no date, so it is dated by the day that it was read."""
    if installed := next(copy.parent.glob(f"{copy.name}-*.dist-info"), None):
        version, day = installed.stem.rpartition("-")[2], date.today().isoformat()
    else:
        log = subprocess.check_output(["git", "-C", copy, "log", "-1", "--format=%h %cs"], text=True)
        version, day = log.split()
    return {"source": address, "version": version, "date": day, "licence": licence}


def table_text(sections: dict[str, Any]) -> str:
    """JSON with one line for each family, so that a diff shows which ones changed."""

    def lines(section: Any) -> str:
        if isinstance(section, list):
            return "[\n" + ",\n".join(map(json.dumps, section)) + "\n]"
        rows = (f'"{key}":{json.dumps(section[key], separators=(",", ":"))}' for key in sorted(section, key=_natural))
        return "{\n" + ",\n".join(rows) + "\n}"

    return "{" + ",\n".join(f'"{name}":{lines(section)}' for name, section in sections.items()) + "}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    clouds = parser.add_subparsers(dest="cloud", required=True)
    for name, sources in SOURCES.items():
        options = clouds.add_parser(name)
        for option, (address, _) in sources.items():
            options.add_argument(f"--{option.replace('_', '-')}", type=Path, required=True, help=f"a copy of {address}")
    copies = vars(parser.parse_args())
    cloud: Cloud = copies.pop("cloud")
    table, corrections = READERS[cloud](**copies), yaml.safe_load(CORRECTIONS_FILE.read_text())[cloud]
    families = {name: stored_family(types) for name, types in corrected(cloud, table, corrections).items()}
    for offer, skus in corrections.get("images", {}).items():
        table["images"][offer].update(skus)
    del table["types"]
    records = [source_record(*SOURCES[cloud][option], copy) for option, copy in copies.items()]
    (TABLES_FOLDER / f"{cloud}.json").write_text(table_text({"sources": records, "families": families, **table}))


if __name__ == "__main__":
    main()
