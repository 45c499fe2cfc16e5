"""A mistake in boot data, and where it stands."""

from typing import Literal, NamedTuple

Mistake = Literal[
    "unreadable",
    "never-runs",
    "output-as-text",
    "placeholder",
    "shell-syntax",
    "node-config",
    "bottlerocket-setting",
    "bottlerocket-cluster",
    "bootstrap-name",
    "lost-arguments",
    "label",
    "taint",
    "ecs-attributes",
    "ecs-deadlock",
]


class Place(NamedTuple):
    line: int
    """In the decoded boot data, or in `part` if that is not 0."""
    part: int = 0
    """The number of a MIME part that has an encoding of its own."""

    def __str__(self) -> str:
        return f"line {self.line} of part {self.part}" if self.part else f"line {self.line}"


class Fault(NamedTuple):
    mistake: Mistake
    place: Place
    text: str
    """What is wrong and what to change. It never quotes the boot data, which may be a secret."""
    is_proved: bool = True
    """False where the script may branch around it or mend it, or where the sources leave room for doubt."""
