"""Follows a whole shell script from top to bottom, without running it, and lists the commands that it would run."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from policypack.content.shell.expansion import BAD_SUBSTITUTION, SOME_TEXT, Expander
from policypack.content.shell.outline import HereDocument, outline_of
from policypack.content.shell.parser import parse
from policypack.content.shell.steps import Step

if TYPE_CHECKING:
    from tree_sitter import Node

# Past these limits the parser's time grows with the square of the length. No real script comes near the last two.
_LONGEST = 64 * 1024
_DEEPEST = 24
_LONG_PIPELINE = r"(?:[^|\n]*\|\s*){64}"

_BRANCHES = ("if_statement", "case_statement", "for_statement", "c_style_for_statement", "while_statement")
_REDIRECTS = ("file_redirect", "herestring_redirect")
_SETS_VARIABLES = ("read", "mapfile", "readarray", "getopts", "let", "printf")
# A command after one of these and && is not a branch: it is skipped only when the boot has gone wrong.
_EXPECTED_TO_SUCCEED = ("echo", "cd", "mkdir", "chmod", "yum", "dnf", "apt-get", "sysctl", "sleep", "tee", "set")


class Trace(NamedTuple):
    steps: list[Step]
    is_whole: bool
    """False if the parser or a limit left something out. No step is then certain."""
    is_rejected: bool = False
    bad_substitution: int | None = None
    """The line of the first placeholder that the shell cannot expand."""


def trace(script: str, watched: tuple[str, ...] = ()) -> Trace:
    """Each step keeps the `watched` variables of its environment."""
    outline = outline_of(script)
    if len(script) > _LONGEST or outline.depth > _DEEPEST or outline.open_quote is not None:
        return Trace([], False)
    code = _for_parser(script, outline.here_documents)
    if re.search(f"(?m)^{_LONG_PIPELINE}", code) or len(re.findall("<<[^<]", code.replace("<<<", ""))) > _DEEPEST:
        return Trace([], False)
    root = parse(code)
    tracer = _Tracer(script, outline.here_documents, watched)
    try:
        tracer.run_script(root)
        is_whole = not root.has_error
    except (RecursionError, _TooLong):
        is_whole = False
    for step in () if is_whole else tracer.steps:
        step.is_certain = False
    bad = min(tracer.expander.bad_substitutions, default=None)
    return Trace(tracer.steps, is_whole, root.has_error, None if bad is None else tracer.line_at(bad))


def _for_parser(script: str, documents: list[HereDocument]) -> str:
    """A text of the same length without what the grammar misreads. A here-document becomes a plain redirection."""
    characters = list(re.sub(BAD_SUBSTITUTION, lambda match: "${" + "x" * (len(match[0]) - 3) + "}", script))
    for (start, end), (body, _), after, *_ in documents:
        characters[start:end] = "<" + "x" * (end - start - 1)
        characters[body:after] = "\n" * len(characters[body:after])
    return "".join(characters).replace(SOME_TEXT, "x")


class _TooLong(Exception):
    """Functions that call each other can make far more steps than the script has lines."""


class _Tracer:
    def __init__(self, script: str, documents: list[HereDocument], watched: tuple[str, ...]) -> None:
        self.steps: list[Step] = []
        self.expander = Expander(script, self._substitute)
        self._documents = {document.opening[0]: document for document in documents}
        self._script, self._watched = script, watched
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", script))]
        self._functions: dict[str, Node] = {}
        self._called: set[str] = set()
        self._exported: set[str] = set()
        self._exports_all = False
        self._is_certain = True
        self._may_have_left = self._may_have_returned = False
        self._room = 2 * len(script) + 1000

    def line_at(self, position: int) -> int:
        return bisect_right(self._line_starts, position)

    def run_script(self, root: "Node") -> None:
        self._run(root)
        with self._branch():  # A trap or a wrapper may call the rest.
            for name, body in list(self._functions.items()):
                if name not in self._called:
                    self._run(body)

    def _run(self, node: "Node") -> None:
        self._room -= 1
        if self._room < 0:
            raise _TooLong
        kind = node.type
        if kind == "command":
            self._command(node, [])
        elif kind == "redirected_statement":
            self._redirected(node)
        elif kind == "variable_assignment":
            self._assign(node)
        elif kind in ("declaration_command", "unset_command"):
            self._declare(node)
        elif kind == "function_definition":
            if (name := node.child_by_field_name("name")) and (body := node.child_by_field_name("body")):
                self._functions[self.expander.source(name)] = body
        elif kind in _BRANCHES:
            if variable := node.child_by_field_name("variable"):
                self.expander.assign(self.expander.source(variable), SOME_TEXT)
            with self._branch():
                self._sequence(node)
        elif kind in ("expansion", "simple_expansion"):
            self.expander.text(node)
        else:
            self._sequence(node)

    def _sequence(self, node: "Node", redirects: "list[Node] | None" = None) -> None:
        """The grammar hangs a redirection on a whole list or pipeline, but it belongs to the last command."""
        children, first, operator = node.children, len(self.steps), ""
        for index, child in enumerate(children, 1):
            if not child.is_named:
                operator = child.type
                for step in self.steps[first:] if operator == "&" else ():
                    step.is_background = True
            elif child.type != "comment":
                before = self.steps[-1] if len(self.steps) > first else None
                goes_on = operator == "&&" and before is not None and _is_expected_to_succeed(before)
                first = len(self.steps)
                with self._branch(operator in ("&&", "||") and not goes_on):
                    self._with_redirects(child, redirects if index == len(children) else None)
                if operator == "|" and len(self.steps) > first:
                    self.steps[-1].piped_from = before

    def _redirected(self, node: "Node") -> None:
        redirects = [child for child in node.children if child.type in _REDIRECTS]
        if body := node.child_by_field_name("body"):
            self._with_redirects(body, redirects)
        else:  # A redirection alone empties its file.
            self.steps.append(Step(["echo", "-n"], self.line_at(node.start_byte), self._runs_for_certain))
            self._redirect(self.steps[-1:], redirects)

    def _with_redirects(self, node: "Node", redirects: "list[Node] | None") -> None:
        if not redirects:
            self._run(node)
        elif node.type == "command":
            self._command(node, redirects)
        elif node.type in ("list", "pipeline"):
            self._sequence(node, redirects)
        else:
            first = len(self.steps)
            self._run(node)
            self._redirect([step for step in self.steps[first:] if step.file is None], redirects)

    def _command(self, node: "Node", redirects: list["Node"]) -> None:
        redirects = [*(child for child in node.children if child.type in _REDIRECTS), *redirects]
        nodes = [child for child in node.children if child.type not in (*_REDIRECTS, "variable_assignment", "comment")]
        nodes += (word for each in redirects for word in each.children_by_field_name("destination")[1:])
        if not (words := self.expander.words(nodes)):
            return
        self._room -= sum(map(len, words)) // 16
        step = Step(words, self.line_at(node.start_byte), self._runs_for_certain, self._environment(node))
        if words[0] in self._functions:
            first = len(self.steps)
            self._call(words)
            self._redirect([each for each in self.steps[first:] if each.file is None], redirects)
        else:
            self._redirect([step], redirects)
            self.steps.append(step)
            self._take_effect(step)

    def _environment(self, command: "Node") -> dict[str, str]:
        variables = self.expander.variables
        given = {name: variables.get(name, SOME_TEXT) for name in self._watched if name in self._exported}
        given.update(self._assignment(child) for child in command.children if child.type == "variable_assignment")
        return {name: value for name, value in given.items() if name in self._watched}

    def _redirect(self, steps: list[Step], redirects: list["Node"]) -> None:
        for redirect in redirects if steps else ():
            operator = next((child for child in redirect.children if not child.is_named), redirect)
            descriptor = redirect.child_by_field_name("descriptor")
            target = redirect.child_by_field_name("destination")
            if document := self._documents.get(operator.start_byte):
                start, end = document.body
                text = self._script[start:end] if document.is_quoted else self.expander.here_document(start, end)
                steps[0].input = re.sub(r"(?m)^\t+", "", text) if document.strips_tabs else text
            elif redirect.type == "herestring_redirect":
                steps[0].input = f"{self.expander.text(redirect.children[-1])}\n"
            elif target and operator.type in (">", ">>", ">|", "&>", "&>>"):
                file = self.expander.text(target)
                for index, step in enumerate(steps if not descriptor or descriptor.text == b"1" else ()):
                    step.file, step.appends = file, index > 0 or operator.type.endswith(">>")

    def _take_effect(self, step: Step) -> None:
        name, *arguments = step.words
        if name in ("source", ".", "eval"):
            self.expander.variables.clear()
        elif name in _SETS_VARIABLES:
            for argument in arguments:
                self.expander.variables.pop(argument.partition("=")[0], None)
        elif name == "set":
            self._exports_all |= any(re.fullmatch(r"-\w*a\w*|allexport", argument) for argument in arguments)
        elif name == "return":
            self._may_have_returned = True
        elif (name == "exit" and (step.is_certain or arguments in ([], ["0"]))) or (name == "exec" and arguments):
            self._may_have_left = True

    def _call(self, words: list[str]) -> None:
        name, variables = words[0], self.expander.variables
        self._called.add(name)
        numbers = list(map(str, range(1, 10)))
        outer = {number: variables.pop(number) for number in numbers if number in variables}
        variables.update(zip(numbers, words[1:], strict=False))
        had_returned, body = self._may_have_returned, self._functions.pop(name)  # A call of itself is not followed.
        self._run(body)
        self._functions[name], self._may_have_returned = body, had_returned
        for number in numbers:
            variables.pop(number, None)
        variables.update(outer)

    def _substitute(self, node: "Node") -> None:
        with self._branch():
            self._sequence(node)

    def _declare(self, node: "Node") -> None:
        keyword = node.children[0].type
        exports = keyword == "export" or any(child.text == b"-x" for child in node.children)
        for child in node.named_children:
            name = self._assign(child) if child.type == "variable_assignment" else self.expander.text(child)
            if exports:
                self._exported.add(name)
            elif keyword == "unset":
                self.expander.assign(name, SOME_TEXT)

    def _assign(self, node: "Node") -> str:
        name, value = self._assignment(node)
        self.expander.assign(name, value if self._runs_for_certain else SOME_TEXT)
        if self._exports_all:
            self._exported.add(name)
        return name

    def _assignment(self, node: "Node") -> tuple[str, str]:
        name, written = self.expander.source(node.children[0]), node.child_by_field_name("value")
        value = self.expander.text(written) if written else ""
        if any(child.type == "+=" for child in node.children):
            value = self.expander.variables.get(name, SOME_TEXT) + value
        return name, value

    @property
    def _runs_for_certain(self) -> bool:
        return self._is_certain and not (self._may_have_left or self._may_have_returned)

    @contextmanager
    def _branch(self, is_one: bool = True) -> Iterator[None]:
        was_certain = self._is_certain
        self._is_certain &= not is_one
        yield
        self._is_certain = was_certain


def _is_expected_to_succeed(step: Step) -> bool:
    changes_service = step.program == "systemctl" and not any(word.startswith(("is-", "stat")) for word in step.words)
    return step.is_certain and (changes_service or step.program in _EXPECTED_TO_SUCCEED)
