"""The report for a terminal.

Every line starts with words or a margin of ours, so that users' text cannot start a CI runner's `::command`.
"""

from collections import Counter
from collections.abc import Iterator

from policypack.model.finding import Finding
from policypack.policy.audit import Audit, CheckedStack
from policypack.reports.excerpts import Excerpts
from policypack.reports.places import place_of
from policypack.reports.wording import (
    INCOMPLETE,
    fix_of,
    gaps,
    label_of,
    message_of,
    subject_of,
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
    lines = [line for stack in audit.stacks for line in page.stack(stack)]
    return "\n".join([*lines, *page.ending(audit), ""])


class _Page:
    def __init__(self, colour: bool, width: int | None) -> None:
        self.colour, self.width = colour, width and max(width, _NARROWEST)
        self.excerpts = Excerpts()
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

    def stack(self, stack: CheckedStack) -> list[str]:
        lines: list[str] = []
        urn = None
        for finding in stack.findings:
            if finding.is_quiet or (finding.status == "baselined" and not finding.notice):
                continue
            if finding.resource.address != urn:
                urn = finding.resource.address
                lines.append(self.paint("title", inert(subject_of(stack, finding))))
            self.add_finding(lines, stack, finding)
        return lines

    def add_finding(self, lines: list[str], stack: CheckedStack, finding: Finding) -> None:
        label, place = label_of(finding), place_of(stack, finding)
        is_open = label in ("error", "warning")
        lines.append(self.entry(label, f"  {label}[{finding.rule}]:", message_of(finding)))
        lines.append(f"    {self.paint('margin', '-->')} {inert(str(place))}")
        if is_open and (excerpt := self.excerpts.of(place, finding)):
            number = f"{place.line:4}"
            indent, marked = inert(excerpt.text[: excerpt.start]), inert(excerpt.text[excerpt.start : excerpt.end])
            lines.append(f"{self.paint('margin', number)} {self.bar} {inert(excerpt.text)}")
            lines.append(f"{' ' * len(number)} {self.bar} {' ' * len(indent)}{self.paint(label, '^' * len(marked))}")
        if finding.status == "failed":
            lines.append(self.entry("fix", "     = fix:", fix_of(finding).strip()))
        elif finding.status == "waived":
            lines.append(self.entry("waived", "     = reason:", waiver_terms(finding)))
        if finding.notice:
            lines.append(self.entry("warning", "     = note:", finding.notice))
        lines.append("")

    def ending(self, audit: Audit) -> Iterator[str]:
        if baselined := Counter(finding.rule for finding in audit.findings if finding.status == "baselined"):
            counts = ", ".join(f"{rule} ({count:,})" for rule, count in baselined.most_common())
            yield self.entry("baselined", "baselined:", counts)
        yield from (self.entry("error", "incomplete:", gap) for gap in gaps(audit))
        tone, words = verdict(audit)
        yield self.paint(tone, f"{words}.")
        yield inert(tally(audit))
        if not audit.is_complete:
            yield self.paint(tone, INCOMPLETE)
