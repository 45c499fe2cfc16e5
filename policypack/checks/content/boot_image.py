"""Checks that boot data is in a format that the node's image reads. A node group inherits the two separately."""

import re
from collections.abc import Hashable
from typing import NamedTuple

from policypack.checks.content.boot_data import boot_data
from policypack.checks.registry import TEXT, Problem, check
from policypack.checks.relations.nodes import cluster_of, reaches_nodes, setting
from policypack.content.boot.reading import reading_of
from policypack.model.resource import Resource
from policypack.provider.schema import readable_type
from policypack.view.field import Field
from policypack.view.stack import Stack

_LINUX = ("bootstrap.sh", "a NodeConfig", "a Linux script")


class _Family(NamedTuple):
    name: str
    sign: str
    """What its parameter's path or its image's name holds."""
    reads: tuple[str, ...]


_FAMILIES = (
    _Family("Bottlerocket", "bottlerocket", ("Bottlerocket's TOML",)),
    _Family("Windows", "windows", ("a Windows script",)),
    _Family("Ubuntu", "ubuntu", ("bootstrap.sh", "a Linux script")),
    _Family("Amazon Linux 2023", "amazon-linux-2023|al2023", ("a NodeConfig", "a Linux script")),
    _Family("Amazon Linux 2", r"amazon-linux-2\b|amzn2|amazon-eks-(?:\w+-)?node-1", ("bootstrap.sh", "a Linux script")),
)


@check("suits_image", reads=TEXT)
def suits_image(field: Field, *, stack: Stack, proved: bool = True) -> Problem | None:
    """The image's family reads the user data's format, if the path of one of AWS's public parameters shows the family.

    With `proved: false`, it fails instead where only a name hints at the family, or a script may mend the mismatch.
    The input is the user data, or the image of a node group that inherits its user data.
    """
    if field.key != "userData" and field.resource.inputs.get("userData") is not None:
        return None
    image = setting(stack, field.resource, "imageId")
    name, is_public = _image_name(stack, image) if image else ("", False)
    family = next((each for each in _FAMILIES if re.search(each.sign, name.lower())), None) if name else None
    if not (image and family and (user_data := setting(stack, field.resource, "userData"))):
        return None
    data = boot_data(user_data)
    if data.style in (None, *family.reads) or not reaches_nodes(stack, field, image):
        return None
    is_run = data.style in _LINUX and "a Linux script" in family.reads
    may_adapt = is_run and (data.may_rerun_nodeadm or not all(call.is_proved for call in data.bootstraps))
    if proved != (is_public and not may_adapt):
        return None
    subject = "{path} has" if field.key == "userData" else "{path} goes with inherited user data that has"
    certainty = "is" if is_public else "is named like"
    return Problem(field, f"{subject} {data.style}, but the image {certainty} {family.name}. Use {family.reads[0]}.")


@check("suits_system", reads=TEXT)
def suits_system(field: Field, *, system: Field) -> Problem | None:
    """The boot data is a Windows script only if the input at `system` says Windows, and then is no Linux script."""
    if type(system.raw) is not str or (reading_of(field.text).is_plain and "indows" not in system.raw):
        return None
    style, is_windows = boot_data(field).style, "windows" in system.raw.lower()
    if style is None or is_windows == (style == "a Windows script"):
        return None
    return Problem(field, f"{{path}} has {style}, but {{system.path}} is {{system}}. Change either.", system=system)


@check("one_format_for_image", reads=TEXT)
def one_format_for_image(field: Field, *, stack: Stack) -> Problem | None:
    """This node group's user data is for the same family as that of its cluster and its peers on the same image."""
    cluster = cluster_of(stack, field.resource)
    if cluster is None or (style := _style(field.resource)) is None:
        return None
    image = _image_key(field.resource) or _image_key(cluster)
    first = cluster if image == _image_key(cluster) and _style(cluster) else None
    first = first or stack.index(_first_groups, field.resource.type).get((cluster.address, image))
    if image is None or first is None or (other := _style(first)) == style:
        return None
    message = f"{{path}} has {style}, but {{other.name}} gives the same image {other}. No image reads both."
    return Problem(field, f"{message} Give each its own image, or use one format.", other=Field.root(first))


def _image_name(stack: Stack, image: Field) -> tuple[str, bool]:
    """The path or name behind an image's id, and whether AWS chose it."""
    if type(image.raw) is str and image.raw.startswith("resolve:ssm:"):
        return image.raw, image.raw.startswith("resolve:ssm:/aws/service/")
    if not stack.has_neighbours or image.raw is None:
        return "", False
    sources = (image.resource.dependencies or {}).get("imageId") or ()
    for kind in ("aws-parameter", "aws-image-copy", "aws-image"):
        token = readable_type(kind).token
        found = stack.referenced(image.resource, "imageId", token) if len(sources) == 1 else []
        if source := (type(image.raw) is str and stack.with_id(token, image.raw)) or next(iter(found), None):
            name = given if type(given := source.inputs.get("name")) is str else source.id or ""
            return name, kind == "aws-parameter" and name.startswith("/aws/service/")
    return "", False


def _style(resource: Resource) -> str | None:
    """None for a script that any Linux runs."""
    if type(user_data := resource.inputs.get("userData")) is not str:
        return None
    reading = reading_of(user_data)
    if reading.is_plain:
        return "bootstrap.sh" if reading.plain_cluster else None
    return reading.data.style if reading.data and reading.data.style != "a Linux script" else None


def _image_key(resource: Resource) -> Hashable:
    """Equal for two resources only if they have the same image. None if the resource gives none."""
    image = resource.inputs.get("imageId")
    if resource.inputs.get("images"):
        return resource.address
    if image is None or type(image) is str:
        return image
    return tuple((resource.dependencies or {}).get("imageId") or [resource.address])


def _first_groups(stack: Stack, token: str) -> dict[Hashable, Resource]:
    found: dict[Hashable, Resource] = {}
    for group in sorted(stack.of_type(token), key=lambda each: each.address):
        if (cluster := cluster_of(stack, group)) and _style(group):
            found.setdefault((cluster.address, _image_key(group) or _image_key(cluster)), group)
    return found
