"""Modules that would open a window. They accept any call, and matplotlib keeps its curves."""

from __future__ import annotations

import builtins
import dis
import math
import sys
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType, ModuleType
from typing import Any, ClassVar

PLOTS = ("matplotlib", "mpl_toolkits", "pylab", "seaborn")
WINDOWS = ("tkinter", "turtle", "pygame")
# These only decorate the output.
DECORATIONS = ("colorama", "termcolor", "tqdm")
NAMES = PLOTS + WINDOWS + DECORATIONS

MAX_CAPTIONS = 200
MAX_CURVES = 64
MAX_POINTS = 20_000


# Titles and labels, since an answer may be shown nowhere else.
captions: list[str] = []


def show(*values: object) -> None:
    if len(captions) < MAX_CAPTIONS:
        captions.extend(it[:200] for it in values if isinstance(it, str) and " " in it)


def refuse_special(name: str) -> None:
    if name.startswith("__"):
        raise AttributeError(name)


class StandIn:
    """Whatever is done with it gives another."""

    def __init__(self, *_: Any, **__: Any) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        refuse_special(name)
        return KNOWN.get(name) or StandIn()

    def another(self, *_: Any, **__: Any) -> Any:
        return StandIn()

    def __call__(self, *given: Any, **named: Any) -> Any:
        show(*given, named.get("text"))
        return StandIn()

    __getitem__ = __setitem__ = __enter__ = __neg__ = __or__ = another
    __add__ = __sub__ = __mul__ = __truediv__ = __floordiv__ = another
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = __rfloordiv__ = another

    def __exit__(self, *_: object) -> None:
        pass

    def __iter__(self) -> Iterator[Any]:
        """As many as the caller unpacks, or else enough for a list of colours."""
        caller = sys._getframe(1)
        operation, count = caller.f_code.co_code[caller.f_lasti : caller.f_lasti + 2]
        is_unpacking = dis.opname[operation] == "UNPACK_SEQUENCE"
        return iter([StandIn() for _ in range(count if is_unpacking else 10)])

    def __mro_entries__(self, _: object) -> tuple[type]:
        return (StandIn,)


class Axes(StandIn):
    all: ClassVar[list[Axes]] = []
    active: ClassVar[Axes | None] = None

    def __init__(self, *_: Any, **__: Any) -> None:
        self.heading = ""
        self.curves: list[dict[str, Any]] = []
        Axes.active = self

    def plot(self, *given: Any, label: Any = "", **_: Any) -> Any:
        data = [it for it in given if not isinstance(it, str)]
        # Values that are not numbers are matplotlib's to refuse, and no part of the assignment.
        with suppress(TypeError, ValueError, IndexError, KeyError):
            for pair in (data[at : at + 2] for at in range(0, len(data), 2)):
                ys = list(pair[-1])
                xs = list(pair[0]) if len(pair) == 2 else list(range(len(ys)))
                columns = zip(*ys) if hasattr(ys[0], "__len__") else [tuple(ys)]
                for index, column in enumerate(columns):
                    name = label[index] if isinstance(label, (list, tuple)) else label
                    self.keep(str(name), xs, column)
        return StandIn()

    step = plot

    def keep(self, label: str, xs: list[Any], ys: tuple[Any, ...]) -> None:
        if sum(len(it.curves) for it in Axes.all) >= MAX_CURVES:
            return
        every = len(ys) // MAX_POINTS + 1
        pairs = ((float(x), float(y)) for x, y in list(zip(xs, ys))[::-every][::-1])
        points = [(x, y) for x, y in pairs if math.isfinite(x) and math.isfinite(y)]
        self.curves.append(
            {"label": label, "x": [x for x, _ in points], "y": [y for _, y in points]}
        )
        if self not in Axes.all:
            Axes.all.append(self)

    def legend(self, *given: Any, labels: Any = (), **_: Any) -> Any:
        names = given[-1] if given else labels
        for curve, name in zip(self.curves, names if isinstance(names, (list, tuple)) else ()):
            curve["label"] = str(name)
        return StandIn()

    def set_title(self, label: object = "", *_: Any, **__: Any) -> Any:
        self.heading = str(label)
        show(label)
        return StandIn()


