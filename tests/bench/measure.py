"""What the Python parts of the benchmark share."""

import json
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

FAMILIES = ("perfect", "braided", "open", "ties")


def files(family: str, side: int) -> list[Path]:
    """The mazes that the native part wrote."""
    return sorted(Path(os.environ["MAZE_LAB_BENCH"], f"{family}-{side}").iterdir())


def best_of(work: Callable[[], T]) -> tuple[float, T]:
    """The milliseconds and result of the shortest round of `work`. There are at least three."""
    began = time.perf_counter()
    rounds: list[tuple[float, T]] = []
    while len(rounds) < 3 or time.perf_counter() - began < 1:
        clock = time.perf_counter()
        result = work()
        rounds.append(((time.perf_counter() - clock) * 1000, result))
    return min(rounds, key=lambda timed: timed[0])


def report(who: str, family: str, side: int, value: float, answers: list[list[int]]) -> None:
    """Prints one measurement. An answer is [moves, coins], or [coins] alone."""
    line = {"who": who, "family": family, "side": side, "value": value, "answers": answers}
    print(json.dumps(line), flush=True)
