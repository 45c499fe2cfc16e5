"""Workflow commands, which GitHub Actions shows on the lines of a pull request."""

from policypack.audit import Audit
from policypack.reports.places import Place, RepositoryPaths, place_of
from policypack.reports.wording import (
    headline,
    label_of,
    partial_notice,
    partial_stacks,
    subject_of,
    tally,
    verdict,
    worst_first,
)
from policypack.text import inert

_COMMANDS = {"error": "error", "warning": "warning", "undecided": "notice"}
_DATA = str.maketrans({"%": "%25", "\n": "%0A"})
_PROPERTY = _DATA | str.maketrans({":": "%3A", ",": "%2C"})


def render(audit: Audit) -> str:
    paths = RepositoryPaths()

    def annotation(command: str, title: str, place: Place | None, *texts: str | None) -> str:
        properties = {"file": paths[place.file], "line": place.line} if place else {}
        written = (
            f"{key}={inert(str(value)).translate(_PROPERTY)}"
            for key, value in {**properties, "title": title}.items()
            if value
        )
        message = "\n".join(inert(text.strip()) for text in texts if text)
        return f"::{command} {','.join(written)}::{message.translate(_DATA)}"

    # GitHub keeps only a step's first few annotations of each kind.
    lines = [
        annotation("error", "Incomplete check", Place(str(e.file), e.line) if e.file else None, headline(e))
        for e in audit.errors
    ]
    lines += (annotation("warning", "Incomplete check", None, partial_notice(s)) for s in partial_stacks(audit))
    for stack, finding in worst_first(audit):
        if command := _COMMANDS.get(label_of(finding)):
            message = f"{subject_of(stack, finding)}: {finding.message}"
            fix = f"Fix: {finding.fix}" if finding.status == "failed" else None
            lines.append(annotation(command, finding.rule, place_of(stack, finding), message, fix, finding.notice))
    return "\n".join([*lines, f"{verdict(audit)[1]}. {inert(tally(audit))}", ""])
