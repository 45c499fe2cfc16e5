"""The `fn::` builtins that need no deployment. Each gets its argument with nothing unknown or secret in it."""

import base64
import hashlib
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from policypack.sources.pulumi.yaml_program.values import Budget, ExpressionError, Pending
from policypack.support.files import MEGABYTE, read_file

MAX_FILE_BYTES = 4 * MEGABYTE

_GO_JSON_ESCAPES = {ord(char): f"\\u{ord(char):04x}" for char in "<>&\u2028\u2029"}


def function_name(node: Any) -> str | None:
    """`tojson` for `{"fn::toJSON": ...}`."""
    if isinstance(node, dict) and len(node) == 1 and (key := next(iter(node)).lower()).startswith("fn::"):
        return str(key[4:])
    return None


def interpolate(parts: list[Any]) -> Any:
    texts = [_printed(part) for part in parts]
    return Pending() if None in texts else "".join(filter(None, texts))


def _printed(value: Any) -> str | None:
    """None where Go prints in a manner of its own: collections, null, and numbers with an exponent."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float) and (value == 0 or 1e-4 <= abs(value) < 1e6):
        return str(value).removesuffix(".0")
    return None


def pair(argument: Any, usage: str) -> list[Any]:
    if not (isinstance(argument, list) and len(argument) == 2):
        raise ExpressionError(usage)
    return argument


def _text(argument: Any) -> str:
    if not isinstance(argument, str):
        raise ExpressionError("this function takes text")
    return argument


def _join(argument: Any) -> str:
    usage = "fn::join takes a delimiter and a list of texts"
    delimiter, items = pair(argument, usage)
    if not (isinstance(delimiter, str | None) and isinstance(items, list) and all(type(i) is str for i in items)):
        raise ExpressionError(usage)
    Budget().spend(text=len(delimiter or "") * len(items))
    return (delimiter or "").join(items)


def _split(argument: Any) -> list[str]:
    delimiter, text = map(_text, pair(argument, "fn::split takes a delimiter and a text"))
    Budget().spend(values=text.count(delimiter))
    return text.split(delimiter) if delimiter else list(text)


def _to_json(argument: Any) -> str:
    return json.dumps(argument, ensure_ascii=False, separators=(",", ":"), sort_keys=True).translate(_GO_JSON_ESCAPES)


def _from_base64(argument: Any) -> str:
    try:
        return base64.b64decode(_text(argument).replace("\r", "").replace("\n", ""), validate=True).decode()
    except ValueError:
        raise ExpressionError("fn::fromBase64 takes the base64 of UTF-8 text") from None


def _length(argument: Any) -> Any:
    if isinstance(argument, list | dict):
        return len(argument)
    return len(argument) if _text(argument).isascii() and "\r" not in argument else Pending()  # It counts graphemes.


def _single_or_none(argument: Any) -> Any:
    if not isinstance(argument, list) or len(argument) > 1:
        raise ExpressionError("fn::singleOrNone takes a list of at most one item")
    return argument[0] if argument else None


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _bytes(argument: Any) -> bytes:
    return _text(argument).encode(errors="surrogateescape")


FUNCTIONS: dict[str, Callable[[Any], Any]] = {
    "join": _join,
    "split": _split,
    "tojson": _to_json,
    "tobase64": lambda argument: _base64(_bytes(argument)),
    "frombase64": _from_base64,
    "sha1": lambda argument: hashlib.sha1(_bytes(argument), usedforsecurity=False).hexdigest(),
    "length": _length,
    "singleornone": _single_or_none,
    "unsecret": lambda argument: argument,
}

FILE_FUNCTIONS: dict[str, Callable[[bytes], str]] = {
    "readfile": lambda data: data.decode(errors="replace"),
    "filebase64": _base64,
    "filebase64sha256": lambda data: _base64(hashlib.sha256(data).digest()),
}

KEEP_KNOWN_PARTS = (interpolate, *(FUNCTIONS[name] for name in ("join", "tojson", "tobase64", "unsecret")))
"""Those whose result shows the known parts of their argument."""

NEED_A_DEPLOYMENT = (
    *("invoke", "stackreference", "pulumiresourcename", "pulumiresourcetype", "assetarchive"),
    *("stringasset", "fileasset", "remoteasset", "filearchive", "remotearchive"),
)


def read_program_file(written: Any, folder: Path, project_folder: Path) -> bytes | None:
    """None unless it is a file of the project's repository: a pull request must not put others in a report."""
    if not os.path.isfile(file := folder / _text(written)):
        return None
    home, file = project_folder.resolve(), file.resolve()
    root = next((each for each in (home, *home.parents) if (each / ".git").exists()), home)
    if not file.is_relative_to(root) or ".git" in file.relative_to(root).parts:
        return None
    return read_file(file, MAX_FILE_BYTES)
