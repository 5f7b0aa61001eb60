# Prints the maze, each layer of the search, and then a tuple of the sum and the route.
import matplotlib.pyplot as plt

text = open("maze_7x7.txt").read()
print(text)
grid = text.split("\n")
height, width = len(grid), len(grid[0])
layer = {divmod("".join(grid).index("S"), width): (0, [])}
seen, result = set(layer), None
while layer and not result:
    print("layer", sorted(layer))
    ahead = {}
    for (r, c), (total, route) in layer.items():
        if grid[r][c] == "G":
            result = (total, route + [(r, c)])
        for y in range(max(r - 1, 0), min(r + 2, height)):
            for x in range(max(c - 1, 0), min(c + 2, width)):
                if grid[y][x] != "X" and (y, x) not in seen:
                    new = (total + int(grid[y][x].replace("G", "0")), route + [(r, c)])
                    ahead[y, x] = min(new, ahead.get((y, x), new))
    seen.update(ahead)
    layer = ahead
print(result)
figure, (left, right) = plt.subplots(1, 2, figsize=(8, 4))
(line,) = left.plot(*zip(*result[1]), "r-")
low, high = right.get_xlim()
plt.savefig("route.png")
