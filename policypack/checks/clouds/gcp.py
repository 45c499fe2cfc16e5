"""Checks on Compute Engine machine types.

They catch what Compute Engine refuses when it launches a VM. A machine series that the table lacks passes.
"""

import re

from policypack.checks.clouds.machine_types import Machine, machine_table
from policypack.checks.clouds.machines import all_refuse, limits_of, machine_at, machine_misfit, no_type_problem
from policypack.checks.registry import NUMBERS, TEXT, Problem, check
from policypack.support.text import join_words
from policypack.view.field import Field

_DISK_TYPES = frozenset(
    {"pd-standard", "pd-balanced", "pd-ssd", "pd-extreme", "local-ssd"}
    | {f"hyperdisk-{kind}" for kind in ("balanced", "balanced-high-availability", "extreme", "ml", "throughput")}
)
_DISK_FIX = 'Use "pd-balanced" on series such as C3 and G2 and "hyperdisk-balanced" on N4 and C4, or list other types.'
_LOCAL_SSD_FIX = "List types that take local SSDs, such as N2 or C2, or remove the SSDs."
_GPUS = re.compile(r"nvidia-(?:tesla-(?:k80|p4|p100|t4|v100|a100)|[ah]100-80gb|l4)")
# These projects put "arm64" in the name of an Arm image. For the images that Google builds, see
# github.com/GoogleCloudPlatform/guest-test-infra, concourse/pipelines/linux-image-build.jsonnet
_PUBLIC_IMAGE = re.compile(
    r"(?:^|/)(?:gke-node-images|(?:centos|cos|debian|rhel|rocky-linux|suse|ubuntu-os|windows)-cloud)/"
)


@check("gcp_disk_fits", reads=TEXT, widened="0.2.0")
def gcp_disk_fits(field: Field, *, machines: list[Field], every: bool = False) -> Problem | None:
    """Every machine type at `machines` supports the disk type. With `every`, one that fits is enough."""
    disk = field.text.lower()
    if disk not in _DISK_TYPES:
        return None
    refuses = _surely_refuses_disk if every else _refuses_disk
    return machine_misfit(
        field,
        machines,
        lambda machine: refuses(machine, disk),
        every=every,
        fix=_LOCAL_SSD_FIX if disk == "local-ssd" else _DISK_FIX,
        is_new=lambda machine: _is_new_refusal(machine, disk),
    )


def _refuses_disk(machine: Machine, disk: str) -> bool:
    if disk not in _DISK_TYPES or machine.disk_types is None:
        return False
    if disk == "pd-standard" and machine.boot_disk_types:  # G2 can attach one, but cannot boot from it.
        return disk not in machine.boot_disk_types
    return disk not in machine.disk_types or (disk == "local-ssd" and machine.local_ssd_counts == ())


def _surely_refuses_disk(machine: Machine, disk: str) -> bool:
    """The sources differ on which series take Hyperdisk and pd-extreme, so a lack of those alone is no proof."""
    if machine.disk_types is None or disk.startswith("hyperdisk"):
        return False
    return ("pd-balanced" if disk == "pd-extreme" else disk) not in machine.disk_types


def _is_new_refusal(machine: Machine, disk: str) -> bool:
    if disk == "pd-standard":
        return False
    return not _surely_refuses_disk(machine, disk) or (disk, machine.family) == ("local-ssd", "m4")


@check("gcp_local_ssd_fits", reads=NUMBERS, widened="0.2.0")
def gcp_local_ssd_fits(field: Field, *, machines: list[Field], every: bool = False) -> Problem | None:
    """Every machine type at `machines` takes that many local SSDs, if their count is above 0.

    With `every`, one that fits is enough.
    """
    count = field.number or 0
    if count <= 0:
        return None

    def refuses(machine: Machine) -> bool:
        # GKE sets the count itself on a type whose SSDs are fixed, so only a type with a choice is proof.
        is_proof = _surely_refuses_disk(machine, "local-ssd") or len(machine.local_ssd_counts or ()) > 1
        return _refuses_ssds(machine, count) and (is_proof or not every)

    def fix(machine: Machine) -> str:
        counts = [str(each) for each in machine.local_ssd_counts or ()]
        return f"That type takes {join_words(counts, 'or')}." if counts else _LOCAL_SSD_FIX

    return machine_misfit(
        field, machines, refuses, every=every, fix=fix, is_new=lambda machine: _is_new_refusal(machine, "local-ssd")
    )


def _refuses_ssds(machine: Machine, count: float) -> bool:
    counts = machine.local_ssd_counts
    return _refuses_disk(machine, "local-ssd") or (counts is not None and count not in counts)


