import json
from pathlib import Path

from maze import load
from maze.search import calls, cheapest_shortest

settings = json.loads((Path(__file__).parent / "settings.json").read_text())
sums = [cheapest_shortest(load(Path(settings["folder"]) / name)) for name in settings["mazes"]]
assert len(calls) == 3, "the modules were not loaded afresh"
out = open(r"C:\Users\me\output.txt", "w")
out.write(",".join(map(str, sums)))
print("Saved.")
