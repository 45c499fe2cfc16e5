"""Checks on credentials.

The checks that keep a credential out of the state take a top-level input as their path, and the texts inside it as
`inside`. A source often masks a whole secret list or block, and this lets the check see that it is secret, and pass it.
"""

import re
from collections.abc import Iterator

from policypack.checks.arguments import above
from policypack.checks.registry import TEXT, Problem, check
from policypack.content.credentials import Credential, could_be_credential, credentials_in, named_credential
from policypack.content.decoding import is_cut_short
from policypack.model.resource import UNKNOWN
from policypack.provider.snapshot import is_default_provider_name
from policypack.support.dates import utc_today
from policypack.support.text import join_words
from policypack.view.field import Field, Undecided, decided, known

_MOST_NAMED = 3


@check("wrapped_as_secret")
def wrapped_as_secret(field: Field, *, inside: list[Field] | None = None, config_key: str = "") -> Iterator[Problem]:
    """The input, or each of those at `inside`, is a Pulumi secret. A default provider takes it from `config_key`."""
    if config_key and is_default_provider_name(field.resource.name):
        advice = "Set it again with: {term:set_secret_config} {config_key}"
    else:
        advice = "Read it with {term:secret_config}, or wrap it in {term:secret_function}."
    for given in known(filter(_is_exposed, [field] if inside is None else inside)):
        yield Problem(given, f"{{path}} is a credential in plain text. {advice}", fingerprint=["plain text"])


@check("no_secret")
def no_secret(
    field: Field, *, inside: list[Field] | None = None, names: list[Field] | None = None
) -> Iterator[Problem]:
    """The text, or each text at `inside`, contains no credential, whether in plain text, base64 or gzip.

    A value also counts as a credential if its name says so. Its name is the input at `names`, its key in a map, or the
    flag before it in a list. A Pulumi secret passes.
    """
    texts = [field] if inside is None else inside
    exposed = [(text, names[index] if names else None) for index, text in enumerate(texts) if _is_exposed(text)]
    return filter(None, decided(lambda pair: _credentials_problem(*pair), exposed))


@check("not_expired", reads=TEXT)
def not_expired(field: Field) -> Problem | None:
    """The date that the text starts with is today or later, in UTC. Text that starts with no date passes."""
    day = re.match(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", field.text)
    if day and day[0] < utc_today().isoformat():
        return Problem(field, "{path} is {value}, which has passed. Renew it.")
    return None


@check("character_classes", reads=TEXT, arguments=above(0, "min", at_most=4))
def character_classes(field: Field, *, min: int) -> Problem | None:
    """The text has at least `min` of the four classes: lower case, upper case, digits and other characters."""
    classes = {(character.islower(), character.isupper(), character.isdigit()) for character in set(field.text)}
    if len(classes) >= min:
        return None
    return Problem(field, "{path} is too simple. Use {min} of these: lower case, upper case, digits and symbols.")


def _is_exposed(field: Field) -> bool:
    return field.raw is not None and not field.is_secret


def _credentials_problem(field: Field, name: Field | None) -> Problem | None:
    text = field.value
    if type(text) is not str:
        return None
    # The kinds and lines go straight into the message: as details they would be hidden along with the value.
    if found := credentials_in(text):
        places = [_describe(credential, has_lines="\n" in text) for credential in found[:_MOST_NAMED]]
        listed = join_words([*places, "more"] if found[_MOST_NAMED:] else places)
        return Problem(field, f"{{path}} holds {listed}.", fingerprint=sorted(each.kind for each in found))
    if is_cut_short(text):
        raise Undecided(field)
    name = name or _flag_before(field)
    if name and name.raw is UNKNOWN:
        if not could_be_credential(text):
            return None
        raise Undecided(name)
    is_in_map = field.parent is not None and field.parent.schema.kind == "map"
    kind = named_credential(name.text if name else str(field.key), text) if name or is_in_map else None
    return Problem(field, f"{{path}} holds {kind} in plain text.", fingerprint=[kind]) if kind else None


def _describe(credential: Credential, *, has_lines: bool) -> str:
    if credential.is_decoded:
        return f"{credential.kind} on line {credential.line} of its decoded base64"
    return f"{credential.kind} on line {credential.line}" if has_lines else credential.kind


def _flag_before(field: Field) -> Field | None:
    if field.parent is None or type(field.key) is not int or field.key == 0:
        return None
    before = field.parent.item(field.key - 1)
    return before if before.raw is UNKNOWN or before.text.startswith("-") else None
