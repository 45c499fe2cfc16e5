"""Go programs. Most tests run one case of tests/support/programs/go/main.go."""

import re
import shutil
from pathlib import Path

import pytest

from policypack.model.resource import UNKNOWN
from policypack.policy.audit import audit
from policypack.policy.config.load import command_config
from policypack.policy.evaluator import Evaluator
from policypack.support.errors import InputError
from tests.support.toolchains import PROGRAMS, add_go_module

ENCRYPTED = {"secure": "v1:bWFkZS11cA==:bWFkZS11cA=="}


@pytest.fixture(scope="module")
def project(tmp_path_factory, pytestconfig):
    folder = tmp_path_factory.mktemp("go") / "infra"
    shutil.copytree(PROGRAMS / "go", folder)
    add_go_module(pytestconfig, folder)
    return folder


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    return tmp_path_factory.mktemp("builds")


@pytest.fixture
def run_case(run_stack, project, builds):
    return lambda case, answers=None, **config: run_stack(
        project, {"case": case, **config}, answers=answers, builds=builds
    )


def line_of(text, file="main.go"):
    return next(n for n, line in enumerate((PROGRAMS / "go" / file).read_text().split("\n"), 1) if text in line)


def blocking(source):
    return {each.rule for each in audit([source], Evaluator(command_config(None))).findings if each.blocking}


def test_a_component_has_its_urns_aliases_transforms_and_callers(run_case, project):
    before = {file: file.read_bytes() for file in project.rglob("*") if file.is_file()}
    source = run_case("", sizes={"min": 1, "max": 4})
    resources = {each.name: each for each in source.resources}
    ocean = resources["web-ocean"]
    assert source.complete
    assert ocean.address == "urn:pulumi:prod::shop::acme:infra:Pool$spotinst:aws/ocean:Ocean::web-ocean"
    assert ocean.aliases == (ocean.address.replace("web-", "site-"),)
    assert resources["group"].address.replace("::group", "::old") in resources["group"].aliases
    assert (ocean.inputs["maxSize"], ocean.inputs["spotPercentage"]) == (4, 150)
    assert ocean.inputs["instanceMetadataOptions"]["httpTokens"] == "optional"
    assert [(Path(each.file).name, each.line) for each in (ocean.origin, *ocean.callers)] == [
        ("pool.go", line_of("spot.NewOcean", "pool/pool.go")),
        ("component.go", line_of("pool.New", "component.go")),
        ("main.go", line_of("return component")),
    ]
    after = {file: file.read_bytes() for file in project.rglob("*") if file.is_file()}
    assert after == before | {project / "Pulumi.prod.yaml": after[project / "Pulumi.prod.yaml"]}


def test_outputs_and_encrypted_config_are_unknown_and_no_gap(run_case):
    source = run_case("unknowns", size=ENCRYPTED, script=ENCRYPTED, phrase=ENCRYPTED)
    assert (source.error, source.gaps) == (None, [])
    unknown = {key for key, value in source.resources[0].inputs.items() if value is UNKNOWN}
    assert unknown == {"subnetIds", "imageId", "maxSize", "userData", "keyName"}
    assert source.resources[0].secrets == {("maxSize",), ("userData",)}


def test_a_plain_invoke_blocks_nothing_and_is_a_gap_until_it_is_answered(run_case):
    source = run_case("plain invoke")
    [gap] = source.gaps
    assert "function: 'aws:ec2/getSubnets:getSubnets'" in gap.fix
    assert source.resources[0].inputs["iamInstanceProfile"] is UNKNOWN
    assert blocking(source) == {"spot-percentage-bounds"}
    answer = {"function": "aws:ec2:getSubnets", "result": {"ids": ["subnet-0a1b2c3d"], "owner": "123456789012"}}
    answered = run_case("plain invoke", {"invokes": [answer]})
    assert answered.complete
    assert answered.resources[0].inputs["subnetIds"] == ["subnet-0a1b2c3d"]


def test_a_decision_on_encrypted_config_is_a_gap_until_it_is_answered(run_case):
    assert [gap.place.line for gap in run_case("plain secret", tier=ENCRYPTED).gaps] == [line_of('Require("tier")')]
    answered = run_case("plain secret", {"config": {"tier": "gold"}}, tier=ENCRYPTED)
    assert (answered.complete, len(answered.resources)) == (True, 2)


