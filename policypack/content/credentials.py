"""Recognises credentials in text: by their shape, by their place in a command, or by the name that they are given.

A match blocks a deployment, so whatever could be a reference, a placeholder or the mere name of a secret passes.
Every repeat in a pattern is bounded, which keeps a search linear in the length of the text.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from policypack.content.decoding import decoded_layers, is_cut_short

_MOST_REPORTED = 50
_PASSWORD = "a password"


class Credential(NamedTuple):
    kind: str
    line: int
    is_decoded: bool
    """Whether the line is one of text that was held in base64."""


class _Pattern(NamedTuple):
    kind: str
    hints: str
    """Lower-case fragments, with | between them. The pattern is compiled and run only on text that has one of them."""
    regex: str
    """What its group `value` matches, if it has one, must be a literal."""


_ARGUMENT = r"""(?P<value>"[^"\n]{1,200}"|'[^'\n]{1,200}'|[^\s"';|&)]{1,200})"""
_QUOTED = r"""(?P<value>"[^"\n]{1,200}"|'[^'\n]{1,200}')"""
_SAME_COMMAND = r"(?:[^\n|;&]|(?<=\\)\n){0,200}?"

_PATTERNS = (
    _Pattern(
        "a private key",
        "private key",
        r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\{1,2}[rn]){1,80}"
        r"(?!(?i:your|paste|insert|replace|redacted|placeholder|xxx))(?:Proc-Type:|Version:|[A-Za-z0-9+/]{20}"
        r"|[A-Za-z0-9+/=]{3,19}(?:\s|\\[rn]){1,80}-----END|MII)",
    ),
    _Pattern("an AWS access key", "akia|asia", r"\b(?:AKIA|ASIA)(?![A-Z]{0,3}PACIFIC)[A-Z0-9]{16}\b"),
    _Pattern("a GitHub token", "ghp_|gho_|ghu_|ghs_|ghr_", r"\bgh[pousr]_[A-Za-z0-9]{30}"),
    _Pattern("a GitHub token", "github_pat_", r"\bgithub_pat_[A-Za-z0-9]{20}"),
    _Pattern("a GitLab token", "glpat-|glrt-|gldt-", r"\bgl(?:pat|rt|dt)-[\w-]{20}"),
    _Pattern("a Slack token", "xox", r"\bxox[abeprs]-[0-9]{1,20}-[A-Za-z0-9-]{8}"),
    _Pattern("a Slack webhook", "hooks.slack", r"hooks\.slack\.com/[a-z]{8,9}/(?:\w{1,40}/){2,3}[A-Za-z0-9]{8}"),
    _Pattern("a Teams webhook", "incomingwebhook", r"(?i)/webhook(?:b2)?/[\w@-]{1,80}/IncomingWebhook/[0-9a-z]{8}"),
    _Pattern("a Discord webhook", "discord", r"discord(?:app)?\.com/api/webhooks/[0-9]{1,30}/[\w-]{20}"),
    _Pattern("a PagerDuty key", "pagerduty", r"pagerduty\.com/integration/[0-9A-Za-z]{32}"),
    _Pattern("a Google API key", "aiza", r"(?<![\w+/])AIza[\w-]{35}(?![\w+/])"),
    _Pattern("a Google OAuth credential", "ya29.|gocspx-", r"\b(?:ya29\.|GOCSPX-)[\w.-]{24}"),
    _Pattern("an Azure storage key", "accountkey=", r"(?i)AccountKey=[A-Za-z0-9+/]{40}"),
    _Pattern("an Azure SAS token", "sig=", r"[?&; ]sig=[A-Za-z0-9%+/_-]{30}"),
    _Pattern("an Azure client secret", "q~", r"(?<![\w~.-])[\w~.-]{3}[78]Q~[\w~.-]{31}"),
    _Pattern("a JSON web token", "eyj", r"(?<![\w-])eyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{8}"),
    _Pattern(
        "a cluster join token",
        "token",
        r"""(?i:token)["']?[ =:]{1,4}["']?[a-z0-9]{6}\.(?=[a-z]{0,15}[0-9])[a-z0-9]{16}\b(?![.(])""",
    ),
    _Pattern("a cluster join token", "swmtkn-|k10", r"\b(?:SWMTKN-1-[a-z0-9]{20}|K10[0-9a-f]{64}::\w{1,20}:\w{8})"),
    _Pattern("a Vault token", "hvs.", r"\bhvs\.[\w-]{24}"),
    _Pattern(
        "a service's API key",
        "k_live_|npm_|dckr_pat_|tskey-|nrak-",
        r"\b(?:[sr]k_live_[A-Za-z0-9]{20}|npm_[A-Za-z0-9]{36}|dckr_pat_[\w-]{20}|NRAK-[A-Z0-9]{27}"
        r"|tskey-[a-z]{3,6}-\w{6,20}-\w{16})",
    ),
    _Pattern("a password in a URL", "@", r"""://[^\s/:@"']{0,200}:(?P<value>[^\s/@"']{1,200})@(?!sha256:)[\w\[${]"""),
    _Pattern(
        "an authorization header",
        "authorization",
        r"""(?i)authorization\\?["']?[ ]?[:=][ ]{0,4}\\?["']?(?:bearer|basic|token|apikey)[ ]"""
        r"""(?P<value>[^\s"'\\]{8,200})""",
    ),
    _Pattern("a registry login", '"auth', r'"auth\\?"[ ]?:[ ]?\\?"(?=[A-Za-z]{0,80}[0-9=])[A-Za-z0-9+/]{14}'),
    _Pattern(
        _PASSWORD,
        "chpasswd",
        r"""echo (?:-e )?["']?[\w${}.-]{1,40}:(?P<value>[^\s"'|]{1,200})["']? ?\| ?(?:sudo )?[\w/]{0,12}chpasswd"""
        r"(?! -e)",
    ),
    _Pattern(_PASSWORD, "chpasswd", r"chpasswd:\s[^|]{0,80}list: \|\s{1,40}[\w.-]{1,40}:(?P<value>\S{1,200})"),
    _Pattern(
        _PASSWORD,
        "-stdin",
        rf"echo (?:-n )?{_ARGUMENT} ?\| ?(?:sudo )?(?:passwd|\w{{1,10}} login){_SAME_COMMAND} --(?:password-)?stdin",
    ),
    _Pattern(_PASSWORD, "mysql", rf"\bmysql(?:admin|dump)?(?= -){_SAME_COMMAND} -p(?![0-9]{{1,5}}:){_ARGUMENT}"),
    _Pattern(_PASSWORD, "sshpass", rf"\bsshpass -p ?{_ARGUMENT}"),
    _Pattern(_PASSWORD, " login", rf"\b(?:docker|podman|az) login\b{_SAME_COMMAND} -p {_ARGUMENT}"),
    _Pattern(
        _PASSWORD,
        " -u |--user ",
        rf"""curl\b{_SAME_COMMAND} (?:-u|--user) ["']?[\w.@-]{{1,80}}:(?P<value>[^\s"']{{1,200}})""",
    ),
    _Pattern(_PASSWORD, "identified", rf"(?i)\bIDENTIFIED (?:WITH \w{{1,40}} )?BY {_QUOTED}"),
    _Pattern(_PASSWORD, "password", rf"(?i)\b(?:CREATE|ALTER) (?:USER|ROLE) {_SAME_COMMAND} PASSWORD {_QUOTED}"),
    _Pattern(
        _PASSWORD, "asplaintext", rf"(?i)ConvertTo-SecureString (?:-(?:String|AsPlainText|Force) ){{0,3}}{_QUOTED}"
    ),
    _Pattern(_PASSWORD, "net user", rf"(?im)^[ \t]{{0,20}}(?:<script>)?net user [\w.-]{{1,40}} {_ARGUMENT}"),
    _Pattern(_PASSWORD, "requirepass|masterauth", rf"""(?m)(?:^|["']|--)(?:requirepass|masterauth) {_ARGUMENT}"""),
    _Pattern(_PASSWORD, "password>", r"(?i)<\w{0,30}password>(?P<value>[^\s<]{1,200})</"),
    _Pattern("a key", "aws_secret_access_key", rf"\bset [\w.]{{0,40}}aws_secret_access_key {_ARGUMENT}"),
)

