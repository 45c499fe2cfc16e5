"""Runs one program or component, and says what it built or why it failed."""

from __future__ import annotations

import asyncio
import os
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import pulumi
from pulumi.runtime import settings

from policypack.sources.pulumi.programs.python.mocked.frames import innermost_place
from policypack.sources.pulumi.programs.python.mocked.messages import Failure, Outcome, Request
from policypack.sources.pulumi.programs.python.mocked.monitor import Engine, Monitor
from policypack.sources.pulumi.programs.python.mocked.patches import Patches, config_text
from policypack.sources.pulumi.programs.python.mocked.unknowns import UnknownLog

# A transform that calls an invoke needs a thread while its resource holds another.
_THREADS = 256
_SECRET_VARIABLE = re.compile(r"TOKEN|SECRET|PASSWORD|PASSPHRASE|_KEY", re.IGNORECASE)
_SHORTEST_SECRET_VARIABLE = 8


def run_mocked(program: Callable[[], object], request: Request) -> Outcome:
    """It takes over this thread's event loop, and Pulumi's settings in this context."""
    unknown_log, engine = UnknownLog(request["placeholder"]), Engine()
    monitor = Monitor(request["stack"] or "", request["project"], request["answers"])
    patches = Patches(request, unknown_log)
    loop = asyncio.new_event_loop()
    loop.set_default_executor(ThreadPoolExecutor(_THREADS))
    loop.set_exception_handler(lambda *_: None)  # One failure is repeated by every task that waited for it.
    asyncio.set_event_loop(loop)
    failure = None
    try:
        _configure(request, monitor, engine)
        with patches.applied():
            loop.run_until_complete(pulumi.runtime.run_in_stack(lambda: _call(program)))
    except BaseException as error:
        failure = _failure(error, unknown_log)
    finally:
        _close(loop)
    if engine.errors and not failure:
        failure = Failure(cause=f"the program reported an error: {engine.errors[0]}", file=None, line=None)
    if failure:
        failure["cause"] = _without_secrets(failure["cause"], [request["secrets"], patches.secrets, monitor.secrets])
    return Outcome(
        resources=list(monitor.built.values()),
        remote_components=sorted(monitor.remote_components),
        formatted=list(unknown_log.formatted),
        formatted_outputs=list(patches.formatted_outputs),
        read_config=patches.read_config,
        failure=unknown_log.needed or failure,
    )


def _configure(request: Request, monitor: Any, engine: Any) -> None:
    settings.reset_options(
        project=request["project"],
        stack=request["stack"] or request["placeholder"],
        organization=request["organization"] or request["placeholder"],
        monitor_address=monitor,
        engine_address=engine,
        preview=True,
    )
    settings.SETTINGS.root_directory = request["root"]
    if request["config"] is not None:
        values = {key: config_text(value) for key, value in request["config"].items() if value is not None}
        pulumi.runtime.set_all_config(values)


def _close(loop: asyncio.AbstractEventLoop) -> None:
    """After a failure, tasks are left that wait for ever."""
    if waiting := asyncio.all_tasks(loop):
        for task in waiting:
            task.cancel()
        with suppress(BaseException):
            loop.run_until_complete(asyncio.wait(waiting, timeout=1))
    loop.close()


def _call(program: Callable[[], object]) -> Any:
    try:
        result = program()
    except SystemExit as stop:
        if stop.code:
            raise
        return None
    return result if asyncio.iscoroutine(result) else None


def _failure(error: BaseException, unknown_log: UnknownLog) -> Failure:
    """No source lines, since they may hold a secret that the program had yet to mark."""
    file, line = innermost_place(traceback.extract_tb(error.__traceback__))
    text = str(error).strip()
    if isinstance(error, SyntaxError):
        file, line, text = error.filename, error.lineno, error.msg
    cause = f"the program failed: {type(error).__name__}: {text}".removesuffix(": ")
    if isinstance(error, ImportError):
        cause += f"\nIt ran with {sys.executable}. Install its dependencies, for example with `pulumi install`."
    else:
        cause += "".join(f"\nIt may need {need}." for need in list(unknown_log.handed_out | unknown_log.formatted)[-3:])
    return Failure(cause=cause.replace(unknown_log.placeholder, "[unknown]"), file=file, line=line)


def _without_secrets(text: str, secrets: list[Any]) -> str:
    variables = [
        value
        for name, value in os.environ.items()
        if _SECRET_VARIABLE.search(name) and len(value) >= _SHORTEST_SECRET_VARIABLE
    ]
    forms = {form for each in _texts_in([secrets, variables]) for form in (each, repr(each)[1:-1], *each.splitlines())}
    pattern = "|".join(map(re.escape, sorted(filter(str.strip, forms), key=len, reverse=True)))
    return re.sub(pattern, "[secret]", text) if pattern else text


def _texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, (dict, list, tuple)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(item)
    elif type(value) in (str, int, float):
        yield str(value)
