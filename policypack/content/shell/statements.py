"""Cuts the statement around a word out of a text, for the parser to read.

User data is often no shell script as a whole: it may be MIME, cloud-config, PowerShell or a unit file, with commands on
some lines. Reading statement by statement works in all of them, and an error in one statement does not hide another.
"""

import re
from typing import NamedTuple

LONGEST_STATEMENT = 4096

_CONTINUED = ("\\", "|", " `", " ^")
_MOST_QUOTED_LINES = 12
_HERE_DOCUMENT = r"""(?<!<)<<-?[ ]?["'\\]?(\w{1,64})"""
_QUOTED_OR_COMMENT = r"""(?s)\\.|'[^']*'|"[^"\\]*(?:\\.[^"\\]*)*"|(?<!\S)#[^\n]*"""
# What may stand before a command on its line.
_LEAD = r"""(?ix)
    (?: [ \t]+ | <(?:script|powershell)> | [-&!{][ ] | (?:if|elif|while|until|then|else|do|run|cmd|entrypoint)[ ]
      | [\w*|"'.-]{1,60}\)[ ]                                           # a label of case
      | exec(?:start|stop|reload)\w{0,4}=[-+@!]{0,2}                    # a unit file
      | "?(?:command|cmd|run|script|shell|content|inline|test|args|entrypoint|commandToExecute)"?[ ]?[:=][ ]?
      | @(?:reboot|hourly|daily|weekly|monthly)[ ] | (?:[\d*][\w*/,-]{0,30}[ \t]+){4}[\w*/,-]{1,30}[ \t]   # crontab
    )*"""
_TAIL = r"(?i)(?:;[ ]?(?:then|do)|;;|&&|\|\||</(?:script|powershell)>|,)$"
# What a template engine or a reader fills in. The shell would take it for several words, or for redirections.
_TEMPLATE_PART = (
    r"\{\{[^\n]{1,200}?\}\}|<%[^\n]{1,200}?%>|[$#]\{(?!\w+\})[^{}\n]{1,200}\}|(?<!<)<[A-Za-z][\w -]{0,40}\w>"
)
_INPUT_FROM_ECHO = r"^([^\n|;&<]{1,200})< <\(((?:echo|printf) [^\n()]{1,200})\)$"
_COMMENT = r"(?im)^[ \t]*(?:#+|//|::|rem )[ $]*"


class Statement(NamedTuple):
    start: int
    end: int


def statement_at(text: str, position: int, earliest: int) -> Statement:
    """The lines of the statement at `position`, with its here-document. It starts at `earliest` or later."""
    earliest = max(earliest, position - LONGEST_STATEMENT // 2)
    latest = min(len(text), position + LONGEST_STATEMENT // 2)
    start, end = _line_start(text, position, earliest), _line_end(text, position, latest)
    while start > earliest and _is_continued(text, start - 1):
        start = _line_start(text, start - 1, earliest)
    while end < latest and _is_continued(text, end):
        end = _line_end(text, end + 1, latest)
    if has_open_quote(text[start:end]):
        start, end = _with_whole_string(text, Statement(start, end), position, Statement(earliest, latest))
    if opening := re.search(_HERE_DOCUMENT, text[start:end]):
        while end < latest:
            previous, end = end, _line_end(text, end + 1, latest)
            if text[previous:end].strip() == opening[1]:
                break
    return Statement(start, end)


def here_document_at(text: str, position: int) -> str:
    """From the line that opens the here-document around `position` up to there. Empty outside one."""
    before = text[max(0, position - LONGEST_STATEMENT) : position]
    openings = list(re.finditer(_HERE_DOCUMENT, before))
    if not openings or openings[-1][1] in map(str.strip, before[openings[-1].end() :].split("\n")):
        return ""
    return before[_line_start(before, openings[-1].start(), 0) :]


def is_comment(line: str) -> bool:
    return re.match(_COMMENT, line) is not None


def as_shell(statement: str) -> str:
    """The statement without what the file around it adds: a list's dash, a comment sign, half of an if."""
    if is_comment(statement):
        statement = re.sub(_COMMENT, "", statement)
    statement = re.sub(r" [`^]\n", " ", statement.replace("\r", ""))
    statement = re.sub(_TAIL, "", re.sub(_LEAD, "", statement, count=1).rstrip())
    statement = re.sub(_INPUT_FROM_ECHO, r"\2 | \1", statement)
    statement = re.sub(_TEMPLATE_PART, "${UNKNOWN}", statement)
    if statement.startswith("[") and statement.endswith("]") and "," in statement:  # A command as a YAML or JSON list.
        return " ".join(re.findall(r"""'[^']*'|"(?:\\.|[^"\\])*"|[^\s,]+""", statement[1:-1]))
    if opening := re.search(_HERE_DOCUMENT, statement):
        # In YAML the delimiter is indented, and a long here-document has lost it.
        return f"{statement.removesuffix(opening[1]).rstrip()}\n{opening[1]}" if "\n" in statement else statement
    return statement


def _with_whole_string(text: str, lines: Statement, position: int, limits: Statement) -> Statement:
    """Adds the nearest lines that balance the quotes: earlier ones if the open quote comes before `position`."""
    start, end = lines
    goes_back = has_open_quote(text[start:position])
    for _ in range(_MOST_QUOTED_LINES):
        if goes_back and start > limits.start:
            start = _line_start(text, start - 1, limits.start)
        elif not goes_back and end < limits.end:
            end = _line_end(text, end + 1, limits.end)
        else:
            break
        if not has_open_quote(text[start:end]):
            # An apostrophe in a comment or in prose balances by chance, and would turn a command into a string.
            is_string = not is_comment(text[start:end]) and not re.search(r"[a-z]'[a-z]", text[start:end])
            return Statement(start, end) if is_string else lines
    return lines


def has_open_quote(text: str) -> bool:
    rest = re.sub(_QUOTED_OR_COMMENT, "", text) if "'" in text or '"' in text else ""
    return "'" in rest or '"' in rest


def _is_continued(text: str, line_end: int) -> bool:
    ending = text[max(0, line_end - 6) : line_end].rstrip("\r")
    # A bar after a key or a dash starts a block of YAML.
    return ending.endswith(_CONTINUED) and not ending.endswith((": |", "- |", "||"))


def _line_start(text: str, position: int, earliest: int) -> int:
    return max(earliest, text.rfind("\n", earliest, position) + 1)


def _line_end(text: str, position: int, latest: int) -> int:
    end = text.find("\n", position, latest)
    return latest if end < 0 else end
