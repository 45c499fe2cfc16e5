import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.runs import OPEN_IMDS, cluster, export, preview

PROGRAM = "name: yaml\nruntime: yaml\nresources:\n  main: {type: 'spotinst:aws:Ocean'}\n"
OPEN = export(cluster(**OPEN_IMDS))


def stacks_in(run):
    return sorted(f["urn"].split("::spotinst")[0] for f in run.findings() if f["rule"] == "imdsv2-required")


def test_a_monorepo(write, command):
    write("a/Pulumi.yaml", PROGRAM)
    write("a/Pulumi.dev.yaml", "config: {}")
    write("b/.out/dev.json", OPEN)
    write("b/PROD.JSON", json.dumps(preview(cluster(stack="prod", **OPEN_IMDS))).encode("utf-16"))
    write("env/pyvenv.cfg", "")
    for folder in (".git", "node_modules/x", "env/lib", ".pulumi/history"):
        write(f"{folder}/broken.json", "")
    write("package.json", {"name": "x", "steps": [{"run": "y"}]})
    write("tsconfig.json", '{\n  // options\n  "compilerOptions": {},\n}')
    write("launch.json", '{"version": "0.2.0", /* more */}')
    write("rows.jsonl", '{"a": 1}\n{"a": 2}\n')
    assert command("baseline", "b", "--output", "baseline.json").status == 0
    assert command("check", "b", "--format", "json", "--output", "report.json").status == 1
    Path("b/loop").symlink_to("..")
    Path("b/again.json").symlink_to(".out/dev.json")

    run = command("check", ".", "a", "b/PROD.JSON", "--format", "json")
    assert (run.status, run.err) == (1, "")
    assert stacks_in(run) == ["urn:pulumi:dev::shop", "urn:pulumi:dev::yaml", "urn:pulumi:prod::shop"]


@pytest.mark.parametrize("length", [0, 1, 5, 12, 20, 45, 300])
def test_a_cut_off_export_is_an_error_and_hides_no_other(write, command, length):
    write("fleet/a.json", json.dumps(OPEN)[:length])
    write("fleet/b.json", OPEN)
    run = command("check", "fleet", "--format", "json")
    assert (run.status, stacks_in(run)) == (2, ["urn:pulumi:dev::shop"])
    assert "a.json" in run.err


@pytest.mark.parametrize(("name", "text"), [("a.json", "error: no stack named x"), ("Pulumi.yaml", "name: [")])
def test_other_unreadable_files(write, command, name, text):
    write(f"fleet/{name}", text)
    write("fleet/b.json", OPEN)
    run = command("check", "fleet", "--format", "json")
    assert (run.status, len(stacks_in(run))) == (2, 1)
    assert name in run.err


def test_a_folder_with_nothing_to_check(write, command):
    write("docs/package.json", {"name": "x"})
    run = command("check", "docs")
    assert (run.status, run.out) == (2, "")
    assert "docs: holds no Pulumi YAML program" in run.err


@pytest.mark.parametrize(("runtime", "advice"), [("python", "--program infra"), ("dotnet", "--json --show-sames")])
@pytest.mark.parametrize("path", [".", "infra/Pulumi.yaml", "infra/__main__.py"])
def test_a_program_in_code_is_not_run_and_does_not_pass(write, command, runtime, advice, path):
    write("infra/Pulumi.yaml", f"name: shop\nruntime: {{name: {runtime}}}")
    write("infra/__main__.py", "open('ran', 'w')")
    run = command("check", path)
    assert (run.status, run.out) == (2, "")
    assert advice in run.err
    assert not list(Path().rglob("ran"))


def test_beside_other_sources_it_gets_a_warning_unless_it_was_checked(write, command):
    write("infra/Pulumi.yaml", "name: billing\nruntime: python")
    write("infra/__main__.py", "")
    write("shop.json", export(cluster()))
    run = command("check", ".")
    assert run.status == 0
    assert "this Python program was not checked" in run.err
    assert command("check", ".", "--program", "infra").err == ""
    write("billing.json", export(cluster(project="billing")))
    assert command("check", ".").err == ""


def test_run_takes_each_stack_file_and_skips_a_project_without_the_named_one(write, command):
    for name, stacks in (("shop", ("dev", "prod")), ("blog", ("dev",))):
        write(f"{name}/Pulumi.yaml", f"name: {name}\nruntime: python")
        write(f"{name}/__main__.py", f"import pulumi\nopen(f'../{name}-{{pulumi.get_stack()}}.ran', 'w')")
        for stack in stacks:
            write(f"{name}/Pulumi.{stack}.yaml", "config: {}")
    assert command("check", ".", "--run", "--stack", "prod", "--require-complete").status == 0
    assert [file.stem for file in Path().glob("*.ran")] == ["shop-prod"]


def test_links_and_pipes(write, command):
    write("elsewhere/a.json", OPEN)
    write("fleet/b.json", export(cluster()))
    Path("fleet/more").symlink_to("../elsewhere")
    os.mkfifo("fleet/pipe.json")
    run = command("check", "fleet")
    assert run.status == 0
    assert "links that leave the folder are not followed" in run.err
    Path("fleet/broken.json").symlink_to("gone.json")
    assert command("check", "fleet").status == 2


@pytest.mark.parametrize(("written", "shown"), [("src/main.ts", "infra/src/main.ts"), ("gone.ts", "gone.ts")])
def test_a_previews_positions_are_resolved_against_its_project(write, command, written, shown):
    write("infra/Pulumi.yaml", "name: shop\nruntime: nodejs")
    write("infra/src/main.ts", "")
    write("infra/out/preview.json", preview(cluster(**OPEN_IMDS) | {"sourcePosition": f"project:///{written}#7,3"}))
    findings = command("check", "infra/out/preview.json", "--format", "json").findings()
    assert {(finding["file"], finding["line"]) for finding in findings} == {(shown, 7)}


def test_progress_is_shown_on_a_terminal_only(write, command, monkeypatch):
    write("a.json", OPEN)
    write("b.json", export(cluster(stack="prod")))
    plain = command("check", ".", "--format", "json")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    shown = command("check", ".", "--format", "json")
    assert (plain.err, shown.out) == ("", plain.out)
    assert "2/2" in shown.err


@pytest.mark.parametrize("path", ["a.json", "Pulumi.yaml"])
def test_the_command_imports_only_the_reader_that_it_needs(write, path):
    write("a.json", OPEN)
    write("Pulumi.yaml", PROGRAM)
    code = f"import sys; from policypack.cli import main; main(['check', '{path}']); print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not modules & {"pulumi", "grpc", "rich", "policypack.sources.pulumi.programs.run"}
    assert ("policypack.sources.pulumi.yaml_program" in modules) == (path == "Pulumi.yaml")
