import json
import subprocess
import sys
from pathlib import Path

import pytest

from policypack.cli.outputs import FORMATS
from tests.support.runs import OPEN_IMDS, cluster, export


@pytest.fixture
def run(write, command):
    write("stack.json", export(cluster(**OPEN_IMDS)))
    return lambda flags="": command("check", "stack.json", *flags.split())


def test_one_run_writes_every_format(run):
    result = run(" ".join(f"--format {name} --output out.{name}" for name in FORMATS) + " --format json")
    assert result.status == 1
    assert "imdsv2-required" in result.rules()
    for name in FORMATS:
        assert Path(f"out.{name}").read_text(encoding="utf-8") == run(f"--format {name}").out


def test_a_single_pair_may_come_in_either_order(run):
    assert run("--output out --format json").out == ""
    assert json.loads(Path("out").read_text())["version"] == 1
    assert run("--output out").out == ""
    assert Path("out").read_text() == run().out == run("--output -").out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--format json --format sarif", "would both go to standard output"),
        ("--format json --output a --format sarif --output x/../a", "would both go to x/../a"),
        ("--format json --format sarif --output a --output b", "--output b has no --format of its own"),
        ("--output a --format json --output b --format sarif", "--output a has no --format of its own"),
        ("--output nowhere/a", "nowhere/a: cannot be written"),
    ],
)
def test_a_combination_that_cannot_work_writes_nothing(run, flags, cause):
    result = run(flags)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
    assert [file.name for file in Path().iterdir()] == ["stack.json"]


@pytest.mark.parametrize("file", ["stack.json", "link", "spot-policy.yaml", "accepted.json"])
def test_an_input_is_never_overwritten(run, write, file):
    write("spot-policy.yaml", "baseline: accepted.json")
    write("accepted.json", {"version": 1, "entries": []})
    Path("link").symlink_to("stack.json")
    before = Path(file).read_text()
    result = run(f"--format json --output {file}")
    assert (result.status, Path(file).read_text()) == (2, before)
    assert "is an input" in result.err


def test_junit_fails_on_advice_only_when_the_run_does(run, write):
    write("spot-policy.yaml", "{profile: essential, rules: {imdsv2-required: advisory}}")
    assert "<failure" not in run("--format junit").out
    assert "<failure" in run("--format junit --fail-on advisory").out


def test_colour_is_for_a_terminal_that_wants_it(run, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    assert "\x1b" not in run().out
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "\x1b" in run("--format text --output out --format text").out
    assert "\x1b" not in Path("out").read_text()
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in run().out


@pytest.mark.usefixtures("run")
def test_a_piped_run_loads_no_other_format():
    script = "import sys; from policypack.cli import main; main(['check', 'stack.json']); print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()[-1].split())
    assert "policypack.reports.text" in modules
    assert not modules & {"rich", "xml", "html", "policypack.reports.sarif"}


@pytest.mark.parametrize("name", FORMATS)
def test_no_report_quotes_a_secret_from_a_program(write, command, name):
    program = """
        name: shop
        runtime: yaml
        resources:
          beside:
            type: spotinst:aws:OceanLaunchSpec
            properties: {instanceMetadataOptions: {httpTokens: optional}, userData: {fn::secret: hunter2}}
          within:
            type: spotinst:aws:OceanLaunchSpec
            properties:
              instanceMetadataOptions:
                fn::secret:
                  httpTokens: hunter2
              userData: curl https://deploy:hunter2Xq9vLp4@git.internal/boot.sh
    """
    report = command("check", write("Pulumi.yaml", program), "--format", name).out
    assert all(text in report for text in ("imdsv2-required", "no-plaintext-secrets", "[hidden]"))
    assert "hunter2" not in report
