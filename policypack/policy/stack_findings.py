"""Gives all the findings of one stack, grouped by resource."""

from policypack.model.finding import Finding
from policypack.model.identity import StackName
from policypack.policy.baseline import Baseline
from policypack.policy.config.model import Waiver
from policypack.policy.evaluator import Evaluator
from policypack.support.parallel import in_order
from policypack.view.stack import Stack

_BATCH = 500
_WORTH_WORKERS = 2000
"""With fewer resources, starting workers takes longer than they save."""


def findings_in(
    stack: Stack, name: StackName, evaluator: Evaluator, base: Baseline | None, workers: int
) -> list[Finding]:
    resources = stack.resources
    batches = [resources[start : start + _BATCH] for start in range(0, len(resources), _BATCH)]

    def check_batch(index: int) -> tuple[list[list[Finding]], set[Waiver]]:
        found = [evaluator.resource_findings(resource, name, base) for resource in batches[index]]
        return found, evaluator.waivers.take_matched()

    by_address: dict[str, list[Finding]] = {}
    matched: set[Waiver] = set()
    with in_order(check_batch, len(batches), workers if len(resources) >= _WORTH_WORKERS else 1) as results:
        across_resources = evaluator.stack_findings(stack, name, base)  # While the workers run.
        for batch, (found, waivers) in zip(batches, results, strict=True):
            matched |= waivers
            for resource, findings in zip(batch, found, strict=True):
                by_address.setdefault(resource.address, []).extend(findings)
    evaluator.waivers.matched |= matched
    for finding in across_resources:
        by_address.setdefault(finding.resource.address, []).append(finding)
    return [finding for found in by_address.values() for finding in sorted(found, key=_blocking_first)]


def _blocking_first(finding: Finding) -> tuple[bool, bool, bool, int]:
    line = (finding.origin and finding.origin.line) or 0
    return not finding.blocking, finding.status != "failed", finding.category != "change", line
