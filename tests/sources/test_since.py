"""`--since` judges the change: it excuses what the merge base had, and skips what the change cannot reach."""

import base64
import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from policypack.sources.since.dependencies import installs_the_same
from policypack.sources.since.installed import lend_node_modules
from policypack.sources.since.reach import Reach
from tests.support.runs import CLUSTER, OPEN_IMDS, cluster, export, preview

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git on PATH")
PUBLIC = {"associatePublicIpAddress": True}
WAIVER = {"rule": "imdsv2-required", "resource": "main", "reason": "Old agent"}


def git(*arguments):
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    return subprocess.check_output(["git", *identity, *arguments], text=True, stderr=subprocess.DEVNULL)


def commit():
    git("add", "--all")
    git("commit", "--allow-empty", "--message", "Change")


def program(name, **changes):
    main = {"type": "spotinst:aws:Ocean", "properties": CLUSTER | changes}
    return {"name": name, "runtime": "yaml", "resources": {"main": main}}


@pytest.fixture
def since(write, command):
    """Two projects, each with an old fault, on a branch from `trunk`."""
    git("init", "--initial-branch", "trunk")
    for name in ("shop", "billing"):
        write(f"{name}/Pulumi.yaml", program(name, **OPEN_IMDS))
        write(f"{name}/Pulumi.prod.yaml", "config: {}")
    commit()
    git("switch", "--create", "work")
    return lambda *flags: command("check", ".", "--since", "trunk", "--format", "json", "--require-complete", *flags)


def make_base():
    commit()
    git("branch", "--force", "trunk")


def outcome(run):
    return sorted(
        (f["project"], f["rule"], f["status"])
        for f in run.report["findings"]
        if f["status"] != "undecided" and f["category"] != "change"
    )


@pytest.mark.parametrize(("aliases", "status"), [([{"name": "main"}], 0), ([], 1)])
def test_a_renamed_resource_stays_excused_if_it_has_an_alias(since, write, aliases, status):
    renamed = program("shop", **OPEN_IMDS)
    renamed["resources"] = {"other": renamed["resources"]["main"] | {"options": {"aliases": aliases}}}
    write("shop/Pulumi.yaml", renamed)
    assert since().status == status


@pytest.mark.parametrize("is_committed", [False, True])
def test_only_what_the_change_adds_blocks(since, write, is_committed):
    write("shop/Pulumi.yaml", program("shop", **OPEN_IMDS, **PUBLIC))
    if is_committed:
        commit()
    run = since()
    assert outcome(run) == [("shop", "imdsv2-required", "baselined"), ("shop", "no-public-ip", "failed")]
    assert (run.status, run.report["skipped"]) == (1, [{"file": "billing/Pulumi.yaml", "reason": "unchanged"}])


def test_the_base_is_the_merge_base_and_not_the_tip(since, write):
    git("switch", "trunk")
    write("shop/Pulumi.yaml", program("shop", **PUBLIC))
    commit()
    git("switch", "work")
    write("shop/Pulumi.yaml", program("shop", **PUBLIC))
    assert outcome(since()) == [("shop", "no-public-ip", "failed")]


def test_a_run_that_skips_every_project_passes_and_says_so(since, write, command):
    write("README.md", "Words")
    write("api/Pulumi.yaml", "name: api\nruntime: dotnet")
    make_base()
    write("README.md", "Other words")
    run = command("check", ".", "--since", "trunk", "--require-complete")
    assert run == (0, "Nothing to check. Skipped 3 projects that the change cannot reach.\n", "")


def test_a_change_finding_only_advises_when_code_is_compared(since, write):
    write("shop/Pulumi.yaml", program("shop", **OPEN_IMDS, region="us-east-1"))
    run = since()
    assert run.status == 0
    assert [(f["category"], f["path"]) for f in run.findings()] == [("change", "region")]


def test_a_new_stack_has_nothing_to_excuse(since, write):
    write("shop/Pulumi.eu.yaml", "config: {}")
    assert [(f["stack"], f["status"]) for f in since().report["findings"]] == [("eu", "failed"), ("prod", "baselined")]


def test_a_stack_file_reaches_a_project_that_links_to_it(since, write):
    Path("billing/Pulumi.prod.yaml").unlink()
    Path("billing/Pulumi.prod.yaml").symlink_to("../shop/Pulumi.prod.yaml")
    make_base()
    write("shop/Pulumi.prod.yaml", "config: {share: 150}")
    assert since().report["skipped"] == []


