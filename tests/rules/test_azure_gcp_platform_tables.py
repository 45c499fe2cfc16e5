"""The Azure, Google Cloud and platform tables as a whole: what must not block, and one finding for one mistake."""

import random

import pytest

from policypack.catalogue.builtin import builtin_rules
from policypack.catalogue.rule import ActiveRule
from policypack.engine.findings import CRASHED
from policypack.provider.schema import require_type
from tests.support.checking import DistinctChecker, example_resource, message

CHECKER = DistinctChecker(
    ActiveRule(rule, rule.level_in("recommended"), rule.defaults)
    for rule in builtin_rules().values()
    if rule.constraints is not None or rule.id == "confidential-disk-encryption-value"
)
NODE, AZURE, AKS = "index/statefulNodeAzure", "index/elastigroupAzureV3", "azure/oceanNp"
POOL, GCP, GKE, SPEC = "azure/oceanNpVirtualNodeGroup", "gcp/elastigroup", "gke/oceanImport", "gke/oceanLaunchSpec"
STRATEGY, ROLLOUT, SPARK = "oceancd/strategy", "oceancd/rolloutSpec", "spark/ocean"
SIZING = "index/oceanRightSizingRule"
NONE_FITS, ONE_MISFITS = "incompatible-machine-type", "unusable-machine-type"
UBUNTU = {"publisher": "Canonical", "offer": "ubuntu-24_04-lts", "sku": "server", "version": "latest"}
DEPLOYMENT = {"spotDeploymentsClusterId": "eu", "spotDeploymentsNamespace": "shop", "spotDeploymentsName": "web"}
GKE_IMAGE = "https://www.googleapis.com/compute/v1/projects/gke-node-images/global/images/gke-cos-113"


def sizes(*names, **more):
    return {"vmSizes": {"spotSizes": list(names), "odSizes": [names[-1]], **more}}


def secure(**security):
    return {**sizes("standard_dc2as_v5"), "security": security}


def confidential(**changes):
    on = {"secureBootEnabled": True, "vtpmEnabled": True, "confidentialOsDiskEncryption": "true"}
    return secure(**{"securityType": "ConfidentialVM", **on, **changes})


def steps(*weights):
    rest = {"pause": {"duration": "1m"}, "setCanaryScale": {}, "setHeaderRoute": {"headerRouteName": "beta"}}
    return {"canary": {"steps": [{"setWeight": weight, **rest} for weight in weights]}}


VM = {
    "os": "Linux",
    "login": {"userName": "azureuser", "sshPublicKey": "ssh-ed25519 AAAAC3Nz"},
    "network": {"networkInterfaces": [{"subnetName": "nodes", "isPrimary": True}]},
    **sizes("standard_d2s_v5"),
}
VALID = {
    NODE: {**VM, "image": {"marketplaceImages": [UBUNTU]}},
    AZURE: {**VM, "images": [{"marketplaces": [UBUNTU]}]},
    POOL: {"oceanId": "o-0a1b2c3d"},
    GCP: {"instanceTypesOndemand": "n1-standard-2", "instanceTypesPreemptibles": ["n1-standard-2"]},
    ROLLOUT: {"spotDeployments": [DEPLOYMENT]},
    SIZING: {"oceanId": "o-0a1b2c3d"},
    SPEC: {"oceanId": "o-0a1b2c3d"},
}


def findings(kind, inputs):
    given = {key: value for key, value in {**VALID.get(kind, {}), **inputs}.items() if value is not None}
    resource = example_resource(require_type(kind).token, "main", given)
    assert not resource.unrecognized_inputs + resource.wrong_type_inputs
    found = CHECKER.check_resource(resource)
    assert not any(CRASHED in finding.fingerprint for finding in found), inputs
    return found


def failures(kind, inputs):
    return [(finding.rule, finding.path_text) for finding in findings(kind, inputs) if finding.status == "failed"]


