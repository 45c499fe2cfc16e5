"""Runs rules on inputs that are written as in a rule's examples."""

from policypack.catalogue.builtin import builtin_rules
from policypack.dialects.pulumi.dialect import PULUMI
from policypack.engine.checker import Checker
from policypack.policy.duplicates import drop_duplicates
from policypack.policy.examples import ExampleRunner

_EXAMPLES = ExampleRunner(PULUMI)
example_resource, example_results = _EXAMPLES.resource, _EXAMPLES.results
run_example, wire_form = _EXAMPLES.findings, _EXAMPLES.in_dialect


class DistinctChecker(Checker):
    """Drops duplicates as a verdict does, without needing a config."""

    def check_resource(self, resource):
        return drop_duplicates(super().check_resource(resource), builtin_rules())

    def check_stack(self, stack):
        return drop_duplicates(super().check_stack(stack), builtin_rules())


def message(finding):
    return finding.message.render(PULUMI)
