"""Says what a deploy will do, in a line for each roll, replacement, delete and resize."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from policypack.model.effect import Effect, EffectKind
from policypack.model.message import InputRef, Message, Part
from policypack.model.resource import UNKNOWN
from policypack.provider.changes import Sizes
from policypack.view.change.deletes import deletes_disks, is_delete_refused
from policypack.view.change.planned import PlannedChange, planned_changes
from policypack.view.change.rolls import Roll, roll_of
from policypack.view.change.sizes import Resize, resize_of, running_count
from policypack.view.field import Field, Undecided
from policypack.view.stack import Stack

_REACH = {"cluster": "the whole cluster", "nodes": "its nodes", "instances": "all its instances"}
_MOST_CAUSES = 3


def effects_in(stack: Stack) -> list[Effect]:
    return [
        Effect(change.new.resource.identity, kind, message, change.compares_code)
        for change in planned_changes(stack)
        for kind, message in _effects(change)
    ]


def _effects(change: PlannedChange) -> Iterator[tuple[EffectKind, Message]]:
    if change.action == "delete":
        if not change.is_retained:
            yield "delete", Message(f"deletes the {change.table.noun}{_delete_outcome(change)}")
    elif not change.is_update:
        yield "replace", _replacement(change)
    elif not any(key in change.table.refused for key in change.edited):  # A refused update sends nothing.
        if roll := roll_of(change):
            yield "roll", _roll(roll)
        for sizes in change.table.sizes:
            with suppress(Undecided):
                yield from (("resize", _resize(each)) for each in _felt_resizes(change, sizes))


def _delete_outcome(change: PlannedChange) -> str:
    if _is_known_to(is_delete_refused, change):
        return ", which the provider will refuse"
    if _is_known_to(deletes_disks, change):
        return ", with its persistent disks"
    if "deleteOptions" in change.old.schema.children:
        ends_nodes = change.old["deleteOptions"]["deleteNodes"].raw
        return "" if ends_nodes is UNKNOWN else ", draining its nodes" if ends_nodes else ", but not its nodes"
    return ""


def _is_known_to(test: Callable[[PlannedChange], bool], change: PlannedChange) -> bool:
    try:
        return test(change)
    except Undecided:
        return False


def _replacement(change: PlannedChange) -> Message:
    if change.is_retained:
        order = "and leaves the old one in Spot"
    else:
        when = "first" if change.action == "delete-before-replace" else "afterwards"
        order = f"and deletes the old one {when}{_delete_outcome(change)}"
    text = f"replaces the {change.table.noun}"
    if not (causes := [change.new[key] for key in change.table.replaces if key in change.edited]):
        return Message(f"{text} {order}")
    return Message(f"{text} because {{causes}} changed, {order}", {"causes": _names(causes)})


def _roll(roll: Roll) -> Message:
    reach = _REACH[roll.rolling.reach]
    if any(roll.config[key].raw for key in roll.rolling.narrowed_by):
        reach = "the nodes that {input:rollConfig} names"
    pieces = [f"{'may roll' if roll.doubt else 'rolls'} {reach}"]
    batch = roll.config["batchSizePercentage"]
    if batch.raw not in (None, UNKNOWN) and batch.is_safe_to_show:
        pieces.append(f"{batch.shown}% at a time")
    if isinstance(roll.config.raw, dict) and "respectPdb" in roll.config.schema.children:
        budgets = roll.config["respectPdb"]
        if budgets.raw is not UNKNOWN and budgets.is_safe_to_show:
            pieces.append(f"{'respecting' if budgets.raw else 'ignoring'} disruption budgets")
    pieces.append("as {causes} cannot be compared yet" if roll.doubt else "because {causes} changed")
    return Message(", ".join(pieces), {"causes": _names([roll.doubt.field] if roll.doubt else roll.causes)})


def _felt_resizes(change: PlannedChange, sizes: Sizes) -> Iterator[Resize]:
    """A new target, and a limit that moves past the machines that run or may run. A wider limit changes none."""
    if target := resize_of(change, sizes.target):
        yield target
    running = running_count(change, sizes)
    count = target.to if target else running.number if running else None
    if low := resize_of(change, sizes.min):
        floor = (low.before.number or 0) if count is None else count
        if low.to > floor:
            yield low
    if high := resize_of(change, sizes.max):
        ceiling = high.before.number if count is None else count
        if ceiling is None or high.to < ceiling:
            yield high


def _resize(resize: Resize) -> Message:
    before, after = resize.before, resize.after
    parts: dict[str, Part] = {"path": _names([after]), "before": before.shown, "after": after.shown}
    if after.raw is None:
        return Message("sets {path} from {before} to 0, because the program leaves it out", parts)
    if resize.is_pinned:
        return Message("sets {path} back from {before} to the program's {after}", parts)
    return Message("sets {path} to {after}" if before.raw is None else "sets {path} from {before} to {after}", parts)


def _names(fields: list[Field]) -> list[InputRef | str]:
    names: list[InputRef | str] = [InputRef(field.schema.token, field.safe_path) for field in fields]
    if len(names) > _MOST_CAUSES + 1:
        names[_MOST_CAUSES:] = [f"{len(names) - _MOST_CAUSES} other inputs"]
    return names
