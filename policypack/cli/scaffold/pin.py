"""A requirement that installs exactly this copy of spot-policy again."""

import base64
import hashlib
import io
import json
import zipfile
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from policypack.catalogue.builtin import RULES_FOLDER
from policypack.support.errors import InputError

_NAME = "spot-policy"
_WHEEL_INFO = b"Wheel-Version: 1.0\nGenerator: spot-policy\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


class Pin(NamedTuple):
    requirement: str
    files: dict[str, bytes]
    """What the requirement needs in the pack's folder."""


def installed_pin() -> Pin:
    try:
        installed = metadata.distribution(_NAME)
    except metadata.PackageNotFoundError:
        raise InputError(f"{_NAME} is not installed here, so there is no version to pin; install it first") from None
    origin = json.loads(installed.read_text("direct_url.json") or "null")
    if origin is None:
        return Pin(f"{_NAME}=={installed.version}", {})
    subdirectory = f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else ""
    if vcs := origin.get("vcs_info"):
        return Pin(f"{_NAME} @ {vcs['vcs']}+{origin['url']}@{vcs['commit_id']}{subdirectory}", {})
    if not origin["url"].startswith("file:"):
        return Pin(f"{_NAME} @ {origin['url']}{subdirectory}", {})
    # A checkout changes, and no other machine has it or a local wheel. So the pack carries what is installed.
    stem = f"{_NAME.replace('-', '_')}-{installed.version}"
    wheel = f"{stem}-py3-none-any.whl"
    return Pin(f"./{wheel}", {wheel: _wheel(installed, f"{stem}.dist-info")})


def _wheel(installed: metadata.Distribution, info: str) -> bytes:
    contents = {f"{info}/WHEEL": _WHEEL_INFO}
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        contents[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    for folder, place in ((Path(__file__).parents[2], "policypack"), (RULES_FOLDER, "policypack/rules")):
        for file in sorted(folder.rglob("*")):
            if file.is_file() and "__pycache__" not in file.parts:
                contents[f"{place}/{file.relative_to(folder).as_posix()}"] = file.read_bytes()
    record = "".join(f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in contents.items())
    contents[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, data in contents.items():
            wheel.writestr(name, data)
    return archive.getvalue()


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
