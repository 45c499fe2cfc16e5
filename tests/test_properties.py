"""What must hold for any inputs of any type, with every rule on. Set SEEDS for a longer search."""

import os
import random
from pathlib import Path

import pytest

from policypack.catalogue.builtin import builtin_rules
from policypack.catalogue.rule import ActiveRule
from policypack.cli.outputs import FORMATS
from policypack.engine.checker import Checker
from policypack.engine.findings import CRASHED
from policypack.provider.snapshot import short_name, snapshot
from policypack.view.stack import Stack
from tests.support.analyzers import Engine
from tests.support.checking import DistinctChecker, example_resource, wire_form
from tests.support.generate import WRONG, places, random_inputs, replaced
from tests.support.plain_runner import PlainRunner
from tests.support.runs import export, state

SEEDS = range(int(os.environ.get("SEEDS", "12")))
each_type = pytest.mark.parametrize("token", snapshot().types, ids=short_name)
# Allow-lists do nothing until they are filled in.
FILLED = {"list": ["a*"], "map": {"a*": "b"}, "map of lists": {"a": ["b"]}, "number": 3, "text": "a", "boolean": True}
PARAMETERS = {
    rule.id: {name: FILLED[each.type] for name, each in rule.parameters.items() if each.default in (None, [], {})}
    for rule in builtin_rules().values()
} | {"spot-percentage-bounds": {"min": 10, "max": 90}}
ALL_RULES = [ActiveRule(rule, "mandatory", rule.defaults | PARAMETERS[rule.id]) for rule in builtin_rules().values()]
CHECKER = DistinctChecker(ALL_RULES)
PARTNERS = {
    "aws/ocean": "aws/oceanLaunchSpec",
    "ecs/ocean": "ecs/oceanLaunchSpec",
    "gke/oceanImport": "gke/oceanLaunchSpec",
}
PARTNERS |= {"azure/oceanNp": "azure/oceanNpVirtualNodeGroup", "oceancd/rolloutSpec": "oceancd/strategy"}
PARTNERS |= {second: first for first, second in PARTNERS.items()} | {"oceancd/verificationTemplate": "oceancd/strategy"}


def findings(token, inputs, beside=(), checker=CHECKER):
    resources = [example_resource(token, "subject", inputs), *beside]
    alone = [finding for resource in resources for finding in checker.check_resource(resource)]
    return [*alone, *checker.check_stack(Stack(resources))]


def scenes(token):
    """Random inputs, and a linked resource where the type has one."""
    for seed in SEEDS:
        rng = random.Random(f"{token}{seed}")
        inputs, beside = random_inputs(rng, token), []
        if partner := PARTNERS.get(short_name(token)):
            other = example_resource(partner, "other", {})
            beside = [example_resource(partner, "other", random_inputs(rng, other.type) | {"oceanId": "subject"})]
            inputs |= {"oceanId": "other"}
        yield rng, inputs, beside


def every_rule_at(level):
    return {"rules": {rule_id: {"level": level, **values} for rule_id, values in PARAMETERS.items()}}


@each_type
def test_no_value_crashes_a_check(token):
    for rng, inputs, beside in scenes(token):
        for _ in range(6):
            assert [f for f in findings(token, inputs, beside) if CRASHED in f.fingerprint] == [], inputs
            for _ in range(3):
                if found := list(places(inputs)):
                    location, value = rng.choice(found)
                    inputs = replaced(
                        inputs, location, rng.choice([*WRONG, "$unknown", "$unknown", {"$secret": value}])
                    )


@each_type
def test_making_a_value_unknown_never_adds_a_failure(token):
    def failures(inputs, beside):
        return {(f.resource.name, f.rule, f.path_text) for f in findings(token, inputs, beside) if f.status == "failed"}

    for rng, inputs, beside in scenes(token):
        before, found = failures(inputs, beside), list(places(inputs))
        for location, _ in rng.sample(found, min(8, len(found))):
            # A mistake that was reported once may now show under another rule or at the other input of a pair.
            added = {
                (name, rule, path)
                for name, rule, path in failures(replaced(inputs, location, "$unknown"), beside)
                if not any(name == old[0] and (rule == old[1] or path == old[2]) for old in before)
            }
            assert added == set(), (location, inputs)


