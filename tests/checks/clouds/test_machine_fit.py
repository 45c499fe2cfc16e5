"""Expected values are from the sources that docs/machines.md lists, and from Azure's pages on each series."""

import random

import pytest

from policypack.checks.clouds.ec2_images import architecture_of
from policypack.checks.clouds.machine_types import machine_table
from policypack.view.stack import Stack
from tests.rules.test_cases import CHECKER, failures
from tests.support.checking import example_resource, message

NODE, SPEC, GROUP = "index/statefulNodeAzure", "gke/oceanLaunchSpec", "gcp/elastigroup"
NONE_FITS, ONE_MISFITS = "incompatible-machine-type", "unusable-machine-type"
NO_MATCH = "filters-match-no-type"
JAMMY = "Canonical:0001-com-ubuntu-server-jammy"


def about_machines(kind, inputs):
    """Leaves out what the constraint tables say of the inputs that these cases omit."""
    words = ("machine", "generation", "instance-size", "unrecognized", "no-type", "no-allowed-type")
    return [finding for finding in failures(kind, inputs) if any(word in finding.rule for word in words)]


def node(*sizes, image=None, **inputs):
    if image:
        inputs["image"] = {
            "marketplaceImages": [dict(zip(("publisher", "offer", "sku"), image.split(":"), strict=True))]
        }
    return NODE, {"vmSizes": {"odSizes": list(sizes)}, **inputs}


def ssds(count, *types):
    return SPEC, {"instanceTypes": list(types), "storage": {"localNvmeSsdCount": count}}


def gpus(count, model, machine_type):
    return GROUP, {"instanceTypesPreemptibles": [machine_type], "gpu": [{"type": model, "count": count}]}


@pytest.mark.parametrize(
    ("cloud", "name", "vcpus", "memory_gib", "architecture"),
    [
        ("aws", "m5.large", 2, 8, "x86_64"),
        ("aws", "g4ad.xlarge", 4, 16, "x86_64"),
        ("aws", "c7g.16xlarge", 64, 128, "arm64"),
        ("azure", "standard_d8ds_v5", 8, 32, "x86_64"),
        ("azure", "standard_d2ps_v6", 2, 8, "arm64"),
        ("gcp", "n1-standard-2", 2, 7.5, "x86_64"),
        ("gcp", "e2-medium", 2, 4, "x86_64"),
        ("gcp", "n2-custom-6-12288", 6, 12, "x86_64"),
    ],
)
def test_sizes(cloud, name, vcpus, memory_gib, architecture):
    machine = machine_table(cloud).machine(name)
    assert (machine.vcpus, machine.memory_gib, machine.architecture) == (vcpus, memory_gib, architecture)


@pytest.mark.parametrize(
    ("families", "architecture"),
    [
        ("a1 t4g m6gd c7gn g5g im4gn is4gen x2gd hpc7g", "arm64"),
        ("m5 c7i-flex g4dn g5 gr6 inf2 trn1n x2iezn t2 p2", "x86_64"),
        ("mac1 mac2 mac-m4 p6e-gb200 zz9g m*", None),
    ],
)
def test_architecture_of_an_ec2_family(families, architecture):
    assert {architecture_of(family) for family in families.split()} == {architecture}


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        (node("standard_d2as_v6", image=f"{JAMMY}:22_04-lts"), [NONE_FITS]),
        (node("standard_d2as_v6", image=f"{JAMMY}:22_04-lts-gen2"), []),
        (node("standard_d2as_v6", "standard_d2as_v5", image=f"{JAMMY}:22_04-lts"), [ONE_MISFITS]),
        (node("standard_d2_v3", image="Canonical:ubuntu-24_04-lts:server"), [NONE_FITS]),
        (node("standard_d2s_v6", image="MicrosoftWindowsServer:WindowsServer:2022-datacenter"), [ONE_MISFITS]),
        (node("standard_d2s_v6", image="MicrosoftWindowsServer:WindowsServer:2022-datacenter-g2"), []),
        (node("standard_d2s_v6", image="someone:appliance:standard"), []),
        (node("standard_d2_v2", security={"securityType": "TrustedLaunch"}), [NONE_FITS]),
        (node("standard_d2ps_v5", security={"securityType": "TrustedLaunch"}), [ONE_MISFITS]),
        (node("standard_d2ps_v6", security={"securityType": "TrustedLaunch"}), []),
        (node("standard_d2as_v3", "standard_d2_v2_promo", "Standard_E8-4ds_v5"), []),
        (node("standard_d6s_v5"), ["unknown-instance-size"]),
        (node("standard_nc6"), ["retired-machine-type"]),
        (ssds(2, "n2-standard-32"), [NONE_FITS]),
        (ssds(2, "n2-standard-32", "n2-standard-16"), [ONE_MISFITS]),
        (ssds(4, "n2-standard-32", "n2-standard-16"), []),
        (ssds(1, "c3-standard-8"), [ONE_MISFITS]),
        (ssds(2, "c3-standard-8-lssd"), []),
        ((SPEC, {"instanceTypes": ["e2-standard-4"], "rootVolumeType": "hyperdisk-balanced"}), [ONE_MISFITS]),
        ((SPEC, {"instanceTypes": ["c3-standard-4"], "rootVolumeType": "hyperdisk-balanced"}), []),
        (
            (SPEC, {"filters": {"includeFamilies": ["n4*"]}, "rootVolumeType": "pd-ssd"}),
            ["setting-fits-no-allowed-type"],
        ),
        (gpus(3, "nvidia-tesla-t4", "n1-standard-4"), [ONE_MISFITS]),
        (gpus(2, "nvidia-l4", "g2-standard-4"), [ONE_MISFITS]),
        (gpus(2, "nvidia-l4", "g2-standard-24"), []),
    ],
)
def test_fit(case, expected):
    assert [finding.rule for finding in about_machines(*case)] == expected