def test_the_base_is_judged_by_todays_config(since, write):
    write("spot-policy.yaml", "rules: {required-tags: {keys: [team]}}")
    run = since()
    assert (run.status, run.report["summary"]["baselined"], run.report["skipped"]) == (0, 4, [])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({}, {"not_waivable": ["imdsv2-required"]}),
        ({}, {"waivers": [WAIVER | {"expires": "2020-01-01"}]}),
        ({"waivers": [WAIVER]}, {}),
        ({"waivers": [WAIVER | {"expires": "2020-01-01"}]}, None),
        ({"unknown_key": 1}, {}),
    ],
)
def test_what_is_never_excused(since, write, before, after):
    write("spot-policy.yaml", before)
    make_base()
    Path("spot-policy.yaml").unlink() if after is None else write("spot-policy.yaml", after | {"version": 1})
    assert {status for _, _, status in outcome(since())} == {"failed"}


def test_a_base_that_cannot_be_read_excuses_nothing_and_says_why(since, write):
    write("shop/Pulumi.prod.yaml", "config: [")
    make_base()
    write("shop/Pulumi.prod.yaml", "config: {}")
    run = since()
    assert outcome(run) == [("shop", "imdsv2-required", "failed")]
    assert "--since excuses nothing here, because shop/Pulumi.prod.yaml:" in run.err


def test_without_a_merge_base_all_is_checked_and_nothing_is_excused(since, write):
    git("switch", "--orphan", "apart")
    write("README.md", "Words")
    git("checkout", "trunk", "--", ".")
    commit()
    run = since()
    assert (run.status, len(run.findings())) == (1, 2)
    assert "no merge base" in run.err


@pytest.mark.parametrize("ref", ["origin/trunk", "--output=x", ""])
def test_a_ref_that_names_nothing_is_exit_2(since, command, ref):
    run = command("check", ".", f"--since={ref}")
    assert run.status == 2
    assert "shallow clone" in run.err


def test_an_export_is_compared_only_with_its_own_earlier_version(since, write):
    write("old.json", export(cluster(project="old", **OPEN_IMDS)))
    make_base()
    write("billing/new.json", export(cluster(project="new", **OPEN_IMDS)))
    assert {(project, status) for project, _, status in outcome(since())} >= {("old", "baselined"), ("new", "failed")}


def test_the_working_tree_the_index_and_the_stash_are_left_alone(since, write):
    write("shop/notes.txt", "stashed")
    git("stash", "--include-untracked")
    write("shop/Pulumi.yaml", program("shop", **PUBLIC))
    git("add", "--all")
    os.utime("billing/Pulumi.yaml", (1, 1))

    def everything():
        return {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}

    before = everything()
    assert len(since().report["skipped"]) == 1
    assert everything() == before


def test_the_first_commit_is_checked_in_full(write, command):
    git("init")
    write("Pulumi.yaml", program("shop"))
    assert command("check", ".", "--since", "HEAD", "--require-complete").status == 0
    write("Pulumi.yaml", program("shop", **PUBLIC))
    assert command("check", ".", "--since", "HEAD").status == 1


OLD_PASSWORD, NEW_PASSWORD = "export DB_PASSWORD=Zq7vR2mX9pLk4Tn", "export DB_PASSWORD=Kp3wS8nY1qMj5Ux"


def secret_statuses(run):
    return [status for _, rule, status in outcome(run) if rule == "no-plaintext-secrets"]


@pytest.mark.parametrize("is_encoded", [False, True])
@pytest.mark.parametrize(
    ("lines", "status"),
    [(["date", OLD_PASSWORD], "baselined"), ([OLD_PASSWORD, NEW_PASSWORD], "failed"), ([NEW_PASSWORD], "failed")],
)
def test_an_old_credential_excuses_no_other(since, write, lines, status, is_encoded):
    def write_script(*lines):
        script = "\n".join(["#!/bin/bash", *lines, ""])
        write(
            "shop/Pulumi.yaml",
            program("shop", userData=base64.b64encode(script.encode()).decode() if is_encoded else script),
        )

    write_script(OLD_PASSWORD)
    make_base()
    write_script(*lines)
    run = since()
    assert (secret_statuses(run), run.status) == ([status], int(status == "failed"))


@pytest.mark.parametrize("is_submodule", [False, True])
def test_the_base_reads_files_outside_its_project(since, write, is_submodule):
    write("scripts/boot.sh", f"#!/bin/bash\n{OLD_PASSWORD}\n")
    if is_submodule:
        commit_apart("scripts")
    write("shop/Pulumi.yaml", program("shop", userData={"fn::readFile": "../scripts/boot.sh"}))
    make_base()
    write("shop/notes.txt", "Words")
    assert secret_statuses(since()) == ["baselined"]


