"""Input past a limit is refused at once, under a cap on memory and processor time."""

import subprocess
import sys
from pathlib import Path

import pytest

from policypack.yamlfile import MAX_BYTES
from tests.support.runs import cluster, export

resource = pytest.importorskip("resource", reason="the caps need a Unix")

ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40))
ALIAS_TOWER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(5000))


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (1024**3, 1024**3))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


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
    arguments = ["check", write("stack.json", export(cluster())), "--config", write("big.yaml", content)]
    done = subprocess.run(
        [sys.executable, "-m", "policypack", *arguments], capture_output=True, text=True, preexec_fn=cap
    )
    assert done.returncode == 2
    assert cause in done.stderr


def test_a_file_far_past_the_limit_is_refused_unread(write, command):
    with Path(write("huge.json", "{")).open("ab") as sparse:
        sparse.truncate(64 * 1024**3)
    assert "huge.json: is larger than the limit" in command("check", "huge.json").err