@pytest.mark.parametrize(
    "case",
    [
        node("standard_d2_v9", osDisk={"type": "Premium_LRS"}),
        node("standard_d2s_v9", security={"securityType": "ConfidentialVM"}),
        node("standard_d2ps_v9", image=f"{JAMMY}:22_04-lts"),
        node("standard_d6as_v6", image=f"{JAMMY}:22_04-lts"),
        ssds(3, "n2-standard-36"),
        (SPEC, {"instanceTypes": ["c4n-standard-7"], "rootVolumeType": "pd-standard"}),
    ],
)
def test_a_type_that_the_tables_lack_gets_advice_and_never_blocks(case):
    assert {finding.blocking for finding in about_machines(*case)} == {False}


@pytest.mark.parametrize(
    ("case", "since"),
    [
        (ssds(2, "e2-standard-4"), "0.1.0"),
        (ssds(2, "n2-standard-32"), "0.2.0"),
        (ssds(2, "e2-standard-4", "n2-standard-32"), "0.2.0"),
        ((SPEC, {"instanceTypes": ["c4-standard-4"], "rootVolumeType": "pd-ssd"}), "0.1.0"),
        ((SPEC, {"instanceTypes": ["c4n-standard-4"], "rootVolumeType": "pd-ssd"}), "0.2.0"),
    ],
)
def test_what_only_the_larger_table_blocks_is_marked_as_new(case, since):
    assert [(finding.blocking, finding.since) for finding in about_machines(*case)] == [(True, since)]


def test_the_counts_that_a_type_takes_are_named_unless_the_type_is_secret():
    [plain], [secret] = (about_machines(*ssds(2, name)) for name in ("n2-standard-32", {"$secret": "n2-standard-32"}))
    assert "4, 8, 16 or 24" in message(plain)
    assert "24" not in message(secret)


def test_filters_drawn_around_a_real_type_always_match():
    rng = random.Random(3)
    for kind, cloud, key in [
        ("aws/ocean", "aws", "includeFamilies"),
        ("gke/oceanImport", "gcp", "includeFamilies"),
        ("azure/oceanNp", "azure", "series"),
    ]:
        for machine in rng.sample(list(machine_table(cloud).described()), 15):
            exact = {"minVcpu": machine.vcpus, "maxVcpu": machine.vcpus, "minMemoryGib": machine.memory_gib}
            filters = {key: [machine.family.upper()], **exact}
            assert NO_MATCH not in [finding.rule for finding in failures(kind, {"filters": filters})], machine.name
            filters["minMemoryGib"] = 100_000
            assert NO_MATCH in [finding.rule for finding in failures(kind, {"filters": filters})], machine.name


@pytest.mark.parametrize(
    ("arm_inputs", "expected"),
    [
        ({}, ["arm"]),
        ({"imageId": "ami-0a1b2c3d"}, ["arm"]),
        ({"imageId": "ami-0a1b2c3e"}, []),
        ({"imageId": "$unknown"}, []),
        ({"instanceTypes": ["m7g.large", "zz9.large"]}, []),
    ],
)
def test_two_launch_specs_with_one_image(arm_inputs, expected):
    resources = [
        example_resource("aws/ocean", "main", {"imageId": "ami-0a1b2c3d"}),
        example_resource("aws/oceanLaunchSpec", "x86", {"oceanId": "main", "instanceTypes": ["m5.large"]}),
        example_resource(
            "aws/oceanLaunchSpec", "arm", {"oceanId": "main", "instanceTypes": ["m7g.large"], **arm_inputs}
        ),
    ]
    found = [finding for finding in CHECKER.check_stack(Stack(resources)) if finding.status == "failed"]
    assert [finding.resource.name for finding in found if finding.rule.startswith("image-shared")] == expected
