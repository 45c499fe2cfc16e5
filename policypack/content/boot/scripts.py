"""A shell script in boot data, traced when a rule first needs its commands."""

import re
from collections.abc import Iterator
from functools import cached_property

from policypack.content.boot.faults import Fault, Place
from policypack.content.boot.parts import Part
from policypack.content.shell.expansion import BAD_SUBSTITUTION, SOME_TEXT
from policypack.content.shell.outline import outline_of
from policypack.content.shell.steps import Step
from policypack.content.shell.trace import Trace, trace

_WATCHED = ("KUBELET_EXTRA_ARGS", "B64_CLUSTER_CA", "APISERVER_ENDPOINT", "DNS_CLUSTER_IP", "SERVICE_IPV4_CIDR")
_OTHER_LANGUAGE = r"\s*#!(?![^\n]{0,40}\b(?:ba|da|k)?sh\b)"
_BLOCKS = {"fi": "if", "done": "for|while|until|select", "esac": "case"}
_COMMAND_START = r"(?m)(?:^|[;&|({]|\b(?:do|then|else))[ \t]{0,80}"


class Script:
    def __init__(self, part: Part) -> None:
        self.part = part
        self.text = re.sub(r"\{\{.{0,200}?\}\}", SOME_TEXT, part.text) if part.is_template else part.text
        self.is_shell = not re.match(_OTHER_LANGUAGE, part.text) and not (part.is_template and "{%" in part.text)
        """False for another language, and for a template that decides which lines there are."""

    @cached_property
    def trace(self) -> Trace:
        return trace(self.text, _WATCHED) if self.is_shell else Trace([], False)

    def steps_if_it_has(self, word: str) -> list[Step]:
        return self.trace.steps if word in self.text else []

    @cached_property
    def hands_over(self) -> bool:
        return not self.trace.is_whole or any(step.hands_over for step in self.trace.steps)

    def place(self, step: Step, word: str = "") -> Place:
        """That of `word` if the command or the text that it is given has it, else the command's first line."""
        start = self._line_starts[step.line - 1]
        found = self.text.find(word, start, start + 2048) if word else -1
        is_within = found >= 0 and (step.input is not None or not re.search(r"[^\\]\n", self.text[start:found]))
        return self.part.place(step.line + (self.text.count("\n", start, found) if is_within else 0))

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def faults(self) -> Iterator[Fault]:
        if not self.is_shell:
            return
        if re.search(BAD_SUBSTITUTION, self.text) and (line := self.trace.bad_substitution):
            cause = "a template's placeholder is left here, and the shell cannot expand it. Put the value there."
            yield Fault("placeholder", self.part.place(line), cause)
        for document in outline_of(self.text).here_documents if "<<" in self.text else ():
            delimiter = self.text[slice(*document.opening)].lstrip("<- \t").strip("'\"\\")
            if document.end is None and self.text[slice(*document.body)].strip():
                is_indented = re.search(rf"(?m)^[ \t]*{re.escape(delimiter)}[ \t]*$", self.text[document.body[0] :])
                advice = "Remove the white space around its delimiter." if is_indented else "Add its delimiter."
                cause = f"this here-document never ends, so the lines after it do not run. {advice}"
                yield Fault("shell-syntax", self.part.place_at(document.opening[0]), cause)
        for closing, opening in _BLOCKS.items():
            opened = list(re.finditer(rf"{_COMMAND_START}(?:{opening}) ", self.text))
            if opened and len(opened) > len(re.findall(rf"\b{closing}\b", self.text)) and self.trace.is_rejected:
                cause = f"a block that starts here or earlier has no {closing}, so the shell stops. Add it."
                yield Fault("shell-syntax", self.part.place_at(opened[-1].end()), cause)
