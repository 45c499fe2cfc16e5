from policypack.provider.snapshot import ReleaseRange, input_history
from tools.drift import drift, latest_inputs
from tools.sdk_inputs import read_inputs
from tools.snapshot import add_release

OCEAN = "spotinst:aws/ocean:Ocean"

SDK_MODULE = """
class ThingArgs:
    @pulumi.getter(name="diskSizes")
    def disk_sizes(self) -> pulumi.Input[Optional[Sequence[pulumi.Input['ThingDiskArgs']]]]: ...
class ThingDiskArgs:
    @pulumi.getter
    def labels(self) -> Optional[pulumi.Input[Mapping[str, pulumi.Input[_builtins.int]]]]: ...
class Thing(pulumi.CustomResource):
    def _internal_init(__self__):
        super(Thing, __self__).__init__('spotinst:index/thing:Thing', name)
"""


def test_inputs_are_read_from_an_sdk(tmp_path):
    (tmp_path / "thing.py").write_text(SDK_MODULE)
    kinds = {
        "diskSizes": "list",
        "diskSizes[]": "object",
        "diskSizes[].labels": "map",
        "diskSizes[].labels[]": "integer",
    }
    assert read_inputs(tmp_path) == {"spotinst:index/thing:Thing": kinds}


def test_a_release_closes_and_opens_spans():
    history = {}
    add_release(history, None, "1", {"t": {"kept": "string", "changed": "boolean", "gone": "string"}})
    add_release(history, "1", "2", {"t": {"kept": "string", "changed": "string"}})
    assert history["t"] == {
        "kept": [ReleaseRange("string", "1")],
        "changed": [ReleaseRange("boolean", "1", "1"), ReleaseRange("string", "2")],
        "gone": [ReleaseRange("string", "1", "1")],
    }


def test_the_snapshot_knows_when_an_input_changed_type():
    spans = input_history("spotinst:index/statefulNodeAzure:StatefulNodeAzure")["security.confidentialOsDiskEncryption"]
    assert spans == [ReleaseRange("boolean", "3.85.0", "3.120.1"), ReleaseRange("string", "3.120.2")]


def test_drift_names_broken_rules_and_uncovered_inputs():
    inputs = latest_inputs()
    assert drift(inputs) == ([], [])
    del inputs[OCEAN]["associatePublicIpAddress"]
    inputs[OCEAN] |= {"spotPercentage": "string", "nitroEnclaves": "boolean"}
    broken, uncovered = drift(inputs)
    assert "no-public-ip: aws/ocean associatePublicIpAddress was boolean, and is gone" in broken
    assert "spot-percentage-bounds: aws/ocean spotPercentage was integer, and is string" in broken
    assert uncovered == ["aws/ocean nitroEnclaves (boolean)"]
