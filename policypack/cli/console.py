"""What the commands say, and their exit statuses."""

import sys

from policypack.support.errors import InputError
from policypack.support.text import inert, printable_lines

EXIT_CLEAN, EXIT_BLOCKED, EXIT_UNREADABLE = 0, 1, 2


def show(text: str) -> None:
    """Always UTF-8, as a report that is redirected to a file must be, whatever the locale."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode(errors="backslashreplace"))
    sys.stdout.buffer.flush()


def show_warning(warning: str) -> None:
    print(f"warning: {inert(warning)}", file=sys.stderr)


def show_error(error: InputError) -> None:
    print(f"error: {printable_lines(str(error))}", file=sys.stderr)
