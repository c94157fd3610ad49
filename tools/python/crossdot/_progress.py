"""Runs a long call of the C library so that it reports progress and Ctrl-C stops it."""

import threading
from collections.abc import Callable
from ctypes import CFUNCTYPE, c_int, c_uint64, c_void_p, cast
from queue import Empty, SimpleQueue
from typing import Any, Protocol, TypeAlias

_Callback = CFUNCTYPE(c_int, c_void_p, c_uint64, c_uint64)
# A signal ends no wait on Windows, or when the system hands it to another thread.
_WAKE_SECONDS = 0.1


class Bar(Protocol):
    """What is used of a tqdm bar."""

    n: Any
    total: Any

    def update(self, n: Any) -> object: ...


Progress: TypeAlias = Callable[[int, int], object] | Bar | None
"""A function of the work done and the whole work, or a tqdm bar."""


def _function(progress: Progress) -> Callable[[int, int], object] | None:
    if progress is None or callable(progress):
        return progress
    if not hasattr(progress, "update"):
        raise TypeError("progress must be a function or a tqdm bar, not "
                        + type(progress).__name__)

    def update(done: int, total: int) -> None:
        progress.total = total
        progress.update(done - progress.n)

    return update


def run(call: Callable[[c_void_p], None], progress: Progress = None) -> None:
    """Calls `call` with a crossdot_progress_fn. An exception in this thread cancels it.

    The call gets a thread of its own. In the main thread, Python could raise KeyboardInterrupt on
    the way into the callback, where ctypes would print it and carry on.
    """
    show = _function(progress)
    reports: SimpleQueue[tuple[int, int] | None] = SimpleQueue()
    shown = threading.Semaphore(0)
    errors: list[BaseException] = []
    cancelled = False

    def report(_context: object, done: int, total: int) -> int:
        if show and not cancelled:
            reports.put((done, total))
            shown.acquire()
        return cancelled

    def work() -> None:
        try:
            callback = _Callback(report)
            call(cast(callback, c_void_p))
        except BaseException as error:
            errors.append(error)
        reports.put(None)

    thread = threading.Thread(target=work, name="crossdot")
    try:
        thread.start()
        while True:
            try:
                figures = reports.get(timeout=_WAKE_SECONDS)
            except Empty:
                continue
            if figures is None or show is None:
                break
            show(*figures)
            shown.release()
    finally:
        cancelled = True
        shown.release()
        if thread.is_alive():
            thread.join()
    if errors:
        raise errors.pop()
