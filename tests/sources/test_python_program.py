"""The process round a run. What the mocks do is tested in this process, in test_mocked_run.py."""

import base64
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from textwrap import dedent

import pytest

from policypack.model.identity import StackName
from policypack.model.resource import UNKNOWN
from policypack.sources.pulumi.programs.python.interpreter import interpreter_of
from policypack.sources.pulumi.programs.run import run_program
from policypack.sources.pulumi.project import Project

PROJECT = "name: shop\nruntime: python\n"
IMPORTS = """import functools, pulumi, pulumi_spotinst as spot
ocean = functools.partial(spot.aws.Ocean, image_id="ami-1", security_groups=["sg-1"], subnet_ids=["subnet-1"])
"""


@pytest.fixture
def program(write):
    def program(code, project=PROJECT):
        write("infra/Pulumi.yaml", project)
        write("infra/__main__.py", IMPORTS + dedent(code).lstrip("\n"))

    return program


def read(stack="dev", answers=None):
    project = Project(Path("infra/Pulumi.yaml"))
    return run_program(project, StackName(None, None, stack), answers and Path(answers), 120)


def test_findings_point_at_the_line_and_the_programs_output_stays_out(write, command):
    write("infra/Pulumi.yaml", PROJECT + "main: src/")
    write("infra/src/__main__.py", "import os, parts\nprint('noise')\nos.system('echo noise >&2')\nparts.build()")
    write(
        "infra/src/parts.py",
        IMPORTS + "def build():\n  ocean('a',\n    instance_metadata_options={'http_tokens': 'optional'})",
    )
    run = command("check", "--program", "infra", "--format", "json")
    [finding] = [finding for finding in run.findings() if finding["rule"] == "imdsv2-required"]
    assert (run.status, finding["file"], finding["line"]) == (1, "infra/src/parts.py", 4)
    assert finding["urn"] == "urn:pulumi:::shop::spotinst:aws/ocean:Ocean::a"
    assert "noise" not in run.err


def test_the_stacks_config(program, write):
    code = """
    config = pulumi.Config()
    network = config.require_object("network")
    ocean(
        "a",
        spot_percentage=config.get_int("share") or 10,
        region=config.require("region"),
        controller_id=config.get("absent", "fallback") + config.require("version"),
        user_data=config.require_secret("password").apply(lambda text: f"login {text}"),
        max_size=config.require_secret_int("password"),
        key_name=config.get("password"),
        subnet_ids=network["subnets"],
        image_id=network["key"],
    )
    """
    program(code, PROJECT + "config: {share: 50, region: {default: eu-west-1}}")
    write(
        "infra/Pulumi.dev.yaml",
        "config:\n  spotinst:token: plain\n  shop:share: 80\n  shop:version: 1.30\n  shop:password: {secure: abc}\n"
        "  shop:network: {subnets: [one], key: {secure: abc}}",
    )
    source = read()
    cluster, provider = source.resources
    expected = {"spotPercentage": 80, "region": "eu-west-1", "controllerId": "fallback1.3", "subnetIds": ["one"]}
    expected |= dict.fromkeys(("userData", "maxSize", "keyName", "imageId"), UNKNOWN)
    assert expected.items() <= cluster.inputs.items()
    assert cluster.secrets == {("userData",), ("maxSize",)}
    assert (*provider.origin, provider.inputs["token"]) == ("infra/Pulumi.dev.yaml", 2, "plain")
    assert provider.name.startswith("default_3_")
    assert (source.error, source.warnings) == (None, [])


@pytest.mark.parametrize(
    ("stack", "config", "advice"),
    [
        ("dev", "config: {mode: {secure: abc}}", "is encrypted: read it with require_secret, or give --answers"),
        ("dev", "environment: [team/dev]", "an environment may set"),
        (None, "config: {mode: big}", "depends on the stack: give --stack"),
    ],
)
def test_a_decision_on_config_that_we_lack(program, write, stack, config, advice):
    program("ocean('a', max_size=9 if pulumi.Config().get('mode') == 'big' else 1)")
    write("infra/Pulumi.dev.yaml", config)
    error = read(stack).error
    assert (error.file, error.line) == ("infra/__main__.py", 3)
    assert advice in error.cause


def test_config_can_be_answered(program, write):
    program("ocean('a', max_size=9 if pulumi.Config().get('mode') == 'big' else 1)")
    write("infra/Pulumi.dev.yaml", "config: {mode: {secure: abc}}")
    assert read(answers=write("answers.yaml", "config: {mode: big}")).resources[0].inputs["maxSize"] == 9


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("x = 1\nraise ValueError('no zones')", "__main__.py:4: the program failed: ValueError: no zones"),
        ("x = (", "__main__.py:3: the program failed: SyntaxError"),
        ("import not_installed", "pulumi install"),
        ("import os; os._exit(0)", "ended abruptly, with status 0"),
    ],
)
def test_a_crash_is_exit_2(program, command, code, said):
    program(code)
    run = command("check", "--program", "infra")
    assert (run.status, run.out) == (2, "")
    assert said in run.err


@pytest.mark.skipif(sys.platform != "linux", reason="looks for the process in /proc")
def test_the_time_limit_stops_what_the_program_started(write, command):
    write("infra/Pulumi.yaml", PROJECT)
    write("infra/__main__.py", "")
    Path(write("infra/venv/bin/python", "#!/bin/sh\nsleep 60 &\necho $! > child\nwait\n")).chmod(0o755)
    run = command("check", "--program", "infra", "--program-timeout", "1")
    assert run.status == 2
    assert "stopped after 1 s" in run.err
    assert soon(has_ended, Path("infra/child").read_text().strip())


