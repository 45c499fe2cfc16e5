"""Our analyzer. Unlike the SDK's, it decodes each Spot resource only once, and a neighbour only if a rule reads it."""

from collections.abc import Callable, Iterable
from functools import cache, partial, wraps
from typing import Any

import grpc
from google.protobuf import empty_pb2
from pulumi.runtime import proto
from pulumi_policy import EnforcementLevel, Policy, ResourceValidationPolicy, Severity
from pulumi_policy.policy import _PolicyAnalyzerServicer

from policypack.catalogue.rule import Rule
from policypack.dialects.pulumi.dialect import PULUMI_PREVIEW
from policypack.dialects.pulumi.remediation import remediated
from policypack.dialects.pulumi.urns import identity_of, stack_of
from policypack.dialects.pulumi.wire import known_id
from policypack.model.finding import Finding
from policypack.model.identity import StackName
from policypack.model.resource import Resource
from policypack.pack.diagnostics import diagnostic_text, exemption_lines, say
from policypack.pack.metadata import (
    PACK_NAME,
    PULUMI_ORIGIN,
    changed_parameters,
    for_display,
    policy_arguments,
    runs_in_pack,
)
from policypack.pack.structs import plain_struct
from policypack.policy.config.custom_rules import unknown_rule
from policypack.policy.config.model import Layer, Setting
from policypack.policy.evaluator import Evaluator
from policypack.policy.late_checks import late_check_notices
from policypack.provider.decode import decode_resource, deferred_neighbour
from policypack.provider.neighbours import neighbour_type
from policypack.provider.schema import NEWER_TYPE, find_type
from policypack.provider.snapshot import is_spot_type
from policypack.support.errors import InputError
from policypack.support.version import __version__
from policypack.view.stack import Stack

_Call = Callable[[Any, Any, grpc.ServicerContext], Any]


def _refuses_bad_config(call: _Call) -> _Call:
    """Stops the preview with a message, not a traceback, on a config error that appears once the stack is known."""

    @wraps(call)
    def guarded(self: Any, request: Any, context: grpc.ServicerContext) -> Any:
        try:
            return call(self, request, context)
        except InputError as error:
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, for_display(str(error)))

    return guarded


