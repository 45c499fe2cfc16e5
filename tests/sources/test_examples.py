from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


def without_places(run):
    return sorted((f["urn"], f["rule"], f["path"], f["status"], f["message"]) for f in run.report["findings"])


@pytest.mark.parametrize(("example", "status"), [("insecure", 1), ("corrected", 0)])
def test_the_twins_give_the_same_findings(command, example, status):
    flags = ("--stack", "dev", "--format", "json")
    from_yaml = command("check", EXAMPLES / "yaml" / example, *flags)
    from_python = command("check", "--program", EXAMPLES / "python" / example, *flags)

    assert (from_yaml.status, from_python.status) == (status, status)
    assert without_places(from_yaml) == without_places(from_python)
    assert from_yaml.report["summary"] == from_python.report["summary"]
    assert from_yaml.report["summary"]["resources"] == 3
    assert bool(from_yaml.findings()) == (example == "insecure")
