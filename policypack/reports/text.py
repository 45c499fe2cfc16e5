"""The report for a terminal."""

from policypack.audit import Audit
from policypack.text import count_of, printable


def render(audit: Audit) -> str:
    lines = [
        f"{finding.status} {finding.level} {finding.rule} {finding.name}: {finding.message}"
        for finding in audit.findings
        if not finding.is_quiet
    ]
    summary = audit.summary
    counts = ", ".join(f"{count} {name}" for name, count in summary._asdict().items() if name != "resources")
    lines.append(
        f"Checked {count_of(summary.resources, 'Spot resource')} with {audit.config or 'the defaults'}: {counts}."
    )
    if not audit.is_complete:
        lines.append("The input was incomplete, so there may be more.")
    return "".join(f"{printable(line)}\n" for line in lines)
