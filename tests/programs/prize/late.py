"""No board before the first move or after a wall, and its first row follows the prompt."""

import sys
from random import randint

with open("MAZE.TXT") as file:
    maze = [list(row.rstrip()) for row in file]
maze[3][5] = "."
row = column = 0
while maze[row][column] != ".":
    row, column = randint(0, 10), randint(0, 9)
maze[row][column] = "P"

row, column, heading = 5, 4, None
while True:
    sys.stdout.write("Next move...")
    key = sys.stdin.readline()
    if not key:
        break
    key = key.strip().lower()
    if key not in ("u", "d", "l", "r", ""):
        print("Unknown key", file=sys.stderr)
        continue
    heading = key or heading
    r = row + {"u": -1, "d": 1}.get(heading, 0)
    c = column + {"l": -1, "r": 1}.get(heading, 0)
    if maze[r][c] in "XO":
        print("Blocked")
        continue
    won = maze[r][c] == "P"
    maze[row][column], maze[r][c] = ".", "O"
    row, column = r, c
    print("\n".join("".join(it) for it in maze))
    if won:
        sys.exit("Player has reached the prize")
