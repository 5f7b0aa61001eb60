import numpy as np

grid = np.genfromtxt("D:/uni/maze_31x31.txt", dtype="U1", delimiter=1)
height, width = grid.shape
coins = np.where(np.char.isdigit(grid), grid, "0").astype(int)
cost = np.where(grid == "S", 0, np.inf)
free = (grid != "X") & (grid != "S")
moves = 0
while np.isinf(cost[grid == "G"][0]) and np.isfinite(cost).any():
    padded = np.pad(cost, 1, constant_values=np.inf)
    near = np.min([padded[y : y + height, x : x + width] for y in range(3) for x in range(3)], axis=0)
    cost = np.where(free, near + coins, np.inf)
    free &= np.isinf(cost)
    moves += 1
print((np.int64(moves), cost[grid == "G"][0]))
