"""Checks on updates of stateful nodes."""

from collections.abc import Iterator

from policypack.checks.change.updates import edit_problem, edited_among
from policypack.checks.registry import Problem, check
from policypack.view.change.planned import PlannedChange, planned_change
from policypack.view.field import Field
from policypack.view.stack import Stack


@check("keeps_persistence")
def keeps_persistence(root: Field, *, stack: Stack) -> Iterator[Problem]:
    """The update does not stop a stateful node from keeping its disks or its network."""
    change = planned_change(stack, root.resource)
    if not change.is_update or not (persistence := change.table.persistence):
        return
    for key in edited_among(change, (*persistence.disks, *persistence.others)):
        if change.old[key].value and not root[key].value:
            lost = "the data on that disk" if key in persistence.disks else "this one's address"
            yield edit_problem(change, key, f", so the next machine starts without {lost}. Set it to true.")


@check("not_hidden_by_persistence")
def not_hidden_by_persistence(root: Field, *, stack: Stack) -> Iterator[Problem]:
    """The update edits nothing that an existing node takes from its persistent disk or network instead."""
    change = planned_change(stack, root.resource)
    hidden = hidden_inputs(change)
    rest = ", but {switch.path} is on, so an existing node keeps what it has. Undo the edit, or make a new node."
    for path in edited_among(change, hidden):
        switch = root[hidden[path]]
        if switch.value and change.old[hidden[path]].value:
            yield edit_problem(change, path, rest, switch=switch)


def hidden_inputs(change: PlannedChange) -> dict[str, str]:
    """Each input that persistence hides, or may, and the switch that does it."""
    hides = change.table.persistence.hides if change.table.persistence and change.is_update else {}
    return {path: key for key, paths in hides.items() if change.old[key].raw and change.new[key].raw for path in paths}
