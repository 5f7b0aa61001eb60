// Seeded mazes, and the windows that show them.
import { FONTS } from "./fonts.mjs";

/** Mulberry32. */
function generator(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (bound) => Math.floor(next() * bound);
  return { below, chance: (share) => next() < share, pick: (items) => items[below(items.length)] };
}

/** Rows of booleans, true for a wall: a backtracker's maze with a few loops. */
function carve(random, width, height, border) {
  const walls = Array.from({ length: height }, () => Array(width).fill(true));
  const trail = [[border, border]];
  walls[border][border] = false;
  while (trail.length > 0) {
    const [x, y] = trail.at(-1);
    const ways = [[2, 0], [-2, 0], [0, 2], [0, -2]].filter(
      ([dx, dy]) => walls[y + dy]?.[x + dx] && x + dx < width - border && y + dy < height - border,
    );
    if (ways.length === 0) {
      trail.pop();
      continue;
    }
    const [dx, dy] = random.pick(ways);
    walls[y + dy / 2][x + dx / 2] = walls[y + dy][x + dx] = false;
    trail.push([x + dx, y + dy]);
  }
  for (let loop = 0; loop < (width * height) / 40; loop++) {
    walls[1 + random.below(height - 2)][1 + random.below(width - 2)] = false;
  }
  return walls;
}

function maze(random, alphabet, sizes) {
  const side = random.pick(sizes);
  const [width, height] = alphabet === "prize" ? [10, 11] : [side, random.chance(0.8) ? side : random.pick(sizes)];
  const [wall, floor, ends] = {
    coins: ["X", "0123456789", "SG"],
    prize: ["X", ".", "OP"],
    dots: ["#", ".", "SG"],
    spaces: ["#", " ", random.pick(["SG", "SE"])],
  }[alphabet];
  const walls = carve(random, width, height, alphabet === "coins" ? 0 : 1);
  const rows = walls.map((row) => row.map((isWall) => (isWall ? wall : random.pick(floor))));
  const open = walls.flatMap((row, y) => row.flatMap((isWall, x) => (isWall ? [] : [[x, y]])));
  for (const end of ends) {
    const [[x, y]] = open.splice(random.below(open.length), 1);
    rows[y][x] = end;
  }
  return rows.map((row) => row.join(""));
}

// Paper, ink, faint ink, highlighted line, and bars.
const LIGHT = [
  ["#fff", "#000", "#777", "#e8f2fe", "#eee"],
  ["#fff", "#333", "#237893", "#ffffd0", "#2c2c2c"],
  ["#fdf6e3", "#586e75", "#93a1a1", "#eee8d5", "#ddd6c1"],
];
const DARK = [
  ["#1e1e1e", "#d4d4d4", "#858585", "#2a2d2e", "#007acc"],
  ["#300a24", "#eee", "#8ae234", "#501a44", "#3c3b37"],
  ["#000", "#3f3", "#cc0", "#222", "#ccc"],
  ["#012456", "#eeedf0", "#ff0", "#123a70", "#fff"],
  ["#282c34", "#abb2bf", "#5c6370", "#2c313c", "#21252b"],
];

const lines = (rows, style = () => "") => rows.map((row, y) => `<div style="${style(y)}">${row || " "}</div>`).join("");

const bar = (text, colour) =>
  `<div style="font:12px sans-serif;padding:6px 10px;background:${colour};color:#888">${text}</div>`;

function withCursor(random, rows) {
  const [x, y] = [random.below(rows[0].length), random.below(rows.length)];
  const cursor = `<span style="position:absolute;height:1lh;border-left:${random.pick([1, 1, 2])}px solid"></span>`;
  return [rows.with(y, rows[y].slice(0, x) + cursor + rows[y].slice(x)), y];
}

const CODE = ["import heapq", "", "def solve(maze):", "    best = {start: (0, 0)}", "    for dx, dy in MOVES:", "        x = 10 + dx"];

