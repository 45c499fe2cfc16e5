"""Decides whether a value with a credential's name is one. The vaguer the name, the more the value needs."""

from collections.abc import Iterator

from policypack.content.credentials.assignments import assignments_in, named_kind
from policypack.content.credentials.found import KEY, PASSWORD, SECRET, Credential, Match
from policypack.content.credentials.hints import compiled
from policypack.content.credentials.script import Script, is_searched_for
from policypack.content.credentials.values import Strength, has_every_class, is_name, is_uuid, strength_of

_NEVER_SURE = Strength.GENERATED + 1

# The patterns match a name's letters, in lower case.
# Variables from which a well-known program or image reads its password, so that any literal is one.
_READ_BY_A_PROGRAM = (
    r"pgpassword|mysqlpwd|sshpass|rediscliauth|sqlcmdpassword|(?:mssql)?sapassword|rabbitmqdefaultpass"
    r"|(?:mysql|mariadb|postgres|postgresql|mongoinitdb|mongodb|redis|minio|elastic|restic|rabbitmq)(?:root)?password"
    r"|gfsecurityadminpassword|keycloakadminpassword|ldapadminpassword|wordpressdbpassword|borgpassphrase"
)
_CLEAR_NAME = (
    r"(?:(?:api|auth|access|private|bearer|refresh|admin|root|registration|runner|agent|bot|vault|spotinst|github"
    r"|gitlab|npm|ks|rke|join|hec|acl|session|^)token|(?:api|app|application|licen[cs]e|secret|secretaccess|auth|account"
    r"|workspace|sharedaccess)key|(?:client|api|jwt|shared|session|cookie|consumer|oauth)secret)$"
)
# A limit, a marker of a language model, the id of a request, or the name of an object that holds the secret.
_NO_CREDENTIAL = (
    r"^(?:max|min|num)[a-z]{0,12}token$|(?:bos|eos|pad|unk|sep|cls|mask|stop|action|request|sync|resume|change|lease)token$"
    r"|(?:existing|pull|tls|cert|ssl)secret(?:key)?$|existing|expired|(?:render|build|compile|scan|test|first|last)pass$|crypted|hashed|(?:site|publishable|search)(?:api)?key$"
)
_WORDS_AND_ID = r"(?:[A-Za-z]{2,30}[0-9]{0,4}[/._-]){1,8}[A-Za-z0-9]{1,12}"
# A sentence, a number, a mode such as simple, or too short.
_NO_TOKEN = r" |^(?:[0-9]+|[a-z]{0,7}|.{0,5})$"
_PROSE_IN_COMMENT = r"[ \t]*#+ (?:[A-Za-z]{1,20} ){1,12}"
# For these programs --password takes no value or a hash, and the other options take a name or an id.
_OTHER_MEANING = {
    "--password": r"psql|pg_\w{4,12}|createdb|dropdb|createuser|(?:user|group)(?:add|mod)|mysql[a-z]{0,6}|mariadb",
    "--secret": "gcloud|aws|docker|podman|buildah|kubectl|berglas",
    "--api-key": "apigateway",
}
_SHORT_NAMES = {"pw": "password", "psk": "password", "auth": "token", "credential": "token", "credentials": "token"}


def named_values_in(script: Script) -> Iterator[Match]:
    text = script.text
    for _, name, value, position, before, is_verbatim, is_whole in assignments_in(text.raw, text.lowered):
        if not is_whole or is_searched_for(before):
            continue
        if match := judge_named(script, name, value, (position, position), is_verbatim=is_verbatim):
            if compiled(_PROSE_IN_COMMENT).fullmatch(before) and not name.isupper():  # Often the output of an example.
                yield match._replace(is_sure=False)
            elif name not in _OTHER_MEANING or not compiled(rf"\b(?:{_OTHER_MEANING[name]}) [^|;&]*$").search(before):
                yield match
            elif name == "--password" and has_every_class(value):  # A password, given in a way that does not work.
                yield match._replace(is_sure=False)


def judge_named(script: Script, name: str, value: str, span: tuple[int, int], *, is_verbatim: bool) -> Match | None:
    # A variable's value is judged where it is set.
    if value.startswith("$") or not (kind := _kind_for(name)) or not (needs := _strength_needed(kind, name, value)):
        return None
    match = script.judge(kind, value, span, needs, is_verbatim=is_verbatim)
    return match if match and name not in script.variables_used_as_names else None


def named_credential(name: str, value: str) -> Credential | None:
    """What a setting, header or argument holds as its whole value, to judge by its name."""
    if name.lower().endswith("authorization"):
        return _rated("an authorization header", value.split(" ", 1)[-1], Strength.WORD)
    if (kind := _kind_for(name)) and (needs := _strength_needed(kind, name, value)):
        return _rated(kind, value, needs)
    return None


def _rated(kind: str, value: str, needs: int) -> Credential | None:
    strength = strength_of(value)
    return Credential(kind, 1, False, strength >= needs) if strength >= needs - 1 else None


def _kind_for(name: str) -> str | None:
    """What a generated value under this name would be."""
    short = compiled(rf"(?i)(?:^|(?<=[_.-])|(?<=root)|(?<=bind))(?:{'|'.join(_SHORT_NAMES)})$")
    return named_kind(short.sub(lambda end: _SHORT_NAMES[end[0].lower()], name[-80:]), "a1b2c3d4e5")


def _strength_needed(kind: str, name: str, value: str) -> int | None:
    """None where no value makes it a credential."""
    letters = "".join(compiled("[a-z]+").findall(name[-80:].lower()))
    if compiled(_NO_CREDENTIAL).search(letters) or (" " in value and "password" in value.lower()):
        return None
    if compiled(_READ_BY_A_PROGRAM).fullmatch(letters) and not is_name(value):
        return Strength.WORD
    if kind == PASSWORD:
        return Strength.MIXED
    if compiled(_NO_TOKEN).search(value) or (is_name(value) and not compiled("[0-9]{3}").search(value)):
        return None
    if compiled(_CLEAR_NAME).search(letters):
        return Strength.MIXED if len(value) >= 10 else Strength.GENERATED
    # A key or a secret in a store is often known by an id, or by words with a random suffix.
    is_gpg_id = len(value) <= 16 and letters.endswith(("masterkey", "encryptionkey", "privatekey"))
    is_id = is_gpg_id or is_uuid(value) or compiled(_WORDS_AND_ID).fullmatch(value)
    return _NEVER_SURE if kind in (KEY, SECRET) and is_id else Strength.GENERATED
