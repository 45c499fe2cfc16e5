"""The config that a template's expressions can name."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from policypack.model.identity import StackName
from policypack.sources.pulumi.project import Project, entry, section
from policypack.sources.pulumi.yaml_program.values import Pending, Secret, from_wire
from policypack.support.yamlfile import YamlMap


class ProgramSettings:
    def __init__(self, project: Project, template: YamlMap, stack: StackName) -> None:
        self.project, self.stack = project, stack
        self.config = project.config(stack.stack)
        self.was_read = False
        holders = [
            section(document, key)
            for document in (project.document, template)
            for key in ("configuration", "config")
            if not isinstance(document.get(key), str)
        ]
        declarations = [(project.full_key(key), value) for holder in holders for key, value in holder.items()]
        self.declared = dict(declarations)
        self.secret_keys = {key for key, each in declarations if isinstance(each, dict) and each.get("secret") is True}

    def has(self, name: str) -> bool:
        key = self.project.full_key(name)
        if name == "pulumi" or key in self.declared or key in self.config.own or self.config.has_environment:
            return True
        # A stack may set a key that the program does not declare.
        return self.config.missing_reason is not None and (":" in name or self._some_stack_may_set(key))

    def value(self, name: str, default_of: Callable[[YamlMap, str], Any]) -> Any:
        """`default_of` evaluates the default in a declaration of that name."""
        if name == "pulumi":
            known = dict(zip(("organization", "project", "stack"), self.stack, strict=True))
            folders = {"cwd": str(self.project.main.absolute()), "rootDirectory": str(self.project.folder.absolute())}
            return {key: text or Pending() for key, text in known.items()} | folders
        self.was_read = True
        key = self.project.full_key(name)
        declaration, is_secret = self.declared.get(key), key in self.secret_keys
        if not isinstance(declaration, YamlMap):
            declaration = YamlMap(self.project.file, 1)
        if alias := entry(declaration, "name", str):
            key = self.project.full_key(alias)
        value = self._value(key, declaration, lambda: default_of(declaration, name))
        return Secret(value) if is_secret else value

    def _value(self, key: str, declaration: YamlMap, own_default: Callable[[], Any]) -> Any:
        if key in self.config.own:
            return from_wire(_typed(self.config.own[key].value, declaration))
        if self.stack.stack is None or self.config.has_environment:
            return Pending()  # Whatever the default is, the stack may say otherwise.
        # Pulumi's command hands the project's defaults over as plain values. Any other default is an expression.
        return from_wire(self.config.defaults[key].value) if key in self.config.defaults else own_default()

    def _some_stack_may_set(self, key: str) -> bool:
        return any(key in config.own or config.has_environment for config in self.project.every_config)


def _typed(value: Any, declaration: YamlMap) -> Any:
    """Pulumi YAML reads a stack's text as JSON where it can, so "80" is a number."""
    if str(declaration.get("type")).lower() == "string" or isinstance(declaration.get("default"), str):
        return json.dumps(value) if isinstance(value, int | float) else value
    if isinstance(value, str):
        with suppress(msgspec.DecodeError, RecursionError):
            if isinstance(parsed := msgspec.json.decode(value), int | float | list | dict):
                return parsed
    return value
