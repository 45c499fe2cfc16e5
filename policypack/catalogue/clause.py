"""A clause is one check at one path. Rule files and constraint tables are both lists of them."""

from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

import msgspec

from policypack.model.release import FIRST_RELEASE, Release
from policypack.support.errors import InputError
from policypack.support.validation import convert
from policypack.support.yamlfile import YamlList, YamlMap, load_yaml

FactSource = Literal["provider", "spec", "docs", "cloud"]


class Clause(msgspec.Struct, kw_only=True, dict=True, eq=False):
    check: str
    types: list[str] = []
    related: str = ""
    """A relation, or several joined by ":". The clause then reads each related resource in place of this one."""
    at: str = ""
    """The block that the paths are relative to. The clause applies to each one that is given."""
    path: str | None = None
    paths: list[str] = []
    omitted: Literal["skip", "judge"] = "skip"
    when: dict[str, Any] = {}
    unless: dict[str, Any] = {}
    message: str | None = None
    omitted_message: str | None = None
    note: str | None = None
    remedy: dict[str, Any] = {}
    since: Release = FIRST_RELEASE
    """The release that added it."""
    rule: str | None = None
    """In a table: the rule that reports this row, where it is not the check's usual one."""
    source: FactSource | None = None
    samples: dict[Literal["good", "bad"], Any] = {}
    """In a table: values for the row's test, where they cannot be worked out from the row."""
    entry: Any = None
    """The clause as written, with the check's arguments and the lines."""

    @property
    def argument_names(self) -> list[str]:
        return [key for key in self.entry if key not in KEYS]

    @cached_property
    def subjects(self) -> list[str]:
        return [self.absolute(path) for path in self.paths or [self.path or ""]]

    def absolute(self, path: str) -> str:
        return _absolute(self.at, path)

    def error(self, cause: str, key: str | None = None) -> InputError:
        entry: YamlMap = self.entry
        return entry.error(cause, key)


KEYS = frozenset(Clause.__struct_fields__) - {"entry"}


def read_clauses(parent: YamlMap, key: str, shared: Path | None = None) -> Iterator[Clause]:
    """An entry with `each` hands its keys down to the entries there; `include` takes those from a file in `shared`."""
    yield from _read(parent, key, YamlMap(parent.file, parent.line), shared)


def _read(parent: YamlMap, key: str, handed_down: YamlMap, shared: Path | None) -> Iterator[Clause]:
    entries = parent[key]
    if not isinstance(entries, YamlList) or not all(isinstance(entry, YamlMap) for entry in entries):
        raise parent.error(f"{key} must be a list of mappings", key)
    for entry in entries:
        merged = _merge(handed_down, entry)
        if "each" in entry:
            yield from _read(entry, "each", merged, shared)
        elif "include" in entry and shared:
            del merged["include"]
            yield from _read(_fragment(shared, entry["include"]), "rows", merged, shared)
        else:
            clause = convert(merged, Clause)
            clause.entry = merged
            yield clause


@cache
def _fragment(folder: Path, name: str) -> YamlMap:
    return load_yaml(folder / f"{name}.yaml")


def _merge(outer: YamlMap, inner: YamlMap) -> YamlMap:
    merged = YamlMap(inner.file, inner.line)
    merged.update(outer)
    merged.update(inner)
    merged.pop("each", None)
    merged.lines = outer.lines | inner.lines
    at = outer.get("at", "")
    if isinstance(inner.get("at"), str):
        at = merged["at"] = _absolute(at, inner["at"])
    for key in ("when", "unless"):
        # Made absolute here, as an inner `at` would change what a relative path means.
        if isinstance(inner.get(key), dict) and isinstance(at, str):
            own = {"/" + _absolute(at, path): condition for path, condition in inner[key].items()}
            merged[key] = {**outer.get(key, {}), **own}
    return merged


def _absolute(at: str, path: str) -> str:
    if path.startswith("/") or ":" in path or not at:
        return path.removeprefix("/")
    return f"{at}.{path}" if path else at
