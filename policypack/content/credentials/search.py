"""Searches a text, and each text that it holds in base64, in every way that this package knows."""

import shlex
from functools import lru_cache
from itertools import chain

from policypack.content.credentials.commands import Budget, arguments_in
from policypack.content.credentials.found import NOTHING_FOUND, Credential, Match, Search
from policypack.content.credentials.hints import Text, compiled
from policypack.content.credentials.names import named_values_in
from policypack.content.credentials.released import MOST_REPORTED, released_matches
from policypack.content.credentials.script import Script
from policypack.content.credentials.settings import settings_in
from policypack.content.credentials.tokens import tokens_in
from policypack.content.credentials.values import without_unknowns
from policypack.content.decoding import decode_base64, decoded_layers, is_cut_short

_SHORTEST_TOKEN = 15


@lru_cache(maxsize=256)
def search(text: str) -> Search:
    """The first credentials and the first guesses, at most one for each line."""
    budget, layers = Budget(), decoded_layers(text)
    # A script that is base64 as a whole holds nothing but what it decodes to.
    is_encoded = len(layers) > 1 and "\n" in layers[1] and decode_base64(text) is not None
    matches = [[] if is_encoded and layer is layers[0] else _first_matches(layer, budget) for layer in layers]
    is_complete = not (budget.is_spent or is_cut_short(text))
    if not any(matches):
        return NOTHING_FOUND if is_complete else Search(is_complete=False)
    credentials: list[Credential] = []
    released_kinds: list[str] = []
    for depth, (layer, found) in enumerate(zip(layers, matches, strict=True)):
        released = released_matches(layer)
        released_kinds += [match.kind for _, match in _by_line(layer, released)]
        released_lines = {line for match in released for line in _lines_of(layer, match)}
        seen_lines = {_line(layer, m.position) for m in found if not released_lines.isdisjoint(_lines_of(layer, m))}
        credentials += [
            Credential(match.kind, line, depth > 0, match.is_sure, line not in seen_lines)
            for line, match in _by_line(layer, found)
        ]
    return Search(tuple(credentials), tuple(sorted(released_kinds[:MOST_REPORTED])), is_complete)


@lru_cache(maxsize=256)
def holds_credential(text: str) -> bool:
    """Whether a message must not quote this text. Guesses count too."""
    # Most values are one short word, such as a region. Only a token can be a credential without a sign or a space.
    if len(text) < _SHORTEST_TOKEN and compiled(r"[\w./-]*").fullmatch(text):
        return False
    found = search(text)
    return bool(found.credentials) or not found.is_complete or any(map(released_matches, decoded_layers(text)))


def search_arguments(words: list[str | None]) -> dict[int, Credential]:
    """The credentials in a command that is given as a list, by their index. None stands for an unknown word."""
    lines = ("$UNKNOWN" if word is None or "\n" in word else shlex.quote(word) for word in words)
    found = search(" \\\n".join(lines)).credentials
    return {each.line - 1: each._replace(is_new=True) for each in found if not each.is_decoded}


def _first_matches(text: str, budget: Budget) -> list[Match]:
    """Sure ones come first, and of those the most telling kinds."""
    script = Script(Text(without_unknowns(text)))
    sure: list[Match] = []
    guesses: list[Match] = []
    named = named_values_in(script) if script.text.has_name else ()
    for match in chain(tokens_in(script.text), settings_in(script), arguments_in(script, budget), named):
        (sure if match.is_sure else guesses).append(match)
        if len(sure) == MOST_REPORTED:
            break
    return sure + guesses[:MOST_REPORTED]


def _by_line(text: str, matches: list[Match]) -> list[tuple[int, Match]]:
    """The first match on each line."""
    return sorted({_line(text, match.position): match for match in reversed(matches)}.items())


def _lines_of(text: str, match: Match) -> range:
    return range(_line(text, match.start), _line(text, match.end) + 1)


def _line(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
