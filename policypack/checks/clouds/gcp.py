"""Checks on Compute Engine machine types.

They catch what Compute Engine refuses when it launches a VM. A machine series that they do not know passes.
"""

import re

from policypack.checks.clouds.machines import machine_misfit
from policypack.checks.registry import NUMBERS, TEXT, Problem, check
from policypack.support.text import join_words
from policypack.view.field import Field

# The facts about each series are from github.com/GoogleCloudPlatform/cluster-autoscaler at commit 7d25050, in
# pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
_HYPERDISK_ONLY = frozenset({"a4", "a4x", "c4", "c4a", "c4d", "g4", "h4d", "m4", "n4", "n4a", "n4d"})
_NO_STANDARD_DISK = _HYPERDISK_ONLY | {"a3", "c3", "c3d", "h3", "z3"}
_SERIES = _NO_STANDARD_DISK | {"a2", "c2", "c2d", "e2", "g2", "m1", "m2", "m3", "n1", "n2", "n2d", "t2a", "t2d"}
_ARM = frozenset({"a4x", "c4a", "n4a", "t2a"})
_NO_LOCAL_SSD = frozenset({"e2", "f1", "g1", "h3", "m2", "n4", "n4a", "n4d", "t2a", "t2d"})
_REFUSING_DISK = {
    "pd-standard": _NO_STANDARD_DISK,
    "pd-balanced": _HYPERDISK_ONLY,
    "pd-ssd": _HYPERDISK_ONLY | {"h3"},
    "pd-extreme": _HYPERDISK_ONLY,
    "local-ssd": _NO_LOCAL_SSD,
}
_DISK_FIX = 'Use "pd-balanced" on series such as C3 and G2 and "hyperdisk-balanced" on N4 and C4, or list other types.'
_LOCAL_SSD_FIX = "List types that take local SSDs, such as N2 or C2, or remove the SSDs."
_SERIES_OF_GPU = {
    **{f"nvidia-tesla-{model}": "n1" for model in ("k80", "p4", "p100", "t4", "v100")},
    "nvidia-tesla-a100": "a2",
    "nvidia-a100-80gb": "a2",
    "nvidia-h100-80gb": "a3",
    "nvidia-l4": "g2",
}
_VCPUS = {
    "c2": (4, 8, 16, 30, 60),
    "c2d": (2, 4, 8, 16, 32, 56, 112),
    "c3": (4, 8, 22, 44, 88, 176),
    "c3d": (4, 8, 16, 30, 60, 90, 180, 360),
    "e2": (2, 4, 8, 16, 32),
    "n1": (1, 2, 4, 8, 16, 32, 64, 96),
    "n2": (2, 4, 8, 16, 32, 48, 64, 80, 96, 128),
    "n2d": (2, 4, 8, 16, 32, 48, 64, 80, 96, 128, 224),
    "n4": (2, 4, 8, 16, 32, 48, 64, 80),
    "t2a": (1, 2, 4, 8, 16, 32, 48),
    "t2d": (1, 2, 4, 8, 16, 32, 48, 60),
}
_PREDEFINED = re.compile(r"([a-z0-9]{2,4})-(?:standard|highmem|highcpu)-([0-9]{1,5})")
# These projects put "arm64" in the name of an Arm image. For the images that Google builds, see
# github.com/GoogleCloudPlatform/guest-test-infra, concourse/pipelines/linux-image-build.jsonnet
_PUBLIC_IMAGE = re.compile(
    r"(?:^|/)(?:gke-node-images|(?:centos|cos|debian|rhel|rocky-linux|suse|ubuntu-os|windows)-cloud)/"
)


def _series(machine_type: str) -> str:
    return machine_type.partition("-")[0]


@check("gcp_disk_fits", reads=TEXT)
def gcp_disk_fits(field: Field, *, machines: list[Field], every: bool = False) -> Problem | None:
    """Every machine type at `machines` supports the disk type. With `every`, one that fits is enough."""
    refusing = _REFUSING_DISK.get(field.text.lower())
    if refusing is None:
        return None
    fix = _LOCAL_SSD_FIX if refusing is _NO_LOCAL_SSD else _DISK_FIX
    if refusing is _NO_STANDARD_DISK and not every:
        refusing |= {"g2"}  # It can attach such a disk but not boot from one, so this is only advice.
    return machine_misfit(field, machines, lambda name: _series(name) in refusing, every=every, fix=fix)


@check("gcp_local_ssd_fits", reads=NUMBERS)
def gcp_local_ssd_fits(field: Field, *, machines: list[Field], every: bool = False) -> Problem | None:
    """Every machine type at `machines` supports local SSDs, if their count is above 0.

    With `every`, one that fits is enough.
    """
    if (field.number or 0) <= 0:
        return None
    return machine_misfit(field, machines, lambda name: _series(name) in _NO_LOCAL_SSD, every=every, fix=_LOCAL_SSD_FIX)


@check("gcp_gpu_fits", reads=TEXT)
def gcp_gpu_fits(field: Field, *, machines: list[Field], every: bool = False) -> Problem | None:
    """Every machine type at `machines` is of the series that the GPU attaches to.

    With `every`, one that fits is enough.
    """
    host = _SERIES_OF_GPU.get(field.text.lower())
    if host is None:
        return None
    others = _SERIES - {host}
    fix = "T4, P4, P100 and V100 GPUs attach only to N1 types, L4 to G2, A100 to A2 and H100 to A3. List those."
    return machine_misfit(field, machines, lambda name: _series(name) in others, every=every, fix=fix)


@check("gcp_image_fits", reads=TEXT)
def gcp_image_fits(field: Field, *, machines: list[Field], every: bool = False) -> Problem | None:
    """Every machine type at `machines` has the architecture in the image's name.

    With `every`, one that fits is enough.
    """
    image = field.text.lower()
    is_arm = "arm64" in image.rpartition("/")[2]
    # The name of a team's own image is a hint, and no proof.
    if not _PUBLIC_IMAGE.search(image) and (every or not is_arm):
        return None
    refusing = _SERIES - _ARM if is_arm else _ARM
    fix = "An arm64 image needs Arm types, such as T2A or C4A, and any other image needs x86 types."
    return machine_misfit(field, machines, lambda name: _series(name) in refusing, every=every, fix=fix)


@check("gcp_machine_size", reads=TEXT, by_value=True)
def gcp_machine_size(field: Field) -> Problem | None:
    """A predefined machine type has a number of vCPUs that its series comes in."""
    match = _PREDEFINED.fullmatch(field.text.lower())
    counts = _VCPUS.get(match[1]) if match else None
    if match is None or counts is None or int(match[2]) in counts:
        return None
    message = "{path} is {value}, a size that its series is not known to have. Use {counts} vCPUs."
    return Problem(field, message, counts=join_words([str(count) for count in counts], "or"))