_HINTS = [(hint, pattern) for pattern in _PATTERNS for hint in pattern.hints.split("|")]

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

_REFERENCE = (
    r"\$[{(]|`|\{\{|[#%]\{|<%|^[$<{(\[@*&+,.;)|=?^~\\\s-]|^![A-Z][a-z]{2,11}(?: |$)|^%(?:[A-Za-z(][\w)-]{0,80}%?)$"
    r"|^(__|##|%%).{1,80}\1$|\{\w{0,40}\}|^[A-Za-z]:\\|^[a-z][a-z0-9+]{1,20}://|^(?:ssh|ecdsa)-[\w-]{3,20}(?: |$)"
    r"|^(?i:arn:|alias/|ssm[:/]|secretsmanager:|secrets?[:/]|vault:|env[:.]|file:|kms:|ref\+|projects/|rds!|sha256:"
    r"|ENC[\[(])|^(?:AQICAH|LS0tLS1CRUdJTi)|\.(?:pem|key|crt|pub|json|txt|ya?ml|conf|env|gpg|asc|p12|pfx|jks|sh)$"
)
_PLACEHOLDER = (
    r"(?i)change[_ -]?(?:me|it|this)|replace|placeholder|redacted|dummy|xxxx|\*\*\*|\.\.\.|^(?:your|insert|enter|todo)"
    r"|[_ -]here$|^(?:example|sample)|^(.)\1*$|your[_ -]?(?:pass|secret|token|api|key)"
    r"|^(?:(?:my|the|some|new|api|access|pass(?:word|wd)?|pwd|secret|token|key)[_/=-]?){1,2}$"
    r"|^(?:true|false|yes|none|null|undefined|unset|empty|required|optional|enabled?|disabled?"
    r"|anonymous"
    r"|default|auto|random|prompt|string|unknown|missing|unused|ignored?|not[_ -]?(?:set|used|found)|x-oauth-basic)$"
)
_VARIABLE_NAME = r"[A-Z]{1,40}(?:_[A-Z][A-Z0-9]{0,40}){1,8}"
_CODE = (
    r"[a-z_]{1,40}[+][0-9]|"
    r"[A-Za-z_][\w.:-]{0,200}[(\[].*|[A-Za-z_]\w{0,60}(?:[._][A-Za-z]\w{0,60})[)}]?|[A-Z][a-z]{1,20}-[A-Z]\w{1,60}"
)

