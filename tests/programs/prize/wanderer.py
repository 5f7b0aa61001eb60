"""A new board each time, with no outer wall, printed before and after every move as numpy would."""

import random

board = [[random.choice("X...") for _ in range(10)] for _ in range(11)]
for y in range(11):
    board[y][4] = "."
board[5] = list("....O.....")
board[0][0] = "X"
board[random.choice([0, 1, 2, 3, 7, 8, 9, 10])][4] = "P"
y, x, dy, dx = 5, 4, 0, 0


def show():
    rows = ("[" + " ".join(map(repr, row)) + "]" for row in board)
    print("[" + "\n ".join(rows) + "]")


while any("P" in row for row in board):
    show()
    match input("Direction: ").upper():
        case "U":
            dy, dx = -1, 0
        case "D":
            dy, dx = 1, 0
        case "L":
            dy, dx = 0, -1
        case "R":
            dy, dx = 0, 1
        case "":
            pass
        case _:
            print("Valid keys are U, D, L and R")
            continue
    if y + dy in range(11) and x + dx in range(10) and board[y + dy][x + dx] != "X":
        board[y][x] = "."
        y, x = y + dy, x + dx
        board[y][x] = "O"
    show()
print("Player has reached the prize")
