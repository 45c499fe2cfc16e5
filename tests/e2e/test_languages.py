"""A program that is run gets the URNs and findings of a real preview."""

import pytest

from tests.support.toolchains import PROGRAMS, add_go_module, add_node_modules


@pytest.mark.parametrize("language", ["typescript", "go"])
def test_a_run_agrees_with_a_preview(pulumi, command, pytestconfig, language):
    folder = pulumi.program(PROGRAMS / language)
    if language == "go":
        add_go_module(pytestconfig, folder)
    else:
        add_node_modules(pytestconfig, folder.parent)
    with (folder / "Pulumi.dev.yaml").open("a") as file:
        file.write("config: {'shop:sizes': {min: 5, max: 4}}\n")
    (folder / "preview.json").write_text(pulumi.succeed("preview", "--json", "--show-sames"))
    previewed, ran = (
        command("check", *source, "--format", "json") for source in ([folder / "preview.json"], ["--program", folder])
    )

    def verdicts(run):
        return sorted((each["urn"], each["rule"], each["path"], each["message"]) for each in run.findings())

    assert ran.report["complete"]
    assert verdicts(ran) == verdicts(previewed)
    assert {"spot-percentage-bounds", "imdsv2-required", "no-public-ip"} <= set(ran.rules())
    assert ran.report["summary"]["resources"] == previewed.report["summary"]["resources"]
