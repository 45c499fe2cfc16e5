"""Says why a program failed, without showing any part of a secret. Source lines are never shown."""

from __future__ import annotations

import dis
import re
import sys
import traceback
from types import CodeType

import pulumi

from policypack.sources.pulumi.programs.error_text import with_error_text
from policypack.sources.pulumi.programs.messages import Failure
from policypack.sources.pulumi.programs.python.mocked.frames import is_users, users_place
from policypack.sources.pulumi.programs.python.mocked.unknowns import UnknownLog

_MISSING_NAME = re.compile(r"(?:name|No module named) '([\w.]+)'(?: is not defined)?")


def failure_of(error: BaseException, log: UnknownLog, *, has_secrets: bool) -> Failure:
    steps = list(traceback.walk_tb(error.__traceback__))
    file, line = users_place((frame.f_code.co_filename, number) for frame, number in reversed(steps))
    text = str(error).strip()
    is_from_source = _is_from_source(error, text, [frame.f_code for frame, _ in steps])
    if isinstance(error, SyntaxError) and is_users(error.filename or ""):
        file, line, text, is_from_source = error.filename, error.lineno, error.msg, True
    cause = f"the program failed: {type(error).__name__}"
    cause = with_error_text(cause, text, may_show_secret=has_secrets and not is_from_source)
    if isinstance(error, ImportError):
        cause += f"\nIt ran with {sys.executable}. Install its dependencies, for example with `pulumi install`."
    else:
        cause += "".join(f"\nIt may need {need}." for need in list(log.handed_out | log.formatted)[-3:])
    cause = cause.replace(log.placeholder, "[unknown]").replace("\n\t", "\n")
    return Failure(cause=cause, file=file, line=line, is_deliberate=_is_deliberate(error))


def logged_failure(message: str, *, has_secrets: bool) -> Failure:
    cause = with_error_text("the program reported an error", message, may_show_secret=has_secrets)
    return Failure(cause=cause, file=None, line=None, is_deliberate=True)


def _is_from_source(error: BaseException, text: str, codes: list[CodeType]) -> bool:
    """Whether all that the text says is written in the code that was running: a literal message, or a missing name."""
    in_files = [code for code in codes if not code.co_filename.startswith("<")]
    written = {each for code in in_files for each in (*code.co_names, *code.co_consts) if type(each) is str}
    if type(error) is pulumi.ConfigMissingError:
        return error.key.partition(":")[2] in written
    missing = _MISSING_NAME.fullmatch(text)
    if missing:
        return any(missing[1] in (each, each.partition(".")[0]) for each in written)
    return not text or (text in written and _is_deliberate(error))


def _is_deliberate(error: BaseException) -> bool:
    """Whether it comes from a `raise`, an `assert` or an exit in the user's code."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if last is None or isinstance(error, SystemExit):
        return last is not None
    code = last.tb_frame.f_code
    return is_users(code.co_filename) and dis.opname[code.co_code[last.tb_lasti]] == "RAISE_VARARGS"
