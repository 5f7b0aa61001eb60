"""The program's view of the disk: any maze file is the test maze, and writing stays in scratch."""

from __future__ import annotations

import builtins
import fnmatch
import io
import itertools
import os
import pathlib
import re
import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import IO, Any

USUAL_NAMES = ("maze_11x11.txt", "maze_31x31.txt", "maze_101x101.txt")
MAX_SERVED = 100
NOT_A_MAZE = re.compile(
    r"\.(py[cwi]?|json|ini|cfg|toml|ya?ml|env|log|npy|npz|pkl|pickle|png|jpe?g|gif|[ot]tf)$",
    re.IGNORECASE,
)
# A program may look for a name that is still free.
OUTPUT_NAME = re.compile(r"(?<![a-z])(out|res|ans|sol|log|save|report|score|high)", re.IGNORECASE)
SYSTEM = (sys.prefix, sys.base_prefix, "/dev", "/proc", "/sys", "/etc")
SYSTEM_FOLDERS = tuple(os.path.join(it, "") for it in SYSTEM if it != "/")

real_open, real_stat, real_mkdir = open, os.stat, os.mkdir
# Its `is_placed` is true while a function that was given a changed path calls others.
this_thread = threading.local()


def base_name(path: str) -> str:
    return re.split(r"[\\/]", path)[-1]


def is_there(path: str) -> bool:
    with suppress(OSError, ValueError):
        return bool(real_stat(path))
    return False


def make_parents(path: str) -> None:
    folder = os.path.dirname(path)
    if not is_there(folder):
        make_parents(folder)
        real_mkdir(folder)


class Disk:
    """One run's files. The program lives and works in `home`."""

    current: Disk | None = None

    def __init__(self, root: str, files: list[dict[str, str]], request: dict[str, Any]) -> None:
        self.home = os.path.join(root, "program", "")
        self.mazes = os.path.join(root, "mazes")
        self.served = os.path.join(root, "served")
        self.serials = itertools.count()
        self.request = request
        self.sources = {it["name"]: it["text"] for it in files}
        self.opened: list[str] = []
        self.written: dict[str, str] = {}
        self.handles: list[IO[Any]] = []
        for folder in (self.home, self.mazes, self.served):
            shutil.rmtree(folder, ignore_errors=True)
            os.makedirs(folder, exist_ok=True)
        for file in files:
            self.put(self.at_home(os.path.join(self.home, file["name"])), file["text"])
        for name in USUAL_NAMES if request["maze"] else ():
            for folder in (self.home, self.mazes):
                self.put(os.path.join(folder, name), self.maze_for(name))

    @staticmethod
    def put(path: str, text: str) -> None:
        make_parents(path)
        with real_open(path, "wb") as file:
            file.write(text.encode())

    def maze_for(self, name: str) -> str:
        named = (it["text"] for it in self.request["mazes_by_name"] if it["name"] in name)
        return str(next(named, self.request["maze"]))

    def at_home(self, path: str) -> str:
        full = os.path.abspath(path)
        is_foreign = os.sep == "/" and "\\" in path
        is_inside = os.path.join(full, "").startswith(self.home) and not is_foreign
        return full if is_inside else os.path.join(self.home, base_name(path))

    def is_maze(self, path: str) -> bool:
        is_own = self.at_home(path) in self.written or NOT_A_MAZE.search(path)
        return bool(self.request["maze"]) and not is_own

    def to_read(self, path: str) -> str:
        if not self.is_maze(path):
            return self.at_home(path) if is_there(self.at_home(path)) else path
        # A new file each time, since an earlier one may still be open.
        served = os.path.join(self.served, f"maze-{next(self.serials) % MAX_SERVED}.txt")
        self.put(served, self.maze_for(base_name(path)))
        return served

    def to_test(self, path: str) -> str:
        """What stands for `path` when the program asks whether it exists, or what it holds."""
        name = base_name(path)
        if is_there(self.at_home(path)) and name not in ("", ".", ".."):
            return self.at_home(path)
        if os.path.join(os.path.abspath(path), "") == self.home or not self.is_maze(path):
            return path
        if OUTPUT_NAME.search(name):
            return self.at_home(path)
        return self.to_read(path) if "." in name.strip(".") else self.mazes

    def open(self, path: str, mode: str, *rest: Any, **named: Any) -> IO[Any]:
        named.pop("opener", None)
        if "r" in mode:
            if self.is_maze(path):
                self.opened.append(path)
            return real_open(self.to_read(path), mode, *rest, **named)
        target = self.at_home(path)
        make_parents(target)
        self.handles.append(real_open(target, mode, *rest, **named))
        self.written[target] = base_name(path)
        return self.handles[-1]

    def close(self) -> list[dict[str, str]]:
        """The text files that were written, closed or not."""
        for handle in self.handles:
            with suppress(OSError, ValueError):
                handle.close()
        files = []
        room = self.request["max_output_bytes"]
        for path, name in self.written.items():
            with suppress(OSError), real_open(path, "rb") as file:
                data = file.read(room)
                if b"\0" not in data:
                    room -= len(data)
                    files.append({"name": name, "text": data.decode(errors="replace")})
        return files