# Most runs need few of the patterns, and compiling them all would slow every start.
_compiled = cache(re.compile)


def holds_credential(text: str) -> bool:
    """Whether a message must not quote this text."""
    return bool(credentials_in(text)) or is_cut_short(text)


@lru_cache(maxsize=256)
def credentials_in(text: str) -> tuple[Credential, ...]:
    """The first credentials in the text and in what it holds in base64, at most one for each line."""
    found: list[Credential] = []
    for depth, reading in enumerate(decoded_layers(text)):
        if kinds := _kinds_by_line(reading):
            found += [Credential(kind, line, depth > 0) for line, kind in sorted(kinds.items())]
            if len(found) >= _MOST_REPORTED:
                break
    return tuple(found[:_MOST_REPORTED])


def named_credential(name: str, value: str) -> str | None:
    """The kind of credential that a setting, header or argument holds, to judge by its name."""
    if name.lower().endswith("authorization"):
        return "an authorization header" if _is_literal(value.split(" ", 1)[-1], is_verbatim=True) else None
    end = _compiled(rf"(?i){_NAME_END}$").search(name := name[-80:])
    if end is None or not _is_literal(value, is_verbatim=True):
        return None
    return _kind_of(name[: end.end("word")], value[:400], is_text=True)


def could_be_credential(value: str) -> bool:
    """Whether the right name would make this value one."""
    return named_credential("password", value) is not None


def _kinds_by_line(text: str) -> dict[int, str]:
    kinds: dict[int, str] = {}
    for start, kind in islice(_matches(text), _MOST_REPORTED):
        kinds.setdefault(text.count("\n", 0, start) + 1, kind)
    return kinds


def _matches(text: str) -> Iterator[tuple[int, str]]:
    """Where each credential starts, and its kind. The most telling kinds come first."""
    lowered = text.lower()
    for kind, _, regex in dict.fromkeys([pattern for hint, pattern in _HINTS if hint in lowered]):
        yield from ((match.start(), kind) for match in _compiled(regex).finditer(text) if _is_real(match))
    if any(map(lowered.__contains__, _NAME_HINTS)):
        for match in _compiled(_ASSIGNMENT).finditer(text):
            if assigned := _assigned_kind(match):
                yield match.start(), assigned


def _is_real(match: re.Match[str]) -> bool:
    if "value" in match.re.groupindex:
        return _is_literal(match["value"].strip("\"'"), is_verbatim=match["value"].startswith("'"))
    return "xxxxxx" not in match[0].lower()


