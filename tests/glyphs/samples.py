"""Lines of text as screens show them, cut into patches the way src/image/text/strip.rs cuts them."""

import io
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

Floats: TypeAlias = NDArray[np.float32]
Random: TypeAlias = np.random.Generator

# The classes of src/image/text/network.rs. "?" is any other character, "|" the gap between two.
CLASSES = "0123456789XSGOPE#. ?|"
OTHERS = "ABCDFHJKLMNQRTUVWYZabcdefghijkmnopqrtuvwyzaeimnrt$%&*+-/:<=>?@[]~\\()'\""
COLUMNS, ROWS = 12, 14
# A patch has this many samples to the height of a digit.
STEPS = 10
# Outlines are drawn at this size, and then shrunk.
LARGE = 44


@dataclass(frozen=True)
class Glyph:
    ink: Floats
    left: int
    top: int
    advance: float


@dataclass(frozen=True)
class Hash:
    """In some fonts a # is much smaller than a letter, and stands above the baseline."""

    size: int
    rise: int


@cache
def face(file: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def glyph(file: Path, size: int, symbol: str) -> Glyph:
    font = face(file, size)
    left, top, right, bottom = (int(it) for it in font.getbbox(symbol, anchor="ls"))
    image = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    ImageDraw.Draw(image).text((-left, -top), symbol, 255, font, anchor="ls")
    return Glyph(np.asarray(image, np.float32) / 255, left, top, font.getlength(symbol))


@cache
def extent(file: Path, size: int, symbols: str) -> tuple[float, float]:
    """The usual top and bottom of the symbols, from the baseline."""
    glyphs = [glyph(file, size, it) for it in symbols]
    tops = [it.top + 1 - it.ink[0].max() for it in glyphs]
    bottoms = [it.top + len(it.ink) - 1 + it.ink[-1].max() for it in glyphs]
    return float(np.mean(tops)), float(np.mean(bottoms))


def choose_text(random: Random) -> tuple[str, str]:
    """A line, and the symbols that set its height."""
    coins = "01234567890035568889XXXXSSSGG"
    symbols, tall = [
        (coins, "0123456789XXXXX"),
        (coins + "OPE#. ???????", "0123456789XXXXX"),
        ("XXX...  OPSGE??", "X"),
        ("####..  SGEOP?" + random.choice(["", "0123456789"]), "#"),
    ][random.choice(4, p=[0.48, 0.16, 0.12, 0.24])]
    text = [symbols[it] for it in random.integers(len(symbols), size=40)]
    return "".join(OTHERS[random.integers(len(OTHERS))] if it == "?" else it for it in text), tall


def draw(
    random: Random, file: Path, size: int, small_hash: Hash, text: str
) -> tuple[Floats, Floats]:
    """The ink of a line whose baseline is at 1.5 sizes, and the middle of each symbol."""
    spacing = size * (random.uniform(0.2, 1.0) if random.random() < 0.2 else random.normal(0, 0.02))
    glyphs = [glyph(file, small_hash.size if it == "#" else size, it) for it in text]
    advances = np.array([glyph(file, size, it).advance + spacing for it in text])
    starts = np.round(2 * size + np.cumsum(advances) - advances).astype(int)
    ink = np.zeros((2 * size + 8, starts[-1] + 3 * size), np.float32)
    for symbol, it, start in zip(text, glyphs, starts):
        x, y = start + it.left, size * 3 // 2 + it.top - (small_hash.rise if symbol == "#" else 0)
        ink[y : y + it.ink.shape[0], x : x + it.ink.shape[1]] += it.ink
    for cursor in random.choice(starts, 3):
        top, bottom = (round(size * it) for it in random.uniform((0.4, 1.55), (0.75, 1.9)))
        left = cursor - random.integers(2)
        ink[top:bottom, left : left + max(1, round(size * random.uniform(0.05, 0.17)))] = 1
    if random.random() < 0.1:
        rule = round(size * random.uniform(1.62, 1.8))
        ink[rule : rule + max(1, size // 14)] += random.uniform(0.1, 1)
    return ink.clip(0, 1), (starts + [it.advance / 2 for it in glyphs]).astype(np.float32)


def spoil(random: Random, ink: Floats, width: int, height: int) -> Floats:
    """Scales, blurs and compresses."""
    image = Image.fromarray((ink * 255).astype(np.uint8))
    filters = [Image.Resampling.BOX, Image.Resampling.BILINEAR, Image.Resampling.LANCZOS]
    image = image.resize((width, height), filters[random.integers(3)])
    if random.random() < 0.25:
        image = image.filter(ImageFilter.GaussianBlur(random.uniform(0.2, 0.6)))
    shades = np.asarray(image, np.float32) / 255
    shades **= np.exp(random.normal(-0.1, 0.25))
    if random.random() < 0.02:
        shades = (shades > 0.4 * np.quantile(shades, 0.99)).astype(np.float32)
    paper = random.uniform(0, 40)
    image = Image.fromarray((paper + shades * random.uniform(110, 255 - paper)).astype(np.uint8))
    if random.random() < 0.4:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=int(random.integers(40, 92)))
        image = Image.open(file)
    return np.asarray(image, np.float32)


def tents(middles: Floats, step: float, length: int) -> tuple[NDArray[np.int64], Floats]:
    """The pixels around each of the middles, and their weights."""
    radius = max(step, 1)
    reach = int(np.ceil(radius))
    pixels = np.floor(middles).astype(np.int64)[..., None] + np.arange(-reach, reach + 1)
    weights = np.maximum(radius - np.abs(pixels + 0.5 - middles[..., None]), 0)
    return pixels.clip(0, length - 1), (weights / weights.sum(-1, keepdims=True)).astype(np.float32)


def cut(image: Floats, middles: Floats, level: float, height: float) -> Floats:
    step = height / STEPS
    down = (level + (np.arange(ROWS) - (ROWS - 1) / 2) * step).astype(np.float32)
    pixels, weights = tents(down, step, image.shape[0])
    strip = np.einsum("rtx,rt->xr", image[pixels], weights)
    paper = np.maximum(strip[:, :-2].min(1), strip[:, 2:].min(1))
    strip = np.maximum(strip - paper[:, None], 0)
    across = middles[:, None] + (np.arange(COLUMNS) - (COLUMNS - 1) / 2) * step
    pixels, weights = tents(across.astype(np.float32), step, image.shape[1])
    patches: Floats = (weights[:, :, None, :] @ strip[pixels]).reshape(len(middles), -1)
    peaks = patches.max(1, keepdims=True)
    patches /= np.maximum(peaks, 0.6 * max(np.quantile(peaks, 0.7), 20))
    return patches


def line(random: Random, file: Path) -> tuple[Floats, list[int]]:
    """The patches of one random line, and their classes."""
    text, tall = choose_text(random)
    is_hinted = random.random() < 0.4
    size = int(random.integers(9, 19)) if is_hinted else LARGE
    lost = size * random.choice([0, 0, 0, 0.1, 0.2, 0.28])
    small_hash = Hash(round(size - lost), round(lost * random.uniform(0, 0.5)))
    ink, middles = draw(random, file, size, small_hash, text)
    top, bottom = extent(file, size, tall)
    if tall == "#":
        top, bottom = (it - small_hash.rise for it in extent(file, small_hash.size, tall))
    height = (4.2 if tall == "#" else 4.8) * 3.2 ** random.random() ** 1.4
    keeps_size = is_hinted and random.random() < 0.7
    scale = 1 if keeps_size else height / (bottom - top)
    stretch = 1 if keeps_size else np.exp(random.normal(-0.03, 0.09))
    rows, columns = round(ink.shape[0] * scale), round(ink.shape[1] * scale * stretch)
    image = spoil(random, ink, columns, rows)
    middles *= columns / ink.shape[1]
    height = (bottom - top) * rows / ink.shape[0]
    level = (size * 3 // 2 + (top + bottom) / 2) * rows / ink.shape[0]

    classes = [CLASSES.index(it if it in CLASSES else "?") for it in text]
    pairs = [it for it in random.integers(len(text) - 1, size=8) if text[it : it + 2] != "  "]
    gaps = []
    for it in pairs:
        # Beside a space, only a place near the ink differs from a blank.
        ends = middles[it] + 0.25 * height, middles[it + 1] - 0.25 * height
        if ends[0] < ends[1]:
            offset = random.uniform(0, min(ends[1] - ends[0], 0.25 * height))
            from_left = text[it + 1] == " " or (text[it] != " " and random.random() < 0.5)
            gaps.append(ends[0] + offset if from_left else ends[1] - offset)
    jittered = middles + random.normal(0, 0.055 * height, len(text)).clip(
        -0.14 * height, 0.14 * height
    )
    level += random.normal(0, 0.035 * height)
    height *= np.exp(random.normal(0, 0.055))
    patches = cut(image, np.concatenate([jittered, gaps]).astype(np.float32), level, height)
    return patches, classes + [CLASSES.index("|")] * len(gaps)
