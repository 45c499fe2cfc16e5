"""Compares what two runs built, to tell what the program wrote from what was made from an unknown."""

import base64
import re
from itertools import takewhile
from typing import Any

from policypack.content.decoding import decode_base64, decoded_layers
from policypack.dialects.pulumi.wire import UNKNOWN_TEXT
from policypack.model.input_path import InputPath
from policypack.model.resource import UNKNOWN_PART

# They differ in length and at both ends, so that a slice, hash or encoding of one differs from that of the other.
PLACEHOLDER, OTHER_PLACEHOLDER = "spotpolicyunknown", "x9-not-known-to-spot-policy-2"

_ANY_PLACEHOLDER = re.compile(f"{PLACEHOLDER}|{OTHER_PLACEHOLDER}", re.IGNORECASE)
_WORD_BREAK = re.compile(r"""([\s"']+)""")


def agreed(first: Any, second: Any, texts: dict[InputPath, str], path: InputPath = ()) -> Any:
    """Whatever differs between the runs is unknown. The known parts of such a text are added to `texts`."""
    if isinstance(first, dict) and isinstance(second, dict) and (first.keys() == second.keys() or not path):
        return {key: agreed(first.get(key), second.get(key), texts, (*path, key)) for key in sorted(first | second)}
    if isinstance(first, list) and isinstance(second, list) and len(first) == len(second):
        return [agreed(*pair, texts, (*path, index)) for index, pair in enumerate(zip(first, second, strict=True))]
    if first == second and not (isinstance(first, str) and _ANY_PLACEHOLDER.search(first)):
        return first
    if isinstance(first, str) and isinstance(second, str) and UNKNOWN_TEXT not in (first, second):
        texts[path] = known_parts(first, second)
    return UNKNOWN_TEXT


def covers(first: Any, other: Any) -> bool:
    """Whether a check of `first` leaves nothing of `other` unchecked. An unknown may as well be absent."""
    if isinstance(first, dict) and isinstance(other, dict):
        return all(covers(first.get(key), other.get(key)) for key in first | other)
    if isinstance(first, list) and isinstance(other, list):
        return len(first) == len(other) and all(map(covers, first, other))
    return bool(first == other) or (first == UNKNOWN_TEXT and other is None)


def known_parts(first: str, second: str) -> str:
    """What the two share, with UNKNOWN_PART for the rest. Text that is base64 as a whole stays so."""
    layers = [decoded_layers(text)[1:2] if decode_base64(text) else () for text in (first, second)]
    if all(layers):
        return base64.b64encode(known_parts(layers[0][0], layers[1][0]).encode()).decode()
    ours, theirs = (_ANY_PLACEHOLDER.sub(lambda _: UNKNOWN_PART, text).split("\n") for text in (first, second))
    if len(ours) == len(theirs):
        return "\n".join(map(_shared_words, ours, theirs))
    return "\n".join(_shared_ends(ours, theirs))


def _shared_words(first: str, second: str) -> str:
    ours, theirs = _WORD_BREAK.split(first), _WORD_BREAK.split(second)
    if len(ours) != len(theirs):
        return "".join(_shared_ends(ours, theirs))
    return "".join(word if word == other else UNKNOWN_PART for word, other in zip(ours, theirs, strict=True))


def _shared_ends(ours: list[str], theirs: list[str]) -> list[str]:
    start = _shared_start(ours, theirs)
    end = _shared_start(ours[len(start) :][::-1], theirs[len(start) :][::-1])
    return [*start, UNKNOWN_PART, *reversed(end)]


def _shared_start(ours: list[str], theirs: list[str]) -> list[str]:
    return [item for item, _ in takewhile(lambda pair: pair[0] == pair[1], zip(ours, theirs, strict=False))]
