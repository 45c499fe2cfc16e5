"""Reads YAML into plain values that remember their lines.

Scalars follow YAML 1.2, so `off`, `no` and dates stay text. Building from the parser's events lets us refuse a repeated
key, deep nesting or an alias bomb before it costs anything.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from policypack.support.errors import InputError
from policypack.support.files import MEGABYTE, read_file

MAX_BYTES = 16 * MEGABYTE
MAX_DEPTH = 64
MAX_VALUES = 2_000_000

_WORDS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_NUMBER = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,30})(\.[0-9]{1,30})?")
_TEXT_TAG = "tag:yaml.org,2002:str"


class YamlMap(dict[str, Any]):
    __slots__ = ("file", "line", "lines")

    def __init__(self, file: Path, line: int) -> None:
        self.file, self.line = file, line
        self.lines: dict[str, int] = {}

    def error(self, cause: str, key: str | None = None) -> InputError:
        return InputError(cause, self.file, self.lines.get(key or "", self.line))


class YamlList(list[Any]):
    __slots__ = ("file", "line", "lines")

    def __init__(self, file: Path, line: int) -> None:
        self.file, self.line = file, line
        self.lines: dict[int, int] = {}


def _decimal(text: str) -> Any:
    if number := _NUMBER.fullmatch(text):
        return float(text) if number[1] else int(text)
    return text


def load_yaml(
    file: Path, *, stop_at: str | None = None, as_number: Callable[[str], Any] = _decimal, data: bytes | None = None
) -> YamlMap:
    """The file's one mapping, up to the top-level key `stop_at`. A file of comments alone is an empty mapping.

    `as_number` gives the number that unquoted text stands for, or the text. `data` replaces the file's content.
    """
    try:
        return _Builder(file, read_file(file, MAX_BYTES) if data is None else data, stop_at, as_number).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        cause = ", ".join(filter(None, (error.context, error.problem)))
        if "cannot start any token" in cause:
            cause = "a tab as indentation, or unquoted text that starts with @, % or `"
        raise InputError(f"is not valid YAML: {cause}", file, mark.line + 1 if mark else None) from None
    except yaml.reader.ReaderError as error:
        raise InputError(f"is not text in UTF-8 or UTF-16: {error.reason} at byte {error.position}", file) from None


class _Builder:
    def __init__(self, file: Path, data: bytes, stop_at: str | None, as_number: Callable[[str], Any]) -> None:
        self.file, self.stop_at, self.as_number = file, stop_at, as_number
        self.next_event: Any = yaml.CBaseLoader(data).get_event
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.count = 0
        self.deepest = 0

    def document(self) -> YamlMap:
        found = None
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if not isinstance(event, yaml.NodeEvent) or (value := self.value(event, 0)) is None:
                continue
            if found is not None:
                raise self.error("holds a second YAML document; keep one to a file", event)
            if not isinstance(value, YamlMap):
                raise self.error("must hold a mapping of keys to values", event)
            if self.stop_at in value.lines:
                return value
            found = value
        return YamlMap(self.file, 1) if found is None else found

    def value(self, event: Any, depth: int) -> Any:
        if event.anchor is None:
            return self.node(event, depth)
        if type(event) is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise self.error("this alias has no anchor before it; quote text that starts with *", event)
            value, size, height = self.anchors[event.anchor]
            self.grow(size, depth + height, event)
            return value
        count, deepest, self.deepest = self.count, self.deepest, depth
        value = self.node(event, depth)
        self.anchors[event.anchor] = value, self.count - count, self.deepest - depth
        self.deepest = max(deepest, self.deepest)
        return value

    def node(self, event: Any, depth: int) -> Any:
        if event.tag not in (None, _TEXT_TAG):
            raise self.error("YAML tags are not supported; quote text that starts with !", event)
        if type(event) is yaml.ScalarEvent:
            self.count += 1
            text = event.value
            if ":\N{NO-BREAK SPACE}" in text and not event.style:
                raise self.error("a no-break space follows a colon; type a plain space", event)
            return text if event.style or event.tag else _WORDS[text] if text in _WORDS else self.as_number(text)
        self.grow(1, depth + 1, event)
        build = self.mapping if type(event) is yaml.MappingStartEvent else self.sequence
        return build(event.start_mark.line + 1, depth + 1)

    def sequence(self, line: int, depth: int) -> YamlList:
        items = YamlList(self.file, line)
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            items.lines[len(items)] = event.start_mark.line + 1
            items.append(self.value(event, depth))
        return items

    def mapping(self, line: int, depth: int) -> YamlMap:
        entries = YamlMap(self.file, line)
        merged: list[Any] = []
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key = getattr(event, "value", None)
            if key is None:
                raise self.error("a key must be plain text", event)
            if key in entries:
                raise self.error(f'the key "{key}" is repeated; it is first on line {entries.lines[key]}', event)
            entries.lines[key] = event.start_mark.line + 1
            if depth == 1 and key == self.stop_at:
                break
            value = self.value(self.next_event(), depth)
            if key == "<<" and not event.style:
                merged += value if isinstance(value, list) else [value]
            else:
                entries[key] = value
        for base in merged:
            if not isinstance(base, YamlMap):
                raise entries.error("<< takes a mapping or a list of mappings", "<<")
            for key in [key for key in base if key not in entries]:
                entries[key], entries.lines[key] = base[key], base.lines[key]
        return entries

    def grow(self, size: int, depth: int, event: Any) -> None:
        self.count += size
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise self.error(f"is nested deeper than the limit of {MAX_DEPTH} levels", event)
        if self.count > MAX_VALUES:
            raise self.error(f"holds more than the limit of {MAX_VALUES:,} values, with aliases expanded", event)

    def error(self, cause: str, event: Any) -> InputError:
        return InputError(cause, self.file, event.start_mark.line + 1)
