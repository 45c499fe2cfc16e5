"""Reads unquoted numbers as Pulumi does: `010` is 8, `1e3` is 1000, and `1.30` in a stack's config is text."""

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


def load_pulumi_yaml(file: Path, *, text_at_depth: int | None = None) -> YamlMap:
    """Scalars that lie `text_at_depth` keys deep stay as they are written."""
    document = load_yaml(file)  # First, for its limits and errors. It does not keep how a scalar was written.
    with suppress(yaml.composer.ComposerError):  # An anchor's name is used twice.
        for root in yaml.compose_all(read_file(file, MAX_BYTES), yaml.CBaseLoader):
            if isinstance(root, yaml.MappingNode):
                _respelt(document, root, text_at_depth or -1)
    return document


def _respelt(value: Any, node: Any, keys_to_text: int) -> Any:
    if isinstance(node, yaml.MappingNode):
        for key, child in node.value:
            if key.value in value:
                value[key.value] = _respelt(value[key.value], child, keys_to_text - 1)
    elif isinstance(node, yaml.SequenceNode):
        value[:] = [_respelt(item, child, -1) for item, child in zip(value, node.value, strict=True)]
    elif keys_to_text == 0:
        return "" if value is None else node.value
    elif isinstance(value, str) and node.end_mark.index - node.start_mark.index == len(value):  # No quotes, no tag.
        return _number(value)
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
