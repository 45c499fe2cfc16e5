"""Finds passwords in the places that a file format or a language keeps for them: login files, URLs, SQL and calls."""

from collections.abc import Iterator
from typing import NamedTuple

from policypack.content.credentials.found import KEY, PASSWORD, Match
from policypack.content.credentials.hints import Hints, Text, compiled
from policypack.content.credentials.names import judge_named
from policypack.content.credentials.script import Script, is_searched_for
from policypack.content.credentials.values import Strength
from policypack.content.shell.statements import here_document_at, statement_at


class _Place(NamedTuple):
    hints: str
    regex: str
    """Its group `value` is the password. With a group `name`, the value is judged by that name."""
    inside: str = ""
    """Lower-case fragments, of which the text must have one to be of this format."""
    kind: str = PASSWORD
    needs: Strength = Strength.WORD


# Quotes may be escaped, as these texts are often inside a string of the shell.
_Q = r"""\\{0,3}["']"""
_QUOTED = rf"""(?P<quote>{_Q})(?P<value>[^"'\n]{{1,200}}?)(?P=quote)"""
_ARGUMENT = rf"""(?P<quote>{_Q})?(?P<value>(?(quote)[^"'\n]{{1,200}}?|[^\s"';|&)\\]{{1,200}}))(?(quote)(?P=quote))"""
_ANY_ARGUMENT = r"[^,()\n]{1,200}, ?"
_LINE_START = r"""(?:(?<![^\n\r"'])[ \t]{0,20})"""
_LINE_END = r"""(?=[ \t]{0,20}(?:[\r\n"'#;]|\\"|\Z))"""
_BARE = r"""(?P<value>[^\s"']{1,200}?)"""
_NAME = r"(?P<name>[\w./:@-]{0,80}(?i:pass(?:word|wd|phrase)?|pwd?|secret|token|key))"
_NAME_HINTS = "*pass|*pw|*secret|*token|*key"
_NEAR = 1000
_FILE_ENTRY = r"\bpath: [^\n]{1,200}(?:\n(?: (?! *- )[^\n]{0,200})?){1,30}\Z"
_GAP = r"\s{1,20}"

