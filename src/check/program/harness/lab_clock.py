"""Ends a run from inside. Pyodide has no signals or threads, so the program checks the clock."""

from __future__ import annotations

import ast
import builtins
import itertools
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import NoReturn

TICKS_PER_CHECK = 100

wall_time = time.perf_counter
# Processor time does not depend on what else the machine is doing.
used_time = wall_time if sys.platform == "emscripten" else time.process_time


class Stop(BaseException):
    """Unwinds the program. A bare `except` may catch it, but the next tick raises it again."""


class Clock:
    def __init__(self, max_millis: int, keep_frames: bool) -> None:
        self.limit = max_millis / 1000
        self.started = used_time()
        self.earliest_end = wall_time() + self.limit
        self.ending: object = None
        self.frames: dict[str, FrameType] = {}
        # Most ticks run no Python code.
        tick = itertools.chain.from_iterable(iter(self.check, None)).__next__
        vars(builtins).update(__tick__=tick, __call_tick__=self.keep if keep_frames else tick)

    def seconds(self) -> float:
        return used_time() - self.started

    def check(self) -> range:
        if wall_time() > self.earliest_end and self.seconds() > self.limit:
            self.stop("timed-out")
        return range(TICKS_PER_CHECK)

    def keep(self) -> None:
        """Holds on to the caller's frame, whose variables then outlive the call."""
        frame = sys._getframe(1)
        self.frames[frame.f_code.co_name] = frame
        self.check()

    def stop(self, ending: object = None) -> NoReturn:
        self.ending = self.ending or ending
        vars(builtins).update(__tick__=self.stop, __call_tick__=self.stop)
        raise Stop

    @contextmanager
    def paused(self) -> Iterator[None]:
        before = used_time()
        try:
            yield
        finally:
            self.started += used_time() - before


def add_ticks(tree: ast.Module) -> None:
    """Puts a tick at the top of each loop and function. Line numbers stay as they are."""
    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.For, ast.While)):
            name, place = "__tick__", 0
        elif isinstance(node, ast.FunctionDef):
            name, place = "__call_tick__", int(ast.get_docstring(node) is not None)
        else:
            continue
        tick = ast.Expr(ast.Call(ast.Name(name, ast.Load()), [], []))
        node.body.insert(place, ast.copy_location(tick, node.body[0]))
    ast.fix_missing_locations(tree)
