"""Two revisions of a program, paired as the two sides of a change."""

import pytest

from policypack.model.resource import Lifecycle
from policypack.model.source import Source
from policypack.policy.audit import audit
from policypack.policy.config.load import load_config
from policypack.policy.evaluator import Evaluator
from policypack.reports import text
from policypack.sources.code_comparison import compare_with_base
from tests.support.checking import example_resource
from tests.support.deploys import ROLL

GROUP = "aws/elastigroup"


def declared(type_name, inputs, name="web", **details):
    resource = example_resource(type_name, name, inputs, **details)
    resource.id = None
    return resource


def compared(base, resources, *, has_gap=False):
    source = Source("Pulumi.yaml", resources, (base or resources)[0].identity.stack)
    if has_gap:
        source.add_gap("a plugin may build more", "check a preview")
    compare_with_base(source, Source("Pulumi.yaml", base))
    return source


def actions(source):
    return [(each.name, each.change and each.change.action) for each in source.resources + source.deleted]


def test_findings_only_advise_and_say_that_they_compare_code(tmp_path):
    base = [declared(GROUP, {"product": "Linux/UNIX"}), declared("index/statefulNodeAzure", {}, "db")]
    (tmp_path / "config.yaml").write_text("profile: strict\non_unknown: block")
    source = compared(base, [declared(GROUP, {"product": "Windows"})])
    result = audit([source], Evaluator(load_config(tmp_path / "config.yaml")))
    found = [(each.rule, each.level, each.blocking) for each in result.findings if each.category == "change"]
    assert found == [("update-refused", "advisory", False), ("delete-refused", "advisory", False)]
    assert text.render(result).count("may never have been deployed") == 3


def test_what_is_unknown_on_both_sides_is_no_edit():
    inputs = {"imageId": "$unknown", "subnetIds": ["$unknown"], "tags": [{"key": "$unknown"}], "updatePolicy": ROLL}
    assert actions(compared([declared(GROUP, inputs)], [declared(GROUP, inputs)])) == [("web", None)]
    known = inputs | {"imageId": "ami-1"}
    assert actions(compared([declared(GROUP, known)], [declared(GROUP, inputs)])) == [("web", "update")]


def test_an_alias_pairs_a_renamed_resource():
    old = declared(GROUP, {"maxSize": 1})
    renamed = declared(GROUP, {"maxSize": 2}, "shop", aliases=(old.address,))
    assert actions(compared([old], [renamed])) == [("shop", "update")]
    assert actions(compared([old], [declared(GROUP, {}, "shop")])) == [("shop", None), ("web", "delete")]


def test_an_incomplete_program_deletes_nothing():
    assert compared([declared(GROUP, {})], [], has_gap=True).deleted == []


@pytest.mark.parametrize(
    ("edit", "details", "action"),
    [
        ({"oceanId": "o-2"}, {}, "replace"),
        ({"oceanId": "o-2"}, {"lifecycle": Lifecycle(delete_before_replace=True)}, "delete-before-replace"),
        ({"oceanId": "o-2"}, {"ignore_changes": ("oceanId",)}, None),
        ({"oceanId": "$unknown"}, {}, "update"),
        ({"imageId": "ami-2"}, {"lifecycle": Lifecycle(("imageId",))}, "replace"),
        ({"imageId": "ami-2"}, {"lifecycle": Lifecycle(("userData", "no.such[0]"))}, "update"),
        ({"tags": [{"key": "a", "value": "c"}]}, {"lifecycle": Lifecycle(("tags[*].value",))}, "replace"),
        ({"tags": [{"key": "a", "value": "c"}]}, {"lifecycle": Lifecycle(("tags[*].key", "tags[0].x.y"))}, "update"),
    ],
)
def test_replacements_come_from_the_tables_and_the_options(edit, details, action):
    before = {"oceanId": "o-1", "tags": [{"key": "a", "value": "b"}]}
    old, new = declared("aws/oceanLaunchSpec", before), declared("aws/oceanLaunchSpec", before | edit, **details)
    assert actions(compared([old], [new])) == [("web", action)]
