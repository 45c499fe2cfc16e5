"""Plans as the command meets them: where they come from, what they are called, and what they leave out."""

import io
import json
import sys
from pathlib import Path

import pytest

from policypack.cli import auditing
from policypack.sources.terraform import json_output
from tests.support.plans import Planned, Ref, declaration, plan, resource
from tests.support.runs import CLUSTER, OPEN_IMDS

EXAMPLES = Path(__file__).parents[3] / "examples"
SPEC = "aws/oceanLaunchSpec"
OPEN = plan(resource("aws/ocean", "main", CLUSTER | OPEN_IMDS))
RAW_STATE = {"version": 4, "terraform_version": "1.11.4", "lineage": "a", "resources": [{"type": "spotinst_ocean_aws"}]}


def in_module(key, inputs):
    """A plan of module.pool[key], with one launch spec."""
    change, config = resource(SPEC, "this", inputs)
    module = f"module.pool[{json.dumps(key)}]"
    document = plan(Planned(change | {"address": f"{module}.{change['address']}", "module_address": module}, None))
    call = {"source": "./pool", "for_each_expression": {"references": ["var.pools"]}, "module": {"resources": [config]}}
    document["configuration"]["root_module"]["module_calls"] = {"pool": call}
    return document


@pytest.mark.parametrize("example", ["insecure", "corrected"])
def test_the_example_gives_the_findings_of_its_twin(command, example):
    runs = [command("check", EXAMPLES / tool / example, "--format", "json") for tool in ("terraform", "yaml")]
    assert runs[0].status == runs[1].status == (example == "insecure")
    assert runs[0].rules() == runs[1].rules()
    for found in runs[0].findings():
        assert found["path"].rpartition(".")[2] in Path(found["file"]).read_text().splitlines()[found["line"] - 1]


def test_a_finding_is_in_terraforms_words(check_plan):
    [found] = check_plan(OPEN, declaration("aws/ocean", "main", CLUSTER | OPEN_IMDS)).findings()
    assert {key: found[key] for key in ("urn", "name", "type", "path", "project", "stack", "file", "line")} == {
        "urn": "terraform:default::infra::spotinst_ocean_aws.main",
        "name": "spotinst_ocean_aws.main",
        "type": "spotinst_ocean_aws",
        "path": "instance_metadata_options.http_tokens",
        "project": "infra",
        "stack": "default",
        "file": "infra/main.tf",
        "line": 10,
    }


@pytest.mark.parametrize(
    ("stacks", "name"),
    [
        (["prod"], "prod::infra"),
        (["shop/prod"], "prod::shop"),
        (["a/dev", "infra/prod"], "prod::infra"),
        (["p*"], "default::infra"),
    ],
)
def test_stack_names_the_workspace(check_plan, stacks, name):
    run = check_plan(OPEN, flags=[f"--stack={each}" for each in stacks])
    assert run.findings()[0]["urn"] == f"terraform:{name}::spotinst_ocean_aws.main"


def test_standard_input_takes_the_working_directory_and_source_dir(write, command, monkeypatch):
    write(".git/HEAD", "")
    write("envs/code/main.tf", declaration("aws/ocean", "main", CLUSTER | OPEN_IMDS))
    monkeypatch.chdir("envs")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(json.dumps(OPEN, sort_keys=True).encode())))
    [found] = command("check", "-", "--source-dir", "code", "--format", "json").findings()
    assert (found["project"], found["file"]) == ("envs", "code/main.tf")


def test_a_downloaded_module_is_reported_at_its_call(check_plan, write):
    document = in_module("web", OPEN_IMDS)
    document["configuration"]["root_module"]["module_calls"]["pool"]["source"] = "acme/pool/spotinst"
    write("infra/.terraform/modules/modules.json", {"Modules": [{"Key": "pool", "Dir": ".terraform/modules/pool"}]})
    write("infra/.terraform/modules/pool/main.tf", declaration(SPEC, "this", OPEN_IMDS))
    found = check_plan(document, '\nmodule "pool" {\n}\n').findings()
    assert {(each["file"], each["line"]) for each in found} == {("infra/main.tf", 2)}


@pytest.mark.parametrize(
    "source", [b"resource {{{", b"\xff\xfe\x00", b'resource "spotinst_ocean_aws" "main" {\n a = [\n}']
)
def test_sources_that_cannot_be_read_cost_only_the_lines(check_plan, source):
    assert check_plan(OPEN, source).rules() == ["imdsv2-required"]


