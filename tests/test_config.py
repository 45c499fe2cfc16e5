import codecs

import pytest

from policypack.policy.config.load import pack_config
from policypack.support.errors import InputError
from tests.support.runs import OPEN_IMDS, cluster


def settings(command, *flags):
    run = command("config", "--format", "json", *flags)
    return {entry["key"]: (entry["value"], entry["origin"]) for entry in run.report["settings"]}


def test_without_a_file_the_defaults_hold(check):
    run = check(cluster("clean"), cluster("open", **OPEN_IMDS))
    assert (run.status, run.rules(), run.report["config"]) == (1, ["imdsv2-required"], None)


def test_later_wins_and_parameters_merge_key_by_key(write, command):
    write(
        "spot-policy.yaml",
        """rules:
  no-public-ip: advisory
  spot-percentage-bounds: {min: 50, max: 90}
stacks:
  - {match: "prod*", profile: strict, rules: {spot-percentage-bounds: {max: 80}}}
  - {match: shop/prod-eu, rules: {spot-percentage-bounds: advisory}}
  - {match: other/*/*, profile: essential}
""",
    )
    found = settings(command, "--stack", "acme/shop/prod-eu")
    assert found["profile"] == ("strict", "spot-policy.yaml:5")
    assert found["rules.no-public-ip"] == ("advisory", "spot-policy.yaml:2")
    assert found["rules.confidential-disk-encryption-required"] == ("mandatory", "profile strict")
    assert found["rules.spot-percentage-bounds"] == ("advisory", "spot-policy.yaml:6")
    assert found["rules.spot-percentage-bounds.min"] == (50, "spot-policy.yaml:3")
    assert found["rules.spot-percentage-bounds.max"] == (80, "spot-policy.yaml:5")
    assert settings(command, "--stack", "dev")["rules.spot-percentage-bounds.max"][0] == 90


def test_the_stack_comes_from_each_urn(check):
    config = "stacks: [{match: prod, rules: {imdsv2-required: disabled}}]"
    run = check(
        cluster("a", stack="prod", **OPEN_IMDS), cluster("b", **OPEN_IMDS), config=config, flags=["--stack", "prod"]
    )
    assert [finding["name"] for finding in run.findings()] == ["b"]


def test_an_entry_that_needs_the_organization_says_so(check):
    config = "stacks: [{match: acme/shop/dev, rules: {imdsv2-required: disabled}}]"
    without = check(cluster(**OPEN_IMDS), config=config)
    assert without.status == 1
    assert "give --stack ORG/shop/dev" in without.err
    assert check(cluster(**OPEN_IMDS), flags=["--stack", "acme/shop/dev"]).status == 0


@pytest.mark.parametrize(
    ("config", "line", "cause"),
    [
        ("profile: strict\nrule: {}", 2, 'unknown key "rule". Did you mean "rules"?'),
        ("profile: strikt", 1, 'Did you mean "strict"?'),
        ("rules:\n  imdsv2-requird: advisory", 2, 'Did you mean "imdsv2-required"?'),
        ("rules:\n  no-public-ip: off", 2, 'is "off", not one of advisory, disabled, mandatory, remediate'),
        ("rules:\n  no-public-ip: false", 2, "is false, not one of"),
        ("rules:\n  no-public-ip:", 2, "is empty, not one of"),
        ("rules:\n  no-public-ip: advisory\n  no-public-ip: disabled", 3, "is repeated; it is first on line 2"),
        ("rules:\n  spot-percentage-bounds:\n    mn: 5", 3, 'no parameter "mn". Did you mean "min"?'),
        ("rules:\n  spot-percentage-bounds:\n    min: half", 3, 'min is "half", but must be a number'),
        ("rules:\n  spot-percentage-bounds:\n    min: 50%", 3, "must be a number"),
        ("rules:\n  spot-percentage-bounds:\n    max: 150", 3, "<= 100"),
        ("rules:\n  spot-percentage-bounds: {min: 90, max: 10}", 2, "min is 90, above max, which is 10"),
        ("rules:\n  required-tags:\n    keys: team", 3, "must be a list"),
        ("rules:\n  required-tags:\n    keys:\n      - team\n      - 2024", 5, "must be text; put it in quotes"),
        ("stacks:\n  - profile: strict", 2, 'lacks the key "match"'),
        ("stacks:\n  - match: a/b/c/d", 2, "must be stack, project/stack or org/project/stack"),
        ("stacks:\n  - match: prod\n    profil: strict", 3, 'Did you mean "profile"?'),
        ("stacks:\n  - match: *prod", 2, "quote text that starts with *"),
        ("version: 2", 1, "version is 2, not one of 1"),
        ("locked: yes", 1, "must be true or false"),
        ("profile: strict\n---\nprofile: essential", 3, "second YAML document"),
        ("- profile", 1, "must hold a mapping"),
        ("rules:\n\tno-public-ip: advisory", 2, "a tab as indentation"),
        ("profile:\N{NO-BREAK SPACE}strict", 1, "a no-break space follows a colon"),
        ("extends: nowhere.yaml", 1, "there is no file nowhere.yaml"),
        ("custom_rules: [nowhere]", 1, "there is no rule file at nowhere"),
        ("not_waivable: [no-pubic-ip]", 1, 'Did you mean "no-public-ip"?'),
    ],
)
def test_a_bad_config_stops_the_run_with_file_line_and_cause(check, config, line, cause):
    run = check(cluster(), config=config)
    assert (run.status, run.out) == (2, "")
    assert run.err.startswith(f"error: spot-policy.yaml:{line}: ")
    assert cause in run.err


