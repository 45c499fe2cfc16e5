"""Builds audits by hand, so that a report can be tested apart from the rules."""

import importlib

from policypack.audit import Audit, CheckedStack
from policypack.catalogue.library import builtin_rules
from policypack.model import Finding, StackName

OCEAN = "spotinst:aws/ocean:Ocean"
WAIVED = {"status": "waived", "blocking": False, "waiver_reason": "Old agent", "waiver_expires": "2099-01-31"}
BASELINED = {"status": "baselined", "blocking": False}
ADVISORY = {"level": "advisory", "blocking": False}
UNDECIDED = {"status": "undecided", "blocking": False}


def finding(name="main", rule="imdsv2-required", **changes):
    known = builtin_rules().get(rule) or builtin_rules()["imdsv2-required"]
    fields = {
        "rule": rule,
        "category": known.category,
        "severity": known.severity,
        "level": "mandatory",
        "status": "failed",
        "blocking": True,
        "urn": f"urn:pulumi:dev::shop::{OCEAN}::{name}",
        "type": OCEAN,
        "name": name,
        "path": "instanceMetadataOptions.httpTokens",
        "message": 'instanceMetadataOptions.httpTokens is "optional". Set it to "required".',
        "fix": "Require tokens.",
    }
    return Finding(**fields | changes)


def stack(*findings, name="dev", source="stack.json", complete=True):
    resources = len({each.urn for each in findings}) or 1
    return CheckedStack(source, StackName(None, "shop", name), resources, complete, list(findings))


def audit_of(*stacks, config=None, **more):
    return Audit(config, dict(builtin_rules()), list(stacks), **more)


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
    return importlib.import_module(f"policypack.reports.{name}").render(audit, **settings)
