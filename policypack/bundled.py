"""Reads the YAML files that ship with the package.

Parsing them is the largest part of a start, so the result is kept in `__pycache__`, as Python keeps bytecode, and is
trusted exactly as far. It is used only while every file is unchanged.
"""

import os
import pickle
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

from policypack import yamlfile
from policypack.errors import InputError
from policypack.files import write_bytes
from policypack.yamlfile import YamlMap, load_yaml

T = TypeVar("T")
Stamp = tuple[str, int, int]


def cached(file: Path, sources: tuple[Stamp, ...], build: Callable[[], T]) -> T:
    """What `build` makes of `file` and of the other `sources`, which include the code that reads them."""
    cache = file.parent / "__pycache__" / f"{file.stem}.pickle"
    stamps = (*sources, *stamps_of([str(file), yamlfile.__file__]))
    with suppress(Exception):  # Whatever is wrong with it, building gives the same result.
        cached_stamps, result = pickle.loads(cache.read_bytes())
        if cached_stamps == stamps:
            return cast("T", result)
    built = build()
    with suppress(OSError, InputError):  # The installation may be read-only.
        cache.parent.mkdir(exist_ok=True)
        write_bytes(cache, pickle.dumps((stamps, built)), durable=False)
    return built


def load_bundled_file(file: Path) -> YamlMap:
    return cached(file, (), lambda: load_yaml(file))


def stamps_of(files: Iterable[str]) -> tuple[Stamp, ...]:
    """The files come as text, since a Path is slow to make."""
    return tuple((file, (status := os.stat(file)).st_mtime_ns, status.st_size) for file in files)  # noqa: PTH116
