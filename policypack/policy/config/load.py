"""Finds and reads the config. Whatever cannot be read in full is an error with file and line."""

import os
from pathlib import Path
from typing import Any

from policypack.model.identity import StackName
from policypack.model.levels import Level
from policypack.model.release import unknown_release
from policypack.model.stack_pattern import StackPattern
from policypack.policy.config.custom_rules import add_custom_rules, rule_files, unknown_rule
from policypack.policy.config.format import AcceptedGapEntry, ConfigFile, StackEntry, WaiverEntry
from policypack.policy.config.model import AcceptedGap, Config, Layer, Setting, Waiver
from policypack.policy.config.settings import settings_for
from policypack.support.errors import InputError
from policypack.support.validation import convert, convert_entry
from policypack.support.yamlfile import YamlMap, load_yaml

CONFIG_NAME = "spot-policy.yaml"
CONFIG_VARIABLE = "SPOT_POLICY_CONFIG"


def command_config(given: str | Path | None) -> Config:
    """The file given, else the one that the variable names, else the nearest."""
    if not (named := given or os.environ.get(CONFIG_VARIABLE)):
        return _config_in(nearest_config(Path()).parent)
    config = load_config(Path(named))
    config.is_named = True
    return config


def nearest_config(start: Path, top: Path | None = None) -> Path:
    """In `start` or above it, up to the top of its repository. With none, the missing one in `start`."""
    real = start.resolve()
    folders = [real, *real.parents]
    top = top or next((folder for folder in folders if os.path.lexists(folder / ".git")), real)
    for folder in folders[: folders.index(top) + 1]:
        if os.path.lexists(file := folder / CONFIG_NAME) or file.with_suffix(".yml").exists():
            return start / os.path.relpath(file, real)
    return start / CONFIG_NAME


def pack_config(folder: Path) -> tuple[Config, list[str]]:
    """The file that the variable names, unless the one in the pack's folder is locked. Also gives what to say."""
    own, named = _config_in(folder), os.environ.get(CONFIG_VARIABLE)
    if not named:
        return own, []
    if own.locked:
        return own, [f"{own.name} is locked, so {CONFIG_VARIABLE} is ignored"]
    if not Path(named).is_absolute():
        raise InputError(
            f'{CONFIG_VARIABLE} is "{named}". Give an absolute path: Pulumi starts a pack in its own folder'
        )
    return load_config(Path(named)), []


def load_config(file: Path, draft: bytes | None = None) -> Config:
    """`draft` is read in place of what the file holds."""
    config = Config(file)
    _read_into(config, load_yaml(file, data=draft), ())
    for waiver in config.waivers:
        if waiver.rule in config.not_waivable:
            raise InputError(
                f"{waiver.rule} is listed under not_waivable; remove this waiver", waiver.file, waiver.line
            )
        if config.locked and not waiver.is_for_an_input and not (waiver.stack and waiver.stack.names_a_stack):
            cause = "a waiver in a locked config must name its stack, since any owner can give a resource this name"
            raise InputError(cause, waiver.file, waiver.line)
    settings_for(config, StackName())  # Finds parameters that contradict each other.
    return config


def _config_in(folder: Path) -> Config:
    file = folder / CONFIG_NAME
    if os.path.lexists(file):
        return load_config(file)
    if (misnamed := file.with_suffix(".yml")).exists():
        raise InputError(f"is not read; rename it to {CONFIG_NAME}", misnamed)
    return Config()


