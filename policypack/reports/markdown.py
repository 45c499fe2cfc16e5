"""Markdown that fits a pull request comment, however many findings there are."""

from collections import Counter
from collections.abc import Iterable, Iterator

from policypack.model.finding import Finding
from policypack.policy.audit import Audit, CheckedStack
from policypack.reports.markup import code, prose
from policypack.reports.places import place_of
from policypack.reports.wording import (
    INCOMPLETE,
    fix_of,
    gaps,
    label_of,
    message_of,
    short_type,
    stack_title,
    tally,
    verdict,
    waiver_terms,
    worst_first,
)
from policypack.support.text import count_of

# GitHub takes 65,536 characters. Counting bytes is safe however it counts, and the rest is the caller's.
MAX_BYTES = 60_000
_SIDE_BYTES = 6_000
_ICONS = {"error": "❌", "warning": "⚠️", "passed": "✅"}


def render(audit: Audit) -> str:
    tone, words = verdict(audit)
    shown = worst_first(audit)
    listed = [pair for pair in shown if pair[1].status != "baselined" or pair[1].notice]
    head = [f"## {_ICONS[tone]} spot-policy: {words}", prose(tally(audit))]
    if missing := gaps(audit):
        head += [f"**{INCOMPLETE}**", _fitted((f"- {code(gap)}" for gap in missing), len(missing), "input")]
    if counts := Counter((finding.rule, finding.severity, label_of(finding)) for _, finding in shown):
        rows = (f"| {code(rule)} | {severity} | {label} | {n:,} |" for (rule, severity, label), n in counts.items())
        head.append(f"| Rule | Severity | Result | Findings |\n|---|---|---|--:|\n{_fitted(rows, len(counts), 'row')}")
    tail = []
    if audit.warnings:
        tail = ["### Notes", _fitted((f"- {code(note)}" for note in audit.warnings), len(audit.warnings), "note")]
    if listed:
        room = MAX_BYTES - len("\n\n".join(head + tail).encode()) - 200
        head += ["### Findings", _fitted((_item(*pair) for pair in listed), len(listed), "finding", room)]
    return "\n\n".join(head + tail) + "\n"


def _fitted(items: Iterable[str], total: int, noun: str, room: int = _SIDE_BYTES) -> str:
    kept: list[str] = []
    for item in items:
        room -= len(item.encode()) + 1
        if room < 0:
            left_out = count_of(total - len(kept), f"more {noun}")
            kept.append(f"\n**{left_out} did not fit.** The text, JSON and HTML reports are not cut.")
            break
        kept.append(item)
    return "\n".join(kept)


def _item(stack: CheckedStack, finding: Finding) -> str:
    def lines() -> Iterator[str]:
        subject = f"{code(short_type(finding))} {code(finding.resource.name)} in {code(stack_title(stack))}"
        yield f"- **{label_of(finding)}** {code(finding.rule)}: {subject}, at {code(str(place_of(stack, finding)))}"
        yield f"*Found:* {prose(message_of(finding))}"
        if finding.status == "failed":
            yield f"*Fix:* {prose(fix_of(finding))}"
        elif finding.status == "waived":
            yield f"*Reason:* {prose(waiver_terms(finding))}"
        if finding.notice:
            yield f"*Note:* {prose(finding.notice)}"

    return "\\\n  ".join(lines())
