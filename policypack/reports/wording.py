"""What every format says alike, and in which order."""

from collections import Counter
from typing import NamedTuple, get_args

import msgspec

from policypack.dialects.lookup import dialect_of
from policypack.dialects.pulumi.dialect import PULUMI
from policypack.dialects.terraform.dialect import TERRAFORM
from policypack.model.dialect import Dialect
from policypack.model.finding import Finding
from policypack.model.identity import StackName
from policypack.model.levels import Severity
from policypack.model.message import render_text
from policypack.model.span import Span
from policypack.policy.audit import Audit, CheckedStack
from policypack.policy.gaps import Unchecked
from policypack.support.errors import InputError
from policypack.support.text import count_of, join_words

LABELS = ("error", "warning", "undecided", "waived", "baselined")
SEVERITIES: tuple[Severity, ...] = get_args(Severity)[::-1]
INCOMPLETE = "The input was incomplete, so there may be more."


def message_of(finding: Finding) -> str:
    return finding.message.render(dialect_of(finding.resource))


def fix_of(finding: Finding) -> str:
    return render_text(finding.fix, dialect_of(finding.resource))


def rule_dialect(audit: Audit) -> Dialect:
    """For the texts that a report gives once for each rule. In a run over both tools they are Pulumi's."""
    findings = audit.findings
    return TERRAFORM if findings and all(finding.resource.is_terraform for finding in findings) else PULUMI


def type_of(finding: Finding) -> str:
    return dialect_of(finding.resource).type_name(finding.resource.type)


def path_of(finding: Finding) -> str:
    return dialect_of(finding.resource).path_text(finding.resource.type, finding.path)


def label_of(finding: Finding) -> str:
    """One of LABELS. An error is what blocks."""
    return "error" if finding.blocking else "warning" if finding.status == "failed" else finding.status


def worst_first(audit: Audit) -> list[tuple[CheckedStack, Finding]]:
    """The findings that people read, for formats that may have to stop before the last."""
    shown = [(stack, finding) for stack in audit.stacks for finding in stack.findings if not finding.is_quiet]
    return sorted(shown, key=lambda pair: (LABELS.index(label_of(pair[1])), SEVERITIES.index(pair[1].severity)))


def short_type(finding: Finding) -> str:
    """`aws.Ocean` for `spotinst:aws/ocean:Ocean`."""
    if finding.resource.is_terraform:
        return type_of(finding)
    package, _, rest = finding.resource.type.partition(":")
    module, _, name = rest.partition(":")
    return f"{module.partition('/')[0]}.{name}".removeprefix("index.") if package == "spotinst" else "Provider"


def stack_title(stack: CheckedStack) -> str:
    return str(stack.name) or stack.source


def resource_title(finding: Finding) -> str:
    """Terraform's address has the type in it."""
    name = finding.resource.name
    return name if finding.resource.is_terraform else f'{short_type(finding)} "{name}"'


def subject_of(stack: CheckedStack, finding: Finding) -> str:
    return f"{resource_title(finding)} in {stack_title(stack)}"


def waiver_terms(finding: Finding) -> str:
    reason = (finding.waiver_reason or "").strip()
    owner, expires = finding.waiver_owner, finding.waiver_expires
    terms = ", ".join(filter(None, (owner and f"owner: {owner}", expires and f"until {expires}")))
    return f"{reason} ({terms})" if terms else reason


def headline(error: InputError) -> str:
    """The rest, such as a program's traceback, may quote its source. That goes to standard error alone."""
    return str(InputError(error.cause.partition("\n")[0], error.file, error.line))


def gaps(audit: Audit) -> list[str]:
    """Each reason why the audit may have missed something."""
    return [*map(headline, audit.errors), *(notice.text for notice in gap_notices(audit))]


class GapNotice(NamedTuple):
    text: str
    place: Span | None
    is_accepted: bool


def gap_notices(audit: Audit) -> list[GapNotice]:
    """A gap that several stacks share comes once, with their names. One that is an error is among the errors."""
    stacks: dict[Unchecked, list[str]] = {}
    for gap, accepted_by in audit.unchecked:
        if accepted_by or not gap.is_error:
            names = stacks.setdefault(Unchecked(msgspec.structs.replace(gap, stack=StackName()), accepted_by), [])
            names += [str(gap.stack)] if gap.stack.project and gap.stack.stack else []
    notices = []
    for (gap, accepted_by), names in stacks.items():
        reason = f"{gap.reason} ({', '.join(names)})" if names else gap.reason
        outcome = f"accepted: {accepted_by.reason}" if accepted_by else gap.fix
        notices.append(
            GapNotice(str(InputError(f"{reason}; {outcome}", *gap.place or ())), gap.place, bool(accepted_by))
        )
    return notices


def verdict(audit: Audit) -> tuple[str, str]:
    """A tone (error, warning or passed) and a few words."""
    findings = audit.findings
    errors = sum(finding.blocking for finding in findings)
    warnings = sum(finding.status == "failed" and not finding.blocking for finding in findings)
    found = " and ".join(
        count_of(number, noun) for number, noun in ((errors, "error"), (warnings, "warning")) if number
    )
    tone = (
        "error" if errors or audit.errors else "warning" if warnings or not audit.is_complete_or_accepted else "passed"
    )
    if not audit.is_complete_or_accepted:
        return tone, f"Incomplete check, with {found} so far" if found else "Incomplete check"
    if found:
        return tone, f"Found {found}"
    if audit.left_out and not audit.stacks:
        return tone, "Nothing to check"
    if not any(stack.resources or stack.has_changes for stack in audit.stacks):
        return "warning", "No Spot resources found"
    return tone, "No errors or warnings"


def tally(audit: Audit) -> str:
    """What the verdict leaves unsaid."""
    summary = audit.summary
    stacks = f" in {len(audit.stacks):,} stacks" if len(audit.stacks) > 1 else ""
    rest = {"waived": summary.waived, "baselined": summary.baselined, "undecided": summary.undecided}
    counts = ", ".join(f"{count:,} {name}" for name, count in rest.items() if count)
    resources = count_of(summary.resources, "Spot resource")
    rules = f", for {join_words(audit.selected)} only" if audit.selected else ""
    checked = f"Checked {resources}{stacks} with {audit.config or 'the defaults'}{rules}{counts and f' ({counts})'}."
    left_out = Counter(why for _, why in audit.left_out)
    sentences = [checked] if audit.stacks or not left_out else []
    if left_out["unchanged"]:
        sentences.append(f"Skipped {count_of(left_out['unchanged'], 'project')} that the change cannot reach.")
    if left_out["excluded"]:
        sentences.append(f"Excluded {count_of(left_out['excluded'], 'path')}.")
    return " ".join(sentences)
