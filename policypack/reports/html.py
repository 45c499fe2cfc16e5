"""One self-contained page for a fleet audit. The findings travel as data, and page/script.js draws them."""

import base64
import hashlib
from datetime import date
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from policypack.catalogue.rule import Rule
from policypack.policy.audit import Audit
from policypack.policy.waiver_review import WaiverUse
from policypack.reports.encoding import to_json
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
from policypack.support.text import inert
from policypack.support.version import __version__

_PAGE = Path(__file__).with_name("page")


def render(audit: Audit) -> str:
    template, style, script = (
        (_PAGE / name).read_text(encoding="utf-8") for name in ("template.html", "style.css", "script.js")
    )
    tone, words = verdict(audit)
    return Template(template).substitute(
        style=style,
        style_hash=_hash(style),
        script=script,
        script_hash=_hash(script),
        version=__version__,
        tone=tone,
        verdict=words,
        tally=escape(inert(tally(audit))),
        incomplete="" if audit.is_complete_or_accepted else INCOMPLETE,
        # With no "<", nothing in the data can close its element or open a comment.
        data=to_json(_data(audit), indent=-1).replace("<", r"\u003c"),
    )


def _hash(text: str) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}"


def _data(audit: Audit) -> dict[str, Any]:
    shown = worst_first(audit)
    texts: dict[str, int] = {}  # A fleet repeats itself, so each text is written once and a finding holds numbers.
    findings = []
    for stack, finding in shown:
        row = (
            *(
                label_of(finding),
                finding.rule,
                stack_title(stack),
                finding.resource.name,
                short_type(finding),
                message_of(finding),
            ),
            *(str(place_of(stack, finding)), waiver_terms(finding), finding.notice or ""),
        )
        findings.append([texts.setdefault(text, len(texts)) for text in row])
    rules = (audit.rules[rule] for rule in sorted({finding.rule for _, finding in shown}))
    waivers = sorted(audit.waivers, key=lambda use: use.waiver.expires or date.max)
    return {
        "columns": ["result", "rule", "stack", "name", "type", "message", "place", "reason", "notice"],
        "texts": list(map(inert, texts)),
        "findings": findings,
        "rules": {rule.id: _rule(rule) for rule in rules},
        "stacks": sorted({inert(stack_title(stack)) for stack in audit.stacks}),
        "undecided": audit.summary.undecided,
        "waivers": list(map(_waiver, waivers)),
        "gaps": list(map(inert, gaps(audit))),
        "notes": list(map(inert, audit.warnings)),
    }


def _rule(rule: Rule) -> dict[str, str]:
    texts = {key: getattr(rule, key) for key in ("severity", "category", "summary", "why")} | {"fix": fix_of(rule)}
    return {key: inert(text.strip()) for key, text in texts.items()}


def _waiver(use: WaiverUse) -> dict[str, Any]:
    waiver = use.waiver
    return {
        "state": use.state if waiver.expires else "permanent",
        "expires": str(waiver.expires or "never"),
        "rule": waiver.rule,
        "resource": inert(waiver.resource),
        "scope": inert(" ".join(str(part) for part in (waiver.stack, waiver.path) if part)),
        "reason": inert(waiver.reason.strip()),
        "place": inert(f"{waiver.file}:{waiver.line}"),
        "matched": use.matched,
    }
