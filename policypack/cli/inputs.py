"""The options that say what to check."""

import argparse
import os
from pathlib import Path

from policypack.cli.options import add_config, add_stack_selection
from policypack.sources.reading import DEFAULT_TIME_LIMIT

_LONGEST_TIME_LIMIT = 86_400


def add_input_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        metavar="PATH",
        nargs="*",
        help="a preview, plan or state in JSON (- reads standard input), a Pulumi YAML program, or a folder of them",
    )
    add_config(parser)
    add_stack_selection(parser)
    parser.add_argument(
        "--exclude",
        metavar="GLOB",
        action="append",
        default=[],
        help="leave out these files and folders, relative to the working directory; may be repeated",
    )
    parser.add_argument(
        "--select",
        metavar="RULE|CATEGORY",
        action="append",
        default=[],
        help="run only these rules, or the rules of these categories; may be repeated",
    )
    parser.add_argument(
        "--source-dir", metavar="DIR", type=_folder, help="where a Terraform plan's .tf files are (default: beside it)"
    )
    programs = parser.add_argument_group("programs in code")
    programs.add_argument(
        "--run", dest="run_programs", action="store_true", help="run every program that is found, once for each stack"
    )
    programs.add_argument(
        "--program",
        metavar="DIR",
        action="append",
        default=[],
        help="run this project's program; may be repeated",
    )
    programs.add_argument("--answers", metavar="FILE", type=Path, help="invoke results and config that a program needs")
    programs.add_argument(
        "--program-timeout",
        metavar="SECONDS",
        type=_seconds,
        default=DEFAULT_TIME_LIMIT,
        help=f"how long a program may run (default: {DEFAULT_TIME_LIMIT:g})",
    )


def _folder(written: str) -> Path:
    if not os.path.isdir(written):
        raise argparse.ArgumentTypeError(f"{written} is not a folder")
    return Path(written)


def _seconds(written: str) -> float:
    try:
        if 0 < (seconds := float(written)) <= _LONGEST_TIME_LIMIT:
            return seconds
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"write a number of seconds above 0, up to {_LONGEST_TIME_LIMIT}")
