"""Splits text such as `a-${b.c[0]}` into literal text and property paths."""

import re

from policypack.sources.pulumi.yaml_program.values import ExpressionError

PropertyPath = tuple[str | int, ...]

_OPENING = re.compile(r"\$[${]")
_STEP = re.compile(r'\.|([^.\[}]{1,1000})|\[([-+]?[0-9]{1,9})\]|\["((?:\\"|\\(?!")|[^"\\]){0,1000})"\]')
ADVICE = "write $${ where the text itself holds ${"


def split(text: str) -> list[str | PropertyPath]:
    parts: list[str | PropertyPath] = []
    position = 0
    while opening := _OPENING.search(text, position):
        parts.append(text[position : opening.start()])
        if opening[0] == "$$":
            parts.append("$")
            position = opening.end()
        else:
            path, position = _path(text, opening.end())
            parts.append(path)
    return [part for part in (*parts, text[position:]) if part]


def undefined(name: str) -> str:
    return f'"{name[:80]}" is no config key, variable or resource of this program; declare it, or {ADVICE}.'


def _path(text: str, position: int) -> tuple[PropertyPath, int]:
    steps: list[str | int] = []
    while step := _STEP.match(text, position):
        position = step.end()
        if step[2]:
            steps.append(int(step[2]))
        elif step[0] != ".":
            steps.append(step[1] or step[3].replace('\\"', '"'))
    if not (text.startswith("}", position) and steps and isinstance(steps[0], str)):
        raise ExpressionError(f"${{ must be followed by a property path and }}; {ADVICE}")
    return tuple(steps), position + 1
