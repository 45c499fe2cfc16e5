"""Workflow commands, which GitHub Actions shows on the lines of a pull request."""

from policypack.model.source import STANDARD_INPUT
from policypack.model.span import Span
from policypack.policy.audit import Audit
from policypack.reports.grouping import shared_findings
from policypack.reports.places import RepositoryPaths
from policypack.reports.wording import (
    fix_of,
    gap_notices,
    headline,
    label_of,
    message_of,
    tally,
    verdict,
    worst_first,
)
from policypack.support.text import inert

_COMMANDS = {"error": "error", "warning": "warning", "undecided": "notice"}
_DATA = str.maketrans({"%": "%25", "\n": "%0A"})
_PROPERTY = _DATA | str.maketrans({":": "%3A", ",": "%2C"})


def render(audit: Audit) -> str:
    paths = RepositoryPaths()

    def annotation(command: str, title: str, place: Span | None, *texts: str | None) -> str:
        properties = {"file": paths[place.file], "line": place.line} if place and place.file != STANDARD_INPUT else {}
        written = (
            f"{key}={inert(str(value)).translate(_PROPERTY)}"
            for key, value in {**properties, "title": title}.items()
            if value
        )
        message = "\n".join(inert(text.strip()) for text in texts if text)
        return f"::{command} {','.join(written)}::{message.translate(_DATA)}"

    # GitHub keeps only a step's first few annotations of each kind.
    lines = [
        annotation("error", "Incomplete check", Span(str(e.file), e.line) if e.file else None, headline(e))
        for e in audit.errors
    ]
    for text, place, is_accepted in gap_notices(audit):
        lines.append(
            annotation(*(("notice", "Not checked") if is_accepted else ("warning", "Incomplete check")), place, text)
        )
    for shared in shared_findings(worst_first(audit)):
        finding = shared.finding
        is_advice = finding.status == "baselined" and finding.notice
        if command := "warning" if is_advice else _COMMANDS.get(label_of(finding)):
            message = f"{shared.subject}: {message_of(finding)}"
            fix = f"Fix: {fix_of(finding)}" if finding.status != "undecided" else None
            lines.append(annotation(command, finding.rule, shared.place, message, fix, finding.notice))
    return "\n".join([*lines, f"{verdict(audit)[1]}. {inert(tally(audit))}", ""])
