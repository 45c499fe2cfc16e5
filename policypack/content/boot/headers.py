"""Finds what keeps a node's agent from starting boot data at all: its first line, its tags or its encoding."""

import re
from collections.abc import Iterator

from policypack.content.boot.faults import Fault, Place
from policypack.content.boot.parts import BYTE_ORDER_MARK, Part, Unwrapped

_HEADER = r"(?im)^[ \t]{0,40}(?:#! ?/|#cloud-config\b|mime-version:)"


def header_faults(whole: Part, unwrapped: Unwrapped) -> Iterator[Fault]:
    text, start = whole.text, whole.start
    if whole.format in ("shell", "cloud-config") and text.startswith(BYTE_ORDER_MARK):
        cause = (
            "a byte order mark hides the header, so cloud-init skips everything. Save the file as UTF-8 without one."
        )
        yield Fault("never-runs", start, cause)
    elif whole.format == "shell" and text[0].isspace() and text.lstrip().startswith("#!"):
        cause = "white space stands before #!, so Ubuntu and others cannot start the script. Remove it."
        yield Fault("never-runs", start, cause)
    elif whole.format == "none" and (header := re.search(_HEADER, text)):
        cause = "the header is not the first line, so cloud-init skips everything. Move it to the top."
        yield Fault("never-runs", whole.place_at(header.start()), cause)
    elif whole.format == "none" and "\n" in text.strip():
        cause = "there is no header such as #!/bin/bash, #cloud-config or <powershell>, so a stock image runs nothing."
        yield Fault("never-runs", start, f"{cause} Add one.")
    if whole.format in ("bottlerocket", "windows") and unwrapped.encodings > 1:
        yield Fault("never-runs", start, "the text is in base64 twice, and the node decodes it once. Encode it once.")
    if whole.format == "windows" and unwrapped.is_gzipped:
        yield Fault("never-runs", start, "Windows does not unpack gzip, and ignores the script. Give it uncompressed.")
    if whole.format == "windows":
        yield from _tag_faults(whole)


def _tag_faults(part: Part) -> Iterator[Fault]:
    lowered = part.text.lower()
    for tag in ("powershell", "script"):
        opening = re.search(rf"(?m)^[ \t\ufeff]{{0,40}}<{tag}>", lowered)
        is_inside_other = opening and re.search(
            "<(?:powershell|script)>|^ {0,40}tasks:", lowered[: opening.start()], re.M
        )
        is_second = opening and re.search("</(?:powershell|script)>", lowered[: opening.start()])
        if opening and (is_second or not is_inside_other) and f"</{tag}>" not in lowered[opening.end() :]:
            cause = f"<{tag}> is never closed, so Windows does not run the script. End it with </{tag}>."
            yield Fault("unreadable", Place(lowered.count("\n", 0, opening.start()) + part.start.line), cause)
