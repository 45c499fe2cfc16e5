"""Our analyzer and the SDK's stock one give the same verdicts, on the examples of every rule."""

import pytest

import policypack
from policypack.catalogue.builtin import builtin_rules
from policypack.support.errors import InputError
from tests.support.analyzers import Engine, verdicts
from tests.support.runs import OPEN_IMDS, cluster, state

CONFIG = """profile: strict
rules: {no-plaintext-secrets: disabled, possible-plaintext-secret: disabled, required-tags: {keys: [team]}}
stacks: [{match: dev, rules: {no-public-ip: advisory, spot-percentage-bounds: {min: 10}}}]
waivers: [{rule: imdsv2-required, resource: "*7", reason: Any reason}]
"""


def example_states():
    examples = [example for rule in builtin_rules().values() for example, _ in rule.read_examples()[:2]]
    for number, example in enumerate(examples):
        # Ids link an example to its neighbours, so each example needs its own.
        def own(name, type_name, inputs, number=number):
            linked = inputs | {"oceanId": f"{inputs['oceanId']}{number}"} if "oceanId" in inputs else inputs
            return state(f"{name}{number}", type_name, linked, id=f"{name}{number}")

        yield own("example", example.type, example.fails or example.undecided or example.passes or {})
        yield from (own(other.name, other.type, other.inputs) for other in example.beside)


def test_same_verdicts(write):
    write("spot-policy.yaml", CONFIG)
    pulumi_config = {"spot-percentage-bounds": {"max": 90}, "invalid-value": "disabled"}
    states = list(example_states())
    ours, stock = Engine.ours(pulumi_config).preview(*states), Engine.stock(pulumi_config).preview(*states)
    assert len({diagnostic.policyName for diagnostic in ours}) > len(builtin_rules()) / 2
    assert verdicts(stock) == verdicts(ours)


def test_the_stock_host_shows_no_value_as_any_may_be_a_secret(write):
    [diagnostic] = Engine.stock().preview(cluster(spotPercentage={"$secret": 151}))
    assert "spotPercentage is [hidden]. Set it to a value from 0 to 100." in diagnostic.message
    assert "no-plaintext-secrets" not in [policy.name for policy in policypack.policies()]


def test_the_stock_host_refuses_a_stack_whose_levels_it_was_not_given(write):
    write("spot-policy.yaml", "stacks: [{match: prod, profile: strict}]")
    with pytest.raises(InputError, match="other levels for acme/shop/prod"):
        Engine.stock().preview(cluster(stack="prod", **OPEN_IMDS))
