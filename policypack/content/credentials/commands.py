"""Finds a literal that a script gives to a program in the place of its password."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from policypack.content.credentials.found import Match
from policypack.content.credentials.hints import Hints, Text, compiled
from policypack.content.credentials.names import judge_named
from policypack.content.credentials.programs import USAGES, WINDOWS_PROGRAMS, Usage
from policypack.content.credentials.prose import PRINTER
from policypack.content.credentials.script import Script
from policypack.content.credentials.values import Strength
from policypack.content.shell.parser import Command, Word, commands_in, printed_by
from policypack.content.shell.statements import as_shell, statement_at
from policypack.content.shell.wrappers import program_name, unwrap

_BY_PROGRAM: dict[str, list[Usage]] = defaultdict(list)
for _usage in USAGES:
    for _program in _usage.programs.split():
        _BY_PROGRAM[_program].append(_usage)
# Nearly every script has an address, so for HTTPie the hint has the space that follows a command's name.
_HINTS = Hints((f"{name} " if name.startswith("http") else name, name) for name in _BY_PROGRAM)

_DEEPEST_NESTING = 4
_SHELLS = frozenset(("sh", "bash", "dash", "zsh", "su", "runuser", "ssh", "eval", "cmd", "powershell", "pwsh"))
# They show or search their arguments, so a command in one is only mentioned, unless the output is kept.
_PRINTER = rf"{PRINTER}|[ep]?grep|pkill"
# What a script puts before a command: a variable such as $SUDO, a crontab's user, or its own function such as retry.
_OWN_WRAPPER = r"(?:\$\S+|root|CMD|\w*(?:retry|retries|run|try|exec|wait|quiet|silent)\w*)(?: [0-9]\w*| \$\S+)*"
_PASSWORD_FILE = r"""(?:> ?|tee (?:-a )?)[^\s>]{0,200}(?:pass(?:word|wd)?|pwd|secret|token|key)(?:\.txt)?(?![^\s"';])"""


class Budget:
    """Bounds the time spent on parsing one value, of which the worst case grows with the square of a piece's length."""

    def __init__(self) -> None:
        self._left = 400_000

    @property
    def is_spent(self) -> bool:
        return self._left < 0

    def allows(self, piece: str) -> bool:
        self._left -= 50 + len(piece) + len(piece) ** 2 // 1000
        return not self.is_spent


def arguments_in(script: Script, budget: Budget) -> Iterator[Match]:
    text, read_to = script.text.raw, 0
    for position, program in _candidates(script.text):
        if position < read_to:
            continue
        start, end = statement_at(text, position, read_to)
        statement = text[start:end]
        if not budget.allows(statement):
            return
        if not program or _may_take_password(program, statement, position - start):
            read_to = end
            yield from _Statement(script, (start, end), budget).read(as_shell(statement), Strength.NONE, 0)


def _candidates(text: Text) -> list[tuple[int, str]]:
    """Where a known program is named, or a file with a credential's name is written. The latter has no program."""
    found: list[tuple[int, str]] = []
    for program in _HINTS.rows_for(text):
        if (first := _mention(program).search(text.lowered)) and _may_take_password(program, text.raw, first.start()):
            found += [(match.start(), program) for match in _mention(program).finditer(text.lowered, first.start())]
    if text.has_name:
        found += [(match.start(), "") for match in compiled(_PASSWORD_FILE).finditer(text.lowered)]
    return sorted(found)


@cache
def _mention(program: str) -> re.Pattern[str]:
    name = re.escape(program)
    return re.compile(rf"""{name}(?<![\w.-]{name})(?:\.exe|\.sh)?(?:(?![^\s"',;)<&|`])|:\w)""")


def _may_take_password(program: str, text: str, after: int) -> bool:
    """A quick test that spares most statements from being parsed."""
    for usage, signs in zip(_BY_PROGRAM[program], _signs(program), strict=True):
        # Options follow the program's name, but a pipe comes before it.
        if all(sign.search(text, 0 if usage.on_input else after) for sign in signs):
            return True
    return False


@cache
def _signs(program: str) -> list[list[re.Pattern[str]]]:
    """For each usage of the program, the patterns that a statement with a password must all match."""
    flags = re.IGNORECASE if program in WINDOWS_PROGRAMS else 0
    signs = []
    for usage in _BY_PROGRAM[program]:
        places = [*usage.options.split(), *usage.joined.split(), *(["|", "<<", "<("] if usage.on_input else [])]
        groups = [each.split("|") for each in usage.when.replace("^", "").split()] + ([places] if places else [])
        signs.append([re.compile("|".join(map(_as_written, group)), flags) for group in groups])
    return signs


def _as_written(word: str) -> str:
    """A short option may follow others after one dash."""
    return rf"""-(?<=[\s"',]-)[A-Za-z]{{0,6}}{word[1]}""" if _is_short_option(word) else re.escape(word)


class _Statement:
    """`needs` is the least strength that a value must have, given how surely the command is run."""

    def __init__(self, script: Script, span: tuple[int, int], budget: Budget) -> None:
        self._script, self._span, self._budget = script, span, budget

    def read(self, shell: str, needs: Strength, depth: int) -> Iterator[Match]:
        for command in commands_in(shell):
            yield from self._written_to_file(command)
            yield from self._run(command, needs)
            # The script of sh -c, su or ssh, a line for a crontab, or the here-document that becomes a script.
            for text, _ in [*command.words, *filter(None, [command.input])] if depth < _DEEPEST_NESTING else ():
                for line in _lines_with_programs(text.replace("\\n", "\n")):
                    if self._budget.allows(line):
                        yield from self.read(as_shell(line), max(needs, _needed_inside(command)), depth + 1)

    def _run(self, command: Command, needs: Strength) -> Iterator[Match]:
        own, words, given = command.words, command.words, command.input
        while words:
            own, words = unwrap(words)
            yield from self._given_to(own, given, _BY_PROGRAM.get(program_name(own[0]), []), needs)
            given = None if program_name(own[0]) == "xargs" else given
        names = [word.text if "bin/" not in word.text else program_name(word) for word in own[:6]]
        at = next((at for at, name in enumerate(names) if name in _BY_PROGRAM), 0)
        if not at or program_name(own[0]) in _BY_PROGRAM:
            return
        usages = _BY_PROGRAM[names[at]]
        if compiled(_OWN_WRAPPER).fullmatch(" ".join(names[:at])):
            yield from self._given_to(own[at:], given, usages, max(needs, Strength.MIXED))
        else:  # The name may be that of a package or a service, and what follows it another one.
            yield from self._given_to(own[at:], None, [u for u in usages if u.operand is None], Strength.GENERATED)

    def _given_to(self, words: list[Word], given: Word | None, usages: list[Usage], needs: Strength) -> Iterator[Match]:
        for usage in usages:
            for value, is_verbatim in _passwords(usage, words, given):
                least = max(needs, usage.needs)
                if match := self._script.judge(usage.kind, value, self._span, least, is_verbatim=is_verbatim):
                    yield match

    def _written_to_file(self, command: Command) -> Iterator[Match]:
        words = unwrap(command.words)[1] or command.words
        is_tee = program_name(words[0]) == "tee"
        output, file = (command.input, words[-1].text) if is_tee else (printed_by(command), command.file)
        if output and file and compiled(r"[^\s=:]{1,200}={0,2}").fullmatch(value := output.text.strip()):
            name = file.rpartition("/")[2].removesuffix(".txt")
            match = judge_named(self._script, name, value, self._span, is_verbatim=output.is_verbatim)
            if match and "$" not in name and file != "/etc/passwd":
                yield match


def _needed_inside(command: Command) -> Strength:
    """For a command that stands inside one of this command's words."""
    names = [program_name(word) for word in command.words]
    if len(names) == 1 or not _SHELLS.isdisjoint(names):  # Alone, it is an item of YAML in quotes.
        return Strength.NONE
    is_shown = compiled(_PRINTER).fullmatch(names[0]) and not (command.file or command.is_piped)
    return Strength.GENERATED if is_shown else Strength.MIXED


def _lines_with_programs(text: str) -> Iterator[str]:
    read_to = 0
    for word in compiled(r"[\w.-]{2,40}").finditer(text) if " " in text else ():
        if word.start() >= read_to and program_name(Word(word[0])) in _BY_PROGRAM:
            start, read_to = statement_at(text, word.start(), read_to)
            # As in --health-cmd="...", where the quotes are gone.
            yield text[word.start() if text.endswith("=", 0, word.start()) else start : read_to]


def _passwords(usage: Usage, words: list[Word], given: Word | None) -> Iterator[Word]:
    is_windows = program_name(words[0]) in WINDOWS_PROGRAMS
    arguments = words[1:]
    texts = [word.text.lower() if is_windows else word.text for word in arguments]
    if is_windows:
        usage = usage._replace(options=usage.options.lower(), when=usage.when.lower(), unless=usage.unless.lower())
    places = [_place_of(alternatives.split("|"), texts) for alternatives in usage.when.split()]
    if -1 in places or _place_of(usage.unless.split(), texts) >= 0:
        return
    values = list(_option_values(usage, arguments, texts))
    if usage.operand is not None:
        first = max((place + 1 for place in places if not texts[place].startswith("-")), default=0)
        operands = _operands(arguments[first:], usage.valued.split(), "/" if is_windows else "-")
        values += operands[-1:] if usage.operand in (-1, len(operands) - 1) else []
    if usage.on_input and given:
        lines = [Word(line.strip(), given.is_verbatim) for line in given.text.strip().split("\n")]
        values += lines if usage.after else lines[:1]
    for text, is_verbatim in values:
        owner, found, password = _split(text, usage.after)
        if found and owner not in ("anonymous", "ftp"):
            yield Word(password, is_verbatim)


def _split(text: str, separator: str) -> tuple[str, bool, str]:
    if not separator:
        return "", True, text
    owner, found, password = text.partition(separator)
    if separator == "/":  # As Oracle writes a login: user/password@database.
        return owner, owner.isidentifier() and bool(found), password.partition("@")[0]
    return owner, bool(found), password


def _place_of(wanted: list[str], texts: list[str]) -> int:
    """The index of the first word that is one of those wanted, or -1. Short options may be run together."""
    first = next(
        (n for n, text in enumerate(texts) if text[:1] != "-" and (not n or texts[n - 1][:1] != "-")), len(texts)
    )
    for index, text in enumerate(texts):
        if index <= first and f"^{text}" in wanted:
            return index
        letters = text[1:] if compiled("-[A-Za-z]{2,4}").fullmatch(text) else ""
        if any(text.partition("=")[0] == each or (_is_short_option(each) and each[1] in letters) for each in wanted):
            return index
    return -1


def _option_values(usage: Usage, arguments: list[Word], texts: list[str]) -> Iterator[Word]:
    for index, (text, word) in enumerate(zip(texts, arguments, strict=True)):
        for option in usage.joined.split():
            if text.startswith(option):
                yield Word(word.text[len(option) :], word.is_verbatim)
        for option in usage.options.split():
            is_short = _is_short_option(option)
            # As in -su. Some programs have long options with one dash, but those are longer.
            if text == option or (
                is_short and compiled(f"-[A-Za-z]{{1,{6 if usage.after else 1}}}{option[1]}").fullmatch(text)
            ):
                yield from arguments[index + 1 : index + 2]
            elif text.startswith(f"{option}=") and option.startswith("-"):
                yield Word(word.text[len(option) + 1 :], word.is_verbatim)
            elif is_short and text.startswith(option) and not compiled("-[A-Za-z-]*(?:=.*)?").fullmatch(text):
                yield Word(word.text[2:], word.is_verbatim)


def _operands(arguments: list[Word], valued: list[str], option_sign: str) -> list[Word]:
    previous = ["", *(word.text for word in arguments)]
    return [
        word
        for before, word in zip(previous, arguments, strict=False)
        if not word.text.startswith(option_sign) and before not in valued
    ]


def _is_short_option(word: str) -> bool:
    return len(word) == 2 and word[0] == "-"