def soon(holds, *arguments):
    return any(holds(*arguments) or time.sleep(0.05) for _ in range(1200))


def has_ended(process_id):
    with suppress(OSError):
        return Path("/proc", process_id, "stat").read_text().split()[2] == "Z"
    return True


@pytest.mark.skipif(sys.platform != "linux", reason="looks for the process in /proc")
@pytest.mark.parametrize(("name", "status"), [("SIGTERM", -15), ("SIGHUP", -1), ("SIGINT", 130)])
def test_a_signal_ends_the_program_and_leaves_no_files(write, name, status):
    write("infra/Pulumi.yaml", PROJECT)
    write("infra/__main__.py", "")
    script = "#!/bin/sh\nmktemp\nsleep 90 &\nfirst=$!\nsetsid sleep 90 &\necho $$ $first $! > new\nmv new ids\nwait\n"
    Path(write("infra/venv/bin/python", script)).chmod(0o755)
    (temporary := Path("temporary").absolute()).mkdir()
    number = getattr(signal, name)
    with subprocess.Popen(
        [sys.executable, "-m", "policypack", "check", "--program", "infra"],
        env=os.environ | {"TMPDIR": str(temporary), "PYTHONPATH": str(Path(__file__).parents[2])},
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),  # A background job starts with some ignored.
    ) as process:
        assert soon(Path("infra/ids").exists)
        process.send_signal(number)
        assert process.wait(60) == status
    assert all(soon(has_ended, each) for each in Path("infra/ids").read_text().split())
    assert not list(temporary.iterdir())


@pytest.mark.parametrize(
    ("project", "stack", "value"),
    [
        ("", "dbPassword: correcthorse", "config.require('dbPassword')[2:9]"),
        (
            "",
            "db: {admin: {pw: correcthorse}}",
            "base64.b64encode(config.require_object('db')['admin']['pw'].encode())",
        ),
        ("config: {word: {default: correcthorse, secret: true}}", "size: 1", "config.require('word')[::-1]"),
    ],
)
def test_a_crash_shows_no_part_of_a_secret(program, write, command, project, stack, value):
    program(f"import base64; config = pulumi.Config()\nraise ValueError({value})", PROJECT + project)
    write("infra/Pulumi.dev.yaml", f"config:\n  {stack}")
    run = command("check", "--program", "infra", "--stack", "dev", "--format", "json")
    assert run.status == 2
    assert "__main__.py:4: the program failed: ValueError" in run.err
    forms = ["rrectho", "esroh", base64.b64encode(b"correct").decode()[:8]]
    assert not any(form in run.out + run.err for form in forms)


def test_the_users_modules_are_followed_into_callbacks_and_branches(program, write):
    program("import parts\nparts.build(ocean)")
    code = """
    import pulumi
    def build(ocean):
        me = pulumi.runtime.invoke("cloud:index:getMe", {}).value
        first = ocean("a", spot_percentage=150 if me["id"] is None else 50)
        first.id.apply(lambda _: ocean("b", spot_percentage=150))
    """
    write("infra/parts.py", dedent(code))
    source = read()
    assert [each.inputs["spotPercentage"] for each in source.resources] == [UNKNOWN, 150]
    assert [tuple(gap.place) for gap in source.gaps] == [("infra/parts.py", 5)]
    assert not Path("infra/__pycache__").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="stands in for the interpreter with a shell script")
def test_an_interpreter_without_pulumi(program, write, command):
    program("")
    Path(write("infra/.venv/bin/python", f'#!/bin/sh\nexec "{sys.executable}" -S "$@"\n')).chmod(0o755)
    run = command("check", "--program", "infra")
    assert run.status == 2
    assert "No module named 'pulumi'" in run.err


@pytest.mark.parametrize(
    ("options", "environments", "chosen"),
    [
        ("{virtualenv: env}", ["infra/env", "infra/.venv"], "infra/env"),
        ("{virtualenv: missing}", ["infra/venv", "active"], "infra/venv"),
        ("{toolchain: uv}", [".venv", "active"], ".venv"),
        ("{}", [".venv", "active"], "active"),
    ],
)
def test_the_projects_interpreter(write, monkeypatch, options, environments, chosen):
    monkeypatch.setenv("VIRTUAL_ENV", str(Path("active").absolute()))
    write("pyproject.toml", "")
    for environment in environments:
        write(f"{environment}/bin/python", "")
    project = Project(Path(write("infra/Pulumi.yaml", f"name: a\nruntime: {{name: python, options: {options}}}")))
    assert Path(os.path.relpath(interpreter_of(project))) == Path(chosen, "bin/python")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ((), "give a PATH, or --program DIR"),
        (("--program", "nowhere"), "is not a folder with a Pulumi.yaml"),
        (("--program", "infra", "--program-timeout", "nan"), "write a number of seconds"),
        (("--program", "infra", "--answers", "answers.yaml"), "answers.yaml:1: "),
        (("infra", "--answers", "answers.yaml"), "give it with --program"),
    ],
)
def test_wrong_arguments(program, write, command, arguments, said):
    program("")
    write("answers.yaml", "invoke: []")
    run = command("check", *arguments)
    assert run.status == 2
    assert said in run.err
