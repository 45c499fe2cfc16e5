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

_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT") if hasattr(signal, name)]


class Supervisor:
    def __init__(self) -> None:
        self.folder = Path()
        """A temporary folder, for the files that are exchanged with the program."""
        self.received_signal: int | None = None
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, command: list[str], folder: Path, environment: dict[str, str], errors: Path, seconds: float) -> int:
        """Returns the exit status, or raises subprocess.TimeoutExpired. Standard error goes to the file `errors`."""
        temporary = tempfile.mkdtemp(prefix="", dir=self.folder)  # A program that is killed cannot clean up.
        with errors.open("wb") as stream:
            self._process = process = subprocess.Popen(
                command,
                cwd=folder,
                env=environment | {"TMPDIR": temporary},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=stream,
                start_new_session=True,
            )
        try:
            if self.received_signal:  # It came while the process was starting.
                _kill(process)
            return process.wait(seconds)
        finally:
            _kill(process)
            self._process = None
            process.wait()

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
        with tempfile.TemporaryDirectory(prefix="spot-policy-", ignore_cleanup_errors=True) as folder:
            supervisor.folder = Path(folder)
            yield supervisor
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
        if supervisor.received_signal:
            signal.raise_signal(supervisor.received_signal)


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
