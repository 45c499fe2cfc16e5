"""The config that a template's expressions can name."""

import json
from contextlib import suppress
from typing import Any

from policypack.model import StackName
from policypack.provider.decode import as_number
from policypack.sources.project import Project, entry, section
from policypack.sources.yaml_program.values import Pending, Secret, from_wire
from policypack.yamlfile import YamlMap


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
        self.declared = {project.full_key(key): value for holder in holders for key, value in holder.items()}

    def has(self, name: str) -> bool:
        key = self.project.full_key(name)
        if name == "pulumi" or key in self.declared or key in self.config.own or self.config.has_environment:
            return True
        # A stack may set a key that the program does not declare.
        return self.config.doubt is not None and (":" in name or self._some_stack_may_set(key))

    def value(self, name: str) -> Any:
        if name == "pulumi":
            known = dict(zip(("organization", "project", "stack"), self.stack, strict=True))
            folders = {"cwd": str(self.project.main.absolute()), "rootDirectory": str(self.project.folder.absolute())}
            return {key: text or Pending() for key, text in known.items()} | folders
        self.was_read = True
        key = self.project.full_key(name)
        declaration = self.declared.get(key)
        if not isinstance(declaration, YamlMap):
            declaration = YamlMap(self.project.file, 1)
        if alias := entry(declaration, "name", str):
            key = self.project.full_key(alias)
        value = self._value(key, declaration)
        return Secret(value) if declaration.get("secret") is True else value

    def _value(self, key: str, declaration: YamlMap) -> Any:
        if key in self.config.own:
            return from_wire(_typed(self.config.own[key].value, declaration))
        if self.stack.stack is None or self.config.has_environment:
            return Pending()  # Whatever the default is, the stack may say otherwise.
        default = self.config.defaults[key].value if key in self.config.defaults else declaration.get("default")
        return Pending() if default is None else from_wire(default)

    def _some_stack_may_set(self, key: str) -> bool:
        return any(key in config.own or config.has_environment for config in self.project.every_config)


def _typed(value: Any, declaration: YamlMap) -> Any:
    """A stack's file holds text. Text that fits no type is left for the provider's conversions, and then our rules."""
    kind = str(declaration.get("type") or "").lower()
    if not isinstance(value, str) or kind == "string" or (not kind and isinstance(declaration.get("default"), str)):
        return value
    if (number := as_number(value)) is not None:
        return number if kind or str(number) == value else value
    with suppress(ValueError, RecursionError):
        if isinstance(parsed := json.loads(value), bool) or (kind and isinstance(parsed, list | dict)):
            return parsed
    return value
