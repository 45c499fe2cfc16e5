"""Checks on updates that take machines away."""

from collections.abc import Iterator
from typing import Any

from policypack.checks.arguments import above
from policypack.checks.registry import Problem, check
from policypack.provider.changes import Sizes
from policypack.view.change.planned import PlannedChange, planned_change
from policypack.view.change.sizes import Resize, resize_of, running_count
from policypack.view.field import Field, decided
from policypack.view.stack import Stack


@check("keeps_capacity", arguments=above(0, "percent", at_most=100))
def keeps_capacity(root: Field, *, percent: float, stack: Stack) -> Iterator[Problem]:
    """The update takes away less than `percent` of the capacity, and none by accident.

    An accident is a removed input that the provider sends as 0, or an unchanged target that is below what autoscaling
    has reached.
    """
    change = planned_change(stack, root.resource)
    removed = (path for path in change.table.zero_when_removed if root[path].raw is None)
    if root.schema.children.get("ondemandCount") and root["ondemandCount"].raw is not None:
        removed = (path for path in removed if path != "spotPercentage")  # The count takes the share's place.
    message = "{path} is not set, so the provider sends 0 in place of {old}. Put it back, or add it to the resource's "
    for resize in filter(None, decided(lambda path: resize_of(change, path), removed)):
        yield _problem(resize, message + "{term:ignore_changes}.")
    yield from filter(None, decided(lambda sizes: _cut(change, sizes, percent), change.table.sizes))


def _cut(change: PlannedChange, sizes: Sizes, percent: float) -> Problem | None:
    target = resize_of(change, sizes.target)
    if target and target.after.raw is None:
        return None
    if target and target.is_pinned and target.to < (target.before.number or 0):
        message = "{path} is still {value}, but Spot has scaled to {old}, so this update takes the difference away. "
        return _problem(target, message + "Add it to the resource's {term:ignore_changes}.")
    advice = " Lower it in smaller steps, unless you mean that."
    if target and (cut := _percent_cut(target.before, target)) >= percent:
        return _problem(target, "{path} falls from {old} to {value}, a cut of {cut}% at once." + advice, cut=round(cut))
    limit = resize_of(change, sizes.max)
    if not limit or limit.after.raw is None:
        return None
    running = running_count(change, sizes)
    if (cut := _percent_cut(running or limit.before, limit)) < percent:
        return None
    if running:
        message = "{path} falls to {value}, which is {cut}% below the current capacity of {running}."
        return _problem(limit, message + advice, cut=round(cut), running=running)
    message = "{path} falls from {old} to {value}, which may cut up to {cut}% of the capacity."
    return _problem(limit, message + advice, cut=round(cut))


def _percent_cut(before: Field, resize: Resize) -> float:
    return 100 * (before.number - resize.to) / before.number if before.number else 0


def _problem(resize: Resize, message: str, **details: Any) -> Problem:
    return Problem(resize.after, message, old=resize.before, **details)
