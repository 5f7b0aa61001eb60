import random

import matplotlib.pyplot as plt


class Grid:
    STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
    SIDES = {"up": ("left", "right"), "down": ("left", "right"), "left": ("up", "down"), "right": ("up", "down")}

    def step(self, place, action):
        way = random.choices([action, *self.SIDES[action]], [0.8, 0.1, 0.1])[0]
        row, column = (max(0, min(3, at + by)) for at, by in zip(place, self.STEPS[way]))
        reward = {(2, 3): 20, (1, 2): -10, (3, 1): -10}.get((row, column), 0)
        return (row, column), reward, reward != 0


class Agent:
    def __init__(self):
        self.values = {}
        self.visits = {}

    def row(self, place):
        return self.values.setdefault(place, dict.fromkeys(random.sample(list(Grid.STEPS), 4), 0.0))

    def choose(self, place, epsilon):
        row = self.row(place)
        return random.choice(list(row)) if random.random() < epsilon else max(row, key=row.get)

    def learn(self, place, action, reward, after, done):
        self.visits[place, action] = self.visits.get((place, action), 0) + 1
        target = reward if done else reward + 0.95 * max(self.row(after).values())
        self.row(place)[action] += 0.2 * (target - self.row(place)[action])


def main():
    grid, agent, place = Grid(), Agent(), (0, 0)
    history = {action: [] for action in Grid.STEPS}
    for step in range(5000):
        action = agent.choose(place, max(0.1, 1 - step / 4000))
        after, reward, done = grid.step(place, action)
        agent.learn(place, action, reward, after, done)
        place = (0, 0) if done else after
        for name, values in history.items():
            values.append(agent.row((2, 0))[name])
    for name, values in history.items():
        plt.plot(values, label=f"Q(9, {name})")
    plt.show()
    input("Press Enter to close")


if __name__ == "__main__":
    main()
