"""Checks that an EC2 image can boot the instance types that go with it."""

from collections.abc import Hashable

from policypack.checks.clouds.machine_types import machine_table
from policypack.checks.clouds.machines import allowed_machines, limits_of, machine_at
from policypack.checks.registry import TEXT, Problem, check
from policypack.model.release import FIRST_RELEASE
from policypack.model.resource import UNKNOWN, Resource
from policypack.view.field import Field, Undecided, known
from policypack.view.relations import related
from policypack.view.stack import Stack

_LIMITS = ("whitelists", "filters", "instanceTypes", "instanceTypesFilters")
_OCEAN_TYPES = ("aws/ocean", "ecs/ocean", "aws/oceanLaunchSpec", "ecs/oceanLaunchSpec")


def architecture_of(family: str) -> str | None:
    """Either "arm64" or "x86_64". None for a family that is neither, or is not known."""
    found = machine_table("aws").family(family)
    return next(iter(found.types.values())).architecture if found else None


def _since(families: list[str]) -> str:
    machines = filter(None, map(machine_table("aws").machine, families))
    return "0.2.0" if any(machine.is_new for machine in machines) else FIRST_RELEASE


@check("one_architecture", reads=TEXT, widened="0.2.0")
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
            since = _since([each.text for each in first.values()])
            return Problem(image, message, arm=first["arm64"], x86=first["x86_64"], since=since)
    return None


@check("families_fit", reads=("list",), widened="0.2.0")
def families_fit(families: Field, *, architectures: list[Field]) -> Problem | None:
    """At least one EC2 family of the list has one of the architectures at the path `architectures`."""
    names = [family.text for family in families.items()]
    offered = set(map(architecture_of, names))
    if not offered or None in offered:
        return None
    wanted = {architecture.text.lower() for architecture in architectures}
    # Some x86 families also run i386, and any other word is another check's business.
    if not wanted or offered & wanted or not wanted <= {"arm64", "x86_64"}:
        return None
    message = "{path} has no family that fits {wanted.path}, which is {wanted}, so nothing can launch. Change either."
    return Problem(families, message, wanted=architectures[0], since=_since(names))


@check("shared_image_fits", reads=TEXT, sees_absent=True)
def shared_image_fits(image: Field, *, stack: Stack) -> Problem | None:
    """The launch spec's image, its own or its cluster's, does not also have to boot the other architecture.

    That shows in the launch spec's own types, and in those of any cluster or launch spec that has the same image.
    """
    spec = Field.root(image.resource)
    limits = _own_limits(spec)
    key = _image_key(stack, spec) if limits else None
    architectures = _architectures(limits) if key else set()
    if len(architectures) > 1 and not image.is_set and limits[0].schema.kind == "string":
        message = "{path} is not set, so the cluster's one image must boot both Graviton and x86 types."
        return Problem(image, message + " Keep one kind, or give an image for each under {input:images}.")
    if len(architectures) != 1:
        return None
    first, architecture = stack.index(_first_users)[key]
    if architecture in architectures:
        return None
    kind, other_kind = ("x86", "Graviton") if architecture == "arm64" else ("Graviton", "x86")
    found = "{path} is {value}, which" if image.raw else "{path} is not set, and the cluster's image"
    message = f"{found} must also boot the {other_kind} types of {{other.name}}, while these are {kind}."
    return Problem(image, message + " Give each architecture an image of its own.", other=Field.root(first))


def _first_users(stack: Stack) -> dict[Hashable, tuple[Resource, str]]:
    """For each image, the first resource that uses it for one architecture alone. Clusters come first."""
    users: dict[Hashable, tuple[Resource, str]] = {}
    for resource in (resource for name in _OCEAN_TYPES for resource in stack.of_type(name)):
        root = Field.root(resource)
        try:
            limits = _own_limits(root)
            key = _image_key(stack, root) if limits else None
            if key and key not in users and len(architectures := _architectures(limits)) == 1:
                users[key] = resource, architectures.pop()
        except Undecided:
            continue
    return users


def _own_limits(root: Field) -> list[Field]:
    fields = [root[key] for key in _LIMITS if key in root.schema.children]
    return limits_of([each for field in fields for each in (field.items() if field.schema.kind == "list" else [field])])


def _architectures(limits: list[Field]) -> set[str]:
    """Nothing if one of them is not known."""
    found: set[str] = set()
    listed = limits[0].schema.kind == "string"
    for machine in map(machine_at, limits) if listed else allowed_machines(limits, fact="architecture"):
        if machine is None or machine.architecture is None:
            return set()
        found.add(machine.architecture)
        if len(found) > 1:
            break
    return found


def _image_key(stack: Stack, root: Field) -> Hashable:
    """What tells the resource's one image from others. None if it has several, or if that is not known."""
    image = root["imageId"]
    if image.raw is UNKNOWN:
        return root.resource.address  # Only the launch specs that inherit it are known to share it.
    if image.raw or "images" not in root.schema.children:
        return image.text
    clusters = [] if root["images"].is_set else related(stack, root.resource, "cluster").found
    return _image_key(stack, Field.root(clusters[0])) if clusters else None
