"""What release 0.1.0 took for a credential, right or wrong. Nothing here blocks, and none of it may change.

It gives a finding the fingerprint that stored baselines hold, and tells which findings are new. A text that it matches
is also never quoted, as hiding too much does no harm.
"""

import re
from collections.abc import Iterator
from itertools import islice

from policypack.content.credentials.assignments import assignments_in
from policypack.content.credentials.found import PASSWORD, Match
from policypack.content.credentials.hints import Pattern, compiled
from policypack.content.credentials.tokens import RELEASED_TOKENS
from policypack.content.credentials.values import is_literal

MOST_REPORTED = 50

_ARGUMENT = r"""(?P<value>"[^"\n]{1,200}"|'[^'\n]{1,200}'|[^\s"';|&)]{1,200})"""
_QUOTED = r"""(?P<value>"[^"\n]{1,200}"|'[^'\n]{1,200}')"""
_SAME_COMMAND = r"(?:[^\n|;&]|(?<=\\)\n){0,200}?"

_PATTERNS = (
    *RELEASED_TOKENS,
    Pattern("a password in a URL", "@", r"""://[^\s/:@"']{0,200}:(?P<value>[^\s/@"']{1,200})@(?!sha256:)[\w\[${]"""),
    Pattern(
        "an authorization header",
        "authorization",
        r"""(?i)authorization\\?["']?[ ]?[:=][ ]{0,4}\\?["']?(?:bearer|basic|token|apikey)[ ]"""
        r"""(?P<value>[^\s"'\\]{8,200})""",
    ),
    Pattern("a registry login", '"auth', r'"auth\\?"[ ]?:[ ]?\\?"(?=[A-Za-z]{0,80}[0-9=])[A-Za-z0-9+/]{14}'),
    Pattern(
        PASSWORD,
        "chpasswd",
        r"""echo (?:-e )?["']?[\w${}.-]{1,40}:(?P<value>[^\s"'|]{1,200})["']? ?\| ?(?:sudo )?[\w/]{0,12}chpasswd"""
        r"(?! -e)",
    ),
    Pattern(PASSWORD, "chpasswd", r"chpasswd:\s[^|]{0,80}list: \|\s{1,40}[\w.-]{1,40}:(?P<value>\S{1,200})"),
    Pattern(
        PASSWORD,
        "-stdin",
        rf"echo (?:-n )?{_ARGUMENT} ?\| ?(?:sudo )?(?:passwd|\w{{1,10}} login){_SAME_COMMAND} --(?:password-)?stdin",
    ),
    Pattern(PASSWORD, "mysql", rf"\bmysql(?:admin|dump)?(?= -){_SAME_COMMAND} -p(?![0-9]{{1,5}}:){_ARGUMENT}"),
    Pattern(PASSWORD, "sshpass", rf"\bsshpass -p ?{_ARGUMENT}"),
    Pattern(PASSWORD, " login", rf"\b(?:docker|podman|az) login\b{_SAME_COMMAND} -p {_ARGUMENT}"),
    Pattern(
        PASSWORD,
        " -u |--user ",
        rf"""curl\b{_SAME_COMMAND} (?:-u|--user) ["']?[\w.@-]{{1,80}}:(?P<value>[^\s"']{{1,200}})""",
    ),
    Pattern(PASSWORD, "identified", rf"(?i)\bIDENTIFIED (?:WITH \w{{1,40}} )?BY {_QUOTED}"),
    Pattern(PASSWORD, "password", rf"(?i)\b(?:CREATE|ALTER) (?:USER|ROLE) {_SAME_COMMAND} PASSWORD {_QUOTED}"),
    Pattern(PASSWORD, "asplaintext", rf"(?i)ConvertTo-SecureString (?:-(?:String|AsPlainText|Force) ){{0,3}}{_QUOTED}"),
    Pattern(PASSWORD, "net user", rf"(?im)^[ \t]{{0,20}}(?:<script>)?net user [\w.-]{{1,40}} {_ARGUMENT}"),
    Pattern(PASSWORD, "requirepass|masterauth", rf"""(?m)(?:^|["']|--)(?:requirepass|masterauth) {_ARGUMENT}"""),
    Pattern(PASSWORD, "password>", r"(?i)<\w{0,30}password>(?P<value>[^\s<]{1,200})</"),
    Pattern("a key", "aws_secret_access_key", rf"\bset [\w.]{{0,40}}aws_secret_access_key {_ARGUMENT}"),
)

_HINTS = [(hint.removeprefix("*"), pattern) for pattern in _PATTERNS for hint in pattern.hints.split("|")]


def released_matches(text: str) -> list[Match]:
    """The most telling kinds come first."""
    return list(islice(_matches(text), MOST_REPORTED))


def _matches(text: str) -> Iterator[Match]:
    lowered = text.lower()
    for kind, _, regex in dict.fromkeys([pattern for hint, pattern in _HINTS if hint in lowered]):
        for match in filter(_is_real, compiled(regex).finditer(text)):
            yield Match(kind, match.start(), *match.span())
    for each in assignments_in(text, lowered):
        yield Match(each.kind, each.position, each.position, each.position)


def _is_real(match: re.Match[str]) -> bool:
    if "value" in match.re.groupindex:
        return is_literal(match["value"].strip("\"'"), is_verbatim=match["value"].startswith("'"))
    return "xxxxxx" not in match[0].lower()
