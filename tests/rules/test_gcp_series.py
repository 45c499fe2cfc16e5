"""What each Compute Engine machine series takes, from GoogleCloudPlatform/cluster-autoscaler at commit 7d25050:
pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go."""

import pytest

from tests.rules.test_cases import failures

PERSISTENT = "pd-standard pd-balanced pd-ssd"
# The architecture, then the persistent disks, local SSDs and GPUs that some type of the series boots from or attaches.
SERIES = {
    "a2": f"x86 {PERSISTENT} local-ssd nvidia-tesla-a100 nvidia-a100-80gb",
    "a3": "x86 pd-balanced pd-ssd local-ssd nvidia-h100-80gb",
    "a4": "x86 local-ssd",
    "a4x": "arm local-ssd",
    "c2": f"x86 {PERSISTENT} local-ssd",
    "c2d": f"x86 {PERSISTENT} local-ssd",
    "c3": "x86 pd-balanced pd-ssd local-ssd",
    "c3d": "x86 pd-balanced pd-ssd local-ssd",
    "c4": "x86 local-ssd",
    "c4a": "arm local-ssd",
    "c4d": "x86 local-ssd",
    "e2": f"x86 {PERSISTENT}",
    "g2": f"x86 {PERSISTENT} local-ssd nvidia-l4",
    "g4": "x86 local-ssd",
    "h3": "x86 pd-balanced",
    "h4d": "x86 local-ssd",
    "m1": f"x86 {PERSISTENT} local-ssd",
    "m2": f"x86 {PERSISTENT}",
    "m3": f"x86 {PERSISTENT} local-ssd",
    "m4": "x86",
    "n1": f"x86 {PERSISTENT} local-ssd nvidia-tesla-t4 nvidia-tesla-v100",
    "n2": f"x86 {PERSISTENT} local-ssd",
    "n2d": f"x86 {PERSISTENT} local-ssd",
    "n4": "x86",
    "n4a": "arm",
    "n4d": "x86",
    "t2a": f"arm {PERSISTENT}",
    "t2d": f"x86 {PERSISTENT}",
    "z3": "x86 pd-balanced pd-ssd local-ssd",
}


def boot_disk(**parameters):
    return {"disks": [{"boot": True, "initializeParams": [parameters]}]}


SETTINGS = {
    "x86": boot_disk(sourceImage="debian-cloud/debian-12"),
    "arm": boot_disk(sourceImage="debian-cloud/debian-12-arm64"),
    **{disk: boot_disk(diskType=disk) for disk in [*PERSISTENT.split(), "local-ssd"]},
    **{word: {"gpu": [{"type": word}]} for row in SERIES.values() for word in row.split() if "nvidia" in word},
}


def blocked(machine_type):
    return {
        name
        for name, inputs in SETTINGS.items()
        for finding in failures("gcp/elastigroup", {"instanceTypesPreemptibles": [machine_type], **inputs})
        if finding.blocking
    }


@pytest.mark.parametrize("series", SERIES)
def test_a_series_is_blocked_from_what_it_does_not_take(series):
    refused = SETTINGS.keys() - SERIES[series].split()
    not_checked = {"local-ssd"} if series == "m4" else set()
    assert refused - not_checked <= blocked(f"{series}-standard-8") <= refused


@pytest.mark.parametrize("machine_type", ["q9-standard-8", "n5a-standard-8", "x4-megamem-960-metal", "custom-4-5120"])
def test_a_series_that_the_source_lacks_never_blocks(machine_type):
    assert blocked(machine_type) == set()


@pytest.mark.parametrize("machine_type", ["f1-micro", "g1-small"])
def test_a_shared_core_type_takes_no_local_ssd(machine_type):
    assert blocked(machine_type) == {"local-ssd"}


def test_a_standard_disk_on_g2_is_advice():
    found = failures(
        "gke/oceanLaunchSpec", {"oceanId": "o-1", "instanceTypes": ["g2-standard-4"], "rootVolumeType": "pd-standard"}
    )
    assert [(finding.rule, finding.blocking) for finding in found] == [("unusable-machine-type", False)]
