"""Checks that a machine type or family exists. None of them can prove that it does not, since clouds add new ones."""

import re
from collections.abc import Iterator

from policypack.checks.clouds.machine_types import Machine, cloud_of, family_of, machine_table, squeezed
from policypack.checks.clouds.machines import machine_at
from policypack.checks.registry import TEXT, Problem, check
from policypack.model.release import FIRST_RELEASE
from policypack.support.spelling import did_you_mean
from policypack.support.text import join_words
from policypack.view.field import Field

_GCP_PREDEFINED = re.compile(r"([a-z0-9]{2,4}-(?:standard|highmem|highcpu))-([0-9]{1,5})")
_GCP_SIZES_OF_FIRST_RELEASE = frozenset({"c2", "c2d", "c3", "c3d", "e2", "n1", "n2", "n2d", "n4", "t2a", "t2d"})
# Spot publishes no list of AKS series. The names of these follow from their sizes, unlike those of GPU series.
_REGULAR_AZURE_SERIES = re.compile(r"[abdefl][a-z]{0,6}v[0-9]{1,2}")
_WELL_FORMED = {"aws": re.compile(r"[a-z0-9-]+\.[a-z0-9-]+"), "gcp": re.compile(r"(?!custom-)[a-z0-9]+-[a-z0-9-]+")}
_FILTER_KEYS = ("includeFamilies", "series")


@check("instance_size", reads=("string", "map"), by_value=True, widened="0.2.0")
def instance_size(field: Field) -> Problem | Iterator[Problem] | None:
    """The EC2 instance type, or each key of a map, is a size that its family has. An unknown family passes."""
    if field.schema.kind != "map":
        return _missing_ec2_size(field, field.text, "is {value}, a size")
    items = field.items() if field.value else ()
    return filter(None, (_missing_ec2_size(item, str(item.key), "names a size") for item in items))


def _missing_ec2_size(field: Field, instance_type: str, found: str) -> Problem | None:
    name = instance_type.lower()
    family = machine_table("aws").family(family_of("aws", name))
    if family is None or name in family.types:
        return None
    sizes = join_words([each.partition(".")[2] for each in family.types], "or")
    message = f"{{path}} {found} that its family is not known to have. Use {{sizes}}."
    return Problem(field, message, sizes=sizes, since=family.any_size.since)


@check("azure_vm_size", reads=TEXT, by_value=True)
def azure_vm_size(field: Field) -> Problem | None:
    """The VM size is one that its series has. An unknown series passes."""
    table = machine_table("azure")
    machine = table.machine(field.text.lower().removesuffix("_promo"))
    if machine is None or machine.is_listed:
        return None
    sizes = [each.name for each in table.described([machine.family]) if not re.search("-|_promo", each.name)]
    message = "{path} is {value}, a size that its series is not known to have. Use {sizes}."
    return Problem(field, message, sizes=join_words(sizes, "or")) if sizes else None


@check("gcp_machine_size", reads=TEXT, by_value=True, widened="0.2.0")
def gcp_machine_size(field: Field) -> Problem | None:
    """A predefined machine type has a shape and a number of vCPUs that its series comes in."""
    table, name = machine_table("gcp"), field.text.lower()
    machine = table.machine(name)
    if machine is None or machine.is_listed or "-custom-" in name or machine.family == name:
        return None
    sizes = list(table.described([machine.family]))
    match = _GCP_PREDEFINED.fullmatch(name)
    is_old = (
        match and machine.family in _GCP_SIZES_OF_FIRST_RELEASE and all(each.vcpus != int(match[2]) for each in sizes)
    )
    since = FIRST_RELEASE if is_old else "0.2.0"
    start = "{path} is {value}, a size that its series is not known to have."
    if counts := match and [f"{each.vcpus:g}" for each in sizes if each.name.rpartition("-")[0] == match[1]]:
        return Problem(field, start + " Use {counts} vCPUs.", counts=join_words(counts, "or"), since=since)
    shapes = sorted({each.name.split("-")[1] for each in sizes})
    return Problem(field, start + " Use one of its {shapes} types.", shapes=join_words(shapes, "or"), since=since)


@check("known_family", reads=TEXT, by_value=True)
def known_family(field: Field) -> Problem | None:
    """The cloud has the family of the machine type, or a family that the entry of a filter matches."""
    cloud, name = cloud_of(field.schema.token), field.text.lower()
    table = machine_table(cloud)
    if _is_in_filter(field):
        family = name
        is_judged = cloud != "azure" or _REGULAR_AZURE_SERIES.fullmatch(squeezed(name))
        if not name or not is_judged or table.families_matching(name):
            return None
        found = "which matches no known family"
    else:
        family = family_of(cloud, name)
        is_judged = cloud == "azure" or _WELL_FORMED[cloud].fullmatch(name)
        if not family or not is_judged or table.family(family):
            return None
        found = "whose family is not known to exist"
    hint = did_you_mean(family, table.families_matching("*")) or " Check its spelling."
    return Problem(field, f"{{path}} is {{value}}, {found}.{{hint}}", hint=hint)


@check("not_retired", reads=TEXT, by_value=True)
def not_retired(field: Field) -> Problem | None:
    """The cloud has not retired the machine type, or every family that the entry of a filter matches."""
    machines: list[Machine | None]
    if _is_in_filter(field):
        table = machine_table(cloud_of(field.schema.token))
        machines = [family and family.any_size for family in map(table.family, table.families_matching(field.text))]
    else:
        machines = [machine_at(field)]
    if machines and all(machine and machine.is_retired for machine in machines):
        return Problem(field, "{path} is {value}, which the cloud has retired. Use a later generation.")
    return None


def _is_in_filter(field: Field) -> bool:
    return field.parent is not None and field.parent.key in _FILTER_KEYS
