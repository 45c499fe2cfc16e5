"""Pins what each rule says about its examples and table rows: `pytest --update-snapshots` accepts a change.

A snapshot shows a change of wording, or of a fingerprint, which would invalidate users' baselines. It cannot show that
a fact is right: tests/cases does that.
"""

import json
from pathlib import Path

import pytest

from policypack.catalogue.builtin import builtin_rules, table_rows
from policypack.catalogue.rule import ActiveRule
from policypack.engine.skipping.runner import SkippingRunner
from policypack.provider.schema import require_type
from policypack.provider.snapshot import short_name, snapshot
from policypack.view.stack import Stack
from tests.support.checking import example_resource, message, run_example
from tests.support.row_cases import RowCases

FOLDER = Path(__file__).parent.parent / "snapshots"
RULES = builtin_rules()


def findings_of(rule):
    for example, _ in rule.read_examples():
        for inputs in (example.fails, example.undecided):
            yield from run_example(rule, example, inputs) if inputs is not None else ()
    for token in snapshot().types if rule.constraints is not None else ():
        for row in table_rows(token).get(rule.id, ()):
            runner = SkippingRunner(require_type(token), [(ActiveRule(rule, "mandatory", {}), row)])
            for inputs in RowCases(require_type(token), row).inputs()[1]:
                yield from runner.run(example_resource(token, "row", inputs), Stack([]))


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_findings_are_as_recorded(rule, request):
    lines = {
        f"{short_name(f.resource.type)} | {f.path_text} | {message(f)} | {json.dumps(f.fingerprint)}\n"
        for f in findings_of(rule)
    }
    file, text = FOLDER / f"{rule.id}.txt", "".join(sorted(lines))
    if request.config.getoption("--update-snapshots"):
        file.write_text(text, encoding="utf-8")
    assert text == file.read_text(encoding="utf-8")


def test_every_snapshot_belongs_to_a_rule():
    assert {file.stem for file in FOLDER.iterdir()} == set(RULES)
