"""Reads unquoted numbers as Pulumi does: `010` is 8, `1e3` is 1000 and `1.0` is 1."""

import math
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from policypack.files import read_file
from policypack.yamlfile import MAX_BYTES, YamlMap, load_yaml

_OCTAL = re.compile(r"[-+]?0[0-7]{1,30}")
_PREFIXED = re.compile(r"[-+]?0(?:[xX][0-9a-fA-F]{1,16}|[oO][0-7]{1,22}|[bB][01]{1,64})")
_DECIMAL = re.compile(r"[-+]?(?:\.[0-9]{1,99}|[0-9]{1,99}(?:\.[0-9]{0,99})?)(?:[eE][-+]?[0-9]{1,4})?")


def load_pulumi_yaml(file: Path) -> YamlMap:
    document = load_yaml(file)  # First, for its limits and errors. It does not keep how a scalar was written.
    with suppress(yaml.composer.ComposerError):  # An anchor's name is used twice.
        for root in yaml.compose_all(read_file(file, MAX_BYTES), yaml.CBaseLoader):
            if isinstance(root, yaml.MappingNode):
                _respelt(document, root)
    return document


def _respelt(value: Any, node: Any) -> Any:
    if isinstance(node, yaml.MappingNode):
        for key, child in node.value:
            if key.value in value:
                value[key.value] = _respelt(value[key.value], child)
    elif isinstance(node, yaml.SequenceNode):
        value[:] = [_respelt(item, child) for item, child in zip(value, node.value, strict=True)]
    elif isinstance(value, str | float) and node.end_mark.index - node.start_mark.index == len(node.value):
        return _number(node.value)  # It has no quotes and no tag.
    return value


def _number(text: str) -> Any:
    digits = text[:1] + text[1:].replace("_", "")
    if _OCTAL.fullmatch(digits):
        return int(digits, 8)
    if _PREFIXED.fullmatch(digits):
        return int(digits, 0)
    if _DECIMAL.fullmatch(digits) and math.isfinite(number := float(digits)):
        return int(number) if number.is_integer() else number
    return text
