"""One text that is searched, and what the rest of it says about a value."""

import re
from collections import Counter
from functools import cached_property

from policypack.content.credentials.found import Match
from policypack.content.credentials.hints import NAME_STEMS, Text, compiled
from policypack.content.credentials.prose import is_prose, line_before
from policypack.content.credentials.values import Strength, strength_of
from policypack.content.shell.statements import is_comment

_VARIABLE = r"\$\{?(?:env:)?([A-Za-z_]\w{0,80})\}?"
_SET_VARIABLE = r"""(?<![\w.-])(\w{1,80})(?:\+?=| = )("[^"\n]{0,200}"|'[^'\n]{0,200}'|[^\s;&|]{0,200})"""
_READ_VARIABLES = r"\b(?:read|for|printf -v) ([^\n;<|]{1,100})"
# The text that sed, perl, or a function such as replace looks for.
_REPLACED = (
    r"""(?:["' ;]s(?P<bar>[/|#@~,!])(?P<pattern>(?:(?!(?P=bar))[^\n]){3,200})(?P=bar)"""
    r"""|(?i:replace|\bg?sub)[ (]r?["'](?P<text>[^"'\n]{3,200})["'])"""
)
_IN_SEARCH_PATTERN = (
    r"""(?:\b[ef]?grep(?: -[\w-]{1,20}){0,4} ["']?|["' ;]s[/|#@~,!]|["']/|(?:\btest|\[) "?\$)[\^#\\ ?*]{0,6}$"""
    r"""|(?:\b[ef]?grep(?: -[\w-]{1,20}){0,4}| -(?:not)?(?:match|like)) (?:"[^"]*|'[^']*)$"""
)
# A public FTP server takes any password for this user.
_ANONYMOUS_LOGIN = r"""(?:(?:-u|user(?:name)?)[ =]|FTP\([^,]{1,100}, ?)["']?anonymous["', ][^;|&]*$"""
# Options that take the name or address of a secret, or its ciphertext.
_USED_AS_NAME = (
    r"(?i)(?: --?(?:secret-?(?:id|name|arn)|names?|id|(?:kms-)?key-?id|parameter-name"
    r"|api-key(?= \S{1,80} --include-value)|ciphertext(?:-blob)?)"
    r"|\bsecrets [^\n|;]{0,100}--secret|\bkeyvault [^\n|;]{0,100} -n|\b(?:get|describe|delete) secrets?"
    r"|\b(?:vault (?:kv get|read)|credstash get|chamber read)(?: -\S{1,40}){0,4}|secret(?:name|id)[:=]|/secrets/)"
    rf"""[ =]?["']?[\w/-]{{0,60}}{_VARIABLE}"""
)


def is_searched_for(before: str) -> bool:
    """Whether what follows this start of a line is the pattern of grep, sed or awk."""
    return compiled(_IN_SEARCH_PATTERN).search(before) is not None


class Script:
    def __init__(self, text: Text) -> None:
        self.text = text

    def judge(
        self, kind: str, value: str, span: tuple[int, int], needs: int, *, is_verbatim: bool = False
    ) -> Match | None:
        """The match for a value in a credential's place. It is sure at the strength `needs`, and a guess just below."""
        start, end = span
        position = self._place_of(value, start, end)
        variable = compiled(_VARIABLE).fullmatch(value)
        if variable and (setting := self._constants.get(variable[1])) and setting.start() < position:
            value, is_verbatim = setting[2].strip("\"'"), setting[2].startswith("'")
            position = start = end = setting.start(2)
            if self._loads_variables or not any(stem in variable[1].lower() for stem in NAME_STEMS):
                needs = max(needs, Strength.MIXED)
        strength = strength_of(value, is_verbatim=is_verbatim)
        if strength < needs - 1 or value in self._replaced:
            return None
        if compiled(_ANONYMOUS_LOGIN).search(self.line_before(position)):
            return None
        is_shown = is_prose(self.text.raw, position)
        if is_shown or is_comment(self.line_before(position)):
            needs = max(needs, Strength.GENERATED)
        if strength < needs - 1:
            return None
        return Match(kind, position, start, end, strength >= needs and not is_shown)

    def _place_of(self, value: str, start: int, end: int) -> int:
        """The value may also be a user's name or part of a path. A password rather ends a word, and comes last."""
        places = (self.text.flat.rfind(sign + value, start, end) for sign in (":", "-p", '"', "'", "=", " ", ""))
        return next((place + 1 for place in places if place >= 0), start)

    def line_before(self, position: int) -> str:
        return line_before(self.text.raw, position)

    @cached_property
    def variables_used_as_names(self) -> frozenset[str]:
        return frozenset(compiled(_USED_AS_NAME).findall(self.text.raw))

    @cached_property
    def _constants(self) -> dict[str, re.Match[str]]:
        """The assignment of each variable that is set only once."""
        settings = list(compiled(_SET_VARIABLE).finditer(self.text.raw))
        counts = Counter(setting[1] for setting in settings)
        counts.update(" ".join(compiled(_READ_VARIABLES).findall(self.text.raw)).split())
        # In PowerShell a bare word after the sign is a command.
        literals = (each for each in settings if each[2].startswith(("'", '"')) or " = " not in each[0])
        return {each[1]: each for each in literals if counts[each[1]] == 1}

    @cached_property
    def _loads_variables(self) -> bool:
        """Whether a variable may get another value from a file or a program."""
        return compiled(r"(?<!\S)(?:source |\. |eval |export \$\()").search(self.text.raw) is not None

    @cached_property
    def _replaced(self) -> frozenset[str]:
        """Words that the script writes something else over, and so are placeholders."""
        patterns = (match["pattern"] or match["text"] for match in compiled(_REPLACED).finditer(self.text.raw))
        words = compiled(r"""[^\s"'=:^$]+""").findall("\n".join(patterns).replace("\\", ""))
        # A password may have one of these signs in it, or end at one.
        return frozenset(words + compiled(r"[^ ;@,&]+").findall(" ".join(words)))
