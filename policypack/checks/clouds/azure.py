"""Checks on Azure VM sizes.

They catch what Azure refuses when it launches a VM. A size of a series that the table lacks fits anything.
"""

from policypack.checks.clouds.machine_types import Machine
from policypack.checks.clouds.machines import all_refuse, limits_of, machine_misfit, no_type_problem
from policypack.checks.registry import TEXT, Problem, check
from policypack.view.field import Field

# From vm-naming-conventions.md in MicrosoftDocs/azure-compute-docs.
_CONFIDENTIAL_FAMILIES = ("dc", "ec", "ncc")


@check("azure_disk_fits", reads=TEXT, widened="0.2.0")
def azure_disk_fits(field: Field, *, machines: list[Field], every: bool = False) -> Problem | None:
    """Every VM size at `machines` has premium storage, if the disk type needs it.

    With `every`, one that fits is enough.
    """
    # Azure lists the sizes for Ultra Disks by zone, so a lack of premium storage is only a hint there.
    if not field.text.lower().startswith("premium" if every else ("premium", "ultra")):
        return None
    fix = 'List sizes with premium storage, such as "standard_d2s_v5", or use "StandardSSD_LRS".'
    return machine_misfit(field, machines, lambda machine: machine.has_premium_storage is False, every=every, fix=fix)


@check("azure_security_fits", reads=TEXT, widened="0.2.0")
def azure_security_fits(field: Field, *, machines: list[Field], every: bool = False) -> Problem | None:
    """Every VM size at `machines` supports the security type, if that is ConfidentialVM or TrustedLaunch.

    With `every`, one that fits is enough.
    """
    security_type = field.text.lower()
    if security_type == "confidentialvm":
        fix = 'List only sizes of the DC, EC or NCC families, such as "standard_dc2as_v5".'
        return machine_misfit(field, machines, _is_not_confidential, every=every, fix=fix)
    if security_type != "trustedlaunch":
        return None

    def refuses(machine: Machine) -> bool:
        # Azure may yet add trusted launch to the generation 2 sizes that lack it, so those are only a hint.
        return machine.generations == (1,) or (machine.has_trusted_launch is False and not every)

    fix = 'List sizes with trusted launch, such as "standard_d2s_v5".'
    return machine_misfit(field, machines, refuses, every=every, fix=fix, is_new=lambda _: True)


def _is_not_confidential(machine: Machine) -> bool:
    return machine.architectures is not None and not machine.family.startswith(_CONFIDENTIAL_FAMILIES)


@check("azure_host_encryption_fits", reads=("boolean",))
def azure_host_encryption_fits(field: Field, *, machines: list[Field]) -> Problem | None:
    """Every VM size at `machines` can encrypt at the host, if the input is true."""
    if not field.value:
        return None
    fix = 'List sizes with encryption at the host, such as "standard_d2s_v5".'
    return machine_misfit(field, machines, lambda machine: machine.has_host_encryption is False, every=False, fix=fix)


@check("azure_attachments_fit", reads=("list",))
def azure_attachments_fit(field: Field, *, machines: list[Field]) -> Problem | None:
    """Every VM size at `machines` takes as many data disks, or network interfaces, as the list has."""
    count = len(field.value or ())
    if count < 2:
        return None

    def refuses(machine: Machine) -> bool:
        return count > ((machine.interfaces if field.key == "networkInterfaces" else machine.data_disks) or count)

    problem = machine_misfit(field, machines, refuses, every=False, fix="")
    if problem:
        problem.message = "{path} has more items than {machine} at {machine.path} can attach. List larger sizes."
    return problem


@check("aks_ephemeral_disk_fits", sees_absent=True)
def aks_ephemeral_disk_fits(fields: list[Field], *, inherited: list[Field] | None = None) -> Problem | None:
    """Some VM size can hold an ephemeral OS disk. The `paths` are the disk's type, its size and the filters.

    `inherited` names the same three on the cluster. A disk type that neither writes out passes.
    """
    own = next((field for field in fields if field.is_set), None)
    if own is None or fields[0].text.lower() not in ("", "ephemeral"):
        return None
    sources = [inherited[index] if inherited and not field.is_set else field for index, field in enumerate(fields)]
    disk_type, size, filters = sources
    if disk_type.text.lower() != "ephemeral":
        return None
    limits, gib = limits_of([filters]), size.number or 0

    def is_too_small(machine: Machine) -> bool:
        per_vcpu = machine.ephemeral_gib_per_vcpu
        return machine.has_ephemeral_disk is False or (per_vcpu is not None and gib > per_vcpu * (machine.vcpus or 0))

    if not all_refuse(limits, is_too_small):
        return None
    if all_refuse(limits, lambda machine: machine.has_ephemeral_disk is False):
        own = disk_type if disk_type is fields[0] else filters
        need, fix = "has a local disk or cache for an ephemeral OS disk", 'Allow a series such as "Dds_v5"'
    else:
        own = size if size is fields[1] else own
        need, fix = "has room for an ephemeral OS disk of that size", "Shrink the disk, allow larger sizes"
    if own.resource is not fields[0].resource:
        return None  # The cluster alone has the mistake, and is told so.
    return no_type_problem(own, limits, need, fix + ', or set {input:osDiskType} to "Managed".')
