"""Checks that some machine type is left for what a resource asks of it, on any cloud."""

from functools import partial

from policypack.checks.clouds.filters import MAXIMUMS, MINIMUMS, Criteria, criteria_of, is_bounded, matches_some
from policypack.checks.clouds.machine_types import Machine, cloud_of
from policypack.checks.clouds.machines import all_refuse, limits_of, no_type_problem
from policypack.checks.registry import NUMBERS, TEXT, Problem, check
from policypack.view.field import Field

_AKS_PODS_IN_A_POOL = 30


@check("filters_match", reads=("object",))
def filters_match(filters: Field) -> Problem | None:
    """Some known machine type meets all the filters of the block. It also passes if they name an unknown family."""
    cloud, criteria = cloud_of(filters.schema.token), criteria_of(filters)
    if not criteria or matches_some(cloud, criteria) or _is_out_of_order(criteria) or not is_bounded(cloud, criteria):
        return None
    for criterion in reversed(criteria):  # Keeps only the filters that clash.
        if not matches_some(cloud, rest := tuple(each for each in criteria if each != criterion)):
            criteria = rest
    first, *others = (filters[criterion.key] for criterion in criteria)
    if not others:
        return Problem(first, "{path} is {value}, which leaves no known machine type. Widen it.")
    message = "{path} is {value}, which together with {others.path} leaves no known machine type. Widen one of them."
    return Problem(first, message, others=others)


def _is_out_of_order(criteria: Criteria) -> bool:
    """The constraint tables report a minimum above its maximum."""
    lowest = {MINIMUMS[key]: value for key, value in criteria if key in MINIMUMS}
    return any(lowest.get(MAXIMUMS[key], 0) > value for key, value in criteria if key in MAXIMUMS)


@check("headroom_fits", reads=("object",))
def headroom_fits(
    headroom: Field, *, machines: list[Field], inherited: list[Field] | None = None, cpu_units: int = 1000
) -> Problem | None:
    """One unit of the headroom fits on some type that the lists and filters at `machines` allow.

    If those are not set, the ones at `inherited` count. `cpu_units` is what one vCPU counts as.
    """
    fields = [headroom[key] for key in ("cpuPerUnit", "memoryPerUnit", "gpuPerUnit") if key in headroom.schema.children]
    asked = [field for field in fields if (field.number or 0) > 0]
    if not asked or headroom["numOfUnits"].number == 0:
        return None

    def exceeds(field: Field, machine: Machine) -> bool:
        amount = field.number or 0
        if field.key == "cpuPerUnit":
            return amount > (machine.vcpus or 0) * cpu_units
        if field.key == "memoryPerUnit":
            return amount >= (machine.memory_gib or 0) * 1024  # The system keeps some for itself.
        return machine.gpus is not None and amount > machine.gpus

    limits = limits_of(machines, inherited)
    if not all_refuse(limits, lambda machine: any(exceeds(field, machine) for field in asked)):
        return None
    fix = "Use more units of a smaller size, or allow a larger type."
    for field in asked:
        if all_refuse(limits, partial(exceeds, field)):
            need = "has that many GPUs" if field.key == "gpuPerUnit" else "has that much to spare"
            return no_type_problem(field, limits, need, fix)
    return no_type_problem(headroom, limits, "has room for all parts of one unit", fix)


@check("aks_pool_holds_pods", reads=NUMBERS)
def aks_pool_holds_pods(fields: list[Field], *, inherited: list[Field] | None = None) -> Problem | None:
    """The pods for each node times the most nodes, the two `paths`, make the 30 pods that AKS needs in a pool.

    `inherited` names the same two on the cluster.
    """
    own = next((field for field in fields if field.number), None)
    if own is None or any((field.number or 0) >= _AKS_PODS_IN_A_POOL for field in fields):
        return None
    pods, nodes = (
        inherited[index] if inherited and field.value is None else field for index, field in enumerate(fields)
    )
    if not pods.number or not nodes.number or not 0 < pods.number * nodes.number < _AKS_PODS_IN_A_POOL:
        return None
    other = nodes if own is pods else pods
    whose = "" if other.resource is own.resource else "the cluster's "
    message = f"{{path}} is {{value}} and {whose}{{other.path}} is {{other}}, but AKS needs room for 30 pods in a pool."
    return Problem(own, message + " Raise either.", other=other)


@check("windows_fits", reads=TEXT)
def windows_fits(field: Field, *, machines: list[Field], inherited: list[Field] | None = None) -> Problem | None:
    """If the text names Windows, some type that the lists and filters at `machines` allow is not an Arm one.

    If those are not set, the ones at `inherited` count.
    """
    if not field.text.lower().startswith("windows"):
        return None
    limits = limits_of(machines, inherited)
    if all_refuse(limits, lambda machine: machine.architecture == "arm64"):
        return no_type_problem(field, limits, "can run it, as all are Arm", "Allow x86 types, or use Linux.")
    return None
