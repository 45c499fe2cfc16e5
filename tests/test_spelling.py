import pytest

from policypack.support.spelling import near_miss

KNOWN = ["required", "optional", "gp2", "gp3", "io1", "NoSchedule", "Linux", "costOriented", "Standard_v2", "spot"]


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        ("requird", "required"),
        ("requried", "required"),
        ("NO_SCHEDULE", "NoSchedule"),
        ("pg3", "gp3"),
        ("gp-3", "gp3"),
        ("Linx", "Linux"),
        (" spot", "spot"),
    ],
)
def test_a_typo_is_a_near_miss(word, meant):
    assert near_miss(word, KNOWN) == meant


@pytest.mark.parametrize("word", ["gp4", "io3", "Standard_v3", "costOptimized", "FreeBSD", "gx3", ""])
def test_a_word_that_may_be_new_is_not(word):
    assert near_miss(word, KNOWN) is None
