"""The one error that users see in place of a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class InputError(Exception):
    """A config, rule, baseline or source that cannot be read in full."""

    def __init__(self, cause: str, file: Path | str | None = None, line: int | None = None) -> None:
        self.cause, self.file, self.line = cause, file, line
        place = ":".join(str(part) for part in (file, line) if part)
        super().__init__(f"{place}: {cause}" if place else cause)

    def __reduce__(self) -> tuple[type["InputError"], tuple[str, Path | str | None, int | None]]:
        """For the way back from a worker process."""
        return InputError, (self.cause, self.file, self.line)

    def in_stack(self, stack: str) -> "InputError":
        first, *rest = self.cause.split("\n")
        return InputError("\n".join((f"{first} (in stack {stack})", *rest)), self.file, self.line)


@contextmanager
def file_errors(file: Path | str, action: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot be {action}: {error.strerror}", file) from None
