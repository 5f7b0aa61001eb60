"""Threads run one after another, since Pyodide has none. Other processes cannot be followed."""

from __future__ import annotations

import os
import re
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent import futures
from typing import Any, NoReturn

from lab_clock import Clock

NEEDS_THREADS, NEEDS_PROCESSES = {"needs": "threads"}, {"needs": "processes"}
PROCESS_LIBRARY = re.compile(r"/multiprocessing/|/concurrent/futures/process\.py")

real_start = threading.Thread.start


def start_thread(thread: Any) -> None:
    work = thread._target or thread.run
    if getattr(work, "__module__", None) != "__main__" or thread.daemon:
        return real_start(thread)
    thread.join = lambda timeout=None: None
    return thread.run()  # type: ignore[no-any-return]


class SerialPool(futures.Executor):
    """Stands for `ThreadPoolExecutor`."""

    def __init__(
        self,
        max_workers: int | None = None,
        thread_name_prefix: str = "",
        initializer: Callable[..., object] | None = None,
        initargs: tuple[object, ...] = (),
    ) -> None:
        self._max_workers = max_workers or 1
        if initializer:
            initializer(*initargs)

    def submit(self, work: Callable[..., Any], /, *rest: Any, **named: Any) -> futures.Future[Any]:
        future: futures.Future[Any] = futures.Future()
        try:
            future.set_result(work(*rest, **named))
        except Exception as error:  # noqa: BLE001
            future.set_exception(error)
        return future


class Parallel:
    def __init__(self, clock: Clock, patch: Callable[[object, str, object], None]) -> None:
        self.clock, self.patch = clock, patch
        patch(threading, "stack_size", lambda size=0: 0)
        patch(threading.Thread, "start", start_thread)
        patch(futures, "ThreadPoolExecutor", SerialPool)
        if hasattr(os, "fork"):
            patch(os, "fork", self.refuse)

    def refuse(self, *_: object) -> NoReturn:
        self.clock.stop(NEEDS_PROCESSES)

    def cover_processes(self) -> None:
        """Called once the program's libraries are loaded, as few programs need this one."""
        process = sys.modules.get("multiprocessing.process")
        if process:
            self.patch(process.BaseProcess, "start", self.refuse)


def lacked(error: BaseException) -> object:
    """The ending for an `error` that only says what this Python cannot do, or else `None`."""
    if "can't start new thread" in str(error):
        return NEEDS_THREADS
    files = (it.f_code.co_filename for it, _ in traceback.walk_tb(error.__traceback__))
    is_about_processes = "not support processes" in str(error) or any(
        map(PROCESS_LIBRARY.search, files)
    )
    return NEEDS_PROCESSES if sys.platform == "emscripten" and is_about_processes else None
