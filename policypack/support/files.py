"""Reads files within a size limit, and replaces them whole or not at all."""

import os
import stat
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from policypack.support.errors import InputError, file_errors

MEGABYTE = 1024 * 1024


def read_file(file: Path, limit: int) -> bytes:
    with file_errors(file, "read"), file.open("rb") as stream:
        _check_size(os.fstat(stream.fileno()).st_size, limit, file)
        return read_stream(stream, limit, file)


def read_stream(stream: BinaryIO, limit: int, name: Path | str) -> bytes:
    data = BytesIO()
    # One read of `limit` bytes would reserve that much memory for the smallest file.
    while chunk := stream.read(MEGABYTE):
        data.write(chunk)
        _check_size(data.tell(), limit, name)
    return data.getvalue()


def _check_size(size: int, limit: int, name: Path | str) -> None:
    if size > limit:
        raise InputError(f"is larger than the limit of {limit // MEGABYTE} MB", name)


def write_file(file: Path, text: str) -> None:
    data = text.encode(errors="backslashreplace")
    with file_errors(file, "written"):
        if file.exists() and not file.is_file():  # A device or pipe, such as /dev/stdout, cannot be replaced.
            file.write_bytes(data)
            return
        target = file.resolve()
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            with draft.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
