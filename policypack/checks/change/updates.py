"""Checks on edits that do not do what the preview suggests."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any, Literal

from policypack.checks.registry import Problem, check
from policypack.provider.schema import EACH, path_parts
from policypack.view.change.planned import PlannedChange, field_at, planned_change, those_that
from policypack.view.field import Field, known
from policypack.view.relations import related
from policypack.view.stack import Stack


def edit_problem(change: PlannedChange, path: str, rest: str, **details: Any) -> Problem:
    """A problem whose message tells how the input was edited, and goes on with `rest`."""
    new, old = field_at(change.new, path), field_at(change.old, path)
    if old.raw == new.raw:  # It differs from what Spot has.
        old = change.deployed(path)
    if new.raw is None:
        edit = "is removed"
    elif old.raw is None:
        edit = "is added"
    elif all(isinstance(side.raw, str | int | float) and side.is_safe_to_show for side in (old, new)):
        edit = "changes from {old} to {value}"
    else:
        edit = "changes"
    return Problem(new, f"{{path}} {edit}{rest}", old=old, **details)


def edited_among(change: PlannedChange, paths: Iterable[str]) -> Iterator[str]:
    """The edited ones, each cut short at its first list."""
    for path in those_that(change.is_edited, paths):
        yield ".".join(takewhile(EACH.__ne__, path_parts(path)))


@check("updatable")
def updatable(
    root: Field, *, outcome: Literal["refused", "refused_per_docs", "ignored"], stack: Stack
) -> Iterator[Problem]:
    """The update edits no input that the provider's change table lists under `outcome`."""
    change = planned_change(stack, root.resource)
    rest = {
        "refused": ", which the provider refuses, so the whole update fails.",
        "refused_per_docs": ", which Spot's docs say cannot be updated, so the update is likely to fail.",
        "ignored": ", but the provider never sends that edit, so the update succeeds and Spot keeps the old value.",
    }[outcome]
    for path in edited_among(change, getattr(change.table, outcome) if change.is_update else ()):
        old, new = field_at(change.old, path), field_at(root, path)
        if new.raw is None and path in change.table.create_only:
            continue
        if outcome == "refused_per_docs" and new.schema.kind == "string" and None in (old.raw, new.raw):
            continue  # The side that leaves it out may well come to the same value.
        yield edit_problem(change, path, f"{rest} Undo the edit, or make a new {change.table.noun}.")


@check("no_forced_replacement")
def no_forced_replacement(root: Field, *, stack: Stack) -> Iterator[Problem]:
    """No edit makes the provider replace the resource and delete the old one."""
    change = planned_change(stack, root.resource)
    if not change.deletes_old:
        return
    rest = f", so the {change.table.noun} is deleted and a new one is made. Undo the edit, unless you mean that."
    paths = ["oceanId"] if _joins_new_cluster(change, stack) else edited_among(change, change.table.replaces)
    yield from (edit_problem(change, path, rest) for path in paths)


def _joins_new_cluster(change: PlannedChange, stack: Stack) -> bool:
    """The id of a cluster that does not exist yet is unknown, but it cannot be the old one."""
    if "oceanId" not in change.table.replaces or change.answers.get("oceanId", False) is not None:
        return False
    clusters = related(stack, change.new.resource, "cluster").found
    return not change.compares_code and any(not cluster.id for cluster in clusters)


@check("no_repeated_command")
def no_repeated_command(root: Field, *, stack: Stack) -> Iterator[Problem]:
    """The update does not run a command again that an earlier deploy left in the program."""
    change = planned_change(stack, root.resource)
    unsent = change.table.roll.never if change.table.roll else ()
    if not change.is_update or all(key in unsent for key in change.edited):
        return
    message = "{path} is still there from an earlier deploy, so this update runs that command. Remove it."
    for command in known(change.new[key] for key in change.table.commands):
        if command.is_set and not change.is_edited(command.path):
            yield Problem(command, message)
