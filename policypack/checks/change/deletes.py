"""Checks on deletes, which include the delete of the old resource in a replacement."""

from collections import defaultdict

from policypack.checks.registry import Problem, check
from policypack.model.resource import UNKNOWN, Resource
from policypack.provider.changes import change_table
from policypack.provider.schema import EACH
from policypack.view.change.deletes import deletes_disks, is_delete_refused, old_delete_options
from policypack.view.change.planned import PlannedChange, planned_change
from policypack.view.field import Field, Undecided
from policypack.view.relations import related
from policypack.view.stack import Stack, needs_missing_resource

_TOO_LATE = "The delete reads the deployed state, so deploy that first and then delete."


def _deed(change: PlannedChange) -> str:
    return f"This deploy {'deletes' if change.action == 'delete' else 'replaces'} the {change.table.noun}"


def _new_delete_options(change: PlannedChange) -> Field:
    return change.new[change.table.persistence.delete_options.removesuffix(EACH) if change.table.persistence else ""]


@check("delete_keeps_disks")
def delete_keeps_disks(root: Field, *, stack: Stack) -> Problem | None:
    """The deploy does not delete a stateful resource together with its persistent disks."""
    change = planned_change(stack, root.resource)
    persistence, options = change.table.persistence, old_delete_options(change)
    if not persistence or not options or not deletes_disks(change):
        return None
    if options.raw is None:
        cause = "as it was deployed without {path}. To keep them, add that block with {switch.path} false."
    else:
        cause = "as it was deployed with {switch.path} true. To keep them, set it to false."
    message = f"{_deed(change)} and destroys its persistent disks, {cause} {_TOO_LATE}"
    return Problem(_new_delete_options(change), message, switch=options[persistence.deletes_disks])


@check("has_delete_options")
def has_delete_options(root: Field, *, stack: Stack) -> Problem | None:
    """The deploy does not delete a resource whose deployed state lacks the options that the provider needs for that."""
    change = planned_change(stack, root.resource)
    if not is_delete_refused(change):
        return None
    message = f"{_deed(change)}, which fails, as it was deployed without {{path}}. Add that block. {_TOO_LATE}"
    return Problem(_new_delete_options(change), message)


@check("not_last_node_group")
def not_last_node_group(root: Field, *, stack: Stack) -> Problem | None:
    """The deploy does not delete the last node group that a template-only cluster has in this stack."""
    change = planned_change(stack, root.resource)
    if not change.deletes_old:
        return None
    before = stack.index(_as_deployed)
    clusters = related(before, change.old.resource, "cluster").found
    if not clusters:
        raise needs_missing_resource(root)
    # Deletes come last, so the cluster has its new settings and its new node groups by then.
    cluster = stack.index(_by_deployed_address).get(clusters[0].address)
    is_kept = cluster is not None and (not cluster.change or cluster.change.action == "update")
    if not Field.root(cluster if cluster and is_kept else clusters[0])["useAsTemplateOnly"].value:
        return None
    if any(each.change and each.change.is_retained for each in _deleted_groups(stack, before, clusters[0])):
        return None
    if cluster and is_kept:
        groups = related(stack, cluster, "groups")
        is_deleted_first = change.action == "delete-before-replace"
        if any(group.address != root.resource.address or not is_deleted_first for group in groups.found):
            return None
        if groups.may_have_more:
            raise needs_missing_resource(root)
    message = f"{_deed(change)}, which leaves the template-only cluster {{cluster.name}} without one. Spot refuses "
    return Problem(root["oceanId"], message + "that, unless another stack has one.", cluster=Field.root(clusters[0]))


def _as_deployed(stack: Stack) -> Stack:
    resources = (*stack.resources, *stack.deleted)
    return Stack((each.change.old if each.change else each for each in resources), complete=stack.complete)


def _by_deployed_address(stack: Stack) -> dict[str, Resource]:
    return {(each.change.old if each.change else each).address: each for each in stack.resources}


def _deleted_groups(stack: Stack, before: Stack, cluster: Resource) -> list[Resource]:
    addresses = {group.address for group in related(before, cluster, "groups").found}
    return [each for each in stack.deleted if each.address in addresses]


@check("controller_id_is_free")
def controller_id_is_free(root: Field, *, stack: Stack) -> Problem | None:
    """No new cluster takes the controller id of this one while this one still exists."""
    change = planned_change(stack, root.resource)
    key = change.table.controller_id
    if not key or change.is_update or (change.action == "delete-before-replace" and not change.is_retained):
        return None
    old_id = change.old[key]
    if old_id.value is None:
        return None
    clash = "Only one cluster at a time can have it, so the deploy is likely to fail."
    if change.action != "delete":
        if root[key].value != old_id.value:
            return None
        stays = "is retained" if change.is_retained else "is deleted only afterwards"
        way_out = "" if change.is_retained else ", or {term:delete_first}"
        message = f"{{path}} is {{value}} on the replacement and on the old cluster, which {stays}. {clash}"
        return Problem(root[key], f"{message} Give the new one another id{way_out}.")
    holders = stack.index(_new_controller_ids, root.resource.type)
    if not (successors := holders.get(old_id.value)):
        if UNKNOWN in holders:
            raise Undecided(Field.unseen(old_id.schema))
        return None
    message = f"{{path}} is also that of {{old.name}}, which still exists when this cluster is made. {clash}"
    return Problem(successors[0], message + " If this is a rename, add {term:alias} for the old name.", old=old_id)


def _new_controller_ids(stack: Stack, token: str) -> dict[object, list[Field]]:
    """The id inputs of the clusters that the deploy creates or gives another id, by their values."""
    key = change_table(token).controller_id or ""
    holders = defaultdict(list)
    for cluster in stack.of_type(token):
        if key in planned_change(stack, cluster).answers if cluster.change else not cluster.id:
            field = Field.root(cluster)[key]
            holders[field.raw].append(field)
    return dict(holders)
