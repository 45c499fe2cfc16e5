"""Describes each rule to Pulumi, and reads Pulumi's own configuration of it."""

import re
from collections.abc import Mapping
from typing import Any

import msgspec
from pulumi_policy import EnforcementLevel, PolicyComplianceFramework, PolicyConfigSchema, Severity

from policypack.catalogue.rule import ActiveRule, Rule
from policypack.dialects.pulumi.dialect import PULUMI
from policypack.model.message import render_text
from policypack.policy.config.model import Setting
from policypack.provider.decode import as_number
from policypack.support.errors import InputError
from policypack.support.spelling import did_you_mean
from policypack.support.text import inert

PACK_NAME = "spot-policy"
PULUMI_ORIGIN = "Pulumi's policy configuration"


def runs_in_pack(rule: Rule) -> bool:
    """Pulumi gives a pack no old inputs. A change rule is not listed to it, or it would seem to have passed."""
    return rule.category != "change"


def policy_arguments(active: ActiveRule) -> dict[str, Any]:
    """Arguments for a pulumi_policy.Policy. They give the settings in effect, since Pulumi sends them back to us."""
    rule = active.rule
    properties = {name: parameter.json_schema() for name, parameter in rule.parameters.items()}
    for name, value in active.parameters.items():
        if value is not None:
            properties[name]["default"] = value
    related = [f"{framework} {control}" for framework, controls in rule.controls.items() for control in controls]
    # Pulumi takes only one framework, so the tags list them all.
    framework = next(iter(rule.controls.items()), None)
    return {
        "name": rule.id,
        "display_name": rule.id.replace("-", " ").capitalize(),
        "description": for_display(rule.summary),
        "enforcement_level": EnforcementLevel(active.level),
        "config_schema": PolicyConfigSchema(properties),
        "severity": Severity(rule.severity),
        "framework": framework and _framework(*framework, rule.summary),
        "tags": ["spot", rule.category, *related],
        "remediation_steps": render_text(rule.fix, PULUMI),
    }


def _framework(title: str, controls: list[str], summary: str) -> PolicyComplianceFramework:
    """A title ends with its version, if it has one: "PCI DSS 4.0", "NIST 800-53 r5"."""
    versioned = re.fullmatch(r"(.+) (r[0-9]+|v?[0-9]+(?:\.[0-9]+)+)", title)
    name, version = versioned.groups() if versioned else (title, None)
    return PolicyComplianceFramework(name, version, ", ".join(controls), for_display(summary))


def changed_parameters(reported: ActiveRule, configured: Mapping[str, Any]) -> dict[str, Setting]:
    """The parameters that the user set in Pulumi: those that differ from the defaults that we reported to it."""
    rule, changed = reported.rule, {}
    for name, value in configured.items():
        if name not in rule.parameters:
            raise InputError(
                f'{rule.id} has no parameter "{name}".{did_you_mean(name, rule.parameters)}', PULUMI_ORIGIN
            )
        try:
            value = msgspec.convert(value, rule.parameters[name].annotation)
        except msgspec.ValidationError as error:
            raise InputError(f"{rule.id}: {name}: {error}", PULUMI_ORIGIN) from None
        if value != reported.parameters[name]:
            changed[name] = Setting(as_number(value) if isinstance(value, float) else value, PULUMI_ORIGIN)
    return changed


def for_display(text: str) -> str:
    """Escapes terminal control characters and Pulumi's colour codes, which look like <{%bold%}>."""
    return inert(text).replace("<{%", "<{ %")
