"""The options that say what to check, and the reading of it."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from policypack.cli.options import add_config, add_stack
from policypack.errors import InputError
from policypack.files import read_file, read_stream
from policypack.sources.pulumi_json import MAX_BYTES, read_pulumi_json
from policypack.sources.source import Source


def add_input_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", metavar="PATH", nargs="+", help="a preview or stack export in JSON; - reads standard input"
    )
    add_config(parser)
    add_stack(parser, "a program's stack; for previews and exports only the organization is used")


def read_sources(options: argparse.Namespace) -> Iterator[Source]:
    """One that cannot be read comes with its error, and hides no other."""
    for path in options.paths:
        name = "standard input" if path == "-" else path
        try:
            yield read_pulumi_json(
                read_stream(sys.stdin.buffer, MAX_BYTES, name) if path == "-" else read_file(Path(path), MAX_BYTES),
                name,
            )
        except InputError as error:
            yield Source(name, complete=False, error=error)
