"""The JSON report. Its fields are a public contract: add to them, never rename or remove."""

from policypack.audit import Audit
from policypack.reports.encoding import to_json

_FINDING_FIELDS = (
    *("rule", "category", "severity", "level", "status", "blocking", "urn", "type", "name", "path", "message", "fix"),
    *("file", "line", "waiver_reason", "waiver_expires", "notice"),
)


def render(audit: Audit) -> str:
    report = {
        "version": 1,
        "config": audit.config,
        "complete": audit.is_complete,
        "findings": [{name: getattr(finding, name) for name in _FINDING_FIELDS} for finding in audit.findings],
        "summary": audit.summary._asdict(),
        "warnings": audit.warnings,
        "errors": [str(error) for error in audit.errors],
    }
    return to_json(report)
