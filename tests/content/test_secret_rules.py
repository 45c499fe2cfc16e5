"""The findings that credentials draw: which rule, with what message, and how a stored baseline knows them."""

import gzip

import pytest

from policypack.catalogue.builtin import builtin_rules
from policypack.catalogue.rule import ActiveRule
from policypack.content.credentials import holds_credential
from policypack.content.decoding import DECODING_LIMIT
from tests.content.samples import BODY, GUESSES, HEX, PASSWORD, RELEASED, encoded
from tests.support.checking import DistinctChecker, example_resource, message

BLOCK, ADVICE = "no-plaintext-secrets", "possible-plaintext-secret"
PULUMI_TOKEN = "pul-" + HEX[:40]


def findings(type_name, inputs, name="example"):
    rules = [ActiveRule(builtin_rules()[BLOCK], "mandatory", {}), ActiveRule(builtin_rules()[ADVICE], "advisory", {})]
    return DistinctChecker(rules).check_resource(example_resource(type_name, name, inputs))


def verdicts(user_data):
    return [(each.rule, each.fingerprint, each.since) for each in findings("aws/ocean", {"userData": user_data})]


@pytest.mark.parametrize(("kind", "text"), [(kind, text) for kind, texts in RELEASED.items() for text in texts])
def test_what_the_first_release_blocked_keeps_its_fingerprint(kind, text):
    assert verdicts(f"#!/bin/bash\n{text}\n") == [(BLOCK, (kind,), "0.1.0")]


@pytest.mark.parametrize(
    ("text", "fingerprint"),
    [
        (f"PULUMI_ACCESS_TOKEN={PULUMI_TOKEN}", ("a token",)),
        (f"DB_PASSWORD={PASSWORD}\nAPP_SECRET=shop-app-config", ("a password", "a secret")),
        (f"mysql -h db \\\n  -p{PASSWORD}", ("a password",)),
        ('DB_PASSWORD=madeup\nredis-cli -a "$DB_PASSWORD"', ("a password",)),
    ],
)
def test_the_fingerprint_stays_where_the_reading_has_changed(text, fingerprint):
    """Each fingerprint is the one that release 0.1.0 gave."""
    assert verdicts(text) == [(BLOCK, fingerprint, "0.1.0")]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (PULUMI_TOKEN, "a Pulumi token"),
        (f"redis-cli -a {PASSWORD}", "a password"),
        (f"mysql shop -p{PASSWORD}", "a password"),
    ],
)
def test_what_the_first_release_let_through_is_marked(text, kind):
    assert verdicts(text) == [(BLOCK, (kind,), "0.2.0")]


def test_a_new_form_leaves_the_old_finding_as_it_was_and_is_not_lost_behind_it():
    assert verdicts(f"{PULUMI_TOKEN}\nDB_PASSWORD={PASSWORD}") == [
        (BLOCK, ("a password",), "0.1.0"),
        (ADVICE, ("a Pulumi token",), "0.2.0"),
    ]


@pytest.mark.parametrize("text", GUESSES)
def test_a_guess_draws_only_advice(text):
    assert [rule for rule, _, _ in verdicts(text)] == [ADVICE]


def test_a_guess_beside_a_credential_is_a_finding_of_its_own():
    block, advice = findings("aws/ocean", {"userData": f"MQ_PASSWORD=madeup\nDB_PASSWORD={PASSWORD}"})
    assert message(block).startswith("userData holds a password on line 2.")
    assert message(advice).startswith("userData may hold a password on line 1.")


@pytest.mark.parametrize(
    ("key", "value", "expected"),
    [
        ("db-password", PASSWORD, (BLOCK, "0.1.0")),
        ("db-password", "madeup", (ADVICE, "0.2.0")),
        ("db-pw", PASSWORD, (BLOCK, "0.2.0")),
    ],
)
def test_a_named_value_draws_one_finding(key, value, expected):
    [finding] = findings("gcp/elastigroup", {"metadatas": [{"key": key, "value": value}]})
    assert (finding.rule, finding.since) == expected
    assert finding.fingerprint[-1] == "a password"
    assert value not in repr(finding)


@pytest.mark.parametrize(
    ("arguments", "paths"),
    [(["redis-cli", "-a", PASSWORD, "ping"], ["applications[0].args[2]"]), (["ls", "-a", PASSWORD], [])],
)
def test_a_list_of_arguments_is_read_as_a_command(arguments, paths):
    found = findings("aws/mrScalar", {"applications": [{"name": "Hive", "args": arguments}]})
    assert [finding.path_text for finding in found] == paths


def test_a_script_with_too_many_commands_to_parse_is_undecided():
    found = findings("aws/ocean", {"userData": 'redis-cli -a "$PW" ping\n' * 20_000})
    assert {finding.status for finding in found} == {"undecided"}


def test_a_message_names_kinds_and_lines_but_no_value():
    [finding] = findings("aws/ocean", {"userData": f"#!/bin/sh\nDB_PASSWORD=madeup42\nAPI_TOKEN={BODY}\n"})
    assert message(finding).startswith("userData holds a password on line 2 and a token on line 3.")
    assert "madeup" not in repr(finding)
    assert BODY[:10] not in repr(finding)


def test_a_further_credential_changes_the_evidence_but_a_moved_one_does_not():
    scripts = ("DB_PASSWORD=madeup42", "\nDB_PASSWORD=madeup42", "DB_PASSWORD=madeup42\nMQ_PASSWORD=madeup42")
    first, moved, further = (findings("aws/ocean", {"userData": text})[0].fingerprint for text in scripts)
    assert first == moved != further


@pytest.mark.parametrize(("name", "is_default"), [("default", True), ("default_3_138_3", True), ("defaults", False)])
def test_a_default_provider_is_told_to_change_its_config(name, is_default):
    [finding] = findings("provider", {"token": "made-up"}, name)
    assert ("pulumi config set --secret spotinst:token" in message(finding)) is is_default


def test_text_beyond_the_decoding_limit_is_undecided_and_never_quoted():
    text = encoded(gzip.compress(b"\n" * DECODING_LIMIT + b"DB_PASSWORD=madeup42"))
    assert {finding.status for finding in findings("aws/ocean", {"userData": text})} == {"undecided"}
    assert holds_credential(text)
