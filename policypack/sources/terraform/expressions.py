"""Recognises the two simplest expressions in a .tf file: a literal, and the name of a value."""

import json
import re
from functools import lru_cache
from typing import Any

from policypack.provider.decode import as_number
from policypack.sources.terraform.documents import Expression, InstanceKey

EACH_KEY, COUNT_INDEX = "[each.key]", "[count.index]"
"""In a parsed reference, they stand for the key of the instance that refers."""

_LITERAL = re.compile(r'true|false|null|-?(?:0|[1-9][0-9]{0,17})(?:\.[0-9]{1,17})?|"[^"\\$%\x00-\x1f]*"')
_NAME = r"[^\W\d][\w-]*"
_STEP = re.compile(rf'\.?({_NAME})|\[([0-9]{{1,18}})\]|\[("(?:[^"\\]|\\.)*")\]|(\[(?:each\.key|count\.index)\])')
_MODULE_CALL = re.compile(rf'module\.({_NAME})(?:\[(?:([0-9]{{1,18}})|("(?:[^"\\]|\\.)*"))\])?')
_REFERENCE = re.compile(rf'{_NAME}\.{_NAME}(?:\.{_NAME}|\[(?:[0-9]{{1,18}}|"[^"\\$%]*"|each\.key|count\.index)\])*')


def expression_in(text: str) -> Expression:
    if _LITERAL.fullmatch(text):
        return Expression(json.loads(text))
    return Expression(references=[text], is_name=True) if _REFERENCE.fullmatch(text) else Expression(is_compound=True)


def refined(in_plan: Expression, in_file: Expression) -> Expression:
    """A plan lists what an expression refers to. The file shows whether it does more, and which instance it means."""
    if not in_plan.references:
        return in_plan
    is_same = in_file.references and steps_of(in_file.references[0])[:2] == steps_of(in_plan.references[0])[:2]
    return in_file if is_same else Expression(references=in_plan.references, is_compound=True)


@lru_cache(maxsize=4096)
def steps_of(reference: str) -> tuple[str | int, ...]:
    """("module", "pool", "web.eu", "id") for `module.pool["web.eu"].id`."""
    return tuple(
        name or own_key or (int(index) if index else _unquoted(key))
        for name, index, key, own_key in _STEP.findall(reference)
    )


@lru_cache(maxsize=256)
def module_steps(address: str) -> list[tuple[str, InstanceKey]]:
    """The name and key of each call in the address of a module's instance."""
    calls = _MODULE_CALL.findall(address)
    return [(name, int(index) if index else _unquoted(key) if key else None) for name, index, key in calls]


def outermost(references: list[str]) -> list[str]:
    """A plan follows each reference with its own beginnings: `var.disk.size`, then `var.disk`. This drops those."""
    pairs = zip(["", *references], references, strict=False)
    return [each for before, each in pairs if not before.startswith((f"{each}.", f"{each}["))]


def same_value(first: Any, second: Any) -> bool:
    """Terraform converts between text, numbers and booleans, so 80 is "80" and true is "true"."""
    if type(first) is type(second):
        return bool(first == second)
    if isinstance(first, bool) or isinstance(second, bool):
        return str(first).lower() == str(second).lower()
    return as_number(first) is not None and as_number(first) == as_number(second)


def _unquoted(key: str) -> str:
    try:
        return str(json.loads(key))
    except ValueError:
        return key
