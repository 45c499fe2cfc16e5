"""Checks on EC2 launch settings.

They catch what Spot accepts and EC2 then refuses at launch.
"""

import re
from collections.abc import Iterator

from policypack.checks.arguments import above
from policypack.checks.clouds.ec2_families import REGION_REGEX, architecture_of, sizes_of
from policypack.checks.registry import NUMBERS, TEXT, Problem, check
from policypack.content.decoding import decode_base64
from policypack.support.text import join_words
from policypack.view.field import Field, known

_USER_DATA_BYTES = 16 * 1024

_REGION = re.compile(REGION_REGEX)
_ZONE = re.compile(rf"({REGION_REGEX})[a-z](?::|$)")


@check("user_data_size", reads=TEXT, by_value=True)
def user_data_size(field: Field) -> Problem | None:
    """The user data fits EC2's limit of 16 KB. Text in base64 is measured after decoding."""
    data = field.text.encode(errors="replace")
    if len(data) <= _USER_DATA_BYTES or len(decode_base64(field.text) or data) <= _USER_DATA_BYTES:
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


@check("instance_size", reads=("string", "map"), by_value=True)
def instance_size(field: Field) -> Problem | Iterator[Problem] | None:
    """The EC2 instance type, or each key of a map, is a size that its family has. An unknown family passes."""
    if field.schema.kind != "map":
        return _missing_size(field, field.text, "is {value}, a size")
    items = field.items() if field.value else ()
    return filter(None, (_missing_size(item, str(item.key), "names a size") for item in items))


def _missing_size(field: Field, instance_type: str, found: str) -> Problem | None:
    family, _, size = instance_type.lower().partition(".")
    sizes = sizes_of(family)
    if not sizes or size in sizes:
        return None
    message = f"{{path}} {found} that its family is not known to have. Use {{sizes}}."
    return Problem(field, message, sizes=join_words(sizes, "or"))


@check("one_architecture", reads=TEXT)
def one_architecture(image: Field, *, instance_types: list[Field]) -> Problem | None:
    """The EC2 types at `instance_types` are all Graviton or all x86, because this one image must boot them all."""
    first: dict[str, Field] = {}
    for field in known(instance_types):
        if architecture := architecture_of(field.text.partition(".")[0]):
            first.setdefault(architecture, field)
        if len(first) > 1 and image.value:
            message = (
                "{path} is one image, but {arm.path} is {arm} (arm64) and {x86.path} is {x86} (x86_64), "
                "so one of them cannot launch. Keep the types that fit the image."
            )
            return Problem(image, message, arm=first["arm64"], x86=first["x86_64"])
    return None


@check("families_fit", reads=("list",))
def families_fit(families: Field, *, architectures: list[Field]) -> Problem | None:
    """At least one EC2 family of the list has one of the architectures at the path `architectures`."""
    offered = {architecture_of(family.text) for family in families.items()}
    if not offered or None in offered:
        return None
    wanted = {architecture.text.lower() for architecture in architectures}
    # Some x86 families also run i386, and any other word is another check's business.
    if not wanted or offered & wanted or not wanted <= {"arm64", "x86_64"}:
        return None
    message = "{path} has no family that fits {wanted.path}, which is {wanted}, so nothing can launch. Change either."
    return Problem(families, message, wanted=architectures[0])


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