@pytest.mark.parametrize(
    ("kind", "inputs"),
    [
        (NODE, confidential()),
        (NODE, confidential(confidentialOsDiskEncryption=True)),
        (NODE, confidential(confidentialOsDiskEncryption="false", secureBootEnabled=False, encryptionAtHost=True)),
        (AZURE, secure(securityType="Standard", secureBootEnabled=False, vtpmEnabled=False)),
        (NODE, {"importVms": [{"originalVmName": "db"}], "image": None, "network": None, "login": None}),
        (NODE, {"customData": "#!/bin/sh\necho the provider encodes this"}),
        (
            AZURE,
            {"customData": "YQ=YQ==", "minSize": 0, "desiredCapacity": 0, "spotPercentage": -1, "onDemandCount": 2},
        ),
        (NODE, {"osDisk": {"type": "Premium_LRS"}, **sizes("Standard_DS2_v2", "standard_e8-4ds_v5", "standard_m64")}),
        (NODE, {"image": {"marketplaceImages": [{**UBUNTU, "publisher": "other"}]}, **sizes("standard_d2ps_v5")}),
        (AKS, {"filters": {}, "headrooms": [{}], "scheduling": {}, "updatePolicy": {"shouldRoll": False}}),
        (AKS, {"availabilityZones": [0, 1], "labels": {"example.com/team": ""}, "kubernetesVersion": "1.31"}),
        (POOL, {"osSku": "Windows2022", "minCount": 2000, "encryptionAtHost": True}),
        (GCP, {"optimizationWindows": ["Mon:01-Mon:03"], "labels": [{"key": "équipe", "value": "données"}]}),
        (GKE, {"minSize": 2, "whitelists": ["e2-medium", "custom-4-8192", "c3-standard-8-lssd"], "filters": {}}),
        (SPEC, {"instanceTypes": ["t2a-standard-4"], "sourceImage": "projects/shop/global/images/nodes"}),
        (SPEC, {"instanceTypes": ["e2-standard-4"], "storage": {"localSsdCount": 0}}),
        (STRATEGY, steps(25, -1, 75, 100)),
        (SPARK, {"ingress": {"controller": {}, "loadBalancer": {}, "customEndpoint": {}, "privateLink": {}}}),
    ],
)
def test_a_valid_configuration_gets_no_finding(kind, inputs):
    assert failures(kind, inputs) == []


@pytest.mark.parametrize(
    ("kind", "inputs"),
    [
        (AZURE, {"login": {"userName": "azureuser", "password": "only-two-classes"}}),
        (AZURE, confidential(encryptionAtHost=True)),
        (AKS, {"minCount": 1, "maxCount": -5}),
        (AKS, {"filters": {"gpuTypes": ["nvidia-tesla-h200"]}}),
        (GCP, {"disks": [{"interface": "NVM"}]}),
        (GKE, {"whitelists": ["c3-standard-4"], "rootVolumeType": "pd-standard"}),
        (SPEC, {"instanceTypes": ["q9-standard-7"], "rootVolumeType": "pd-standard", "sourceImage": GKE_IMAGE}),
        (SPEC, {"taints": [{"key": "gpu", "effect": "NO_SCHEDULE"}]}),
        (SPEC, {"instanceTypes": ["n2-standard-4"], "sourceImage": "projects/shop/global/images/arm64-builder"}),
        (NODE, {"osDisk": {"type": "Premium_LRS"}, **sizes("standard_d2_v5", spotSizeAttributes={"minCpu": 2})}),
        (SIZING, {"recommendationApplicationOverheadValues": [{"cpuPercentage": 0}]}),
        (SPARK, {"compute": {"useTaints": False}}),
    ],
)
def test_what_lacks_proof_is_advice(kind, inputs):
    assert [(finding.status, finding.blocking) for finding in findings(kind, inputs)] == [("failed", False)]


@pytest.mark.parametrize(
    ("kind", "inputs", "path"),
    [
        (NODE, confidential(securityType="ConfidentalVM"), "security.securityType"),
        (NODE, confidential(securityType="Standard"), "security.securityType"),
        (NODE, secure(confidentialOsDiskEncryption="true"), "security.securityType"),
        (NODE, secure(confidentialOsDiskEncryption="True"), "security.confidentialOsDiskEncryption"),
        (NODE, confidential(vtpmEnabled=None), "security.vtpmEnabled"),
        (AZURE, confidential(secureBootEnabled=False), "security.secureBootEnabled"),
        (AZURE, secure(secureBootEnabled=True, vtpmEnabled=True), "security.securityType"),
        (NODE, {**confidential(), **sizes("standard_d2s_v5")}, "security.securityType"),
        (NODE, sizes("standard_d2ps_v5"), "image.marketplaceImages[0].sku"),
        (NODE, {"os": "Windows", "login": {"userName": "azureuser"}}, "login.password"),
        (NODE, {"osDisk": {"sizeGb": 5000}}, "osDisk.sizeGb"),
        (AZURE, {"desiredCapacity": 2}, "desiredCapacity"),
        (AKS, {"osType": "Windwos", "osSku": "Windows2022"}, "osType"),
        (GCP, {"minSize": 1, "desiredCapacity": 1}, "desiredCapacity"),
        (GKE, {"filters": {"minVcpu": 2, "maxVcpu": 0}}, "filters.maxVcpu"),
        (GKE, {"filters": {"minMemoryGib": 2, "maxMemoryGib": -2}}, "filters.maxMemoryGib"),
        (SPEC, {"instanceTypes": ["c4a-standard-4"], "sourceImage": GKE_IMAGE}, "sourceImage"),
        (SPEC, {"filters": {"includeFamilies": ["n4", "c4"]}, "rootVolumeType": "pd-ssd"}, "rootVolumeType"),
        (STRATEGY, {"canary": {"steps": [{"setWeight": 20}]}, "rolling": {"steps": [{"stepsName": "a"}]}}, "canary"),
        (STRATEGY, steps(20, 150, 100), "canary.steps[1].setWeight"),
        (
            SIZING,
            {"recommendationApplicationMinThresholds": [{"cpuPercentage": 10}]},
            "recommendationApplicationMinThresholds[0].cpuPercentage",
        ),
    ],
)
def test_one_mistake_gives_one_finding_that_blocks(kind, inputs, path):
    assert [(finding.path_text, finding.blocking) for finding in findings(kind, inputs)] == [(path, True)]


