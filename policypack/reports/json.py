"""The JSON report. Its fields are a public contract: add to them, never rename or remove."""

from collections.abc import Iterator
from typing import Any

from policypack.dialects.lookup import dialect_of
from policypack.model.finding import Finding
from policypack.model.message import render_text
from policypack.model.span import Span
from policypack.policy.audit import Audit
from policypack.policy.gaps import Unchecked
from policypack.reports.effects import EffectLine, compares_code, effect_lines
from policypack.reports.encoding import to_json_in_pieces


def render(audit: Audit) -> Iterator[str]:
    report = {
        "version": 1,
        "config": audit.config,
        "complete": audit.is_complete,
        "effects": list(map(_effect, effect_lines(audit))),
        "compares_code": compares_code(audit),
        "findings": [],
        "summary": audit.summary._asdict(),
        "unchecked": list(map(_unchecked, audit.unchecked)),
        "skipped": [{"file": name, "reason": why} for name, why in audit.left_out],
        "warnings": [*audit.gap_warnings, *audit.warnings],
        "errors": [str(error) for error in audit.errors],
    }
    return to_json_in_pieces(report, "findings", map(_finding, audit.findings))


def _effect(line: EffectLine) -> dict[str, Any]:
    return {"urn": line.effect.resource.address, "effect": line.effect.kind, "message": str(line)}


def _finding(finding: Finding) -> dict[str, Any]:
    file, line = finding.origin or (None, None)
    # The helpers in wording.py would each look the dialect up, which shows in a report of many findings.
    resource, dialect = finding.resource, dialect_of(finding.resource)
    return {
        "rule": finding.rule,
        "category": finding.category,
        "severity": finding.severity,
        "level": finding.level,
        "status": finding.status,
        "blocking": finding.blocking,
        "urn": resource.address,
        "project": resource.stack.project,
        "stack": resource.stack.stack,
        "type": dialect.type_name(resource.type),
        "name": resource.name,
        "path": dialect.path_text(resource.type, finding.path),
        "message": finding.message.render(dialect),
        "fix": render_text(finding.fix, dialect),
        "file": file,
        "line": line,
        "callers": list(map(Span._asdict, finding.callers)),
        "waiver_reason": finding.waiver_reason,
        "waiver_expires": finding.waiver_expires,
        "waiver_owner": finding.waiver_owner,
        "notice": finding.notice,
    }


def _unchecked(unchecked: Unchecked) -> dict[str, Any]:
    gap, accepted_by = unchecked
    file, line = gap.place or (None, None)
    return {
        "file": file,
        "line": line,
        "project": gap.stack.project,
        "stack": gap.stack.stack,
        "reason": gap.reason,
        "fix": gap.fix,
        "accepted": accepted_by is not None,
        "accepted_reason": accepted_by and accepted_by.reason,
    }
