# This solver is wrong on purpose. Test it, mend it, and test it again.
from collections import deque

with open("maze_11x11.txt") as file:
    rows = file.read().split()

cells = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != "X"}
start = next(place for place, cell in cells.items() if cell == "S")
goal = next(place for place, cell in cells.items() if cell == "G")

routes = {start: [start]}
queue = deque([start])
while queue:
    x, y = here = queue.popleft()
    for near in [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]:
        if near in cells and near not in routes:
            routes[near] = routes[here] + [near]
            queue.append(near)

if goal in routes:
    print("Route:", routes[goal])
    print("Coins:", sum(int(cells[place]) for place in routes[goal][1:-1]))
else:
    print("No route")
