"""The rules as policies for the SDK's PolicyPack, which runs them one by one and does not mark secret values."""

import copy
import os
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

from pulumi_policy import (
    Policy,
    PolicyResource,
    ReportViolation,
    ResourceValidationArgs,
    ResourceValidationPolicy,
    StackValidationArgs,
    StackValidationPolicy,
)
from pulumi_policy.deserialize import deserialize_properties, serialize_properties

from policypack.catalogue.rule import ActiveRule
from policypack.dialects.pulumi.dialect import PULUMI_PREVIEW
from policypack.dialects.pulumi.remediation import remediated
from policypack.dialects.pulumi.urns import identity_of, stack_of
from policypack.dialects.pulumi.wire import known_id
from policypack.engine.checker import Checker, needs_stack
from policypack.model.finding import Finding
from policypack.model.identity import StackName
from policypack.model.levels import BLOCKING_LEVELS
from policypack.model.resource import Resource
from policypack.pack.diagnostics import diagnostic_text, exemption_lines, say
from policypack.pack.metadata import changed_parameters, policy_arguments, runs_in_pack
from policypack.policy.config.load import load_config, pack_config
from policypack.policy.config.settings import rule_with
from policypack.policy.duplicates import precedence
from policypack.policy.evaluator import Evaluator
from policypack.policy.pin import is_new_in_rule
from policypack.provider.decode import decode_resource, deferred_neighbour
from policypack.provider.neighbours import neighbour_type
from policypack.provider.snapshot import is_spot_type
from policypack.support.errors import InputError
from policypack.view.stack import Stack

_NEEDS_SECRET_MARKS = ("no-plaintext-secrets", "possible-plaintext-secret")
_ANY_VALUE_MAY_BE_SECRET = frozenset({()})


def sdk_policies(config_file: str | Path | None, stack: str | None) -> list[Policy]:
    config, notes = (load_config(Path(config_file)), []) if config_file else pack_config(Path())
    say(notes)
    # The SDK asks for levels before it says which stack runs. _Shared.stack_of checks this guess against the URNs.
    from_host = StackName(*(os.environ.get(f"PULUMI_{part}") for part in ("ORGANIZATION", "PROJECT", "STACK")))
    shared = _Shared(Evaluator(config), StackName.parse(stack) if stack else from_host)
    say(map(str, shared.evaluator.rule_problems(shared.stack)))
    rules = sorted(shared.evaluator.settings(shared.stack).rules, key=lambda active: precedence(active.rule))
    return [
        (_StackPolicy if needs_stack(active) else _ResourcePolicy)(active, shared)
        for active in rules
        if active.rule.id not in _NEEDS_SECRET_MARKS and runs_in_pack(active.rule)
    ]


class _Shared:
    """State that all the policies of one pack share."""

    def __init__(self, evaluator: Evaluator, stack: StackName) -> None:
        self.evaluator, self.stack = evaluator, stack
        self.inputs: dict[str, Resource] = {}
        self.neighbours: dict[str, ResourceValidationArgs] = {}
        self.raw_findings: dict[tuple[str, bool], dict[str, list[Finding]]] = {}

    def stack_of(self, urn: str) -> StackName:
        stack = stack_of(urn, self.stack.organization)
        actual, assumed = (self.evaluator.settings(name).levels for name in (stack, self.stack))
        if actual is not assumed and any(actual[rule].value != assumed[rule].value for rule in actual):
            raise InputError(f'the config has other levels for {stack}; call policies(stack="{stack}")')
        return stack

    def neighbours_in(self, args: StackValidationArgs) -> list[Resource]:
        return [
            deferred_neighbour(identity_of(each.urn, each.resource_type), _id(each), partial(_neighbour, sent, each))
            for each in args.resources
            if (sent := self.neighbours.get(each.urn))
        ]


