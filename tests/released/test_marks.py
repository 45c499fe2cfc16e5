"""Whatever release 0.1.0 lacked must be marked with `since`, or `rules_as_of` would not hold it back.

0.1.0/rules.txt has each rule of that release, its level in each profile, and a digest of each clause and table row.
0.1.0/passed.txt has a digest of each example and case that it did not block.
"""

import hashlib
import json
from pathlib import Path
from typing import get_args

from policypack.catalogue.builtin import builtin_rules, clauses_for, types_of
from policypack.model.identity import StackName
from policypack.model.levels import BLOCKING_LEVELS, Profile
from policypack.model.release import FIRST_RELEASE, RELEASES
from policypack.policy.config.load import load_config
from policypack.policy.evaluator import Evaluator
from policypack.provider.schema import readable_type
from policypack.provider.snapshot import short_name
from policypack.view.stack import Stack
from tests.rules.test_cases import changed
from tests.support.cases import TYPES, cases_of
from tests.support.checking import example_resource

HERE = Path(__file__).parent
RULES = builtin_rules()


def lines_of(name):
    return [line.split() for line in (HERE / name).read_text().splitlines() if not line.startswith("#")]


RELEASED = {rule: (words[:3], set(words[3:])) for rule, *words in lines_of("0.1.0/rules.txt")}


def digest(*parts):
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:7]


def unmarked_clauses(rule):
    """The digest and the place of each. The wording is no part of the digest."""
    for token in types_of(rule):
        for clause in clauses_for(rule, token):
            assert clause.since in RELEASES, clause.error("names no release")
            arguments = {name: clause.entry[name] for name in clause.argument_names}
            meaning = clause.check, clause.subjects, clause.omitted, clause.when, clause.unless, arguments
            if clause.since == FIRST_RELEASE:
                yield digest(short_name(token), *meaning), str(clause.error(short_name(token)))


def examples_and_cases():
    """Each with the rule, or else the category, that it is about."""
    for rule in (RULES[name] for name in RELEASED):
        for example, _ in rule.read_examples():
            for inputs in () if example.beside or example.parameters else (example.fails, example.passes):
                if inputs is not None and not example.ignore_changes and "$from(" not in json.dumps(inputs):
                    yield rule.id, readable_type(example.type).token, inputs
    for name in TYPES:
        cases = cases_of(name)
        for case in cases.boundaries:
            for value in case.invalid + case.advised:
                yield "validity", readable_type(name).token, changed(cases.resource, {**case.given, case.input: value})


def test_a_rule_is_marked_exactly_if_it_is_new():
    assert {rule.id for rule in RULES.values() if rule.since == FIRST_RELEASE} == set(RELEASED)
    assert {rule.since for rule in RULES.values()} <= set(RELEASES)


def test_a_raised_level_is_marked():
    for name, (levels, _) in RELEASED.items():
        rule, old = RULES[name], dict(zip(get_args(Profile), levels, strict=True))
        raised = {each for each in old if old[each] not in BLOCKING_LEVELS and rule.level_in(each) in BLOCKING_LEVELS}
        assert raised == set(rule.blocks_since), f"{name} needs blocks_since"


def test_a_new_or_changed_clause_is_marked_or_is_a_correction():
    corrected = {(rule, each) for rule, *digests in lines_of("corrections.txt") for each in digests}
    unmarked = [
        f"{name} {each}  # {place}"
        for name, (_, released) in RELEASED.items()
        for each, place in unmarked_clauses(RULES[name])
        if each not in released and (name, each) not in corrected
    ]
    assert not unmarked, "Add since. Or, if it blocks nothing new, list it in corrections.txt:\n" + "\n".join(unmarked)


def test_what_that_release_let_through_does_not_block_under_the_pin(write):
    evaluator = Evaluator(load_config(Path(write("pinned.yaml", f"profile: strict\nrules_as_of: {FIRST_RELEASE}"))))
    passed, held = {each for line in lines_of("0.1.0/passed.txt") for each in line}, 0
    for subject, token, inputs in (each for each in examples_and_cases() if digest(*each) in passed):
        resource, stack = example_resource(token, "case", inputs), StackName()
        found = evaluator.resource_findings(resource, stack) + evaluator.stack_findings(Stack([resource]), stack)
        about = [finding for finding in found if subject in (finding.rule, finding.category)]
        assert not [(f.rule, f.path_text) for f in about if f.blocking], (token, inputs)
        held += any(finding.is_held and finding.status == "failed" for finding in about)
    assert held > 30
