"""Writes JSON that is safe to print to a terminal or a CI log."""

import json
import re
from typing import Any

import msgspec

_NOT_ASCII = re.compile(r"[^\x00-\x7e]+")


def to_json(document: Any, *, indent: int = 2) -> str:
    try:
        text = msgspec.json.format(msgspec.json.encode(document), indent=indent).decode()
    except UnicodeEncodeError:  # A file name that is not UTF-8.
        text = json.dumps(document, indent=indent if indent > 0 else None)
    if not text.isascii() or "\x7f" in text:
        text = _NOT_ASCII.sub(lambda run: run[0] if run[0].isprintable() else json.dumps(run[0])[1:-1], text)
    return text.replace("##", r"#\u0023") + "\n"