def test_steps_that_crash_the_provider_are_reported_once():
    [finding] = findings(
        STRATEGY, {"canary": {"steps": [{"setWeight": 20, "pause": {}}, {"setWeight": 50, "pause": {}}]}}
    )
    assert finding.rule == "provider-crash"
    assert message(finding).startswith("canary.steps has items without setCanaryScale or setHeaderRoute.")


@pytest.mark.parametrize("password", ["Zq1", "zqzqzqzqzq", "Zq1-" * 40])
def test_a_refused_password_is_never_shown(password):
    [finding] = findings(NODE, {"login": {"userName": "azureuser", "password": password}})
    assert finding.path_text == "login.password"
    assert "zq" not in f"{message(finding)} {finding.fingerprint}".lower()


def test_a_disk_type_blocks_only_when_no_machine_type_can_take_it():
    fitting, misfitting = ["n2-standard-4", "e2-medium", "custom-4-8192"], ["c3-standard-4", "N4-highmem-2"]
    generator = random.Random(4)
    for _ in range(200):
        listed = generator.choices([*fitting, *misfitting, "$unknown"], k=generator.randint(1, 4))
        one_fits, one_misfits = (any(name in listed for name in names) for names in (fitting, misfitting))
        is_settled = one_fits or "$unknown" not in listed
        expected = [ONE_MISFITS if one_fits else NONE_FITS] if one_misfits and is_settled else []
        found = failures(SPEC, {"instanceTypes": listed, "rootVolumeType": "pd-standard"})
        assert [rule for rule, _ in found] == expected, listed


def test_an_azure_size_of_an_unknown_series_never_blocks():
    generator = random.Random(5)
    for _ in range(200):
        family, features = generator.choice(["a", "d", "e", "nc", "nd", "q"]), generator.choices("adlmps", k=2)
        future = f"standard_{family}4{''.join(features)}_v{generator.randint(20, 99)}"
        listed = generator.sample([future, "standard_d2_v3", "standard_d2ps_v5"], k=3)[: generator.randint(1, 3)]
        image = {"marketplaceImages": [{**UBUNTU, "sku": generator.choice(["server", "server-arm64"])}]}
        vm = {**confidential(), **sizes(*listed), "image": image, "osDisk": {"type": "Premium_LRS"}}
        assert (NONE_FITS in dict(failures(NODE, vm))) == (future not in listed), listed


def test_no_text_crashes_the_machine_checks():
    odd = [None, "", "-", "_", "standard_", "standard_d", "n1-standard-", "n1-standard-٣", "/", "é" * 5000, "$unknown"]
    for text in odd:
        image = {"marketplaceImages": [{"sku": "arm64", "offer": text, "publisher": text}]}
        vm = {**confidential(), **sizes(text), "image": image, "osDisk": {"type": "Premium_LRS"}}
        group = {
            "instanceTypesPreemptibles": [text],
            "instanceTypesOndemand": None,
            "gpu": [{"type": "nvidia-tesla-t4"}],
        }
        spec = {"instanceTypes": [text], "sourceImage": GKE_IMAGE, "rootVolumeType": "pd-standard"}
        for kind, inputs in ((NODE, vm), (GCP, group), (SPEC, spec)):
            assert NONE_FITS not in dict(failures(kind, inputs)), text
