"""The levels and parameters in effect for one stack, each with where it came from."""

from typing import NamedTuple

from policypack.catalogue.rule import ActiveRule, Rule
from policypack.model.identity import StackName
from policypack.model.levels import BLOCKING_LEVELS, Level
from policypack.model.release import is_later
from policypack.policy.config.model import Config, Layer, Setting
from policypack.support.errors import InputError

DEFAULT = "default"


class Settings(NamedTuple):
    profile: Setting
    on_unknown: Setting
    levels: dict[str, Setting]
    parameters: dict[str, dict[str, Setting]]
    rules: list[ActiveRule]
    held: dict[str, Level]
    """The rules that `rules_as_of` lowers to advisory, each with the level that it would have."""

    def unheld(self, active: ActiveRule) -> ActiveRule:
        """What the engine runs. The verdict then lowers each finding, and says so."""
        return active._replace(level=self.held.get(active.rule.id, active.level))


def stack_layers(config: Config, stack: StackName) -> list[Layer]:
    patterns = config.stack_patterns.matching(stack)
    positions = [position for pattern in patterns for position in config.stack_layer_positions.get(pattern, ())]
    return [config.stack_layers[position] for position in sorted(positions)]


def settings_for(config: Config, stack: StackName, overrides: Layer | None = None) -> Settings:
    layers = [*config.layers, *stack_layers(config, stack), *([overrides] if overrides else [])]
    profile, on_unknown = Setting("recommended", DEFAULT), Setting("ignore", DEFAULT)
    for layer in layers:
        profile, on_unknown = layer.profile or profile, layer.on_unknown or on_unknown

    levels, parameters = {}, {}
    for rule in config.rules.values():
        levels[rule.id] = Setting(rule.level_in(profile.value), f"profile {profile.value}")
        parameters[rule.id] = {name: Setting(value, DEFAULT) for name, value in rule.defaults.items()}
    for layer in layers:
        levels |= layer.levels
        for rule_id, given in layer.parameters.items():
            parameters[rule_id] |= given

    for rule in config.rules.values() if config.selected else ():
        if rule.id not in config.selected and rule.category not in config.selected:
            levels[rule.id] = Setting("disabled", "--select")

    held: dict[str, Level] = {}
    for rule in config.rules.values():
        level, since = levels[rule.id].value, rule.blocks_since.get(profile.value, rule.since)
        is_new = config.rules_as_of and is_later(since, config.rules_as_of)
        if is_new and level in BLOCKING_LEVELS and not any(rule.id in layer.levels for layer in layers):
            held[rule.id] = level
            levels[rule.id] = Setting("advisory", f"rules_as_of, {config.origins['rules_as_of']}")

    rules = [rule_with(rule, levels[rule.id].value, parameters[rule.id]) for rule in config.rules.values()]
    return Settings(profile, on_unknown, levels, parameters, rules, held)


def rule_with(rule: Rule, level: Level, parameters: dict[str, Setting]) -> ActiveRule:
    values = {name: setting.value for name, setting in parameters.items()}
    if conflict := rule.conflict_in(values):
        origins = dict.fromkeys(setting.origin for setting in parameters.values() if setting.origin != DEFAULT)
        raise InputError(conflict, " and ".join(origins))
    return ActiveRule(rule, level, values)


def unapplied_entries(config: Config, stack: StackName) -> list[str]:
    """Warnings on stack entries and waivers that might apply if more of the stack's name were known."""
    if not stack.stack:
        is_needed = config.stack_layers or any(waiver.stack for waiver in config.waivers)
        return ["no stack is named, so no stack entry or stack waiver applies; give --stack"] if is_needed else []
    return [
        f'the organization is not known, so "{pattern}" does not apply to {stack}; give --stack ORG/{stack}'
        for pattern in config.stack_patterns.in_any_organization(stack)
        if pattern.needs_organization(stack)
    ]
