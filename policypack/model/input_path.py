"""The place of an input inside a resource."""

import json
from functools import lru_cache
from typing import Any

InputPath = tuple[str | int, ...]
"""Keys and list indexes, such as ("tags", 1, "key")."""

Edit = tuple[InputPath, Any]
"""A value to write at a path. An index one past the end of a list appends."""

HIDDEN_KEY = "[*]"
"""Takes the place of a map's key that is secret."""


@lru_cache(maxsize=4096)
def format_path(path: InputPath) -> str:
    """`tags[1].key`, or `resourceMapping["c5.large"]`. Baselines and waivers store this spelling, in any dialect."""
    return "".join(map(_format_part, path)).removeprefix(".")


def _format_part(part: str | int) -> str:
    if isinstance(part, str) and part.isidentifier():
        return f".{part}"
    return HIDDEN_KEY if part == HIDDEN_KEY else f"[{json.dumps(part)}]"
