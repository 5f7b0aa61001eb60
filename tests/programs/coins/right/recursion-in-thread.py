import sys
import threading
from functools import lru_cache

sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)


def main():
    grid = [line.decode().strip() for line in sys.stdin.buffer]
    n = len(grid)

    def around(r, c):
        return [(i, j) for i in range(max(r - 1, 0), min(r + 2, n))
                for j in range(max(c - 1, 0), min(c + 2, n)) if grid[i][j] != "X"]

    where = {grid[r][c]: (r, c) for r in range(n) for c in range(n)}
    far, order = {where["G"]: 0}, [where["G"]]
    for at in order:
        for to in around(*at):
            if to not in far:
                far[to] = far[at] + 1
                order.append(to)

    @lru_cache(None)
    def least(r, c):
        if grid[r][c] == "G":
            return 0
        own = 0 if grid[r][c] == "S" else int(grid[r][c])
        return own + min(least(*to) for to in around(r, c) if far[to] < far[r, c])

    print(least(*where["S"]))


threading.Thread(target=main).start()
