"""rules, explain, init and schema."""

import json
import zipfile
from pathlib import Path
from types import SimpleNamespace

import jsonschema
import pytest

from policypack.catalogue.builtin import builtin_rules
from policypack.cli.scaffold import pin
from policypack.support.yamlfile import load_yaml

RECOMMENDED = {
    "imdsv2-required": "mandatory",
    "spot-percentage-bounds": "mandatory",
    "confidential-disk-encryption-value": "mandatory",
    "confidential-disk-encryption-required": "disabled",
    "disk-encryption-required": "mandatory",
    "no-public-ip": "mandatory",
    "no-plaintext-secrets": "mandatory",
    "required-tags": "mandatory",
}


def test_rules_lists_the_levels_in_effect(write, command):
    rules = {rule["id"]: rule for rule in command("rules", "--format", "json").report["rules"]}
    assert {rule_id: rules[rule_id]["level"] for rule_id in RECOMMENDED} == RECOMMENDED
    assert "spotinst:ecs/oceanLaunchSpec:OceanLaunchSpec" in rules["imdsv2-required"]["types"]
    write("spot-policy.yaml", "rules: {no-public-ip: advisory}")
    assert ["no-public-ip", "security", "high", "advisory"] in [
        line.split()[:4] for line in command("rules").out.splitlines()
    ]


def test_explain(command):
    text = command("explain", "imdsv2-required").out
    assert all(part in text for part in ("request forgery", "EC2.8", "aws/ocean", '"httpTokens": "optional"'))
    assert command("explain", "imdsv2")[0::2] == (
        2,
        'error: there is no rule "imdsv2". Did you mean "imdsv2-required"?\n',
    )


def test_init_writes_a_pack_whose_commented_config_is_valid(write, command):
    assert command("init", "team").status == 0
    assert Path("team/requirements.txt").read_text().strip().endswith(".whl")
    with zipfile.ZipFile(next(Path("team").glob("*.whl"))) as wheel:
        assert "policypack/rules/security/imdsv2-required.yaml" in wheel.namelist()

    starter = Path("team/spot-policy.yaml").read_text()
    keys = ("# rules:", "# stacks:", "# waivers:", "# not_waivable:", "#   ")
    write("all.yaml", "\n".join(line[2:] if line.startswith(keys) else line for line in starter.splitlines()))
    schema = json.loads(Path("team", starter.partition("$schema=")[2].split()[0]).read_text())
    jsonschema.validate(load_yaml(Path("all.yaml")), schema)
    assert "bastion-*" in command("config", "--config", "all.yaml", "--stack", "network/prod").out


def test_init_overwrites_nothing(write, command):
    write("team/spot-policy.yaml", "profile: strict")
    run = command("init", "team")
    assert (run.status, [file.name for file in Path("team").iterdir()]) == (2, ["spot-policy.yaml"])
    assert Path("team/spot-policy.yaml").read_text() == "profile: strict"


@pytest.mark.parametrize(
    ("origin", "requirement"),
    [
        (None, "spot-policy==9.9"),
        (
            {"url": "https://example.com/p.git", "vcs_info": {"vcs": "git", "commit_id": "ab12"}},
            "spot-policy @ git+https://example.com/p.git@ab12",
        ),
        ({"url": "https://example.com/p.whl", "archive_info": {}}, "spot-policy @ https://example.com/p.whl"),
    ],
)
def test_the_pin_follows_where_the_install_came_from(monkeypatch, origin, requirement):
    installed = SimpleNamespace(version="9.9", read_text=lambda _: origin and json.dumps(origin))
    monkeypatch.setattr(pin.metadata, "distribution", lambda _: installed)
    assert pin.installed_pin() == (requirement, {})


@pytest.mark.parametrize(
    "config",
    [
        {"profil": "strict"},
        {"rules": {"no-public-ip": "off"}},
        {"rules": {"spot-percentage-bounds": {"max": 150}}},
        {"waivers": [{"rule": "a"}]},
    ],
)
def test_the_config_schema_refuses_what_the_loader_does(command, config):
    assert not jsonschema.Draft7Validator(command("schema", "config").report).is_valid(config)


def test_the_rule_schema_fits_the_built_in_rules(command):
    validator = jsonschema.Draft7Validator(command("schema", "rule").report)
    documents = [load_yaml(rule.document.file) for rule in builtin_rules().values() if rule.constraints is None]
    for document in documents:
        validator.validate(document)
    assert not validator.is_valid(documents[0] | {"checks": [{"check": "rang"}]})
