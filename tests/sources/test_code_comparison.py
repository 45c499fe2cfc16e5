"""Two revisions of a program, paired as the two sides of a change."""

from pathlib import Path

import pytest

from policypack.model.identity import StackName
from policypack.model.resource import Lifecycle
from policypack.model.source import Source
from policypack.policy.audit import audit
from policypack.policy.config.load import load_config
from policypack.policy.evaluator import Evaluator
from policypack.reports import text
from policypack.sources.code_comparison import compare_with_base
from policypack.sources.pulumi.programs.run import run_program
from policypack.sources.pulumi.project import Project
from policypack.sources.pulumi.yaml_program.reader import read_yaml_program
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
    assert str(source.deleted[0].origin) == "Pulumi.yaml"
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


YAML_PROGRAM = """
name: shop
runtime: yaml
resources:
  web:
    type: spotinst:aws:Ocean
    options:
      aliases: ["urn:pulumi:${pulumi.stack}::shop::spotinst:aws/ocean:Ocean::first", {name: second}]
      replaceOnChanges: [imageId]
      deleteBeforeReplace: true
      retainOnDelete: true
"""
PYTHON_PROGRAM = """
import pulumi
options = pulumi.ResourceOptions(
    aliases=["urn:pulumi:dev::shop::spotinst:aws/ocean:Ocean::first", pulumi.Alias("second")],
    replace_on_changes=["imageId"], delete_before_replace=True, retain_on_delete=True,
)
pulumi.CustomResource("spotinst:aws/ocean:Ocean", "web", {}, options)
"""


@pytest.mark.parametrize("runtime", ["yaml", "python"])
def test_a_program_shows_its_aliases_and_lifecycle_options(write, runtime):
    write("__main__.py", PYTHON_PROGRAM)
    project = Project(Path(write("Pulumi.yaml", YAML_PROGRAM if runtime == "yaml" else "name: shop\nruntime: python")))
    stack = StackName(stack="dev")
    source = read_yaml_program(project, stack) if runtime == "yaml" else run_program(project, stack, None, 120)
    [resource] = source.resources
    assert resource.aliases == tuple(resource.address.replace("::web", f"::{name}") for name in ("first", "second"))
    assert resource.lifecycle == Lifecycle(("imageId",), delete_before_replace=True, retain_on_delete=True)
