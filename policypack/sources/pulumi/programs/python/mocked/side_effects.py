"""Stops code that runs on a made-up value before it changes anything outside the process.

It guards against accidents, such as a callback that writes a kubeconfig. It is no sandbox.
"""

from __future__ import annotations

import os
import sys
from functools import cache
from typing import Any

from policypack.sources.pulumi.programs.python.mocked.unknowns import (
    CALLBACK,
    ON_UNLIKELY_BRANCH,
    ON_WRONG_BRANCH,
    Stopped,
)

# Python's audit events.
_EVENTS = frozenset(
    {"open", "subprocess.Popen", "sqlite3.connect", "webbrowser.open", "http.client.send", "smtplib.send"}
    | {f"os.{name}" for name in ("system", "exec", "fork", "forkpty", "posix_spawn", "spawn", "startfile", "kill")}
    | {f"os.{name}" for name in ("chmod", "chown", "link", "mkdir", "remove", "rename", "rmdir", "symlink", "truncate")}
    | {f"socket.{name}" for name in ("connect", "getaddrinfo", "gethostbyaddr", "gethostbyname", "sendmsg", "sendto")}
    | {"os.killpg", "os.utime", "shutil.rmtree"}
)
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC


@cache
def guard_side_effects() -> None:
    """Python cannot remove the hook, so it is added once, and does nothing outside such code."""
    sys.addaudithook(_on_event)


def stop_if_guarded() -> None:
    if (callback := CALLBACK.get()) or ON_UNLIKELY_BRANCH.get():
        if callback:
            callback.is_partial = True
        ON_WRONG_BRANCH.set(True)
        raise Stopped


def _on_event(event: str, arguments: tuple[Any, ...]) -> None:
    if event not in _EVENTS or (event == "open" and not arguments[2] & _WRITING):
        return
    caller = sys._getframe().f_back
    if not (caller and caller.f_code.co_filename.startswith("<frozen importlib")):  # An import writes a .pyc file.
        stop_if_guarded()
