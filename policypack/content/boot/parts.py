"""A piece of boot data with one format, and how the start of a text tells that format."""

import re
from typing import Literal, NamedTuple

from policypack.content.boot.faults import Place
from policypack.content.decoding import decode_base64, gunzipped

Format = Literal["shell", "cloud-config", "node-config", "bottlerocket", "windows", "ecs-json", "mime", "other", "none"]
"""`other` is a format that some agent reads and that is not judged here. Nothing known reads `none`."""

BYTE_ORDER_MARK = "\ufeff"
_JINJA = r"(?i)\A\s*## *template: *jinja *\n"
_MIME_HEADER = (
    r"(?i)(?:mime-version|content-type|content-transfer-encoding):|from[ :].*\n(?:content-type|mime-version):"
)
_OTHER_HEADERS = ("#include", "#part-handler", "#upstart-job", "#cloud-config-", "#ps1", "rem cmd", "#!ipxe", "{")
_FIRST_CODE = r"(?:\s*#.*\n)*\s*"
_BOTTLEROCKET = rf"""{_FIRST_CODE}(?:\[\[? *["']?settings["']? *[.\]]|["']?settings["']?(?:\.["'\w]| *= *\{{))"""
_NODE_CONFIG = r"""kind["']? *: *["']?NodeConfig\b|apiVersion["']? *: *["']?node\.eks\.aws/"""
_YAML_START = rf"""{_FIRST_CODE}(?:---|\{{|["']?(?:apiVersion|kind|spec|metadata)["']? *:)"""


class Part(NamedTuple):
    format: Format
    text: str
    start: Place = Place(1)
    is_template: bool = False
    """Whether cloud-init fills it in with Jinja first."""
    lines: tuple[int, ...] = ()
    """For a script made of the commands of a cloud-config, the line that each of its lines comes from."""

    def place(self, line: int) -> Place:
        if self.lines:
            return Place(self.lines[min(line, len(self.lines)) - 1], self.start.part)
        return Place(self.start.line + line - 1, self.start.part)

    def place_at(self, position: int) -> Place:
        return self.place(self.text.count("\n", 0, position) + 1)


class Unwrapped(NamedTuple):
    text: str
    encodings: int
    """How many layers of base64 it had."""
    is_gzipped: bool


def unwrap(given: str | bytes) -> Unwrapped:
    """Takes off base64, twice if need be, and gzip. The text is empty if what remains is not text."""
    data, encodings, is_gzipped = given, 0, False
    for _ in range(3):
        if isinstance(data, bytes):
            unpacked = gunzipped(data)
            is_gzipped |= unpacked is not None
            data = _as_text(data if unpacked is None else unpacked)
        if encodings == 2 or not (decoded := decode_base64(data)):
            break
        data, encodings = decoded, encodings + 1
    text = data if isinstance(data, str) else ""
    return Unwrapped(text.replace("\r\n", "\n") if "\r" in text else text, encodings, is_gzipped)


def part_of(text: str, start: Place) -> Part:
    """A byte order mark or white space does not hide the format here, so that the rest can be judged too."""
    if jinja := re.match(_JINJA, text) if "##" in text else None:
        rest = text[jinja.end() :]
        return Part(format_of(rest), rest, start._replace(line=start.line + jinja[0].count("\n")), is_template=True)
    return Part(format_of(text), text, start)


def format_of(text: str) -> Format:
    text = text.lstrip(BYTE_ORDER_MARK).lstrip()
    if "settings" in text and re.match(_BOTTLEROCKET, text):
        return "bottlerocket"
    start = text[:24].lower()
    if start.startswith(("#!", "#cloud-boothook")):
        return "shell"
    if start.startswith("#cloud-config") and not start.startswith(_OTHER_HEADERS):
        return "cloud-config"
    if re.match(_MIME_HEADER, text):
        return "mime"
    if is_node_config(text):
        return "node-config"
    if start.startswith("{") and "ecsagentconfiguration" in text.lower():
        return "ecs-json"
    if re.search(r"(?im)^\s{0,40}<(?:powershell|script)>", text) or (start.startswith("<") and "</powershell>" in text):
        return "windows"
    if re.search(r"(?m)^ {0,40}tasks:", text) and "task:" in text:  # EC2Launch v2
        return "windows"
    return "other" if not text or start.startswith(_OTHER_HEADERS) or "\ufffd" in text else "none"


def is_node_config(text: str) -> bool:
    return bool(re.search(_NODE_CONFIG, text) and re.match(_YAML_START, text))


def _as_text(data: bytes) -> str:
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return BYTE_ORDER_MARK + data.decode("utf-16", "replace")
    return data.decode(errors="replace")
