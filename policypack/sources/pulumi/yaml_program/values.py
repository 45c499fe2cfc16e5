"""What an expression gives: plain values, and these three among them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from policypack.dialects.pulumi.wire import UNKNOWN_TEXT, is_secret, secret
from policypack.model.input_path import InputPath
from policypack.model.resource import UNKNOWN_PART
from policypack.support.files import MEGABYTE

MAX_VALUES = 2_000_000
MAX_TEXT = 64 * MEGABYTE

# Outputs that their providers mark as secret, and that often go into a script.
_SECRET_OUTPUTS = {
    "random:index/randomPassword:RandomPassword": ("result", "bcryptHash"),
    "tls:index/privateKey:PrivateKey": ("privateKeyOpenssh", "privateKeyPem", "privateKeyPemPkcs8"),
}


class ExpressionError(Exception):
    """The evaluator adds the line. The text never quotes a value, which may be secret."""


@dataclass(frozen=True)
class Pending:
    """Known only to a deployment."""

    urns: frozenset[str] = frozenset()
    """The resources that it is computed from."""
    known_parts: str | None = None
    """For a text, what the program writes around its unknowns."""
    is_base64: bool = False
    """The known parts are in base64, so that inside another text they would pass for a generated password."""


@dataclass(frozen=True)
class Secret:
    value: Any


@dataclass(frozen=True)
class Reference:
    """A resource."""

    urn: str
    outputs: dict[str, Any] | None = None
    """Those of a component that we could read."""
    type: str = ""


class Budget:
    """Variables share their values, so a short program can stand for a vast one. All that expands them pays here."""

    def __init__(self) -> None:
        self.values = self.text = 0

    def spend(self, *, values: int = 0, text: int = 0) -> None:
        self.values += values
        self.text += text
        if self.values > MAX_VALUES:
            raise ExpressionError(f"the program expands to more than the limit of {MAX_VALUES:,} values")
        if self.text > MAX_TEXT:
            raise ExpressionError(f"the program expands to more than the limit of {MAX_TEXT // MEGABYTE} MB of text")


class Flattener:
    """Turns values into what Pulumi writes, noting what it met."""

    def __init__(self, budget: Budget, *, keep_secrets: bool) -> None:
        self.budget, self.keep_secrets = budget, keep_secrets
        self.urns: set[str] = set()
        self.met_secret = self.met_unknown = False

    def flatten(self, value: Any) -> Any:
        self.budget.spend(values=1, text=len(value) if isinstance(value, str) else 0)
        if isinstance(value, dict):
            return {self.flatten(key): self.flatten(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.flatten(item) for item in value]
        if isinstance(value, Secret):
            self.met_secret = True
            return secret(self.flatten(value.value)) if self.keep_secrets else self.flatten(value.value)
        if isinstance(value, Pending | Reference):
            self.met_unknown = True
            self.budget.spend(text=len(value.known_parts or "") if isinstance(value, Pending) else 0)
            self.urns |= value.urns if isinstance(value, Pending) else {value.urn}
            return UNKNOWN_TEXT
        return value


def with_known_parts(value: Any) -> Any:
    """As the argument of a function that makes text: with no secrets, and each unknown as what is known of it."""
    if isinstance(value, dict):
        return {key: with_known_parts(item) for key, item in value.items()}
    if isinstance(value, list):
        return [with_known_parts(item) for item in value]
    if isinstance(value, Secret):
        return with_known_parts(value.value)
    if isinstance(value, Pending) and value.known_parts and not value.is_base64:
        return value.known_parts
    return UNKNOWN_PART if isinstance(value, Pending | Reference) else value


def known_parts_in(value: Any, path: InputPath = ()) -> Iterator[tuple[InputPath, str]]:
    """Of the unknown texts that are no secrets."""
    if isinstance(value, Pending) and value.known_parts:
        yield path, value.known_parts
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from known_parts_in(item, (*path, key))


def from_wire(value: Any) -> Any:
    if is_secret(value):
        return Secret(from_wire(value["value"]))
    if isinstance(value, dict):
        return {key: from_wire(item) for key, item in value.items()}
    if isinstance(value, list):
        return [from_wire(item) for item in value]
    return Pending() if value == UNKNOWN_TEXT else value


def access(value: Any, step: str | int) -> Any:
    """One step along a property path."""
    if isinstance(value, Secret):
        return Secret(access(value.value, step))
    if isinstance(value, Pending):
        return Pending(value.urns)
    if isinstance(value, Reference):
        output = (value.outputs or {}).get(str(step), Pending(frozenset({value.urn})))
        return Secret(output) if step in _SECRET_OUTPUTS.get(value.type, ()) else output
    if isinstance(value, dict) and isinstance(step, str):
        return value.get(step)
    if not (isinstance(value, list) and isinstance(step, int)):
        raise ExpressionError(
            "only a list has numbered items" if isinstance(step, int) else f'only an object has a property "{step}"'
        )
    if not 0 <= step < len(value):
        raise ExpressionError(f"the index is outside a list of {len(value)}")
    return value[step]
