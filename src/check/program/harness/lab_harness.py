"""Runs a student's program unchanged, and leaves Python as it found it.

The requests and results are those of `run.rs`. This keeps honest programs apart from each other
and from the user's files. It is not a sandbox.
"""

from __future__ import annotations

import builtins
import functools
import gc
import getpass
import importlib
import json
import os
import pathlib
import re
import sys
import tempfile
import time
import traceback
from contextlib import ExitStack, suppress
from types import ModuleType
from typing import Any

import lab_files
import lab_stand_ins
from lab_chance import Chance
from lab_clock import Clock, Stop
from lab_console import Console
from lab_files import Disk
from lab_imports import Importer
from lab_parallel import Parallel, lacked
from lab_values import variables

MAX_MEMORY_BYTES = 2 << 30
RECURSION_LIMIT = 1000
SCREEN_COMMAND = re.compile(r"\s*(cls|clear|pause|color|title|chcp|mode|$)", re.IGNORECASE)


@functools.lru_cache(maxsize=None)
def scratch() -> str:
    lab_files.install()
    return os.path.realpath(tempfile.mkdtemp(prefix="maze-lab-"))


class Session:
    """One run. Everything that it changes is put back by `undo`."""

    def __init__(self, program: dict[str, Any], request: dict[str, Any], undo: ExitStack) -> None:
        self.request, self.undo = request, undo
        self.disk = Disk(scratch(), program["files"], request)
        self.path = self.disk.at_home(os.path.join(self.disk.home, program["main"]))
        self.main = ModuleType("__main__")
        self.main.__file__ = self.path
        self.remember()
        self.clock = Clock(request["max_millis"], request["keep_values"])
        self.console = Console(self.clock, request)
        self.chance = Chance(request["seed"], self.patch)
        self.parallel = Parallel(self.clock, self.patch)
        self.importer = Importer(self.disk, self.clock, self.cover_libraries)
        self.move_in()
        self.never_wait()

    def patch(self, owner: object, name: str, value: object) -> None:
        if name in vars(owner):
            self.undo.callback(setattr, owner, name, vars(owner)[name])
        else:
            self.undo.callback(delattr, owner, name)
        setattr(owner, name, value)

    def cover_libraries(self) -> None:
        self.chance.cover_numpy()
        self.parallel.cover_processes()

    def remember(self) -> None:
        shared = ("builtins", "sys", "os", "time", "random", "math", "heapq", "collections")
        for module in map(importlib.import_module, shared):
            self.undo.callback(restore, vars(module), dict(vars(module)))
        self.undo.callback(restore, os.environ, dict(os.environ))
        self.undo.callback(os.chdir, scratch())
        self.undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        self.undo.callback(sys.modules.__setitem__, "__main__", sys.modules["__main__"])
        self.undo.callback(self.forget_modules)

    def move_in(self) -> None:
        folder = os.path.dirname(self.path)
        os.chdir(folder)
        importlib.invalidate_caches()
        sys.modules["__main__"] = self.main
        sys.argv = [self.path, *self.request["arguments"]]
        sys.path = [folder, self.disk.home, *filter(None, sys.path)]
        sys.meta_path = [self.importer, *sys.meta_path]
        sys.dont_write_bytecode = True
        sys.setrecursionlimit(RECURSION_LIMIT + len(traceback.extract_stack()))
        vars(os).update(chdir=lab_files.enter, mkdir=lab_files.make_folder)
        vars(os).update(makedirs=lab_files.make_folder)
        for name, method in lab_files.path_methods().items():
            self.patch(pathlib.Path, name, method)

    def never_wait(self) -> None:
        system = os.system
        vars(builtins).update(input=self.console.keyboard.input, exit=sys.exit, quit=sys.exit)
        vars(time).update(sleep=lambda seconds: None)
        vars(os).update(system=lambda it: 0 if SCREEN_COMMAND.match(it) else system(it))
        vars(os).update(_exit=lambda status: self.clock.stop("finished"))
        self.patch(getpass, "getpass", self.console.keyboard.input)

    def own_modules(self) -> list[str]:
        def is_own(module: object) -> bool:
            fields = getattr(module, "__dict__", {})
            return str(fields.get("__file__") or self.disk.home).startswith(self.disk.home)

        names = {part for it in self.disk.sources for part in re.split(r"/|\.py$", it)}
        return [k for k, it in sys.modules.items() if k.partition(".")[0] in names and is_own(it)]

    def forget_modules(self) -> None:
        stand_ins = [it for it in sys.modules if it.partition(".")[0] in lab_stand_ins.NAMES]
        for name in {*self.own_modules(), *stand_ins} - set(sys.builtin_module_names):
            del sys.modules[name]
        if "logging" in sys.modules:
            logging = sys.modules["logging"]
            for logger in (logging.root, *logging.root.manager.loggerDict.values()):
                getattr(logger, "handlers", []).clear()
        if "numpy" in sys.modules:
            usual = {"precision": 8, "threshold": 1000, "linewidth": 75, "suppress": False}
            sys.modules["numpy"].set_printoptions(**usual)

    def execute(self) -> object:
        """Runs the program, and says how it ended."""
        Disk.current = self.disk
        try:
            exec(self.importer.code_at(self.path), vars(self.main))  # noqa: S102
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                self.console.errors.data += leaving.code.encode(errors="replace")
        except MemoryError:
            vars(self.main).clear()
            self.clock.frames.clear()
            return "out-of-memory"
        except BaseException as error:  # noqa: BLE001
            Disk.current = None
            return self.clock.ending or lacked(error) or self.failure(error)
        finally:
            Disk.current = None
            # The program may have put a stream with a buffer in its place.
            with suppress(Exception, Stop):
                sys.stdout.flush()
        return self.clock.ending or "finished"

    def failure(self, error: BaseException) -> object:
        message = f"{type(error).__name__}: {error}".rstrip(": ")
        if isinstance(error, ModuleNotFoundError) and error.name:
            return {"missing-module": error.name.partition(".")[0]}
        if re.search("StandIn|'Axes(Grid)?'", message):
            # The real library might have coped, so the program is judged on what it has printed.
            return "finished"
        places = [
            (it.f_code.co_filename, line) for it, line in traceback.walk_tb(error.__traceback__)
        ]
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            places.append((error.filename, error.lineno))
            message = f"{type(error).__name__}: {error.msg}"
        crash = {"file": "", "line": None, "code": "", "message": message[:500]}
        for path, line in places:
            name = path[len(self.disk.home) :].replace(os.sep, "/")
            if path.startswith(self.disk.home) and name in self.disk.sources and line:
                code = "".join(re.split(r"\r\n?|\n", self.disk.sources[name])[line - 1 : line])
                crash.update(file=name, line=line, code=code.strip()[:200])  # type: ignore[call-overload]
        return {"crashed": crash}

    def run(self) -> dict[str, Any]:
        ending = self.execute()
        result = {
            "ending": ending,
            "millis": max(0, round(self.clock.seconds() * 1000)),
            "output": self.console.output.text(),
            "errors": self.console.errors.text(),
            "asked": self.console.keyboard.asked,
            "written": self.disk.close(),
            "opened": self.disk.opened[:100],
        }
        if lab_stand_ins.captions:
            result["captions"] = "\n".join(lab_stand_ins.captions)
            lab_stand_ins.captions.clear()
        curves = lab_stand_ins.take_curves()
        if self.request["keep_values"]:
            # Looking at a value may run the program's code.
            frames, self.clock = self.clock.frames, Clock(self.request["max_millis"], False)
            modules = [self.main, *(sys.modules[it] for it in self.own_modules())]
            result["curves"] = curves
            with suppress(Exception, Stop):
                result["variables"] = variables([vars(it) for it in modules], frames)
        vars(self.main).clear()
        return result


def restore(now: Any, before: dict[str, Any]) -> None:
    for name in now.keys() - before.keys():
        del now[name]
    now.update({name: it for name, it in before.items() if name not in now or now[name] is not it})


def run_json(text: str) -> str:
    """Takes `{"program": …, "request": …}`, and gives the run."""
    order = json.loads(text)
    with ExitStack() as undo:
        result = Session(order["program"], order["request"], undo).run()
    gc.enable()
    if result["ending"] in ("timed-out", "out-of-memory"):
        gc.collect()
    # Half a surrogate pair is not text to the reader.
    return json.dumps(result, ensure_ascii=False).encode(errors="replace").decode()


def serve() -> None:
    """Answers each line of standard input with a line, on streams that the program cannot reach."""
    with suppress(ImportError, ValueError, OSError):
        resource = importlib.import_module("resource")
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    orders, results = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    results.write(b"ready\n")
    results.flush()
    for order in orders:
        results.write(run_json(order.decode()).encode() + b"\n")
        results.flush()
