"""Checks that apply only to capacity that runs on spot."""

from policypack.checks.registry import NO_CHOICES, Choices, Problem, check
from policypack.checks.relations.node_groups import inheriting_groups
from policypack.provider.snapshot import short_name
from policypack.view.field import Field, Inherited, Undecided, known
from policypack.view.stack import needs_missing_resource

_SHARES = ("spotPercentage", "preemptiblePercentage")
_ON_DEMAND_COUNTS = ("ondemandCount", "onDemandCount")


def runs_on_spot(root: Field, cluster: Field | None = None) -> bool:
    """Whether any of the resource's capacity is meant to be spot. A node group with no share takes its `cluster`'s."""
    match short_name(root.resource.type):
        case "aws/beanstalk" | "aws/mrScalar":  # Neither has a share. EMR has a lifecycle for each kind of node.
            return True
        case "aws/managedInstance":
            return str(root["lifeCycle"].effective).lower() == "spot"
        case "index/statefulNodeAzure":
            return str(root["strategy"]["preferredLifeCycle"].effective).lower() == "spot"
    share = _share(root)
    if share.value is None:
        if cluster:
            return runs_on_spot(cluster)
        for key in _ON_DEMAND_COUNTS:
            if key in root.schema.children and (count := root[key].value) is not None:
                return bool(count < (root["maxSize"].effective or 0))
    try:
        return bool(share.effective > 0)
    except Inherited:  # The value comes from a live cluster, which a rule cannot read.
        raise Undecided(share) from None


def _share(root: Field) -> Field:
    block = root
    if "strategies" in root.schema.children:
        strategies = root["strategies"]
        block = (strategies.items() or [strategies.absent_item()])[0]
    return next(block[key] for key in _SHARES if key in block.schema.children)


@check("not_on_spot")
def not_on_spot(field: Field, *, cluster: Field | None = None, groups: list[Field] | None = None) -> Problem | None:
    """The resource runs no spot instances. Add conditions that select a setting which is risky only on spot.

    On a node group, pass `cluster: "cluster:"`. On a template-only cluster, pass `groups: "groups:"`.
    """
    root = Field.root(field.resource)
    if groups is None:
        is_spot = runs_on_spot(root, cluster)
    elif groups:
        is_spot = any(runs_on_spot(group, root) for group in known(groups))
    else:
        raise needs_missing_resource(field)
    return Problem(field, "{path} is {value} on spot capacity.") if is_spot else None


@check("spot_choices", reads=("list",))
def spot_choices(
    field: Field,
    *,
    min: float,
    plus: Field | None = None,
    uncounted: Choices = NO_CHOICES,
    cluster: Field | None = None,
    overrides: list[Field] | None = None,
) -> Problem | None:
    """The list of instance types or zones is empty or has at least `min` different entries, or nothing runs on spot.

    Entries are compared by their text before any colon. Items of the list at `plus` count too, and values in
    `uncounted` do not. On a node group, pass `cluster: "cluster:"`. A template-only cluster passes if all its node
    groups set one of `overrides`.
    """
    choices: set[object] = set()
    for item in known([*field.items(), *(plus.items() if plus else ())]):
        if item.raw is not None and item.raw not in uncounted:
            choices.add(item.raw.partition(":")[0].lower() if type(item.raw) is str else item.path)
            if len(choices) >= min:
                return None
    if not choices:
        return None
    root = Field.root(field.resource)
    if overrides is None:
        is_spot = runs_on_spot(root, cluster)
    else:
        is_spot = any(runs_on_spot(Field.root(group), root) for group in inheriting_groups(field, overrides))
    return Problem(field, "{path} offers {count} of at least {min}. Add more.", count=len(choices)) if is_spot else None


@check("leaves_room_for_spot", reads=("integer",))
def leaves_room_for_spot(field: Field, *, size: Field) -> Problem | None:
    """The on-demand count is below the group's maximum `size`, so some instances can be spot. A size of 0 passes."""
    if not size.value or field.value < size.value:
        return None
    return Problem(field, "{path} is {value} and {size.path} is {size}, so no instance is spot. Lower it.", size=size)
