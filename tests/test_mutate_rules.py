"""The changes that tools/mutate_rules.py makes are the ones that it reports, and no others."""

import random

import pytest

from policypack.support.yamlfile import load_yaml
from tools.mutate_rules import NAMED, named_changes, survivors
from tools.rule_changes import ROOT, Change, all_changes


@pytest.fixture(scope="module")
def changes():
    return all_changes()


def test_a_change_alters_its_own_value_and_nothing_else(changes, tmp_path):
    changed, scalar = tmp_path / "changed.yaml", tmp_path / "scalar.yaml"
    for change in [*random.Random(1).sample(list(changes), 60), *named_changes(changes)]:
        expected = parent = load_yaml(change.file)
        *parents, last = change.keys
        for key in parents:
            parent = parent[key]
        assert parent.lines[last] == change.line
        if change.new is None:
            del parent[last]
        elif isinstance(parent[last], str):
            parent[last] = change.new
        else:
            scalar.write_text(f"value: {change.new}")
            parent[last] = load_yaml(scalar)["value"]
        changed.write_text(change.changed_text(), encoding="utf-8")
        assert load_yaml(changed) == expected != load_yaml(change.file), change


def test_each_named_change_is_found(changes):
    assert len(named_changes(changes)) == len(NAMED) == 9


def test_only_what_can_block_is_changed(changes):
    files = {change.file.stem for change in changes}
    assert "no-public-ip" in files
    assert files.isdisjoint({"gp2-volume", "no-ssh-keys"})
    assert "no-ssh-keys" in {change.file.stem for change in all_changes("strict")}


def test_a_wrong_edit_is_killed_and_a_harmless_one_survives():
    file = ROOT / "rules/security/no-serial-port.yaml"
    wrong = Change(file, 1, ("checks", 0, "when", "key"), "serial-ports-enable", "misspell the key")
    harmless = Change(file, 1, ("why",), "It is open to all.", "reword the reason")
    assert survivors({wrong: {"no-serial-port"}, harmless: {"no-serial-port"}}, all_tests=False, quick=False) == [
        harmless
    ]
