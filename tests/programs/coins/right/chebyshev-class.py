"""A* with an admissible estimate, argparse, dataclasses and logging."""
import argparse
import logging
from dataclasses import dataclass, field
from pathlib import Path
from queue import PriorityQueue

log = logging.getLogger("solver")
log.addHandler(logging.StreamHandler())
log.setLevel(logging.INFO)


@dataclass(order=True)
class Node:
    estimate: int
    coins: int
    moves: int
    at: complex = field(compare=False)


class Solver:
    def __init__(self, path):
        lines = path.read_text(encoding="utf-8").splitlines()
        self.cells = {complex(x, y): ch for y, row in enumerate(lines) for x, ch in enumerate(row)}
        self.start, self.goal = (next(k for k, v in self.cells.items() if v == it) for it in "SG")

    def solve(self):
        todo, done = PriorityQueue(), set()
        todo.put(Node(0, 0, 0, self.start))
        while not todo.empty():
            node = todo.get()
            if node.at == self.goal:
                return node
            if node.at in done:
                continue
            done.add(node.at)
            for step in (1, -1, 1j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j):
                to = node.at + step
                ch = self.cells.get(to, "X")
                if ch != "X":
                    left = max(abs((to - self.goal).real), abs((to - self.goal).imag))
                    coins = node.coins + (0 if ch in "SG" else int(ch))
                    todo.put(Node(node.moves + 1 + left, coins, node.moves + 1, to))
        raise ValueError("walled in")


parser = argparse.ArgumentParser()
parser.add_argument("maze", type=Path)
found = Solver(parser.parse_args().maze.resolve(strict=True)).solve()
log.info("moves=%d coins=%.1f", found.moves, found.coins)
