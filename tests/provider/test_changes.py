"""The change tables name real inputs, and each rule covers the types that the tables describe."""

import pytest

from policypack.catalogue.builtin import builtin_rules, types_of
from policypack.provider.changes import ChangeTable, change_table, change_tables
from policypack.provider.schema import require_type
from policypack.provider.snapshot import short_name


def paths_in(table):
    lists = (getattr(table, name) for name in ChangeTable.__struct_fields__ if name != "sizes")
    yield from (path for paths in lists if isinstance(paths, tuple) for path in paths)
    yield from (path for sizes in table.sizes for path in (sizes.target, sizes.min, sizes.max))
    yield table.controller_id
    if roll := table.roll:
        yield from (*roll.never, *roll.conditioned, roll.resent, "updatePolicy.shouldRoll")
        yield from (f"updatePolicy.rollConfig.{key}" for key in (*roll.narrowed_by, "batchSizePercentage"))
    if kept := table.persistence:
        yield from (*kept.disks, *kept.others, *kept.hides, f"{kept.delete_options}.{kept.deletes_disks}")
        yield from (path for paths in kept.hides.values() for path in paths)


@pytest.mark.parametrize("token", change_tables(), ids=short_name)
def test_every_path_exists(token):
    table, schemas = change_table(token), require_type(token).schemas
    assert [path for path in paths_in(table) if path and path not in schemas] == []
    assert {schemas[path].kind for path in (*table.unordered, *table.allow_lists, *table.deny_lists)} <= {"list"}
    assert {*table.allow_lists, *table.deny_lists} <= set(table.launch_settings)


@pytest.mark.parametrize(
    ("rule", "key"),
    [
        ("update-refused", "refused"),
        ("update-refused-per-docs", "refused_per_docs"),
        ("update-ignored", "ignored"),
        ("command-runs-again", "commands"),
        ("needless-roll", "roll"),
        ("edit-misses-running-nodes", "new_nodes_only"),
        ("capacity-cut", "sizes"),
        ("persistence-switched-off", "persistence"),
        ("edit-hidden-by-persistence", "persistence"),
        ("new-cluster-meets-old", "controller_id"),
    ],
)
def test_a_rule_covers_every_type_that_has_its_fact(rule, key):
    described = {token for token, table in change_tables().items() if getattr(table, key)}
    assert set(types_of(builtin_rules()[rule])) == described


def test_no_input_replaces_a_cluster_a_group_or_a_stateful_node():
    nouns = ("cluster", "group", "managed instance", "stateful node")
    assert [token for token, table in change_tables().items() if table.noun in nouns and table.replaces] == []
