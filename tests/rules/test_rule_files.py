"""Our own rule files and tables stay flat enough to read. A team's files may nest to any depth."""

import pytest

from policypack.catalogue.builtin import RULES_FOLDER, TABLES_FOLDER
from policypack.support.yamlfile import load_yaml

FILES = sorted(RULES_FOLDER.rglob("*.yaml"))
FRAGMENTS = sorted((TABLES_FOLDER / "shared").glob("*.yaml"))


def name_of(file):
    return file.relative_to(RULES_FOLDER).as_posix()


def innermost(entries, outer=()):
    """Each entry that has no `each`, followed by the entries around it."""
    for entry in entries:
        chain = (entry, *outer)
        yield from innermost(entry["each"], chain) if "each" in entry else [chain]


def entries_of(file):
    document = load_yaml(file, stop_at="examples")
    return innermost(document.get("checks") or document.get("rows", ()))


def test_at_most_one_each_is_inside_another():
    too_deep = [f"{name_of(file)}:{chain[0].line}" for file in FILES for chain in entries_of(file) if len(chain) > 3]
    assert too_deep == []


@pytest.mark.parametrize("file", FRAGMENTS, ids=name_of)
def test_a_shared_row_names_its_check_within_its_fragment(file):
    rows = [chain for chain in entries_of(file) if "include" not in chain[0]]
    assert [chain[0].line for chain in rows if not any("check" in entry for entry in chain)] == []
