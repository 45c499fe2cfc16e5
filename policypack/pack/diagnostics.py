"""Words findings for a preview, both in our analyzer and in the SDK's PolicyPack."""

import sys
from collections.abc import Iterable

from policypack.dialects.pulumi.dialect import PULUMI
from policypack.model.finding import Finding
from policypack.pack.metadata import PACK_NAME, for_display
from policypack.policy.waivers import rename_notices
from policypack.support.text import count_of


def diagnostic_text(finding: Finding) -> str | None:
    """The finding's message, or None if a preview should not show it."""
    if finding.is_quiet or (finding.status in ("waived", "baselined") and not finding.notice):
        return None
    message = finding.message.render(PULUMI)
    return for_display(f"{message} Note: {finding.notice}." if finding.notice else message)


def exemption_lines(findings: Iterable[Finding]) -> list[str]:
    """Log lines on waived and baselined findings. Sent as diagnostics, they would count as violations."""
    exempt = [finding for finding in findings if finding.status in ("waived", "baselined")]
    exempt.sort(key=lambda f: (f.resource.address, f.rule, f.path_text))
    waived = (f for f in exempt if f.status == "waived" and not f.is_quiet)
    lines = [f"waived {f.rule} on {f.resource.name} at {f.path_text}: {f.waiver_reason}" for f in waived]
    if baselined := sum(finding.status == "baselined" for finding in exempt):
        lines.append(f"the baseline covers {count_of(baselined, 'finding')}")
    return lines + rename_notices(exempt)


def say(lines: Iterable[str]) -> None:
    """Writes to standard error, which Pulumi shows among the stack's diagnostics."""
    sys.stderr.write("".join(f"{PACK_NAME}: {for_display(line)}\n" for line in lines))
    sys.stderr.flush()
