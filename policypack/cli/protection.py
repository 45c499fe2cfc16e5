"""Keeps a report from being written over a file that a check reads."""

import argparse
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from policypack.policy.audit import Audit
from policypack.policy.config.load import command_config
from policypack.sources.places import PROJECT_FILES
from policypack.support.errors import InputError, file_errors

# Programs, their settings, configs, rules and compressed state. No report is one of these.
_INPUT_SUFFIXES = (".yaml", ".yml", ".py", ".ts", ".js", ".mjs", ".cjs", ".go", ".cs", ".java", ".gz")
# A key that a baseline, preview or state has near its start. In a JSON report, a quote in a name is escaped.
_STORED_KEY = re.compile(r'(?<!\\)"(?:entries|steps|deployment|checkpoint|preludeEvent)"\s{0,99}:\s{0,99}[\[{]')
_START_BYTES = 65_536


def protect_inputs(outputs: list[Path], audit: Audit, options: argparse.Namespace) -> None:
    for file in outputs:
        with file_errors(file, "written"):
            if file.is_file() and (_looks_like_input(file) or os.path.realpath(file) in _read_by_run(audit, options)):
                cause = "is an input, such as a baseline or preview, and was left as it is. Give --output another file"
                raise InputError(cause, file)


def _looks_like_input(file: Path) -> bool:
    """This run may not have read it, but another one does."""
    target = file.resolve()
    if target.suffix.lower() in _INPUT_SUFFIXES or target.name in PROJECT_FILES:
        return True
    if file.is_relative_to("/dev") or not os.access(target, os.R_OK):
        return False
    with target.open("rb") as stream:
        start = stream.read(_START_BYTES)
    text = start.decode(json.detect_encoding(start), errors="replace")
    return "\n{" in f"\n{text.lstrip()}" and _STORED_KEY.search(text) is not None


def _read_by_run(audit: Audit, options: argparse.Namespace) -> Iterator[str]:
    files: list[Any] = [audit.config, *(error.file for error in audit.errors), *options.paths]
    files += (value for value in vars(options).values() if isinstance(value, Path))
    files += {stack.source for stack in audit.stacks} | {f.origin.file for f in audit.findings if f.origin}
    if audit.config and Path(audit.config).is_file():
        files.append(command_config(audit.config).baseline)
    return (os.path.realpath(file) for file in files if file and "\0" not in str(file))
