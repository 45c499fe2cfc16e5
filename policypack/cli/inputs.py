"""The options that say what to check, and the reading of it."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from policypack.cli.options import add_config, add_stack_selection
from policypack.model.source import Source
from policypack.sources.reading import DEFAULT_TIME_LIMIT, Reading, Task
from policypack.sources.stack_selection import StackSelection
from policypack.support.errors import InputError

_LONGEST_TIME_LIMIT = 86_400


def add_input_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        metavar="PATH",
        nargs="*",
        help="a preview or state in JSON (- reads standard input), a Pulumi YAML program, or a folder of them",
    )
    add_config(parser)
    add_stack_selection(parser)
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


def read_sources(options: argparse.Namespace) -> Iterator[Source]:
    if not options.paths and not options.program:
        raise InputError("there is nothing to check: give a PATH, or --program DIR")
    if options.answers and not options.program and not options.run_programs:
        raise InputError("--answers is for programs that are run: give it with --program DIR or --run")
    reading = Reading(StackSelection(options.stack), options.answers, options.program_timeout, run=options.run_programs)
    tasks = reading.tasks(options.paths, options.program)
    takes_a_while = len(tasks) > 1 or options.program or options.run_programs
    return reading.sources(_with_progress(tasks) if takes_a_while and sys.stderr and sys.stderr.isatty() else tasks)


def _with_progress(tasks: list[Task]) -> Iterator[Task]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = ("Checking", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        yield from progress.track(tasks)


def _seconds(written: str) -> float:
    try:
        if 0 < (seconds := float(written)) <= _LONGEST_TIME_LIMIT:
            return seconds
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"write a number of seconds above 0, up to {_LONGEST_TIME_LIMIT}")
