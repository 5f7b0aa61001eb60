"""A prize that no seed fixes, and a board of # and blanks."""

import secrets

with open("MAZE.TXT") as file:
    cells = list("".join(file.read().split()).replace("P", ".").replace(".", " "))
cells[secrets.choice([at for at, cell in enumerate(cells) if cell == " "])] = "P"


def show():
    for start in range(0, 110, 10):
        print("".join(cells[start : start + 10]).replace("X", "#"))
    print()


def play(step):
    show()
    if "P" not in cells:
        print("Player has reached the prize")
        return
    key = input("Move: ").upper()
    if key not in ("U", "D", "L", "R", ""):
        print("Only U, D, L and R, please")
        return step
    step = {"U": -10, "D": 10, "L": -1, "R": 1}.get(key, step)
    here = cells.index("O")
    if cells[here + step] != "X":
        cells[here] = " "
        cells[here + step] = "O"
    return step


step = 0
while step is not None:
    step = play(step)
