"""Adds a waiver to a config file, and leaves every other character of the file as it was.

ruamel.yaml writes the new entry, and says where the nodes around it are. Dumping the whole file with it would re-indent
lists, and re-space flow style.
"""

import codecs
import io
import os
import re
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, ScalarNode, SequenceNode
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from policypack.policy.config.load import load_config
from policypack.policy.config.model import Waiver
from policypack.support.dates import utc_today
from policypack.support.errors import InputError
from policypack.support.files import read_file, write_file
from policypack.support.yamlfile import MAX_BYTES, load_yaml

_BYTE_ORDER_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_PLAIN = re.compile(r"[A-Za-z][\w ./-]*(?<! )", re.ASCII)
_CANNOT_EDIT = "has a layout that this command cannot edit; add the waiver by hand"


def add_waiver(file: Path, entry: dict[str, str], existing: list[Waiver]) -> tuple[Waiver, bool]:
    """Gives the waiver, and whether it is new. The file is written only if all of the result is a valid config."""
    old = read_file(file, MAX_BYTES) if os.path.lexists(file) else b""
    new = _with_entry(old, entry, file)
    try:
        waiver = load_config(file, new).waivers[-1]
    except InputError as error:
        raise InputError(f"the waiver was not added: {error.cause}", file) from None
    if waiver.expires and waiver.expires < utc_today():
        raise InputError(f"the waiver was not added: {waiver.expires} has passed", file)
    if same := next((each for each in existing if replace(waiver, file=each.file, line=each.line) == each), None):
        return same, False
    write_file(file, new)
    return waiver, True


def _with_entry(old: bytes, entry: dict[str, str], file: Path) -> bytes:
    mark = next((mark for mark in _BYTE_ORDER_MARKS if old.startswith(mark)), b"")
    encoding = _BYTE_ORDER_MARKS.get(mark, "utf-8")
    before = load_yaml(file, data=old)
    try:
        text = old.removeprefix(mark).decode(encoding)
        start, end, addition = _edit(text, entry)
        addition = addition.replace("\n", "\r\n") if "\r\n" in text else addition
        new = mark + (text[:start] + addition + text[end:]).encode(encoding)
        after = load_yaml(file, data=new)
    except (YAMLError, InputError, UnicodeError):
        raise InputError(_CANNOT_EDIT, file) from None
    if after != before | {"waivers": [*(before.get("waivers") or ()), entry]}:
        raise InputError(_CANNOT_EDIT, file)
    return new


def _edit(text: str, entry: dict[str, str]) -> tuple[int, int, str]:
    """The start and end of the text to replace, and what goes there."""
    root = YAML().compose(text)
    pairs = root.value if isinstance(root, MappingNode) else []
    entries: dict[str, Any] = {key.value: (key, value) for key, value in pairs}
    key, waivers = entries.get("waivers", (None, None))
    is_flow = isinstance(root, MappingNode) and root.flow_style
    is_flow_list = isinstance(waivers, SequenceNode) and waivers.flow_style
    if is_flow_list and (waivers.value or is_flow or waivers.start_mark.line < waivers.end_mark.line):
        return _after_last_item(text, waivers, _written(entry, is_flow=True))
    if is_flow and key is None:
        return _after_last_item(text, root, f'"waivers": [{_written(entry, is_flow=True)}]')
    if is_flow:
        return key.end_mark.index, _end_of(waivers), f": [{_written(entry, is_flow=True)}]"
    if isinstance(waivers, SequenceNode) and waivers.value:
        first, at = waivers.value[0].start_mark, _end_of_line(text, _end_of(waivers))
        lead = re.match(r" *- +", text[first.index - first.column : first.index])
        return at, at, _item(entry, lead[0] if lead else " " * waivers.start_mark.column + "- ")
    indent = " " * (root.start_mark.column if pairs else 0)
    if key is None:
        closing = re.search(r"^\.\.\.(?!\S)", text, re.MULTILINE)
        at = closing.start() if closing else len(text)
        gap = "\n" if text[:at] and not text[:at].endswith("\n") else ""
        return at, at, f"{gap}{indent}waivers:{_item(entry, f'{indent}  - ')}\n"
    # An empty value, as in `waivers: []`, gives way to a block. A comment after it stays.
    is_written = waivers.start_mark.index < waivers.end_mark.index
    end = waivers.end_mark.index if is_written else text.index(":", key.end_mark.index) + 1
    line_end = _end_of_line(text, end)
    return key.end_mark.index, line_end, f":{text[end:line_end]}{_item(entry, f'{indent}  - ')}"


def _after_last_item(text: str, collection: Any, item: str) -> tuple[int, int, str]:
    if not collection.value:
        at = collection.end_mark.index - 1
        return at, at, item
    last = collection.value[-1]
    first, final = last if isinstance(last, tuple) else (last, last)
    before, at = text[first.start_mark.index - first.start_mark.column : first.start_mark.index], _end_of(final)
    return at, at, f",\n{before}{item}" if before.isspace() else f", {item}"


def _end_of(node: Any) -> int:
    """Where its last value ends. A block's own end lies beyond the comments that follow it."""
    if isinstance(node, ScalarNode) or node.flow_style:
        return int(node.end_mark.index)
    parts = node.value if isinstance(node, SequenceNode) else [part for pair in node.value for part in pair]
    return max(map(_end_of, parts))  # An alias gives the place of its anchor, which is earlier.


def _end_of_line(text: str, at: int) -> int:
    """Before the line break. A block of text ends after its own, and after any empty lines."""
    start = len(text[:at].rstrip())
    return start + len(re.split(r"[\r\n]", text[start:], maxsplit=1)[0])


def _item(entry: dict[str, str], lead: str) -> str:
    first, *rest = _written(entry, is_flow=False).split("\n")
    return "".join([f"\n{lead}{first}", *(f"\n{' ' * len(lead)}{line}" for line in rest)])


def _written(entry: dict[str, str], *, is_flow: bool) -> str:
    mapping = CommentedMap(
        (key, value if _PLAIN.fullmatch(value) else DoubleQuotedScalarString(value)) for key, value in entry.items()
    )
    if is_flow:
        mapping.fa.set_flow_style()
    writer, stream = YAML(), io.StringIO()
    writer.width = MAX_BYTES
    writer.dump(mapping, stream)
    return stream.getvalue().rstrip("\n")
