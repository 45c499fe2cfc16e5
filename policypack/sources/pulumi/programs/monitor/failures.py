"""Says why a program failed, without showing any part of a secret."""

import os
import re
from collections import Counter

from policypack.sources.pulumi.programs.error_text import SECRET_VARIABLE, with_error_text
from policypack.sources.pulumi.programs.messages import Failure, Program
from policypack.sources.pulumi.programs.monitor.needs import with_fix
from policypack.sources.pulumi.programs.monitor.notes import Note
from policypack.sources.pulumi.programs.monitor.session import Session

_MAKES_SECRET = re.compile(r"[sS]ecret\)?\(")
# A compiler quotes a literal that has the wrong type.
_LITERAL = re.compile(r'"[^"\n]*"(?:\.\.\.)?|`[^`]*`|"\S*')
_GO_PREFIX = "an unhandled error occurred: program failed:"


def failure_of(session: Session, program: Program, source_text: str, placeholder: str) -> Failure | None:
    failure = next(iter(session.noted("failure")), None) or _unnoted_failure(session, placeholder)
    if failure is None:
        return None
    if failure.is_compile_error:
        cause = f"the program does not compile: {without_literals(failure.text)}\n`pulumi preview` lists every error."
    else:
        is_safe = failure.is_from_source or not failure.text or _is_literal(failure.text, source_text)
        lead = f"the program failed: {failure.name}".removesuffix(": ")
        has_secrets = bool(session.noted("read_secret")) or _has_secrets(program, source_text)
        cause = with_error_text(lead, failure.text, may_show_secret=has_secrets and not is_safe)
        needs = list(dict.fromkeys(note.need for note in session.noted("handed_out", "formatted", "untraced")))
        if failure.lacks_module:
            cause += "\nInstall its dependencies, for example with `pulumi install` or `npm install`."
        else:
            cause += "".join(f"\nIt may need {with_fix(need)}." for need in needs[-3:])
    file, line = failure.places[0] if failure.places else (None, None)
    cause = cause.replace(placeholder, "[unknown]")
    return Failure(cause=cause, file=file, line=line, is_deliberate=failure.is_deliberate)


def without_literals(compiler_error: str) -> str:
    return _LITERAL.sub('"..."', compiler_error)


def _unnoted_failure(session: Session, placeholder: str) -> Note | None:
    monitor = session.monitor
    if monitor.errors:
        return Note("failure", text=monitor.errors[0].removeprefix(_GO_PREFIX).strip(), is_deliberate=True)
    if session.status:
        last_lines = "\n".join(session.printed_errors.strip().splitlines()[-3:])
        return Note("failure", f"it ended with status {session.status}", text=last_lines)
    if not monitor.has_stack:
        return Note("failure", "it ended without starting Pulumi's SDK")
    # Names that are made from different unknowns look the same here.
    named = Counter(each["urn"] for each in monitor.resources if not each["in_callback"])
    repeated = sorted(urn for urn, count in named.items() if count > 1 and placeholder not in urn)
    return Note("failure", f"two resources have the URN {repeated[0]}") if repeated else None


def _is_literal(text: str, source_text: str) -> bool:
    return any(f"{before}({quote}{text}{quote})" in source_text for before in ("Error", "New") for quote in "\"'")


def _has_secrets(program: Program, source_text: str) -> bool:
    variables = (name for name in os.environ if SECRET_VARIABLE.search(name))
    makes_secret = _MAKES_SECRET.search(re.sub(r"(?i:require|get|try)Secret", "", source_text))
    return program["has_secrets"] or bool(makes_secret) or any(name in source_text for name in variables)
