"""Scans a shell script for its quotes and here-documents as bash does, which the parser's grammar only comes near."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

_ESCAPE_OR_SUBSTITUTION = r"\\.|\$\$|`(?:[^`\\]|\\.)*`?|\$\(\(|\$[({]"
_SINGLE_QUOTED = r"\$'(?:[^'\\]|\\.)*'?|'[^']*'?"
_COMMENT = r"#(?<![^\s;&|()]#)[^\n]*"
_HERE_DOCUMENT = r"""<<(?P<dash>-?)[ \t]*(?P<delimiter>(?:'[^'\n]*'|"[^"\n]*"|\\.|[^\s;&|<>()'"\\])+)"""
_CASE = r"\b(?:case|esac)(?![^\s;&|)])"
_IN_CODE = rf'{_ESCAPE_OR_SUBSTITUTION}|{_SINGLE_QUOTED}|{_COMMENT}|<<<|{_HERE_DOCUMENT}|\(\(|[<>]\(|["()\n]|{_CASE}'
_IN_ARITHMETIC = rf'{_ESCAPE_OR_SUBSTITUTION}|{_SINGLE_QUOTED}|["()]'
# What means something in each place, by the text that opens the place.
_TOKENS = {
    "": _IN_CODE,
    "$(": _IN_CODE,
    "<(": _IN_CODE,
    ">(": _IN_CODE,
    "(": _IN_CODE,
    "case": _IN_CODE,
    '"': rf'{_ESCAPE_OR_SUBSTITUTION}|"',
    "${": rf'{_ESCAPE_OR_SUBSTITUTION}|{_SINGLE_QUOTED}|["}}]',
    "((": _IN_ARITHMETIC,
}


class HereDocument(NamedTuple):
    opening: tuple[int, int]
    """Where its << and delimiter stand."""
    body: tuple[int, int]
    end: int | None
    """The position after the closing delimiter. None if no line closes it."""
    is_quoted: bool
    strips_tabs: bool


class Outline(NamedTuple):
    here_documents: list[HereDocument]
    open_quote: int | None
    """Where the quote stands that most likely lacks its partner."""
    depth: int
    """How deeply brackets and quotes nest."""


class _Strings:
    """After a stray quote, the quotes that follow pair up wrongly, in strings that run from one line to another."""

    def __init__(self, script: str) -> None:
        self._script, self._chain_start, self._chain_line_end = script, 0, -1

    def origin(self, start: int) -> int:
        return self._chain_start if start <= self._chain_line_end else start

    def add(self, start: int, end: int) -> None:
        if self._script.find("\n", start, end) >= 0:
            self._chain_start = self.origin(start)
            self._chain_line_end = self._script.find("\n", end) % (len(self._script) + 1)


@lru_cache(maxsize=8)
def outline_of(script: str) -> Outline:
    places, position, word_goes_on_at, depth = [""], 0, -1, 0
    openings: list[re.Match[str]] = []
    documents: list[HereDocument] = []
    quotes: list[int] = []
    patterns, strings = _patterns(), _Strings(script)
    while match := patterns[places[-1]].search(script, position):
        token, position = match[0], match.end()
        if token.startswith(("'", "$'")):
            if not re.fullmatch(r"(?s)'[^']*'|\$'(?:[^'\\]|\\.)*'", token):
                return Outline(documents, strings.origin(match.start()), depth)
            strings.add(*match.span())
        elif token.startswith("#"):
            position = match.start() + 1 if match.start() == word_goes_on_at else position
        elif token == "\n":
            for opening in openings:
                documents.append(_here_document(script, position, opening))
                position = documents[-1].end or len(script)
            openings = []
        elif match.lastgroup == "delimiter":
            openings.append(match)
        elif token not in ("case", "esac") or _starts_command(script, match.start()):
            # After an escaped space or the bracket of a substitution, a # is part of the word.
            if (token.startswith("\\") and token != "\\\n") or (token == ")" and places[-1] not in ("", "(", "case")):
                word_goes_on_at = position
            if token == places[-1] == '"':
                strings.add(quotes.pop(), position)
            elif token == '"':
                quotes.append(match.start())
            _enter_or_leave(places, token)
            depth = max(depth, len(places))
    return Outline(documents, strings.origin(quotes[0]) if quotes else None, depth)


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    return {place: re.compile(regex, re.DOTALL) for place, regex in _TOKENS.items()}


def _enter_or_leave(places: list[str], token: str) -> None:
    place = places[-1]
    if (token, place) in (('"', '"'), ("}", "${"), ("esac", "case")) or (token == ")" and place.endswith("(")):
        places.pop()
    elif token in ("((", "$(("):
        places += [token[:-1], "(("]
    elif token == "(" and place == "((":
        places.append(place)
    elif token in _TOKENS:
        places.append(token)


def _starts_command(script: str, position: int) -> bool:
    return re.search(r"(?:[\n;&|({)]|\b(?:do|then|else))[ \t]*\Z", script[max(0, position - 80) : position]) is not None


def _here_document(script: str, start: int, opening: re.Match[str]) -> HereDocument:
    delimiter = re.sub(r"""['"\\]""", "", opening["delimiter"])
    position, after = start, None
    while position < len(script) and after is None:
        end = script.find("\n", position) + 1 or len(script)
        line = script[position:end].removesuffix("\n")
        line = line.lstrip("\t") if opening["dash"] else line
        if line == delimiter:
            after = end
        elif line.startswith(f"{delimiter})"):  # Bash lets the bracket of a substitution follow the delimiter.
            after = script.index(delimiter, position) + len(delimiter)
        else:
            position = end
    is_quoted = delimiter != opening["delimiter"]
    return HereDocument(opening.span(), (start, position), after, is_quoted, bool(opening["dash"]))
