"""Recognises text that a program or a template was meant to replace."""

import re
from collections.abc import Iterator

from policypack.content.boot.faults import Fault
from policypack.content.boot.parts import Part
from policypack.content.shell.expansion import NEVER_SET

_PLACEHOLDER = (
    r"\$\{|\{\{|\{[\w.]*\}|<[A-Za-z][\w .-]{0,60}>|<%|%[sv]\b|%\(\w+\)s|%!|\[object |^(?:undefined|None|null)$"
)
# What Pulumi's SDKs for Python, Node.js and .NET give as the text of an Output.
_OUTPUT_AS_TEXT = r"Calling \S{1,16} on an \S?Output|<pulumi\.output\.Output object at"


def has_placeholder(value: str) -> bool:
    """For a value that is a name, an address or a label, where these characters have no other use."""
    return NEVER_SET in value or re.search(_PLACEHOLDER, value) is not None


def output_faults(part: Part) -> Iterator[Fault]:
    if found := re.search(_OUTPUT_AS_TEXT, part.text) if "Output" in part.text else None:
        cause = "an output became text too early, so a warning stands in place of its value. Use {term:late_text}."
        yield Fault("output-as-text", part.place_at(found.start()), cause)
