"""Converts YAML values to typed ones with msgspec, and rewrites its errors to give the line and a way out."""

import re
from collections.abc import Callable
from typing import Any, TypeVar, cast

import msgspec

from policypack.support.errors import InputError
from policypack.support.spelling import did_you_mean
from policypack.support.yamlfile import YamlList, YamlMap

T = TypeVar("T")

_TYPE_WORDS = {
    "str": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "array": "a list",
    "object": "a mapping",
    "null": "nothing",
    "date": "a date",
}


def convert(entries: YamlMap, kind: type[T]) -> T:
    try:
        return msgspec.convert(entries, kind, strict=False)
    except msgspec.ValidationError as error:
        raise _explain(error, entries, [], kind) from None


def convert_entry(entries: YamlMap, key: str, kind: Any, hook: Callable[[type, Any], Any] | None = None) -> Any:
    try:
        return msgspec.convert(entries[key], kind, strict=False, dec_hook=hook)
    except msgspec.ValidationError as error:
        raise _explain(error, entries, [key], kind) from None


def _explain(error: msgspec.ValidationError, entries: YamlMap, start: list[str], kind: Any) -> InputError:
    from msgspec import inspect

    cause, _, where = str(error).partition(" - at `$")
    steps = [int(index) if index else key for key, index in re.findall(r"\.(\w+)|\[(\d+)\]", where)]
    value: Any = entries
    line, name = entries.line, "the file"
    for step in [*start, *steps]:
        if isinstance(value, YamlMap | YamlList):
            line = cast("dict[Any, int]", value.lines).get(step, line)
        value, name = value[step], step if isinstance(step, str) else f"an item of {name}"
    expected: Any = inspect.type_info(kind)
    for step in steps:
        expected = _inside(expected, step)
    options = getattr(expected, "types", [expected])

    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", cause, re.DOTALL):
        keys = [field.encode_name for option in options for field in getattr(option, "fields", ())]
        hint = did_you_mean(unknown[1], keys) or f" The keys here are {', '.join(keys)}."
        return InputError(f'unknown key "{unknown[1]}".{hint}', entries.file, value.lines.get(unknown[1], line))
    if missing := re.fullmatch(r"Object missing required field `(.*)`", cause):
        return InputError(f'{name} lacks the key "{missing[1]}"', entries.file, line)
    shown = "a list" if isinstance(value, list) else "a mapping" if isinstance(value, dict) else _quoted(value)
    if choices := [str(choice) for option in options for choice in getattr(option, "values", ())]:
        hint = did_you_mean(str(value), choices) if isinstance(value, str) else ""
        cause = f"{name} is {shown}, not one of {', '.join(choices)}.{hint}"
    elif wrong := re.fullmatch(r"Expected `([\w |]+)`, got `(\w+)`", cause):
        wanted = " or ".join(_TYPE_WORDS.get(word, word) for word in wrong[1].split(" | ") if word != "null")
        quote = "; put it in quotes" if wanted == "text" and wrong[2] in ("int", "float", "bool") else ""
        cause = f"{name} is {shown}, but must be {wanted}{quote}"
    elif "RFC3339" in cause:
        cause = f"{name} is {shown}, but must be a date written as YYYY-MM-DD"
    else:
        cause = f"{name} is {shown}: {cause[0].lower()}{cause[1:]}"
        cause = re.sub(r"`(\w+)`", lambda word: _TYPE_WORDS.get(word[1], word[0]), cause)
    return InputError(cause, entries.file, line)


def _inside(expected: Any, step: str | int) -> Any:
    for option in getattr(expected, "types", [expected]):
        option = getattr(option, "type", option)  # Unwraps annotations.
        if isinstance(step, int) and hasattr(option, "item_type"):
            return getattr(option.item_type, "type", option.item_type)
        for field in getattr(option, "fields", ()):
            if field.encode_name == step:
                return getattr(field.type, "type", field.type)
    return None


def _quoted(value: Any) -> str:
    return "empty" if value is None else msgspec.json.encode(value).decode()[:80]
