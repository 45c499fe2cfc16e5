"""The GitHub Action's check step, the pre-commit hook and the GitLab recipe, run as their hosts would run them."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml

from tests.support.runs import OPEN_IMDS, cluster, export

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text(encoding="utf-8"))
ONLY_IMDS = "profile: essential\nrules: {imdsv2-required: mandatory}\n"


class StepResult(NamedTuple):
    status: int
    commands: list[str]
    summary: str
    outputs: str


@pytest.fixture
def action(write, tmp_path):
    def action(**given):
        values = {f"inputs.{name}": spec.get("default", "") for name, spec in ACTION["inputs"].items()}
        values |= {f"inputs.{name.replace('_', '-')}": value for name, value in given.items()}
        values["steps.install.outputs.python"] = sys.executable
        step = next(step for step in ACTION["runs"]["steps"] if step["id"] == "check")
        env = {name: values[expression.strip("${} ")] for name, expression in step["env"].items()}
        files = {name: tmp_path / write(name, "") for name in ("GITHUB_STEP_SUMMARY", "GITHUB_OUTPUT")}
        done = subprocess.run(
            ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]],
            cwd=values[step["working-directory"].strip("${} ")],
            env=os.environ | env | files | {"RUNNER_TEMP": tmp_path, "GITHUB_WORKSPACE": tmp_path},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.stderr == ""
        obeyed = re.sub(r"::stop-commands::(\w+)\n.*?\n::\1::\n", "", done.stdout, flags=re.DOTALL)
        commands = [line for line in obeyed.splitlines() if line.startswith("::") or "##[" in line]
        return StepResult(done.returncode, commands, *(file.read_text(encoding="utf-8") for file in files.values()))

    return action


def test_no_input_is_pasted_into_a_script():
    assert not [step["id"] for step in ACTION["runs"]["steps"] if "${{" in step["run"]]


def test_the_action_annotates_summarises_and_fails(action, write):
    name = "-a $(touch ran) b.json"
    write(f"infra/{name}", export(cluster(**OPEN_IMDS), cluster("old", controllerId="old", **OPEN_IMDS)))
    write("infra/team.yaml", ONLY_IMDS + "waivers: [{rule: imdsv2-required, resource: old, reason: Old agent}]")
    step = action(paths=f"{name}\n\n", config="team.yaml", sarif_file="out.sarif", working_directory="infra")
    assert (step.status, step.outputs) == (1, "status=1\n")
    assert [line.split("::")[1] for line in step.commands] == [f"error file=infra/{name},title=imdsv2-required"]
    assert "Old agent" in step.summary
    assert len(json.loads(Path("infra/out.sarif").read_text())["runs"][0]["results"]) == 1
    assert not Path("infra/ran").exists()


def test_the_action_checks_the_whole_checkout_by_default(action):
    shutil.copytree(ROOT / "examples/yaml/insecure", "infra")
    step = action(fail_on="never", stack="dev")
    assert step.status == 0
    assert step.commands[0].startswith("::error file=infra/Pulumi.yaml,line=")


def test_the_action_passes_on_what_to_check_and_to_require(action, write):
    shutil.copytree(ROOT / "examples/yaml/insecure", "infra")
    write("api/Pulumi.yaml", "name: api\nruntime: dotnet")
    assert action(require_complete="true", fail_on="never").status == 2
    step = action(require_complete="true", run="true", exclude="old\napi\n", select="cost", stack="dev\nprod")
    assert (step.status, [line.split("title=")[1].split("::")[0] for line in step.commands]) == (
        1,
        ["spot-percentage-bounds"],
    )
    assert action(run="yes").status == action(since="origin/main").status == 2


def test_the_action_says_when_nothing_was_checked(action):
    step = action(paths="##[warning]missing.json")
    assert (step.status, len(step.commands)) == (2, 1)
    assert "Nothing was checked" in step.commands[0]
    assert "Nothing was checked" in step.summary


def gitlab_job():
    recipe = re.search(r"## GitLab.*?```yaml\n(.*?)```", (ROOT / "docs/ci.md").read_text(encoding="utf-8"), re.DOTALL)
    return yaml.safe_load(recipe[1])["spot-policy"]


def gitlab_script():
    return gitlab_job()["script"][-1].replace("spot-policy check", f"{shlex.quote(sys.executable)} -m policypack check")


@pytest.mark.parametrize(("example", "status"), [("insecure", 1), ("corrected", 0)])
def test_the_hook_and_the_gitlab_job_judge_a_repository(command, example, status):
    shutil.copytree(ROOT / "examples/yaml" / example, "infra")
    for step in ("init", "commit --allow-empty --message Start"):
        subprocess.run(["git", "-c", "user.name=test", "-c", "user.email=test@example.com", *step.split()], check=True)
    for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text()):
        assert re.search(hook.get("files", ""), "infra/Pulumi.yaml")
        assert command(*hook["entry"].split()[1:], *hook["args"]).status == status

    for base in ("", "HEAD"):
        environment = os.environ | {"CI_MERGE_REQUEST_DIFF_BASE_SHA": base}
        assert subprocess.run(["bash", "-c", gitlab_script()], env=environment).returncode == status
    artifacts = gitlab_job()["artifacts"]
    assert all(Path(file).is_file() for file in (artifacts["reports"]["junit"], *artifacts["paths"]))


@pytest.mark.usefixtures("write")
def test_the_gitlab_job_does_not_blame_a_merge_request_for_the_target_branch():
    """A merged results pipeline runs on the merge of both branches."""

    def commit():
        for step in ("init", "add --all", "commit --allow-empty --message Change"):
            subprocess.run(["git", "-c", "user.name=t", "-c", "user.email=t@example.com", *step.split()], check=True)
        return subprocess.check_output(["git", "rev-parse", "HEAD"], text=True).strip()

    variables = {"CI_MERGE_REQUEST_DIFF_BASE_SHA": commit()}
    shutil.copytree(ROOT / "examples/yaml/insecure", "infra")
    variables["CI_MERGE_REQUEST_TARGET_BRANCH_SHA"] = commit()
    assert subprocess.run(["bash", "-c", gitlab_script()], env=os.environ | variables).returncode == 0
