"""Runs work on all cores, and gives the results in order."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from policypack.support.errors import InputError

T = TypeVar("T")

_work: Callable[[int], Any]


def usable_cores() -> int:
    """Workers are forked, so that they start with the rules loaded. Windows cannot fork."""
    if not hasattr(os, "fork"):
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def in_order(work: Callable[[int], T], count: int, workers: int) -> Iterator[Iterator[T]]:
    """`work(0)`, `work(1)` and so on. With several workers the results are pickled, and `work` changes nothing here."""
    if min(workers, count) < 2:
        yield map(work, range(count))
        return
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(min(workers, count), multiprocessing.get_context("fork"), _start_worker, (work,))
    try:
        yield pool.map(_run, range(count), chunksize=max(1, count // (50 * workers)))
    except BaseException as error:
        for worker in multiprocessing.active_children():
            worker.terminate()  # It ends the program that it is running first.
        if isinstance(error, BrokenProcessPool):
            raise InputError("a worker process was killed, perhaps for lack of memory") from None
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(work: Callable[[int], Any]) -> None:
    global _work
    _work = work
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed outright cannot stop its workers, which would wait for work for ever."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _run(index: int) -> Any:
    return _work(index)
