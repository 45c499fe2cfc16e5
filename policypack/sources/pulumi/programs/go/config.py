"""Gives a Go program a stand-in, of the type that it asks for, for each config value that we lack."""

import json
from contextlib import suppress
from typing import NamedTuple

from policypack.dialects.pulumi.wire import is_secret
from policypack.sources.pulumi.programs.go.survey import ANY, ConfigRead
from policypack.sources.pulumi.programs.known_parts import PLACEHOLDER
from policypack.sources.pulumi.programs.messages import Program
from policypack.sources.pulumi.programs.monitor.notes import Note
from policypack.sources.pulumi.programs.monitor.session import config_texts

# For the first run, and for the second.
_STAND_INS = {"Int": ("2", "7"), "Float64": ("2", "7"), "Bool": ("true", "false"), "Object": ("null", "null")}


class GoConfig(NamedTuple):
    texts: dict[str, str]
    lacking: list[str]
    """The keys of the stand-ins, with and without their namespaces."""
    notes: list[Note]


def go_config(program: Program, reads: list[ConfigRead], placeholder: str) -> GoConfig:
    config = GoConfig(config_texts(program, placeholder), [], [Note("read_config")] if reads else [])
    lacking = [key for key, value in (program["config"] or {}).items() if is_secret(value)] + program["varying_config"]
    if program["has_environment"]:
        names = {name for key in config.texts for name in _names(key)}
        unset = (read.key for read in reads if read.key not in (*names, ANY))
        lacking += (key if ":" in key else f"{program['project']}:{key}" for key in unset)
    for key in dict.fromkeys(lacking):
        if not is_secret((program["config"] or {}).get(key)) and key in config.texts:
            continue  # It is in the answers.
        named = [read for read in reads if read.key in _names(key)]
        computed = [read for read in reads if read.key == ANY and key.startswith(f"{program['project']}:")]
        stand_ins = next((_STAND_INS[read.type] for read in named if read.type in _STAND_INS), (placeholder,) * 2)
        config.texts[key] = stand_ins[placeholder != PLACEHOLDER]
        config.lacking.extend(_names(key))
        for read in named or computed:
            if read.type == "Object":  # The program's own variable is left empty.
                config.notes.append(Note("untraced", need=f"config {key}", places=[read.place]))
            elif read.is_plain:
                config.notes.append(Note("decided", need=f"config {key}", places=[read.place]))
    for key, text in config.texts.items():
        named = [read for read in reads if read.key in (*_names(key), ANY)]
        if named and (key in lacking or placeholder in text):
            config.notes.append(Note("formatted", need=f"config {key}"))
        if key not in lacking and placeholder in text:  # An object, of which a part is encrypted.
            plain = (read for read in named if not _clear_fields(text, placeholder).issuperset(read.plain_fields))
            config.notes.extend(Note("decided", need=f"config {key}", places=[read.place]) for read in plain)
    return config


def _clear_fields(text: str, placeholder: str) -> set[str]:
    """Those with no encrypted part. Go matches them to a struct's fields in any case."""
    with suppress(ValueError, AttributeError):
        return {name.lower() for name, value in json.loads(text).items() if placeholder not in json.dumps(value)}
    return set()


def _names(key: str) -> tuple[str, str]:
    return key, key.partition(":")[2]