class AxesGrid(list):  # type: ignore[type-arg]
    """What `subplots` gives, which is a numpy array."""

    def __getitem__(self, at: Any) -> Any:
        return self[at[0]][at[1]] if isinstance(at, tuple) else super().__getitem__(at)

    def flatten(self, *_: Any) -> AxesGrid:
        return AxesGrid(it for row in self for it in (row if isinstance(row, list) else [row]))

    ravel = reshape = flatten
    flat = property(flatten)


def subplots(nrows: int = 1, ncols: int = 1, squeeze: bool = True, **_: Any) -> Any:
    grid = AxesGrid(AxesGrid(Axes() for _ in range(ncols)) for _ in range(nrows))
    if squeeze and 1 in (nrows, ncols):
        return StandIn(), grid[0, 0] if nrows == ncols else grid.flatten()
    return StandIn(), grid


def active_axes(*_: Any, **__: Any) -> Axes:
    return Axes.active or Axes()


def new_figure(*_: Any, **__: Any) -> Any:
    Axes.active = None
    return StandIn()


def take_curves() -> list[dict[str, Any]]:
    drawn, Axes.all, Axes.active = Axes.all, [], None
    return [{**it, "label": it["label"] or axes.heading} for axes in drawn for it in axes.curves]


class Bar(StandIn):
    """tqdm's progress bar."""

    def __init__(self, iterable: Any = (), *_: Any, **__: Any) -> None:
        self.items = iterable

    def __iter__(self) -> Iterator[Any]:
        return iter(self.items)

    def __enter__(self, *_: Any, **__: Any) -> Any:
        return self

    write = staticmethod(print)


class NoColour:
    def __getattr__(self, name: str) -> str:
        refuse_special(name)
        return ""


def close_window(*_: Any, **__: Any) -> None:
    """pygame's loop would wait for the user for ever."""
    raise SystemExit


KNOWN: dict[str, Any] = {
    "add_subplot": Axes,
    "twinx": Axes,
    "gca": active_axes,
    "askopenfilename": lambda **_: "maze_11x11.txt",
    "askopenfilenames": lambda **_: ("maze_11x11.txt",),
}
PYPLOT: dict[str, Any] = {
    "plot": lambda *given, **named: active_axes().plot(*given, **named),
    "step": lambda *given, **named: active_axes().plot(*given, **named),
    "legend": lambda *given, **named: active_axes().legend(*given, **named),
    "title": lambda *given, **named: active_axes().set_title(*given, **named),
    "subplots": subplots,
    "subplot": Axes,
    "axes": Axes,
    **dict.fromkeys(("figure", "show", "close", "clf"), new_figure),
}
TQDM = {"tqdm": Bar, "trange": lambda *bounds, **_: Bar(range(*bounds))}
CONTENTS: dict[str, dict[str, Any]] = {
    **dict.fromkeys(("matplotlib.pyplot", "matplotlib.pylab", "pylab"), PYPLOT),
    **dict.fromkeys(("tqdm", "tqdm.auto", "tqdm.notebook"), TQDM),
    "colorama": dict.fromkeys(("Fore", "Back", "Style"), NoColour()),
    "termcolor": {
        "colored": lambda it, *_, **__: str(it),
        "cprint": lambda it, *_, **__: print(it),
    },
    "tkinter": {"TclError": RuntimeError},
    "turtle": {"Terminator": RuntimeError},
}


def names_in(code: CodeType) -> set[str]:
    inner = (names_in(it) for it in code.co_consts if isinstance(it, CodeType))
    return set(code.co_names).union(*inner)


def fill(module: ModuleType) -> None:
    def missing(name: str) -> Any:
        if name == "__all__":
            # `import *` brings whatever the importer uses and does not have.
            importer = sys._getframe(1)
            wanted = names_in(importer.f_code) - {*importer.f_globals, *vars(builtins)}
            return sorted(it for it in wanted if not it.startswith("_"))
        if f"{module.__name__}.{name}" in CONTENTS:
            return __import__(f"{module.__name__}.{name}", fromlist=["__name__"])
        return getattr(StandIn(), name)

    vars(module).update(CONTENTS.get(module.__name__, {}), __getattr__=missing)
    if module.__name__ == "pygame":
        events = StandIn()
        vars(events).update(dict.fromkeys(("get", "wait", "poll"), close_window))
        vars(module)["event"] = events
