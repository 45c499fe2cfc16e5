"""Keeps users' text inert on a terminal."""

from collections.abc import Sequence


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


def count_of(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) for row in rows)
    return "".join(f"{printable(line.rstrip())}\n" for line in lines)
