"""General checks that compare the two sides of a change, for a team's own rules."""

from typing import Any, Literal

from policypack.checks.change.updates import edit_problem
from policypack.checks.registry import NUMBERS, Problem, check
from policypack.model.resource import UNKNOWN, Action
from policypack.provider.schema import EACH
from policypack.view.change.planned import planned_change
from policypack.view.field import Field, decided
from policypack.view.stack import Stack


@check("unchanged", sees_absent=True)
def unchanged(field: Field, *, stack: Stack) -> Problem | None:
    """The deploy does not edit, add or remove this input. Give the path of a whole list, and not that of its items."""
    change = planned_change(stack, field.resource)
    if not (change.is_edited(field.path) if field.path else any(decided(change.is_edited, change.answers))):
        return None
    if not field.path or EACH in field.schema.path:
        return Problem(field, "{path} changes. Undo the edit." if field.path else "An input changes. Undo the edit.")
    return edit_problem(change, field.schema.path, ". Undo the edit.")


def _has_a_limit(arguments: dict[str, Any]) -> None:
    limits = [arguments[name] for name in ("fall", "rise") if arguments.get(name) is not None]
    if not limits or min(limits) < 0:
        raise ValueError("give fall or rise, as a percentage of 0 or more")


@check("changes_by_at_most", reads=NUMBERS, sees_absent=True, arguments=_has_a_limit)
def changes_by_at_most(
    field: Field, *, stack: Stack, fall: float | None = None, rise: float | None = None
) -> Problem | None:
    """The number falls by at most `fall` percent of its old value, and rises by at most `rise` percent.

    A removed input counts as what the provider then sends. If it keeps the deployed value, the check passes.
    """
    change = planned_change(stack, field.resource)
    if not change.is_edited(field.path):
        return None
    old = _same_input(change.old, field).or_effective()
    is_zeroed = field.raw is None and field.schema.path in change.table.zero_when_removed
    before, after = old.number, 0 if is_zeroed else field.or_effective().number
    if before is None or after is None:
        return None
    direction, limit = ("fall", fall) if after < before else ("rise", rise)
    if limit is None or abs(after - before) * 100 <= abs(before) * limit:
        return None
    message = f"{{path}} goes from {{old}} to {{to}}, a {direction} of more than {{{direction}}}%. Take smaller steps."
    return Problem(field, message, old=old, to=after)


def _same_input(root: Field, field: Field) -> Field:
    for part in field.path:
        if EACH not in root.schema.children:
            root = root[str(part)]
        elif root.raw is UNKNOWN:
            root = root.items()[0]
        else:
            root = next((item for item in root.items() if item.key == part), root.absent_item())
    return root


@check("action_not_in", sees_absent=True)
def action_not_in(
    field: Field, *, actions: list[Literal["update", "replace", "delete"]], stack: Stack
) -> Problem | None:
    """The deploy does none of `actions` to the resource: `update`, `replace` or `delete`.

    A resource that is retained on delete does not count as deleted.
    """
    change = planned_change(stack, field.resource)
    action: Action = "replace" if change.action == "delete-before-replace" else change.action
    if action not in actions or (action == "delete" and change.is_retained):
        return None
    return Problem(field, f"This deploy {action}s the {change.table.noun}.")
