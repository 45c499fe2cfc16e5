"""Works out a baseline's new entries. An old entry goes only if this run saw that it is fixed."""

from collections import defaultdict
from collections.abc import Callable, Collection

import msgspec

from policypack.engine.findings import CRASHED
from policypack.model.finding import Finding
from policypack.model.identity import StackName
from policypack.policy.audit import Audit, CheckedStack
from policypack.policy.baseline import Baseline, Entry, entries_for
from policypack.policy.evaluator import Evaluator

StackOf = Callable[[str], StackName]
"""Reads the stack out of a stored address."""


def recorded(
    old: Baseline, result: Audit, evaluator: Evaluator, stack_of: StackOf, excluded: Collection[StackName]
) -> list[Entry]:
    """Today's findings, and the old entries that this run did not check."""
    current = entries_for(filter(evaluator.may_baseline, result.findings))
    return _merged(current + _not_checked(old, result, evaluator, stack_of, excluded))


def pruned(
    old: Baseline, result: Audit, evaluator: Evaluator, stack_of: StackOf, excluded: Collection[StackName]
) -> list[Entry]:
    """`result` must hold every raw finding, so that a waiver or another rule cannot make one look fixed."""
    failing = {(f.resource, f.rule, f.unindexed_path): f for f in result.findings if f.status == "failed"}
    # A value that changed and is still wrong has not been fixed.
    still_failing = [entry for finding in failing.values() for entry in old.entries_at(finding)]
    baselined = (finding for finding in result.findings if finding.status == "baselined")
    covered = [f for f in baselined if (f.resource, f.rule, f.unindexed_path) not in failing]
    by_place = {(f.resource.address, f.rule, f.unindexed_path): f for f in covered}
    stored_as = {place: _address_to_store(old, finding) for place, finding in by_place.items()}
    current = [msgspec.structs.replace(e, urn=stored_as[e.urn, e.rule, e.path]) for e in entries_for(covered)]
    return _merged(current + still_failing + _not_checked(old, result, evaluator, stack_of, excluded))


def _address_to_store(old: Baseline, finding: Finding) -> str:
    """An entry follows its resource to a new name. One that was stored without a stack stays so."""
    stored, earlier = old.entries_at(finding)[0].urn, finding.covered_as
    if not earlier:
        return stored
    return finding.resource.address if stored == earlier.address else finding.resource.address_without_stack


def _not_checked(
    old: Baseline, result: Audit, evaluator: Evaluator, stack_of: StackOf, excluded: Collection[StackName]
) -> list[Entry]:
    # Two projects of one name share their entries, so both must have been checked.
    missed = {(name.project, name.stack) for name in (*excluded, *(each.gap.stack for each in result.unchecked))}
    by_project: dict[str | None, dict[str | None, CheckedStack]] = defaultdict(dict)
    for stack in result.stacks:
        is_missed = not missed.isdisjoint((stack.name.project, name) for name in (stack.name.stack, None))
        if stack.complete and not stack.lacks_its_file and not is_missed:
            by_project[stack.name.project][stack.name.stack] = stack
    open_questions = (f for f in result.findings if f.status == "undecided" or CRASHED in f.fingerprint)
    unsettled = {
        (address, f.rule) for f in open_questions for each in f.identities for address in old.addresses_for(each)
    }

    def was_checked(entry: Entry) -> bool:
        name = stack_of(entry.urn)
        stacks = by_project[name.project]
        # An entry without a stack applies to all of its project's, so each of those must have been checked.
        with_files = (
            {each for stack in stacks.values() for each in stack.project_stacks or ()} if not name.stack else ()
        )
        return (entry.urn, entry.rule) not in unsettled and all(
            needed in stacks and evaluator.is_enabled(entry.rule, stacks[needed].name)
            for needed in with_files or (name.stack,)
        )

    return [entry for entry in old.entries if not was_checked(entry)]


def _merged(entries: list[Entry]) -> list[Entry]:
    """Of entries that differ only in their count, the highest."""
    return list({(entry.urn, entry.rule, entry.path, entry.found): entry for entry in sorted(entries)}.values())
