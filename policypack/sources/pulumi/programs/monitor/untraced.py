"""Makes unknown whatever may have come from a value that could not be followed through the program."""

from collections.abc import Callable
from typing import Any

from policypack.dialects.pulumi.wire import SIGNATURE_KEY, UNKNOWN_TEXT, is_secret, secret
from policypack.provider.schema import EACH, InputSchema, find_type
from policypack.sources.pulumi.programs.messages import Built


def doubt_inputs(built: Built, is_written: Callable[[str], bool]) -> None:
    """Such a value is empty, zero or false. So are the inputs made of it, or they are left out, or have a part missing.

    `is_written` says whether a text is sure to have no part missing.
    """
    resource_type = find_type(built["type"])
    built["inputs"] = _block(built["inputs"], resource_type.root if resource_type else None, is_written)


def _block(block: dict[str, Any], schema: InputSchema | None, is_written: Callable[[str], bool]) -> dict[str, Any]:
    children = schema.children if schema else {}
    omitted = {key: UNKNOWN_TEXT for key in children if key != EACH}
    return omitted | {
        key: _value(item, children.get(key) or children.get(EACH), is_written) for key, item in block.items()
    }


def _value(value: Any, schema: InputSchema | None, is_written: Callable[[str], bool]) -> Any:
    if is_secret(value):
        return secret(_value(value.get("value"), schema, is_written))
    if not value or (isinstance(value, str) and not is_written(value)):
        return UNKNOWN_TEXT
    if isinstance(value, list):
        return [_value(item, schema and schema.children.get(EACH), is_written) for item in value]
    return _block(value, schema, is_written) if isinstance(value, dict) and SIGNATURE_KEY not in value else value
