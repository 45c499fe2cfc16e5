"""One command of a script as it would run, and what it prints and writes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from policypack.content.shell.expansion import SOME_TEXT, is_literal

_SHELLS = ("bash", "sh", "dash")
_PREFIXES = ("sudo", "exec", "time", "command", "env")
_SYSTEM_FOLDERS = ("/bin/", "/sbin/", "/usr/bin/", "/usr/sbin/", "/etc/eks/", "/opt/aws/bin/cfn-signal")


@dataclass
class Step:
    words: list[str]
    line: int
    is_certain: bool
    """Whether it runs on every boot that gets this far."""
    environment: dict[str, str] = field(default_factory=dict)
    """The variables that it is given, out of those that the tracer was asked to watch."""
    input: str | None = None
    file: str | None = None
    """Where its output is redirected."""
    appends: bool = False
    is_background: bool = False
    piped_from: "Step | None" = None

    @property
    def command(self) -> list[str]:
        """Without sudo and the like, or the shell that is given a script's path."""
        start = 0
        for word in self.words[:-1]:
            is_option = start > 0 and (word.startswith("-") or "=" in word) and word not in ("-c", "-u", "-v")
            if not is_option and word.rpartition("/")[2] not in (*_PREFIXES, *_SHELLS):
                break
            start += 1
        return self.words[start:]

    @property
    def program(self) -> str:
        return self.command[0].rpartition("/")[2]

    @property
    def hands_over(self) -> bool:
        """Whether it runs a script or program that cannot be read here, and that may do anything."""
        path = self.command[0]
        if path in ("source", ".", "eval", "-c") or self.program in _SHELLS or not is_literal(path):
            return True
        return ("/" in path or path.endswith(".sh")) and not path.startswith(_SYSTEM_FOLDERS)

    def written(self) -> Iterator[tuple[str, str, bool]]:
        """Each file that it writes, the text, and whether that is added to the file's end."""
        if self.file is not None:
            yield self.file, self.output(), self.appends
        if self.program == "tee":
            options = [word for word in self.command[1:] if word.startswith("-")]
            appends = any(option == "--append" or re.fullmatch("-[ip]*a[ip]*", option) for option in options)
            yield from ((word, self.output(), appends) for word in self.command[1:] if word not in options)

    def output(self) -> str:
        step = self
        while step.program == "tee" or (step.command[1:] in ([], ["-"]) and step.program == "cat"):
            if step.input is not None or step.piped_from is None:
                return SOME_TEXT if step.input is None else step.input
            step = step.piped_from
        arguments = step.command[1:]
        if step.program == "echo":
            return _echoed(arguments)
        return _formatted(*arguments) if step.program == "printf" and arguments else SOME_TEXT


def _echoed(arguments: list[str]) -> str:
    options = ""
    while arguments and re.fullmatch("-[neE]+", arguments[0]):
        options += arguments.pop(0)
    text = " ".join(arguments)
    return (text.replace("\\n", "\n") if "e" in options else text) + ("" if "n" in options else "\n")


def _formatted(template: str, *arguments: str) -> str:
    pieces = template.replace("\\n", "\n").replace('\\"', '"').split("%s")
    places = len(pieces) - 1
    if any("%" in piece for piece in pieces) or template.startswith("-") or len(arguments) > 64:
        return SOME_TEXT
    # The format is used again until the arguments run out.
    rounds = [arguments[start : start + places] for start in range(0, len(arguments), places)] if places else []
    return "".join(
        piece + "".join(given[index : index + 1]) for given in rounds or [()] for index, piece in enumerate(pieces)
    )
