"""Evaluates the expressions of one template: a program, or a component of it."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, Protocol

from policypack.sources.pulumi.project import section
from policypack.sources.pulumi.yaml_program import functions, interpolation
from policypack.sources.pulumi.yaml_program.values import (
    Budget,
    ExpressionError,
    Flattener,
    Pending,
    Reference,
    Secret,
    access,
    with_known_parts,
)
from policypack.support.errors import InputError
from policypack.support.spelling import did_you_mean
from policypack.support.yamlfile import YamlList, YamlMap

Holder = Any
"""A YamlMap or YamlList. An expression is passed as its holder and key, which know its line."""

_SECRET_KEY = re.compile(r"(?:pass(?:word|wd|phrase)|secret|token|credentials?)$", re.IGNORECASE)
_LONE_REFERENCE = re.compile(r"\$\{[^}]*\}")


class Surroundings(Protocol):
    """What a template's names stand for, other than its variables."""

    budget: Budget

    def has_setting(self, name: str) -> bool: ...
    def setting(self, name: str) -> Any: ...
    def resource(self, name: str) -> Reference: ...
    def read_file(self, written: Any, file: Path, line: int) -> bytes | None: ...
    def add_gap(self, reason: str, fix: str, file: Path, line: int) -> None: ...


@contextmanager
def errors_at(holder: Holder, key: str | int) -> Iterator[None]:
    try:
        yield
    except ExpressionError as error:
        raise InputError(str(error), holder.file, holder.lines[key]) from None


def is_secret_key(key: str) -> bool:
    """Such as `fn::secret` or `dbPassword`."""
    return _SECRET_KEY.search(key) is not None


@contextmanager
def errors_unquoted(holder: Holder, key: str | int, *, is_secret: bool = False) -> Iterator[None]:
    """An error may quote what follows a `${`, which in a secret is part of it."""
    try:
        yield
    except InputError as error:
        node = holder[key]
        if not (is_secret or is_secret_key(str(key))) or (type(node) is str and _LONE_REFERENCE.fullmatch(node)):
            raise
        cause = f"this secret holds an expression that cannot be evaluated; correct it, or {interpolation.ADVICE}"
        raise InputError(cause, error.file, error.line) from None


