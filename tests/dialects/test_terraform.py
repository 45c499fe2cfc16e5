"""Terraform's users get Terraform's names and advice."""

import re

import pytest

from policypack.catalogue.builtin import builtin_rules, table_rows
from policypack.dialects.pulumi.dialect import PULUMI
from policypack.dialects.terraform.dialect import TERRAFORM, terraform_dialect
from policypack.model.message import render_text
from policypack.provider.schema import EACH, path_parts, require_type, terraform_path
from policypack.provider.snapshot import snapshot
from policypack.provider.terraform_names import terraform_type, token_of
from policypack.sources.terraform.arguments import arguments_of
from tests.support.plans import words_of_pulumi
from tools.generate import ROOT
from tools.terraform_names import entry_for

TYPES = [token for token in snapshot().types if token.startswith("spotinst:")]


@pytest.mark.parametrize("token", TYPES)
def test_every_path_maps_both_ways(token):
    assert token_of(terraform_type(token).type) == token
    for path, schema in require_type(token).schemas.items():
        if path and not path.endswith(EACH):
            found = require_type(token).root
            for part in terraform_path(token, tuple(0 if key == EACH else key for key in path_parts(path))):
                assert part == 0 or re.fullmatch("[a-z0-9_]+", part)
                found = found.children[EACH] if part == 0 else arguments_of(found)[part].schema
            assert found is schema


# From the provider's documentation.
@pytest.mark.parametrize(
    ("type_name", "path", "text"),
    [
        ("aws/elastigroup", ("ebsBlockDevices", 1, "kmsKeyId"), "ebs_block_device[1].kms_key_id"),
        ("aws/elastigroup", ("instanceTypesSpots",), "instance_types_spot"),
        ("aws/oceanLaunchSpec", ("strategies", 0, "spotPercentage"), "strategy[0].spot_percentage"),
        ("index/statefulNodeAzure", ("tags", 0, "tagKey"), "tag[0].tag_key"),
        ("azure/oceanNp", ("tags", "costCenter"), "tags.costCenter"),
        ("aws/ocean", ("ignoreChanges",), "lifecycle.ignore_changes"),
    ],
)
def test_a_path_is_written_as_in_a_tf_file(type_name, path, text):
    assert TERRAFORM.path_text(require_type(type_name).token, path) == text


def test_an_inputs_name_depends_on_the_type():
    tokens = (require_type(name).token for name in ("aws/ocean", "index/statefulNodeAzure"))
    assert [render_text("{input:tags}", terraform_dialect(token)) for token in tokens] == ["tags", "tag"]


def test_the_table_is_made_from_the_schema():
    tags = {"nesting_mode": "set", "block": {"attributes": {"tag_key": {"required": True}}}}
    attributes = {"id": {"optional": True}, "user_data": {"optional": True, "computed": True}, "ip": {"computed": True}}
    token, old = require_type("index/statefulNodeAzure").token, {"type": "t", "computed": ["tags", "description"]}
    assert entry_for(token, old, {"attributes": attributes, "block_types": {"tag": tags}}) == {
        "type": "t",
        "inputs": {"tags": "tag"},
        "sets": ["tags"],
        "computed": ["tags", "userData"],
    }
    with pytest.raises(LookupError, match="no input for brand_new"):
        entry_for(token, old, {"attributes": {"brand_new": {"optional": True}}})


def test_both_dialects_have_the_same_terms():
    assert TERRAFORM.terms.keys() == PULUMI.terms.keys()


def test_no_text_of_a_rule_is_in_pulumis_words():
    rules = builtin_rules().values()
    rows = [row for token in snapshot().types for group in table_rows(token).values() for row in group]
    clauses = [*rows, *(clause for rule in rules for clause in rule.clauses)]
    texts = {text for each in clauses for text in (each.message, each.omitted_message, each.note)}
    texts |= {text for rule in rules for text in (rule.fix, rule.note, rule.summary)}
    assert {text: found for text in texts if text and (found := words_of_pulumi(render_text(text, TERRAFORM)))} == {}
    assert [rule.id for rule in rules if "pulumi" in rule.why.lower()] == []


def test_no_message_of_a_check_is_in_pulumis_words():
    sources = (file.read_text(encoding="utf-8") for file in (ROOT / "policypack/checks").rglob("*.py"))
    without_docs = (re.sub(r'""".*?"""', "", text, flags=re.DOTALL) for text in sources)
    texts = {text for source in without_docs for text in re.findall(r'(?<![\w"])f?"([^"\n]* [^"\n]* [^"\n]*)"', source)}
    assert len(texts) > 100
    assert {text: found for text in texts if "{path}" in text and (found := words_of_pulumi(text))} == {}


def test_pulumis_words_are_noticed():
    text = 'Set {input:maxSize} and minSize to "onDemand" with pulumi config, for each vCPU.'
    assert words_of_pulumi(text) == ["minSize", "pulumi"]
