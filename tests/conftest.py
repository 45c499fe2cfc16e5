import json
from pathlib import Path

import pytest

from policypack.cli import main
from tests.support.runs import Run, export


@pytest.fixture(autouse=True)
def _no_outside_config(monkeypatch):
    monkeypatch.delenv("SPOT_POLICY_CONFIG", raising=False)


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes text, bytes or JSON to a file in a fresh working directory."""
    monkeypatch.chdir(tmp_path)

    def write(name, content):
        file = Path(name)
        file.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str | bytes) else json.dumps(content, indent=1)
        file.write_bytes(text.encode() if isinstance(text, str) else text)
        return name

    return write


@pytest.fixture
def command(write, capsys):
    """Runs spot-policy in that directory."""

    def command(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return command


@pytest.fixture
def check(write, command):
    """Checks an export of the given resources, with a JSON report."""

    def check(*states, config=None, flags=()):
        if config is not None:
            write("spot-policy.yaml", config)
        return command("check", write("stack.json", export(*states)), "--format", "json", *flags)

    return check


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped for want of a program")
    parser.addoption("--update-snapshots", action="store_true", help="rewrite tests/snapshots with today's findings")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"skipped under --no-skips: {report.longrepr[2]}"
    return report
