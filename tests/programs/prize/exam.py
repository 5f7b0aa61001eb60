"""One task after another, as in the exam: capitals only, and no board after the win."""

import random

maze = []
infile = open("MAZE.TXT", "r")
for line in infile:
    maze.append(list(line))
infile.close()


def display():
    for row in maze:
        print("".join(row))


print("Task 1")
display()

print("Task 2")
for row in maze:
    for i in range(len(row)):
        if row[i] in "OP":
            row[i] = "."
while True:
    x = random.randint(1, 8)
    y = random.randint(1, 9)
    if maze[y][x] == "." and (x, y) != (4, 5):
        maze[y][x] = "P"
        break
display()

print("Task 3")
x, y = 4, 5
maze[y][x] = "O"
display()
previous = ""
while True:
    print("Enter U, D, L or R, or nothing to continue with the previous move")
    move = input()
    if move not in ["U", "D", "L", "R", ""]:
        print("Invalid input")
        continue
    if move == "":
        move = previous
    previous = move
    newx, newy = x, y
    if move == "U":
        newy -= 1
    elif move == "D":
        newy += 1
    elif move == "L":
        newx -= 1
    elif move == "R":
        newx += 1
    if maze[newy][newx] == "P":
        print("Player has reached the prize")
        break
    if maze[newy][newx] == ".":
        maze[y][x] = "."
        x, y = newx, newy
        maze[y][x] = "O"
    display()
