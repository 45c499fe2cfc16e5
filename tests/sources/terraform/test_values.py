"""What was written is told from what the provider or Spot filled in, or else the check is undecided."""

import json
from pathlib import Path

import pytest

from tests.support.plans import Ref, declaration, plan, resource, state
from tests.support.runs import CLUSTER

LIVE = Path(__file__).with_name("live")
SPEC, ENCRYPTION, PINNED = "aws/oceanLaunchSpec", "disk-encryption-required", "pinned-desired-capacity"


def outcome(run, rule, name=""):
    return [each["status"] for each in run.report["findings"] if each["rule"] == rule and name in each["name"]]


def disk(**ebs):
    return {
        "oceanId": "o-0a1b2c3d",
        "blockDeviceMappings": [{"deviceName": "/dev/xvda", "ebs": {"volumeSize": 50} | ebs}],
    }


def as_dynamic(planned, name):
    del planned.config["expressions"][name]
    return planned


@pytest.mark.parametrize(
    ("module", "with_sources", "without"),
    [("omitted", [], ["undecided"]), ("written", ["failed"], ["undecided"]), ("conditional", *[["undecided"]] * 2)],
)
def test_a_false_in_a_real_second_plan(command, module, with_sources, without):
    for flags, expected in (((), with_sources), (("--source-dir", "."), without)):
        run = command("check", LIVE / "plan.json", "--format", "json", *flags)
        assert outcome(run, ENCRYPTION, module) == expected
        assert set(run.rules()) <= {ENCRYPTION}


def test_a_real_state_blocks_on_no_zero(check_plan):
    run = check_plan((LIVE / "state.json").read_text())
    assert (run.status, run.rules(), run.report["summary"]["resources"]) == (0, [], 4)
    assert outcome(run, ENCRYPTION, "written") == ["undecided"]


@pytest.mark.parametrize(
    ("written", "variable", "expected"),
    [
        (None, None, []),
        (False, None, ["failed"]),
        (Ref("var.given", False), False, ["failed"]),
        (Ref("var.given", False), "false", ["failed"]),
        (Ref("var.given", False), None, []),
        (Ref("var.given", False), True, ["undecided"]),
        (Ref("var.given.disks[0].encrypted", False), {"disks": [{"encrypted": False}]}, ["failed"]),
        (Ref("var.given.encrypted", False), {}, ["undecided"]),
        (Ref("local.given", False), None, ["undecided"]),
    ],
)
def test_a_false_on_a_live_resource(check_plan, written, variable, expected):
    inputs = disk() if written is None else disk(encrypted=written)
    document = plan(resource(SPEC, "a", inputs, live=True), variables={"given": variable})
    assert outcome(check_plan(document, declaration(SPEC, "a", inputs)), ENCRYPTION) == expected


@pytest.mark.parametrize("file", ["main.tf", "main.tf.json", "override.tf"])
@pytest.mark.parametrize(("text", "variable"), [("var.on ? true : null", False), ("coalesce(var.on, false)", None)])
def test_an_expression_is_not_taken_for_the_variable_that_it_uses(check_plan, write, file, text, variable):
    """The first omits the input and the second writes false, but a plan shows each as it shows `var.on`."""
    inputs = disk(encrypted=Ref("var.on", False))
    written = declaration(SPEC, "a", inputs)
    if file == "main.tf.json":
        body = {"block_device_mappings": {"ebs": {"encrypted": f"${{{text}}}"}}}
        write(f"infra/{file}", {"resource": {"spotinst_ocean_aws_launch_spec": {"a": body}}})
    else:
        write("infra/main.tf", written)
        write(f"infra/{file}", written.replace("var.on", text))
    run = check_plan(plan(resource(SPEC, "a", inputs, live=True), variables={"on": variable}))
    assert outcome(run, ENCRYPTION) == ["undecided"]


@pytest.mark.parametrize(("variable", "expected"), [(False, "failed"), (None, "undecided")])
def test_a_plan_without_its_code_shows_a_variable_that_is_false(check_plan, variable, expected):
    planned = resource(SPEC, "a", disk(encrypted=Ref("var.on", False)), live=True)
    assert outcome(check_plan(plan(planned, variables={"on": variable})), ENCRYPTION) == [expected]


