"""Separates Pulumi's JSON from the lines that the CLI prints around it, such as "Installing policy pack ..."."""

import re

_COLOUR = re.compile(r"\x1b\[[0-9;?]{0,20}[A-Za-z]")


def split_console_lines(text: str) -> tuple[str, list[str]]:
    """The JSON and the other lines. Those are left blank in the JSON, so that an error in it has its true line."""
    if text[:100].lstrip().startswith("{") and text[-100:].rstrip().endswith("}") and not is_event_stream(text):
        return text, []
    lines = text.split("\n")
    # Pulumi indents all but the first and last line of a document, and writes an event on one line.
    edges = [index for index, line in enumerate(lines) if line.startswith(('{"', "}")) or line.rstrip() == "{"]
    if not edges:
        return text, []
    inside = set(edges) if is_event_stream(lines[edges[0]]) else range(edges[0], edges[-1] + 1)
    others = [line for index, line in enumerate(lines) if index not in inside and line.strip()]
    if any(line.lstrip().startswith(("{", '"')) or '":' in line for line in others):  # A piece of damaged JSON.
        return text, []
    kept = "\n".join(line if index in inside else "" for index, line in enumerate(lines))
    return kept, [_COLOUR.sub("", line).strip() for line in others]


def is_event_stream(text: str) -> bool:
    start = text[:65536].lstrip().partition("\n")[0]
    return '"sequence"' in start and 'Event"' in start
