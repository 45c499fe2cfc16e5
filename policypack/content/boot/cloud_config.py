"""Reads a cloud-config: whether cloud-init can, and the scripts that it makes of it."""

import shlex
from collections.abc import Iterator

from yaml import Node

from policypack.content.boot.documents import BadYaml, at, items, kind_of, line_of, only_document, text_of
from policypack.content.boot.faults import Fault
from policypack.content.boot.parts import Part, unwrap

_LONGEST_SCRIPT = 64 * 1024


class CloudConfig:
    def __init__(self, part: Part) -> None:
        self.part = part
        self.faults: list[Fault] = []
        self.root: Node | None = None
        try:
            self.root = only_document(part.text)
        except BadYaml as error:
            cause = (
                "this cloud-config is not valid YAML, so cloud-init drops all of it. Check its indentation and quotes."
            )
            self.faults += [] if part.is_template else [Fault("unreadable", part.place(error.line), cause)]
        if self.root and kind_of(self.root) not in ("map", "null") and not part.is_template:
            cause = (
                "this cloud-config is not a mapping, so cloud-init drops it. Put its commands in a list under runcmd."
            )
            self.faults.append(Fault("unreadable", part.place(line_of(self.root)), cause))
        for key in () if part.is_template else ("bootcmd", "runcmd"):
            for command in (each for each in items(at(self.root, key)) if kind_of(each) == "map"):
                cause = f"a colon makes this command a mapping, so cloud-init runs nothing under {key}. Quote it."
                self.faults.append(Fault("unreadable", part.place(line_of(command)), cause, is_proved=False))

    def script(self) -> Part:
        """What it writes and runs as one shell script, in cloud-init's order."""
        lines: list[int] = []
        texts, size = [], 0
        for text, line, has_own_lines in self._pieces():
            if (size := size + len(text)) > _LONGEST_SCRIPT:  # An alias can repeat a long text many times.
                texts.append("eval")
                break
            texts.append(text)
            first = self.part.place(line).line
            lines += (first + number * has_own_lines for number in range(text.count("\n") + 1))
        return self.part._replace(format="shell", text="\n".join(texts), lines=tuple(lines))

    def _pieces(self) -> Iterator[tuple[str, int, bool]]:
        yield from self._commands("bootcmd")
        for file in items(at(self.root, "write_files")):
            if (content := at(file, "content")) is None:
                continue
            is_encoded = text_of(at(file, "encoding")) not in ("", "text/plain") or kind_of(content) == "binary"
            text = unwrap("".join(text_of(content).split())).text if is_encoded else text_of(content)
            operator = ">>" if text_of(at(file, "append")).lower() in ("true", "yes") else ">"
            path = shlex.quote(text_of(at(file, "path")))
            yield f"cat {operator} {path} <<'END_OF_WRITTEN_FILE'", line_of(content), False
            yield text.removesuffix("\n") + "\nEND_OF_WRITTEN_FILE", line_of(content), not is_encoded
        yield from self._commands("runcmd")

    def _commands(self, key: str) -> Iterator[tuple[str, int, bool]]:
        for command in items(at(self.root, key)):
            words = [text_of(word) for word in items(command)]
            if len(words) == 3 and words[0].endswith("sh") and words[1] == "-c":
                yield words[2], line_of(items(command)[2]), True
            else:
                yield shlex.join(words) if words else text_of(command).removesuffix("\n"), line_of(command), True