@pytest.mark.parametrize(
    ("items", "expected"), [("var.pools", "failed"), ("{ for k, v in var.pools : k => v ? v : null }", "undecided")]
)
def test_the_items_of_for_each_are_known_only_if_it_names_them(check_plan, items, expected):
    inputs = disk(encrypted=Ref("each.value", False))
    planned = resource(SPEC, "a", inputs, live=True)
    planned.change.update(address=f'{planned.change["address"]}["web"]', index="web")
    planned.config["for_each_expression"] = {"references": ["var.pools"]}
    source = declaration(SPEC, "a", inputs).replace("{", f"{{\n  for_each = {items}", 1)
    assert outcome(check_plan(plan(planned, variables={"pools": {"web": False}}), source), ENCRYPTION) == [expected]


@pytest.mark.parametrize(
    ("local", "expected"),
    [("false", ["failed"]), ("null", []), ("!true", ["undecided"]), ("local.given", ["undecided"])],
)
def test_a_local_is_looked_up_in_the_sources(check_plan, local, expected):
    inputs = disk(encrypted=Ref("local.given", False))
    source = f"locals {{\n  given = {local}\n}}\n{declaration(SPEC, 'a', inputs)}"
    assert outcome(check_plan(plan(resource(SPEC, "a", inputs, live=True)), source), ENCRYPTION) == expected


@pytest.mark.parametrize(("live", "expected"), [(False, ["failed"]), (True, ["undecided"])])
def test_a_false_in_a_dynamic_block_is_written_if_the_resource_is_new(check_plan, live, expected):
    planned = as_dynamic(resource(SPEC, "a", disk(encrypted=False), live=live), "block_device_mappings")
    assert outcome(check_plan(plan(planned)), ENCRYPTION) == expected


def test_a_new_set_that_is_all_zeros_proves_nothing(check_plan):
    planned = as_dynamic(resource(SPEC, "a", disk(), live=True), "block_device_mappings")
    planned.change["change"] |= {"actions": ["create"], "before": None}
    assert outcome(check_plan(plan(planned)), ENCRYPTION) == ["undecided"]


def test_a_zero_is_written_where_an_omission_would_show_the_default(check_plan):
    planned = resource(SPEC, "a", {"strategies": [{"spotPercentage": Ref("local.share", 0)}]}, live=True)
    run = check_plan(plan(planned), config="rules: {spot-percentage-bounds: {min: 50}}")
    assert outcome(run, "spot-percentage-bounds") == ["failed"]


def test_each_item_of_a_set_is_judged_by_its_own_block(check_plan):
    disks = [{"deviceName": "/dev/xvdz", "encrypted": False}, {"deviceName": "/dev/xvda"}]
    inputs = {"ebsBlockDevices": disks}
    run = check_plan(
        plan(resource("aws/elastigroup", "a", inputs, live=True)), declaration("aws/elastigroup", "a", inputs)
    )
    [found] = (each for each in run.report["findings"] if each["rule"] == ENCRYPTION)
    assert (found["path"], found["file"], found["line"]) == ("ebs_block_device[1].encrypted", "infra/main.tf", 4)


def test_sources_that_changed_since_the_plan_give_only_lines(check_plan):
    planned = as_dynamic(resource(SPEC, "a", disk(encrypted=False), live=True), "block_device_mappings")
    [found] = (
        each
        for each in check_plan(plan(planned), declaration(SPEC, "a", {"name": "newer"})).report["findings"]
        if each["rule"] == ENCRYPTION
    )
    assert (found["status"], found["line"]) == ("undecided", 1)


@pytest.mark.parametrize("live", [False, True])
def test_a_capacity_that_spot_chooses_is_not_pinned(check_plan, live):
    planned = resource("aws/ocean", "a", CLUSTER, live=live)
    for side in ("before", "after") if live else ():
        planned.change["change"][side]["desired_capacity"] = 7
    assert check_plan(plan(planned)).report["findings"] == []


@pytest.mark.parametrize(
    ("ignored", "expected"),
    [
        ("[desired_capacity]", []),
        ('[\n tags["a"], # desired_capacity,\n min_size,\n]', ["failed"]),
        ('[autoscaler[0].resource_limits, "desired_capacity"]', []),
        ("all", []),
        (None, ["undecided"]),
    ],
)
def test_ignore_changes_is_read_from_the_sources(check_plan, ignored, expected):
    inputs = CLUSTER | {"desiredCapacity": 2}
    source = ignored and declaration("aws/ocean", "a", inputs, ["*"]).replace("= all", f"= {ignored}")
    assert outcome(check_plan(plan(resource("aws/ocean", "a", inputs)), source), PINNED) == expected


