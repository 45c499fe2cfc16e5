"""A message is kept as a template and its parts, so that a report can word it in the dialect of the user's tool."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

import msgspec

from policypack.model.dialect import Dialect
from policypack.model.identity import ResourceId
from policypack.model.input_path import InputPath
from policypack.support.text import join_words, quote

_PLACEHOLDER = re.compile(r"\{(\w+(?:\.(?:path|name))?|input:[\w.\[\]]+|term:\w+)\}")


class InputRef(msgspec.Struct, frozen=True, gc=False):
    type: str
    path: InputPath


Part = str | InputRef | Sequence[InputRef | str] | ResourceId
"""Text is ready to be shown: secrets were hidden when the finding was made."""


class Message(msgspec.Struct, frozen=True, gc=False):
    template: str
    """Has a `{NAME}` for each part. `{input:NAME}` names an input, and `{term:NAME}` is one of the dialect's terms."""
    parts: Mapping[str, Part] = {}

    def render(self, dialect: Dialect) -> str:
        pieces = list(_split(self.template))
        for index in range(1, len(pieces), 2):
            pieces[index] = self._fill(pieces[index], dialect)
        return "".join(pieces)

    def _fill(self, placeholder: str, dialect: Dialect) -> str:
        part = self.parts.get(placeholder)
        if isinstance(part, str):
            return part
        if isinstance(part, InputRef):
            return dialect.path_text(part.type, part.path)
        if isinstance(part, ResourceId):
            return part.name if part.is_terraform else quote(part.name)
        if part is not None:
            names = [each if isinstance(each, str) else dialect.path_text(each.type, each.path) for each in part]
            return join_words(names)
        kind, _, name = placeholder.partition(":")
        if kind == "input" and name:
            return dialect.input_name(name)
        return dialect.terms.get(name, f"{{{placeholder}}}")  # Any other braces are a user's own text.


def placeholders_in(template: str) -> tuple[str, ...]:
    return _split(template)[1::2]


@lru_cache(maxsize=2048)
def render_text(template: str, dialect: Dialect) -> str:
    """For a rule's own prose, such as its fix, which has no parts."""
    return Message(template).render(dialect)


@lru_cache(maxsize=2048)
def _split(template: str) -> tuple[str, ...]:
    """Plain text and the names of placeholders, in turn."""
    return tuple(_PLACEHOLDER.split(template))
