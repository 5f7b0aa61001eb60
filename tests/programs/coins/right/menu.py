# Depth-first, going back to a cell only with a better way there.
import os
import time


def solve(grid):
    best, stack = {}, [(0, 0, r, row.index("S")) for r, row in enumerate(grid) if "S" in row]
    answer = None
    while stack:
        moves, coins, r, c = stack.pop()
        if (r, c) in best and best[r, c] <= (moves, coins):
            continue
        best[r, c] = moves, coins
        if grid[r][c] == "G":
            answer = coins
        for i, j in [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]:
            try:
                if min(r + i, c + j) >= 0 and grid[r + i][c + j] != "X":
                    ch = grid[r + i][c + j]
                    stack.append((moves + 1, coins + (0 if ch in "SG" else int(ch)), r + i, c + j))
            except IndexError:
                pass
    return answer


while True:
    try:
        os.system("cls" if os.name == "nt" else "clear")
        print("1. Solve a maze\n2. Quit")
        if int(input("Your choice: ")) == 2:
            break
        total = solve(open(input("File name: ")).read().split())
        time.sleep(2)
        print("No coins on the way" if total == 0 else f"You collect {total} coin{'s' * (total != 1)}!")
    except:
        print("Try again")
