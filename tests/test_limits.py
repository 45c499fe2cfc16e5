"""Input past a limit is refused at once, under a cap on memory and processor time."""

import base64
import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

from policypack.support.yamlfile import MAX_BYTES
from tests.support.runs import cluster, export

resource = pytest.importorskip("resource", reason="the caps need a Unix")

ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40))
ALIAS_TOWER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(5000))


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (1024**3, 1024**3))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def run_capped(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "policypack", *arguments], capture_output=True, text=True, preexec_fn=cap
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (ALIAS_BOMB, "with aliases expanded"),
        (ALIAS_TOWER, "nested deeper than the limit"),
        ("a: &a [*a]", "has no anchor before it"),
        ("a: " + "[" * 500_000, " nest"),
        ("#" * (MAX_BYTES + 1), "larger than the limit of 16 MB"),
    ],
    ids=["alias bomb", "alias tower", "alias cycle", "nesting", "size"],
)
def test_yaml(write, content, cause):
    done = run_capped("check", write("stack.json", export(cluster())), "--config", write("big.yaml", content))
    assert done.returncode == 2
    assert cause in done.stderr


def test_no_pattern_is_slow_on_long_text():
    """One that took quadratic time would run into the cap."""
    program = [sys.executable, "-m", "tests.support.long_text"]
    done = subprocess.run(program, cwd=Path(__file__).parent.parent, capture_output=True, text=True, preexec_fn=cap)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_gzip_bomb_in_user_data_is_undecided(write):
    bomb = base64.b64encode(gzip.compress(b"echo\n" * 20_000_000, 6)).decode()
    done = run_capped("check", write("stack.json", export(cluster(userData=bomb))), "--format", "json")
    statuses = {finding["rule"]: finding["status"] for finding in json.loads(done.stdout)["findings"]}
    assert statuses["no-plaintext-secrets"] == "undecided"


def test_a_file_far_past_the_limit_is_refused_unread(write, command):
    with Path(write("huge.json", "{")).open("ab") as sparse:
        sparse.truncate(64 * 1024**3)
    assert "huge.json: is larger than the limit" in command("check", "huge.json").err
