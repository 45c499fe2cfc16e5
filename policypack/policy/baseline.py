"""The baseline file: findings that a team has accepted for now, so that only new ones block."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from policypack.model.finding import Finding
from policypack.support.errors import InputError
from policypack.support.files import MEGABYTE, read_file, write_file
from policypack.support.jsonfile import decode_json, json_text

MAX_BYTES = 256 * MEGABYTE


class Entry(msgspec.Struct, frozen=True, order=True, omit_defaults=True, forbid_unknown_fields=True):
    urn: str
    rule: str
    path: str
    """Without list positions, so that reordering a list changes nothing."""
    found: tuple[str, ...]
    count: Annotated[int, msgspec.Meta(ge=1)] = 1


class _File(msgspec.Struct, forbid_unknown_fields=True):
    version: Literal[1]
    entries: list[Entry]


class Baseline:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries = list(entries)
        self._by_place: dict[tuple[str, str, str], list[Entry]] = defaultdict(list)
        for entry in self.entries:
            self._by_place[entry.urn, entry.rule, entry.path].append(entry)

    def apply(self, findings: Iterable[Finding]) -> None:
        """Marks what is covered. An entry covers as many findings as its count, and any part of what it found."""
        if not self.entries:
            return
        used: Counter[Entry] = Counter()
        for finding in findings:
            entries = self._by_place.get((finding.resource.address, finding.rule, finding.unindexed_path), ())
            covering = [e for e in entries if used[e] < e.count and set(finding.fingerprint) <= set(e.found)]
            if covering:
                used[min(covering, key=lambda entry: len(entry.found))] += 1
                finding.status, finding.blocking = "baselined", False


def entries_for(findings: Iterable[Finding]) -> list[Entry]:
    # A stack that is in two of the sources gives each of its findings twice.
    distinct = {
        (f.resource.address, f.rule, f.path, tuple(sorted(set(f.fingerprint)))): f.unindexed_path for f in findings
    }
    counts = Counter((urn, rule, path, found) for (urn, rule, _, found), path in distinct.items())
    return [Entry(*place, count) for place, count in counts.items()]


def read_baseline(file: Path) -> Baseline:
    try:
        return Baseline(decode_json(json_text(read_file(file, MAX_BYTES), file), _File, file).entries)
    except msgspec.ValidationError as error:
        raise InputError(f"is not a baseline that this release can read: {error}", file) from None


def write_baseline(file: Path, entries: Iterable[Entry]) -> None:
    """One entry to a line, sorted, so that a diff shows just what was accepted or fixed."""
    lines = ",\n".join(f"  {json.dumps(msgspec.to_builtins(entry))}" for entry in sorted(entries))
    write_file(file, f'{{"version": 1, "entries": [\n{lines}\n]}}\n')
