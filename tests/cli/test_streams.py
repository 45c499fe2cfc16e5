"""Standard streams that are full, closed or appended to, and outputs that would destroy something."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.runs import OPEN_IMDS, cluster, export, preview

pytestmark = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full and a POSIX shell")


@pytest.fixture
def shell(write):
    write("stack.json", export(cluster(**OPEN_IMDS)))
    program = f"{shlex.quote(sys.executable)} -m policypack"
    return lambda line: subprocess.run(f"{program} {line}", shell=True, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("check stack.json > /dev/full", "standard output: cannot be written: No space left on device"),
        ("rules > /dev/full", "standard output: cannot be written: No space left on device"),
        ("check stack.json --output /dev/full", "/dev/full: cannot be written: No space left on device"),
        ("check stack.json >&-", "standard output: is closed"),
        ("check - <&-", "standard input: is closed"),
    ],
)
def test_a_stream_that_fails_is_exit_2_and_one_line(shell, line, said):
    done = shell(line)
    assert (done.returncode, done.stderr) == (2, f"error: {said}\n")


def test_a_full_standard_error_leaves_the_status_alone(shell):
    assert shell("check missing.json 2> /dev/full").returncode == 2


@pytest.mark.parametrize("output", ["/dev/stdout >> log", "/dev/fd/3 3>> log"])
def test_a_report_is_appended_where_the_shell_appends(write, shell, output):
    write("log", "earlier\n")
    assert shell(f"check stack.json --output {output}").returncode == 1
    assert Path("log").read_text().startswith('earlier\naws.Ocean "main"')


def test_a_gap_is_said_once_where_both_streams_meet(write, shell):
    write("part.json", preview(cluster(), changeSummary={"same": 2}))
    assert shell("check part.json 2>&1").stdout.count("--show-sames") == 1
    assert "--show-sames" in shell("check part.json").stderr


@pytest.mark.parametrize("target", ["base.json", "other.json", "TEAM.YAML"])
def test_a_report_does_not_replace_an_input_of_another_run(write, command, target):
    command("baseline", write("stack.json", export(cluster(**OPEN_IMDS))), "--output", "base.json")
    write("other.json", preview(cluster()))
    write("TEAM.YAML", "profile: strict")
    before = Path(target).read_bytes()
    assert command("check", "stack.json", "--format", "json", "--output", target).status == 2
    assert Path(target).read_bytes() == before


@pytest.mark.parametrize("kind", ["text", "json", "sarif", "junit", "markdown", "html", "github"])
def test_a_report_replaces_an_earlier_one(write, command, kind):
    write("stack.json", export(cluster('"steps": [', **OPEN_IMDS)))
    assert [command("check", "stack.json", "--format", kind, "--output", "out").status for _ in range(2)] == [1, 1]
