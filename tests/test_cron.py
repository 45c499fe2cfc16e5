"""Cron expressions: each valid example here is accepted by the parser that it is listed under."""

import random

import pytest

from policypack.content.cron import is_cron

ACCEPTED = {
    "vixie": [
        "0 3 * * 6-7",
        "*/15 0-6/2 1,15 jan-mar mon",
        "0 3 $ * *",
        "0 0 31 2 *",
        "0\t3  * * *",
        "@reboot",
        "@daily",
    ],
    "quartz": [
        "0 0 22-2 ? * FRI-MON",
        "0 15 10 ? * 6L 2030-2035",
        "0 15 10 ? * FRIL",
        "0 15 10 ? * 6#3",
        "0 0 3 LW * ?",
        "0 0 3 L-3W * ?",
        "0 0 3 15W NOV-FEB ?",
        "0 0 3 ? * L",
        "0 /5 * ? * MONDAY",
        "0 0/0 3 * * ? *",
    ],
    "croniter": [
        "0 3 * * SAT-SUN",
        "0 3 * * MON-SUN",
        "0 22-2 * * *",
        "50-10/5 3 25-5 nov-feb 5-1",
        "0 3 20-L * *",
        "0 3 W15 * *",
        "0 3 * * L5",
        "0 3 * * mon-fri#2",
        "0 3 * * * 30",
        "0 3 * * * 30 2030",
        "R(0-29) R * * *",
        "H/15 H(0-2) * * *",
    ],
    "robfig": ["@every 1h30m", "@every 1.5h", "CRON_TZ=Asia/Tokyo 30 4 * * *", "TZ=UTC @hourly", "5/90 ? * * 1,2,"],
}
REFUSED = [
    "",
    "daily",
    "@fortnightly",
    "@every day",
    "TZ=UTC",
    "0 3 * *",
    "0 0 3 * * ? 2030 1",
    "0 3 * * * UTC",
    "0 3 * * * 60",
    "0 0 24 ? * MON",
    "0 22-24 * * *",
    "0 3 * * SAT-SON",
    "0 3 * MON *",
    "0 3 * * JAN",
    "0 3 32W * *",
    "0 3 * * 8L",
    "0 3 * * 1#6",
    "0 L * * *",
    "*/0 * * * *",
    "*/ * * * *",
    "1-2-3 * * * *",
    "-5 * * * *",
    "03:00 * * * *",
    "0 3 * * " + "1" * 5000,
]
# From crontab(5): minute, hour, day of the month, month, day of the week.
BOUNDS = [(0, 59), (0, 23), (1, 31), (1, 12), (0, 7)]


@pytest.mark.parametrize("text", [text for texts in ACCEPTED.values() for text in texts])
def test_what_a_common_dialect_accepts_is_cron(text):
    assert is_cron(text)


@pytest.mark.parametrize("text", REFUSED, ids=lambda text: text[:30])
def test_what_every_dialect_refuses_is_not(text):
    assert not is_cron(text)


def test_a_range_is_valid_in_either_direction_if_both_ends_are():
    generator = random.Random(7)
    for _ in range(1000):
        index = generator.randrange(5)
        low, high = BOUNDS[index]
        ends = [generator.choice([low - 1, low, generator.randint(low, high), high, high + 1]) for _ in range(2)]
        fields = ["*"] * 5
        fields[index] = generator.choice(["{}-{}", "{}-{}/2", "{},{}"]).format(*ends)
        assert is_cron(" ".join(fields)) == all(low <= end <= high for end in ends), fields
