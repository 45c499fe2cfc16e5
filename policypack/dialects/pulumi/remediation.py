"""Applies remedies to inputs in Pulumi's own form, so that all else, secret or unknown, stays exactly as it was."""

from collections.abc import Iterable
from typing import Any

from policypack.dialects.pulumi.wire import is_secret, secret
from policypack.model.finding import Finding
from policypack.model.input_path import InputPath


def remediated(inputs: dict[str, Any], findings: Iterable[Finding]) -> dict[str, Any] | None:
    """A changed copy, or None if there is nothing to change. A baseline only stops a finding from blocking."""
    changed = inputs
    for finding in findings:
        if finding.status in ("failed", "baselined"):
            for path, value in finding.remedy:
                changed = _written(changed, path, value)
    return None if changed == inputs else changed


def _written(current: Any, path: InputPath, value: Any) -> Any:
    if is_secret(current):
        return secret(_written(current.get("value"), path, value))
    if not path:
        return value
    key, rest = path[0], path[1:]
    if isinstance(key, int):
        items = current if isinstance(current, list) else []
        return [*items[:key], _written(items[key] if key < len(items) else None, rest, value), *items[key + 1 :]]
    block = dict(current) if isinstance(current, dict) else {}
    block[key] = _written(block.get(key), rest, value)
    if key in block.get("__defaults", ()):  # The provider's bridge would otherwise take it for its own default.
        block["__defaults"] = [name for name in block["__defaults"] if name != key]
    return block
