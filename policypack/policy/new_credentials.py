"""Keeps `--since` from excusing a new credential in an input that already held one.

A fingerprint names only a credential's kind, so that it can be stored. Here both sides are at hand, and are compared.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from policypack.content.credentials.released import MOST_REPORTED
from policypack.content.credentials.search import search
from policypack.content.decoding import decoded_layers
from policypack.model.finding import Finding
from policypack.model.input_path import InputPath
from policypack.model.levels import BLOCKING_LEVELS
from policypack.model.resource import Resource
from policypack.policy.baseline import Baseline

_REPORTS_GUESSES = {"no-plaintext-secrets": False, "possible-plaintext-secret": True}


def reopen_new_credentials(
    findings: Iterable[Finding], old: Iterable[Resource], new: Iterable[Resource], stored: Baseline
) -> None:
    """What the `stored` baseline covers stays covered, as it would be without `--since`."""
    before, after = ({resource.address: resource for resource in side} for side in (old, new))
    for finding in findings:
        if finding.status != "baselined" or finding.rule not in _REPORTS_GUESSES:
            continue
        resource = after[finding.resource.address]
        earlier = (before[address] for address in (resource.address, *resource.aliases) if address in before)
        had = Counter(line for each in earlier for line in _lines(each, finding, in_any_item=True))
        if Counter(_lines(resource, finding, in_any_item=False)) - had:
            finding.status, finding.blocking = "failed", finding.level in BLOCKING_LEVELS
            stored.apply(finding, Counter())


def _lines(resource: Resource, finding: Finding, *, in_any_item: bool) -> Iterator[str]:
    """The lines that hold a credential, or else the whole value, which is then one by its name."""
    for path, value in _values_at(resource.inputs, finding.path, (), in_any_item):
        if not isinstance(text := (resource.known_parts or {}).get(path, value), str):
            continue
        found = [each for each in search(text).credentials if each.is_sure or _REPORTS_GUESSES[finding.rule]]
        if not 0 < len(found) < MOST_REPORTED:  # The search stops at that many.
            yield text
            continue
        plain, *decoded = (layer.split("\n") for layer in decoded_layers(text))
        for each in found:
            for lines in decoded if each.is_decoded else [plain]:
                yield from map(str.strip, lines[each.line - 1 : each.line])


def _values_at(value: Any, rest: InputPath, path: InputPath, in_any_item: bool) -> Iterator[tuple[InputPath, Any]]:
    if not rest:
        yield path, value
    elif isinstance(value, list):
        for index, item in enumerate(value):
            if in_any_item or index == rest[0]:
                yield from _values_at(item, rest[1:], (*path, index), in_any_item)
    elif isinstance(value, dict) and rest[0] in value:
        yield from _values_at(value[rest[0]], rest[1:], (*path, rest[0]), in_any_item)
