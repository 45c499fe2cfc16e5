"""What a delete does. The old state governs it, also when it is part of a replacement."""

from policypack.view.change.planned import PlannedChange, field_at
from policypack.view.field import Field, known


def old_delete_options(change: PlannedChange) -> Field | None:
    """The block that the provider reads when it deletes a stateful resource. None for any other type."""
    persistence = change.table.persistence
    return field_at(change.old, persistence.delete_options) if persistence else None


def deletes_disks(change: PlannedChange) -> bool:
    """Whether the deploy deletes disks that were kept from one machine to the next."""
    persistence, options = change.table.persistence, old_delete_options(change)
    if not persistence or not options or not change.deletes_old:
        return False
    if not any(switch.value for switch in known(change.old[key] for key in persistence.disks)):
        return False
    if options.value is None:
        return persistence.without_options == "deletes"
    return bool(options[persistence.deletes_disks].value)


def is_delete_refused(change: PlannedChange) -> bool:
    persistence, options = change.table.persistence, old_delete_options(change)
    needs_options = persistence is not None and persistence.without_options == "fails"
    return needs_options and change.deletes_old and options is not None and options.value is None