_ADDRESSES = (
    _Place(
        "*@",
        r"""://(?!anonymous:|ftp:)[^\s/:@"']{0,200}:(?P<value>[^\s/@"']{1,200})@(?!sha[0-9]{3}:)[\w\[${]""",
        kind="a password in a URL",
    ),
    _Place("@tcp(", r"""\b\w{1,40}:(?P<value>[^\s/@"']{1,200})@tcp\("""),
    _Place("jdbc:oracle", r"""jdbc:oracle:\w{3,4}:\w{1,40}/(?P<value>[^\s@"']{1,200})@"""),
    _Place(
        "*authorization",
        rf"""(?i)authorization(?:{_Q})?(?:[ ]?[:=,]|\] ?=)?[ ]{{0,4}}(?:{_Q})?(?:bearer|basic|token|apikey|splunk"""
        r"""|ssws|geniekey|api-token)[ ](?P<value>[^\s"'\\]{8,200})""",
        kind="an authorization header",
        needs=Strength.MIXED,
    ),
)
_FILES = (
    _Place(
        '"auth',
        r'"auth\\?"[ ]?:[ ]?\\?"(?=[A-Za-z]{0,80}[0-9=])(?P<value>[A-Za-z0-9+/]{14,400})',
        kind="a registry login",
    ),
    # .netrc, where a host's name tells it from a sentence.
    _Place(
        "password",
        rf"\bmachine{_GAP}(?=\S{{0,63}}[.$]\S)\S{{1,200}}(?:{_GAP}(?:login|account){_GAP}\S{{1,200}}){{0,2}}"
        rf"{_GAP}password{_GAP}{_ARGUMENT}(?={_GAP}(?:login|machine)|{_LINE_END})",
        "netrc|login ",
    ),
    _Place("ipsec", rf": (?:PSK|EAP|XAUTH) {_QUOTED}"),
    _Place("rsync|rsyncd", rf"""echo ["']?\w{{1,40}}:{_BARE}["']? ?>>? ?\S{{0,80}}rsyncd?\.secrets"""),
    _Place(
        "requirepass|masterauth|auth_pass|bindpw|rootpw|insecure-password|auth-pass",
        r"(?:(?:--|\b(?i:config set) |[/|]|" + _LINE_START + r")(?:requirepass|masterauth|auth_pass|bindpw|rootpw)"
        rf"(?: --plaintext)?|\binsecure-password|\bsentinel auth-pass \S{{1,80}})[ \t]{{1,20}}{_ARGUMENT}",
    ),
    _Place(
        "ftp",
        rf"\bftp [^\n]{{1,100}}<<(?:[^\n]{{1,100}}\n){{1,3}}?\s{{0,20}}"
        rf"(?:user \S{{1,80}}|quote PASS) {_BARE}{_LINE_END}",
    ),
    _Place(
        "expect",
        r"""assword[^\n]{0,20}?[\s;{]{1,40}send (?:-- )?\\?"(?!exit|quit)(?P<value>[^\s"\\]{1,200})""",
        "send ",
    ),
    _Place("stats auth", rf"\bstats auth [^\s:]{{1,80}}:{_BARE}{_LINE_END}"),
    _Place("debconf", rf"\w[ \t]{{1,8}}\w[\w.-]{{0,60}}/[\w/.-]{{1,80}} password {_ARGUMENT}(?! \w)"),
    _Place("*password>", r"(?i)<\w{0,30}password>\s{0,40}(?:<value>)?(?P<value>[^\s<]{1,200})</"),
    _Place("#cloud-config", rf"(?m)^(?:password|[ -]{{1,20}}plain_text_passwd): {_ARGUMENT}(?<!RANDOM){_LINE_END}"),
    _Place(
        "chpasswd:",
        r"""chpasswd:\s(?:[^|\n]{0,80}\n){0,3}? {1,20}list:(?: \|-?)?\s{1,40}(?:- ["']?)?"""
        r"""(?:\S{1,200}\s{1,40}(?:- ["']?)?){0,8}?[\w.-]{1,40}:(?!RANDOM|\$)(?P<value>[^\s"']{3,200})""",
    ),
    _Place("chpasswd:", r"""\bpassword: ["']?(?P<value>[^\s"',}]{1,200})["']?,?\s{1,40}type: text"""),
)
# A line of these has little shape of its own, so it takes the file's name in the same statement to be sure of it.
_LOGIN_FILES = (
    _Place(
        "password",
        rf"(?:{_LINE_START}|\blogin \S{{1,200}} )password[ \t]{{1,20}}{_ARGUMENT}{_LINE_END}",
        "netrc|msmtp|auth.conf",
    ),
    _Place(
        "*pgpass",
        r"""(?<![^\s"'])[^\s:"']{1,200}:(?:[0-9]{2,5}|\*|\$[\w{}]{1,40})(?::[^\s:"']{1,80}){2}:"""
        r"""(?P<value>[^\s:"']{1,200})(?![^\s"'])""",
    ),
    _Place(
        "s3fs",
        rf"""(?<![^\s"'])(?:[\w.-]{{3,63}}:)?[A-Z0-9]{{16,24}}:{_BARE}(?![^\s"'])""",
        kind=KEY,
        needs=Strength.MIXED,
    ),
    _Place(
        "sasl_passwd",
        rf"""{_LINE_START}\[?[\w-]{{1,63}}\.[\w.-]{{2,99}}\]?(?::[0-9]{{2,5}})? [\w.@+-]{{1,99}}:{_BARE}{_LINE_END}""",
    ),
    _Place("userlist.txt", rf"""{_LINE_START}\\?"\w{{1,63}}\\?" {_QUOTED}"""),
    _Place(
        "chap-secrets|pap-secrets", rf"{_LINE_START}\S{{1,63}}[ \t]+(?:\*|pptpd|l2tpd)[ \t]+{_ARGUMENT}[ \t]+[*0-9]"
    ),
    # MySQL's option files, and the login files of CIFS mounts, pip and Subversion.
    _Place(
        "password",
        rf"{_LINE_START}password ?= ?{_ARGUMENT}{_LINE_END}",
        "[client]|[mysql|my.cnf|cifs|smbcred|.pypirc",
    ),
    _Place("cifs", r"""[ ,"']pass(?:word)?=(?P<value>[^\s,"']{1,200})"""),
    _Place(
        "davfs2", rf"{_LINE_START}(?:https?:/)?/\S{{1,200}} [^\s/]{{1,80}} {_BARE}{_LINE_END}", needs=Strength.MIXED
    ),
    _Place("curlrc", rf"{_LINE_START}(?:--)?user ?[= ] ?(?:{_Q})?[\w.@-]{{1,80}}:{_BARE}{_LINE_END}"),
)
_LANGUAGES = (
    _Place("identified", rf"(?i)\bIDENTIFIED (?:WITH \S{{1,40}} )?BY {_QUOTED}"),
    _Place(
        "password",
        rf"(?i)\b(?:CREATE|ALTER) (?:USER|ROLE|LOGIN) [^;|]{{1,200}}?\sPASSWORD(?: ?= ?N?| ){_QUOTED}",
    ),
    _Place(
        "password",
        rf"(?i)(?:\bSET PASSWORD(?: FOR \S{{1,100}})? ?= ?|= ?PASSWORD ?\(|\b(?:MASTER|SOURCE)_PASSWORD ?= ?(?='))"
        rf"{_QUOTED}",
    ),
    _Place("asplaintext", rf"(?i)ConvertTo-SecureString (?:-(?:String|AsPlainText|Force) ){{0,3}}{_ARGUMENT}"),
    _Place("asplaintext", rf"(?i){_QUOTED} ?\| ?ConvertTo-SecureString"),
    _Place("setpassword", rf"""(?i)\bSetPassword(?:\(|["'], ?){_QUOTED}\)"""),
    # Calls that take a user and then a password, and those that take a host first.
    _Place(
        "login(|bind_s(|auth(|auth=(|*credential(|*password(|authenticate(|createaccount(",
        r"(?:\.login|bind_s|\.auth|\.authenticate|\bauth=|(?:Basic|Digest)Auth|NetworkCredential|changeUserPassword|createAccount)"
        rf"\({_ANY_ARGUMENT}{_QUOTED}[,)]",
        needs=Strength.MIXED,
    ),
    _Place(
        "mysqli|mysql_connect|pdo(|getconnection(|connect(|ftp(",
        rf"\b(?:mysqli?_connect|mysqli|PDO|getConnection|(?:pymysql|MySQLdb)\.connect|FTP)"
        rf"\((?:{_ANY_ARGUMENT}){{2}}{_QUOTED}[,)]",
    ),
)
_NAMED = (
    # Assignments of PHP, Ruby, Go, JavaScript and XML, a YAML block, and a header without its space.
    _Place(
        _NAME_HINTS,
        rf"""(?<![\w./:@-]){_NAME}(?:{_Q} {{0,20}}=> ?{_Q}| := "| = `|">|: >-?\r?\n {{1,40}}"""
        r"|(?<=-[Tt]oken):|(?<=-[Kk]ey):)"
        r"""(?P<value>[^\s"'`<\\]{1,200})(?![^"'`<\\\r\n])""",
        '=>|:=| = `|">|: >|-token:|-key:',
    ),
    _Place(
        _NAME_HINTS,
        r"(?i:\b(?:define|ini_set|(?:set|put)_?env|set_?(?:property|default|EnvironmentVariable|option|config|header)?|put"
        rf"|add(?:_?header)?)) ?\( ?{_Q}{_NAME}{_Q} ?, ?{_QUOTED}",
        "define|env|set|put(|add",
    ),
    _Place(
        _NAME_HINTS, rf"\b(?:getenv|environ\.get|ENV\.fetch|env)\({_Q}{_NAME}{_Q}, ?{_QUOTED}", "env(|environ|env.fetch"
    ),
    # Commands and directives that take a name and then its value.
    _Place(
        _NAME_HINTS,
        r"\b(?:set|(?i:setx|setenv)|ENV|config|fastcgi_param)(?: (?:--|/)[\w-]{1,20}){0,3} "
        rf"(?:{_Q})?{_NAME}(?:{_Q})? {_ARGUMENT}",
        "set |setx |env |config |fastcgi_param",
    ),
    _Place(
        _NAME_HINTS,
        rf"(?i:\b(?:name|key|ParameterKey))(?:{_Q})?(?: ?[:=] ?|>| )(?:{_Q})?{_NAME}(?:{_Q}|</name>)?,?\s{{0,40}}"
        rf"(?:--type \w{{1,20}} )?(?:{_Q}|<|--?)?(?i:(?:Parameter)?value)(?:{_Q})?(?: ?[:=] ?|>| )(?:{_Q})?"
        r"""(?P<value>[^\s"'<,\\]{1,200})""",
        "value",
    ),
    _Place(_NAME_HINTS, rf"""\$\{{{_NAME}:[-=]["']?(?P<value>[^\s}}"']{{1,200}})""", ":-|:="),
    _Place("*pass", rf"(?<!\S)[/-](?P<name>(?i:\w{{0,20}}pass(?:word)?)):{_ARGUMENT}"),
    _Place(
        "*pass",
        rf"{_LINE_START}(?P<name>\w{{0,30}}(?i:passw(?:or)?d))[ \t]{{1,20}}{_ARGUMENT}{_LINE_END}(?<=\S[0-9!\"'])",
    ),
    _Place(
        "*pw|psk|*_auth|*credential",
        rf"\b(?P<name>REDISCLI_AUTH|_auth|(?:\w{{0,40}}_)?(?i:pw|psk|credentials?))=(?:{_Q})?"
        r"""(?P<value>[^\s"';&|\\]{1,200})""",
    ),
)
# For a program that is not in the table, a user's name beside -p only suggests a password.
_AFTER_A_USER = _Place(
    "-u |--user",
    r" (?:-[uU]|--user(?:name)?)[ =][^\n|;&]{1,100}? -[pPw] ?[\"']?"
    r"""(?=\S{0,40}[0-9])(?=\S{0,40}[A-Z])(?P<value>[^\s"'/=:]{8,200})(?![^\s"'])""",
    needs=Strength.MIXED,
)
_HINTS = Hints(
    (place.hints, place) for place in (*_ADDRESSES, *_FILES, *_LOGIN_FILES, *_LANGUAGES, *_NAMED, _AFTER_A_USER)
)


