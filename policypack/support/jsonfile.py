"""Reads JSON, with errors that give the cause and the line."""

import json
import re
from pathlib import Path
from typing import TypeVar

import msgspec

from policypack.support.errors import InputError

T = TypeVar("T")

TOO_DEEP = "is nested far deeper than anything that Pulumi writes"


def json_text(data: bytes, name: Path | str) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise InputError(f"is not text in UTF-8 or UTF-16: {error.reason} at byte {error.start}", name) from None
    if not text or text.isspace():
        raise InputError("is empty", name)
    return text


def decode_json(text: str, kind: type[T], name: Path | str, first_line: int = 1) -> T:
    """Valid JSON of another form raises msgspec.ValidationError, for the caller to word."""
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.ValidationError:
        raise
    except RecursionError:
        raise InputError(TOO_DEEP, name) from None
    except msgspec.DecodeError as error:
        place = re.fullmatch(r"JSON is malformed: (.*) \(byte (\d+)\)", str(error))
        if place is None:
            raise InputError(
                "is cut off: the JSON ends too early", name, first_line + text.rstrip().count("\n")
            ) from None
        line = first_line + text.encode(errors="replace").count(b"\n", 0, int(place[2]))
        raise InputError(f"is not valid JSON: {place[1]}", name, line) from None
