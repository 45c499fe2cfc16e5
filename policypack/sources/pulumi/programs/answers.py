"""Reads the file that gives a program what only a cloud or a secrets provider could tell."""

from pathlib import Path
from typing import Any

import msgspec

from policypack.support.validation import convert
from policypack.support.yamlfile import load_yaml


class InvokeAnswer(msgspec.Struct, forbid_unknown_fields=True):
    function: str
    result: dict[str, Any]
    arguments: dict[str, Any] = {}


class Answers(msgspec.Struct, forbid_unknown_fields=True):
    invokes: list[InvokeAnswer] = []
    config: dict[str, Any] = {}


def read_answers(file: Path | None) -> Answers:
    return convert(load_yaml(file), Answers) if file else Answers()