def test_bounds_that_clash_only_for_one_stack_name_both_places(check):
    config = "rules:\n  spot-percentage-bounds: {min: 60}\n"
    config += "stacks:\n  - {match: dev, rules: {spot-percentage-bounds: {max: 50}}}"
    run = check(cluster(), config=config)
    assert run.status == 2
    assert "spot-policy.yaml:2 and spot-policy.yaml:4" in run.err


SAVED = "# Équipe\nrules:\n  spot-percentage-bounds: {min: '50'}\n  required-tags: {keys: [no]}\n"


@pytest.mark.parametrize(
    "content",
    [
        SAVED.encode(),
        codecs.BOM_UTF8 + SAVED.encode(),
        SAVED.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + SAVED.encode("utf-16-be"),
        f"---\n{SAVED}...\n".encode(),
        f"{SAVED}---\n".encode(),
    ],
)
def test_a_config_reads_the_same_however_it_was_saved(write, command, content):
    write("spot-policy.yaml", content)
    found = settings(command)
    assert (found["rules.spot-percentage-bounds.min"][0], found["rules.required-tags.keys"][0]) == (50, ["no"])


def test_a_config_in_a_legacy_code_page_names_the_cause(check):
    assert "is not text in UTF-8 or UTF-16" in check(cluster(), config=SAVED.encode("cp1252")).err


def test_keys_left_empty_and_anchors_are_fine(write, command):
    write(
        "spot-policy.yaml",
        "waivers:\nrules: &usual {no-public-ip: advisory}\nstacks: [{match: a, rules: {<<: *usual}}]",
    )
    assert settings(command, "--stack", "a")["rules.no-public-ip"][0] == "advisory"


def test_the_flag_beats_the_variable_which_beats_the_working_directory(write, check, monkeypatch):
    assert check(cluster(), config="profile: strict").report["config"] == "spot-policy.yaml"
    monkeypatch.setenv("SPOT_POLICY_CONFIG", write("variable.yaml", ""))
    assert check(cluster()).report["config"] == "variable.yaml"
    assert check(cluster(), flags=["--config", write("flag.yaml", "")]).report["config"] == "flag.yaml"
    assert check(cluster(), flags=["--config", "missing.yaml"]).status == 2


def test_a_config_named_yml_is_not_passed_over_in_silence(write, check):
    write("spot-policy.yml", "profile: strict")
    assert "rename it to spot-policy.yaml" in check(cluster()).err


def test_extends_goes_underneath_and_keeps_paths_relative_to_each_file(write, command):
    write(
        "team/spot-policy.yaml",
        "profile: strict\nbaseline: old.json\nrules: {spot-percentage-bounds: {min: 40, max: 90}}",
    )
    write("app/spot-policy.yaml", "extends: ..\\team\\spot-policy.yaml\nrules: {spot-percentage-bounds: {max: 70}}")
    found = settings(command, "--config", "app/spot-policy.yaml")
    assert [found[f"rules.spot-percentage-bounds.{key}"][0] for key in ("min", "max")] == [40, 70]
    assert (found["profile"][0], found["baseline"][0]) == ("strict", "app/../team/old.json")


def test_a_cycle_of_extends_is_refused(write, check):
    write("team/base.yaml", "extends: ../spot-policy.yaml")
    run = check(cluster(), config="extends: team/base.yaml")
    assert run.status == 2
    assert "team/base.yaml:1: extends forms a cycle" in run.err


def test_the_pack_follows_the_variable_unless_it_is_locked(write, tmp_path, monkeypatch):
    other = tmp_path / write("other.yaml", "profile: essential")
    monkeypatch.setenv("SPOT_POLICY_CONFIG", str(other))
    assert pack_config(tmp_path)[0].file == other

    monkeypatch.setenv("SPOT_POLICY_CONFIG", "other.yaml")
    with pytest.raises(InputError, match="absolute path"):
        pack_config(tmp_path)

    write("spot-policy.yaml", "locked: true")
    config, notes = pack_config(tmp_path)
    assert config.file == tmp_path / "spot-policy.yaml"
    assert "SPOT_POLICY_CONFIG is ignored" in notes[0]


@pytest.mark.parametrize(("mode", "status", "warns"), [("ignore", 0, False), ("warn", 0, True), ("block", 1, True)])
def test_on_unknown(check, mode, status, warns):
    unknown = cluster(associatePublicIpAddress="$unknown")
    run = check(unknown, config=f"on_unknown: {mode}")
    assert (run.status, "could not be decided" in run.err) == (status, warns)
    assert "no-public-ip" in run.rules("undecided")
    assert run.report["summary"]["undecided"] == len(run.findings("undecided"))


def test_an_undecided_advisory_rule_never_blocks(check):
    run = check(
        cluster(associatePublicIpAddress="$unknown"), config="on_unknown: block\nrules: {no-public-ip: advisory}"
    )
    assert run.status == 0