def _strength_needed(place: _Place, text: Text, position: int) -> Strength | None:
    """None where a long script names the file only elsewhere."""
    if place not in _FILES and place not in _LOGIN_FILES:
        return place.needs
    names = (place.inside or place.hints).replace("*", "").split("|")
    near = text.lowered[max(0, position - _NEAR) : position + _NEAR]
    if not any(name in near or name == "#cloud-config" for name in names):
        return None
    if place in _FILES or any(map(_writing_of(text.raw, position).lower().__contains__, names)):
        return place.needs
    return Strength.GENERATED


def _writing_of(text: str, position: int) -> str:
    """What writes this place: an entry of cloud-init's write_files, a here-document, or a statement."""
    start, end = statement_at(text, position, 0)
    entry = compiled(_FILE_ENTRY).search(text, max(0, position - _NEAR), position)
    return (entry[0] if entry else here_document_at(text, position)) + text[start:end]


def settings_in(script: Script) -> Iterator[Match]:
    text = script.text
    for place in _HINTS.rows_for(text):
        if not any(part in text.lowered for part in place.inside.split("|")):
            continue
        for found in compiled(place.regex).finditer(text.flat):
            if (needs := _strength_needed(place, text, found.start())) is None:
                continue
            groups = found.groupdict()
            value, is_verbatim = found["value"], groups.get("quote") == "'"
            if "name" in groups:
                match = judge_named(script, found["name"], value, found.span(), is_verbatim=is_verbatim)
            else:
                match = script.judge(place.kind, value, found.span(), needs, is_verbatim=is_verbatim)
            if match and not is_searched_for(script.line_before(found.start())):
                yield match._replace(is_sure=False) if place is _AFTER_A_USER else match
