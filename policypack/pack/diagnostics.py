"""What a preview says of a finding, in both hosts."""

import sys
from collections.abc import Iterable

from policypack.dialects.pulumi.dialect import PULUMI
from policypack.model.finding import Finding
from policypack.pack.metadata import PACK_NAME, for_display
from policypack.support.text import count_of


def diagnostic_text(finding: Finding) -> str | None:
    """None for a finding that needs nobody's attention."""
    if finding.status == "baselined" or finding.is_quiet or (finding.status == "waived" and not finding.notice):
        return None
    message = finding.message.render(PULUMI)
    return for_display(f"{message} Note: {finding.notice}." if finding.notice else message)


def exemption_lines(findings: Iterable[Finding]) -> list[str]:
    """What was let through. It goes to the log: as a diagnostic, it would count as a violation."""
    exempt = [finding for finding in findings if finding.status in ("waived", "baselined")]
    waived = sorted(
        (f for f in exempt if f.status == "waived"), key=lambda f: (f.resource.address, f.rule, f.path_text)
    )
    lines = [f"waived {f.rule} on {f.resource.name} at {f.path_text}: {f.waiver_reason}" for f in waived]
    baselined = len(exempt) - len(lines)
    return [*lines, f"the baseline covers {count_of(baselined, 'finding')}"] if baselined else lines


def say(lines: Iterable[str]) -> None:
    """Pulumi shows a pack's standard error among the stack's diagnostics."""
    sys.stderr.write("".join(f"{PACK_NAME}: {for_display(line)}\n" for line in lines))
    sys.stderr.flush()
