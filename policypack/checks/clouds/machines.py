"""Compares a setting with the Azure or Google Cloud machine types that a resource lists."""

from collections.abc import Callable

from policypack.checks.registry import Problem
from policypack.view.field import Field, known


def machine_misfit(
    field: Field, machines: list[Field], refuses: Callable[[str], object], *, every: bool, fix: str
) -> Problem | None:
    """A problem at `field` if one of `machines` refuses it, or with `every` if all do.

    An entry that is not text, such as a block of size attributes, stands for further types, of which some may fit.
    """
    misfit, one_fits = None, False
    for machine in known(machines):
        if machine.schema.kind == "string" and refuses(machine.text.lower()):
            misfit = misfit or machine
        elif machine.is_set:
            one_fits = True
        if one_fits and (every or misfit):
            break  # Settled, whatever the unknown ones turn out to be.
    if misfit is None or (every and one_fits):
        return None
    which = "none of the listed machine types can use, such as" if every else "rules out the machine type"
    message = f"{{path}} is {{value}}, which {which} {{machine}} at {{machine.path}}. {fix}"
    return Problem(field, message, machine=misfit)
