"""What must hold for the security and governance rules, beyond their own examples."""

import copy

import pytest

from policypack.catalogue.builtin import builtin_rules
from policypack.catalogue.rule import ActiveRule
from policypack.engine.findings import CRASHED
from policypack.provider.schema import require_type
from policypack.provider.snapshot import snapshot
from tests.support.checking import DistinctChecker, example_resource, message, run_example

RULES = {key: rule for key, rule in builtin_rules().items() if rule.category in ("security", "governance")}
each_rule = pytest.mark.parametrize("rule", RULES.values(), ids=RULES)


def places(value, location=()):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        if key != "$secret":
            yield (*location, key)
            yield from places(value[key], (*location, key))


def replaced(inputs, location, value):
    block = inputs = copy.deepcopy(inputs)
    for key in location[:-1]:
        block = block[key]
    block[location[-1]] = value
    return inputs


def cases(rule):
    for example, _ in rule.read_examples():
        for inputs in filter(None, (example.fails, example.passes)):
            yield from ((example, inputs, location) for location in places(inputs))


def failed_paths(rule, example, inputs):
    return {finding.path_text for finding in run_example(rule, example, inputs) if finding.status == "failed"}


@each_rule
def test_an_unknown_value_adds_no_failure_and_a_null_crashes_nothing(rule):
    for example, inputs, location in cases(rule):
        assert failed_paths(rule, example, replaced(inputs, location, "$unknown")) <= failed_paths(
            rule, example, inputs
        )
        found = run_example(rule, example, replaced(inputs, location, None))
        assert not any(CRASHED in finding.fingerprint for finding in found)


def test_a_masked_block_or_list_leaves_nothing_undecided():
    rule = RULES["no-plaintext-secrets"]
    for example, inputs, location in cases(rule):
        if "$unknown" not in str(inputs) and len(location) == 1:
            found = run_example(rule, example, replaced(inputs, location, {"$secret": "$unknown"}))
            assert [message(finding) for finding in found if finding.status == "undecided"] == []


def test_every_sensitive_input_is_searched_for_credentials():
    rule = RULES["no-plaintext-secrets"]
    checker = DistinctChecker([ActiveRule(rule, "mandatory", {})])
    missed = []
    for token in snapshot().types:
        schemas = require_type(token).schemas
        for path in (path for path, schema in schemas.items() if schema.sensitive):
            value = "https://ops:made-up-42@example.com"
            for step in reversed(path.split(".")):
                kind = schemas[path.removesuffix("[]")].kind
                value = {step.removesuffix("[]"): {"list": [value], "map": {"setting": value}}.get(kind, value)}
                path = path.rpartition(".")[0]
            if len(checker.check_resource(example_resource(token, "example", value))) != 1:
                missed.append((token, value))
    assert missed == []


@pytest.mark.parametrize(("is_template", "is_alone"), [(False, True), (True, False)])
def test_only_a_template_cluster_waits_for_the_stack_to_get_its_tags(is_template, is_alone):
    active = ActiveRule(RULES["required-tags"], "remediate", {"keys": ["team"], "defaults": {"team": "shop"}})
    found = DistinctChecker([active]).check_resource(
        example_resource("aws/ocean", "main", {"useAsTemplateOnly": is_template})
    )
    remedy = ((("tags", 0), {"key": "team", "value": "shop"}),)
    assert [finding.remedy for finding in found] == ([remedy] if is_alone else [])
