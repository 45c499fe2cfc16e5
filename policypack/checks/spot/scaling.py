"""Checks on autoscalers, scaling policies and headroom."""

from collections.abc import Iterator
from typing import Any

from policypack.checks.registry import NUMBERS, Problem, check
from policypack.model.resource import UNKNOWN
from policypack.view.field import Field, Undecided, known

# A headroom this small would fit no container, so its author most likely meant whole CPUs or GiB.
_MOST_WHOLE_CPUS = 16
_MOST_GIB = 32
_MIB_OF_NO_MACHINE = 2**25
_METRIC_KEYS = ("metricName", "namespace", "statistic", "unit")


@check("explicit", sees_absent=True)
def explicit(field: Field) -> Problem | None:
    """The input is given whenever anything else in its block is.

    Use it where the provider sends false or 0 for an input that the block leaves out.
    """
    block = field.parent
    if field.value is not None or block is None:
        return None
    if any(other.raw not in ({}, []) for other in known(block[key] for key in block.value or ())):
        return Problem(field, "{path} is not set, so the provider sends false or 0. Set it.")
    return None


@check("changes_ignored", reads=NUMBERS)
def changes_ignored(field: Field, *, bounds: list[Field] | None = None) -> Problem | None:
    """The resource's `ignoreChanges` option lists this top-level input, or the two inputs at `bounds` are equal.

    The check is undecided if the source does not show resource options.
    """
    ignored = field.resource.ignore_changes
    if any(path.strip('[]"') in (field.key, "*") for path in ignored or ()):
        return None
    if field.value is None or (bounds and bounds[0].effective == bounds[1].effective):
        return None
    if ignored is None:
        raise Undecided(Field(UNKNOWN, field.schema, "ignoreChanges", field.parent, field.resource))
    return Problem(field, "{path} is {value}. Add it to the resource's {term:ignore_changes}.")


@check("room_to_scale")
def room_to_scale(field: Field, *, lowest: Field, highest: Field) -> Problem | None:
    """The input is not set, or `lowest` and `highest` differ, so that the capacity can change.

    A maximum of 0 also passes, because it pauses the group on purpose.
    """
    if not field.is_set or highest.value == 0 or lowest.effective != highest.effective:
        return None
    message = "{path} is {value}, the same as {lowest.path}, so {policies.path} can change nothing. Raise it."
    return Problem(highest.or_effective(), message, lowest=lowest, policies=field)


@check("thresholds_apart", reads=("object",))
def thresholds_apart(policies: list[Field], *, up: list[Field]) -> Iterator[Problem]:
    """No value of a metric triggers both one of these scale-down policies and one of the scale-up policies at `up`."""
    lowest: dict[Any, Field] = {}
    for metric, threshold in _thresholds(up if policies else [], ("gt", "gte")):
        if metric not in lowest or threshold.value < lowest[metric].value:
            lowest[metric] = threshold
    for metric, threshold in _thresholds(policies if lowest else [], ("lt", "lte")):
        if metric in lowest and threshold.value > lowest[metric].value:
            message = "{path} is {value}, above {other.path}, which is {other}, so both fire between the two. Lower it."
            yield Problem(threshold, message, other=lowest[metric])


def _thresholds(policies: list[Field], operators: tuple[str, ...]) -> Iterator[tuple[Any, Field]]:
    for policy in known(policies):
        if "isEnabled" in policy.schema.children and not policy["isEnabled"].value:
            continue
        if policy["operator"].text.lower() in operators and policy["threshold"].value is not None:
            dimensions = frozenset((each["name"].value, each["value"].value) for each in policy["dimensions"].items())
            yield (*(policy[key].text.lower() for key in _METRIC_KEYS), dimensions), policy["threshold"]


@check("headroom_units", reads=NUMBERS)
def headroom_units(fields: list[Field]) -> Problem | None:
    """The two `paths`, a headroom unit's CPU and memory, look like millicores and MiB.

    Numbers that look like whole CPUs, GiB or bytes fail.
    """
    for field in known(fields):
        amount = field.number or 0
        if field is fields[0]:
            if 0 < amount <= _MOST_WHOLE_CPUS:
                return Problem(field, "{path} is {value}, but one vCPU is 1000 here (1024 on ECS). Multiply it.")
        elif 0 < amount <= _MOST_GIB or amount >= _MIB_OF_NO_MACHINE:
            return Problem(field, "{path} is {value}, but its unit is MiB. Write 1024 for each GiB.")
    return None


@check("reserves_something", reads=("object",))
def reserves_something(headroom: Field) -> Problem | None:
    """The headroom block gives both a size and a number of units, or neither. Zeros mean no headroom, and pass."""
    units = headroom["numOfUnits"]
    has_size = any(headroom[key].number for key in headroom.value if key != units.key)
    if has_size and units.value is None:
        return Problem(units, "{path} is not set, so nothing is reserved. Set it to the number of spare units.")
    if units.value and not has_size:
        message = "{path} is {value}, but the units have no size. Set {input:cpuPerUnit} and {input:memoryPerUnit}."
        return Problem(units, message)
    return None