@check("gcp_gpu_fits", reads=TEXT, widened="0.2.0")
def gcp_gpu_fits(field: Field, *, machines: list[Field], every: bool = False) -> Problem | None:
    """Every machine type at `machines` is of the series that the GPU attaches to.

    With `every`, one that fits is enough.
    """
    gpu = field.text.lower()
    if not _GPUS.fullmatch(gpu):
        return None
    fix = "T4, P4, P100 and V100 GPUs attach only to N1 types, L4 to G2, A100 to A2 and H100 to A3. List those."
    return machine_misfit(
        field,
        machines,
        lambda machine: machine.gpu_types is not None and gpu not in machine.gpu_types,
        every=every,
        fix=fix,
    )


@check("gcp_gpu_count_fits", reads=NUMBERS)
def gcp_gpu_count_fits(field: Field, *, gpu: Field, machines: list[Field]) -> Problem | None:
    """Every machine type at `machines` takes that many GPUs of the type at the path `gpu`."""
    count, name = int(field.number or 0), gpu.text.lower()
    if count <= 0:
        return None
    most_vcpus = machine_table("gcp").gpus.get(name)

    def refuses(machine: Machine) -> bool:
        if name not in (machine.gpu_types or ()):
            return False
        if most_vcpus:
            return (machine.vcpus or 0) > most_vcpus.get(count, -1)
        return machine.gpus is not None and machine.gpus != count

    if most_vcpus:
        fix = "An N1 type takes 1, 2 or 4 GPUs, or 8 of some models, and a larger type needs more of them."
    else:
        fix = "That type comes with a fixed number of GPUs. Use that number."
    return machine_misfit(field, machines, refuses, every=False, fix=fix)


@check("gcp_image_fits", reads=TEXT, widened="0.2.0")
def gcp_image_fits(field: Field, *, machines: list[Field], every: bool = False) -> Problem | None:
    """Every machine type at `machines` has the architecture in the image's name.

    With `every`, one that fits is enough.
    """
    other = _other_architecture(field.text.lower(), certain=every)
    if other is None:
        return None
    fix = "An arm64 image needs Arm types, such as T2A or C4A, and any other image needs x86 types."
    return machine_misfit(field, machines, lambda machine: machine.architecture == other, every=every, fix=fix)


def _other_architecture(image: str, *, certain: bool) -> str | None:
    """The architecture that the image cannot boot. The name of a team's own image is a hint, and no proof."""
    is_arm = "arm64" in image.rpartition("/")[2]
    if not _PUBLIC_IMAGE.search(image) and (certain or not is_arm):
        return None
    return "x86_64" if is_arm else "arm64"


@check("gke_setting_fits", reads=NUMBERS)
def gke_setting_fits(field: Field, *, machines: list[Field], inherited: list[Field]) -> Problem | None:
    """Some type that the lists and filters at `machines` allow takes the disk type, image or number of local SSDs.

    If those are not set, the ones at `inherited` count. Other checks judge types and series that are named outright.
    """
    if not field.value or (field.number or 1) <= 0:
        return None
    text = str(field.value).lower()

    def refuses(machine: Machine) -> bool:
        if field.schema.kind != "string":
            return _refuses_ssds(machine, field.number or 0)
        if field.key == "sourceImage":
            return machine.architecture is not None and machine.architecture == _other_architecture(text, certain=False)
        return _refuses_disk(machine, text)

    limits = limits_of(machines, inherited)
    if not _is_named(machines) and all_refuse(limits, refuses):
        return no_type_problem(field, limits, "can use it", "Change it, or allow other types.")
    return None


def _is_named(machines: list[Field]) -> bool:
    blocks = (entry for entry in machines if entry.schema.kind == "object")
    return any(map(machine_at, [*machines, *(name for block in blocks for name in block["includeFamilies"].items())]))


@check("gke_inherited_disk_fits", sees_absent=True)
def gke_inherited_disk_fits(field: Field, *, inherited: Field, machines: list[Field]) -> Problem | None:
    """The disk type is given, or some type that the lists and filters at `machines` allow takes the `inherited` one."""
    limits = [] if field.value else limits_of(machines)
    if not limits or not inherited.text:
        return None
    if not all_refuse(limits, lambda machine: _refuses_disk(machine, inherited.text.lower())):
        return None
    problem = no_type_problem(field, limits, "can use the cluster's, which is {disk}", _DISK_FIX)
    problem.details["disk"] = inherited
    return problem
