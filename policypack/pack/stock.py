"""The rules as policies for the SDK's stock host, which runs one policy at a time and hides which values are secret."""

import copy
import os
from itertools import groupby
from pathlib import Path
from typing import Any

from pulumi_policy import (
    Policy,
    ReportViolation,
    ResourceValidationArgs,
    ResourceValidationPolicy,
    StackValidationArgs,
    StackValidationPolicy,
)
from pulumi_policy.deserialize import deserialize_properties, serialize_properties

from policypack.config.load import load_config, pack_config
from policypack.config.settings import rule_with
from policypack.engine.checker import Checker, needs_stack, precedence, says_it_all
from policypack.engine.step import ActiveRule
from policypack.errors import InputError
from policypack.judge import Judge
from policypack.model import BLOCKING_LEVELS, Finding, Resource, StackName, stack_of
from policypack.pack.diagnostics import diagnostic_text, exemption_lines, say
from policypack.pack.metadata import changed_parameters, policy_arguments
from policypack.provider.decode import decode_resource
from policypack.provider.snapshot import is_spot_type
from policypack.provider.stack import Stack
from policypack.provider.wire import known_id
from policypack.remediation import remediated

_NEEDS_SECRET_MARKS = "no-plaintext-secrets"
_ANY_VALUE_MAY_BE_SECRET = frozenset({()})


def stock_policies(config_file: str | Path | None, stack: str | None) -> list[Policy]:
    config, notes = (load_config(Path(config_file)), []) if config_file else pack_config(Path())
    say(notes)
    # The stock host wants the levels before any call. _Shared.stack_of holds this guess against the URNs.
    from_host = StackName(*(os.environ.get(f"PULUMI_{part}") for part in ("ORGANIZATION", "PROJECT", "STACK")))
    shared = _Shared(Judge(config), StackName.parse(stack) if stack else from_host)
    rules = sorted(shared.judge.settings(shared.stack).rules, key=lambda active: precedence(active.rule))
    return [
        (_StackPolicy if needs_stack(active) else _ResourcePolicy)(active, shared)
        for active in rules
        if active.rule.id != _NEEDS_SECRET_MARKS
    ]


class _Shared:
    """What the policies of one pack know together."""

    def __init__(self, judge: Judge, stack: StackName) -> None:
        self.judge, self.stack = judge, stack
        self.inputs: dict[str, Resource] = {}
        self.reported: dict[tuple[str, bool], dict[str, list[Finding]]] = {}

    def stack_of(self, urn: str) -> StackName:
        stack = stack_of(urn, self.stack.organization)
        actual, assumed = (self.judge.settings(name).levels for name in (stack, self.stack))
        if actual is not assumed and any(actual[rule].value != assumed[rule].value for rule in actual):
            raise InputError(f'the config has other levels for {stack}; call policies(stack="{stack}")')
        return stack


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
        findings = self._shared.judge.settle(self._checker(args, stack).check_resource(_resource(args, inputs)), stack)
        changed = remediated(inputs, findings)
        return changed and deserialize_properties(changed, proxy_secrets=True)

    def _checker(self, args: ResourceValidationArgs | StackValidationArgs, stack: StackName) -> Checker:
        key = repr((stack, args.get_config()))
        if key not in self._checkers:
            changed = changed_parameters(self._active, args.get_config())
            parameters = self._shared.judge.settings(stack).parameters[self.name] | changed
            # Pulumi's configuration can switch a policy on, and all that we learn of it is this call.
            level = "mandatory" if self._active.level == "disabled" else self._active.level
            self._checkers[key] = Checker([rule_with(self._active.rule, level, parameters)])
        return self._checkers[key]

    def _report(self, found: list[Finding], urn: str, in_stack: bool, report_violation: ReportViolation) -> None:
        shared, rule = self._shared, self._active.rule
        by_rule = shared.reported.setdefault((urn, in_stack), {})
        rules, rank = shared.judge.config.rules, precedence(rule)
        earlier = [f for other, reported in by_rule.items() if precedence(rules[other]) < rank for f in reported]
        found = [f for f in found if not any(other.path == f.path and says_it_all(other, f, rule) for other in earlier)]
        by_rule[rule.id] = [copy.copy(finding) for finding in found]
        findings = shared.judge.settle(found, shared.stack_of(urn))
        say(exemption_lines(findings))
        for finding in findings:
            if not (text := diagnostic_text(finding)):
                continue
            if finding.blocking or finding.level not in BLOCKING_LEVELS:
                report_violation(text, urn)
            else:  # Here a violation always has its policy's level, and a notice must not block.
                say([f"{rule.id} on {finding.name}: {text}"])


class _StackPolicy(_ResourcePolicy, StackValidationPolicy):
    """The host calls it for each resource, which gives us the inputs, and then for the stack."""

    def validate(self, args: ResourceValidationArgs | StackValidationArgs, report_violation: ReportViolation) -> None:
        if isinstance(args, ResourceValidationArgs):
            super().validate(args, report_violation)
            return
        seen = [each for each in args.resources if is_spot_type(each.resource_type)]
        resources = []
        for each in sorted(seen, key=lambda each: each.urn):
            if resource := self._shared.inputs.get(each.urn):
                resource.dependencies = {key: [r.urn for r in used] for key, used in each.property_dependencies.items()}
                resource.id = known_id(serialize_properties(each.props).get("id"))
                resources.append(resource)
        if resources:
            checker = self._checker(args, self._shared.stack_of(resources[0].urn))
            stack = Stack(resources, complete=len(resources) == len(seen))
            for urn, found in groupby(checker.check_stack(stack), key=lambda finding: finding.urn):
                self._report(list(found), urn, True, report_violation)


def _resource(args: ResourceValidationArgs, inputs: dict[str, Any]) -> Resource:
    ignored = tuple(args.opts.ignore_changes) if args.opts else ()
    resource = decode_resource(args.urn, args.resource_type, inputs, ignore_changes=ignored)
    resource.secrets = _ANY_VALUE_MAY_BE_SECRET
    return resource
