"""What our code inside a program reports beside the protocol, as lines of JSON in a file."""

from pathlib import Path
from typing import Literal

import msgspec

Place = tuple[str, int]
Kind = Literal[
    "file",  # `name` is a source file that was loaded.
    "resource",  # Where one was built. With a `need`, it is in a loop over that value.
    "callback",  # The callback `name` waits for a value. It is a gap unless it is then "done".
    "done",
    "guess",  # The test `name` got a made-up answer.
    "handed_out",  # The program got a stand-in for a plain value.
    "formatted",  # It made a text, number or count of one.
    "decided",  # It may have decided something by one.
    "untraced",  # It may also have made an empty or missing input of one.
    "caught",  # It caught an error that one may have caused.
    "read_config",
    "read_secret",  # It read config that is not encrypted as a secret.
    "failure",
]


class Note(msgspec.Struct):
    kind: Kind
    name: str = ""
    need: str = ""
    """The value that was lacking, as needs.py names it."""
    places: list[Place] = []
    """The user's frames, innermost first."""
    types: list[str] = []
    """Those of a resource's ancestors, then its own."""
    in_callback: bool = False
    text: str = ""
    """From here on, the fields are those of a failure, whose `name` is the type of the error."""
    is_from_source: bool = False
    is_compile_error: bool = False
    is_deliberate: bool = False
    lacks_module: bool = False


def read_notes(file: Path) -> list[Note]:
    """A program that was killed may have left its last line unfinished."""
    lines = file.read_bytes().split(b"\n")[:-1] if file.exists() else []
    return [msgspec.json.decode(line, type=Note) for line in lines]
