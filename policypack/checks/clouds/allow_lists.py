"""Checks against a team's own limits and allow-lists.

A clause does nothing until its limit is filled in.
"""

import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase

from policypack.checks.clouds.ec2 import REGION_REGEX
from policypack.checks.clouds.machine_types import azure_size, squeezed
from policypack.checks.registry import NUMBERS, TEXT, Problem, check
from policypack.checks.relations.node_groups import given_or_overridden
from policypack.support.text import join_words
from policypack.view.field import Field, Undecided, known

# us-east-1 from us-east-1a or us-east-1-bos-1a:subnet-1, and us-central1 from us-central1-a.
_REGION_OF_ZONE = re.compile(REGION_REGEX + r"|[a-z]{1,20}-[a-z]{1,20}[0-9]{1,2}")


def matches_any(text: str, globs: Iterable[str]) -> bool:
    return any(fnmatchcase(text, glob) for glob in globs)


@check("allowed", reads=(*TEXT, "object"), by_value=True)
def is_allowed(field: Field, *, allowed: list[str], parts: list[Field] | None = None) -> Problem | None:
    """The text matches one of the globs in `allowed`, ignoring case.

    For a block, the text is the values at `parts` joined by ":".
    """
    text = ":".join(str(part.value or "") for part in parts or [field])
    if matches_any(text.lower(), map(str.lower, allowed)):
        return None
    if not parts:
        return Problem(field, "{path} is {value}, which is not allowed. Use one of {allowed}.")
    found = join_words([f"{{input:{part.key}}} {{part{index}}}" for index, part in enumerate(parts)])
    problem = Problem(field, f"{{path}} has {found}, which is not allowed. Use one of {{allowed}}.")
    problem.details = {f"part{index}": part for index, part in enumerate(parts)}
    return problem


@check("allowed_region", reads=TEXT, sees_absent=True)
def allowed_region(fields: list[Field], *, allowed: list[str]) -> Iterator[Problem]:
    """Each region or zone at `paths` is in a region that matches a glob in `allowed`.

    The check is undecided if none of `paths` is given.
    """
    given = [field for field in fields if field.raw not in (None, "")]
    if not given:
        raise Undecided(fields[0])
    for field in known(given):
        place = squeezed(field.text)
        region = _REGION_OF_ZONE.match(place)
        if not matches_any(region[0] if region else place, map(squeezed, allowed)):
            yield Problem(field, "{path} is {value}, which is outside the allowed regions. Use one of {allowed}.")


@check("allowed_family", reads=(*TEXT, "object"), by_value=True)
def allowed_family(field: Field, *, allowed: list[str]) -> Problem | None:
    """The instance type or its family matches a glob in `allowed`. A custom machine has the family "custom"."""
    name = "custom" if field.schema.kind == "object" else field.text.lower()
    globs = [squeezed(glob) for glob in allowed]
    if not name or matches_any(squeezed(_family(name)), globs) or matches_any(squeezed(name), globs):
        return None
    return Problem(field, "{path} is {value}, which is outside the allowed families. Use one of {allowed}.")


@check("limited_to", sees_absent=True)
def limited_to(fields: list[Field], *, allowed: list[str], groups: list[Field] | None = None) -> Iterator[Problem]:
    """One of `paths` is set, on the resource or (at `groups`) on all its node groups, or `allowed` contains "*".

    Use it for inputs that limit Spot's choice: when they are left out, Spot may choose something outside `allowed`.
    """
    if "*" not in allowed and given_or_overridden(fields, groups=groups):
        yield Problem(fields[0], "{path} is {value}, so Spot may choose any. Limit it to {allowed}.")


@check("at_most", reads=NUMBERS, by_value=True)
def at_most(field: Field, *, limit: float, zero_means: float = 0) -> Problem | None:
    """The number is at most `limit`. Use `zero_means` for an input whose 0 stands for another number.

    With `omitted: judge`, the check is undecided if the input is left out and has no known default.
    """
    if field.value is None:
        raise Undecided(field)
    if field.number == 0 and zero_means > limit:
        return Problem(field, "{path} is {value}, which means {zero_means}. Set it to at most {limit}.")
    if (field.number or 0) > limit:
        return Problem(field, "{path} is {value}, above the limit. Set it to at most {limit}.")
    return None


@check("forbidden_type", sees_absent=True)
def forbidden_type(root: Field) -> Problem:
    """Never: every resource of the clause's types fails. Takes no path."""
    return Problem(root, "Resources of this type are not allowed. Remove it.")


def _family(name: str) -> str:
    """m5 for m5.large, n2 for n2-standard-4, and ds_v5 for standard_d4s_v5."""
    if size := azure_size(name):
        return "".join(size)
    if "." in name:
        return name.partition(".")[0]
    # AWS has hyphens inside some families, such as m7i-flex and u-6tb1.
    return name.partition("-")[0] if name.count("-") > 1 or name.endswith(("-micro", "-small", "-medium")) else name
