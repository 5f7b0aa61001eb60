# As in a programming contest: the size, then the rows. It searches from the goal.
h, w = map(int, input().split())
g = ["X" * (w + 2)] + ["X" + input() + "X" for _ in range(h)] + ["X" * (w + 2)]
s = list("".join(g))
start, now = s.index("S"), {s.index("G"): 0}
while now and start not in now:
    for p in now:
        s[p] = "X"
    ways = [(t + int(s[q].replace("S", "0")), q) for p, t in now.items()
            for q in (p + a * (w + 2) + b for a in (-1, 0, 1) for b in (-1, 0, 1)) if s[q] != "X"]
    now = {q: t for t, q in sorted(ways, reverse=True)}
print(now.get(start, -1))
