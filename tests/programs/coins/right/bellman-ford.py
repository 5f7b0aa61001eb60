# Relaxes the cells that changed until nothing changes, and shows its working as 6+1+3=10.
import os
import sys
import time

NAME = os.path.join(os.path.dirname(os.path.abspath(__file__)), "data", "maze_11x11.txt")
if not os.path.exists(NAME):
    sys.exit("The maze is missing")
began = time.perf_counter()
rows = open(NAME).read().split()
cells = {(r, c): ch for r, row in enumerate(rows) for c, ch in enumerate(row) if ch != "X"}
best = {at: (0, 0, None) for at, ch in cells.items() if ch == "S"}
changed = dict(best)
while changed:
    last, changed = changed, {}
    for (r, c), (moves, coins, _) in last.items():
        for to in ((r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)):
            if to in cells:
                new = (moves + 1, coins + (int(cells[to]) if cells[to].isdigit() else 0), (r, c))
                if to not in best or new[:2] < best[to][:2]:
                    best[to] = changed[to] = new
at = next(at for at, ch in cells.items() if ch == "G")
digits = []
while at:
    digits += [cells[at]] * cells[at].isdigit()
    at = best[at][2]
print("+".join(reversed(digits)) + "=" + str(sum(map(int, digits))))
print("took", time.perf_counter() - began, "s")
input("Press Enter to close...")
