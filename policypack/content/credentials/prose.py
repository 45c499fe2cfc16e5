"""Tells the parts of a script that are written for a reader: help, examples and messages."""

from policypack.content.credentials.hints import compiled
from policypack.content.shell.statements import has_open_quote, here_document_at

PRINTER = r"echo|printf|write-\w+|throw|die|fail|usage|\w{0,30}(?:log|logger|info|warn|error|msg)(?:_\w+)?"

_LONGEST_HELP = 8192
_NEAR = 1000
_HELP_FUNCTION = (
    r"(?im)^[ \t]{0,20}(?:function )?_{0,2}(?:(?:show|print|display)[_-]?)?(?:usage|help)(?:_?(?:text|message))?"
    r" ?(?:\(\))?\s{0,20}\{"
)
_FUNCTION_END = r"[;\n][ \t]{0,20}\}"
_EXAMPLE_ON_LINE = r"(?i)(?:\be\.g\.|\bfor example\b|\bsuch as |\(like |(?<![\w/.@:-])(?:usage|examples?): )[^;]*$"
# The paragraph under such a heading, or the rest of the comment.
_EXAMPLE_ABOVE = (
    r"(?i)\n[ \t]{0,20}(?:usage|examples?)[\w ]{0,30}:(?:\r?\n[^\r\n]{1,200}){1,15}\Z"
    r"|\n[ \t]{0,20}#+ {0,4}(?:usage|examples?)\b[^\n]{0,200}(?:\n[ \t]{0,20}#[^\n]{0,200}){1,15}\Z"
)
_PRINT_COMMAND = rf"(?i)(?:^|[;&{{]|\|\||\b(?:then|else|do) )[ \t]*(?:1?>&2 )?(?:{PRINTER}|read) (?P<text>[^;|&`]*)$"
_WORD = r"\w(?<!-\w)(?<!export)[:,.]? "
_PRINTED_DOCUMENT = r"""[ \t]*(?:1?>&2 )?cat(?: 1?>&2)? ?<<-? ?["'\\]?\w+["']?(?: 1?>&2)?\s*"""
_OUTPUT_KEPT = r">(?!&2)|\||\\\s*$"
_GROUP_OUTPUT_KEPT = r"[;\n][ \t]{0,20}(?:[})]|done) ?(?:>(?!&2)|\|)|\) ?\|"


def line_before(text: str, position: int) -> str:
    return text[max(0, position - 300) : position].rpartition("\n")[2]


def is_prose(text: str, position: int) -> bool:
    """A value there is given to no program, and is often made up, however real it looks."""
    before = "\n" + text[max(0, position - _LONGEST_HELP) : position]
    return (
        before.rfind("<#") > before.rfind("#>")
        or _is_in_help_function(before)
        or compiled(_EXAMPLE_ON_LINE).search(line_before(text, position)) is not None
        or compiled(_EXAMPLE_ABOVE).search(before[-_NEAR:]) is not None
        or _is_in_message(text, position)
    )


def _is_in_help_function(before: str) -> bool:
    *earlier, body = compiled(_HELP_FUNCTION).split(before)
    return bool(earlier) and not compiled(_FUNCTION_END).search(body)


def _is_in_message(text: str, position: int) -> bool:
    """Whether it is printed, and the output goes to no file or program."""
    before, after = line_before(text, position), text[position : position + _NEAR]
    if compiled(_GROUP_OUTPUT_KEPT).search(after):
        return False
    if start := compiled(_PRINT_COMMAND).search(before):
        command = start[0] + after.partition("\n")[0]
        is_kept = "$(" in before or compiled(_OUTPUT_KEPT).search(command.lstrip("|")) or has_open_quote(command)
        # A setting that is printed with no words before it is data for whoever runs the script.
        return not is_kept and (">&2" in command or compiled(_WORD).search(start["text"]) is not None)
    opening = here_document_at(text, position).partition("\n")[0]
    return compiled(_PRINTED_DOCUMENT).fullmatch(opening) is not None
