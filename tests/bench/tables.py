"""Turns the measurements on standard input into the Markdown tables of docs/performance.md.

It fails if two contestants disagree about a maze. A row whose part has not been run is left out.
"""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from measure import FAMILIES

CRATE = {"dijkstra": "Dijkstra", "astar": "A*", "bidirectional": "bidirectional"}
CONTESTANTS = {
    "ours": "Ours",
    "hand-written": "Hand-written Rust",
    **{who: f"`pathfinding` {name}" for who, name in CRATE.items()},
    "scipy": "scipy",
    "fill": "Flood fill",
    "process": "Our command",
    "wasm": "Our worker",
    "javascript": "JavaScript",
}
VERDICTS = ("first verdict", "verdict", "command verdict")
SIDES = (101, 1001, 2001, 4001)


class Key(NamedTuple):
    who: str
    family: str = ""
    side: int = 0


Values = dict[Key, float]
# It raises KeyError if a measurement is missing.
Row = Callable[[], list[str]]


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{value:.2g}"


def load(lines: Iterable[str]) -> Values:
    values: Values = {}
    first: dict[Key, list[list[int]]] = {}
    for line in map(json.loads, lines):
        key = Key(line["who"], line.get("family", ""), line.get("side", 0))
        values[key] = line["value"]
        if answers := line.get("answers"):
            expected = first.setdefault(key._replace(who=""), answers)
            # The command gives coins alone, which is the end of an answer.
            shared = 1 if 1 in (len(answers[0]), len(expected[0])) else 0
            if [it[-shared:] for it in answers] != [it[-shared:] for it in expected]:
                sys.exit(f"The answers differ: {key} gives {answers}, against {expected}.")
            first[key._replace(who="")] = max(expected, answers, key=lambda it: len(it[0]))
    return values


def table(header: Sequence[str], rows: Iterable[Row]) -> None:
    print("| " + " | ".join(header) + " |")
    print("|---" * len(header) + "|")
    for row in rows:
        with suppress(KeyError):
            print("| " + " | ".join(row()) + " |")
    print()


def solver_rows(values: Values) -> Iterable[Row]:
    def ratios(what: str, above: Sequence[str], below: str, side: int) -> list[str]:
        def ratio(family: str) -> float:
            fastest = min(values[Key(who, family, side)] for who in above)
            return fastest / values[Key(below, family, side)]

        return [f"{what}, {side:,}", *(f"{number(ratio(family))}x" for family in FAMILIES)]

    for what, above, below, sides in (
        ("Speed against hand-written Rust", ["hand-written"], "ours", (4001, 1001, 101)),
        ("Speed against the fastest library", [*CRATE, "scipy"], "ours", (4001, 1001, 101)),
        ("Whole command against hand-written Rust", ["hand-written"], "process", (2001,)),
        ("Whole command against `pathfinding`", [*CRATE], "process", (2001,)),
        ("Time against the flood fill", ["ours"], "fill", (4001, 1001, 101)),
        ("Worker's speed against JavaScript", ["javascript"], "wasm", (4001, 1001)),
    ):
        yield from (partial(ratios, what, above, below, side) for side in sides)
    yield lambda: [
        "Command's peak memory in bytes a cell, 4,001",
        *(number(values[Key("memory", family, 4001)]) for family in FAMILIES),
    ]


