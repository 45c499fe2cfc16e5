"""What the commands say, and their exit statuses."""

import os
import sys
from contextlib import suppress

from policypack.support.errors import InputError
from policypack.support.text import inert, printable_lines

EXIT_CLEAN, EXIT_BLOCKED, EXIT_UNREADABLE = 0, 1, 2


def show(text: str) -> None:
    """Always UTF-8, as a report that is redirected to a file must be, whatever the locale."""
    if sys.stdout is None:
        raise InputError("is closed", "standard output")
    try:
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode(errors="backslashreplace"))
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", "standard output") from None


def show_warning(warning: str) -> None:
    _tell(f"warning: {inert(warning)}")


def show_error(error: InputError) -> None:
    _tell(f"error: {printable_lines(str(error))}")


def shares_one_stream() -> bool:
    """Whether standard output and standard error go to the same terminal, pipe or file."""
    try:
        return os.path.sameopenfile(sys.stdout.fileno(), sys.stderr.fileno())
    except (OSError, AttributeError):
        return False


def _tell(line: str) -> None:
    """If standard error is closed or full, there is nowhere to say so, and the exit status must still be right."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(line, file=sys.stderr, flush=True)
