"""Checks on credentials.

The checks that keep a credential out of the state take a top-level input as their path, and the texts inside it as
`inside`. A source often masks a whole secret list or block, and this lets the check see that it is secret, and pass it.
"""

import re
from collections.abc import Iterator

from policypack.checks.arguments import above
from policypack.checks.registry import TEXT, Problem, check
from policypack.content.credentials.assignments import named_kind
from policypack.content.credentials.found import NOTHING_FOUND, Credential
from policypack.content.credentials.names import named_credential
from policypack.content.credentials.search import search, search_arguments
from policypack.model.release import FIRST_RELEASE
from policypack.model.resource import UNKNOWN
from policypack.provider.snapshot import is_default_provider_name
from policypack.support.dates import utc_today
from policypack.support.text import join_words
from policypack.view.field import Field, Undecided, decided, known

_MOST_NAMED = 3
_Commands = dict[int, dict[int, Credential]]
"""What each list of arguments holds, by the list's id, so that a list is searched once and not for each item."""


@check("wrapped_as_secret")
def wrapped_as_secret(field: Field, *, inside: list[Field] | None = None, config_key: str = "") -> Iterator[Problem]:
    """The input, or each of those at `inside`, is a Pulumi secret. A default provider takes it from `config_key`."""
    if config_key and is_default_provider_name(field.resource.name):
        advice = "Set it again with: {term:set_secret_config} {config_key}"
    else:
        advice = "Read it with {term:secret_config}, or wrap it in {term:secret_function}."
    for given in known(filter(_is_exposed, [field] if inside is None else inside)):
        yield Problem(given, f"{{path}} is a credential in plain text. {advice}", fingerprint=["plain text"])


@check("no_secret", widened="0.2.0")
def no_secret(
    field: Field, *, inside: list[Field] | None = None, names: list[Field] | None = None
) -> Iterator[Problem]:
    """The text, or each text at `inside`, contains no credential, whether in plain text, base64 or gzip.

    A value also counts as a credential if its name says so. Its name is the input at `names`, its key in a map, or the
    flag before it in a list. A Pulumi secret passes.
    """
    return _problems(field, inside, names, are_sure=True)


@check("no_possible_secret")
def no_possible_secret(
    field: Field, *, inside: list[Field] | None = None, names: list[Field] | None = None
) -> Iterator[Problem]:
    """The text, or each text at `inside`, contains nothing that may be a credential, such as PASSWORD=word.

    It takes the same arguments as `no_secret`, and leaves to that check whatever is surely a credential.
    """
    return _problems(field, inside, names, are_sure=False)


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


def _problems(
    field: Field, inside: list[Field] | None, names: list[Field] | None, *, are_sure: bool
) -> Iterator[Problem]:
    # Most subjects are a whole script with nothing in it, and no name to judge it by.
    is_script = inside is None and not names and type(field.raw) is str and field.parent and not field.parent.parent
    if is_script and not field.resource.secrets and search(field.raw) is NOTHING_FOUND:
        return iter(())
    texts = [field] if inside is None else inside
    exposed = [(text, names[index] if names else None) for index, text in enumerate(texts) if _is_exposed(text)]
    commands: _Commands = {}
    return filter(None, decided(lambda pair: _problem(*pair, commands, are_sure), exposed))


def _problem(field: Field, name: Field | None, commands: _Commands, are_sure: bool) -> Problem | None:
    if field.raw is UNKNOWN and (parts := (field.resource.known_parts or {}).get(field.path)):
        partial = Field(parts, field.schema, field.key, field.parent, field.resource)
        if problem := _problem(partial, name, commands, are_sure):
            return Problem(field, problem.message, fingerprint=problem.fingerprint, since="0.2.0")
    text = field.value
    if type(text) is not str:
        return None
    credentials, released_kinds, is_complete = search(text)
    whole = None
    if not any(each.is_sure for each in credentials):
        if not is_complete:
            raise Undecided(field)
        whole = _by_name(field, name or _flag_before(field)) or _as_argument(field, commands)
        credentials = (whole,) if whole else credentials
    if not credentials:
        return None
    # A finding of release 0.1.0 must keep its fingerprint. What that release did not see beside it is left to the
    # advice, so that a baseline which covers the old finding does not hide the new one.
    sure = [each for each in credentials if each.is_sure]
    old = [each for each in sure if not each.is_new]
    reported = old or sure if are_sure else [each for each in credentials if each not in (old or sure)]
    if not reported:
        return None
    # The kinds and lines go straight into the message: as details they would be hidden along with the value.
    what = f"{whole.kind} in plain text" if whole else _listed(reported, text)
    return Problem(
        field,
        f"{{path}} {'holds' if are_sure else 'may hold'} {what}.",
        fingerprint=(are_sure and old and released_kinds) or sorted(each.kind for each in reported),
        since=FIRST_RELEASE if old else "0.2.0",
    )


def _by_name(field: Field, name: Field | None) -> Credential | None:
    if name and name.raw is UNKNOWN:
        if named_credential("password", field.text):
            raise Undecided(name)
        return None
    if not name and (field.parent is None or field.parent.schema.kind != "map"):
        return None
    label = name.text if name else str(field.key)
    found = named_credential(label, field.text)
    return found and found._replace(is_new=named_kind(label, field.text) is None)


def _as_argument(field: Field, commands: _Commands) -> Credential | None:
    if field.parent is None or type(field.key) is not int:
        return None
    items = field.parent.raw
    if id(items) not in commands:
        commands[id(items)] = search_arguments([item if type(item) is str else None for item in items])
    return commands[id(items)].get(field.key)


def _listed(credentials: list[Credential], text: str) -> str:
    places = [_describe(credential, has_lines="\n" in text) for credential in credentials[:_MOST_NAMED]]
    return join_words([*places, "more"] if credentials[_MOST_NAMED:] else places)


def _describe(credential: Credential, *, has_lines: bool) -> str:
    if credential.is_decoded:
        return f"{credential.kind} on line {credential.line} of its decoded base64"
    return f"{credential.kind} on line {credential.line}" if has_lines else credential.kind


def _flag_before(field: Field) -> Field | None:
    if field.parent is None or type(field.key) is not int or field.key == 0:
        return None
    before = field.parent.item(field.key - 1)
    return before if before.raw is UNKNOWN or before.text.startswith("-") else None