def commit_apart(folder):
    for arguments in (["init"], ["add", "--all"], ["commit", "--message", "Change"]):
        git("-C", folder, *arguments)


def test_a_waiver_that_a_submodule_drops_is_not_excused(since, write):
    write("shop/policy/team.yaml", {"waivers": [WAIVER]})
    commit_apart("shop/policy")
    write("spot-policy.yaml", "extends: shop/policy/team.yaml")
    make_base()
    write("shop/policy/team.yaml", "version: 1")
    assert [status for _, _, status in outcome(since())] == ["failed", "failed"]


@pytest.mark.parametrize("team", ["../platform/team.yaml", "ignored/team.yaml"])
def test_the_bases_config_may_extend_one_that_git_does_not_track(write, command, monkeypatch, team):
    git("init", "app")
    monkeypatch.chdir("app")
    Path(team).parent.mkdir()
    Path(team).write_text("version: 1")
    Path(".gitignore").write_text("ignored")
    Path("Pulumi.yaml").write_text(json.dumps(program("shop", **PUBLIC)))
    Path("spot-policy.yaml").write_text(f"extends: {team}")
    commit()
    Path("spot-policy.yaml").write_text(f"extends: {team}\nversion: 1")
    run = command("check", ".", "--since", "HEAD")
    assert (run.status, run.err) == (0, "")


PYTHON = """import pulumi
from sizes import SHARE
pulumi.CustomResource("spotinst:aws/oceanLaunchSpec:OceanLaunchSpec", "web", {
    "oceanId": "o-1a2b3c4d", "associatePublicIpAddress": True, "strategies": [{"spotPercentage": SHARE}]})
"""


@pytest.fixture
def with_library(since, write):
    write(".gitignore", "__pycache__")
    write("libs/sizes.py", "SHARE = 50")
    write("data/Pulumi.yaml", "name: data\nruntime: python")
    write("data/requirements.txt", "pulumi")

    def run(first_line, changes):
        write("data/__main__.py", f"{first_line}\n{PYTHON}")
        make_base()
        for file, text in changes.items():
            write(file, text)
        return {f["rule"]: f["status"] for f in since("--run").report["findings"] if f["project"] == "data"}

    return run


def test_the_base_runs_with_its_own_library(with_library):
    found = with_library("import sys; sys.path.append('../libs')", {"libs/sizes.py": "SHARE = 150"})
    assert (found["spot-percentage-bounds"], found["no-public-ip"]) == ("failed", "baselined")


def test_a_library_that_the_environment_links_in_cannot_excuse_its_new_fault(with_library, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path("libs").resolve()))
    assert with_library("", {"libs/sizes.py": "SHARE = 150"})["spot-percentage-bounds"] == "failed"


@pytest.mark.parametrize(("changed", "status"), [("settings/share.txt", "failed"), ("tools/share.txt", "baselined")])
def test_a_linked_library_cannot_excuse_a_fault_in_a_file_that_it_reads(
    with_library, write, monkeypatch, changed, status
):
    write("settings/share.txt", "50")
    write("libs/sizes.py", "import os\nSHARE = int(open(os.path.dirname(__file__) + '/../settings/share.txt').read())")
    monkeypatch.setenv("PYTHONPATH", str(Path("libs").resolve()))
    found = with_library("", {changed: "150"})
    assert (found["no-public-ip"], found.get("spot-percentage-bounds", "baselined")) == (status, status)


def test_a_variable_that_names_the_repository_leads_the_base_to_its_own_files(with_library, monkeypatch):
    monkeypatch.setenv("CHECKOUT", str(Path.cwd()))
    found = with_library(
        "import os, sys; sys.path.append(os.environ['CHECKOUT'] + '/libs')", {"libs/sizes.py": "SHARE = 150"}
    )
    assert (found["spot-percentage-bounds"], found["no-public-ip"]) == ("failed", "baselined")
    assert os.environ["CHECKOUT"] == str(Path.cwd())


