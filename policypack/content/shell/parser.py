"""Turns a piece of shell into commands and arguments, with tree-sitter-bash.

The parser is loaded on first use. Its time is quadratic on some broken input, so callers give it short pieces. It also
rejects some valid scripts, so its errors prove nothing by themselves.
"""

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tree_sitter import Node, Parser


class Word(NamedTuple):
    text: str
    """Without its quotes. Expansions stay as they are written, and a command substitution becomes `$()`."""
    is_verbatim: bool = True
    """Whether it has no expansion, so that a $ in it is only a character."""


class Command:
    def __init__(self, words: list[Word], given: Word | None = None) -> None:
        self.words = words
        self.input = given
        """What it is given by a here-document, a here-string, or a command that prints into it."""
        self.file = ""
        """Where its output is redirected."""
        self.is_piped = False


# The grammar fails on a here-string that follows a redirection, and these say nothing about a command's arguments.
_DISCARDED_OUTPUT = r"(?i) [12&]?>>? ?(?:/dev/null|nul\b|&[12])"
_SUBSTITUTIONS = ("command_substitution", "process_substitution", "subshell")
_EXPANSIONS = ("simple_expansion", "expansion", "arithmetic_expansion")
_REDIRECTS = ("file_redirect", "herestring_redirect", "heredoc_redirect")
_FORMAT_PLACE = r"%[sbq]"


def is_rejected(script: str) -> bool:
    return parse(script).has_error


def commands_in(script: str) -> list[Command]:
    """Those in substitutions too. Where the script is broken, the ones that can still be made out.

    The value of a variable may be a command as well, so it is given as the argument of `export`.
    """
    script = re.sub(_DISCARDED_OUTPUT, "", script)
    commands: list[Command] = []
    roots = [parse(script)]
    while roots:
        commands += _Reader(script, roots).read(roots.pop())
    return [command for command in commands if command.words]


def printed_by(command: Command) -> Word | None:
    """The output of echo, printf, yes or cat."""
    name, *arguments = command.words or [Word("")]
    program = name.text.rpartition("/")[2].lower()
    if program in ("cat", "tee"):
        return command.input
    if program not in ("echo", "printf", "yes", "write-output"):
        return None
    while arguments and re.fullmatch("-[neE]{1,3}|--", arguments[0].text):
        arguments = arguments[1:]
    texts = [argument.text for argument in arguments]
    if program == "printf" and texts:
        rest = iter(texts[1:])
        texts = [re.sub(_FORMAT_PLACE, lambda _: next(rest, ""), texts[0])]
    return Word(" ".join(texts).replace("\\n", "\n"), all(argument.is_verbatim for argument in arguments))


class _Reader:
    """Reads one level of substitution. It goes by source order, as the tree hangs a redirection on a whole pipeline."""

    def __init__(self, script: str, substitutions: list["Node"]) -> None:
        self._script, self._substitutions = script, substitutions
        self._commands = [Command([])]
        self._piped: Word | None = None

    def read(self, root: "Node") -> list[Command]:
        waiting = root.children[::-1]
        assigned: list[Command] = []
        while waiting:
            node = waiting.pop()
            if node.type == "command":
                waiting += self._start_command(node)[::-1]
            elif node.type in _REDIRECTS:
                waiting += self._redirect(node)[::-1]
            elif node.type == "variable_assignment" and (value := node.child_by_field_name("value")):
                assigned.append(Command([Word("export"), self._word(value)]))
            elif node.type in ("|", "|&"):
                self._commands[-1].is_piped = True
                self._piped = printed_by(self._commands[-1])
            elif node.type in ("command_substitution", "process_substitution"):
                self._substitutions.append(node)
            else:
                waiting += node.children[::-1]
        return [*self._commands, *assigned]

    def _start_command(self, node: "Node") -> list["Node"]:
        """Returns the children that are left to read."""
        others = (*_REDIRECTS, "variable_assignment", "ERROR")
        words = [self._word(child) for child in node.children if child.type not in others]
        self._commands.append(Command(words, self._piped))
        self._piped = None
        return [child for child in node.children if child.type in others]

    def _redirect(self, node: "Node") -> list["Node"]:
        """Returns the children that are left to read: a here-document's node holds the rest of its line."""
        command = self._commands[-1]
        if node.type == "herestring_redirect":
            command.input = self._word(node.children[-1])
        elif node.type == "file_redirect":
            targets = list(map(self._word, node.children_by_field_name("destination")))
            if targets and any(child.type in (">", ">>", "&>") for child in node.children):
                command.file = targets[0].text
            command.words += targets[1:]
        else:
            command.words += map(self._word, node.children_by_field_name("argument"))
            texts = {child.type: self._text(child) for child in node.children}
            is_quoted = texts.get("heredoc_start", "").startswith(("'", '"', "\\"))
            command.input = Word(texts.get("heredoc_body", ""), is_quoted)
            return [child for child in node.children if child.type != "heredoc_body"]
        return []

    def _word(self, node: "Node") -> Word:
        if node.type in _SUBSTITUTIONS:
            self._substitutions.append(node)
            return Word("$()", False)
        if node.type in ("command_name", "concatenation"):
            parts = list(map(self._word, node.children))
            return Word("".join(part.text for part in parts), all(part.is_verbatim for part in parts))
        if node.type == "string":
            return self._string(node)
        text = self._text(node)
        if node.type in ("raw_string", "ansi_c_string"):
            return Word(text.partition("'")[2][:-1])
        return Word(re.sub(r"\\(\W)", r"\1", text), node.type not in _EXPANSIONS and node.type != "$")

    def _string(self, node: "Node") -> Word:
        text, position, is_verbatim = "", node.start_byte + 1, True
        for child in node.children:
            is_verbatim &= child.type in ('"', "string_content", "$")
            if child.type in _SUBSTITUTIONS:
                text += self._script[position : child.start_byte] + self._word(child).text
                position = child.end_byte
        text += self._script[position : node.end_byte - 1]
        return Word(re.sub(r'\\(["\\$`])|\\\n', r"\1", text), is_verbatim)

    def _text(self, node: "Node") -> str:
        return self._script[node.start_byte : node.end_byte]


def parse(script: str) -> "Node":
    # The grammar's scanner can crash the process on a high code point. ASCII also keeps bytes and characters in step.
    return _parser().parse(f"{script}\n".encode("ascii", "replace")).root_node


@cache
def _parser() -> "Parser":
    import tree_sitter_bash
    from tree_sitter import Language, Parser

    return Parser(Language(tree_sitter_bash.language()))
