"""What a search for credentials gives back."""

from typing import NamedTuple

PASSWORD = "a password"
TOKEN = "a token"
KEY = "a key"
SECRET = "a secret"


class Match(NamedTuple):
    """A credential at a place in one text."""

    kind: str
    position: int
    """Where its value is."""
    start: int
    end: int
    """`start` and `end` enclose all that shows it to be a credential, such as the whole command."""
    is_sure: bool = True


class Credential(NamedTuple):
    kind: str
    line: int
    is_decoded: bool
    """Whether the line is one of text that was held in base64."""
    is_sure: bool = True
    """False for a guess, which must not block."""
    is_new: bool = False
    """Whether release 0.1.0 let it through."""


class Search(NamedTuple):
    credentials: tuple[Credential, ...] = ()
    released_kinds: tuple[str, ...] = ()
    """The kinds that release 0.1.0 reported for the text, which stored baselines hold as its fingerprint."""
    is_complete: bool = True


NOTHING_FOUND = Search()
