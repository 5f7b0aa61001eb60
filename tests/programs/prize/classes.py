"""Its own board, in colour and in a frame with numbers, on a cleared screen."""

import random
import time

LAYOUT = """\
XXXXXXXXXX
X...X....X
X.X...XX.X
X.XXX..X.X
X.....XX.X
XXX......X
X...X.XX.X
X.XXX..X.X
X...XX...X
X.X....X.X
XXXXXXXXXX"""
COLOURS = {"X": 90, ".": 0, "O": 32, "P": 33}
STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


class Game:
    def __init__(self):
        rows = LAYOUT.splitlines()
        self.floor = {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."}
        self.player = (4, 5)
        self.prize = random.choice(sorted(self.floor - {self.player}))
        self.last = None
        self.turns = 0

    def symbol(self, cell):
        if cell == self.player:
            return "O"
        if cell == self.prize:
            return "P"
        return "." if cell in self.floor else "X"

    def draw(self):
        print("\033[2J\033[H" + "#" * 27)
        print(f"PRIZE HUNT, turn {self.turns}")
        print("     " + " ".join(map(str, range(10))))
        print("   +" + "-" * 21 + "+")
        for y in range(11):
            cells = (self.symbol((x, y)) for x in range(10))
            print(f"{y:2} | " + " ".join(f"\033[{COLOURS[it]}m{it}\033[0m" for it in cells) + " |")
        print("   +" + "-" * 21 + "+")
        print("X = wall, O = you, P = prize. Last move:", self.last)

    def turn(self, key):
        if key and key not in STEPS:
            print("Please use U, D, L or R.")
            time.sleep(0.01)
            return
        self.last = key or self.last
        if self.last:
            dx, dy = STEPS[self.last]
            ahead = (self.player[0] + dx, self.player[1] + dy)
            if ahead in self.floor:
                self.player = ahead
        self.turns += 1


if __name__ == "__main__":
    game = Game()
    game.draw()
    while game.player != game.prize:
        game.turn(input("> ").strip().upper())
        game.draw()
    print("Player has reached the prize")
    print(f"That took {game.turns} turns.")
