"""What counts as a credential in text."""

import base64
import gzip
import random
import subprocess
import sys

import pytest

from policypack.content.credentials import holds_credential
from policypack.content.credentials.names import named_credential
from policypack.content.credentials.search import search
from policypack.dialects.pulumi.wire import UNKNOWN_TEXT
from tests.content.samples import (
    BODY,
    GUESSES,
    HARMLESS,
    LOGIN_FILES,
    LOOKALIKES,
    NEW_TOKENS,
    PASSWORD,
    PEM,
    PLACES,
    RELEASED,
    SOUND_SCRIPTS,
    encoded,
)

CASES = [(kind, text) for kind, texts in RELEASED.items() for text in texts]
STAND_INS = [
    *("$PW", "${UNKNOWN}", UNKNOWN_TEXT, "a1B2c3${UNKNOWN}", "`cat pw1`", "{{ pw }}", "<password>", "CHANGE_ME"),
    "$(aws ssm get-parameter --with-decryption --name /shop/login1 --query Parameter.Value --output text)",
]


def script(text):
    return f"#!/bin/bash\nset -eu\n{text}\necho done\n"


def sureness(text):
    return [credential.is_sure for credential in search(text).credentials]


def places(text):
    return [(each.kind, each.line, each.is_decoded) for each in search(text).credentials if each.is_sure]


@pytest.mark.parametrize(("kind", "text"), CASES)
def test_finds_the_kind_and_the_line_in_every_encoding(kind, text):
    plain, line = script(text), 5 if "list: |" in text else 3
    multipart = f"--cut\nContent-Transfer-Encoding: base64\n\n{base64.encodebytes(plain.encode()).decode()}--cut--\n"
    assert places(plain) == [(kind, line, False)]
    for form in (encoded(plain), encoded(gzip.compress(plain.encode())), multipart):
        assert places(form) == [(kind, line, True)]
        assert holds_credential(form)


@pytest.mark.parametrize(("kind", "prefix", "body"), NEW_TOKENS)
def test_a_token_is_found_even_where_nothing_parses(kind, prefix, body):
    for text in ("{}", "echo '{}' > /run/a", 'if ((( "{} ;; )', "printf 'a\\n{}\\n'", "# {}", "https://{}@example.com"):
        assert places(text.format(prefix + body)) == [(kind, 1, False)]
    assert search(prefix + body[:8]).credentials == search(prefix + "x" * len(body)).credentials == ()


@pytest.mark.parametrize("text", PLACES)
def test_a_literal_blocks_where_a_reference_passes(text):
    faulty = script(text.replace("§", PASSWORD))
    assert sureness(faulty) == sureness(faulty.replace("\n", "\r\n")) == [True]
    assert holds_credential(faulty)
    assert [value for value in STAND_INS if sureness(script(text.replace("§", value)))] == []


@pytest.mark.parametrize("text", LOGIN_FILES)
def test_a_plain_word_blocks_where_a_login_file_is_written(text):
    assert sureness(script(text.replace("§", "madeup"))) == [True]


@pytest.mark.parametrize("unknown", ["${UNKNOWN}", UNKNOWN_TEXT])
@pytest.mark.parametrize(
    "text", ["HOST=@ DB_PASSWORD=§", "redis-cli -h @ -a §", "echo @:§ | chpasswd", '{"host": "@", "password": "§"}']
)
def test_a_password_beside_an_unknown_part_is_found(text, unknown):
    assert sureness(text.replace("@", unknown).replace("§", PASSWORD)) == [True]
    assert named_credential("password", unknown) is None


@pytest.mark.parametrize("text", GUESSES)
def test_a_weak_sign_is_a_guess_and_is_still_hidden(text):
    assert sureness(script(text)) == [False]
    assert holds_credential(text)


