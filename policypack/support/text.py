"""Small pieces of wording, and escapes that keep users' text from acting on a terminal or a CI runner."""

import json
from collections.abc import Sequence
from typing import Any

_LONGEST_QUOTE = 80
_unescaped_json = json.JSONEncoder(ensure_ascii=False).encode


def printable(text: str) -> str:
    """One line, with control and direction characters written as escapes."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else char.encode("unicode_escape").decode() for char in text)


def inert(text: str) -> str:
    """One printable line. CI runners obey `##[...]` and `##vso[...]` anywhere in a log, so those are escaped too."""
    text = printable(text)
    return text.replace("##[", r"#\x23[").replace("##vso[", r"#\x23vso[") if "##" in text else text


def printable_lines(text: str) -> str:
    """For a message of several lines. The later ones are indented, so that none can pass for output of ours."""
    return "\n  | ".join(map(inert, text.rstrip().split("\n")))


def quote(value: Any) -> str:
    """A value on one line of plain text, cut to a readable length."""
    if isinstance(value, str) and len(value) > _LONGEST_QUOTE:
        value = f"{value[:_LONGEST_QUOTE]}..."
    return _unescaped_json(value) if isinstance(value, str) and value.isprintable() else json.dumps(value)


def join_words(words: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else "".join(words)


def count_of(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) for row in rows)
    return "".join(f"{printable(line.rstrip())}\n" for line in lines)
