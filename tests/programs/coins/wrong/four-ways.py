from collections import deque

MOVES = [(-1, 0), (0, -1), (0, 1), (1, 0)]
maze = [list(line.strip()) for line in open("maze_11x11.txt")]
rows, cols = len(maze), len(maze[0])
start, goal = ([(r, c) for r in range(rows) for c in range(cols) if maze[r][c] == it][0] for it in "SG")


def value(r, c):
    return int(maze[r][c]) if maze[r][c].isdigit() else 0


best, parent, queue = {start: (0, 0)}, {start: None}, deque([start])
while queue:
    r, c = queue.popleft()
    steps, coins = best[r, c]
    for dr, dc in MOVES:
        nr, nc = r + dr, c + dc
        if 0 <= nr < rows and 0 <= nc < cols and maze[nr][nc] != "X":
            new = (steps + 1, coins + value(nr, nc))
            if (nr, nc) not in best or new < best[nr, nc]:
                best[nr, nc], parent[nr, nc] = new, (r, c)
                queue.append((nr, nc))
path, at = [], goal
while at:
    path.insert(0, at)
    at = parent[at]
print("Route:", path)
print("Answer:", sum(value(r, c) for r, c in path))
