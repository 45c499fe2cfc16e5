"""Reads the YAML files that ship with the package.

Parsing them is the largest part of a start, so the result is kept in `__pycache__`, as Python keeps bytecode, and is
trusted exactly as far. It is used only while every file is unchanged.
"""

import os
import pickle
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from policypack import yamlfile
from policypack.errors import InputError
from policypack.files import write_bytes
from policypack.yamlfile import YamlMap, load_yaml


def load_bundled(files: Sequence[str], *, stop_at: str | None = None) -> list[YamlMap]:
    """The files share one cache, which is named after the first. They come as text, since a Path is slow to make."""
    first = Path(files[0])
    cache = first.parent / "__pycache__" / f"{first.stem}.pickle"
    stamp = [_stamp(file) for file in (*files, yamlfile.__file__)]
    with suppress(Exception):  # Whatever is wrong with it, parsing gives the same result.
        cached_stamp, cached = pickle.loads(cache.read_bytes())
        if cached_stamp == stamp:
            return list(cached)
    documents = [load_yaml(Path(file), stop_at=stop_at) for file in files]
    with suppress(OSError, InputError):  # The installation may be read-only.
        cache.parent.mkdir(exist_ok=True)
        write_bytes(cache, pickle.dumps((stamp, documents)), durable=False)
    return documents


def load_bundled_file(file: Path) -> YamlMap:
    return load_bundled([str(file)])[0]


def _stamp(file: str) -> tuple[str, int, int]:
    status = os.stat(file)  # noqa: PTH116
    return file, status.st_mtime_ns, status.st_size