def test_a_capacity_that_the_plan_does_not_set_back_is_ignored(check_plan):
    planned = resource("aws/ocean", "a", CLUSTER | {"desiredCapacity": 2, "minSize": 1}, live=True)
    for side in ("before", "after"):
        planned.change["change"][side]["desired_capacity"] = 0
    assert check_plan(plan(planned)).report["findings"] == []


@pytest.mark.parametrize(
    ("relevant", "source", "expected"),
    [
        ([], None, ["failed"]),
        ([{"resource": "random_pet.a", "attribute": ["keepers"]}], None, ["undecided"]),
        (
            [{"resource": "random_pet.a", "attribute": ["keepers"]}],
            declaration("index/statefulNodeAzure", "a", {}),
            ["failed"],
        ),
    ],
)
def test_an_unknown_block_is_omitted_unless_it_may_be_dynamic(check_plan, relevant, source, expected):
    document = plan(resource("index/statefulNodeAzure", "a", {}), relevant_attributes=relevant)
    run = check_plan(document, source, config="rules: {required-tags: {keys: [team]}}")
    assert outcome(run, "required-tags") == expected


def test_a_script_is_reported_as_it_was_written(check_plan):
    script = "#!/bin/bash\nexport DB_PASSWORD=Zr48kTq1mWp7x\n"
    run = check_plan(plan(resource("aws/ocean", "a", CLUSTER | {"userData": Ref("local.script", script)})))
    [message] = (each["message"] for each in run.findings() if each["rule"] == "no-plaintext-secrets")
    assert "on line 2." in message


SECRET = "Kd93mWp7-made-up"


@pytest.mark.parametrize("output", ["text", "json", "sarif", "junit", "markdown", "html", "github"])
@pytest.mark.parametrize("as_document", [plan, state])
def test_a_sensitive_value_is_checked_and_not_shown(write, command, output, as_document):
    inputs = {"strategies": [{"spotPercentage": {"$secret": 424217}}], "imageId": {"$secret": SECRET}}
    write(
        "main.tf",
        'resource "spotinst_ocean_aws_launch_spec" "a" {\n strategy {\n spot_percentage = sensitive(424217)\n }\n}',
    )
    run = command("check", write("plan.json", as_document(resource(SPEC, "a", inputs, live=True))), "--format", output)
    assert run.status == 1
    assert "spot-percentage-bounds" in run.out
    assert not [word for word in ("424217", SECRET) if word in run.out + run.err]


def test_a_literal_in_a_set_that_is_marked_as_a_whole_is_still_plain_text(check_plan):
    items = [{"key": "db-password", "value": "Zr48kTq1mWp7x"}, {"key": "api-token", "value": {"$secret": SECRET}}]
    document = plan(resource("gcp/elastigroup", "a", {"metadatas": items}))
    assert document["resource_changes"][0]["change"]["after_sensitive"]["metadata"] is True
    run = check_plan(document)
    assert outcome(run, "no-plaintext-secrets") == ["failed"]
    assert SECRET not in run.out


@pytest.mark.parametrize(
    ("token", "declared", "expected"),
    [
        (SECRET, {}, ["failed"]),
        (Ref("var.token"), {"default": SECRET}, ["failed"]),
        (Ref("var.token"), {}, []),
        (Ref("var.token"), {"default": SECRET, "sensitive": True}, []),
        (Ref("data.vault_generic_secret.spot.data"), {}, []),
    ],
)
def test_a_providers_token_is_plain_text_only_in_the_code(check_plan, token, declared, expected):
    document = plan(provider={"token": token}, variables={"token": SECRET})
    document["configuration"]["root_module"]["variables"]["token"] = declared
    if isinstance(token, Ref):  # Without the file it may be `file(var.token)`.
        assert outcome(check_plan(document), "no-plaintext-secrets") == ["undecided"] * len(expected)
    run = check_plan(document, f'provider "spotinst" {{\n  token = {getattr(token, "text", json.dumps(token))}\n}}')
    assert outcome(run, "no-plaintext-secrets", "provider.spotinst") == expected
    assert SECRET not in json.dumps(run)
    assert run.report["summary"]["resources"] == 0
