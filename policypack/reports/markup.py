"""Turns users' text into Markdown that renders as that text and nothing else."""

import re
from itertools import groupby

from policypack.support.text import inert

_LONGEST = 1000
# Backslashes do not stop a forge from linking @people, #issues, commits and addresses. A code span does.
_PLAIN_WORD = re.compile(
    r"""["(]{0,2}(?!www)(?:[A-Za-z][A-Za-z'-]{0,40}\d?(?<!-\d)|\d{1,6}(?:,\d{3}){0,2}%?)[")]{0,2}[.,;:]?"""
)
_BACKTICKS = re.compile("`+")


def code(text: str) -> str:
    text = _clipped(text)
    fence = "`" * (max(map(len, _BACKTICKS.findall(text)), default=0) + 1)
    padding = " " if len(fence) > 1 or not text else ""
    return f"{fence}{padding}{text}{padding}{fence}"


def prose(text: str) -> str:
    """Plain words as they are, and all else as code. Not for a table's cell or the start of a line."""
    runs = groupby(_clipped(text.strip()).split(), key=lambda word: bool(_PLAIN_WORD.fullmatch(word)))
    return " ".join(" ".join(words) if is_plain else _code_in_sentence(" ".join(words)) for is_plain, words in runs)


def _code_in_sentence(text: str) -> str:
    return code(text[:-1]) + text[-1] if len(text) > 1 and text[-1] in ".,:" else code(text)


def _clipped(text: str) -> str:
    text = inert(text[: _LONGEST + 1])
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST - 3]}..."
