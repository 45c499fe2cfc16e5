"""Checks that a deploy rolls when it has to, and only then."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import partial

from policypack.checks.change.persistence import hidden_inputs
from policypack.checks.change.updates import edit_problem
from policypack.checks.registry import Problem, check
from policypack.model.resource import UNKNOWN, Resource
from policypack.provider.terraform_names import terraform_input_name
from policypack.view.change import rolls
from policypack.view.change.planned import PlannedChange, planned_change, planned_changes, those_that
from policypack.view.change.rolls import Roll
from policypack.view.field import Field
from policypack.view.relations import related
from policypack.view.stack import Stack

_NODES = {"cluster": "every node of the cluster", "nodes": "all its nodes", "instances": "every instance"}
_ROLL_OFF = "Set {input:updatePolicy.shouldRoll} to false for this deploy."


@check("roll_is_needed")
def roll_is_needed(root: Field, *, stack: Stack) -> Problem | None:
    """The update starts no roll, or one of its edits needs new nodes and the roll reaches only the nodes concerned."""
    change = planned_change(stack, root.resource)
    roll = rolls.roll_of(change)
    # An input that is newer than these rules may be a good reason.
    if roll is None or not (change.listed_edits or frozenset()) <= root.schema.children.keys():
        return None
    is_needed = any(those_that(partial(rolls.needs_new_nodes, change), change.answers))
    is_too_wide = _is_node_group(change) and roll.rolling.reach == "cluster" and not roll.is_narrowed
    if is_needed and not is_too_wide:
        return None
    if roll.doubt:
        raise roll.doubt
    key = str(roll.causes[0].key)
    if is_needed:
        rest = ", which rolls the whole cluster and not just this group. List the group's id in {scope.path}."
        return edit_problem(change, key, rest, scope=roll.config[roll.rolling.narrowed_by[0]])
    nodes = "the nodes that {input:rollConfig} names" if roll.is_narrowed else _NODES[roll.rolling.reach]
    cause = f", which replaces {nodes}, although no edit needs new ones"
    if key in roll.rolling.never:
        cause += f": the provider counts {{input:{roll.rolling.resent}}} as changed in every update"
    return edit_problem(change, key, f"{cause}. {_way_to_avoid(change, roll)}")


def _way_to_avoid(change: PlannedChange, roll: Roll) -> str:
    keys = [str(cause.key) for cause in roll.causes]
    if not roll.rolling.conditioned or any(rolls.is_on_roll_list(change, key) for key in keys):
        return _ROLL_OFF
    switches = [] if change.new["updatePolicy"]["conditionedRoll"].value else ["{input:updatePolicy.conditionedRoll}"]
    if any(rolls.rolls_for_tags(change, key) for key in keys):
        switches.append("{input:updatePolicy.autoApplyTags}")
    return f"Set {' and '.join(switches)} to true."


@check("only_roll_of_cluster")
def only_roll_of_cluster(root: Field, *, stack: Stack) -> Problem | None:
    """No other resource of this deploy starts a roll in the same cluster.

    Of those that do, the cluster passes, or else the node group whose address (URN) sorts first.
    """
    change = planned_change(stack, root.resource)
    if not (roll := rolls.roll_of(change)):
        return None
    first, first_roll = stack.index(_rolls_by_cluster)[_cluster_key(stack, change)][0]
    if first is change:
        return None
    if doubt := roll.doubt or first_roll.doubt:
        raise doubt
    rest = ", which starts a roll while {first.name} rolls the same cluster. Spot refuses a second roll, and the "
    rest += "deploy fails. Deploy the two edits one after the other."
    return edit_problem(change, str(roll.causes[0].key), rest, first=first.new)


def _rolls_by_cluster(stack: Stack) -> dict[Hashable, list[tuple[PlannedChange, Roll]]]:
    """A roll that is certain comes before one that is not."""
    found = [(change, roll) for change in planned_changes(stack) if (roll := rolls.roll_of(change))]
    found.sort(key=lambda pair: (bool(pair[1].doubt), _is_node_group(pair[0]), pair[0].new.resource.address))
    by_cluster = defaultdict(list)
    for change, roll in found:
        by_cluster[_cluster_key(stack, change)].append((change, roll))
    return by_cluster


def _cluster_key(stack: Stack, change: PlannedChange) -> Hashable:
    """The same for a cluster and its node groups, also if the cluster is in another stack."""
    resource = change.new.resource
    if not _is_node_group(change):
        return resource.address
    if cluster := _cluster_of(stack, change):
        return cluster.address
    ids = (side["oceanId"].raw for side in (change.new, change.old))
    known_id = next((each for each in ids if each not in (None, UNKNOWN)), None)
    return known_id or tuple((resource.dependencies or {}).get("oceanId", ())) or resource.address


def _is_node_group(change: PlannedChange) -> bool:
    return "oceanId" in change.new.schema.children


def _cluster_of(stack: Stack, change: PlannedChange) -> Resource | None:
    found = related(stack, change.new.resource, "cluster").found if _is_node_group(change) else []
    return found[0] if found else None


@check("reaches_running_nodes")
def reaches_running_nodes(root: Field, *, stack: Stack) -> Iterator[Problem]:
    """The update edits nothing that only a new node gets, such as its image, or the deploy also rolls the nodes."""
    change = planned_change(stack, root.resource)
    keys = [key for key in change.table.new_nodes_only if key in change.answers and change.is_update]
    if not keys or rolls.is_rolled(change) or _is_rolled_with_cluster(stack, change):
        return
    keys = [key for key in keys if key not in hidden_inputs(change)]
    for key in those_that(partial(rolls.needs_new_nodes, change), keys):
        yield edit_problem(change, key, f", but running nodes will not get that: {_why_no_roll(change, key)}")


def _is_rolled_with_cluster(stack: Stack, change: PlannedChange) -> bool:
    cluster = _cluster_of(stack, change)
    return bool(cluster and cluster.change and rolls.is_rolled(planned_change(stack, cluster)))


def _why_no_roll(change: PlannedChange, key: str) -> str:
    if not change.table.roll:
        return f"the provider cannot roll this {change.table.noun}. Replace or recycle them after the deploy."
    if not change.new["updatePolicy"]["shouldRoll"].value:
        return "nothing rolls them. Set {input:updatePolicy.shouldRoll} to true, or roll them after the deploy."
    if rolls.own_roll_list(change):
        name = terraform_input_name(change.new.resource.type, key)
        return f'{{input:updatePolicy.conditionedRollParams}} does not list it. Add "{name}" there.'
    return "a conditioned roll ignores this input. Set {input:updatePolicy.conditionedRoll} to false for this deploy."
