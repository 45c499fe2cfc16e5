"""A Pulumi project's file, and the config that it gives a stack."""

import os
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from policypack.dialects.pulumi.wire import UNKNOWN_TEXT, secret
from policypack.model.identity import StackName
from policypack.sources.places import STACK_FILE, shown_path
from policypack.sources.pulumi.scalars import load_pulumi_yaml
from policypack.support.yamlfile import YamlMap


def entry(holder: YamlMap, key: str, kind: type[Any]) -> Any:
    """A value of the given kind, or None. Pulumi YAML takes its own keys in any case."""
    if key not in holder:
        key = next((written for written in holder if written.lower() == key.lower()), key)
    value = holder.get(key)
    if value is not None and not isinstance(value, kind):
        words: dict[type[Any], str] = {str: "text", list: "a list", YamlMap: "a mapping of keys to values"}
        raise holder.error(f"{key} must be {words[kind]}", key)
    return value


def section(holder: YamlMap, key: str) -> YamlMap:
    found: YamlMap | None = entry(holder, key, YamlMap)
    return YamlMap(holder.file, holder.line) if found is None else found


class ConfigValue(NamedTuple):
    value: Any
    """As Pulumi writes values, so an encrypted one is a secret that holds an unknown."""
    file: Path
    line: int


@dataclass
class StackConfig:
    """Keys are `namespace:name`."""

    own: dict[str, ConfigValue] = field(default_factory=dict)
    defaults: dict[str, ConfigValue] = field(default_factory=dict)
    """What the project gives every stack that says nothing else."""
    has_environment: bool = False
    """The stack imports a Pulumi ESC environment, which may set any key that is not the stack's own."""
    missing_reason: str | None = None
    """Why the stack's own values may be missing: a warning, for a program that reads any."""


class Project:
    def __init__(self, file: Path) -> None:
        self.file, self.folder = file, file.parent
        self.document = document = load_pulumi_yaml(file)
        self.name: str = entry(document, "name", str)
        detailed = document.get("runtime") if isinstance(document.get("runtime"), YamlMap) else None
        self.runtime: str = entry(detailed, "name", str) if detailed else entry(document, "runtime", str)
        if not self.name or not self.runtime:
            raise document.error(f"is not a Pulumi project: it has no {'runtime' if self.name else 'name'}")
        self.options = section(detailed or YamlMap(file, 1), "options")
        self.main = self.folder / (entry(document, "main", str) or "").replace("\\", "/")

    def full_key(self, key: str) -> str:
        return key.replace(":config:", ":", 1) if ":" in key else f"{self.name}:{key}"

    def own_stack(self, asked: StackName) -> StackName:
        """A stack of another project says nothing about this one."""
        return StackName(asked.organization, self.name, asked.stack if asked.project in (None, self.name) else None)

    @cached_property
    def stack_files(self) -> dict[str, Path]:
        older = self.document.get("config")  # It once named the folder.
        folder = self.folder / (entry(self.document, "stackConfigDir", str) or (older if type(older) is str else ""))
        files = list(folder.glob("Pulumi.*.*")) if os.path.isdir(folder) else []
        files.sort(key=lambda file: file.suffix == self.file.suffix)
        return {named[1]: file for file in files if (named := STACK_FILE.fullmatch(file.name))}

    @cached_property
    def stacks(self) -> tuple[str, ...]:
        """Pulumi.dev.deploy.yaml holds Pulumi Deployments' settings, and a stray Pulumi.dev.json may be an export."""
        files = self.stack_files
        own = (name for name, file in files.items() if (file.suffix == ".json") == (self.file.suffix == ".json"))
        return tuple(sorted(name for name in own if not name.endswith(".deploy")))

    @cached_property
    def every_config(self) -> list[StackConfig]:
        return [self.config(stack) for stack in self.stacks]

    def config(self, stack: str | None) -> StackConfig:
        config = StackConfig(defaults=self._defaults())
        if stack in self.stack_files:
            document = load_pulumi_yaml(self.stack_files[stack])
            values = section(document, "config")
            config.own = {self.full_key(key): _placed(value, values, key) for key, value in values.items()}
            config.has_environment = bool(document.get("environment"))
        elif stack:
            config.missing_reason = f"there is no Pulumi.{stack}.yaml, so only the project's own config was used"
        else:
            config.missing_reason = f"no stack's config was used; name a stack of {self.name} with --stack"
        if config.missing_reason:
            stacks = f" (there are files for {', '.join(sorted(self.stack_files))})" if self.stack_files else ""
            config.missing_reason = f"{shown_path(self.file)}: {config.missing_reason}{stacks}"
        return config

    def _defaults(self) -> dict[str, ConfigValue]:
        declared = self.document.get("config")
        if not isinstance(declared, YamlMap):
            return {}
        defaults = {}
        for key, value in declared.items():
            holder, inner = declared, key
            if isinstance(value, YamlMap):
                holder, inner = value, "default" if "default" in value else "value"
            if holder.get(inner) is not None:
                defaults[self.full_key(key)] = _placed(holder[inner], holder, inner)
        return defaults


def _placed(value: Any, holder: YamlMap, key: str) -> ConfigValue:
    return ConfigValue("" if value is None else _without_ciphertext(value), holder.file, holder.lines[key])


def _without_ciphertext(value: Any) -> Any:
    if isinstance(value, list):
        return [_without_ciphertext(item) for item in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == {"secure"} and isinstance(value["secure"], str):
        return secret(UNKNOWN_TEXT)
    return {key: _without_ciphertext(item) for key, item in value.items()}