@pytest.mark.parametrize(("is_editable", "status"), [(True, "baselined"), (False, "failed")])
def test_an_installed_copy_of_the_project_excuses_nothing(with_library, write, monkeypatch, is_editable, status):
    record = {"url": Path("data").resolve().as_uri(), "dir_info": {"editable": is_editable}}
    write("packages/data-1.dist-info/direct_url.json", record)
    monkeypatch.setenv("PYTHONPATH", str(Path("packages").resolve()))
    found = with_library("import sys; sys.path.append('../libs')", {"data/names.py": "NAME = 'web'"})
    assert found["no-public-ip"] == status


def test_nothing_is_excused_in_a_project_whose_dependencies_changed(with_library):
    found = with_library("import sys; sys.path.append('../libs')", {"data/requirements.txt": "pulumi>=3"})
    assert found["no-public-ip"] == "failed"


@pytest.mark.parametrize(
    ("hook", "first_line", "changed", "status"),
    [
        ("{top}", "", "data/names.py", "baselined"),
        ("{top}", "import data.names", "data/names.py", "failed"),
        ("{top}", "", "libs/names.py", "failed"),
        ("{top}/src", "", "libs/names.py", "baselined"),
        ("import acme_finder", "", "data/names.py", "failed"),
        ("import acme_finder", "", ".github/workflows/check.yml", "baselined"),
    ],
)
def test_a_repository_that_is_installed_as_editable(
    with_library, write, monkeypatch, hook, first_line, changed, status
):
    """As `uv sync` and `poetry install` leave it. PYTHONPATH does here what a .pth file does in site-packages."""
    hook = hook.format(top=Path.cwd())
    write("packages/acme-1.dist-info/direct_url.json", {"url": Path.cwd().as_uri(), "dir_info": {"editable": True}})
    write("packages/acme-1.dist-info/RECORD", "acme.pth,,")
    write("packages/acme.pth", hook)
    write("data/names.py", "")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(Path("packages").resolve()), hook]))
    found = with_library(f"{first_line}\nimport sys; sys.path.append('../libs')", {changed: "NAME = 'web'"})
    assert found["no-public-ip"] == status


@pytest.mark.parametrize(
    ("name", "old", "new", "is_same"),
    [
        ("package.json", {"name": "a"}, {"name": "a", "scripts": {"lint": "eslint"}, "description": "A"}, True),
        ("package.json", {"name": "a"}, {"name": "a", "scripts": {"postinstall": "patch-package"}}, False),
        ("package.json", {"overrides": {"b": "1"}}, {"overrides": {"b": "2"}}, False),
        ("package.json", "[]", "{", False),
        ("pyproject.toml", "[project]\n", "[tool.ruff]\nfix = true\n[project]\n\n[tool.mypy]\nstrict = true", True),
        ("pyproject.toml", "[tool.ruff]\n[tool.uv]\na = 1", "[tool.ruff]\n[tool.uv]\na = 2", False),
    ],
)
def test_which_edits_of_a_manifest_change_the_dependencies(write, name, old, new, is_same):
    assert installs_the_same(Path(write(f"old/{name}", old)), Path(write(f"new/{name}", new))) == is_same


@pytest.mark.parametrize(("name", "status"), [("shop", "baselined"), ("store", "failed")])
def test_a_moved_project_stays_excused_if_it_keeps_its_name(since, write, name, status):
    os.renames("shop", "apps/shop")
    write("apps/shop/Pulumi.yaml", program(name, **OPEN_IMDS, **PUBLIC))
    found = [each for each in outcome(since()) if each[0] == name]
    assert found == [(name, "imdsv2-required", status), (name, "no-public-ip", "failed")]


@pytest.mark.parametrize(("folder", "path", "status"), [("us/data", "..", 1), ("eu/apps/data", "../..", 0)])
def test_a_moved_projects_base_reads_the_files_that_it_read_then(since, write, folder, path, status):
    write("eu/sizes.py", "SHARE = 50")
    write("us/sizes.py", "SHARE = 150")
    write("eu/data/Pulumi.yaml", "name: data\nruntime: python")
    write("eu/data/__main__.py", f"import sys; sys.path.append('..')\n{PYTHON}")
    make_base()
    os.renames("eu/data", folder)
    write(f"{folder}/__main__.py", f"import sys; sys.path.append('{path}')\n{PYTHON}")
    run = since("--run")
    assert (run.status, run.err) == (status, "")
    assert ("data", "no-public-ip", "baselined") in outcome(run)


def test_a_copy_of_a_project_has_nothing_to_excuse(since):
    shutil.copytree("shop", "apps/shop")
    assert [each["file"] for each in since().findings()] == ["apps/shop/Pulumi.yaml"]