@pytest.mark.parametrize(
    ("waiver", "is_waived"),
    [
        ({"resource": 'module.pool["web.eu"].spotinst_ocean_aws_launch_spec.this'}, True),
        ({"resource": 'module.pool["web.eu"].*'}, True),
        ({"resource": "module.pool[*].*"}, True),
        ({"resource": 'terraform:default::infra::module.pool["web.*'}, True),
        ({"resource": 'module.pool["api"].*'}, False),
        ({"resource": "*infra*"}, False),
        ({"resource": "*", "path": "instance_metadata_options.http_tokens"}, True),
        ({"resource": "*", "path": "instanceMetadataOptions"}, True),
        ({"resource": "*", "path": "strategy"}, False),
    ],
)
def test_a_waiver_takes_an_address_and_either_tools_path(check_plan, waiver, is_waived):
    config = json.dumps({"waivers": [waiver | {"rule": "imdsv2-required", "reason": "Old agents"}]})
    run = check_plan(in_module("web.eu", OPEN_IMDS), config=config)
    assert ("imdsv2-required" in run.rules("waived")) == is_waived


def test_two_root_modules_share_no_baseline_entry(write, command):
    write(".git/HEAD", "")
    first, second = write("a/plan.json", OPEN), write("b/plan.json", OPEN)
    command("baseline", first, "--output", "known.json")
    assert [command("check", each, "--baseline", "known.json").status for each in (first, second)] == [0, 1]

    command("baseline", second, "--output", "known.json")
    write(first, plan(resource("aws/ocean", "main", CLUSTER)))
    command("baseline", first, "--output", "known.json", "--prune")
    [entry] = json.loads(Path("known.json").read_text())["entries"]
    assert entry["urn"] == "terraform:default::b::spotinst_ocean_aws.main"


def test_a_folder_search_reads_plans_and_warns_of_code_without_one(write, command):
    write("a/plan.json", in_module("web", OPEN_IMDS))
    for folder in ("a/pool", "b"):
        write(f"{folder}/main.tf", declaration(SPEC, "this", OPEN_IMDS))
    write("c/main.tf", 'resource "aws_vpc" "main" {}')
    run = command("check", ".", "--format", "json", "--require-complete")
    assert (run.status, run.report["complete"]) == (1, True)
    assert [warning.partition(":")[0] for warning in run.report["warnings"]] == ["b"]


def test_two_plans_in_one_folder_get_a_warning(write, command):
    assert "are all plans of" in command("check", write("a.json", OPEN), write("b.json", OPEN)).err


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("terraform.tfstate", RAW_STATE, "is a raw state file; pipe `terraform show -json"),
        ("tfplan", b"PK\x03\x04\x14\x00tfplan\xff", "is a binary plan; pipe `terraform show -json"),
        ("main.tf", "", "is Terraform code; pipe `terraform plan -out"),
        ("log.json", '{"@level":"info","@module":"terraform.ui"}\n{}', "is the log of a run"),
        ("plan.json", OPEN | {"errored": True}, "the plan failed"),
        ("plan.json", OPEN | {"format_version": "2.0"}, "upgrade spot-policy"),
        ("plan.json", OPEN | {"resource_changes": [{"address": 1}]}, "is not the output of `terraform show -json`"),
        ("plan.json", json.dumps(OPEN)[:-9], "is cut off"),
    ],
)
def test_what_cannot_be_checked_is_exit_2(write, command, name, content, said):
    run = command("check", write(name, content))
    assert run.status == 2
    assert said in run.err


def test_a_folder_search_passes_over_nothing_that_holds_spot_resources(write, command):
    write("plan.json", OPEN)
    write("state.json", RAW_STATE)
    write("cut.json", json.dumps(OPEN)[:-9])
    report = command("check", ".", "--format", "json").report
    assert [gap["file"] for gap in report["unchecked"]] == ["state.json"]
    assert [error.partition(":")[0] for error in report["errors"]] == ["cut.json"]


@pytest.mark.parametrize(
    ("complete", "more", "is_complete"),
    [
        (False, {}, False),
        (None, {}, False),
        (None, {"count_expression": {"constant_value": 2}}, False),
        (None, {"count_expression": {"constant_value": 0}}, True),
        (None, {"for_each_expression": {"references": ["var.pools"]}}, True),
        (True, {}, True),
    ],
)
def test_a_plan_that_lacks_a_declared_resource(check_plan, complete, more, is_complete):
    left_out = Planned(None, resource(SPEC, "a", {}).config | more)
    run = check_plan(plan(resource("aws/ocean", "main", CLUSTER), left_out, complete=complete))
    assert (run.status, run.report["complete"]) == (0, is_complete)


def test_a_type_of_a_newer_provider_is_a_gap(check_plan):
    change, _ = resource("aws/ocean", "main", CLUSTER)
    [gap] = check_plan(plan(Planned(change | {"type": "spotinst_future"}, None))).report["unchecked"]
    assert gap["reason"].startswith("spotinst_future is newer")


def test_a_new_cluster_is_found_by_its_reference(check_plan):
    group = {"oceanId": Ref("spotinst_ocean_aws.main.id"), "strategies": [{"spotPercentage": 50}]}
    run = check_plan(plan(resource("aws/ocean", "main", CLUSTER | {"spotPercentage": 80}), resource(SPEC, "a", group)))
    assert run.rules() == ["spot-percentage-on-both-levels"]


