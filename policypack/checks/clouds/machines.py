"""Compares a setting with the machine types that a resource allows."""

from collections.abc import Callable, Iterator

from policypack.checks.clouds.filters import criteria_of, is_bounded, matches_some, matching, one_for_each
from policypack.checks.clouds.machine_types import Machine, cloud_of, machine_table
from policypack.checks.registry import Problem
from policypack.model.release import FIRST_RELEASE
from policypack.view.field import Field, known

MachineTest = Callable[[Machine], object]


def machine_at(field: Field) -> Machine | None:
    """The type that a text input names. None if the tables lack its family."""
    if field.schema.kind != "string" or not field.text:
        return None
    return machine_table(cloud_of(field.schema.token)).machine(field.text.lower())


def machine_misfit(
    field: Field,
    machines: list[Field],
    refuses: MachineTest,
    *,
    every: bool,
    fix: str | Callable[[Machine], str],
    is_new: MachineTest = lambda _: False,
) -> Problem | None:
    """A problem at `field` if one of `machines` refuses it, or with `every` if all do.

    An entry that is not text, such as a block of size attributes, stands for further types, of which some may fit.
    `is_new` says whether release 0.1.0 missed that a machine of a family that it knew refuses the setting.
    """
    misfits: dict[bool, tuple[Field, Machine]] = {}
    """The first that 0.1.0 found, and the first that it missed."""
    one_fits = False
    for entry in known(machines):
        machine = machine_at(entry)
        was_missed = bool(machine and (machine.is_new or is_new(machine)))
        # 0.1.0 judged any size by its family. Nothing more blocks a size that the tables lack.
        if machine and refuses(machine) and (machine.is_listed or not (every and was_missed)):
            misfits.setdefault(was_missed, (entry, machine))
        elif entry.is_set:
            one_fits = True
        if one_fits and (every or False in misfits):
            break  # Settled, whatever the unknown ones turn out to be.
    if not misfits or (every and one_fits):
        return None
    entry, machine = misfits[min(misfits)]
    if callable(fix):
        fix = fix(machine) if entry.is_safe_to_show else "Change either."
    which = "none of the listed machine types can use, such as" if every else "rules out the machine type"
    message = f"{{path}} is {{value}}, which {which} {{machine}} at {{machine.path}}. {fix}"
    since = "0.2.0" if (max if every else min)(misfits) else FIRST_RELEASE
    return Problem(field, message, machine=entry, since=since)


def limits_of(own: list[Field], inherited: list[Field] | None = None) -> list[Field]:
    """The types and blocks of filters that limit a resource's machines: its own if it sets any, else its cluster's."""
    return [entry for entry in own if entry.is_set] or [entry for entry in inherited or () if entry.is_set]


def allowed_machines(limits: list[Field], *, fact: str | None = None) -> Iterator[Machine | None]:
    """None stands for types that the tables do not describe, or for filters whose own mistake is reported.

    With `fact`, filters give only one type for each value of it.
    """
    if not limits:
        yield None
    for entry in limits:
        if entry.schema.kind == "string":
            machine = machine_at(entry)
            yield machine if machine and machine.vcpus else None
            continue
        cloud, criteria = cloud_of(entry.schema.token), criteria_of(entry)
        if criteria and is_bounded(cloud, criteria) and matches_some(cloud, criteria):
            yield from one_for_each(cloud, criteria, fact) if fact else matching(cloud, criteria)
        else:
            yield None


def all_refuse(limits: list[Field], refuses: MachineTest) -> bool:
    return all(machine and refuses(machine) for machine in allowed_machines(limits))


def no_type_problem(field: Field, limits: list[Field], need: str, fix: str) -> Problem:
    """Says that none of the types that `limits` allow meets a `need` of the input at `field`."""
    first = limits[0]
    source = first.parent if first.parent and first.parent.schema.kind == "list" else first
    whose = "" if source.resource is field.resource else "the cluster's "
    message = f"{{path}} is {{value}}, but no machine type allowed by {whose}{{limit.path}} {need}. {fix}"
    return Problem(field, message, limit=source)
