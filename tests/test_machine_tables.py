import json

import pytest
import yaml

from policypack.checks.clouds.machine_types import TABLES_FOLDER, machine_table
from tools.machine_tables import CORRECTIONS_FILE, SOURCES, corrected, stored_family


def test_a_family_stores_what_its_types_share_once_and_orders_them_by_size():
    types = {
        "c5.metal": {"vcpus": 96, "gpus": 0},
        "c5.24xlarge": {"vcpus": 96, "gpus": 0},
        "c5.xlarge": {"vcpus": 4.0, "gpus": 0, "has_ena": None},
    }
    stored = stored_family(types)
    assert (stored["shared"], stored["columns"]) == ({"gpus": 0}, ["vcpus"])
    assert list(stored["types"].items()) == [("c5.xlarge", [4]), ("c5.24xlarge", [96]), ("c5.metal", [96])]


def test_corrections_add_set_and_remove():
    facts = [
        {"families": "n*", "remove": {"disk_types": ["pd-ssd"]}},
        {"families": "q1", "add": "q1-standard-1", "set": {"is_retired": True}},
    ]
    table = {"types": {"n4-standard-2": {"disk_types": ["hyperdisk-balanced", "pd-ssd"]}}}
    assert corrected("gcp", table, {"facts": facts, "in_first_release": "n4"}) == {
        "n4": {"n4-standard-2": {"disk_types": ["hyperdisk-balanced"], "since": "0.1.0"}},
        "q1": {"q1-standard-1": {"is_retired": True}},
    }


def test_a_correction_that_matches_nothing_is_an_error():
    with pytest.raises(ValueError, match="no aws family matches the correction for zz9"):
        corrected("aws", {"types": {}}, {"facts": [{"families": "zz9"}], "in_first_release": ""})


@pytest.mark.parametrize("cloud", SOURCES)
def test_a_table_credits_its_sources_and_has_the_corrections(cloud):
    stored = json.loads((TABLES_FOLDER / f"{cloud}.json").read_text(encoding="utf-8"))
    assert [(each["source"], each["licence"]) for each in stored["sources"]] == list(SOURCES[cloud].values())
    types = {
        name: {**family["shared"], **dict(zip(family["columns"], row, strict=True))}
        for family in stored["families"].values()
        for name, row in family["types"].items()
    }
    corrections = yaml.safe_load(CORRECTIONS_FILE.read_text(encoding="utf-8"))[cloud]
    again = corrected(cloud, {"types": types}, corrections)
    assert {name: stored_family(each) for name, each in again.items()} == stored["families"]
    assert all(machine_table(cloud).machine(name).is_listed for name in types)