class Scope:
    def __init__(self, template: YamlMap, surroundings: Surroundings) -> None:
        self.template, self.surroundings, self.budget = template, surroundings, surroundings.budget
        self.variables, self.resources = section(template, "variables"), section(template, "resources")
        self._values: dict[str, Any] = {}

    def check_names(self) -> None:
        """Pulumi refuses the whole program for these, also where no Spot resource is involved."""
        for name in sorted(self.variables.keys() & self.resources.keys()):
            raise self.variables.error(f'"{name}" names both a variable and a resource', name)
        holders = {name: holder for holder in (self.variables, self.resources) for name in holder}
        needs = {name: list(self._names_in(holder, name)) for name, holder in holders.items()}
        try:
            TopologicalSorter(needs).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            chain = " -> ".join(cycle if len(cycle) < 10 else [*cycle[:8], "...", cycle[-1]])
            raise holders[cycle[0]].error(f"these depend on each other: {chain}", cycle[0]) from None

    def _names_in(self, holder: Holder, key: str | int) -> Iterator[str]:
        node = holder[key]
        if isinstance(node, YamlMap | YamlList):
            with errors_unquoted(holder, key):
                for inner in node if isinstance(node, dict) else range(len(node)):
                    yield from self._names_in(node, inner)
        for text in (key, node):
            if isinstance(text, str) and "${" in text:
                with errors_unquoted(holder, key), errors_at(holder, key):
                    self.budget.spend(text=len(text))
                    names = [str(part[0]) for part in interpolation.split(text) if isinstance(part, tuple)]
                    yield from map(self._declared, names)

    def _declared(self, name: str) -> str:
        if name in self.variables or name in self.resources or self.surroundings.has_setting(name):
            return name
        raise ExpressionError(interpolation.undefined(name) + did_you_mean(name, (*self.variables, *self.resources)))

    def evaluate(self, holder: Holder, key: str | int) -> Any:
        node = holder[key]
        if not (isinstance(node, dict | list) or (isinstance(node, str) and "$" in node)):
            return node
        with errors_unquoted(holder, key), errors_at(holder, key):
            if isinstance(node, str):
                return self._interpolated(node)
            self.budget.spend(values=len(node))
            if isinstance(node, list):
                return [self.evaluate(node, index) for index in range(len(node))]
            if name := functions.function_name(node):
                return self._call(name, node)
            return self._object(node)

    def _object(self, node: Holder) -> Any:
        values = {key: self.evaluate(node, key) for key in node}
        if not any("$" in key for key in node):
            return values

        def keyed(keys: list[Any]) -> dict[str, Any]:
            if not all(isinstance(key, str) for key in keys):
                raise ExpressionError("a key must be text")
            return dict(zip(keys, values.values(), strict=True))

        return self._apply(keyed, [self._interpolated(key) for key in node])

    def _interpolated(self, text: str) -> Any:
        parts = interpolation.split(text)
        values = [part if isinstance(part, str) else self._follow(part) for part in parts]
        return values[0] if len(values) == 1 else self._apply(functions.interpolate, values)

    def _follow(self, path: interpolation.PropertyPath) -> Any:
        value = self.lookup(str(path[0]))
        for step in path[1:]:
            value = access(value, step)
        return value

    def lookup(self, name: str) -> Any:
        if name not in self._values:
            if name in self.resources:
                self._values[name] = self.surroundings.resource(name)
            elif name in self.variables:
                self._values[name] = self.evaluate(self.variables, name)
            else:
                self._values[name] = self.surroundings.setting(self._declared(name))
        return self._values[name]

    def _call(self, name: str, node: Holder) -> Any:
        [key] = node
        if name not in (*functions.FUNCTIONS, *functions.FILE_FUNCTIONS, "secret", "select"):
            if name not in functions.NEED_A_DEPLOYMENT and ":" not in name:  # As in fn::aws:getRegion, an invoke.
                reason = f"{key} is no function that spot-policy knows, so what it gives went unchecked"
                self.surroundings.add_gap(reason, "correct its name, or check a preview", node.file, node.lines[key])
            return Pending()
        argument = self.evaluate(node, key)
        if name == "secret":
            return Secret(argument)
        if name == "select":  # The other items may be unknown.
            index, items = functions.pair(argument, "fn::select takes an index and a list")
            return self._apply(lambda known: access(items, _index(known)), index)
        if name in functions.FILE_FUNCTIONS:

            def from_file(written: Any) -> Any:
                data = self.surroundings.read_file(written, node.file, node.line)
                self.budget.spend(text=len(data or b""))
                return Pending() if data is None else functions.FILE_FUNCTIONS[name](data)

            return self._apply(from_file, argument)
        result = self._apply(functions.FUNCTIONS[name], argument)
        return result.value if name == "unsecret" and isinstance(result, Secret) else result

    def _apply(self, function: Callable[[Any], Any], argument: Any) -> Any:
        """What is made from an unknown is unknown, and what is made from a secret is secret."""
        seen = Flattener(self.budget, keep_secrets=False)
        plain = seen.flatten(argument)
        result = self._pending(function, argument, frozenset(seen.urns)) if seen.met_unknown else function(plain)
        if isinstance(result, str):
            self.budget.spend(text=len(result))
        elif isinstance(result, list):
            self.budget.spend(values=len(result))
        return Secret(result) if seen.met_secret else result

    def _pending(self, function: Callable[[Any], Any], argument: Any, urns: frozenset[str]) -> Pending:
        if function in functions.KEEP_KNOWN_PARTS:
            with suppress(ExpressionError):  # Such as the join of a list that is unknown as a whole.
                if isinstance(text := function(with_known_parts(argument)), str):
                    return Pending(urns, text, is_base64=function is functions.FUNCTIONS["tobase64"])
        return Pending(urns)


def _index(value: Any) -> int:
    if type(value) not in (int, float) or value != int(value):
        raise ExpressionError("the index of fn::select must be a whole number")
    return int(value)
