"""Works out the words that the shell makes of a piece of script, as far as the script alone decides them."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Node

# Three characters that no script holds stand for what only the running node knows.
SOME_TEXT = "\0"
SOME_WORDS = "\1"
"""An expansion without quotes, which may be any number of words."""
NEVER_SET = "\2"
"""A variable that nothing in the script sets."""

BAD_SUBSTITUTION = r"\$\{[A-Za-z_]\w*(?:\.|\()[^{}\n]{0,200}\}"
"""A template's placeholder, such as ${var.name}. The shell stops at it."""

_LONGEST_VALUE = 8192
_FROM_ENVIRONMENT = r"HOME|HOSTNAME|PATH|PWD|USER|E?UID|SHELL|S?RANDOM|SECONDS|LINENO|PPID|BASH\w*|\w*TYPE|INSTANCE_ID"
_PLAIN_VARIABLE = r"\$(\w+)|\$\{(\w+)\}"
_IN_HERE_DOCUMENT = r"\\[\\$`\n]|\$\w+|\$\{[^{}\n]{0,300}\}|\$\([^\n]*|`[^\n]*"
_SUBSTITUTIONS = ("command_substitution", "process_substitution")


def is_literal(text: str) -> bool:
    return SOME_TEXT not in text and SOME_WORDS not in text and NEVER_SET not in text


class Expander:
    def __init__(self, script: str, run: Callable[["Node"], None]) -> None:
        """`run` is given each command substitution."""
        self._script, self._run = script, run
        self.variables: dict[str, str] = {}
        self.bad_substitutions: list[int] = []

    def assign(self, name: str, value: str) -> None:
        self.variables[name] = value if len(value) <= _LONGEST_VALUE else SOME_TEXT

    def text(self, node: "Node") -> str:
        """As in an assignment, where nothing is split."""
        return "".join(piece for piece, _ in self._pieces(node))

    def words(self, nodes: list["Node"]) -> list[str]:
        words: list[str] = []
        end, is_open = -1, False
        for node in nodes:
            # The grammar cuts some words in two, such as one that goes on after a backslash and a line break.
            is_open &= end >= 0 and self._script[end : node.start_byte] in ("", "\\\n")
            for piece, is_split in self._pieces(node):
                fields = re.split(r"\s+", piece.replace(SOME_TEXT, SOME_WORDS)) if is_split else [piece]
                for index, field in enumerate(fields):
                    is_open &= not index
                    if is_open:
                        words[-1] += field
                    elif field or not is_split:
                        words.append(field)
                        is_open = True
            end = node.end_byte
        return words

    def here_document(self, start: int, end: int) -> str:
        def expanded(match: re.Match[str]) -> str:
            if match[0].startswith("\\"):
                return match[0][1:].strip("\n")
            return self._value(match[0], start + match.start())

        return re.sub(_IN_HERE_DOCUMENT, expanded, self._script[start:end])

    def source(self, node: "Node") -> str:
        return self._script[node.start_byte : node.end_byte]

    def _pieces(self, node: "Node") -> Iterator[tuple[str, bool]]:
        """Each piece of a word, and whether white space in it divides words."""
        kind = node.type
        if kind in ("concatenation", "command_name", "translated_string"):
            for child in node.children:
                yield from self._pieces(child)
        elif kind == "string":
            yield self._string(node), False
        elif kind == "raw_string":
            yield self.source(node)[1:-1], False
        elif kind in ("simple_expansion", "expansion"):
            yield self._value(self.source(node).lstrip(), node.start_byte), True
        elif kind in ("word", "number", "variable_name") or not node.is_named:
            yield re.sub(r"(?s)\\\n|\\(.)", r"\1", self.source(node)), False
        else:
            for substitution in [node] if kind in _SUBSTITUTIONS else ():
                self._run(substitution)
            yield SOME_TEXT, True

    def _string(self, node: "Node") -> str:
        pieces, position = [], node.start_byte + 1
        for child in node.named_children:
            if child.type != "string_content":
                written = self.source(child)  # The grammar may count the space before an expansion as part of it.
                start = child.end_byte - len(written.lstrip())
                pieces += [self._unescaped(position, start), self.text(child)]
                position = child.end_byte
        return "".join([*pieces, self._unescaped(position, node.end_byte - 1)])

    def _unescaped(self, start: int, end: int) -> str:
        return re.sub(r'\\(["\\$`])|\\\n', r"\1", self._script[start:end])

    def _value(self, written: str, position: int) -> str:
        if re.match(BAD_SUBSTITUTION, written):
            self.bad_substitutions.append(position)
        if written in ("$@", "$*", "${@}") or "[@]" in written:
            return SOME_WORDS
        if not (plain := re.fullmatch(_PLAIN_VARIABLE, written)):
            return SOME_TEXT
        name = plain[1] or plain[2]
        if name in self.variables:
            return self.variables[name]
        may_be_set = name.isdigit() or self._bare_names is None or name in self._bare_names
        return SOME_TEXT if may_be_set or re.fullmatch(_FROM_ENVIRONMENT, name) else NEVER_SET

    @cached_property
    def _bare_names(self) -> frozenset[str] | None:
        """Whatever sets a variable names it without a $. None if the script takes variables from elsewhere."""
        if re.search(r"(?m)(?:^|[\s;&(])(?:source|\.|eval) |\b(?:export|declare) [\"$`]", self._script):
            return None
        code = re.sub(r"(?m)^[ \t]*#.*|(?<=echo )[\"']?\w+(?==)|\$\w+|\$\{\w+\}", "", self._script)
        return frozenset(re.findall(r"\w+", code))
