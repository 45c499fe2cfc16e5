"""Every table row fires on a violation and is quiet otherwise."""

import pytest

from policypack.catalogue.builtin import TABLES_FOLDER, builtin_rules, table_rows
from policypack.catalogue.rule import ActiveRule
from policypack.engine.findings import CRASHED
from policypack.engine.skipping.runner import SkippingRunner
from policypack.provider.schema import require_type
from policypack.provider.snapshot import short_name, snapshot
from policypack.view.stack import Stack
from tests.support.checking import example_resource
from tests.support.row_cases import RowCases

ROWS = [
    pytest.param(token, rule, row, id=f"{short_name(token)} {row.check} {row.absolute(row.path or row.paths[0])}")
    for token in snapshot().types
    for rule, rows in table_rows(token).items()
    for row in rows
]


@pytest.mark.parametrize(("token", "rule", "row"), ROWS)
def test_row_fires_on_a_violation_only(token, rule, row):
    kind = require_type(token)
    runner = SkippingRunner(kind, [(ActiveRule(builtin_rules()[rule], "mandatory", {}), row)])

    def findings(inputs):
        resource = example_resource(token, "row", inputs)
        assert not resource.unrecognized_inputs + resource.wrong_type_inputs, inputs
        found = runner.run(resource, Stack([]))
        assert not any(CRASHED in finding.fingerprint for finding in found), inputs
        return found

    good, bad, condition_unmet = RowCases(kind, row).inputs()
    assert row.source, "a row says where its fact comes from"
    for inputs in bad:
        assert {finding.status for finding in findings(inputs)} == {"failed"}, inputs
    for inputs in good + condition_unmet:
        assert findings(inputs) == [], inputs


def test_every_table_belongs_to_a_type():
    tables = {file.relative_to(TABLES_FOLDER).with_suffix("").as_posix() for file in TABLES_FOLDER.rglob("*.yaml")}
    assert {name for name in tables if not name.startswith("shared/")} <= set(map(short_name, snapshot().types))
