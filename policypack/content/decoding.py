"""Reads user data and other scripts, which may be plain text, base64, or gzip in base64."""

import base64
import re
import zlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

DECODING_LIMIT = 4 * 1024 * 1024
"""The most bytes decoded from one value. No cloud takes a script above 256 KB, and EC2 stops at 16 KB."""

_DEEPEST_NESTING = 4
_GZIP_MAGIC = b"\x1f\x8b"
# A MIME part, a cloud-init file or the argument of `base64 -d`. Shorter runs hold nothing worth reading.
_SHORTEST_RUN = b"A" * 24
_DIGITS_AS_A = bytes.maketrans(b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/", b"A" * 64)
_BASE64_RUN = re.compile(r"[A-Za-z0-9+/]+={0,2}")
_NEXT_LINE = re.compile(r"\r?\n[ \t]*([A-Za-z0-9+/]+={0,2})(?=[\r\n\"']|\Z)")


class _Decoded(NamedTuple):
    texts: tuple[str, ...]
    is_cut_short: bool


def decoded_layers(text: str) -> tuple[str, ...]:
    """The text as given, then each text that it holds in base64, as a whole or in parts, outermost first."""
    return _decode(text).texts


def is_cut_short(text: str) -> bool:
    """Whether `decoded_layers` stopped at its limit. A check that then finds nothing is undecided: it may not pass."""
    return _decode(text).is_cut_short


def decode_base64(text: str) -> bytes | None:
    """As the provider tests for base64: line breaks are ignored, and padding is needed."""
    if " " in text:
        return None
    try:
        return base64.b64decode(text.replace("\n", "").replace("\r", ""), validate=True)
    except ValueError:
        return None


def gunzipped(data: bytes) -> bytes | None:
    """None if it is not gzip. It stops at `DECODING_LIMIT`."""
    return _gunzip(data, DECODING_LIMIT) if data.startswith(_GZIP_MAGIC) else None


@lru_cache(maxsize=64)
def _decode(text: str) -> _Decoded:
    texts, layer, room = [text], [text], DECODING_LIMIT
    for _ in range(_DEEPEST_NESTING + 1):
        start = len(texts)
        for data in chain.from_iterable(map(_encoded_parts, layer)):
            is_packed = data.startswith(_GZIP_MAGIC)
            content = _gunzip(data, room + 1) if is_packed else data
            if inner := _as_text(content[:room], is_certain=is_packed or len(content) > room):
                texts.append(inner)
            room -= len(content)
            if room < 0:
                return _Decoded(tuple(texts), True)
        if not (layer := texts[start:]):
            break
    return _Decoded(tuple(texts), bool(layer))


def _encoded_parts(text: str) -> Iterator[bytes]:
    if whole := decode_base64(text):
        yield whole
        return
    # Finding a run this way avoids trying a pattern at every character.
    outline, end = text.encode("ascii", "replace").translate(_DIGITS_AS_A), 0
    while (start := outline.find(_SHORTEST_RUN, end)) >= 0 and (run := _BASE64_RUN.match(text, start)):
        lines, end = [run[0]], run.end()
        # A wrapped block goes on while its lines are full.
        while len(lines[-1]) == len(run[0]) >= 60 and "=" not in lines[-1] and (line := _NEXT_LINE.match(text, end)):
            lines.append(line[1])
            end = line.end()
        digits = "".join(lines).rstrip("=")
        if data := decode_base64(digits + "=" * (-len(digits) % 4)):
            yield data


def _gunzip(data: bytes, limit: int) -> bytes:
    content = bytearray()
    view, start = memoryview(data), 0
    # A file may have several members, and each is fed in pieces so that what precedes any damage is kept.
    while data.startswith(_GZIP_MAGIC, start) and len(content) < limit:
        member = zlib.decompressobj(wbits=31)
        while not member.eof and start < len(data) and len(content) < limit:
            piece = view[start : start + 512]
            try:
                content += member.decompress(piece, limit - len(content))
            except zlib.error:
                return bytes(content)
            start += len(piece) - len(member.unused_data)
    return bytes(content)


def _as_text(data: bytes, *, is_certain: bool) -> str:
    """Nothing for the noise that comes of decoding a long word, a hash or a certificate."""
    # PowerShell encodes its commands in UTF-16, which here is ASCII with zeros between.
    text = data.replace(b"\0", b"").decode(errors="replace")
    return text if is_certain or text.count("\ufffd") * 10 <= len(text) else ""


def fits_in(text: str, limit: int) -> bool:
    """Whether the text is at most `limit` bytes. Text in base64 is measured after decoding."""
    data = text.encode(errors="replace")
    return len(data) <= limit or len(decode_base64(text) or data) <= limit
