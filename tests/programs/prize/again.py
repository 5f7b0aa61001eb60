"""Waits for Enter, prints the whole list on one line, and offers another game."""

import random
from pathlib import Path

WAYS = {"u": -1j, "d": 1j, "l": -1, "r": 1}
rows = Path("maze.txt").read_text().split()
floor = [x + y * 1j for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != "X"]


def show(player, prize):
    symbols = dict.fromkeys(floor, ".") | {prize: "P", player: "O"}
    print([[symbols.get(x + y * 1j, "X") for x in range(10)] for y in range(11)])


def game():
    player, way = 4 + 5j, 0
    prize = random.choice([it for it in floor if it != player])
    show(player, prize)
    input("Press Enter to start")
    while player != prize:
        key = input("Which way? ").lower()
        if key and key not in WAYS:
            print(f"{key} is not one of u, d, l, r")
            continue
        way = WAYS.get(key, way)
        if player + way in floor:
            player += way
        show(player, prize)
    print("Well done! Player has reached the prize!")


game()
while input("Play again? (y/n) ") != "n":
    game()
