"""The baseline file: findings that a team has accepted for now, so that only new ones block."""

import glob
import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from policypack.model.finding import Finding
from policypack.model.identity import ResourceId
from policypack.support.errors import InputError
from policypack.support.files import MEGABYTE, read_file, write_file
from policypack.support.globs import GlobIndex
from policypack.support.jsonfile import decode_json, json_text

MAX_BYTES = 256 * MEGABYTE
_UNKNOWN_PART = "[unknown]"
"""In a stored address: a part of the name that was made from something unknown, such as the stack's name."""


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
        self._by_found: dict[tuple[str, str, str, str], list[Entry]] = defaultdict(list)
        # Of the entries that cover a finding, the narrowest is used first.
        for entry in sorted(self.entries, key=lambda entry: len(entry.found)):
            self._by_place[entry.urn, entry.rule, entry.path].append(entry)
            for part in entry.found:
                self._by_found[entry.urn, entry.rule, entry.path, part].append(entry)
        self._partly_unknown: GlobIndex[str] = GlobIndex()
        for address in dict.fromkeys(entry.urn for entry in self.entries if _UNKNOWN_PART in entry.urn):
            self._partly_unknown.add("*".join(map(glob.escape, address.split(_UNKNOWN_PART))), address)

    def addresses_for(self, resource: ResourceId) -> list[str]:
        """Where its entries may be stored. One that was stored without a stack applies in every stack."""
        without_stack = resource.address_without_stack
        return list(dict.fromkeys([resource.address, without_stack, *self._partly_unknown.matching(without_stack)]))

    def entries_at(self, finding: Finding) -> list[Entry]:
        """Those for the finding's resource, rule and input, whatever they found."""
        return [entry for place in self._places_of(finding) for entry in self._by_place[place]]

    def apply(self, finding: Finding, used: dict[tuple[str, Entry], int]) -> ResourceId | None:
        """Marks the finding if an entry covers it, and gives the identity under which that entry is stored.

        An entry covers any part of what it found, as often as its count.
        """
        for place, identity in self._places_of(finding).items():
            lists = [self._by_found.get((*place, part), []) for part in finding.fingerprint]
            for entry in min(lists, key=len, default=self._by_place[place]):
                use = (finding.resource.address, entry)
                if used.get(use, 0) < entry.count and set(finding.fingerprint) <= set(entry.found):
                    used[use] = used.get(use, 0) + 1
                    finding.status, finding.blocking = "baselined", False
                    return identity
        return None

    def _places_of(self, finding: Finding) -> dict[tuple[str, str, str], ResourceId]:
        places: dict[tuple[str, str, str], ResourceId] = {}
        for identity in finding.identities:
            for address in self.addresses_for(identity):
                if (place := (address, finding.rule, finding.unindexed_path)) in self._by_place:
                    places.setdefault(place, identity)
        return places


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
