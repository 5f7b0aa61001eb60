# One big number holds both costs.
from heapq import heappop, heappush

N = 31
BIG = 10**6
with open("maze.txt") as f:
    m = [f.readline() for _ in range(N)]
d = [[None] * N for _ in range(N)]
h = [(0, i, j) for i in range(N) for j in range(N) if m[i][j] == "S"]
while h:
    w, i, j = heappop(h)
    if d[i][j] is not None:
        continue
    d[i][j] = w
    if m[i][j] == "G":
        print("\033[1;32mTotal\033[0m\n\033[1m%d\033[0m" % (w % BIG))
        exit()
    for a in range(max(0, i - 1), min(N, i + 2)):
        for b in range(max(0, j - 1), min(N, j + 2)):
            if m[a][b] != "X":
                heappush(h, (w + BIG + (int(m[a][b]) if m[a][b].isdigit() else 0), a, b))
exit(1)
