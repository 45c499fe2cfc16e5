"""Finds values that are given a credential's name, in any language: NAME=value, "name": "value", --name value.

Stored baselines depend on what this finds. It only proposes: `names` decides which of them block.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from policypack.content.credentials.found import KEY, PASSWORD, SECRET, TOKEN
from policypack.content.credentials.hints import compiled
from policypack.content.credentials.values import is_literal, is_secret_path, looks_generated

_NAME_HINTS = ("pass", "pwd", "secret", "token", "key")
_NAME_END = r"(?P<word>pass(?:word|wd|phrase)?|pwd|secret|token|key)(?:[_-](?:base|value|prod|staging|dev))?_?[0-9]?"
# The value is only looked at, as it may hold a further assignment. It ends at its second "=", so few values overlap.
_ASSIGNMENT = (
    # The first two letters rule out most places quickly.
    rf"(?i)(?=[pstk][awoe]){_NAME_END}"
    rf"""(?P<sign>(?:["']\])?[ \t]{{0,20}}=>?[ \t]{{0,4}}|(?:\\?["'])?[ ]?:(?=[ \\"'])[ ]{{0,20}}| )"""
    r"""(?=\\?(?P<value>"[^"\n]{1,400}|'[^'\n]{1,400}"""
    r"""|[^\s"';&,=\\]{1,400}(?:={1,2}[^\s"';&,=\\]{0,100})?)(?P<rest>.{0,4}))"""
)
_NAME_BACKWARDS = r"[\w.-]{0,80}"
_WORDS = r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])"

# A name with one of these words is a switch, or holds something that anyone may see.
_HARMLESS_WORDS = (
    "allow|ask|change|disabled?|empty|enable|encrypted|expire|generate|gpg|has|hashed|idempotency|is|kms|lock|next|no"
    "|param|parameter|prompt|pub|public|random|required?|reset|rotate|show|skip|ssm|use|with|without"
)
_HARMLESS_NAME = (
    r"(?:nopasswd|chpasswd|askpass|bypass|compass|(?:proxy|cgi|grpc|memcached|first|second|multi)pass|oldpwd"
    r"|(?:client|continuation|initial|initialcluster|starting|page)token)$"
)
_KEY_OWNERS = "api|app|application|license|licence|secret|secretaccess|auth|account|workspace|sharedaccess"
_SECRET_OWNERS = "client|api|app|jwt|shared|session|cookie|consumer|oauth"
# These as often hold the name of a key as the key itself.
_LOOSE_KEY_OWNERS = (
    "access|activation|agent|certificate|customer|encryption|integration|master|private|routing|service|shared|storage"
    "|subscription"
)
_CODE = (
    r"[a-z_]{1,40}[+][0-9]|"
    r"[A-Za-z_][\w.:-]{0,200}[(\[].*|[A-Za-z_]\w{0,60}(?:[._][A-Za-z]\w{0,60})[)}]?|[A-Z][a-z]{1,20}-[A-Z]\w{1,60}"
)


class Assignment(NamedTuple):
    kind: str
    name: str
    value: str
    position: int
    before: str
    """What precedes the name on its line."""
    is_verbatim: bool
    """Whether the value is in single quotes."""
    is_whole: bool
    """False where an expansion is joined to the value's end."""


def assignments_in(text: str, lowered: str) -> Iterator[Assignment]:
    if any(map(lowered.__contains__, _NAME_HINTS)):
        yield from filter(None, map(_assignment, compiled(_ASSIGNMENT).finditer(text)))


def named_kind(name: str, value: str) -> str | None:
    """The kind of credential that a setting, header or argument holds, to judge by its name."""
    if name.lower().endswith("authorization"):
        return "an authorization header" if is_literal(value.split(" ", 1)[-1], is_verbatim=True) else None
    end = compiled(rf"(?i){_NAME_END}$").search(name := name[-80:])
    if end is None or not is_literal(value, is_verbatim=True):
        return None
    return _kind_of(name[: end.end("word")], value[:400], is_text=True)


def _assignment(match: re.Match[str]) -> Assignment | None:
    before = match.string[max(0, match.start() - 100) : match.start()].rpartition("\n")[2]
    start = len(before) - len(compiled(_NAME_BACKWARDS).findall(before[::-1])[0])
    name, before = before[start:] + match["word"], before[:start]
    written = match["value"]
    value = written[1:].removesuffix("\\") if written[0] in "\"'" else written
    kind = _assigned_kind(match, before, name, value)
    is_whole = not compiled(r"""["']{1,2}\$[\w{(]""").match(match["rest"])
    return Assignment(kind, name, value, match.start(), before, written[0] == "'", is_whole) if kind else None


def _assigned_kind(match: re.Match[str], before: str, name: str, value: str) -> str | None:
    sign, written, rest = match["sign"], match["value"], match["rest"].strip()
    is_flag, is_quoted = name.startswith("-"), written[0] in "\"'"
    if (sign == " " and not is_flag) or not is_literal(value, is_verbatim=written[0] == "'"):
        return None
    if is_quoted:
        # Where the name is inside a string, the quote ends that string: echo "Password: "text".
        is_inside_string = before.count(written[0]) % 2 == 1 and written[0] not in sign
        return _kind_of(name, value, is_text=not is_inside_string)
    if sign == "=" and (is_flag or name.isupper()):
        return _kind_of(name, value, is_text="(" not in value and "[" not in value)
    is_prose = ":" in sign and rest[:1].isalnum()
    if is_prose or (compiled(_CODE).fullmatch(value) and not looks_generated(value)):
        return None
    # A line of its own in a settings file. The one for passwd in nsswitch.conf lists sources.
    is_setting = sign in ("=", ": ") and not rest and not before.strip(" \t-") and name != "passwd"
    return _kind_of(name, value, is_text=is_setting)


def _kind_of(name: str, value: str, *, is_text: bool) -> str | None:
    """`is_text`: the value is surely text. If not, it may be a variable or a word of a sentence."""
    words = [word.lower() for word in compiled(_WORDS).findall(name.rpartition(".")[2])]
    joined = "".join(compiled("[a-z]+").findall(name.lower()))
    if compiled(_HARMLESS_NAME).search(joined) or any(map(compiled(_HARMLESS_WORDS).fullmatch, words)):
        return None
    if joined.endswith("key"):
        kind, is_telling = KEY, compiled(f"(?:{_KEY_OWNERS})key$").search(joined) is not None
        if not is_telling and not compiled(f"(?:{_LOOSE_KEY_OWNERS})key$").search(joined):
            return None
    elif joined.endswith("secret"):
        kind, is_telling = SECRET, compiled(f"(?:{_SECRET_OWNERS})secret$").search(joined) is not None
    elif joined.endswith("token"):
        kind, is_telling = TOKEN, not joined.endswith("clustertoken")
    else:
        kind, is_telling = PASSWORD, True
    if " " in value and (kind != PASSWORD or "password" in value.lower()):
        return None
    if looks_generated(value):
        return kind
    # The name of a secret has separators, or is short.
    is_telling |= (
        is_text and not name.startswith("-") and compiled("[A-Za-z]{8,40}[0-9]{2,8}!?").fullmatch(value) is not None
    )
    if not is_telling or len(value) < (4 if kind == PASSWORD else 6) or is_secret_path(value):
        return None
    # A bare "pass" is also a verb and a count, so it takes more than a word to convince.
    if is_text and joined not in ("pass", "pwd"):
        return kind
    return kind if len(value) >= 6 and compiled("[A-Za-z].{0,40}[0-9]").search(value) else None
