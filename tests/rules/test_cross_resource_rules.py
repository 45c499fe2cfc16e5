"""What rule examples cannot show: first previews, partial stacks, resource options and cost."""

import copy

import pytest

from policypack.catalogue.builtin import builtin_rules
from policypack.catalogue.rule import ActiveRule
from policypack.engine.findings import CRASHED
from policypack.view import names
from policypack.view.stack import Stack
from tests.support.checking import DistinctChecker, example_resource, message, run_example

RULES = builtin_rules()
JUDGEMENT = [rule for rule in RULES.values() if rule.category in ("cost", "resilience", "validity") and rule.checks]
SHARE = {"strategies": [{"spotPercentage": 50}]}


def new(type_name, name, inputs, **sources):
    """A resource on a first preview: it has no id, and each of `sources` is what one input is computed from."""
    resource = example_resource(type_name, name, inputs)
    resource.id = None
    resource.dependencies = {key: [source.address] for key, source in sources.items()}
    return resource


def findings(rule_id, *resources, complete=True):
    checker = DistinctChecker([ActiveRule(RULES[rule_id], "advisory", RULES[rule_id].defaults)])
    alone = [finding for resource in resources for finding in checker.check_resource(resource)]
    return [*alone, *checker.check_stack(Stack(resources, complete=complete))]


def verdicts(*arguments, **options):
    return [(finding.resource.name, finding.status) for finding in findings(*arguments, **options)]


def test_a_share_on_both_levels_is_found_on_a_first_preview():
    shared, plain = new("aws/ocean", "shared", {"spotPercentage": 80}), new("aws/ocean", "plain", {})
    groups = [
        new("aws/oceanLaunchSpec", f"on-{cluster.name}", {"oceanId": "$unknown", **SHARE}, oceanId=cluster)
        for cluster in (shared, plain)
    ]
    assert verdicts("spot-percentage-on-both-levels", shared, plain, *groups) == [("on-shared", "failed")]


@pytest.mark.parametrize("rule_id", ["template-only-without-groups", "node-without-instance-profile"])
def test_a_partial_stack_does_not_prove_that_a_cluster_has_no_groups(rule_id):
    cluster = new("aws/ocean", "main", {"useAsTemplateOnly": True})
    assert verdicts(rule_id, cluster, complete=False) == [("main", "undecided")]


def test_a_group_that_cannot_be_traced_may_belong_to_any_cluster_without_an_id():
    cluster = new("aws/ocean", "main", {"useAsTemplateOnly": True})
    group = new("aws/oceanLaunchSpec", "web", {"oceanId": "o-1a2b3c4d"})
    assert verdicts("template-only-without-groups", cluster, group) == [("main", "failed")]
    group.dependencies = None
    assert verdicts("template-only-without-groups", cluster, group) == [("main", "undecided")]


def test_a_pinned_capacity_is_undecided_where_options_are_not_shown():
    cluster = new("aws/ocean", "main", {"desiredCapacity": 2})
    cluster.ignore_changes = None
    assert verdicts("pinned-desired-capacity", cluster) == [("main", "undecided")]


def test_a_definition_counts_as_listed_through_its_dependency():
    used, unused = (
        new("aws/oceanExtendedResourceDefinition", name, {"resourceMapping": {"*": "1"}}) for name in ("used", "unused")
    )
    cluster = new("aws/ocean", "main", {"autoscaler": {"extendedResourceDefinitions": ["$unknown"]}}, autoscaler=used)
    assert verdicts("unused-extended-resource", cluster, used, unused) == [("unused", "failed")]


def test_mixed_up_spark_ids_are_found_on_a_first_preview():
    ocean, spark = new("aws/ocean", "ocean", {}), new("spark/ocean", "spark", {})
    links = [
        new("spark/oceanVirtualNodeGroup", f"to-{to.name}", {"oceanSparkClusterId": "$unknown"}, oceanSparkClusterId=to)
        for to in (ocean, spark)
    ]
    assert verdicts("id-of-wrong-resource", ocean, spark, *links) == [("to-ocean", "failed")]


def test_template_arguments_are_followed_through_unknown_names():
    template = new("oceancd/verificationTemplate", "errors", {"args": [{"argName": "service"}]})
    canary = {"backgroundVerification": {"templateNames": ["$unknown"]}}
    strategy = new("oceancd/strategy", "slow", {"canary": canary}, canary=template)
    spec = new("oceancd/rolloutSpec", "shop", {"strategy": {"strategyName": "$unknown"}}, strategy=strategy)
    [finding] = findings("verification-argument-missing", template, strategy, spec)
    assert 'template "errors", whose argument "service" has no value' in message(finding)


def test_the_order_of_the_source_does_not_decide_which_twin_is_reported():
    twins = [new("oceancd/strategy", name, {"strategyName": "slow"}) for name in "ab"]
    assert verdicts("name-used-twice", *twins) == verdicts("name-used-twice", *twins[::-1]) == [("b", "failed")]


@pytest.mark.parametrize("secret_side", [0, 1])
def test_a_near_miss_does_not_spell_out_a_secret(secret_side):
    written = ["walrus", "walrsu"]
    written[secret_side] = {"$secret": written[secret_side]}
    strategy = new("oceancd/strategy", "slow", {"strategyName": written[0]})
    spec = new("oceancd/rolloutSpec", "shop", {"strategy": {"strategyName": written[1]}})
    [finding] = findings("misspelt-reference", strategy, spec)
    assert "walr" not in message(finding) + str(finding.fingerprint)


def test_a_near_miss_is_looked_up_without_a_scan(monkeypatch):
    compared = []
    near_miss = names.near_miss
    monkeypatch.setattr(names, "near_miss", lambda word, known: compared.extend(known) or near_miss(word, known))
    stack = [new("oceancd/strategy", f"s{n}", {"strategyName": f"canary-{n}"}) for n in range(500)]
    stack += [new("oceancd/rolloutSpec", f"r{n}", {"strategy": {"strategyName": f"canray-{n}"}}) for n in range(500)]
    assert len(findings("misspelt-reference", *stack)) == 500
    assert len(compared) <= 1000


def variations(value, replacement):
    """Copies with one value, at any depth, replaced."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        for inner in (replacement, *variations(value[key], replacement)):
            changed = copy.copy(value)
            changed[key] = inner
            yield changed


def changed_examples(rule, replacement):
    """The findings on each example with one value replaced, in it or beside it, and whether it failed before."""
    for example, _ in rule.read_examples():
        for inputs in (each for each in (example.fails, example.passes, example.undecided) if each is not None):
            failed = inputs is example.fails
            yield from ((failed, run_example(rule, example, each)) for each in variations(inputs, replacement))
            for other in example.beside:
                original = other.inputs
                for other.inputs in variations(original, replacement):
                    yield failed, run_example(rule, example, inputs)
                other.inputs = original


@pytest.mark.parametrize("rule", JUDGEMENT, ids=lambda rule: rule.id)
def test_an_unknown_adds_no_failure_and_nothing_crashes(rule):
    for failed_before, found in changed_examples(rule, "$unknown"):
        assert failed_before or [message(finding) for finding in found if finding.status == "failed"] == []
    for replacement in ("$unknown", None):
        for _, found in changed_examples(rule, replacement):
            assert [message(finding) for finding in found if CRASHED in finding.fingerprint] == []
