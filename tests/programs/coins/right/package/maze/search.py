from collections import deque
from itertools import product

calls = []


def cheapest_shortest(rows):
    """Queues a cell again whenever a better way to it turns up."""
    calls.append(len(rows))
    width, flat = len(rows[0]), "".join(rows)
    best = {flat.index("S"): (0, 0)}
    todo = deque(best)
    while todo:
        at = todo.popleft()
        for y, x in product(*(range(it - 1, it + 2) for it in divmod(at, width))):
            to = y * width + x
            if 0 <= x < width and 0 <= y < len(rows) and flat[to] != "X":
                new = (best[at][0] + 1, best[at][1] + max("0123456789".find(flat[to]), 0))
                if new < best.get(to, (len(flat), 0)):
                    best[to] = new
                    todo.append(to)
    return best.get(flat.index("G"), (0, None))[1]
