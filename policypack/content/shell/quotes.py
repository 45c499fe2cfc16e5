"""Finds a quote that a shell script opens and never closes."""

import re
from functools import cache

from policypack.content.shell.parser import is_rejected

_LONGEST_PARSED = 16 * 1024
"""As much user data as EC2 takes. On broken text the parser's time grows with the square of the length."""

_SHEBANG = re.compile(r"#![^\n]{0,40}\b(?:ba)?sh\b")
_QUICK_TOKEN = re.compile(r"""\\.|#(?<![^\s;]#)[^\n]*|<<|\$'|'[^']*'|"[^"\\]*(?:\\.[^"\\]*)*"|'|\"""", re.DOTALL)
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


def has_unclosed_quote(script: str) -> bool | None:
    """True only where the scanner here and the parser agree. None where the script is too long to ask the parser."""
    if not _SHEBANG.match(script) or _quick_scan(script) is False or not _ends_inside_quote(script):
        return False
    return is_rejected(script) if len(script) <= _LONGEST_PARSED else None


def is_newly_found(script: str) -> bool:
    """Whether release 0.1.0 missed the quote. It had only the quick scan."""
    return not _quick_scan(script)


def _quick_scan(script: str) -> bool | None:
    """Whether a quote stays open if nothing is nested. None at a here-document or a string with an open bracket."""
    for token in _QUICK_TOKEN.findall(script):
        if token in ("'", '"'):
            return True
        if token in ("<<", "$'") or (token[0] == '"' and _has_open_bracket(token)):
            return None
    return False


def _has_open_bracket(text: str) -> bool:
    return text.count("(") > text.count(")") or text.count("{") > text.count("}") or text.count("`") % 2 == 1


def _ends_inside_quote(script: str) -> bool:
    places, position, word_goes_on_at = [""], 0, -1
    here_documents: list[re.Match[str]] = []
    patterns = _patterns()
    while match := patterns[places[-1]].search(script, position):
        token, position = match[0], match.end()
        if token.startswith(("'", "$'")):
            if not re.fullmatch(r"(?s)'[^']*'|\$'(?:[^'\\]|\\.)*'", token):
                return True
        elif token.startswith("#"):
            position = match.start() + 1 if match.start() == word_goes_on_at else position
        elif token == "\n":
            for opening in here_documents:
                position = _after_here_document(script, position, opening)
            here_documents = []
        elif match.lastgroup == "delimiter":
            here_documents.append(match)
        elif token not in ("case", "esac") or _starts_command(script, match.start()):
            # After an escaped space or the bracket of a substitution, a # is part of the word.
            if (token.startswith("\\") and token != "\\\n") or (token == ")" and places[-1] not in ("", "(", "case")):
                word_goes_on_at = position
            _enter_or_leave(places, token)
    return '"' in places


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


def _after_here_document(script: str, position: int, opening: re.Match[str]) -> int:
    delimiter = re.sub(r"""['"\\]""", "", opening["delimiter"])
    while position < len(script):
        end = script.find("\n", position) + 1 or len(script)
        line = script[position:end].removesuffix("\n")
        line = line.lstrip("\t") if opening["dash"] else line
        if line == delimiter:
            return end
        if line.startswith(f"{delimiter})"):  # Bash lets the bracket of a substitution follow the delimiter.
            return script.index(delimiter, position) + len(delimiter)
        position = end
    return position