const WINDOWS = {
  notepad: (random, rows, [, , , , bars]) =>
    bar("maze_31x31.txt - Notepad", bars) + bar("File &nbsp; Edit &nbsp; View", "none") +
    `<div style="border-top:1px solid #ccc;padding:4px 60px ${random.pick([8, 30])}px 6px">${lines(withCursor(random, rows)[0])}</div>` +
    bar("Ln 1, Col 1 &nbsp; 100% &nbsp; Windows (CRLF) &nbsp; UTF-8", bars),

  editor(random, rows, [, , faint, highlight, bars]) {
    const [marked, current] = withCursor(random, rows);
    const numbers = [...rows, ""].map((_, y) => `${y + 1}`).slice(0, rows.length + random.below(2));
    const files = ["EXPLORER", "main.py", "maze_11x11.txt", "maze_31x31.txt", "maze_101x101.txt", "README.md"];
    const side = `<div style="font:13px/22px sans-serif;padding:0 12px;background:${highlight}">${lines(files)}</div>`;
    const gap = random.pick(["1ch", "1ch", "12px", "24px"]);
    return `${bar("main.py &nbsp; maze.txt ×", bars)}<div style="display:flex;padding:4px 0 16px">${random.chance(0.4) ? side : ""}
      <div style="text-align:right;padding:0 ${gap} 0 14px;color:${faint}">${lines(numbers)}</div>
      <div>${lines(marked, (y) => `padding-right:40px;${y === current ? `background:${highlight}` : ""}`)}</div>
      ${random.chance(0.3) ? `<div style="border-left:1px solid ${faint};padding:0 20px">${lines(CODE)}</div>` : ""}
      </div>${bar("Ln 4, Col 6 &nbsp; Spaces: 4", bars)}`;
  },

  terminal(random, rows, [, , faint]) {
    const prompt = `<span style="color:${faint}">${random.pick(["~/project$", "$", "PS C:\\Users\\lab>", "lab@pc-0312:~$"])}</span> `;
    const size = random.chance(0.2) ? [`${rows[0].length} ${rows.length}`] : [];
    const after = random.pick([[], [], ["Coins: 1076"], ["Move (U/D/L/R):"]]);
    const cursor = `<span style="background:currentColor"> </span>`;
    return `<div style="padding:6px 40px 20px 6px">${lines([`${prompt}cat maze.txt`, ...size, ...rows, ...after, prompt + cursor])}</div>`;
  },

  page: (random, rows) =>
    `<div style="padding:20px 30px">${lines([random.pick(["The next maze:", "Maze 2 (31 x 31)"]), ...random.pick([[], [""]]), ...rows, "", "Find the best route."])}</div>`,

  cropped: (random, rows) => `<div style="padding:${8 + random.below(12)}px">${lines(rows)}</div>`,

  sheet(random, rows) {
    const [width, rule] = [random.pick([20, 28, 40, 64]), random.pick(["#d4d4d4", "#e2e2e2", "#999"])];
    const align = random.pick([null, null, "center"]);
    const cell = (text, style) => `<td style="border:1px solid ${rule};min-width:${width - 7}px;padding:1px 3px;${style}">${text}</td>`;
    const header = (text) => cell(text, "background:#eee;color:#555;text-align:center");
    const letter = (x) => (x < 26 ? "" : "A") + String.fromCharCode(65 + (x % 26));
    const spare = random.below(3);
    const cells = [...rows, ...Array(spare).fill("")].map((row) => [...row.padEnd(rows[0].length + spare)]);
    const body = cells.map((row, y) =>
      header(y + 1) + row.map((it) => cell(it, `text-align:${align ?? (/\d/.test(it) ? "right" : "left")}`)).join(""),
    );
    const table = [header("") + cells[0].map((_, x) => header(letter(x))).join(""), ...body];
    return `${bar("File &nbsp; Home &nbsp; Insert", "#217346")}<table style="border-collapse:collapse;margin-bottom:24px;margin-right:24px">
      <tr>${table.join("<tr>")}</table>`;
  },
};

/**
 * The scene of a seed, in the fonts of `set`. Of every ten seeds, seven are monospaced, one is a
 * spreadsheet, one is proportional, and one is monospaced with part of the maze cut off.
 */
export function scene(set, seed) {
  const random = generator(seed);
  const kind = { 7: "spreadsheet", 8: "proportional", 9: "cut off" }[seed % 10] ?? "monospaced";
  const isMonospaced = kind === "monospaced" || kind === "cut off";
  const alphabet = random.pick([...Array(7).fill("coins"), "prize", ...(isMonospaced ? ["dots", "spaces"] : [])]);
  const sizes = kind === "spreadsheet" ? [7, 11, 15, 21, 31] : [7, 11, 11, 15, 21, 31, 31, 31, 51, 101];
  const rows = maze(random, alphabet, sizes);
  const isLarge = Math.max(rows.length, rows[0].length) > 60;
  const frame = kind === "spreadsheet" ? "sheet" : random.pick(["notepad", "editor", "editor", "terminal", "page", "cropped"]);
  const separator = frame !== "sheet" && !isLarge && random.chance(alphabet === "prize" ? 0.5 : 0.1) ? " " : "";
  const colours = frame === "sheet" ? LIGHT[0] : random.pick(random.chance(0.5) ? LIGHT : DARK);
  const size = random.pick(isLarge ? [9, 10, 11, 12, 13, 14] : [10, 11, 12, 13, 13, 14, 14, 15, 16, 18, 22]);
  const shown = rows.map((row) => [...row].join(separator));
  return {
    seed, kind, alphabet, frame, rows, size,
    font: random.pick(FONTS[set][isMonospaced ? "monospaced" : "proportional"]),
    scale: random.pick([1, 1, 1, 1.25, 1.5, 2]),
    shrink: random.chance(0.25) ? random.pick([0.6, 0.7, 0.8, 0.9]) : 1,
    quality: random.chance(0.3) ? random.pick([60, 70, 80, 90]) : null,
    // Chromium on Linux either hints glyphs to whole pixels or places them exactly.
    style: `background:${colours[0]};color:${colours[1]};font-size:${size}px;line-height:${random.pick([1.1, 1.2, 1.2, 1.35, 1.5])};
      text-rendering:${random.pick(["auto", "geometricPrecision"])};font-variant-ligatures:none`,
    html: WINDOWS[frame](random, shown, colours),
    cut: kind === "cut off" ? { side: random.pick(["top", "bottom", "bottom", "right"]), share: 0.1 + random.below(100) / 500 } : null,
  };
}