@pytest.mark.parametrize(
    ("references", "is_found"),
    [
        (["aws_subnet.a.id", "aws_subnet.a"], True),
        (["var.public", "aws_subnet.a.id", "aws_subnet.a", "aws_subnet.b.id", "aws_subnet.b"], False),
        (["local.subnets"], False),
    ],
)
def test_a_new_neighbour_is_found_only_by_a_reference_that_must_mean_it(check_plan, references, is_found):
    subnets = [resource("aws-subnet", name, {"mapPublicIpOnLaunch": name == "a"}) for name in "ab"]
    group = resource("aws/elastigroup", "web", {"subnetIds": ["$unknown", "$unknown"]})
    group.config["expressions"]["subnet_ids"] = {"references": references}
    assert ("no-public-subnet" in check_plan(plan(group, *subnets)).rules()) == is_found


def test_sharing_out_a_large_plan_changes_nothing(check_plan, monkeypatch):
    unknown = resource("aws/ocean", "main", CLUSTER | {"spotPercentage": "$unknown"})
    replaced = resource(
        SPEC, "a", OPEN_IMDS | {"oceanId": "o-0a1b2c3e"}, old={"oceanId": "o-0a1b2c3d"}, actions=["delete", "create"]
    )
    document, code = plan(unknown, replaced), declaration(SPEC, "a", OPEN_IMDS | {"oceanId": "o-0a1b2c3e"})
    alone = check_plan(document, code)
    assert {"imdsv2-required", "edit-forces-replacement"} <= set(alone.rules())
    monkeypatch.setattr(json_output, "_WORTH_WORKERS", 2)
    monkeypatch.setattr(auditing, "usable_cores", lambda: 2)
    assert check_plan(document, code) == alone
    unknown.config["expressions"] = {"name": 5}
    run = check_plan(plan(unknown, replaced))
    assert (run.status, "is not the output of `terraform show -json`" in run.err) == (2, True)


def test_changes_are_reviewed_and_old_inputs_are_not(check_plan):
    rehomed = resource(
        SPEC, "a", {"oceanId": "o-0a1b2c3e"}, old={"oceanId": "o-0a1b2c3d"}, actions=["delete", "create"]
    )
    gone = [
        Planned(resource(SPEC, action, OPEN_IMDS, actions=[action]).change, None) for action in ("delete", "forget")
    ]
    moved = resource(SPEC, "new", {"oceanId": "o-0a1b2c3d"}, live=True)
    moved.change["previous_address"] = "spotinst_ocean_aws_launch_spec.old"
    run = check_plan(plan(rehomed, *gone, moved))
    effects = {each["urn"].rpartition(".")[2]: each["effect"] for each in run.report["effects"]}
    assert effects == {"a": "replace", "delete": "delete"}
    assert (run.rules(), run.report["summary"]["resources"]) == (["edit-forces-replacement"], 2)


@pytest.mark.parametrize(
    ("config", "status"),
    [
        ("waivers: [{rule: imdsv2-required, resource: '*.old', reason: Old agent}]", "waived"),
        ("baseline: base.json", "baselined"),
    ],
)
def test_an_exemption_follows_a_moved_block(check_plan, command, config, status):
    check_plan(plan(resource(SPEC, "old", OPEN_IMDS, live=True)))
    command("baseline", "infra/plan.json", "--output", "base.json")
    moved = resource(SPEC, "new", OPEN_IMDS, live=True)
    assert check_plan(plan(moved), config=config).status == 1
    moved.change["previous_address"] = "spotinst_ocean_aws_launch_spec.old"
    run = check_plan(plan(moved), config=config)
    assert (run.status, run.report["summary"][status]) == (0, 1)
    assert "through a moved block, which works only until the rename is deployed" in run.err


def test_code_in_json_without_a_plan_draws_a_warning(check_plan, write, command):
    check_plan(plan())
    write("other/main.tf.json", {"resource": {"spotinst_ocean_aws": {"main": {"spot_percentage": 150}}}})
    assert "other: its .tf files declare Spot resources, which were not checked" in command("check", ".").err


def test_a_custom_rule_is_worded_for_terraform(check_plan, write):
    rule = {"id": "small", "category": "cost", "severity": "low", "summary": "S.", "why": "W.", "levels": "mandatory"}
    clause = {"types": ["aws/oceanLaunchSpec"], "check": "range", "path": "strategies[].spotPercentage", "max": 10}
    write("small.yaml", json.dumps(rule | {"fix": "Edit {input:strategies}.", "checks": [clause]}))
    planned = resource(SPEC, "a", {"oceanId": "o-0a1b2c3d", "strategies": [{"spotPercentage": 50}]})
    [found] = check_plan(plan(planned), config="custom_rules: [small.yaml]").findings()
    assert (found["path"], found["fix"]) == ("strategy[0].spot_percentage", "Edit strategy.")
