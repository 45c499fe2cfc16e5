"""What a preview says of a finding, in both hosts."""

import sys
from collections.abc import Iterable

from policypack.model import Finding
from policypack.pack.metadata import PACK_NAME, for_display
from policypack.text import count_of


def diagnostic_text(finding: Finding) -> str | None:
    """None for a finding that needs nobody's attention."""
    if finding.status == "baselined" or finding.is_quiet or (finding.status == "waived" and not finding.notice):
        return None
    return for_display(f"{finding.message} Note: {finding.notice}." if finding.notice else finding.message)


def exemption_lines(findings: Iterable[Finding]) -> list[str]:
    """What was let through. It goes to the log: as a diagnostic, it would count as a violation."""
    exempt = sorted((f for f in findings if f.status in ("waived", "baselined")), key=lambda f: (f.urn, f.rule, f.path))
    lines = [f"waived {f.rule} on {f.name} at {f.path}: {f.waiver_reason}" for f in exempt if f.status == "waived"]
    baselined = len(exempt) - len(lines)
    return [*lines, f"the baseline covers {count_of(baselined, 'finding')}"] if baselined else lines


def say(lines: Iterable[str]) -> None:
    """Pulumi shows a pack's standard error among the stack's diagnostics."""
    sys.stderr.write("".join(f"{PACK_NAME}: {for_display(line)}\n" for line in lines))
    sys.stderr.flush()