def page_rows(values: Values) -> Iterable[Row]:
    def single(what: str, key: Key, unit: str) -> list[str]:
        return [what, f"{number(values[key])} {unit}"]

    def compared(what: str, key: Key, base: Key, unit: str) -> list[str]:
        return [what, against(values[key], values[base], unit)]

    def speed(who: str) -> float:
        return 1000 / values[Key(who, "learning")]

    yield lambda: [
        "Q-learning's speed against JavaScript",
        against(speed("wasm"), speed("javascript"), "million steps/s"),
    ]
    for what, key in (
        ("1,000 files of 31, chosen with Open, to the whole answer row", Key("files chosen")),
        ("Their longest main-thread task", Key("files chosen task")),
        ("Their longest after Chromium has handed them over", Key("files chosen later task")),
        ("The same files dropped", Key("files dropped")),
        ("Their longest main-thread task", Key("files dropped task")),
        ("Their longest after Chromium has handed them over", Key("files dropped later task")),
        ("Longest task for that drop on an empty page", Key("empty page task")),
        ("Longest main-thread task from drop to result, 4,001", Key("longest task")),
        ("Marks for 500 students with their own mazes", Key("class marks")),
        ("Then the mistakes behind their 300 wrong answers", Key("class mistakes")),
        ("Longest main-thread task from their kit to those", Key("class task")),
        ("Drop to result in a new browser, perfect 4,001", Key("drop to result", "perfect", 4001)),
        ("Drop to result in a new browser, perfect 8,001", Key("drop to result", "perfect", 8001)),
    ):
        yield partial(single, what, key, "ms")
    what = "A kit for 500 students, against the command"
    yield partial(compared, what, Key("class kit"), Key("command kit"), "ms")
    for side in (4001, 8001):
        for who, name in (("frame", "Frame time"), ("frame work", "Main-thread work a frame")):
            what = f"{name} while panning, {side:,} against 31"
            yield partial(compared, what, Key(who, side=side), Key(who, side=31), "ms")
    yield partial(single, "Memory after twenty mazes of 4,001", Key("after twenty"), "MB")
    yield partial(single, "The same with Chromium's idle renderers", Key("all after twenty"), "MB")
    what = "Most memory over those, last ten against first ten"
    yield partial(compared, what, Key("last ten"), Key("first ten"), "MB")


def picture_rows(values: Values) -> Iterable[Row]:
    def row(screen: str) -> list[str]:
        timed = ("picture", "tesseract", "picture dropped")
        ours, peer, page = (values[Key(who, screen)] for who in timed)
        return [screen, against(peer, ours, "ms"), f"{number(page)} ms"]

    return (partial(row, screen) for screen in ("100%", "200%"))


def verdict_rows(values: Values) -> Iterable[Row]:
    def row(program: str) -> list[str]:
        first, loaded, command = (values[Key(who, program)] for who in VERDICTS)
        return [f"`{program}`", f"{number(first)} ms", against(loaded, command, "ms")]

    return (partial(row, key.family) for key in values if key.who == VERDICTS[0])


def reader_rows(values: Values) -> Iterable[Row]:
    def long(token: str) -> float:
        return values[Key("long", token)]

    def row(what: str, token: str) -> list[str]:
        shown = f"`` {json.dumps(token)} ``"
        return [what, shown, against(long(token), values[Key("short", token)], "ms")]

    tokens = [key.family for key in values if key.who == "long"]
    tokens.sort(key=lambda token: long(token) / values[Key("short", token)])
    if tokens:
        yield partial(row, f"Median growth of {len(tokens)} tokens", tokens[len(tokens) // 2])
        yield partial(row, "Greatest growth", tokens[-1])
        yield partial(row, "Slowest", max(tokens, key=long))


def against(figure: float, base: float, unit: str) -> str:
    return f"{number(figure / base)}x: {number(figure)} {unit} against {number(base)} {unit}"


def times(values: Values, family: str, side: int) -> list[str]:
    found = (values.get(Key(who, family, side)) for who in CONTESTANTS)
    return [f"{family} {side:,}", *("" if it is None else number(it) for it in found)]


def main() -> None:
    values = load(sys.stdin)
    table(["Solver", *FAMILIES], solver_rows(values))
    table(["Page", "Measured"], page_rows(values))
    header = ["Program", "Page's first verdict", "With Python loaded, against the command"]
    table(header, verdict_rows(values))
    table(["Reader", "Token", "Repeated to 1 MB against 100 kB"], reader_rows(values))
    header = ["Screenshot of 101", "Tesseract against the command", "Drop to answer, first visit"]
    table(header, picture_rows(values))
    print("The times behind the ratios, for one maze:\n")
    rows = (partial(times, values, family, side) for side in SIDES for family in FAMILIES)
    table(["Milliseconds", *CONTESTANTS.values()], rows)
    print("All answers agree.", file=sys.stderr)


if __name__ == "__main__":
    main()