@each_type
def test_a_clause_that_is_skipped_would_have_found_nothing(token):
    variants = []
    for rng, inputs, beside in scenes(token):
        variants.append((inputs, beside))
        found = list(places(inputs))
        for location, _ in rng.sample(found, min(3, len(found))):
            variants.append((replaced(inputs, location, rng.choice([None, "$unknown"])), beside))
    skipping, plain = Checker(ALL_RULES), Checker(ALL_RULES, PlainRunner)

    def raw(checker, inputs, beside):
        return {repr(finding) for finding in findings(token, inputs, beside, checker)}

    for inputs, beside in variants * 2:  # In the second round, all that can be learnt has been.
        assert raw(skipping, inputs, beside) == raw(plain, inputs, beside), inputs


def test_no_shortcut_skips_what_a_rules_example_finds():
    """Random inputs seldom hold a faulty script. A shortcut applies only once its clause has run."""
    for rule in (rule for rule in builtin_rules().values() if rule.category != "change"):
        for example in (example for example, _ in rule.read_examples() if not example.beside):
            active = [ActiveRule(rule, "mandatory", rule.defaults | example.parameters)]
            skipping, plain = Checker(active), Checker(active, PlainRunner)
            for inputs in [each for each in (example.passes, example.fails, example.undecided) if each] * 2:
                found, expected = (findings(example.type, inputs, checker=checker) for checker in (skipping, plain))
                assert set(map(repr, found)) == set(map(repr, expected)), (rule.id, inputs)


def test_a_planted_secret_is_in_no_report_diagnostic_or_baseline(write, command):
    states = []
    for token in snapshot().types:
        rng = random.Random(token)
        for number in SEEDS[:4]:
            inputs = random_inputs(rng, token)
            for location, value in list(places(inputs)):
                if isinstance(value, str | int) and rng.random() < 0.4:
                    planted = rng.choice(["planted", "m5.planted", "http://planted.example.com", "9876543", 9876543])
                    inputs = replaced(inputs, location, {"$secret": planted})
            for key in [key for key, value in inputs.items() if isinstance(value, dict) and "key0" in value]:
                inputs[key] = {"$secret": {"planted key": "planted"}}
            states.append(state(f"r{number}", token, inputs))
    write("spot-policy.yaml", every_rule_at("mandatory") | {"on_unknown": "warn"})
    write("stack.json", export(*states))

    runs = [command("check", "stack.json", "--format", name) for name in FORMATS]
    runs.append(command("baseline", "stack.json", "--output", "baseline.json"))
    texts = [
        *(run.out + run.err for run in runs),
        Path("baseline.json").read_text(),
        str(Engine.ours().preview(*states)),
    ]
    assert "[hidden]" in texts[0]
    for text in texts:
        assert [line for line in text.splitlines() if "planted" in line or "9876543" in line][:3] == []


def test_remediating_twice_equals_remediating_once(write):
    write("spot-policy.yaml", every_rule_at("remediate"))
    engine, changed = Engine.ours(), 0
    for token in snapshot().types:
        for rng, inputs, _ in list(scenes(token))[:4]:
            for mark in ("$unknown", None):
                if found := list(places(inputs)):
                    location, value = rng.choice(found)
                    inputs = replaced(inputs, location, mark or {"$secret": value})
            once = engine.remediate(state("subject", token, inputs))
            assert engine.remediate(state("subject", token, once)) == once
            assert len(example_resource(token, "a", once).wrong_type_inputs) <= len(
                example_resource(token, "a", inputs).wrong_type_inputs
            )
            changed += once != wire_form(inputs)
    assert changed > 20
