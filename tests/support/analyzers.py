"""Calls an analyzer in this process as Pulumi's engine does."""

from google.protobuf import json_format
from pulumi.runtime import proto
from pulumi_policy import EnforcementLevel
from pulumi_policy.policy import _PolicyAnalyzerServicer

import policypack
from policypack.dialects.pulumi.urns import name_of
from policypack.pack.analyzer import Analyzer
from policypack.policy.config.load import command_config
from policypack.policy.evaluator import Evaluator


class Refused(Exception):
    pass


class Context:
    def abort(self, _code, details):
        raise Refused(details)


def request_for(state, kind=proto.AnalyzeRequest):
    request = kind(type=state["type"], urn=state["urn"], name=name_of(state["urn"]))
    request.properties.update(state["inputs"])
    request.options.ignoreChanges.extend(state.get("ignoreChanges", ()))
    request.options.aliases.extend(state.get("aliases", ()))
    return request


class Engine:
    def __init__(self, servicer, pulumi_config=None, stack=("acme", "shop", "dev")):
        self.servicer = servicer
        named = dict(zip(("organization", "project", "stack"), stack, strict=True))
        servicer.ConfigureStack(proto.AnalyzerStackConfigureRequest(**named), Context())
        self.info = servicer.GetAnalyzerInfo(None, Context())
        # The engine sends back every level and default that it was told of, with the user's on top.
        configure = proto.ConfigureAnalyzerRequest()
        for policy in self.info.policies:
            schema = json_format.MessageToDict(policy.configSchema.properties)
            configure.policyConfig[policy.name].enforcementLevel = policy.enforcementLevel
            configure.policyConfig[policy.name].properties.update(
                {k: v["default"] for k, v in schema.items() if "default" in v}
            )
        for name, given in (pulumi_config or {}).items():
            given = {"enforcementLevel": given} if isinstance(given, str) else dict(given)
            if level := given.pop("enforcementLevel", None):
                configure.policyConfig[name].enforcementLevel = level.upper()
            configure.policyConfig[name].properties.update(given)
        servicer.Configure(configure, Context())

    @staticmethod
    def ours(*arguments, **keywords):
        return Engine(Analyzer(Evaluator(command_config(None))), *arguments, **keywords)

    @staticmethod
    def stock(*arguments):
        policies = policypack.policies(stack="acme/shop/dev")
        return Engine(_PolicyAnalyzerServicer("spot-policy", "0", policies, EnforcementLevel.ADVISORY), *arguments)

    def analyze(self, state):
        return list(self.servicer.Analyze(request_for(state), Context()).diagnostics)

    def remediate(self, state):
        """The inputs after remediation."""
        remediations = self.servicer.Remediate(request_for(state), Context()).remediations
        return json_format.MessageToDict(remediations[-1].properties) if remediations else state["inputs"]

    def preview(self, *states):
        diagnostics = [diagnostic for state in states for diagnostic in self.analyze(state)]
        stack = proto.AnalyzeStackRequest()
        for state in states:
            resource = request_for(state | {"inputs": {"id": state.get("id", "")}}, proto.AnalyzerResource)
            for key, urns in state.get("propertyDependencies", {}).items():
                resource.propertyDependencies[key].urns.extend(urns)
            stack.resources.append(resource)
        return diagnostics + list(self.servicer.AnalyzeStack(stack, Context()).diagnostics)


def verdicts(diagnostics):
    """(name, rule, level) for each."""
    return sorted(
        (name_of(d.urn), d.policyName, proto.EnforcementLevel.Name(d.enforcementLevel).lower()) for d in diagnostics
    )
