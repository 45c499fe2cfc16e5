import base64
import hashlib
import json
import os
from contextlib import suppress
from functools import partial
from pathlib import Path

import pulumi
import pulumi_spotinst as spot
import pytest

from policypack.model.identity import StackName
from policypack.model.resource import UNKNOWN
from policypack.sources.pulumi.programs.python.in_process import run_function
from policypack.view.relations import related
from policypack.view.stack import Stack

TOKEN = "cloud:compute/getImage:getImage"

ocean = partial(spot.aws.Ocean, image_id="ami-1", security_groups=["sg-1"], subnet_ids=["subnet-1"])


@pulumi.output_type
class GetImageResult:
    """In the form that Pulumi generates for a provider's SDK."""

    def __init__(__self__, image_id=None, zones=None):
        if image_id and not isinstance(image_id, str):
            raise TypeError("image_id must be text")
        pulumi.set(__self__, "image_id", image_id)
        if zones and not isinstance(zones, list):
            raise TypeError("zones must be a list")
        pulumi.set(__self__, "zones", zones)

    @property
    @pulumi.getter(name="imageId")
    def image_id(self) -> str:
        return pulumi.get(self, "image_id")

    @property
    @pulumi.getter
    def zones(self) -> list[str]:
        return pulumi.get(self, "zones")


def get_image(name="base"):
    found = pulumi.runtime.invoke(TOKEN, {"name": name}, typ=GetImageResult).value
    return GetImageResult(image_id=pulumi.get(found, "image_id"), zones=pulumi.get(found, "zones"))


def get_image_output(name="base"):
    return pulumi.runtime.invoke_output(TOKEN, {"name": name}, typ=GetImageResult)


def read(build, stack="dev", answers=None):
    return run_function(build, StackName(None, "shop", stack), answers and Path(answers))


def key_name_of(make, **more):
    source = read(lambda: ocean("a", key_name=make(), region="eu-west-1"), **more)
    assert source.error is None
    assert source.resources[-1].inputs["region"] == "eu-west-1"
    return source.resources[-1].inputs.get("keyName")


def other():
    return pulumi.CustomResource("cloud:index:Thing", "thing", {"size": 3})


@pytest.mark.parametrize(
    "make",
    [
        lambda: other().id,
        lambda: other().size.apply(str),
        lambda: f"key-{other().id}",
        lambda: pulumi.StackReference("org/net/dev").require_output("key"),
        lambda: pulumi.Output.from_input(pulumi.StackReference("net").get_output_details("key")).value,
        lambda: spot.aws.Account.get("existing", "act-1").name,
        lambda: get_image().image_id,
        lambda: get_image(other().id).image_id,
        lambda: get_image(get_image().image_id).zones[0].lower(),
        lambda: "key-" + get_image().image_id,
        lambda: f"key-{get_image().image_id}".upper(),
        lambda: f"{get_image().image_id}"[:4],
        lambda: base64.b64encode(f"a {get_image().image_id}".encode()).decode(),
        lambda: hashlib.sha256(str(get_image().image_id).encode()).hexdigest(),
        lambda: pulumi.Output.concat("key-", get_image().image_id),
        lambda: pulumi.Output.json_dumps({"id": get_image().image_id}),
        lambda: get_image_output().image_id,
        lambda: get_image_output().apply(lambda image: ",".join(image.zones)),
        lambda: pulumi.runtime.invoke(TOKEN, {}).value["imageId"],
        lambda: pulumi.runtime.call("cloud:index:Thing/key", {}, other())["key"],
        lambda: pulumi.get_organization(),
        lambda: json.dumps(get_image().zones),
        lambda: other().id.apply(lambda _: "constant"),
    ],
)
def test_whatever_is_made_from_an_unknown_is_unknown(make):
    assert key_name_of(make) is UNKNOWN


