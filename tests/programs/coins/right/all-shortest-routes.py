# Lists every shortest route, and prints the richest before the poorest.
import glob

ARROWS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right",
          (-1, -1): "up-left", (-1, 1): "up-right", (1, -1): "down-left", (1, 1): "down-right"}
for name in sorted(glob.glob("../inputs/maze_*.txt")):
    grid = [row.rstrip("\n") for row in open(name)]
    free = {(r, c) for r, row in enumerate(grid) for c, ch in enumerate(row) if ch not in "XS"}
    start = next((r, row.find("S")) for r, row in enumerate(grid) if "S" in row)
    layers = [{start: []}]
    while layers[-1] and not any(grid[r][c] == "G" for r, c in layers[-1]):
        layer = {}
        for r, c in layers[-1]:
            for (i, j), word in ARROWS.items():
                if (r + i, c + j) in free:
                    layer.setdefault((r + i, c + j), []).append(((r, c), word))
        free -= set(layer)
        layers.append(layer)
    routes = [(0, at, []) for at in layers[-1] if grid[at[0]][at[1]] == "G"]
    for layer in reversed(layers[1:]):
        found = {}
        for total, at, words in routes:
            for (r, c), word in layer[at]:
                found[total + int(grid[r][c].replace("S", "0")), (r, c)] = [word] + words
        routes = [(total, at, words) for (total, at), words in found.items()]
    if not routes:
        print(name, "has no solution")
        continue
    print(f"{name}: {' '.join(min(routes)[2])}")
    print(f"  fewest coins: {min(routes)[0]:,}")
    print(f"  most coins: {max(routes)[0]:,}")
