"""Quotes the line of a finding without ever quoting a secret.

Nothing here tries to recognise a secret. A line is shown from its start for as long as it holds only what the finding
has already said: the resource's type and name, the keys of the path, and values that the message quotes.
"""

import re
import stat
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from policypack.model.finding import Finding
from policypack.model.span import Span
from policypack.reports.wording import message_of, path_of
from policypack.support.files import MEGABYTE

_YAML = (".yaml", ".yml")
_HCL = (".tf", ".tofu")
_CODE = (".py", ".ts", ".mts", ".cts", ".js", ".mjs", ".cjs", ".go", ".cs", ".fs", ".java")
_LONGEST_LINE = 200
_HIDDEN = "[hidden]"
_ABOUT_CREDENTIALS = ("no-plaintext-secrets", "possible-plaintext-secret")

_CONSTRUCTION = re.compile(
    r"(?:(?:export|const|let|var|final|return) ){0,2}(?:[\w., ]{1,60} :?= )?(?:new )?"
    r"(?P<callee>[\w.]{1,80})\((?:(?:ctx, )?(?P<quote>[\"'])(?P<name>[^\"'\\]{1,100})(?P=quote),?)?"
)
_YAML_TOKEN = re.compile(
    r"""(?P<mark>-\ |[\ \[\]{},])
      | (?P<reference>\$\{[\w.-]{1,80}\})(?=$|[,\]}])
      | (?P<quote>["']?)(?P<key>[\w./-]{1,100})(?P=quote):(?=\ |$)
      | (?P<value>"[^"\\]{0,100}"|'[^']{0,100}'|[^\s"'\[\]{},\#][^\[\]{},\#]{0,100})(?=$|[\ ,\]}])""",
    re.VERBOSE,
)
_HCL_START = re.compile(
    r"""resource\ "\w{1,100}"\ "[\w-]{1,100}"\ \{
      | (?:dynamic\ ")?(?P<key>\w{1,100})"?\ {1,60}(?:\{|=(?:\ (?P<value>"[^"\\]{0,100}"|[\w.-]{1,100})$)?)""",
    re.VERBOSE,
)
_HCL_REFERENCE = re.compile(r"(?:var|local|each)\.[\w.-]{1,100}")
_WORD = re.compile(r"[\w/-]+")
_BARE_VALUE = re.compile(r"(?<![\w.\[-])(?:-?\d{1,30}(?:\.\d{1,30})?|true|false)\b")


class Excerpt(NamedTuple):
    text: str
    start: int
    end: int
    """`start` and `end` enclose the part to underline."""


class Excerpts:
    """Lives for one report, and reads each file once."""

    def __init__(self) -> None:
        self._lines_of = cache(_lines_of)

    def of(self, place: Span, finding: Finding) -> Excerpt | None:
        if not place.line or finding.rule in _ABOUT_CREDENTIALS or finding.status == "undecided":
            return None
        lines = self._lines_of(place.file)
        if not 0 < place.line <= len(lines) or _HIDDEN in message_of(finding) or _HIDDEN in finding.fingerprint:
            return None
        line = lines[place.line - 1].strip()[:_LONGEST_LINE].decode(errors="replace")
        if place.file.endswith(_YAML):
            excerpt = _yaml_start(line, finding.resource.name, path_of(finding), message_of(finding))
        elif place.file.endswith(_HCL):
            excerpt = _hcl_start(line, path_of(finding), message_of(finding))
        else:
            excerpt = _code_start(line, finding.resource.name, finding.resource.type)
        return excerpt._replace(text=f"{excerpt.text.rstrip()} ...") if excerpt and excerpt.text != line else excerpt


def _lines_of(file: str) -> list[bytes]:
    """The name comes from the input, so it may be that of a device, a pipe or a file of keys."""
    try:
        path = Path(file).resolve()
        status = path.stat()
        is_program = path.suffix in _YAML + _HCL + _CODE and stat.S_ISREG(status.st_mode) and status.st_size <= MEGABYTE
        return path.read_bytes().splitlines() if is_program else []
    except (OSError, ValueError, RuntimeError):
        return []


def _code_start(line: str, name: str, token: str) -> Excerpt | None:
    """Up to the resource's name, on a line that builds a resource of this type."""
    match = _CONSTRUCTION.match(line)
    kind = token.rpartition(":")[2] if token.startswith("spotinst:") else "Provider"
    if not match or not match["callee"].endswith(kind):
        return None
    return Excerpt(line[: match.end() if match["name"] == name else match.end("callee") + 1], *match.span("callee"))


def _hcl_start(line: str, path: str, message: str) -> Excerpt | None:
    """The head of a resource or block, or an attribute with its value if that is a name or is in the message."""
    match = _HCL_START.match(line)
    if not match or (match["key"] and match["key"] not in _WORD.findall(path)):
        return None
    value = match["value"]
    is_hidden = value and not _HCL_REFERENCE.fullmatch(value) and not _is_quoted_in(message, value.strip('"'))
    text = line[: match.start("value") if is_hidden else match.end()]
    return Excerpt(text, 0, len(text.rstrip(" {=")))


@lru_cache(maxsize=1024)
def _yaml_start(line: str, name: str, path: str, message: str) -> Excerpt | None:
    keys = {name, "properties", *_WORD.findall(path)}
    span, position = None, 0
    while token := _YAML_TOKEN.match(line, position):
        if token["key"]:
            if token["key"] not in keys:
                break
            span = token.span()
        elif not token["mark"]:
            if token["value"] and not _is_quoted_in(message, token["value"].rstrip().strip("\"'")):
                break
            span = (span[0] if span else token.start(), token.start() + len(token[0].rstrip()))
        position = token.end()
    return Excerpt(line[:position], *span) if span else None


def _is_quoted_in(message: str, value: str) -> bool:
    return f'"{value}"' in message or value in _BARE_VALUE.findall(message)