@pytest.mark.parametrize(("requirements", "status"), [("pulumi", 0), ("pulumi>=3", 1)])
def test_moving_a_manifest_changes_no_dependency(since, write, requirements, status):
    write("Pulumi.yaml", "name: data\nruntime: python")
    for file, text in {"__main__.py": PYTHON, "sizes.py": "SHARE = 50", "requirements.txt": "pulumi"}.items():
        write(file, text)
    make_base()
    Path("data").mkdir()
    git("mv", "Pulumi.yaml", "__main__.py", "sizes.py", "requirements.txt", "data")
    write("data/requirements.txt", requirements)
    run = since("--run")
    assert (run.status, "edits its dependencies in data/requirements.txt" in run.err) == (status, bool(status))


def test_the_hint_for_a_shallow_clone_works(since, write, command, monkeypatch):
    write("shop/notes.txt", "Words")
    commit()
    git("clone", "--depth", "1", Path.cwd().as_uri(), "clone")
    monkeypatch.chdir("clone")
    hint = command("check", ".", "--since", "origin/trunk").err.split("`git ")[1].partition("`")[0]
    git(*shlex.split(hint))
    assert command("check", ".", "--since", "origin/trunk").status == 0
    assert 'Did you mean "origin/trunk"?' in command("check", ".", "--since", "trunk").err


def test_a_workspaces_own_packages_lead_to_the_copy(write, tmp_path):
    manifests = [write(f"top/{name}/package.json", {"name": f"@acme/{name}"}) for name in ("linked", "copied")]
    for file in ("top/node_modules/other/index.js", "top/node_modules/@acme/copied/index.js", "copy/package.json"):
        write(file, "")
    Path("top/node_modules/@acme/linked").symlink_to("../../linked")
    files = [file.removeprefix("top/") for file in manifests]
    lend_node_modules(tmp_path / "top", tmp_path / "copy", files, own_packages_from_copy=True)
    found = [Path("copy/node_modules", name).resolve() for name in ("@acme/linked", "@acme/copied", "other")]
    assert found == [tmp_path / "copy/linked", tmp_path / "copy/copied", tmp_path / "top/node_modules/other"]


@pytest.mark.parametrize(
    ("changed", "file", "text", "is_reached"),
    [
        ("apps/web/index.ts", "apps/api/index.ts", 'new Ocean("web", {name: "web-1"})', False),
        ("apps/web/Pulumi.dev.yaml", "apps/api/index.ts", 'import {x} from "../web/index"', False),
        ("docs/guide.md", "apps/api/index.ts", "", False),
        ("apps/web/index.ts", "package.json", '{"workspaces": ["apps/web", "apps/api"]}', False),
        ("libs/ocean/index.ts", "apps/api/index.ts", "", True),
        ("package-lock.json", "apps/api/index.ts", "", True),
        ("docs/motd.md", "apps/api/index.ts", 'read("../../docs/motd.md")', True),
        ("apps/web/index.ts", "apps/api/index.ts", 'import {x} from "../web/index"', True),
        ("apps/web/index.ts", "apps/api/index.ts", 'import {x} from "@acme/site"', True),
        ("apps/web/index.ts", "apps/api/package.json", '{"dependencies":{"@acme/site":"*"}}', True),
        ("apps/web/index.ts", "libs/ocean/index.ts", 'require("@acme/site/sizes")', True),
        ("apps/web/boot.sh", "apps/api/Pulumi.yaml", "fn::readFile: ../web/boot.sh", True),
        ("apps/web/sizes.py", "apps/api/__main__.py", "from apps.web import sizes", True),
        ("apps/web/sizes.py", "apps/api/__main__.py", 'sys.path.append(Path(__file__).parents[1] / "web")', True),
        ("apps/web/pool.go", "apps/api/main.go", 'import "example.com/infra/apps/web"', True),
        ("apps/web/pools/index.ts", "apps/api/index.ts", 'import {x} from "@acme/pools"', True),
        ("apps/web/pools/pool.go", "apps/api/main.go", 'import (\n\t"example.com/pools/spot"\n)', True),
        ("apps/web/src/acme/sizes.py", "apps/api/__main__.py", "from acme import sizes", True),
        ("apps/web/sizes.py", "apps/api/sizes.py", "import sizes", False),
        ("apps/web/share.txt", "apps/api/__main__.py", 'open(join(os.pardir, "web", "share.txt"))', True),
    ],
)
def test_which_changes_reach_another_project(write, changed, file, text, is_reached):
    files = [write(f"apps/{name}/Pulumi.yaml", "") for name in ("web", "api")]
    files += [write("apps/web/package.json", {"name": "@acme/site"}), write(changed, ""), write(file, text)]
    files += [write("apps/web/pools/package.json", {"name": "@acme/pools"})]
    files += [write("apps/web/pools/go.mod", "module example.com/pools")]
    assert Reach(Path(), files, {changed}).reaches("apps/api") == is_reached


