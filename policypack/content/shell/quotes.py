"""Finds a quote that a shell script opens and never closes."""

import re

from policypack.content.shell.outline import outline_of
from policypack.content.shell.parser import is_rejected

_LONGEST_PARSED = 16 * 1024
"""As much user data as EC2 takes. On broken text the parser's time grows with the square of the length."""

_SHEBANG = re.compile(r"#![^\n]{0,40}\b(?:ba)?sh\b")
_QUICK_TOKEN = re.compile(r"""\\.|#(?<![^\s;]#)[^\n]*|<<|\$'|'[^']*'|"[^"\\]*(?:\\.[^"\\]*)*"|'|\"""", re.DOTALL)


def has_unclosed_quote(script: str) -> bool | None:
    """True only where the scanner here and the parser agree. None where the script is too long to ask the parser."""
    if not _SHEBANG.match(script) or _quick_scan(script) is False or outline_of(script).open_quote is None:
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