def test_unknowns_can_be_exported_and_given_to_other_resources():
    def build():
        pulumi.export("image", get_image())
        pulumi.export("zones", [get_image().zones])
        pulumi.CustomResource("cloud:index:Thing", "thing", {"zones": get_image().zones})

    assert read(build).error is None


def swallowing():
    with suppress(BaseException):
        return range(len(get_image().zones))


@pytest.mark.parametrize(
    "decide",
    [
        lambda: [zone.upper() for zone in get_image().zones],
        lambda: get_image().zones or ["a"],
        lambda: get_image().zones == ["a"],
        lambda: "a" in get_image().zones,
        lambda: {"a": 1}.get(get_image().zones[0]),
        swallowing,
    ],
)
def test_a_decision_on_an_invoke_says_how_to_answer_it(decide):
    error = read(decide).error
    assert f"invokes: [{{function: '{TOKEN}', result: {{zones: ...}}}}]" in error.cause
    assert error.file.endswith("test_mocked_run.py")


def test_a_crash_names_the_invoke_that_may_be_its_cause():
    assert f"It may need the result of the invoke {TOKEN}" in read(lambda: Path(get_image().zones)).error.cause


def test_a_test_of_a_fields_type_goes_first_the_way_that_the_sdk_declares():
    def build():
        for name, value in (("id", get_image().image_id), ("zones", get_image().zones)):
            if isinstance(value, list):
                ocean(name)

    source = read(build)
    assert ([each.name for each in source.resources], source.complete) == (["zones"], False)


def test_answers(write):
    answers = write(
        "answers.yaml",
        f"""
        invokes:
          - {{function: "cloud:compute:getImage", arguments: {{name: gpu}}, result: {{imageId: ami-gpu}}}}
          - {{function: "{TOKEN}", result: {{imageId: ami-base, zones: [a, b]}}}}
        """,
    )
    assert key_name_of(lambda: get_image("gpu").image_id, answers=answers) == "ami-gpu"
    assert key_name_of(lambda: ",".join(get_image().zones), answers=answers) == "a,b"
    assert key_name_of(lambda: get_image_output().image_id, answers=answers) == "ami-base"
    assert key_name_of(lambda: get_image("gpu").zones[0], answers=answers) is UNKNOWN
    assert key_name_of(lambda: get_image_output("gpu").zones, answers=answers) is UNKNOWN


def test_an_answer_is_matched_after_the_invoke_transforms(write):
    def make():
        pulumi.runtime.register_invoke_transform(lambda call: pulumi.InvokeTransformResult({"name": "gpu"}, call.opts))
        return get_image("base").image_id

    invokes = [
        {"function": TOKEN, "arguments": {"name": name}, "result": {"imageId": name}} for name in ("base", "gpu")
    ]
    assert key_name_of(make, answers=write("answers.yaml", {"invokes": invokes})) == "gpu"


def test_the_stacks_name():
    assert key_name_of(lambda: f"key-{pulumi.get_stack()}") == "key-dev"
    assert key_name_of(lambda: pulumi.get_stack()[:3], stack=None) is UNKNOWN
    assert read(lambda: ocean(f"{pulumi.get_stack()}-a"), stack=None).resources[0].name == "[unknown]-a"
    assert "give --stack" in read(lambda: {"dev": 1}[pulumi.get_stack()], stack=None).error.cause
    assert "give --stack" in read(lambda: ocean(pulumi.get_stack()[:3]), stack=None).error.cause


def test_a_formatted_output_gets_a_warning():
    [warning] = read(lambda: ocean("a", key_name=f"{other().id}")).warnings
    assert "test_mocked_run.py:" in warning


