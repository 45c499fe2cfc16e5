"""The command that waives one of a report's errors, ready to be pasted into a POSIX shell."""

import glob
import re
import shlex
from datetime import timedelta

from policypack.model.finding import Finding
from policypack.model.identity import StackName
from policypack.policy.audit import Audit
from policypack.reports.wording import path_of
from policypack.support.text import inert

_DAYS_FOR_A_CHANGE = 7


def waive_command(audit: Audit) -> str | None:
    """For the first error that may be waived. It names the stack and the input, so that it accepts nothing else."""
    for stack in audit.stacks:
        for finding in stack.findings:
            if finding.blocking and finding.rule not in audit.not_waivable:
                return inert(shlex.join(["spot-policy", "waive", *_arguments(finding, stack.name, audit)]))
    return None


def _glob_for(text: str, *, has_literal_brackets: bool = False) -> str:
    """What a report would have to escape, and a dash that would start an option, become `?`."""
    pattern = re.sub(r"^-|(?<=#)#", "?", text if has_literal_brackets else glob.escape(text))
    return "".join(character if character.isprintable() else "?" for character in pattern)


def _arguments(finding: Finding, stack: StackName, audit: Audit) -> list[str]:
    resource = finding.resource
    name, project = resource.name, stack.project
    if "/" in (project or ""):  # A Terraform project in a subfolder fits no stack pattern, but is part of the address.
        name, project = resource.address, None
    options = {
        "stack": stack.stack and "/".join(map(_glob_for, filter(None, (project, stack.stack)))),
        "path": _glob_for(path_of(finding), has_literal_brackets=True),
        "expires": finding.category == "change" and str(audit.day + timedelta(_DAYS_FOR_A_CHANGE)),
        "config": audit.names_config and audit.config,
        "reason": "WHY",
    }
    words = [finding.rule, _glob_for(name, has_literal_brackets=resource.is_terraform)]
    for option, value in options.items():
        if value:
            words += [f"--{option}={value}"] if value.startswith("-") else [f"--{option}", value]
    return words
