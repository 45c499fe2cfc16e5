"""Fills in the `$parameter` references in a clause's conditions and lists."""

import re
from typing import Any

from policypack.support.spelling import did_you_mean

_REFERENCE = re.compile(r"\$\w+")
_EMPTY: tuple[Any, ...] = (None, "", [], {})


def parameter_in(written: Any) -> str | None:
    return written[1:] if isinstance(written, str) and _REFERENCE.fullmatch(written) else None


def is_empty(value: Any) -> bool:
    return value in _EMPTY


class Parameters:
    def __init__(self, values: dict[str, Any]) -> None:
        self._values = values
        self.doubts: list[str] = []
        """About each `$word` that was left as text. A stored rule may mean it so."""

    def required(self, name: str) -> Any:
        if name not in self._values:
            raise LookupError(f'the rule has no parameter "{name}".{did_you_mean(name, self._values)}')
        return self._values[name]

    def in_list(self, written: list[Any]) -> list[Any]:
        """A parameter that is a list adds its items, and an empty one adds nothing."""
        filled = [self._value(item) if self._is_reference(item) else [item] for item in written]
        return [item for items in filled for item in items]

    def in_condition(self, written: Any) -> Any:
        """None if the condition can never hold, because it compares with a parameter that is empty."""
        if not isinstance(written, dict):
            return self._in_values(written)
        if len(written) != 1:
            return written
        [(operator, operand)] = written.items()
        if operator == "not":
            return {operator: self.in_list(operand if isinstance(operand, list) else [operand])}
        if not self._is_reference(operand):
            return written
        value = self._values[operand[1:]]
        return None if is_empty(value) else {operator: value}

    def _in_values(self, written: Any) -> Any:
        if isinstance(written, list) and written:
            return self.in_list(written) or None
        # As a list, so that a parameter whose value is "set" or "unset" is compared as text.
        return (self._value(written) or None) if self._is_reference(written) else written

    def _is_reference(self, written: Any) -> bool:
        if (name := parameter_in(written)) is None:
            return False
        if name not in self._values:
            hint = did_you_mean(name, self._values)
            self.doubts.append(f'the rule has no parameter "{name}", so {written} is compared as text.{hint}')
        elif isinstance(self._values[name], dict):
            self.doubts.append(f'the parameter "{name}" is a map, so {written} is compared as text.')
        return name in self._values and not isinstance(self._values[name], dict)

    def _value(self, reference: str) -> list[Any]:
        value = self._values[reference[1:]]
        return [] if is_empty(value) else value if isinstance(value, list) else [value]