def redirected(path: object) -> str | None:
    """`path` as text, unless it is one of Python's own files or no program is running."""
    if Disk.current is None or not isinstance(path, (str, os.PathLike)):
        return None
    if getattr(this_thread, "is_placed", False):
        return None
    text = os.fsdecode(path)
    is_system = text.startswith(SYSTEM_FOLDERS) and "maze" not in base_name(text).lower()
    return None if is_system and not text.startswith(Disk.current.home) else text


def open_file(file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
    if Disk.current and file in (0, "/dev/stdin"):
        return sys.stdin.buffer if "b" in mode else sys.stdin
    path = redirected(file)
    if Disk.current is None or path is None:
        return real_open(file, mode, *rest, **named)
    return Disk.current.open(path, mode, *rest, **named)


def through(real: Callable[..., Any], place: Callable[[Disk, str], str]) -> Callable[..., Any]:
    """`real`, with its path changed by `place`."""

    def call(path: Any = ".", *rest: Any, **named: Any) -> Any:
        disk, text = Disk.current, redirected(path)
        if disk is None or text is None or named.get("dir_fd") is not None:
            return real(path, *rest, **named)
        this_thread.is_placed = True
        try:
            return real(place(disk, text), *rest, **named)
        finally:
            this_thread.is_placed = False

    return call


def enter(path: str) -> None:
    """Stands for `os.chdir`. Every other folder holds the same mazes, so it stays where it is."""


def list_folder(folder: pathlib.Path, pattern: str = "*", **_: Any) -> Iterator[pathlib.Path]:
    inner, _slash, names = str(pattern).replace("**/", "").rpartition("/")
    folder = folder / inner
    return iter([folder / name for name in fnmatch.filter(os.listdir(folder), names)])


def make_folder(path: str, *_: Any, **__: Any) -> None:
    """Stands for `os.mkdir`. Opening a file for writing makes its folders."""


def install() -> None:
    """Done once and for good, since a library keeps the functions that it finds at import."""
    for module in (builtins, io):
        vars(module)["open"] = open_file
    tests = {os: "stat listdir scandir access", os.path: "exists lexists isfile isdir getsize"}
    for module, names in tests.items():
        for name in names.split():
            setattr(module, name, through(getattr(module, name), Disk.to_test))
    for name in ("remove", "unlink"):
        setattr(os, name, through(getattr(os, name), Disk.at_home))


def path_methods() -> dict[str, Any]:
    """For `pathlib.Path`, which in some versions of Python goes round `os`."""
    return {
        "open": open_file,
        "exists": lambda path, **_: os.path.exists(path),
        "is_file": lambda path, **_: os.path.isfile(path),
        "is_dir": lambda path, **_: os.path.isdir(path),
        "resolve": lambda path, strict=False: pathlib.Path(os.path.abspath(path)),
        "mkdir": make_folder,
        "glob": list_folder,
        "rglob": list_folder,
        "iterdir": list_folder,
    }
