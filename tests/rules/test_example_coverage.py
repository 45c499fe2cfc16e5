"""Each rule's examples show it failing on each of its types, and what a message asks for makes the example pass."""

import copy
import itertools
import json
import re
from pathlib import Path

import pytest

from policypack.catalogue.builtin import EVERY_TYPE, builtin_rules, clauses_for, types_of
from policypack.catalogue.rule import read_rule
from policypack.provider.schema import require_type
from policypack.provider.snapshot import short_name
from policypack.support.yamlfile import load_yaml
from tests.support.checking import example_results, message, run_example

RULES = {key: rule for key, rule in builtin_rules().items() if rule.checks and EVERY_TYPE not in rule.type_names}
BLOCKING = {key: rule for key, rule in RULES.items() if rule.level_in("strict") == "mandatory"}
# "Set it to true on one" is about an input inside the one that is reported.
INSTRUCTION = re.compile(r'\. (?:Set it to (?:at least |at most )?(true|false|\d+|"\w+")(?! on one)|Remove it[.,])')
INSTRUCTING = {key: rule for key, rule in RULES.items() if INSTRUCTION.search(re.sub(r"{\w+}", "1", str(rule.checks)))}
MORE_EXAMPLES = {file.stem: file for file in sorted(Path(__file__).with_name("more_examples").glob("*.yaml"))}
each_rule = pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
each_blocking_rule = pytest.mark.parametrize("rule", BLOCKING.values(), ids=BLOCKING)

# These two lists may only shrink.
TYPES_WITHOUT_EXAMPLE = {
    # It fails only on what an unknown id is computed from, which an example cannot say. See test_cross_resource_rules.
    "id-of-wrong-resource": {"spark/oceanVirtualNodeGroup"},
}
CLAUSES_WITHOUT_EXAMPLE = {
    # Spot publishes no default share for these types, so an omitted one is undecided and never fails.
    "spot-percentage-bounds": {
        "azure/oceanNp omitted_share spotPercentage",
        "gcp/elastigroup omitted_share preemptiblePercentage",
        "gke/elastigroup omitted_share preemptiblePercentage",
    },
}


def with_more_examples(rule):
    """The rule as if its file held only the examples of its file in more_examples."""
    document = load_yaml(MORE_EXAMPLES[rule.id])
    document.update({key: value for key, value in rule.document.items() if key != "examples"})
    return read_rule(document)


def failing_examples(rule):
    examples = rule.read_examples() + (with_more_examples(rule).read_examples() if rule.id in MORE_EXAMPLES else [])
    return [example for example, _ in examples if example.fails is not None]


def failures(rule, example, inputs):
    return [finding for finding in run_example(rule, example, inputs) if finding.status == "failed"]


@pytest.mark.parametrize("rule_id", MORE_EXAMPLES)
def test_more_examples_get_their_verdicts(rule_id):
    assert [str(error) for error in example_results(with_more_examples(RULES[rule_id])) if error] == []


def test_each_rule_has_the_listed_types():
    text = Path(__file__).with_name("rule_types.txt").read_text(encoding="utf-8").replace("\n  ", " ")
    listed = {key: set(names.split()) for key, names in re.findall(r"^([\w-]+):(.*)", text, re.MULTILINE)}
    assert {key: set(map(short_name, types_of(rule))) for key, rule in RULES.items()} == listed


@each_rule
def test_each_type_has_a_failing_example_with_a_path(rule):
    shown = {require_type(example.type).token for example in failing_examples(rule) if example.path is not None}
    assert set(map(short_name, set(types_of(rule)) - shown)) == TYPES_WITHOUT_EXAMPLE.get(rule.id, set())


@each_blocking_rule
def test_each_clause_that_can_block_fails_an_example_of_each_of_its_types(rule):
    examples, unshown = failing_examples(rule), set()
    for token in types_of(rule):
        own = [example for example in examples if require_type(example.type).token == token]
        for clause in clauses_for(rule, token):
            alone = read_rule(rule.document)
            alone.clauses = [clause]
            if not any(failures(alone, example, example.fails) for example in own):
                unshown.add(f"{short_name(token)} {clause.check} {clause.subjects[0]}")
    assert unshown == CLAUSES_WITHOUT_EXAMPLE.get(rule.id, set())


@each_blocking_rule
def test_a_rule_that_can_block_has_an_example_that_states_its_message(rule):
    assert any(example.message for example in failing_examples(rule))


def with_value(inputs, path, value):
    holder = inputs = copy.deepcopy(inputs)
    for key, following in itertools.pairwise(path):
        if not (holder[key] if isinstance(key, int) else holder.get(key)):
            holder[key] = [None] if isinstance(following, int) else {}
        holder = holder[key]
    holder[path[-1]] = value
    return inputs


@pytest.mark.parametrize("rule", INSTRUCTING.values(), ids=INSTRUCTING)
def test_doing_what_a_message_says_clears_its_finding(rule):
    followed = 0
    for example in failing_examples(rule):
        for finding in failures(rule, example, example.fails):
            if instruction := INSTRUCTION.search(message(finding)):
                inputs = with_value(example.fails, finding.path, json.loads(instruction[1] or "null"))
                assert finding.path not in [left.path for left in failures(rule, example, inputs)], message(finding)
                followed += 1
    assert followed


@each_blocking_rule
def test_an_example_with_one_mistake_draws_one_finding(rule):
    for example in failing_examples(rule):
        assert len(failures(rule, example, example.fails)) == 1, example


REMEDYING = {key: rule for key, rule in RULES.items() if any(clause.remedy for clause in rule.clauses)}


@pytest.mark.parametrize("rule", REMEDYING.values(), ids=REMEDYING)
def test_a_remedy_writes_what_its_message_asks_for(rule):
    remedied = [
        finding for each in failing_examples(rule) for finding in failures(rule, each, each.fails) if finding.remedy
    ]
    assert remedied
    for finding in remedied:
        assert dict(finding.remedy)[finding.path] == json.loads(INSTRUCTION.search(message(finding))[1])