@pytest.mark.parametrize("text", HARMLESS + LOOKALIKES + SOUND_SCRIPTS)
def test_harmless_text_passes(text):
    assert sureness(text) == sureness(script(text)) == sureness(encoded(script(text))) == []


def test_text_is_hidden_if_the_first_release_hid_it():
    assert [text for text in HARMLESS if holds_credential(script(text))] == []
    assert holds_credential("find /var/lib/mysql -name a -print")
    assert holds_credential("MAX_TOKEN=128000")


def test_harmless_lines_pass_in_any_order_and_hide_no_credential():
    chance = random.Random(4)
    harmless = [line for line in HARMLESS + LOOKALIKES if "\n" not in line]
    for text in [text for _, text in CASES] + [text.replace("§", PASSWORD) for text in PLACES if "$P" not in text]:
        lines = chance.sample(harmless, 12)
        place = chance.randrange(len(lines))
        lines.insert(place, text)
        [(_, line, _)] = places("\n".join(lines))
        assert place < line <= place + 1 + text.count("\n")


def test_random_base64_holds_none():
    chance = random.Random(5)
    assert [text for _ in range(200) if sureness(text := encoded(chance.randbytes(1500)))] == []


def test_no_jumble_of_shell_makes_the_search_fail():
    chance = random.Random(6)
    pieces = [
        *" \n\"'`\\|;&(){}<>$#=",
        "<<E",
        "\nE\n",
        "<<<",
        "$(",
        "\U0010ffff",
        "\ud800",
        "sudo ",
        "docker run ",
        "-- ",
    ]
    pieces += ["redis-cli -a ", "chpasswd", "echo ", "printf ", "net user ", "tee ", " > password", "kubectl exec "]
    for _ in range(1500):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 25)))
        assert ("a GitLab token", text.count("\n") + 2, False) in places(f"{text}\nglpat-{BODY[:20]}")


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("X-Api-Key", "made-up-42", ("a key", True)),
        ("workspaceKey", BODY, ("a key", True)),
        ("PRIVATE-TOKEN", "made-up-42", ("a token", True)),
        ("adminPassword", "made$up", ("a password", True)),
        ("adminPassword", "madeup", ("a password", False)),
        ("Proxy-Authorization", "Basic bWFkZTp1cA==", ("an authorization header", True)),
        ("Authorization", "Bearer {{ args.token }}", None),
        ("api-token", "{{args.token}}", None),
        ("secret", "shop-db", None),
        ("secret", "shop-db-3f9a1c2b", None),
        ("max-token", "128000", None),
        ("token-url", "made-up-42", None),
        ("ssh-keys", f"ops:ssh-rsa {BODY}", None),
        ("cache-key", BODY, None),
    ],
)
def test_a_name_tells_what_its_value_is(name, value, expected):
    found = named_credential(name, value)
    assert (found and (found.kind, found.is_sure)) == expected


@pytest.mark.parametrize(
    "unit", ["password=", "://a:", "curl ", "curl -u )", "eyJ", "-eyJaaaaaaaa", "token ", "echo a", "a", PEM]
)
def test_a_credential_is_found_after_much_hostile_text(unit):
    text = unit * (50_000 // len(unit)) + "\n\n; DB_PASSWORD=madeup42"
    assert places(text)[-1] == ("a password", 3, False)


def test_ordinary_text_does_not_load_the_parser():
    boot = "#!/bin/bash\ncurl -fsS https://example.com | tar xz\ndocker run -p 80:80 shop\nsudo dnf install -y mysql"
    code = (
        "import sys; from policypack.content.credentials import holds_credential as holds;"
        "print([(holds(text), 'tree_sitter' in sys.modules) for text in sys.argv[1:]])"
    )
    texts = ["mysql cluster", boot, f"redis-cli -a {PASSWORD}"]
    done = subprocess.run([sys.executable, "-c", code, *texts], capture_output=True, text=True)
    assert done.stdout.strip() == "[(False, False), (False, False), (True, True)]"
