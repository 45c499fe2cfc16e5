"""What an expression gives: plain values, and these three among them."""

from dataclasses import dataclass
from typing import Any

from policypack.dialects.pulumi.wire import UNKNOWN_TEXT, is_secret, secret
from policypack.support.files import MEGABYTE

MAX_VALUES = 2_000_000
MAX_TEXT = 64 * MEGABYTE


class ExpressionError(Exception):
    """The evaluator adds the line. The text never quotes a value, which may be secret."""


@dataclass(frozen=True)
class Pending:
    """Known only to a deployment."""

    urns: frozenset[str] = frozenset()
    """The resources that it is computed from."""


@dataclass(frozen=True)
class Secret:
    value: Any


@dataclass(frozen=True)
class Reference:
    """A resource."""

    urn: str
    outputs: dict[str, Any] | None = None
    """Those of a component that we could read."""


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
            self.urns |= value.urns if isinstance(value, Pending) else {value.urn}
            return UNKNOWN_TEXT
        return value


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
        return value
    if isinstance(value, Reference):
        return (value.outputs or {}).get(str(step), Pending(frozenset({value.urn})))
    if isinstance(value, dict) and isinstance(step, str):
        return value.get(step)
    if not (isinstance(value, list) and isinstance(step, int)):
        raise ExpressionError(
            "only a list has numbered items" if isinstance(step, int) else f'only an object has a property "{step}"'
        )
    if not 0 <= step < len(value):
        raise ExpressionError(f"the index is outside a list of {len(value)}")
    return value[step]
