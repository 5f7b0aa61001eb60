"""scipy's `csgraph.dijkstra`, timed on a graph that is already in the form that it works on."""

from functools import partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from measure import FAMILIES, best_of, files, report

# The cost of a move. A coin costs 1, so moves count first, and every sum is exact in a double.
MOVE = 2**26


class Problem(NamedTuple):
    graph: csr_array
    start: int
    goal: int


def pose(file: Path) -> Problem:
    """A node for each passage, and an edge for each move."""
    rows = file.read_bytes().split()
    symbols = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)
    height, width = symbols.shape
    is_open = symbols != ord("X")
    held = symbols[is_open]
    nodes = np.full((height + 2, width + 2), -1, np.int32)
    nodes[1:-1, 1:-1][is_open] = np.arange(len(held))
    shifts = [shift for shift in product(range(3), repeat=2) if shift != (1, 1)]
    around = np.stack([nodes[y : y + height, x : x + width][is_open] for y, x in shifts], axis=1)
    targets = around[around >= 0]
    firsts = np.concatenate([[0], (around >= 0).sum(axis=1).cumsum()]).astype(np.int32)
    costs = np.where(held <= ord("9"), held - float(ord("0")), 0.0) + MOVE
    graph = csr_array((costs[targets], targets, firsts), shape=(len(held), len(held)))
    return Problem(graph, int(np.argmax(held == ord("S"))), int(np.argmax(held == ord("G"))))


def solve(problems: list[Problem]) -> list[list[int]]:
    """Moves and coins. scipy is spared tracing the route, which would be a loop in Python."""
    costs = (dijkstra(graph, indices=start, min_only=True)[goal] for graph, start, goal in problems)
    return [list(divmod(int(cost), MOVE)) for cost in costs]


def main() -> None:
    for side, family in product((101, 1001, 4001), FAMILIES):
        problems = [pose(file) for file in files(family, side)]
        milliseconds, answers = best_of(partial(solve, problems))
        report("scipy", family, side, milliseconds / len(problems), answers)


if __name__ == "__main__":
    main()
