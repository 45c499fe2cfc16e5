"""Runs one program or component, and says what it built or why it failed."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import pulumi
from pulumi.runtime import settings

from policypack.sources.pulumi.programs.messages import Outcome, Program, Variation
from policypack.sources.pulumi.programs.python.mocked.callbacks import Callbacks
from policypack.sources.pulumi.programs.python.mocked.failures import failure_of, logged_failure
from policypack.sources.pulumi.programs.python.mocked.frames import is_users
from policypack.sources.pulumi.programs.python.mocked.monitor import Engine, Monitor
from policypack.sources.pulumi.programs.python.mocked.patches import Patches
from policypack.sources.pulumi.programs.python.mocked.reach import may_build_spot
from policypack.sources.pulumi.programs.python.mocked.unknowns import Stopped, UnknownLog
from policypack.sources.pulumi.programs.replies import config_text

# A transform that calls an invoke needs a thread while its resource holds another.
_THREADS = 256


def run_mocked(build: Callable[[], object], program: Program, variation: Variation) -> Outcome:
    """It takes over this thread's event loop, and Pulumi's settings in this context."""
    log, engine = UnknownLog(variation), Engine()
    monitor = Monitor(program, log.placeholder)
    callbacks = Callbacks(log, are_run=variation["runs_callbacks"])
    patches = Patches(program, log, callbacks)
    loop = asyncio.new_event_loop()
    loop.set_default_executor(ThreadPoolExecutor(_THREADS))
    loop.set_exception_handler(lambda *_: None)  # One failure is repeated by every task that waited for it.
    asyncio.set_event_loop(loop)
    failure = None
    try:
        _configure(program, log.placeholder, monitor, engine)
        with patches.applied():
            loop.run_until_complete(pulumi.runtime.run_in_stack(lambda: _call(build)))
        _note_unfinished_tasks(loop, log)
    except BaseException as error:
        is_a_gap = isinstance(error, Stopped) and log.gaps and not variation["reversed_guesses"]
        failure = None if is_a_gap else failure_of(error, log, has_secrets=patches.has_secrets)
    finally:
        _close(loop)
    callbacks.note_gaps()
    if engine.errors and not failure:
        failure = logged_failure(engine.errors[0], has_secrets=patches.has_secrets)
    return Outcome(
        resources=[built for same_urn in monitor.built.values() for built in same_urn],
        remote_components=list(monitor.remote_components),
        gaps=log.gaps,
        guesses=log.guesses,
        formatted=list(map(str, log.formatted)),
        formatted_outputs=list(patches.formatted_outputs),
        ran_callbacks=callbacks.any_ran,
        read_config=patches.read_config,
        failure=log.needed or failure,
    )


def _configure(program: Program, placeholder: str, monitor: Any, engine: Any) -> None:
    settings.reset_options(
        project=program["project"],
        stack=program["stack"] or placeholder,
        organization=program["organization"] or placeholder,
        monitor_address=monitor,
        engine_address=engine,
        preview=True,
    )
    settings.SETTINGS.root_directory = program["root"]
    if program["config"] is not None:
        values = {key: config_text(value) for key, value in program["config"].items() if value is not None}
        pulumi.runtime.set_all_config(values)


def _note_unfinished_tasks(loop: asyncio.AbstractEventLoop, log: UnknownLog) -> None:
    """Pulumi does not wait for a task that nothing awaits, but a real deployment gives it far longer than we do."""
    for task in asyncio.all_tasks(loop):
        frame = getattr(task.get_coro(), "cr_frame", None)
        if frame and is_users(frame.f_code.co_filename) and may_build_spot(task.get_coro()):
            log.add_gap(
                "this coroutine may build Spot resources, and had not ended when the program did",
                "pass it to pulumi.export or Output.from_input, so that Pulumi waits for it",
                (frame.f_code.co_filename, frame.f_lineno),
            )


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