def _assigned_kind(match: re.Match[str]) -> str | None:
    before = match.string[max(0, match.start() - 100) : match.start()].rpartition("\n")[2]
    start = len(before) - len(_compiled(_NAME_BACKWARDS).findall(before[::-1])[0])
    name, before = before[start:] + match["word"], before[:start]
    sign, written, rest = match["sign"], match["value"], match["rest"].strip()
    is_flag, is_quoted = name.startswith("-"), written[0] in "\"'"
    value = written[1:].removesuffix("\\") if is_quoted else written
    if (sign == " " and not is_flag) or not _is_literal(value, is_verbatim=written[0] == "'"):
        return None
    if is_quoted:
        # Where the name is inside a string, the quote ends that string: echo "Password: "text".
        is_inside_string = before.count(written[0]) % 2 == 1 and written[0] not in sign
        return _kind_of(name, value, is_text=not is_inside_string)
    if sign == "=" and (is_flag or name.isupper()):
        return _kind_of(name, value, is_text="(" not in value and "[" not in value)
    is_prose = ":" in sign and rest[:1].isalnum()
    if is_prose or (_compiled(_CODE).fullmatch(value) and not _looks_generated(value)):
        return None
    # A line of its own in a settings file. The one for passwd in nsswitch.conf lists sources.
    is_setting = sign in ("=", ": ") and not rest and not before.strip(" \t-") and name != "passwd"
    return _kind_of(name, value, is_text=is_setting)


def _kind_of(name: str, value: str, *, is_text: bool) -> str | None:
    """`is_text`: the value is surely text. If not, it may be a variable or a word of a sentence."""
    words = [word.lower() for word in _compiled(_WORDS).findall(name.rpartition(".")[2])]
    joined = "".join(_compiled("[a-z]+").findall(name.lower()))
    if _compiled(_HARMLESS_NAME).search(joined) or any(map(_compiled(_HARMLESS_WORDS).fullmatch, words)):
        return None
    if joined.endswith("key"):
        kind, is_sure = "a key", _compiled(f"(?:{_KEY_OWNERS})key$").search(joined) is not None
        if not is_sure and not _compiled(f"(?:{_LOOSE_KEY_OWNERS})key$").search(joined):
            return None
    elif joined.endswith("secret"):
        kind, is_sure = "a secret", _compiled(f"(?:{_SECRET_OWNERS})secret$").search(joined) is not None
    elif joined.endswith("token"):
        kind, is_sure = "a token", not joined.endswith("clustertoken")
    else:
        kind, is_sure = _PASSWORD, True
    if " " in value and (kind != _PASSWORD or "password" in value.lower()):
        return None
    if _looks_generated(value):
        return kind
    # The name of a secret has separators, or is short.
    is_sure |= (
        is_text and not name.startswith("-") and _compiled("[A-Za-z]{8,40}[0-9]{2,8}!?").fullmatch(value) is not None
    )
    if not is_sure or len(value) < (4 if kind == _PASSWORD else 6) or _is_secret_path(value):
        return None
    # A bare "pass" is also a verb and a count, so it takes more than a word to convince.
    if is_text and joined not in ("pass", "pwd"):
        return kind
    return kind if len(value) >= 6 and _compiled("[A-Za-z].{0,40}[0-9]").search(value) else None


def _is_literal(value: str, *, is_verbatim: bool) -> bool:
    """`is_verbatim`: no shell reads the value, so a $ in its middle is only a character."""
    value = value[:400]
    if len(value) < 3 or _compiled(_REFERENCE).search(value) or _compiled(_PLACEHOLDER).search(value):
        return False
    if _compiled(r"\$[A-Z_]{3}" if is_verbatim else r"(?<!\$)\$[A-Za-z_]").search(value):
        return False
    if value.startswith("/"):  # A path, unless it is one of the base64 keys that happen to start so.
        return _compiled("[A-Za-z0-9+/=]{40,}").fullmatch(value) is not None and _looks_generated(value)
    return not _compiled(_VARIABLE_NAME).fullmatch(value)


def _is_secret_path(value: str) -> bool:
    """As a secret manager names its entries: prod/shop/db."""
    return _compiled(r"[\w.-]{1,80}(?:/[\w.-]{1,80}){1,8}").fullmatch(value) is not None


def _looks_generated(value: str) -> bool:
    """Whether some stretch changes between digits and letters, or between cases, more often than words do."""
    if _compiled("[A-Za-z0-9+/]{40}").fullmatch(value) and sum(map(str.isupper, value)) >= 10:
        return True  # As AWS makes its secret keys, whose slashes can cut them into short stretches.
    return any(
        len(_compiled("[0-9]+|[A-Za-z]+").findall(part)) >= 4
        or (len(part) >= 16 and len(_compiled("[0-9]").findall(part)) >= 6 and not part.isdigit())
        or (len(part) >= 12 and len(_compiled("[A-Z]+[a-z]{0,2}(?![a-z])").findall(part)) >= 4)
        for part in _compiled("[A-Za-z0-9]{8,}").findall(value)
    )
