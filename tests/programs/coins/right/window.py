# Shows its answer only in a window. It picks the nearest cell by looking at the whole frontier.
import tkinter as tk
from tkinter import filedialog
from turtle import *


class App(tk.Tk):
    def __init__(self):
        super().__init__()
        self.rows = open(filedialog.askopenfilename(title="Maze")).read().split()
        self.canvas = tk.Canvas(self, width=400, height=400)
        self.canvas.pack(side=tk.LEFT)
        tk.Label(self, text=f"Coin sum: {self.solve()}").pack()

    def solve(self):
        left = {(x, y): ch for y, row in enumerate(self.rows) for x, ch in enumerate(row) if ch != "X"}
        frontier = {at: (0, 0) for at in left if left[at] == "S"}
        while frontier:
            x, y = min(frontier, key=frontier.get)
            moves, coins = frontier.pop((x, y))
            goto(x * 10, y * 10)
            if left.pop((x, y)) == "G":
                return coins
            for at in left.keys() & {(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1)}:
                new = (moves + 1, coins + (int(left[at]) if left[at] != "G" else 0))
                frontier[at] = min(new, frontier.get(at, new))


App().mainloop()
done()
