"""Checks on EC2 launch settings.

They catch what Spot accepts and EC2 then refuses at launch.
"""

import re
from functools import partial

from policypack.checks.arguments import above
from policypack.checks.registry import NUMBERS, TEXT, Problem, check
from policypack.content.decoding import fits_in
from policypack.view.field import Field, known

REGION_REGEX = r"[a-z]{2,4}(?:-[a-z]{1,20}){1,2}-[0-9]{1,2}"
_USER_DATA_BYTES = 16 * 1024

_REGION = re.compile(REGION_REGEX)
_ZONE = re.compile(rf"({REGION_REGEX})[a-z](?::|$)")


@check("user_data_size", reads=TEXT, by_value=True, shortcut=lambda: partial(fits_in, limit=_USER_DATA_BYTES))
def user_data_size(field: Field) -> Problem | None:
    """The user data fits EC2's limit of 16 KB. Text in base64 is measured after decoding."""
    if fits_in(field.text, _USER_DATA_BYTES):
        return None
    return Problem(field, "{path} is above the 16 KB that EC2 takes. Gzip it, or have it download the rest.")


@check("max_ratio", reads=NUMBERS, arguments=above(0, "ratio"))
def max_ratio(field: Field, *, per: Field, ratio: float, free: float = 0) -> Problem | None:
    """The number is at most `ratio` times the number at the path `per`. A number up to `free` always passes."""
    number = field.number
    if number is None or number <= free or per.number is None or number <= ratio * per.number:
        return None
    message = "{path} is {value}, above {ratio} times {per.path}, which is {per}. Lower the first or raise the second."
    return Problem(field, message, per=per)


@check("zone_in_region", reads=TEXT)
def zone_in_region(field: Field, *, region: Field) -> Problem | None:
    """The AWS zone that the text starts with is in the region at the path `region`. Text with no zone passes."""
    zone = _ZONE.match(field.text)
    if zone is None or not _REGION.fullmatch(region.text) or zone[1] == region.text:
        return None
    return Problem(field, "{path} is {value}, but {region.path} is {region}. Use a zone of that region.", region=region)


@check("listed_zone", reads=TEXT)
def listed_zone(field: Field, *, of: list[Field]) -> Problem | None:
    """The zone is among the `zone:subnet` entries at the path `of`. It also passes if `of` has no entries."""
    zone = field.text.partition(":")[0]
    if not zone or not of or any(entry.text.partition(":")[0] == zone for entry in known(of)):
        return None
    message = "{path} is {value}, a zone that {within.path} lacks. Add it there, or remove it here."
    return Problem(field, message, within=of[0].parent)