def test_parents_links_secrets_and_options():
    def build():
        outer = pulumi.ComponentResource("team:index:Outer", "outer")
        inner = pulumi.ComponentResource("team:index:Inner", "inner", opts=pulumi.ResourceOptions(parent=outer))
        options = pulumi.ResourceOptions(parent=inner, ignore_changes=["desired_capacity"])
        cluster = ocean("a", subnet_ids=["a", pulumi.Output.secret("b")], opts=options)
        spot.aws.OceanLaunchSpec("b", ocean_id=cluster.id)

    cluster, group = resources = read(build).resources
    assert cluster.address == "urn:pulumi:dev::shop::team:index:Outer$team:index:Inner$spotinst:aws/ocean:Ocean::a"
    assert (cluster.ignore_changes, cluster.id) == (("desiredCapacity",), None)
    assert ("subnetIds",) in cluster.secrets
    assert related(Stack(resources), group, "cluster").found == [cluster]


def test_transforms_run_in_the_engines_order():
    def appending(word):
        def transform(given):
            options = pulumi.ResourceOptions.merge(given.opts, pulumi.ResourceOptions(ignore_changes=[word]))
            changes = {"keyName": f"{given.props['keyName']} {word}", "region": f"{given.props['imageId']}"}
            return pulumi.ResourceTransformResult({**given.props, **changes}, options)

        return transform

    def older(given):
        if given.type_.startswith("spotinst"):
            given.props["key_name"] = "older"
        return pulumi.ResourceTransformationResult(given.props, given.opts)

    def build():
        pulumi.runtime.register_resource_transform(appending("stack"))
        options = pulumi.ResourceOptions(transforms=[appending("parent")], transformations=[older])
        parent = pulumi.ComponentResource("team:index:Part", "part", opts=options)
        options = pulumi.ResourceOptions(parent=parent, transforms=[appending("own")])
        ocean("a", image_id=other().id, opts=options)

    source = read(build)
    assert source.error is None
    [cluster] = source.resources
    assert (cluster.inputs["keyName"], cluster.inputs["region"]) == ("older own parent stack", UNKNOWN)
    assert cluster.ignore_changes == ("own", "parent", "stack")


@pytest.mark.parametrize(("token", "is_complete"), [("team:index:Cluster", False), ("awsx:ec2:Vpc", True)])
def test_a_component_from_a_plugin_is_not_seen_into(token, is_complete):
    class Remote(pulumi.ComponentResource):
        def __init__(self, name):
            super().__init__(token, name, remote=True)

    source = read(lambda: Remote("a"))
    assert source.complete == is_complete
    assert all(gap.place.file.endswith("test_mocked_run.py") and gap.place.line for gap in source.gaps)


def refuse(_):
    raise ValueError("no zones")


@pytest.mark.parametrize(
    ("build", "said"),
    [
        (lambda: pulumi.Output.secret("hunter2\nhunter3").apply(int), "ValueError\nThe error's text is left out"),
        (lambda: int(os.environ.get("SOME_TOKEN")[:7]), "is left out"),
        (lambda: pulumi.Output.secret("hunter2").apply(lambda text: pulumi.log.error(text[:6])), "is left out"),
        (lambda: [pulumi.Output.secret("hunter2"), pulumi.Config().require("size")], "variable 'shop:size'"),
        (lambda: int("hunter-from-the-environment"), "with base 10: '[secret]'"),
        (lambda: pulumi.Output.secret("hunter2").apply(lambda text: __import__(text[:6])), "is left out"),
        (lambda: pulumi.Output.secret("hunter2").apply(lambda text: eval(text[:6])), "is left out"),
        (lambda: pulumi.Output.secret("hunter2").apply(refuse), "ValueError: no zones"),
        (lambda: int("https://me:hunter2@example.com"), "holds a credential"),
        (lambda: pulumi.log.error("no zones"), "reported an error: no zones"),
        (lambda: [ocean("a"), ocean("a")], "two resources have the URN"),
    ],
)
def test_failures_are_told_without_secrets(monkeypatch, build, said):
    monkeypatch.setenv("SOME_TOKEN", "hunter-from-the-environment")
    source = read(build)
    assert said in source.error.cause
    assert "hunter" not in source.error.cause
    assert not source.complete