class _ResourcePolicy(ResourceValidationPolicy):
    def __init__(self, active: ActiveRule, shared: _Shared) -> None:
        Policy.__init__(self, **policy_arguments(active))
        self._active, self._shared = active, shared
        self._checkers: dict[str, Checker] = {}

    def has_validation(self) -> bool:
        return True

    def has_remediation(self) -> bool:
        return True

    def validate(self, args: ResourceValidationArgs, report_violation: ReportViolation) -> None:
        if is_spot_type(args.resource_type):
            resource = self._shared.inputs[args.urn] = _resource(args, dict(serialize_properties(args.props)))
            stack = self._shared.stack_of(args.urn)
            self._report(self._checker(args, stack).check_resource(resource), args.urn, False, report_violation)

    def remediate(self, args: ResourceValidationArgs) -> Any:
        if not is_spot_type(args.resource_type):
            return None
        inputs, stack = dict(serialize_properties(args.props)), self._shared.stack_of(args.urn)
        raw = self._checker(args, stack).check_resource(_resource(args, inputs))
        changed = remediated(inputs, self._shared.evaluator.verdict(raw, stack))
        return changed and deserialize_properties(changed, proxy_secrets=True)

    def _checker(self, args: ResourceValidationArgs | StackValidationArgs, stack: StackName) -> Checker:
        key = repr((stack, args.get_config()))
        if key not in self._checkers:
            changed = changed_parameters(self._active, args.get_config())
            settings = self._shared.evaluator.settings(stack)
            # If a disabled policy is called, Pulumi's configuration has enabled it. We are not told at which level.
            level = "mandatory" if self._active.level == "disabled" else settings.unheld(self._active).level
            active = rule_with(self._active.rule, level, settings.parameters[self.name] | changed)
            self._checkers[key] = Checker([active])
        return self._checkers[key]

    def _report(self, found: list[Finding], urn: str, in_stack: bool, report_violation: ReportViolation) -> None:
        shared, rule = self._shared, self._active.rule
        by_rule = shared.raw_findings.setdefault((urn, in_stack), {})
        by_rule[rule.id] = found
        # The policies run in order of precedence, so the findings that could make these redundant are already here.
        paths = {finding.path for finding in found}
        raw = [copy.copy(finding) for each in by_rule.values() for finding in each if finding.path in paths]
        findings = [
            finding for finding in shared.evaluator.verdict(raw, shared.stack_of(urn)) if finding.rule == rule.id
        ]
        say(exemption_lines(findings))
        for finding in findings:
            if not (text := diagnostic_text(finding)):
                continue
            is_advice = finding.level not in BLOCKING_LEVELS and finding.status != "baselined"
            if finding.blocking or (is_advice and not is_new_in_rule(finding, shared.evaluator.config)):
                report_violation(text, urn)
            else:  # The SDK gives a violation its policy's level, so this is logged to keep it from blocking.
                say([f"{rule.id} on {finding.resource.name}: {text}"])


class _StackPolicy(_ResourcePolicy, StackValidationPolicy):
    """The SDK calls it for each resource, which gives us the inputs, and then once for the stack."""

    def validate(self, args: ResourceValidationArgs | StackValidationArgs, report_violation: ReportViolation) -> None:
        if isinstance(args, ResourceValidationArgs):
            super().validate(args, report_violation)
            if neighbour_type(args.resource_type):
                self._shared.neighbours[args.urn] = args
            return
        seen = [each for each in args.resources if is_spot_type(each.resource_type)]
        resources = []
        for each in sorted(seen, key=lambda each: each.urn):
            if resource := self._shared.inputs.get(each.urn):
                resources.append(_with_links(resource, each))
        if resources:
            checker = self._checker(args, self._shared.stack_of(resources[0].address))
            stack = Stack(resources + self._shared.neighbours_in(args), complete=len(resources) == len(seen))
            for urn, found in groupby(checker.check_stack(stack), key=lambda finding: finding.resource.address):
                self._report(list(found), urn, True, report_violation)


def _id(seen: PolicyResource) -> str | None:
    return known_id(serialize_properties(seen.props).get("id"))


def _with_links(resource: Resource, seen: PolicyResource) -> Resource:
    resource.dependencies = {key: [r.urn for r in used] for key, used in seen.property_dependencies.items()}
    resource.id = _id(seen)
    return resource


def _neighbour(sent: ResourceValidationArgs, seen: PolicyResource) -> Resource:
    return _with_links(_resource(sent, dict(serialize_properties(sent.props))), seen)


def _resource(args: ResourceValidationArgs, inputs: dict[str, Any]) -> Resource:
    ignored, aliases = (tuple(args.opts.ignore_changes), tuple(args.opts.aliases)) if args.opts else ((), ())
    resource = decode_resource(
        identity_of(args.urn, args.resource_type), inputs, PULUMI_PREVIEW, ignore_changes=ignored, aliases=aliases
    )
    resource.secrets = _ANY_VALUE_MAY_BE_SECRET
    return resource
