"""Checks that an image which the stack registers can boot the instance types that go with it."""

from policypack.checks.clouds.machines import all_refuse
from policypack.checks.registry import Problem, check
from policypack.checks.relations.nodes import cluster_of, holder_of, problem, reaches_nodes, type_limits
from policypack.view.field import Field
from policypack.view.relations import related
from policypack.view.stack import Stack

_REPORTED_AT = ("imageId", "images", "instanceTypes", "instanceTypesFilters")
_DEFAULT_ARCHITECTURE = "x86_64"


@check("registered_image_fits", needs_neighbours=True)
def registered_image_fits(field: Field, *, stack: Stack) -> Problem | None:
    """Some allowed instance type has the architecture of one of the images, if this stack registers them all."""
    resource = field.resource
    holder = holder_of(stack, resource, "images")
    if holder is None or field.key != next((key for key in _REPORTED_AT if resource.inputs.get(key)), None):
        return None
    images, may_have_more = related(stack, holder, "images")
    if may_have_more or not images or resource.inputs.get("resourceRequirements"):
        return None
    written = [Field.root(image)["architecture"] for image in images]
    offered = {each.text or _DEFAULT_ARCHITECTURE for each in written}
    limits = type_limits(resource) or type_limits(cluster_of(stack, resource) or resource)
    if not reaches_nodes(stack, field, Field.root(resource)["imageId"]) or not offered <= {"arm64", "x86_64"}:
        return None
    if not all_refuse(limits, lambda machine: machine.architecture not in (None, *offered)):
        return None
    cause = "is {image}" if written[0].raw else f"is not set, and so {_DEFAULT_ARCHITECTURE}"
    message = (
        f"No allowed instance type can boot the image {{image.name}}, whose {{image.path}} {cause}. Change either."
    )
    return problem(field, message, image=written[0])
