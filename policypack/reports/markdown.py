"""Markdown that fits a pull request comment, however many findings there are."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from policypack.policy.audit import Audit
from policypack.reports.advice import Advice
from policypack.reports.effects import effect_lines, effects_title
from policypack.reports.grouping import SharedFinding, shared_findings
from policypack.reports.markup import code, prose
from policypack.reports.waive_hint import waive_command
from policypack.reports.wording import (
    gaps,
    label_of,
    message_of,
    short_type,
    tally,
    verdict,
    waiver_terms,
    worst_first,
)
from policypack.support.text import count_of

# GitHub takes 65,536 characters. Counting bytes is safe however it counts, and the rest is the caller's.
MAX_BYTES = 60_000
_SIDE_BYTES = 6_000
_FOLD_BYTES = 300
_FEW_FINDINGS = 5
"""Up to so many, a table of counts would only repeat the list."""
_ICONS = {"error": "❌", "warning": "⚠️", "passed": "✅"}


def render(audit: Audit) -> str:
    tone, words = verdict(audit)
    shown = worst_first(audit)
    listed = shared_findings(pair for pair in shown if pair[1].status != "baselined" or pair[1].notice)
    head = [f"## {_ICONS[tone]} spot-policy: {words}", prose(tally(audit))]
    if missing := gaps(audit):
        head += ["### Not checked", _fitted((f"- {code(gap)}" for gap in missing), len(missing), "input")]
    if len(listed) > _FEW_FINDINGS or audit.summary.baselined:
        counts = Counter((finding.rule, finding.severity, label_of(finding)) for _, finding in shown)
        rows = (f"| {code(rule)} | {severity} | {label} | {n:,} |" for (rule, severity, label), n in counts.items())
        head.insert(
            2, f"| Rule | Severity | Result | Findings |\n|---|---|---|--:|\n{_fitted(rows, len(counts), 'row')}"
        )
    if effects := effect_lines(audit):
        items = (f"- {code(line.subject)}: {prose(line.text)}" for line in effects)
        head[2:2] = [f"### {effects_title(audit)}", _fitted(items, len(effects), "effect")]
    tail = []
    if audit.warnings:
        tail = ["### Notes", _fitted((f"- {code(note)}" for note in audit.warnings), len(audit.warnings), "note")]
    if (command := waive_command(audit)) and len(command.encode()) < _SIDE_BYTES:
        tail.insert(0, f"If an error is deliberate, waive it:\n\n    {command}")
    if listed:
        room = MAX_BYTES - len("\n\n".join(head + tail).encode()) - 200
        head += _findings(listed, room)
    return "\n\n".join(head + tail) + "\n"


def _findings(listed: list[SharedFinding], room: int) -> list[str]:
    """With several projects, each gets a heading. Errors come first, and all else is folded away under them."""
    advice = Advice()
    if len({_project(each) for each in listed}) < 2:
        return ["### Findings", _fitted((_item(each, advice) for each in listed), len(listed), "finding", room)]

    def by_project(found: list[SharedFinding]) -> Iterator[str]:
        for project, group in groupby(sorted(found, key=_project), key=_project):
            items = (_item(each, advice) for each in group)
            yield f"\n#### {code(project)}\n\n{next(items)}"
            yield from items

    errors = [each for each in listed if each.finding.blocking]
    others = [each for each in listed if not each.finding.blocking]
    parts = (
        ["### Errors", _fitted(by_project(errors), len(errors), "error", room - _FOLD_BYTES).strip()] if errors else []
    )
    if others:
        room -= len("".join(parts).encode()) + _FOLD_BYTES
        folded = _fitted(by_project(others), len(others), "finding", room).strip()
        parts += ["<details><summary>Findings that do not block</summary>", folded, "</details>"]
    return parts


def _project(shared: SharedFinding) -> str:
    return shared.stacks[0].name.project or shared.stacks[0].source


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


def _item(shared: SharedFinding, advice: Advice) -> str:
    finding = shared.finding

    def lines() -> Iterator[str]:
        kind = "" if finding.resource.is_terraform else f"{code(short_type(finding))} "
        subject = f"{kind}{code(finding.resource.name)} in {code(shared.stacks_title)}"
        yield f"- **{label_of(finding)}** {code(finding.rule)}: {subject}, at {code(str(shared.place))}"
        if finding.callers:
            yield f"*Called from:* {', '.join(code(str(caller)) for caller in finding.callers)}"
        yield f"*Found:* {prose(message_of(finding))}"
        if finding.status in ("failed", "baselined") and (fix := advice.of(finding)):
            yield f"*Fix:* {prose(fix)}"
        elif finding.status == "waived":
            yield f"*Reason:* {prose(waiver_terms(finding))}"
        if finding.notice:
            yield f"*Note:* {prose(finding.notice)}"

    return "\\\n  ".join(lines())
