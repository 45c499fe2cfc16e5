"""Tells Terraform's files from others, and says how to convert those that cannot be read. It is cheap to import."""

import os
import re
from pathlib import Path
from typing import Any

import msgspec

from policypack.support.errors import InputError
from policypack.support.files import MEGABYTE, read_file

HCL_SUFFIXES = (".tf", ".tofu")
SOURCE_SUFFIXES = (*HCL_SUFFIXES, ".tf.json", ".tofu.json")
PLAN_COMMAND = "terraform plan -out tfplan && terraform show -json tfplan"

_ZIP_START = b"PK\x03\x04"
_SPOT_RESOURCE = re.compile(rb'^[ \t]{0,99}resource[ \t]{1,99}"?spotinst_|"spotinst_\w{1,99}"\s{0,9}:', re.MULTILINE)
_EMPTY_STATE = re.compile(r'\s{0,9}\{\s{0,9}"format_version"\s{0,9}:\s{0,9}"1\.0"\s{0,9}\}\s{0,9}')
_LOG_START = re.compile(r'\s{0,99}\{\s{0,9}"@level"')
_LOG_MODULE = re.compile(r'"@module"\s{0,9}:\s{0,9}"(?:terraform|tofu)\.ui"')
_PLAN_START = re.compile(
    r'\s{0,999}\{\s{0,999}"format_version"\s{0,9}:\s{0,9}"[0-9.]{1,9}"\s{0,9},\s{0,999}"terraform_version"'
)


class NeedsConversion(InputError):
    """A file of Terraform's that is neither a plan nor a state in JSON."""

    def __init__(self, kind: str, fix: str, file: Path | str) -> None:
        super().__init__(f"is {kind}; {fix}", file)
        self.kind, self.fix = kind, fix


class _Top(msgspec.Struct):
    format_version: Any = None
    terraform_version: Any = None
    lineage: Any = None


def refuse_binary_plan(data: bytes, name: str) -> None:
    if data.startswith(_ZIP_START) and b"tfplan" in data:
        raise NeedsConversion("a binary plan", "pipe `terraform show -json FILE` to `spot-policy check -`", name)


def refuse_source_file(file: Path) -> None:
    if file.name.endswith(SOURCE_SUFFIXES) and os.path.lexists(file):
        raise NeedsConversion("Terraform code", f"pipe `{PLAN_COMMAND}` to `spot-policy check -`", file)


def is_terraform_json(text: str, name: str) -> bool:
    """Raises NeedsConversion for a raw state and for a log."""
    if _PLAN_START.match(text) or _EMPTY_STATE.fullmatch(text):
        return True
    if _LOG_START.match(text) and _LOG_MODULE.search(text, 0, 999):
        raise NeedsConversion("the log of a run, which lacks the values", f"check the output of `{PLAN_COMMAND}`", name)
    if '"terraform_version"' not in text:
        return False
    try:
        top = msgspec.json.decode(text, type=_Top)
    except (msgspec.DecodeError, RecursionError):
        return False
    if top.terraform_version and top.lineage:
        raise NeedsConversion("a raw state file", "pipe `terraform show -json FILE` to `spot-policy check -`", name)
    return bool(top.terraform_version and top.format_version)


def declares_spot_resources(file: Path) -> bool:
    return _SPOT_RESOURCE.search(source_text(file)) is not None


def source_text(file: Path) -> bytes:
    """Empty if it cannot be read."""
    try:
        return read_file(file, 64 * MEGABYTE) if os.path.isfile(file) else b""
    except InputError:
        return b""
