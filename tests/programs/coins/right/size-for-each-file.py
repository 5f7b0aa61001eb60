import bisect


def solve(name, n):
    grid = open(name).read().split()
    assert len(grid) == n and all(len(row) == n for row in grid), "wrong size"
    todo = [(0, 0, r, c) for r in range(n) for c in range(n) if grid[r][c] == "S"]
    seen = set()
    while todo:
        moves, coins, r, c = todo.pop(0)
        if grid[r][c] == "G":
            return moves, coins
        for y in (r - 1, r, r + 1):
            for x in (c - 1, c, c + 1):
                if -1 < y < n and -1 < x < n and grid[y][x] not in "XS" and (y, x) not in seen:
                    seen.add((y, x))
                    bisect.insort(todo, (moves + 1, coins + int(grid[y][x].replace("G", "0")), y, x))
    return -1, -1


print("size | coins | moves")
for n in (11, 31, 101):
    moves, coins = solve("maze_%dx%d.txt" % (n, n), n)
    print(f"{n:4} | {coins:5} | {moves:5}")
