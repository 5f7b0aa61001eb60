"""A menu that takes only numbers, a question for the file, and back to the menu after a win."""

import random


def load():
    with open(input("Name of the maze file: ")) as file:
        return [list(row.replace("P", ".")) for row in file.read().split()]


def play(maze):
    free = [(r, c) for r, row in enumerate(maze) for c, cell in enumerate(row) if cell == "."]
    r, c = random.choice(free)
    maze[r][c] = "P"
    r, c, previous = 5, 4, (0, 0)
    while True:
        for row in maze:
            print(*row, sep="\t")
        while (key := input("Your move [U/D/L/R]? ").upper()) not in ("", "U", "D", "L", "R"):
            print("Try again.")
        previous = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1), "": previous}[key]
        ahead = maze[r + previous[0]][c + previous[1]]
        if ahead == "P":
            print("Player has reached the prize")
            return
        if ahead == ".":
            maze[r][c] = "."
            r, c = r + previous[0], c + previous[1]
            maze[r][c] = "O"


while True:
    print("1. Rules\n2. Play the game\n3. Quit")
    choice = int(input("Choice: "))
    if choice == 1:
        print("Walk to the P.")
    elif choice == 2:
        play(load())
    else:
        break
