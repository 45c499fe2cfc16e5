"""The report for a terminal.

Every line starts with words or a margin of ours, so that users' text cannot start a CI runner's `::command`.
"""

from collections import Counter
from collections.abc import Iterator

from policypack.model.finding import Finding
from policypack.model.span import Span
from policypack.policy.audit import Audit
from policypack.reports.advice import Advice
from policypack.reports.effects import effect_lines, effects_title
from policypack.reports.excerpts import Excerpts
from policypack.reports.grouping import SharedFinding, shared_findings
from policypack.reports.waive_hint import waive_command
from policypack.reports.wording import (
    gap_notices,
    headline,
    label_of,
    message_of,
    tally,
    verdict,
    waiver_terms,
)
from policypack.support.text import inert

_STYLES = {
    **{"error": "1;31", "warning": "1;33", "undecided": "1;35", "waived": "36", "baselined": "36", "passed": "1;32"},
    **{"title": "1", "margin": "34", "fix": "32"},
}
_NARROWEST = 40


def render(audit: Audit, *, colour: bool = False, width: int | None = None) -> str:
    page = _Page(colour, width)
    found = ((stack, finding) for stack in audit.stacks for finding in stack.findings if _is_listed(finding))
    lines = page.findings(shared_findings(found))
    return "\n".join([*page.effects(audit), *lines, *page.ending(audit), ""])


def _is_listed(finding: Finding) -> bool:
    return not finding.is_quiet and (finding.status != "baselined" or bool(finding.notice))


class _Page:
    def __init__(self, colour: bool, width: int | None) -> None:
        self.colour, self.width = colour, width and max(width, _NARROWEST)
        self.excerpts, self.advice = Excerpts(), Advice()
        self.bar = self.paint("margin", "|")

    def paint(self, style: str, text: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self.colour else text

    def entry(self, style: str, lead: str, text: str) -> str:
        """Our own `lead`, then text that may be a user's."""
        if not self.width:
            return f"{self.paint(style, lead)} {inert(text)}"
        import textwrap

        first, *rest = textwrap.wrap(
            inert(text),
            self.width,
            initial_indent=" " * (len(lead) + 1),
            subsequent_indent=" " * 7,
            break_long_words=False,
            break_on_hyphens=False,
        ) or [""]
        return f"\n     {self.bar} ".join([f"{self.paint(style, lead)} {first.lstrip()}", *map(str.lstrip, rest)])

    def effects(self, audit: Audit) -> list[str]:
        lines = [self.entry("margin", "  -", str(line)) for line in effect_lines(audit)]
        return [self.paint("title", f"{effects_title(audit)}:"), *lines, ""] if lines else []

    def findings(self, found: list[SharedFinding]) -> list[str]:
        by_resource: dict[tuple[str, str, str], list[SharedFinding]] = {}
        for shared in found:
            key = (shared.stacks[0].source, shared.finding.resource.address_without_stack, shared.subject)
            by_resource.setdefault(key, []).append(shared)
        lines: list[str] = []
        for (_, _, subject), group in by_resource.items():
            lines.append(self.paint("title", inert(subject)))
            for shared in group:
                self.add_finding(lines, shared.finding, shared.place)
        return lines

    def add_finding(self, lines: list[str], finding: Finding, place: Span) -> None:
        label = label_of(finding)
        needs_fix = finding.status in ("failed", "baselined")
        is_open = needs_fix or finding.blocking
        lines.append(self.entry(label, f"  {label}[{finding.rule}]:", message_of(finding)))
        lines.append(f"    {self.paint('margin', '-->')} {inert(str(place))}")
        if is_open and (excerpt := self.excerpts.of(place, finding)):
            number = f"{place.line:4}"
            indent, marked = inert(excerpt.text[: excerpt.start]), inert(excerpt.text[excerpt.start : excerpt.end])
            lines.append(f"{self.paint('margin', number)} {self.bar} {inert(excerpt.text)}")
            lines.append(f"{' ' * len(number)} {self.bar} {' ' * len(indent)}{self.paint(label, '^' * len(marked))}")
        lines += (self.entry("margin", "     = called from:", str(caller)) for caller in finding.callers)
        if needs_fix and (advice := self.advice.of(finding)):
            lines.append(self.entry("fix", "     = fix:", advice))
        elif finding.status == "waived":
            lines.append(self.entry("waived", "     = reason:", waiver_terms(finding)))
        if finding.notice:
            lines.append(self.entry("warning", "     = note:", finding.notice))
        lines.append("")

    def ending(self, audit: Audit) -> Iterator[str]:
        if baselined := Counter(finding.rule for finding in audit.findings if finding.status == "baselined"):
            counts = ", ".join(f"{rule} ({count:,})" for rule, count in baselined.most_common())
            yield self.entry("baselined", "baselined:", counts)
        yield from (self.entry("error", "unreadable:", headline(error)) for error in audit.errors)
        for notice in gap_notices(audit):
            yield self.entry("waived" if notice.is_accepted else "warning", "unchecked:", notice.text)
        if command := waive_command(audit):  # Never wrapped, so that it can be pasted.
            yield f"{self.paint('fix', 'If an error is deliberate, waive it:')}\n  {command}"
        tone, words = verdict(audit)
        yield f"{self.paint(tone, f'{words}.')} {inert(tally(audit))}"