class Analyzer(_PolicyAnalyzerServicer):
    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = self._unconfigured = evaluator
        self._stack = StackName()
        # Inputs are kept for AnalyzeStack, which is sent only outputs. Those may differ, or not exist yet.
        self._analyzed: dict[str, Resource] = {}
        self._neighbours: dict[str, Any] = {}
        """The request for each, which has its inputs."""
        self._exempt: dict[str, list[Finding]] = {}
        self._undecided: dict[str, list[Finding]] = {}
        self._is_reading_state = False
        """Under `pulumi policy analyze --file`, which names no stack."""

    @_refuses_bad_config
    def ConfigureStack(self, request: Any, _context: grpc.ServicerContext) -> Any:
        self._stack = StackName(request.organization or None, request.project or None, request.stack or None)
        self._is_reading_state = not request.stack
        return proto.AnalyzerStackConfigureResponse()

    @_refuses_bad_config
    def GetAnalyzerInfo(self, request: Any, context: grpc.ServicerContext) -> Any:
        # The SDK's constructor takes the policies. It is called this late because their levels depend on the stack.
        policies: list[Policy] = [
            _Described(**policy_arguments(each))
            for each in self._evaluator.settings(self._stack).rules
            if runs_in_pack(each.rule)
        ]
        super().__init__(PACK_NAME, __version__, policies, EnforcementLevel.ADVISORY, provider="spotinst")
        return super().GetAnalyzerInfo(request, context)  # type: ignore[no-untyped-call]

    @_refuses_bad_config
    def Configure(self, request: Any, _context: grpc.ServicerContext) -> Any:
        evaluator = self._unconfigured
        reported = {active.rule.id: active for active in evaluator.settings(self._stack).rules}
        overrides = Layer()
        for name, configured in request.policyConfig.items():
            if name == "all":  # The engine has already given its level to every policy.
                continue
            if name not in reported:
                raise InputError(unknown_rule(name, evaluator.config.rules), PULUMI_ORIGIN)
            level = self._convert_enforcement_level(configured.enforcementLevel).value
            if level != reported[name].level:
                overrides.levels[name] = Setting(level, PULUMI_ORIGIN)
            overrides.parameters[name] = changed_parameters(reported[name], plain_struct(configured.properties))
        self._evaluator = Evaluator(evaluator.config, baseline=evaluator.baseline, overrides=overrides)
        self._evaluator.settings(self._stack)
        return empty_pb2.Empty()

    @_refuses_bad_config
    def Remediate(self, request: Any, _context: grpc.ServicerContext) -> Any:
        response = proto.RemediateResponse()
        stack = self._stack_of(request.urn)
        if not (remediators := self._is_ours(request) and self._evaluator.remediators(stack)):
            return response
        inputs = plain_struct(request.properties)
        resource = _resource(request, inputs)
        for checker in remediators:
            findings = self._evaluator.verdict(checker.check_resource(resource), stack)
            if changed := remediated(inputs, findings):
                inputs, resource = changed, _resource(request, changed)
                rule = self._evaluator.config.rules[findings[0].rule]
                response.remediations.add(**_policy_fields(rule)).properties.update(changed)
        return response

    @_refuses_bad_config
    def Analyze(self, request: Any, _context: grpc.ServicerContext) -> Any:
        if not self._is_ours(request):
            if neighbour_type(request.type) and not self._is_read_from_cloud(request):
                self._neighbours[request.urn] = request
            return proto.AnalyzeResponse()
        resource = self._analyzed[request.urn] = _resource(request, plain_struct(request.properties))
        findings = self._evaluator.resource_findings(resource, self._stack_of(request.urn))
        self._exempt[request.urn] = [finding for finding in findings if finding.status in ("waived", "baselined")]
        self._undecided[request.urn] = [finding for finding in findings if finding.status == "undecided"]
        return self._response(findings)

    @_refuses_bad_config
    def AnalyzeStack(self, request: Any, _context: grpc.ServicerContext) -> Any:
        complete = True
        neighbours: list[Resource] = []
        for seen in request.resources:
            if resource := self._analyzed.get(seen.urn):
                resource.dependencies, resource.id = _dependencies(seen), _id(seen)
            elif self._analyzed and seen.urn in self._neighbours:
                decode = partial(_neighbour, seen, self._neighbours[seen.urn])
                neighbours.append(deferred_neighbour(identity_of(seen.urn, seen.type), _id(seen), decode))
            elif is_spot_type(seen.type):  # Read with .get(), or outside a --target.
                complete = False
        findings: list[Finding] = []
        if resources := [self._analyzed[urn] for urn in sorted(self._analyzed)]:
            stack = self._stack_of(resources[0].address)
            findings = self._evaluator.stack_findings(Stack(resources + neighbours, complete=complete), stack)
            exempt = [finding for found in self._exempt.values() for finding in found]
            say(map(str, self._evaluator.rule_problems(stack)))
            say(f"{token} {NEWER_TYPE}" for token in sorted({r.type for r in resources if not find_type(r.type)}))
            if not self._is_reading_state:
                say(late_check_notices((each for found in self._undecided.values() for each in found), resources))
            say([*exemption_lines([*exempt, *findings]), *(self._needless_waivers(stack) if complete else ())])
        return self._response(findings)

    def _is_ours(self, request: Any) -> bool:
        return is_spot_type(request.type) and not self._is_read_from_cloud(request)

    def _is_read_from_cloud(self, request: Any) -> bool:
        """A state also holds resources that were read with .get(). Nothing marks them but their lack of inputs."""
        return self._is_reading_state and not request.properties.fields

    def _stack_of(self, urn: str) -> StackName:
        return stack_of(urn, self._stack.organization)

    def _needless_waivers(self, stack: StackName) -> Iterable[str]:
        """The unused waivers that name exactly this stack. Any other may still be needed by another stack."""
        levels = self._evaluator.settings(stack).levels
        for waiver in self._evaluator.waivers.unmatched():
            is_for_here = waiver.stack and waiver.stack.names_one_stack and waiver.stack.matches(stack)
            runs = levels[waiver.rule].value != "disabled" and runs_in_pack(self._evaluator.config.rules[waiver.rule])
            if is_for_here and runs:
                yield f"{waiver} matches no finding"

    def _response(self, findings: list[Finding]) -> Any:
        response = proto.AnalyzeResponse()
        for finding in findings:
            if text := diagnostic_text(finding):
                policy = _policy_fields(self._evaluator.config.rules[finding.rule])
                response.diagnostics.add(
                    message=f"{policy['description']}\n{text}",
                    urn=finding.resource.address,
                    enforcementLevel=proto.MANDATORY if finding.blocking else proto.ADVISORY,
                    severity=self._map_severity(Severity(finding.severity)),
                    **policy,
                )
        return response


class _Described(ResourceValidationPolicy):
    """A policy that is listed to Pulumi's engine but never called, because the analyzer runs the rules itself."""


@cache
def _policy_fields(rule: Rule) -> dict[str, Any]:
    return {
        "policyName": rule.id,
        "description": for_display(rule.summary),
        "policyPackName": PACK_NAME,
        "policyPackVersion": __version__,
    }


def _dependencies(seen: Any) -> dict[str, list[str]]:
    return {key: list(depends.urns) for key, depends in seen.propertyDependencies.items()}


def _id(seen: Any) -> str | None:
    outputs = seen.properties.fields
    return known_id(outputs["id"].string_value if "id" in outputs else None)


def _neighbour(seen: Any, request: Any) -> Resource:
    resource = _resource(request, plain_struct(request.properties))
    resource.dependencies, resource.id = _dependencies(seen), _id(seen)
    return resource


def _resource(request: Any, inputs: dict[str, Any]) -> Resource:
    identity = identity_of(request.urn, request.type)
    ignored, aliases = tuple(request.options.ignoreChanges), tuple(request.options.aliases)
    return decode_resource(identity, inputs, PULUMI_PREVIEW, ignore_changes=ignored, aliases=aliases)
