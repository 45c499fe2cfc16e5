"""Runs tests/cases, whose expectations come from the provider, Spot and the clouds, and never from our tables."""

import copy
import re

import pytest

from policypack.catalogue.builtin import builtin_rules
from policypack.catalogue.rule import ActiveRule
from policypack.view.stack import Stack
from tests.support.cases import TYPES, cases_of
from tests.support.checking import DistinctChecker, example_resource, message

# spot-percentage-bounds is the one rule that reports a share of 150.
CHECKER = DistinctChecker(
    ActiveRule(rule, rule.level_in("recommended"), rule.defaults)
    for rule in builtin_rules().values()
    if rule.category == "validity" or rule.id == "spot-percentage-bounds"
)


def expanded(value):
    if isinstance(value, dict) and "$repeat" in value:
        item, times = value["$repeat"], range(value["times"])
        return item * len(times) if isinstance(item, str) else [numbered(item[0], number) for number in times]
    if isinstance(value, dict) and "$keys" in value:
        return {f"key{number}": "a" for number in range(value["$keys"])}
    if isinstance(value, dict):
        return {key: expanded(item) for key, item in value.items()}
    return [expanded(item) for item in value] if isinstance(value, list) else value


def numbered(item, number):
    if isinstance(item, dict):
        return {key: numbered(value, number) for key, value in item.items()}
    return number if item == "#" else item.replace("#", str(number)) if isinstance(item, str) else item


def changed(inputs, changes):
    inputs = copy.deepcopy(inputs)
    for path, value in changes.items():
        *parents, last = steps = [0 if step == "[]" else step for step in re.findall(r"\w+|\[\]", path)]
        holder = inputs
        for step, following in zip(parents, steps[1:], strict=True):
            if (holder[step] if step == 0 else holder.get(step)) in (None, []):
                holder[step] = [None] if following == 0 else {}
            holder = holder[step]
        holder[last] = expanded(value)
    return inputs


def failures(type_name, inputs):
    resource = example_resource(type_name, "case", inputs)
    assert resource.unrecognized_inputs == (), "the case has an input that the type lacks"
    found = [*CHECKER.check_resource(resource), *CHECKER.check_stack(Stack([resource], complete=False))]
    return [finding for finding in found if finding.status == "failed"]


def messages(findings):
    return [f"{finding.rule}: {message(finding)}" for finding in findings]


@pytest.mark.parametrize("type_name", TYPES)
def test_a_realistic_resource_draws_no_validity_finding(type_name):
    cases = cases_of(type_name)
    for changes in [{}, *cases.variants]:
        assert messages(failures(type_name, changed(cases.resource, changes))) == [], changes


@pytest.mark.parametrize("type_name", TYPES)
def test_boundaries(type_name):
    wrong = [
        f"{case.input} = {str(value)[:80]} should be {verdict}, but draws {messages(found)}"
        for case in cases_of(type_name).boundaries
        for verdict in ("valid", "invalid", "advised")
        for value in getattr(case, verdict)
        for found in [failures(type_name, changed(cases_of(type_name).resource, {**case.given, case.input: value}))]
        if not is_verdict(verdict, found, case.reported_at or case.input)
    ]
    assert not wrong, "\n".join(wrong)


def is_verdict(verdict, found, path):
    here = [finding for finding in found if re.match(rf"{re.escape(path)}(?!\w)", finding.unindexed_path)]
    if verdict == "invalid":
        return any(finding.blocking for finding in here)
    return not found if verdict == "valid" else bool(here) and not any(finding.blocking for finding in found)
