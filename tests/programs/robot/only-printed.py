from random import choice, random, seed

seed(42)


def train():
    table = [[0.0] * 4 for _ in range(17)]
    for episode in range(400):
        cell = 1
        while cell != 12:
            best = max(table[cell])
            action = choice([a for a in range(4) if table[cell][a] == best or random() < 0.15])
            way = action if random() < 0.8 else choice([0, 1] if action > 1 else [2, 3])
            after = cell + [-1, 1, -4, 4][way]
            if not 1 <= after <= 16 or way < 2 and (after - 1) // 4 != (cell - 1) // 4:
                after = cell
            reward = 20 if after == 12 else -10 if after in (7, 14) else 0
            table[cell][action] += 0.1 * (reward + 0.8 * max(table[after]) - table[cell][action])
            cell = after
        if episode % 100 == 0:
            print(f"Episode {episode}: Q(9) = {table[9]}")
    for cell in range(1, 17):
        print(f"State {cell:2}:", *(f"{value:7.2f}" for value in table[cell]))
    del table


train()
