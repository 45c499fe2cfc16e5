"""Runs a user's program so that neither it, its children nor its temporary files outlive the run."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import FrameType
from typing import IO

from policypack.support.errors import InputError

_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT") if hasattr(signal, name)]
# It reads the id of each process group that we start, and a blank line when that has ended. Its input closes if we die.
_WATCHDOG = 'while read -r line; do group=$line; done; [ -z "$group" ] || kill -s KILL -- "-$group"; rm -rf -- "$0"'


class Supervisor:
    def __init__(self) -> None:
        self.folder = Path()
        """A temporary folder, for the files that are exchanged with the program."""
        self.received_signal: int | None = None
        self.watchdog: IO[bytes] | None = None
        self._process: subprocess.Popen[bytes] | None = None

    def run(
        self,
        command: list[str],
        folder: Path,
        environment: dict[str, str],
        errors: Path,
        seconds: float,
        output: Path = Path(os.devnull),
    ) -> int:
        """Returns the exit status, or raises subprocess.TimeoutExpired. `errors` and `output` get what it prints."""
        temporary = tempfile.mkdtemp(prefix="", dir=self.folder)  # A program that is killed cannot clean up.
        with errors.open("wb") as stream, output.open("wb") as printed:
            self._process = process = subprocess.Popen(
                command,
                cwd=folder,
                env=environment | {"TMPDIR": temporary},
                stdin=subprocess.DEVNULL,
                stdout=printed,
                stderr=stream,
                start_new_session=True,
            )
        try:
            self._tell_watchdog(str(process.pid))
            if self.received_signal:  # It came while the process was starting.
                _kill(process)
            return process.wait(seconds)
        finally:
            _kill(process)
            self._process = None
            self._tell_watchdog("")
            process.wait()

    def _tell_watchdog(self, line: str) -> None:
        if self.watchdog:
            with suppress(OSError):
                self.watchdog.write(f"{line}\n".encode())

    def on_signal(self, number: int, _: FrameType | None) -> None:
        """It raises nothing, so that no signal can cut the clean-up short."""
        self.received_signal = self.received_signal or number
        if self._process:
            _kill(self._process)


@contextmanager
def supervised() -> Iterator[Supervisor]:
    """A signal to stop ends the program at once, and takes its usual effect on us after the clean-up."""
    supervisor = Supervisor()
    is_main_thread = threading.current_thread() is threading.main_thread()  # No other may set a handler.
    caught = [each for each in _STOP_SIGNALS if is_main_thread and signal.getsignal(each) not in (signal.SIG_IGN, None)]
    earlier = {each: signal.signal(each, supervisor.on_signal) for each in caught}
    try:
        with _watched_folder() as (supervisor.folder, supervisor.watchdog):
            yield supervisor
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
        if supervisor.received_signal:
            signal.raise_signal(supervisor.received_signal)


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """It is removed even if we are killed."""
    with _watched_folder() as (folder, _):
        yield folder


@contextmanager
def timeout_as_error(project_file: Path) -> Iterator[None]:
    try:
        yield
    except subprocess.TimeoutExpired as error:
        cause = f"the program was stopped after {error.timeout:g} s; --program-timeout gives it longer"
        raise InputError(cause, project_file) from None


@contextmanager
def _watched_folder() -> Iterator[tuple[Path, IO[bytes] | None]]:
    """A watchdog cleans up where no handler can: after SIGKILL, and for a run outside the main thread."""
    with tempfile.TemporaryDirectory(prefix="spot-policy-", ignore_cleanup_errors=True) as folder:
        if not os.path.exists("/bin/sh"):
            yield Path(folder), None
            return
        with subprocess.Popen(
            ["/bin/sh", "-c", _WATCHDOG, folder],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        ) as watchdog:
            try:
                yield Path(folder), watchdog.stdin
            finally:
                watchdog.kill()


def _kill(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        process.kill()
        return
    for descendant in _descendants(process.pid) if process.returncode is None else ():
        with suppress(ProcessLookupError, PermissionError):
            os.kill(descendant, signal.SIGKILL)
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)


def _descendants(ancestor: int) -> list[int]:
    """Some may have left the program's process group. Only Linux lists them in this way."""
    children: dict[int, list[int]] = {}
    for file in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError, ValueError, IndexError):
            parent = int(file.read_bytes().rpartition(b")")[2].split()[1])
            children.setdefault(parent, []).append(int(file.parent.name))
    found = [ancestor]
    for each in found:
        found += children.pop(each, ())
    return found