def test_a_plain_object_with_an_encrypted_field_is_a_gap(run_case):
    assert [gap.place.line for gap in run_case("secret field", plan={"tier": ENCRYPTED}).gaps] == [line_of('"silver"')]
    assert run_case("secret field", plan={"tier": "bronze"}).complete


@pytest.mark.parametrize(("field", "is_gap"), [("tier", True), ("password", False)])
def test_an_encrypted_field_is_a_gap_unless_it_is_only_wrapped_as_an_input(run_case, field, is_gap):
    source = run_case("secret object", login={"user": "admin", "tier": "bronze", field: ENCRYPTED})
    assert (source.error, [gap.place.line for gap in source.gaps]) == (None, [line_of("&login")] * is_gap)


def test_a_helper_that_takes_a_function_is_judged_by_the_function_that_it_gets(run_case):
    expected = [line_of(text) for text in ("twice(id, addGroup)", "twice(id, then)", "return then(id)")]
    assert sorted(gap.place.line for gap in run_case("helpers").gaps) == expected


def test_only_a_callback_that_waits_and_may_build_is_a_gap(run_case):
    assert [gap.place.line for gap in run_case("other", canary=True).gaps] == [line_of("return addGroup(id)")]
    ran = run_case("known callback")
    assert (ran.complete, len(ran.resources)) == (True, 2)


def test_a_panic_has_its_line_and_no_part_of_a_secret(run_case):
    error = run_case("panic", password="correct-horse").error
    assert (error.line, "horse" in str(error)) == (line_of("cannot use"), False)
    assert "Missing required configuration variable 'shop:tier'" in str(run_case("plain secret").error)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ('var size int = "horse"\nfunc main() {}', r"main.go:2: the program does not compile.*\nRun `go build` in"),
        ('import _ "example.com/missing"\nfunc main() {}', r"example.com/missing.*\nRun `go mod tidy` in infra"),
    ],
)
def test_a_build_that_fails_says_what_to_run(run_stack, write, project, code, expected):
    write("infra/Pulumi.yaml", "name: shop\nruntime: go")
    write("infra/go.mod", "module shop\ngo 1.21")
    write("infra/main.go", f"package main\n{code}")
    with pytest.raises(InputError, match=expected) as raised:
        run_stack("infra")
    assert "horse" not in str(raised.value)


def test_a_workspace_is_built_without_a_write_to_it(run_stack, write, project):
    [version] = re.findall(r"github.com/blang/semver (\S+)", (project / "go.mod").read_text())
    write("go.work", "go 1.21\nuse ./infra\nreplace example.com/words => ./words")
    write("words/go.mod", "module example.com/words\ngo 1.21")
    write("words/words.go", 'package words\nconst Last = "reached"')
    write("infra/Pulumi.yaml", "name: shop\nruntime: go")
    # With no go.sum, Go would write go.work.sum.
    write(
        "infra/go.mod",
        f"module shop\ngo 1.21\nrequire example.com/words v0.0.0\nrequire github.com/blang/semver {version}",
    )
    imports = 'import ("example.com/words"; _ "github.com/blang/semver")'
    write("infra/main.go", f"package main\n{imports}\nfunc main() {{ panic(words.Last) }}")
    assert "main.go:3: the program failed: panic" in str(run_stack("infra").error)
    assert not Path("go.work.sum").exists()


@pytest.mark.parametrize(("runtime", "tool"), [("go", "go"), ("nodejs", "node")])
def test_a_missing_toolchain_names_the_stack_and_hides_no_other_project(write, command, monkeypatch, runtime, tool):
    write("infra/Pulumi.yaml", f"name: shop\nruntime: {runtime}")
    write("infra/Pulumi.prod.yaml", "config: {}")
    write("infra/main.go", "package main")
    write("edge/Pulumi.yaml", "name: edge\nruntime: yaml\nresources: {a: {type: 'spotinst:aws:Ocean'}}")
    monkeypatch.setenv("PATH", "")
    run = command("check", ".", "--run", "--format", "json")
    assert (run.status, bool(run.findings())) == (2, True)
    assert f"{tool} is not on PATH; install" in run.err
    assert "shop/prod" in run.err
