"""The tables of relations and neighbours agree with each other, and with how Pulumi's providers are made."""

from policypack.provider.neighbours import neighbour_types
from policypack.provider.relations import all_relations
from policypack.provider.schema import readable_type


def test_every_relation_names_inputs_that_hold_text():
    for relation in all_relations():
        referrer, target = readable_type(relation.referrer), readable_type(relation.target)
        assert {referrer.schema(path).kind for path in relation.inputs} == {"string"}
        assert all(target.schema(key).kind == "string" for key in relation.within.values())


def test_a_neighbour_is_named_by_inputs_that_are_kept():
    for neighbour in neighbour_types().values():
        assert set(neighbour.named_by) <= set(neighbour.inputs), neighbour.token


def test_each_token_of_a_wrapped_provider_has_its_terraform_type():
    """Pulumi's aws, azure and gcp providers wrap Terraform's, with one token for each type."""
    for neighbour in neighbour_types().values():
        for package, prefix in (("aws:", "aws_"), ("azure:", "azurerm_"), ("gcp:", "google_")):
            tokens = [token for token in neighbour.tokens if token.startswith(package)]
            assert len(tokens) == sum(name.startswith(prefix) for name in neighbour.terraform), neighbour.token
