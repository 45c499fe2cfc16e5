"""Markdown that fits a pull request comment, however many findings there are."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import zip_longest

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
_FEW_LINES = 5
_ICONS = {"error": "❌", "warning": "⚠️", "passed": "✅"}


def render(audit: Audit) -> str:
    tone, words = verdict(audit)
    shown = worst_first(audit)
    listed = shared_findings(pair for pair in shown if pair[1].status != "baselined" or pair[1].notice)
    head = [f"## {_ICONS[tone]} spot-policy: {words}", prose(tally(audit))]
    if missing := gaps(audit):
        head += ["### Not checked", _folded(missing, "input")]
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
        tail = ["### Notes", _folded(audit.warnings, "note")]
    if (command := waive_command(audit)) and len(command.encode()) < _SIDE_BYTES:
        tail.insert(0, f"If an error is deliberate, waive it:\n\n    {command}")
    if listed:
        room = MAX_BYTES - len("\n\n".join(head + tail).encode()) - 200
        head += _findings(listed, room)
    return "\n\n".join(head + tail) + "\n"


def _findings(listed: list[SharedFinding], room: int) -> list[str]:
    """With several projects, each gets a heading. Errors come first, and all else is folded away under them."""
    if len({_project(each) for each in listed}) < 2:
        advice = Advice()
        return ["### Findings", _fitted((_item(each, advice) for each in listed), len(listed), "finding", room)]
    errors = [each for each in listed if each.finding.blocking]
    others = [each for each in listed if not each.finding.blocking]
    parts = ["### Errors", _by_project(errors, "error", room - _FOLD_BYTES)] if errors else []
    if others:
        room -= len("".join(parts).encode()) + _FOLD_BYTES
        folded = _by_project(others, "finding", room)
        parts += ["<details><summary>Findings that do not block</summary>", folded, "</details>"]
    return parts


def _by_project(found: list[SharedFinding], noun: str, room: int) -> str:
    """A team reads only under its own heading. So each project gets the advice, and a share of the room."""
    projects: dict[str, list[SharedFinding]] = defaultdict(list)
    for each in sorted(found, key=_project):
        projects[_project(each)].append(each)
    advice: dict[str, Advice] = defaultdict(Advice)
    kept: dict[str, list[str]] = defaultdict(list)
    ending = []
    in_turns = (each for turn in zip_longest(*projects.values()) for each in turn if each)
    for count, each in enumerate(in_turns):
        project = _project(each)
        item = ("" if project in kept else f"#### {code(project)}\n\n") + _item(each, advice[project])
        room -= len(item.encode()) + 2
        if room < 0:
            ending = [_left_out(len(found) - count, noun)]
            break
        kept[project].append(item)
    return "\n\n".join([*map("\n".join, kept.values()), *ending])


def _project(shared: SharedFinding) -> str:
    return shared.stacks[0].name.project or shared.stacks[0].source


def _fitted(items: Iterable[str], total: int, noun: str, room: int = _SIDE_BYTES) -> str:
    kept: list[str] = []
    for item in items:
        room -= len(item.encode()) + 1
        if room < 0:
            kept.append(f"\n{_left_out(total - len(kept), noun)}")
            break
        kept.append(item)
    return "\n".join(kept)


def _left_out(count: int, noun: str) -> str:
    return f"**{count_of(count, f'more {noun}')} did not fit.** The text, JSON and HTML reports are not cut."


def _folded(texts: list[str], noun: str) -> str:
    """The first few, and the rest folded away, so that the findings stay near the top."""
    lines = _fitted((f"- {code(text)}" for text in texts), len(texts), noun).split("\n")
    if len(lines) <= 2 * _FEW_LINES:
        return "\n".join(lines)
    first, rest = "\n".join(lines[:_FEW_LINES]), "\n".join(lines[_FEW_LINES:])
    return f"{first}\n\n<details><summary>{len(texts) - _FEW_LINES:,} more</summary>\n\n{rest}\n\n</details>"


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
