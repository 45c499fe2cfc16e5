"""The inputs of each type, as a tree that joins the provider's schema with its behaviour."""

from collections.abc import Iterable
from functools import cache, lru_cache
from sys import intern
from typing import Any

from policypack.model.input_path import InputPath
from policypack.model.resource import UNKNOWN
from policypack.provider.behaviour import ProviderBehaviour, behaviour_of
from policypack.provider.neighbours import neighbour_type
from policypack.provider.snapshot import input_history, short_name, tokens_by_name
from policypack.provider.terraform_names import singular, snake_case, terraform_input_name
from policypack.support.spelling import did_you_mean

EACH = "[]"
"""The part of a path that stands for every item of a list, or every value of a map."""

PathParts = tuple[str, ...]

NEWER_TYPE = "is newer than these rules, and was not checked"

_NOT_SET_MARKERS = (-1, 1357997531, "unset")
_PLAIN_TYPES = {"string": str, "boolean": bool, "integer": int, "number": int}


class InputSchema:
    """One input: its kind, what is inside it, and what its absence means."""

    def __init__(self, token: str, path: str, key: str, kind: str) -> None:
        self.token, self.path, self.key, self.kind = token, path, key, kind
        self.children: dict[str, InputSchema] = {}
        self.defaults: dict[str, Any] = {}
        """The real defaults of this block's inputs."""
        self.unset: frozenset[Any] = frozenset()
        """The values that mean the same as leaving the input out."""
        self.drops_negative = False
        self.sent: Any = False if kind == "boolean" and "." in path else None
        self.spot_default: Any = None
        self.sensitive = False
        self.plain_type = _PLAIN_TYPES.get(kind)
        """The Python type of a value that needs no conversion."""

    def child_by_terraform_name(self, key: str) -> "InputSchema | None":
        """`key` may be in snake case or camel case: the provider's bridge turns the second into the first."""
        return _children_by_terraform_name(self).get(snake_case(key))

    def treat_as_unset(self, value: Any) -> None:
        self.unset |= {str(value) if self.kind == "string" else value}


class ResourceType:
    def __init__(self, token: str, kinds: Iterable[tuple[str, str]], behaviour: ProviderBehaviour) -> None:
        """`kinds` has each input's path and kind, with a block before its inputs."""
        self.token = token
        self.root = InputSchema(token, "", "", "object")
        self.schemas = {"": self.root}
        for path, kind in kinds:
            parent, key = _split(path)
            self.schemas[path] = self.schemas[parent].children[key] = InputSchema(token, path, key, kind)
        self.inherits = behaviour.inherits
        self._apply(behaviour)

    def _apply(self, behaviour: ProviderBehaviour) -> None:
        for path, default in behaviour.defaults.items():
            parent, key = _split(path)
            if default in _NOT_SET_MARKERS:
                self.schemas[path].treat_as_unset(default)
            else:
                self.schemas[parent].defaults[key] = default
        for path in behaviour.zero_is_unset:
            self.schemas[path].treat_as_unset(0)
        for path in behaviour.negative_is_unset:
            self.schemas[path].drops_negative = True
        for path, value in behaviour.sent.items():
            self.schemas[path].sent = value
        for path, value in behaviour.spot_defaults.items():
            self.schemas[path].spot_default = UNKNOWN if value == "unknown" else value
        for path in behaviour.sensitive:
            self.schemas[path].sensitive = True

    def schema(self, path: str) -> InputSchema:
        if path not in self.schemas:
            hint = did_you_mean(path, self.schemas)
            raise LookupError(f'{short_name(self.token)} has no input "{path}".{hint}')
        return self.schemas[path]


@cache
def find_type(token: str) -> ResourceType | None:
    """None for a type that no supported release has."""
    if tokens_by_name().get(token) != token:
        return None
    kinds = ((path, ranges[-1].kind) for path, ranges in input_history(token).items())
    return ResourceType(token, kinds, behaviour_of(token))


@cache
def require_type(name: str) -> ResourceType:
    """The type with this token or short name."""
    if found := find_type(tokens_by_name().get(name, "")):
        return found
    raise LookupError(f'there is no Spot type "{name}".{did_you_mean(name, tokens_by_name())}')


@cache
def readable_type(name: str) -> ResourceType:
    """A Spot type or a neighbour's type, under any of its names."""
    if name in tokens_by_name() or (neighbour := neighbour_type(name)) is None:
        return require_type(name)
    if name != neighbour.token:
        return readable_type(neighbour.token)
    return ResourceType(name, neighbour.input_kinds(), ProviderBehaviour())


@cache
def path_parts(path: str) -> PathParts:
    """("tags", "[]", "key") for `tags[].key`."""
    return tuple(map(intern, path.replace(EACH, f".{EACH}").split("."))) if path else ()


@lru_cache(maxsize=4096)
def terraform_path(token: str, path: InputPath) -> InputPath:
    """The same path in Terraform's names. The keys of a map stay as they are."""
    resource_type = readable_type(token) if neighbour_type(token) else find_type(token)
    schema = resource_type.root if resource_type else None
    parts: list[str | int] = []
    for part in path:
        if schema and schema.kind == "object" and isinstance(part, str):
            schema = schema.children.get(part)
            name = terraform_input_name(token, schema.path) if schema else snake_case(part)
            is_repeated_block = schema and schema.kind == "list" and schema.children[EACH].kind == "object"
            parts.append(singular(name) if is_repeated_block and neighbour_type(token) else name)
        else:
            schema = schema.children.get(EACH) if schema else None
            parts.append(part)
    return tuple(parts)


@cache
def _children_by_terraform_name(block: InputSchema) -> dict[str, InputSchema]:
    return {terraform_input_name(block.token, child.path): child for child in block.children.values()}


def _split(path: str) -> tuple[str, str]:
    if path.endswith(EACH):
        return path.removesuffix(EACH), EACH
    parent, _, key = path.rpartition(".")
    return parent, intern(key)  # All resources then share their keys, which saves memory and makes lookups quick.
