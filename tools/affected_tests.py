"""A pytest plugin for `tools.mutate_rules`: `--affected` leaves out the tests of other types and rules."""

import re

import pytest

from policypack.catalogue.builtin import RULES_FOLDER
from policypack.provider.snapshot import short_name, snapshot


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--affected", help="types and rule ids, joined by commas")


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    if RULES_FOLDER.parent.resolve() != config.rootpath.resolve():
        raise pytest.UsageError(f"the tests would read {RULES_FOLDER}, and not the changed copy")
    if not config.getoption("--affected"):
        return
    affected = set(config.getoption("--affected").split(","))
    types = set(map(short_name, snapshot().types))
    rules = {file.stem for file in RULES_FOLDER.glob("*/*.yaml") if file.parent.name != "constraints"}

    def rank(item: pytest.Item) -> int | None:
        """The tests of an affected type come first, then those of a rule, then those that name neither."""
        parameters = item.name.partition("[")[2]
        named_types = types.intersection(re.findall(r"[\w/]+", parameters))
        named_rules = {rule for rule in rules if rule in parameters}
        if named_types & affected:
            return 0
        if named_rules & affected:
            return 1
        return None if named_types or named_rules else 2

    ranks = {item: found for item in items if (found := rank(item)) is not None}
    items[:] = sorted(ranks, key=ranks.__getitem__)