def _read_into(config: Config, document: YamlMap, extended_by: tuple[Path, ...]) -> None:
    file = document.file
    if (pin := document.get("rules_as_of")) is not None and (cause := unknown_release(str(pin))):
        raise document.error(f"rules_as_of: {cause}", "rules_as_of")
    written = convert(document, ConfigFile)
    if written.extends is not None:
        chain = (*extended_by, file)
        _read_into(config, load_yaml(_base_file(document, written.extends, chain)), chain)

    places = [written.custom_rules] if isinstance(written.custom_rules, str) else written.custom_rules or []
    config.files += [file, *(_relative(file, place) for place in places)]
    if not all(glob.strip() for glob in written.exclude or ()):
        raise document.error("exclude has an empty glob", "exclude")
    config.exclude += ((file.parent, glob) for glob in written.exclude or ())
    for place in places:
        if not (files := rule_files(_relative(file, place))):
            raise document.error(f"custom_rules: there is no rule file at {_relative(file, place)}", "custom_rules")
        add_custom_rules(config.rules, files)

    config.layers.append(_layer(config, document, written))
    for entry, entries in zip(written.stacks or (), document.get("stacks") or (), strict=True):
        config.stack_layers.append(_layer(config, entries, entry, _stack_pattern(entries, "match")))
    for waiver, entries in zip(written.waivers or (), document.get("waivers") or (), strict=True):
        config.waivers.append(_waiver(config, entries, waiver))
    for gap, entries in zip(written.accept_unchecked or (), document.get("accept_unchecked") or (), strict=True):
        config.accepted_gaps.append(_accepted_gap(entries, gap))
    for rule_id in written.not_waivable or ():
        _require_rule(config, rule_id, document, "not_waivable")
        config.not_waivable.add(rule_id)
    config.origins |= {key: f"{file}:{line}" for key, line in document.lines.items()}
    if written.rules_as_of is not None:
        config.rules_as_of = written.rules_as_of
    if written.baseline is not None:
        config.baseline = _relative(file, written.baseline)
    if written.ignore_waivers is not None:
        config.ignore_waivers = written.ignore_waivers
    if written.show_baselined is not None:
        config.show_baselined = written.show_baselined
    if written.locked is not None:
        config.locked = written.locked


def _relative(file: Path, written: str) -> Path:
    # A config typed on Windows must also work in CI.
    return file.parent / written.replace("\\", "/")


def _base_file(document: YamlMap, written: str, chain: tuple[Path, ...]) -> Path:
    base = _relative(document.file, written)
    if not base.is_file():
        raise document.error(f"extends: there is no file {base}", "extends")
    if any(base.samefile(file) for file in chain):
        raise document.error(f"extends forms a cycle: {' -> '.join(map(str, (*chain, base)))}", "extends")
    return base


def _layer(
    config: Config, entries: YamlMap, written: ConfigFile | StackEntry, stacks: StackPattern | None = None
) -> Layer:
    layer = Layer(stacks)
    if written.profile:
        layer.profile = _setting(entries, "profile", written.profile)
    if written.on_unknown:
        layer.on_unknown = _setting(entries, "on_unknown", written.on_unknown)
    rules: YamlMap = entries.get("rules") or YamlMap(entries.file, entries.line)
    for rule_id, value in rules.items():
        _require_rule(config, rule_id, rules, rule_id)
        holder, key = (value, "level") if isinstance(value, YamlMap) else (rules, rule_id)
        if key in holder:
            layer.levels[rule_id] = _setting(holder, key, convert_entry(holder, key, Level))
        if holder is value:
            rule = config.rules[rule_id]
            values = rule.read_parameters(value, beside=("level",))
            if conflict := rule.conflict_in(values):
                raise rules.error(conflict, rule_id)
            layer.parameters[rule_id] = {name: _setting(value, name, values[name]) for name in values}
    return layer


def _waiver(config: Config, entries: YamlMap, written: WaiverEntry) -> Waiver:
    _require_rule(config, written.rule, entries, "rule")
    _refuse_empty_values(entries, "a waiver")
    stack = _stack_pattern(entries, "stack") if written.stack else None
    return Waiver(
        written.rule,
        written.resource,
        written.reason.strip(),
        stack,
        written.path,
        written.expires,
        entries.file,
        entries.line,
        written.owner and written.owner.strip(),
    )


def _accepted_gap(entries: YamlMap, written: AcceptedGapEntry) -> AcceptedGap:
    _refuse_empty_values(entries, "an accepted gap")
    stack = _stack_pattern(entries, "stack") if written.stack else None
    return AcceptedGap(written.project, written.reason.strip(), stack, written.expires, entries.file, entries.line)


def _refuse_empty_values(entries: YamlMap, what: str) -> None:
    """An empty limit would widen an exemption unnoticed."""
    for key, value in entries.items():
        if not str(value or "").strip():
            raise entries.error(f"{what}'s {key} is empty", key)


def _stack_pattern(entries: YamlMap, key: str) -> StackPattern:
    try:
        return StackPattern.parse(entries[key])
    except ValueError:
        raise entries.error(f"{key} must be stack, project/stack or org/project/stack", key) from None


def _require_rule(config: Config, rule_id: str, entries: YamlMap, key: str) -> None:
    if rule_id not in config.rules:
        raise entries.error(unknown_rule(rule_id, config.rules), key)


def _setting(entries: YamlMap, key: str, value: Any) -> Setting:
    return Setting(value, f"{entries.file}:{entries.lines[key]}")
