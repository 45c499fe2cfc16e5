import os
import random
from pathlib import Path

import pytest

from policypack.model.span import Span
from policypack.reports.excerpts import Excerpts
from tests.support.audits import finding

pytestmark = pytest.mark.usefixtures("write")


def shown(file, line=None, number=1, **changes):
    if line is not None:
        Path(file).write_bytes(f"{line}\n".encode())
    excerpt = Excerpts().of(Span(file, number), finding(**changes))
    return excerpt and excerpt.text


@pytest.mark.parametrize(
    ("file", "line", "expected"),
    [
        ("a.yaml", "    httpTokens: optional\r", "httpTokens: optional"),
        ("a.yaml", "- httpTokens: 'optional'", "- httpTokens: 'optional'"),
        ("a.yaml", "httpTokens: ${tokens}", "httpTokens: ${tokens}"),
        ("a.yaml", "  main:", "main:"),
        ("a.yaml", "httpTokens: optional # hunter2", "httpTokens: optional ..."),
        ("a.yaml", "httpTokens: hunter2", "httpTokens: ..."),
        ("a.yaml", "httpTokens: {fn::secret: optional}", "httpTokens: { ..."),
        ("a.yaml", "{httpTokens: optional, password: hunter2}", "{httpTokens: optional, ..."),
        ("a.yaml", "{password: hunter2, httpTokens: optional}", None),
        ("a.yaml", "hunter2", None),
        ("a.py", "cluster = spot.aws.Ocean(", "cluster = spot.aws.Ocean("),
        ("a.py", 'Ocean("main", user_data=Output.secret("hunter2"))', 'Ocean("main", ...'),
        ("a.py", 'Ocean("hunter2")', "Ocean( ..."),
        ("a.py", 'key = "hunter2"; Ocean("main")', None),
        ("a.py", 'login("hunter2")', None),
        ("a.ts", 'const c = new spot.aws.Ocean("main", {', 'const c = new spot.aws.Ocean("main", ...'),
        ("a.go", '_, err := aws.NewOcean(ctx, "main", &aws.OceanArgs{', '_, err := aws.NewOcean(ctx, "main", ...'),
        ("a.pem", 'Ocean("main")', None),
    ],
)
def test_a_line_is_shown_as_far_as_the_finding_vouches_for_it(file, line, expected):
    assert shown(file, line) == expected


def test_numbers_are_shown_only_when_the_message_gives_them():
    about = {"path": ("strategies", 0, "spotPercentage"), "text": "strategies[0].spotPercentage is 150."}
    assert shown("a.yaml", "- spotPercentage: 150", **about) == "- spotPercentage: 150"
    assert shown("a.yaml", "- spotPercentage: 15", **about) == "- spotPercentage: ..."


@pytest.mark.parametrize(
    "changes",
    [
        {"rule": "no-plaintext-secrets"},
        {"text": 'It is [hidden], not "optional".'},
        {"fingerprint": ("[hidden]",)},
        {"status": "undecided"},
    ],
)
def test_no_line_is_shown_for_a_secret(changes):
    assert shown("a.yaml", "httpTokens: optional", **changes) is None


def test_no_arrangement_of_a_line_shows_a_secret():
    chance = random.Random(6)
    harmless = ["httpTokens: ", "optional", '"optional"', "main: ", "{", "}", "[", ", ", "- ", " ", "#", '"', "'"]
    harmless += ["Ocean(", '"main"', "x = ", ")", "fn::secret: ", "Output.secret(", "password: ", "\\"]
    excerpts = []
    for _ in range(1500):
        file = chance.choice(["a.yaml", "a.py"])
        secret = chance.choice(['"hunter2"', "'hunter2'", *(["hunter2", "hunter2: "] if file == "a.yaml" else [])])
        parts = [chance.choice(["", "httpTokens: ", "Ocean("]), *chance.choices(harmless, k=chance.randint(0, 5))]
        parts.insert(chance.randint(1, len(parts)), secret)
        excerpts.append(shown(file, "".join(parts)))
    assert sum(map(bool, excerpts)) > 300
    assert not [excerpt for excerpt in excerpts if excerpt and "hunter" in excerpt]


def test_only_regular_program_files_of_modest_size_are_read(write):
    line = "httpTokens: optional\n"
    Path("link.yaml").symlink_to(write("keys.txt", line))
    Path("loop.yaml").symlink_to("loop.yaml")
    os.mkfifo("pipe.yaml")
    write("large.yaml", line * 100_000)
    for file in ("link.yaml", "loop.yaml", "pipe.yaml", "large.yaml", "missing.yaml", "\0.yaml", "x" * 5000 + ".yaml"):
        assert shown(file) is None
    assert shown(write("short.yaml", line), number=2) is None
