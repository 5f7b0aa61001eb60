import random
import matplotlib.pyplot as plt
import numpy as np

MOVES = [(0, -1), (0, 1), (-1, 0), (1, 0)]  # left, right, up, down
REWARDS = {11: 20, 6: -10, 13: -10}
Q = np.zeros((16, 4))


def move(state, action):
    row = min(3, max(0, state // 4 + MOVES[action][0]))
    column = min(3, max(0, state % 4 + MOVES[action][1]))
    return row * 4 + column


def best(state):
    return random.choice([a for a in range(4) if Q[state][a] == max(Q[state])])


state, history = 0, []
for step in range(5000):
    action = random.randrange(4) if random.random() < 0.3 else best(state)
    taken = action if random.random() < 0.8 else random.choice([2, 3] if action < 2 else [0, 1])
    after = move(state, taken)
    Q[state][action] += 0.1 * (REWARDS.get(after, 0) - Q[state][action])
    state = 0 if after == 11 else after
    history.append(list(Q[8]))

path = [0]
while path[-1] != 11 and len(path) < 20:
    path.append(move(path[-1], best(path[-1])))
print("Path:", [cell + 1 for cell in path])
for action in range(4):
    plt.plot([values[action] for values in history], label=f"Q(9,{action + 1})")
plt.legend()
plt.show()
