"""Tells a typo from a new word, and suggests what was meant."""

import re
from collections.abc import Iterable

_LONGEST_WORD = 200
_SEPARATORS = re.compile(r"[\s_-]+")
_DIGITS = re.compile(r"\d+")


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, or nothing. The guess is loose: the word is already known to be wrong."""
    from difflib import get_close_matches  # Only an error pays for this import.

    by_folded = {candidate.lower(): candidate for candidate in known}
    word = word.lower()[:_LONGEST_WORD]
    matches = get_close_matches(word, by_folded, n=1) or [
        known for known in by_folded if len(word) > 3 and word in known
    ]
    return f' Did you mean "{by_folded[matches[0]]}"?' if matches else ""


def near_miss(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` misspells. The test is strict, since a hit blocks a preview."""
    if len(word) > _LONGEST_WORD:
        return None
    from rapidfuzz.distance import OSA  # Only a wrong value pays for this import.

    typed = _plain(word)
    best: tuple[int, str] | None = None
    for candidate in known:
        meant = _plain(candidate)
        if typed != meant and _DIGITS.sub("", typed) == _DIGITS.sub("", meant):
            continue  # gp4 after gp3 is a new generation.
        distance = OSA.distance(typed, meant, score_cutoff=2)
        allowed = 2 if len(meant) >= 8 else 1 if len(meant) >= 4 or sorted(typed) == sorted(meant) else 0
        if distance <= allowed and (best is None or distance < best[0]):
            best = distance, candidate
    return best[1] if best else None


def _plain(word: str) -> str:
    return _SEPARATORS.sub("", word).lower()
