"""Checks on the share of capacity that runs on spot."""

from policypack.checks.arguments import limits
from policypack.checks.core.values import in_range
from policypack.checks.registry import NUMBERS, Problem, check
from policypack.model.resource import UNKNOWN
from policypack.view.field import Field, Inherited, Undecided


@check("omitted_share", reads=NUMBERS, sees_absent=True, arguments=limits, shortcut=lambda **_: bool)
def omitted_share(
    shares: list[Field], *, min: float, max: float, count: Field | None = None, groups: list[Field] | None = None
) -> Problem | None:
    """The spot share is given, or its default is from `min` to `max`.

    The check is undecided if an on-demand `count` is given instead. A cluster passes if all its node groups set their
    own share at `groups`.
    """
    field = shares[0]
    if any(share.raw is not None for share in shares) or (min <= 0 and max >= 100):
        return None
    if count and count.value is not None:
        raise Undecided(field)
    groups = groups or []
    with_share = [group for group in groups if group.raw not in (None, UNKNOWN)]
    without = [group for group in groups if group.raw is None]
    if groups and len(with_share) == len(groups):
        return None
    try:
        problem = in_range(field.or_effective(), min=min, max=max)
    except Inherited:  # The value comes from a live cluster, which a rule cannot read.
        raise Undecided(field) from None
    if problem is None or not groups:
        return problem
    if not without:
        raise Undecided(next(group for group in groups if group.raw is UNKNOWN))
    if with_share:  # Spot refuses a share on a cluster when a node group has one.
        message = "{path} is {value}, which the node group {group.name} inherits. Give it a share from {min} to {max}."
        return Problem(problem.field, message, group=without[0])
    return problem
