"""Imports during a run: the program's own modules get ticks, and windows get stand-ins."""

from __future__ import annotations

import ast
import functools
import importlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

import lab_stand_ins
from lab_clock import Clock, add_ticks
from lab_files import Disk

# They read keys from a terminal, which a test does not have.
REFUSED = ("curses", "keyboard", "pynput", "readchar", "tty")


@functools.lru_cache(maxsize=64)
def compiled(source: str, path: str) -> tuple[CodeType, list[str]]:
    """The code, and the modules that it imports."""
    tree = ast.parse(source.lstrip("\ufeff"), path)
    imports = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imports += [it.name for it in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            imports.append(node.module)
    # `concurrent.futures` loads it only when asked for this name.
    if "ProcessPoolExecutor" in source:
        imports.append("multiprocessing")
    add_ticks(tree)
    return compile(tree, path, "exec", dont_inherit=True), imports


class Importer:
    """An entry of `sys.meta_path`."""

    def __init__(self, disk: Disk, clock: Clock, on_libraries: Callable[[], None]) -> None:
        self.disk, self.clock, self.on_libraries = disk, clock, on_libraries

    def is_own(self, name: str) -> bool:
        parts = (part for path in self.disk.sources for part in path.split("/"))
        return name.partition(".")[0] in (it.rsplit(".py", 1)[0] for it in parts)

    def code_at(self, path: str) -> CodeType:
        """Also loads the libraries that the code needs, on the real disk and off the clock."""
        before, Disk.current = Disk.current, None
        try:
            with self.clock.paused():
                with open(path, encoding="utf-8", errors="replace") as file:
                    code, imports = compiled(file.read(), path)
                for name in imports:
                    # If it matters, the program's own import fails in its turn.
                    with suppress(Exception):
                        if not self.is_own(name):
                            importlib.import_module(name)
                self.on_libraries()
                return code
        finally:
            Disk.current = before

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if self.is_own(name):
            spec = PathFinder.find_spec(name, path)
            if spec and spec.origin and spec.origin.startswith(self.disk.home):
                spec.loader = OwnLoader(name, spec.origin, self)
                return spec
        if name in REFUSED:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        if name.partition(".")[0] in lab_stand_ins.NAMES:
            loader: Any = self
            return ModuleSpec(name, loader, is_package=True)
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        pass

    def exec_module(self, module: ModuleType) -> None:
        lab_stand_ins.fill(module)


class OwnLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, importer: Importer) -> None:
        super().__init__(name, path)
        self.importer = importer

    def get_code(self, fullname: str) -> CodeType:
        return self.importer.code_at(self.path)
