import asyncio
import contextvars
from pathlib import Path

import pulumi
import pulumi_spotinst as spot
import pytest

from policypack.testing import assert_passes

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(autouse=True)
def _in_a_fresh_folder(write):
    pass


def group(tokens="required", share=50):
    options = {"http_tokens": tokens}
    return spot.aws.OceanLaunchSpec(
        "batch", ocean_id="o-12345678", instance_metadata_options=options, strategies=[{"spot_percentage": share}]
    )


@pytest.mark.parametrize("language", ["python", "yaml"])
def test_a_folder(language):
    assert_passes(EXAMPLES / language / "corrected")
    with pytest.raises(AssertionError, match=r"insecure/.*:\d+: batch: .* leaves IMDSv1 open.*\[imdsv2-required\]"):
        assert_passes(EXAMPLES / language / "insecure")


def test_a_function():
    assert_passes(group)
    with pytest.raises(AssertionError, match=r"test_testing\.py:\d+: batch: instanceMetadataOptions"):
        assert_passes(lambda: group("optional"))


def test_config_stack_and_fail_on(write):
    rules = "{spot-percentage-bounds: {level: advisory, max: 20}}"
    config = write("team.yaml", f"stacks: [{{match: shop/prod, rules: {rules}}}]")
    assert_passes(group, config=config, stack="shop/prod")
    with pytest.raises(AssertionError, match="spot-percentage-bounds"):
        assert_passes(group, config=config, stack="shop/prod", fail_on="advisory")


@pytest.mark.parametrize(
    ("program", "said"),
    [(lambda: None, "no Spot resource was built"), (lambda: 1 / 0, "ZeroDivisionError"), ("nowhere", "Pulumi.yaml")],
)
def test_what_was_not_checked_does_not_pass(program, said):
    with pytest.raises(AssertionError, match=said):
        assert_passes(program)


def test_a_gap_is_a_warning_unless_the_run_must_be_complete():
    def build():
        group().id.apply(lambda made: made and group())

    with pytest.warns(UserWarning, match="this callback may build Spot resources"):
        assert_passes(build)
    with pytest.raises(AssertionError, match=r"test_testing\.py:\d+: this callback may build"):
        assert_passes(build, require_complete=True)
    assert_passes(group, require_complete=True)


def test_it_uses_the_tests_config_and_leaves_its_mocks_alone():
    class Mocks(pulumi.runtime.Mocks):
        def new_resource(self, args):
            return "own-id", args.inputs

        def call(self, args):
            return {}

    async def own_test():
        pulumi.runtime.set_mocks(Mocks(), project="own")
        pulumi.runtime.set_all_config({"project:share": "150"})
        with pytest.raises(AssertionError, match="is 150"):
            assert_passes(lambda: group(share=pulumi.Config().require_int("share")))
        return pulumi.get_project(), await group().id.future()

    assert contextvars.copy_context().run(asyncio.run, own_test()) == ("own", "own-id")
