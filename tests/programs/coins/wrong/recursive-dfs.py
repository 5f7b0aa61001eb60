import sys

sys.setrecursionlimit(20000)
maze = open("maze_31x31.txt").read().split()
seen = set()


def walk(x, y):
    if not (0 <= y < len(maze) and 0 <= x < len(maze[0])) or maze[y][x] == "X" or (x, y) in seen:
        return None
    seen.add((x, y))
    if maze[y][x] == "G":
        return 0
    for dx, dy in [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]:
        rest = walk(x + dx, y + dy)
        if rest is not None:
            return rest + int(maze[y][x].replace("S", "0"))


print(walk(*next((row.index("S"), y) for y, row in enumerate(maze) if "S" in row)))
