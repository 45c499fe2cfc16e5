"""Whether an update replaces running nodes, and whether it has to."""

from typing import NamedTuple

from policypack.provider.changes import Rolling
from policypack.provider.terraform_names import terraform_input_name
from policypack.view.change.planned import PlannedChange
from policypack.view.field import Field, Undecided, known


class Roll(NamedTuple):
    rolling: Rolling
    config: Field
    causes: list[Field]
    """The edited inputs that start it. With a doubt, those that may."""
    doubt: Undecided | None
    """Why it is not known whether there is a roll."""

    @property
    def is_narrowed(self) -> bool:
        return any(field.is_set for field in known(self.config[key] for key in self.rolling.narrowed_by))


def roll_of(change: PlannedChange) -> Roll | None:
    rolling = change.table.roll
    if not rolling or not change.is_update:
        return None
    certain, possible, doubt = [], [], None
    for key in change.answers:
        try:
            if starts_roll(change, key) and change.is_edited(key):
                certain.append(change.new[key])
        except Undecided as undecided:
            possible.append(change.new[key])
            doubt = doubt or undecided
    config = change.new["updatePolicy"]["rollConfig"]
    return Roll(rolling, config, certain or possible, None if certain else doubt) if certain or possible else None


def is_rolled(change: PlannedChange) -> bool:
    roll = roll_of(change)
    if roll and roll.doubt:
        raise roll.doubt
    return roll is not None


def starts_roll(change: PlannedChange, key: str) -> bool:
    """Whether an edit of this top-level input would."""
    rolling = change.table.roll
    if not rolling or (key in rolling.never and not (rolling.resent and change.new[rolling.resent].raw)):
        return False
    policy = change.new["updatePolicy"]
    if not policy["shouldRoll"].value:
        return False
    if not rolling.conditioned or not policy["conditionedRoll"].value:
        return True
    return rolls_for_tags(change, key) or is_on_roll_list(change, key)


def rolls_for_tags(change: PlannedChange, key: str) -> bool:
    """Whether `autoApplyTags` could keep this edit from starting a conditioned roll, and is off."""
    rolling, policy = change.table.roll, change.new["updatePolicy"]
    has_switch = bool(rolling and rolling.conditioned) and "autoApplyTags" in policy.schema.children
    return key == "tags" and has_switch and not policy["autoApplyTags"].value


def is_on_roll_list(change: PlannedChange, key: str) -> bool:
    """Whether an edit of this input starts even a conditioned roll."""
    if own_list := own_roll_list(change):
        name = terraform_input_name(own_list.resource.type, key)
        return any(item.value == name for item in known(own_list.items()))
    return bool(change.table.roll and key in change.table.roll.conditioned)


def own_roll_list(change: PlannedChange) -> Field | None:
    """`conditionedRollParams`, if it is given. It takes the place of the provider's list, and has Terraform's names."""
    policy = change.new["updatePolicy"]
    if "conditionedRollParams" in policy.schema.children and policy["conditionedRollParams"].raw:
        return policy["conditionedRollParams"]
    return None


def needs_new_nodes(change: PlannedChange, key: str) -> bool:
    """Whether the edit of this top-level input leaves the running nodes out of date."""
    table = change.table
    if (key not in table.new_nodes_only and key not in table.launch_settings) or not change.is_edited(key):
        return False
    before, after = _texts(change.old[key]), _texts(change.new[key])
    if before is None or after is None:
        return True
    if key in table.allow_lists:
        return bool(after) and (not before or not before <= after)  # An empty list allows anything.
    return not after <= before if key in table.deny_lists else before != after


def _texts(field: Field) -> set[str] | None:
    """The items of a list of known texts. None for any other input."""
    if field.schema.kind != "list":
        return None
    items = [item.raw for item in field.items()]
    return set(items) if all(type(item) is str for item in items) else None
