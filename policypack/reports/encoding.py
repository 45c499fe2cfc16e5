"""Writes JSON that is safe to print to a terminal or a CI log."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import msgspec

_NOT_ASCII = re.compile(r"[^\x00-\x7e]+")
_ITEMS_IN_A_PIECE = 200


def to_json(document: Any, *, indent: int = 2) -> str:
    try:
        text = msgspec.json.format(msgspec.json.encode(document), indent=indent).decode()
    except UnicodeEncodeError:  # A file name that is not UTF-8.
        text = json.dumps(document, indent=indent if indent > 0 else None)
    if not text.isascii() or "\x7f" in text:
        text = _NOT_ASCII.sub(lambda run: run[0] if run[0].isprintable() else json.dumps(run[0])[1:-1], text)
    return text.replace("##", r"#\u0023") + "\n"


def to_json_in_pieces(document: dict[str, Any], key: str, items: Iterator[Any]) -> Iterator[str]:
    """As `to_json`, with `items` in the document's empty list at `key`. A long list is then never in memory whole."""
    opening = f'\n  "{key}": ['
    start, _, rest = to_json(document).partition(opening)
    yield start + opening
    separator = ""
    while some := list(islice(items, _ITEMS_IN_A_PIECE)):
        # The outer list gives the items the indent that they have in the document.
        yield separator + to_json([some]).removeprefix("[\n  [").removesuffix("\n  ]\n]\n")
        separator = ","
    yield f"\n  {rest}" if separator else rest
