"""One self-contained page for a fleet audit. The findings travel as data, and the scripts in page/ draw them."""

import base64
import hashlib
from collections import Counter
from collections.abc import Callable
from datetime import date
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from policypack.catalogue.rule import Rule
from policypack.model.finding import Finding
from policypack.model.identity import StackName
from policypack.policy.audit import Audit, CheckedStack
from policypack.policy.waiver_review import WaiverUse
from policypack.reports.effects import effect_lines, effects_title
from policypack.reports.encoding import to_json
from policypack.reports.wording import (
    INCOMPLETE,
    fix_of,
    gap_notices,
    headline,
    label_of,
    message_of,
    path_of,
    short_type,
    stack_title,
    tally,
    verdict,
    waiver_terms,
    worst_first,
)
from policypack.support.text import inert
from policypack.support.version import __version__

_PAGE = Path(__file__).with_name("page")
# Joined in this order into one script, so they share their names. Only the last draws anything when it loads.
_SCRIPTS = ("elements", "data", "filters", "charts", "findings", "csv", "lists", "waivers", "main")
_COLUMNS: dict[str, Callable[[Finding], str]] = {
    "result": label_of,
    "rule": lambda finding: finding.rule,
    "name": lambda finding: finding.resource.name,
    "type": short_type,
    "path": path_of,
    "message": message_of,
    "fix": lambda finding: fix_of(finding).strip(),
    "place": lambda finding: str(finding.origin or ""),
    "reason": waiver_terms,
    "notice": lambda finding: finding.notice or "",
}


def render(audit: Audit) -> str:
    template, style = _read("template.html"), _read("style.css")
    script = "\n".join(['"use strict";', *(_read(f"{name}.js") for name in _SCRIPTS)])
    tone, words = verdict(audit)
    return Template(template).substitute(
        style=style,
        style_hash=_hash(style),
        script=script,
        script_hash=_hash(script),
        version=__version__,
        day=audit.day,
        tone=tone,
        verdict=words,
        tally=escape(inert(tally(audit))),
        incomplete="" if audit.is_complete_or_accepted else INCOMPLETE,
        # With no "<", nothing in the data can close its element or open a comment.
        data=to_json(_data(audit), indent=-1).replace("<", r"\u003c"),
    )


def _read(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}"


def _data(audit: Audit) -> dict[str, Any]:
    stacks = _stacks(audit.stacks)
    stack_numbers = {id(stack): number for number, stack in enumerate(audit.stacks)}
    texts: dict[str, int] = {}  # A fleet repeats itself, so each text is written once and a finding holds numbers.

    def row(stack: CheckedStack, finding: Finding) -> list[int]:
        cells = (cell(finding) for cell in _COLUMNS.values())
        return [stack_numbers[id(stack)], *(texts.setdefault(text, len(texts)) for text in cells)]

    listed = [row(stack, finding) for stack, finding in worst_first(audit)]
    unlisted = Counter(
        (number, finding.rule)
        for number, stack in enumerate(audit.stacks)
        for finding in stack.findings
        if finding.is_quiet
    )
    waivers = sorted(audit.waivers, key=lambda use: use.waiver.expires or date.max)
    return {
        "day": str(audit.day),
        "columns": list(_COLUMNS),
        "texts": list(map(inert, texts)),
        "findings": listed,
        "unlisted": [[*key, count] for key, count in unlisted.items()],
        "rules": {rule: _rule(audit.rules[rule]) for rule in sorted({finding.rule for finding in audit.findings})},
        "stacks": stacks,
        "waivers": list(map(_waiver, waivers)),
        "effects": [inert(str(line)) for line in effect_lines(audit)],
        "effectsTitle": effects_title(audit),
        "gaps": [
            *({"text": inert(headline(error)), "isAccepted": False} for error in audit.errors),
            *({"text": inert(notice.text), "isAccepted": notice.is_accepted} for notice in gap_notices(audit)),
        ],
        "skipped": list(map(inert, audit.skipped_files)),
        "leftOut": [inert(f"{name} ({why})") for name, why in audit.left_out],
        "notes": list(map(inert, audit.warnings)),
    }


def _stacks(stacks: list[CheckedStack]) -> list[dict[str, str]]:
    """Stacks that share a name are told apart by their files, and projects by their organizations."""
    titles = Counter(map(stack_title, stacks))
    owners = Counter(project for _, project in {stack.name[:2] for stack in stacks if stack.name.organization})

    def names(stack: CheckedStack) -> dict[str, str]:
        title, (organization, project, _) = stack_title(stack), stack.name
        return {
            "stack": inert(title if titles[title] == 1 else f"{title} ({stack.source})"),
            "project": inert(str(StackName(organization if owners[project] > 1 else None, project)) or "(no project)"),
            "source": inert(stack.source),
        }

    return list(map(names, stacks))


def _rule(rule: Rule) -> dict[str, str]:
    return {key: inert(getattr(rule, key).strip()) for key in ("severity", "category", "summary", "why")}


def _waiver(use: WaiverUse) -> dict[str, Any]:
    waiver = use.waiver
    return {
        "state": use.state if waiver.expires else "permanent",
        "expires": str(waiver.expires or "never"),
        "rule": waiver.rule,
        "resource": inert(waiver.resource),
        "scope": inert(" ".join(str(part) for part in (waiver.stack, waiver.path) if part)),
        "reason": inert(waiver.reason.strip()),
        "owner": inert(f"Owner: {waiver.owner}") if waiver.owner else "",
        "place": inert(f"{waiver.file}:{waiver.line}"),
        "use": "" if use.matched else "Matches no finding" if use.is_needless else "Not used in this audit",
        "isNeedless": use.is_needless,
    }
