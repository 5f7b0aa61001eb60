"""Turns the measurements on standard input into the Markdown tables of docs/performance.md.

It fails if two contestants disagree about a maze. A missed target is marked, and is not a failure:
timings depend on the machine.
"""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from measure import FAMILIES

CRATE = {"dijkstra": "Dijkstra", "astar": "A*", "bidirectional": "bidirectional"}
CONTESTANTS = {
    "ours": "Ours",
    **{who: f"`pathfinding` {name}" for who, name in CRATE.items()},
    "scipy": "scipy",
    "fill": "Flood fill",
    "process": "Our command",
    "wasm": "Our worker",
    "javascript": "JavaScript",
}
SIDES = (101, 1001, 2001, 4001)


class Key(NamedTuple):
    who: str
    family: str
    side: int


Values = dict[Key, float]


class Target(NamedTuple):
    """A bound on a figure: one for all, or one for each family."""

    words: str
    bounds: Sequence[float]
    is_ceiling: bool = False
    unit: str = "x"

    def judge(self, figure: float, column: int = 0) -> str:
        bound = self.bounds[column % len(self.bounds)]
        is_met = figure <= bound if self.is_ceiling else figure >= bound
        return number(figure) + self.unit + ("" if is_met else " **missed**")


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{value:.2g}"


def load(lines: Iterable[str]) -> Values:
    values: Values = {}
    first: dict[tuple[str, int], list[list[int]]] = {}
    for line in map(json.loads, lines):
        key = Key(line["who"], line.get("family", ""), line.get("side", 0))
        values[key] = line["value"]
        if answers := line.get("answers"):
            expected = first.setdefault((key.family, key.side), answers)
            # The command gives coins alone, which is the end of an answer.
            if answers != [answer[-len(answers[0]) :] for answer in expected]:
                sys.exit(f"The answers differ: {key} gives {answers}, against {expected}.")
    return values


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print("| " + " | ".join(header) + " |")
    print("|---" * len(header) + "|")
    for row in rows:
        print("| " + " | ".join(row) + " |")
    print()


def solver_targets(values: Values) -> Iterable[list[str]]:
    def row(what: str, side: int, target: Target, figure: Callable[[Key], float]) -> list[str]:
        figures = (figure(Key("", family, side)) for family in FAMILIES)
        verdicts = [target.judge(it, column) for column, it in enumerate(figures)]
        return [f"{what}, {side:,}", target.words, *verdicts]

    def value(who: str) -> Callable[[Key], float]:
        return lambda maze: values[maze._replace(who=who)]

    def ratio(above: Iterable[str], below: str) -> Callable[[Key], float]:
        return lambda maze: min(value(who)(maze) for who in above) / value(below)(maze)

    ten_or_six = Target("10x; open and ties 6x", (10, 10, 6, 6))
    fourfold = Target("4x", (4,))
    for side, target in ((4001, Target("10x", (10,))), (1001, ten_or_six), (101, fourfold)):
        yield row(
            "Speed against the fastest library", side, target, ratio([*CRATE, "scipy"], "ours")
        )
    yield row("Whole command against `pathfinding`", 2001, ten_or_six, ratio(CRATE, "process"))
    floor = Target("at most 1.5x; ties 2.5x", (1.5, 1.5, 1.5, 2.5), is_ceiling=True)
    for side in (4001, 1001, 101):
        yield row("Time against the flood fill", side, floor, ratio(["ours"], "fill"))
    for side in (4001, 1001):
        yield row(
            "Worker's speed against JavaScript", side, fourfold, ratio(["javascript"], "wasm")
        )
    lean = Target("at most 4; ties 9", (4, 4, 4, 9), is_ceiling=True, unit="")
    yield row("Command's peak memory in bytes a cell", 4001, lean, value("memory"))


def page_targets(values: Values) -> Iterable[list[str]]:
    def value(who: str, side: int = 0, family: str = "") -> float:
        return values[Key(who, family, side)]

    def compared(what: str, figure: float, base: float, unit: str, target: Target) -> list[str]:
        both = f"{number(figure)} {unit} against {number(base)} {unit}"
        return [what, target.words, f"{target.judge(figure / base)}: {both}"]

    plain, ours = (value(who, 0, "learning") for who in ("javascript", "wasm"))
    what = "Q-learning's speed against JavaScript"
    yield compared(what, 1000 / ours, 1000 / plain, "million steps/s", Target("1.5x", (1.5,)))

    brief = Target("at most 100 ms", (100,), is_ceiling=True, unit=" ms")
    what = "Longest main-thread task from drop to result, 4,001"
    yield [what, brief.words, brief.judge(value("longest task"))]

    twice = Target("at most 2x", (2,), is_ceiling=True)
    no_target = Target("", (0,))
    for side, target in ((4001, twice), (8001, no_target)):
        for who, name in (("frame", "Frame time"), ("frame work", "Main-thread work a frame")):
            what = f"{name} while panning, {side:,} against 31"
            yield compared(what, value(who, side), value(who, 31), "ms", target)
    for side in (4001, 8001):
        waited = value("drop to result", side, "perfect")
        yield [f"Drop to result in a new browser, perfect {side:,}", "", f"{number(waited)} ms"]

    flat = Target("at most 1.2x", (1.2,), is_ceiling=True)
    what = "Most memory over twenty mazes of 4,001, last ten against first ten"
    yield compared(what, value("last ten"), value("first ten"), "MB", flat)


def times(values: Values) -> Iterable[list[str]]:
    for side in SIDES:
        for family in FAMILIES:
            found = (values.get(Key(who, family, side)) for who in CONTESTANTS)
            yield [f"{family} {side:,}", *("" if it is None else number(it) for it in found)]


def main() -> None:
    values = load(sys.stdin)
    table(["Solver", "Target", *FAMILIES], solver_targets(values))
    table(["Page", "Target", "Measured"], page_targets(values))
    table(["Milliseconds", *CONTESTANTS.values()], times(values))
    print("All answers agree.")


if __name__ == "__main__":
    main()