@pytest.mark.parametrize(
    ("runtime", "changed", "is_dependency"),
    [
        ("python", "infra/requirements/prod.txt", True),
        ("python", "ci/requirements-dev.txt", True),
        ("python", "docs/requirements.md", False),
        ("python", "infra/constraints.py", False),
        ("nodejs", "package-lock.json", True),
        ("nodejs", "infra/package.json", True),
        ("nodejs", "libs/ocean/package.json", True),
        ("nodejs", "website/package.json", False),
        ("nodejs", "patches/@acme+pools+1.0.0.patch", True),
        ("go", "go.sum", True),
        ("go", "services/api/go.mod", False),
    ],
)
def test_which_files_hold_a_projects_dependencies(write, runtime, changed, is_dependency):
    files = [write(changed, ""), write("infra/Pulumi.yaml", ""), write("infra/index.ts", 'import "@acme/pools"')]
    files.append(write("libs/ocean/package.json", {"name": "@acme/pools"}))
    assert Reach(Path(), files, {changed}).changed_dependency_files("infra", runtime) == [changed] * is_dependency


@pytest.mark.parametrize("project", [".", "infra"])
@pytest.mark.parametrize(("changed", "is_own"), [("index.js", True), ("packages/pools/index.js", False)])
def test_a_library_inside_a_project_is_not_the_projects_own_code(write, project, changed, is_own):
    names = (changed, "Pulumi.yaml", "package.json", "packages/pools/package.json")
    files = [write(Path(project, name).as_posix(), "") for name in names]
    assert Reach(Path(), files, {files[0]}).changes_only(project) == is_own


@pytest.mark.parametrize(
    ("changed", "code", "is_own"),
    [
        ("infra/sizes.json", 'require("../../infra/sizes.json")', False),
        ("infra/sizes.json", 'require("../sizes.json"); team = "infra"', True),
        ("infra/Pulumi.dev.yaml", 'require("../../infra/sizes.json")', True),
        ("infra/Pulumi.dev.yaml", 'read(join(__dirname, "..", "..", "infra", `Pulumi.${stack}.yaml`))', False),
    ],
)
def test_a_projects_file_that_a_library_reads_is_not_only_its_own(write, changed, code, is_own):
    files = [write(name, "") for name in (changed, "infra/Pulumi.yaml", "libs/pools/package.json")]
    files.append(write("libs/pools/index.js", code))
    assert Reach(Path(), files, {files[0]}).changes_only("infra") == is_own


@pytest.mark.parametrize(("changed", "is_own"), [(".github/workflows/check.yml", True), ("tsconfig.json", False)])
def test_setting_up_the_check_changes_no_library(write, changed, is_own):
    files = [write(name, "") for name in (changed, "spot-policy.yaml", "infra/Pulumi.yaml")]
    assert Reach(Path(), files, set(files[:2])).changes_only("infra") == is_own


@pytest.mark.parametrize("is_committed", [False, True])
@pytest.mark.parametrize(
    ("changed", "status"),
    [
        ("api/Program.cs", 2),
        ("api/Pulumi.dev.yaml", 2),
        ("libs/Pools.cs", 2),
        ("api/README.md", 0),
        ("other/Program.cs", 0),
    ],
)
def test_a_preview_that_is_older_than_its_program_closes_no_gap(write, command, is_committed, changed, status):
    git("init")
    for name in ("api", "other"):
        write(f"{name}/Pulumi.yaml", f"name: {name}\nruntime: dotnet")
        write(f"{name}/Pulumi.dev.yaml", "config: {}")
    commit()
    os.utime(write("api/dev.json", preview(cluster(project="api"))), (1, 1))
    if is_committed:
        commit()
    assert command("check", "api", "--require-complete").status == 0
    write(changed, "# Edited")
    if is_committed:
        commit()
        os.utime("api/dev.json")  # As in a fresh clone.
    run = command("check", "api", "--require-complete")
    assert (run.status, "has changed since api/dev.json was saved" in run.out) == (status, bool(status))
    write("api/dev.json", preview(cluster("newer", project="api")))
    assert command("check", "api", "--require-complete").status == 0
