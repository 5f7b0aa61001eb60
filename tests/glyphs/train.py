"""Trains the network that names glyphs. Usage: train.py FOLDER_OF_FONT_PACKAGES WEIGHTS_FILE"""

import json
import sys
from itertools import pairwise
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from samples import CLASSES, COLUMNS, ROWS, Floats, Random, line

SEED = 1
LINES = 30_000
WIDTHS = [COLUMNS * ROWS, 128, 64, len(CLASSES)]
EPOCHS = 10
BATCH = 256
RATE = 0.004
DECAY = 0.03

Classes: TypeAlias = NDArray[np.int64]


def examples(random: Random, packages: Path) -> tuple[Floats, Classes]:
    fonts = json.loads(Path(__file__).with_name("fonts.json").read_text())["training"]
    names = fonts["monospaced"] * 2 + fonts["proportional"]
    patches, classes = [], []
    for _ in range(LINES):
        name = names[random.integers(len(names))]
        weight = random.choice([200, 300, 400, 700], p=[0.06, 0.14, 0.66, 0.14])
        files = [packages / name / f"files/{name}-latin-{it}-normal.woff" for it in (weight, 400)]
        cut, named = line(random, next(it for it in files if it.exists()))
        patches.append(cut.astype(np.float16))
        classes += named
    return np.concatenate(patches), np.array(classes)


def activations(layers: list[Floats], patches: Floats) -> list[Floats]:
    """The input of each layer, and the scores. The last row of a layer is its bias."""
    values = [patches]
    for layer in layers:
        sums = values[-1] @ layer[:-1] + layer[-1]
        values.append(sums if layer is layers[-1] else np.maximum(sums, 0))
    return values


def gradients(layers: list[Floats], patches: Floats, classes: Classes) -> list[Floats]:
    """Of the mean cross-entropy."""
    *inputs, scores = activations(layers, patches)
    error = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -30))
    error /= error.sum(1, keepdims=True)
    error[np.arange(len(classes)), classes] -= 1
    error /= len(classes)
    found = []
    for layer, values in zip(layers[::-1], inputs[::-1]):
        found.append(np.vstack([values.T @ error, error.sum(0)]))
        if layer is not layers[0]:
            error = (error @ layer[:-1].T) * (values > 0)
    return found[::-1]


def train(random: Random, patches: Floats, classes: Classes) -> list[Floats]:
    """AdamW, at a rate that falls evenly to nothing."""
    layers = [
        random.normal(0, (2 / inputs) ** 0.5, (inputs + 1, outputs)).astype(np.float32)
        for inputs, outputs in pairwise(WIDTHS)
    ]
    means, squares = ([np.zeros_like(it) for it in layers] for _ in range(2))
    order = np.concatenate([random.permutation(len(classes)) for _ in range(EPOCHS)])
    steps = len(order) // BATCH
    for step in range(steps):
        batch = order[step * BATCH :][:BATCH]
        rate = RATE * min(step / 500, 1 - step / steps)
        slopes = gradients(layers, patches[batch].astype(np.float32), classes[batch])
        for layer, slope, mean, square in zip(layers, slopes, means, squares):
            # The constant keeps a dead unit's figures from becoming slow subnormal numbers.
            slope += 1e-12
            mean += 0.1 * (slope - mean)
            square += 0.005 * (slope * slope - square)
            layer -= rate * (mean / (np.sqrt(square) + 1e-7) + DECAY * layer)
    return layers


def packed(layer: Floats) -> bytes:
    """A scale as a little-endian f32, then a signed byte for each weight."""
    scale = np.abs(layer).max() / 127
    return bytes(scale.astype("<f4").tobytes() + np.round(layer / scale).astype(np.int8).tobytes())


def main() -> None:
    random = np.random.default_rng(SEED)
    patches, classes = examples(random, Path(sys.argv[1]))
    kept = len(classes) // 50
    layers = train(random, patches[kept:], classes[kept:])
    named = activations(layers, patches[:kept].astype(np.float32))[-1].argmax(1)
    print(f"{np.mean(named == classes[:kept]):.2%} of {kept} patches kept back are named right")
    Path(sys.argv[2]).write_bytes(b"".join(packed(it) for it in layers))


if __name__ == "__main__":
    main()
