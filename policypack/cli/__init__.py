"""The spot-policy command."""

import argparse
import gc
import importlib
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

from policypack.cli.console import EXIT_UNREADABLE, show_error
from policypack.support.errors import InputError
from policypack.support.version import __version__

# Each is a module here with `add_arguments` and `run`. Only the one that is called gets imported.
_COMMANDS = {
    "check": "check previews, stack exports and programs",
    "baseline": "record today's findings, so that only new ones block",
    "waive": "add a waiver to the config",
    "rules": "list the rules",
    "explain": "describe one rule",
    "config": "print the settings in effect for a stack, and where each came from",
    "test": "run the examples of custom rules",
    "init": "write a policy pack for a team to own",
    "schema": "print the JSON Schema of the config or of rule files",
}


class _Stopped(BaseException):
    """A signal told us to stop."""


def _stop(number: int, _: object) -> NoReturn:
    signal.signal(number, signal.SIG_IGN)  # A second one must not cut the clean-up short.
    raise _Stopped(number)


def run_process() -> NoReturn:
    """The command's entry point. `main` is the same without effects on the whole process."""
    # A run makes millions of objects and next to no cycles, so the collector would only walk them again and again.
    gc.set_threshold(1_000_000)
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), _stop)
    try:
        status = main()
    except _Stopped as stopped:  # Workers have ended and temporary files are gone, so the signal may take effect.
        signal.signal(stopped.args[0], signal.SIG_DFL)
        signal.raise_signal(stopped.args[0])
        raise
    os._exit(status)  # All is written, and taking the interpreter apart would only keep the user waiting.


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = argparse.ArgumentParser(
        prog="spot-policy",
        description="Checks Spot (spotinst) resources in Pulumi against a team's rules.",
        epilog="Exit status: 0 nothing blocks, 1 something blocks, 2 the input or config could not be read, "
        "or --require-complete found a gap.",
    )
    parser.add_argument("--version", action="version", version=f"spot-policy {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    called = [name for name in arguments[:1] if name in _COMMANDS]
    for name in called or _COMMANDS:
        purpose = _COMMANDS[name]
        command = commands.add_parser(
            name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.", allow_abbrev=False
        )
        if called:
            module = importlib.import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    options = parser.parse_args(arguments)
    try:
        status: int = options.run(options)
    except InputError as error:
        show_error(error)
        return EXIT_UNREADABLE
    except MemoryError:
        show_error(InputError("the input is too large for the memory at hand"))
        return EXIT_UNREADABLE
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        return 141
    except KeyboardInterrupt:
        return 130
    return status
