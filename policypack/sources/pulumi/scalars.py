"""Reads unquoted numbers as Pulumi does: `010` is 8, `1e3` is 1000 and `1.0` is 1."""

import math
import re
from pathlib import Path
from typing import Any

from policypack.support.yamlfile import YamlMap, load_yaml

_OCTAL = re.compile(r"[-+]?0[0-7]{1,30}")
_PREFIXED = re.compile(r"[-+]?0(?:[xX][0-9a-fA-F]{1,16}|[oO][0-7]{1,22}|[bB][01]{1,64})")
_DECIMAL = re.compile(r"[-+]?(?:\.[0-9]{1,99}|[0-9]{1,99}(?:\.[0-9]{0,99})?)(?:[eE][-+]?[0-9]{1,4})?")


def load_pulumi_yaml(file: Path) -> YamlMap:
    return load_yaml(file, as_number=_number)


def _number(text: str) -> Any:
    digits = text[:1] + text[1:].replace("_", "")
    if _OCTAL.fullmatch(digits):
        return int(digits, 8)
    if _PREFIXED.fullmatch(digits):
        return int(digits, 0)
    if _DECIMAL.fullmatch(digits) and math.isfinite(number := float(digits)):
        return int(number) if number.is_integer() else number
    return text
