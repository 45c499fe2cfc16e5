"""Reads a preview, a plan or a state from a file or from standard input, compressed or not."""

import json
import re
import sys
from io import BytesIO
from pathlib import Path

from policypack.model.source import STANDARD_INPUT, Source
from policypack.sources.places import resolve_positions
from policypack.sources.terraform import kinds
from policypack.sources.terraform.reader import TerraformReader
from policypack.support.errors import InputError, file_errors
from policypack.support.files import MEGABYTE, read_file, read_stream

JSON_SUFFIXES = tuple(f"{kind}{packed}" for kind in (".json", ".jsonl") for packed in ("", ".gz", ".zst"))
MAX_BYTES = 2048 * MEGABYTE

_GZIP_START, _ZSTANDARD_START = b"\x1f\x8b", b"\x28\xb5\x2f\xfd"
_SPOT_TYPE = re.compile(r'"type"\s{0,9}:\s{0,9}"spotinst_')
# A list, a comment, or an object whose first key starts none of Pulumi's documents.
_FOREIGN_START = re.compile(
    r'\s{0,999}(?:[\[/]|\{\s{0,999}(?:[/{%]|"version"\s{0,9}:\s{0,9}"'
    r'|"(?!(?:version|deployment|checkpoint|config|steps|diagnostics|duration|changeSummary|sequence)")[^"]{1,999}"))'
)


def read_standard_input(terraform: TerraformReader) -> Source:
    name = STANDARD_INPUT
    if sys.stdin is None:
        raise InputError("is closed", name)
    with file_errors(name, "read"):
        text = _text(_unpacked(read_stream(sys.stdin.buffer, MAX_BYTES, name), name), name)
        return _read(text, name, Path(), terraform)


def read_json_file(file: Path, terraform: TerraformReader, *, stands_for: Path | None = None) -> Source:
    """`stands_for` is the file of which this is a copy. A plan's project is named after its folder."""
    kinds.refuse_source_file(file)
    return _read(_text(_contents(file), str(file)), str(file), (stands_for or file).parent, terraform)


def read_found_json(file: Path, terraform: TerraformReader) -> Source | None:
    """None for a file that is plainly no source. One that may hold Spot resources is never passed over."""
    name, data = str(file), _contents(file)
    try:
        text = _text(data, name)
    except InputError as error:
        return _unreadable(error, name, data.decode(json.detect_encoding(data), errors="replace"))
    del data  # A large export need not be held twice.
    try:
        return _read(text, name, file.parent, terraform)
    except InputError as error:
        return _unreadable(error, name, text)


def _unreadable(error: InputError, name: str, text: str) -> Source | None:
    """Raises the error if the file is a source that is damaged."""
    from policypack.sources.pulumi.json_output.reader import NotPulumiOutput

    if isinstance(error, kinds.NeedsConversion):
        return _unconverted(error, text)
    is_plan = '"terraform_version"' in text and _SPOT_TYPE.search(text) is not None
    if isinstance(error, NotPulumiOutput) or (not is_plan and _FOREIGN_START.match(text) and "urn:pulumi:" not in text):
        return _unreadable_kind(name, text, is_plan=is_plan)
    raise error


def _unconverted(error: kinds.NeedsConversion, text: str) -> Source | None:
    source = Source(str(error.file))
    if "spotinst_" in text:
        source.add_gap(f"it is {error.kind}", error.fix)
    return source if source.gaps else None


def _unreadable_kind(name: str, text: str, *, is_plan: bool) -> Source | None:
    source = Source(name)
    if is_plan:
        source.add_gap(
            "it holds Spot resources, but is no plan or state that can be read",
            "save the output of `terraform show -json` in its place",
        )
    elif '"spotinst:' in text and ('"inputs"' in text or '"inputDiff"' in text):
        source.add_gap(
            "it holds Spot resources, but is no preview or state that can be read",
            "save the output of `pulumi preview --json --show-sames` or `pulumi stack export` in its place",
        )
    return source if source.gaps else None


def _text(data: bytes, name: str) -> str:
    from policypack.support.jsonfile import json_text

    kinds.refuse_binary_plan(data, name)
    return json_text(data, name)


def _read(text: str, name: str, folder: Path, terraform: TerraformReader) -> Source:
    from policypack.sources.pulumi.json_output.reader import read_pulumi_json

    if kinds.is_terraform_json(text, name):
        return terraform.read(text, name, folder)
    return resolve_positions(read_pulumi_json(text, name), folder)


def _contents(file: Path) -> bytes:
    return _unpacked(read_file(file, MAX_BYTES), str(file))


def _unpacked(data: bytes, name: str) -> bytes:
    """A state backend can keep its files compressed."""
    if data.startswith(_ZSTANDARD_START):
        raise InputError("is compressed with Zstandard; pipe `zstd -dc FILE` to `spot-policy check -`", name)
    if not data.startswith(_GZIP_START):
        return data
    import gzip
    import zlib

    try:
        return read_stream(gzip.GzipFile(fileobj=BytesIO(data)), MAX_BYTES, name)
    except (OSError, EOFError, zlib.error):
        raise InputError("is a gzip file that is damaged or cut off", name) from None
