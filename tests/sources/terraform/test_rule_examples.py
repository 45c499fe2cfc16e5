"""Every rule's examples give the same findings when they are written as plans, and in Terraform's words."""

import json
import re
from collections import Counter
from functools import cache

import pytest

from policypack.catalogue.builtin import builtin_rules
from policypack.catalogue.rule import ActiveRule
from policypack.engine.checker import Checker
from policypack.model.identity import StackName
from policypack.policy.duplicates import drop_duplicates
from policypack.provider.neighbours import neighbour_type
from policypack.provider.schema import readable_type
from policypack.provider.snapshot import PROVIDER_TYPE
from policypack.reports.wording import fix_of, message_of, path_of
from policypack.sources.terraform.json_output import read_terraform_json
from policypack.view.stack import Stack
from tests.support.checking import run_example
from tests.support.plans import Planned, Ref, declaration, plan, resource, type_in_terraform, words_of_pulumi

RULES = builtin_rules()
RESOURCE_TYPE = re.compile(r"^[a-z]+_\w+\.")
ACTIONS = {"replace": ["create", "delete"], "delete-before-replace": ["delete", "create"]}
# Terraform itself refuses a misspelt name and a value of the wrong type, so no plan has one.
REFUSED = {"misspelt-input", "wrong-type"}
# Only Pulumi makes a name from that of the resource.
ABOUT_MADE_UP_NAMES = {"misspelt-reference", "possible-cluster-name-mismatch"}


def with_references(value, addresses):
    if isinstance(value, dict):
        return {key: with_references(item, addresses) for key, item in value.items()}
    if isinstance(value, list):
        return [with_references(item, addresses) for item in value]
    source = re.fullmatch(r"\$from\((.*)\)", value) if isinstance(value, str) else None
    return Ref(f"{addresses[source[1]]}.id") if source else value


def label(name):
    return re.sub(r"\W", "_", name)


def planned(entry, name, inputs, *, live):
    old = entry.before
    if old is not None and getattr(entry, "live", None):
        old = old | entry.live
    if entry.action == "delete":
        actions = ["forget" if getattr(entry, "retain_on_delete", False) else "delete"]
        return Planned(resource(entry.type, label(name), inputs, id=name, old=old, actions=actions).change, None)
    actions = ACTIONS.get(entry.action) or (entry.action and [entry.action])
    actions = ["create", "forget"] if getattr(entry, "retain_on_delete", False) else actions
    return resource(entry.type, label(name), inputs, id=name, live=live, old=old, actions=actions)


def as_plan(example, inputs, *, live):
    """The plan, and the text of its .tf file."""
    if readable_type(example.type).token == PROVIDER_TYPE:
        return plan(provider=inputs), ""
    entries = [(example, "example", inputs), *((other, other.name, other.inputs) for other in example.beside)]
    addresses = {name: f"{type_in_terraform(entry.type)}.{label(name)}" for entry, name, _ in entries}
    entries = [(entry, name, with_references(given, addresses)) for entry, name, given in entries]
    resources = [planned(*each, live=live) for each in entries]
    text = "".join(
        declaration(entry.type, label(name), given, getattr(entry, "ignore_changes", ()))
        for entry, name, given in entries
        if entry.action != "delete"
    )
    return plan(*resources), text


def findings_in(document, folder, rule, checker):
    source = read_terraform_json(json.dumps(document), "plan.json", StackName(None, "examples", "dev"), folder)
    stack = Stack(source.resources, deleted=source.deleted)
    subjects = [each for each in (*source.resources, *source.deleted) if each.name.endswith((".example", ".spotinst"))]
    created = [each.identity for each in stack.resources if not each.id and not each.change]
    passes = (checker.check_resource(subjects[0]), checker.check_stack(stack))
    found = (finding for raw in passes for finding in drop_duplicates(raw, {rule.id: rule}))
    return [finding for finding in found if finding.resource in (subjects[0].identity, *created)]


def outcome(findings):
    """Less what a plan has otherwise: a set's order, a resource's name, and no blocks in place of an empty list."""
    failed = Counter((each.unindexed_path, *what_was_found(each)) for each in findings if each.status == "failed")
    return failed or ("undecided" if findings else "passes")


def what_was_found(finding):
    """The old side of a change is the live value in a plan, and the old input in a preview."""
    parts = finding.fingerprint[:1] if finding.category == "change" else finding.fingerprint
    return sorted(RESOURCE_TYPE.sub("", part).replace("empty", "not set") for part in parts)


def can_be_planned(rule, example, inputs):
    if inputs is None or (example.action == "delete" and "$unknown" in json.dumps(inputs)):
        return False  # A state holds no unknowns.
    if rule.id in ABOUT_MADE_UP_NAMES and any("name" not in other.inputs for other in example.beside):
        return False
    return all(not neighbour_type(other.type) or neighbour_type(other.type).terraform for other in example.beside)


@pytest.mark.parametrize("rule", [rule for rule in RULES.values() if rule.id not in REFUSED], ids=lambda rule: rule.id)
def test_an_example_gives_the_same_findings_as_a_plan(rule, tmp_path):
    checker = cache(lambda given: Checker([ActiveRule(rule, "mandatory", rule.defaults | json.loads(given))]))
    differences = []
    for example, _ in rule.read_examples():
        for inputs in (example.fails, example.passes, example.undecided):
            if not can_be_planned(rule, example, inputs):
                continue
            expected = outcome(run_example(rule, example, inputs))
            for live in (True,) if example.beside else (True, False):  # Those beside it refer to it by its id.
                document, text = as_plan(example, inputs, live=live)
                (tmp_path / "main.tf").write_text(text)
                findings = findings_in(document, tmp_path, rule, checker(json.dumps(example.parameters)))
                texts = (text for each in findings for text in (path_of(each), message_of(each), fix_of(each)))
                differences += filter(words_of_pulumi, texts)
                if (found := outcome(findings)) != expected:
                    differences.append(f"{example.type} {inputs}, {live=}: {found} in place of {expected}")
    assert not differences, "\n".join(differences)
