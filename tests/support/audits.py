"""Builds audits by hand, so that a report can be tested apart from the rules."""

import importlib

from policypack.catalogue.builtin import builtin_rules
from policypack.model.finding import Finding
from policypack.model.identity import ResourceId, StackName
from policypack.model.message import Message
from policypack.model.source import Gap
from policypack.model.span import Span
from policypack.policy.audit import Audit, CheckedStack
from policypack.policy.gaps import Unchecked

OCEAN = "spotinst:aws/ocean:Ocean"
MESSAGE = 'instanceMetadataOptions.httpTokens is "optional". Set it to "required".'
WAIVED = {"status": "waived", "blocking": False, "waiver_reason": "Old agent", "waiver_expires": "2099-01-31"}
BASELINED = {"status": "baselined", "blocking": False}
ADVISORY = {"level": "advisory", "blocking": False}
UNDECIDED = {"status": "undecided", "blocking": False}


def finding(name="main", rule="imdsv2-required", *, file=None, line=None, text=MESSAGE, **changes):
    known = builtin_rules().get(rule) or builtin_rules()["imdsv2-required"]
    fields = {
        "rule": rule,
        "category": known.category,
        "severity": known.severity,
        "level": "mandatory",
        "status": "failed",
        "blocking": True,
        "resource": ResourceId(f"urn:pulumi:dev::shop::{OCEAN}::{name}", OCEAN, name, StackName(None, "shop", "dev")),
        "path": ("instanceMetadataOptions", "httpTokens"),
        "message": Message("{text}", {"text": text}),
        "origin": file and Span(file, line),
        "fix": "Require tokens.",
    }
    return Finding(**fields | changes)


def stack(*findings, name="dev", source="stack.json", complete=True):
    resources = len({each.resource for each in findings}) or 1
    return CheckedStack(source, StackName(None, "shop", name), resources, complete, list(findings))


def audit_of(*stacks, config=None, **more):
    gaps = [Gap("left out a resource", "run it again", Span(s.source), s.name) for s in stacks if not s.complete]
    return Audit(config, dict(builtin_rules()), list(stacks), **{"unchecked": list(map(Unchecked, gaps))} | more)


def every_status():
    return audit_of(
        stack(
            finding("old", **BASELINED),
            finding("bastion", **WAIVED),
            finding("soft", **ADVISORY),
            finding("quiet", **UNDECIDED, is_quiet=True),
            finding("unsure", **UNDECIDED),
            finding("main", file="infra/Pulumi.yaml", line=12, notice="its waiver expired"),
        ),
        config="team.yaml",
    )


def render(name, audit, **settings):
    return "".join(importlib.import_module(f"policypack.reports.{name}").render(audit, **settings))
