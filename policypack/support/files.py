"""Reads files within a size limit, and replaces them whole or not at all."""

import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedIOBase, BytesIO
from pathlib import Path
from typing import IO

from policypack.support.errors import InputError, file_errors

MEGABYTE = 1024 * 1024


def read_file(file: Path, limit: int) -> bytes:
    with file_errors(file, "read"), file.open("rb") as stream:
        _check_size(os.fstat(stream.fileno()).st_size, limit, file)
        return read_stream(stream, limit, file)


def read_stream(stream: IO[bytes] | BufferedIOBase, limit: int, name: Path | str) -> bytes:
    data = BytesIO()
    # One read of `limit` bytes would reserve that much memory for the smallest file.
    while chunk := stream.read(MEGABYTE):
        data.write(chunk)
        _check_size(data.tell(), limit, name)
    return data.getvalue()


def _check_size(size: int, limit: int, name: Path | str) -> None:
    if size > limit:
        raise InputError(f"is larger than the limit of {limit // MEGABYTE} MB", name)


def write_file(file: Path, content: str | bytes) -> None:
    data = content if isinstance(content, bytes) else content.encode(errors="backslashreplace")
    with file_errors(file, "written"):
        if (descriptor := _open_descriptor(file)) is not None:  # Replacing it would lose what `>> log` appends to.
            with open(descriptor, "wb", closefd=False) as opened:
                opened.write(data)
            return
        if file.exists() and not file.is_file():  # A device or pipe cannot be replaced.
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


def _open_descriptor(file: Path) -> int | None:
    """The descriptor that the shell has already opened on the file, as for /dev/stdout or /dev/fd/3."""
    named = re.fullmatch(r"/(?:dev|proc/self)/fd/([0-9]{1,6})", str(file))
    for descriptor in [int(named[1])] if named else [1, 2]:
        with suppress(OSError):
            if os.path.samestat(file.stat(), os.fstat(descriptor)):
                return descriptor
    return None


@contextmanager
def locked_for_update(file: Path) -> Iterator[None]:
    """Makes other runs wait while this one reads and rewrites the file. Windows has no such lock."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    # The file itself gets replaced, and a lock file would be left in the user's repository, so lock the folder.
    with file_errors(file, "written"):
        folder = os.open(Path(os.path.realpath(file)).parent, os.O_RDONLY)
    try:
        with suppress(OSError):  # Some network file systems cannot lock a folder.
            fcntl.flock(folder, fcntl.LOCK_EX)
        yield
    finally:
        os.close(folder)
