// Renders scenes in Chromium, and judges what the command makes of them.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { fontFile, installFonts } from "./fonts.mjs";
import { scene } from "./scenes.mjs";

export const OUTCOMES = ["exact", "exact, warned", "wrong, warned", "refused", "silently wrong"];

// The reader's constants were chosen on the tuning set. The final set only measures it.
const FIRST_SEEDS = { tuning: 0, final: 100_000 };

/** The fewest pixels to a column of text that count as legible. */
const LEGIBLE = 5;

/** Runs in the page. Gives the part of it to capture, and the width of a digit. */
async function measure(cut) {
  await document.fonts.load("12px shown");
  const whole = document.querySelector("main").getBoundingClientRect();
  const clip = { x: 0, y: 0, width: Math.ceil(whole.width), height: Math.ceil(whole.height) };
  if (cut) {
    const rows = [...document.querySelectorAll("main div")].filter((it) => !it.querySelector("div") && /^[\dXSGOPE#. ]{7,}$/.test(it.textContent));
    const text = new Range();
    text.selectNodeContents(rows[0]);
    const { top, right, width } = text.getBoundingClientRect();
    const { bottom } = rows.at(-1).getBoundingClientRect();
    // Rounded up to a whole row or column, so that something is always lost.
    const lostRows = Math.max(cut.share, 1 / rows.length) * (bottom - top);
    if (cut.side === "right") clip.width = Math.floor(right - Math.max(cut.share, 1 / rows[0].textContent.length) * width);
    if (cut.side === "bottom") clip.height = Math.floor(bottom - lostRows);
    if (cut.side === "top") clip.height -= clip.y = Math.ceil(top + lostRows);
  }
  return { clip, digit: document.querySelector("i").getBoundingClientRect().width / 10 };
}

/** Runs in the page, and does to a picture what a chat program does. */
async function resend([png, shrink, quality]) {
  const image = new Image();
  image.src = `data:image/png;base64,${png}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width * shrink, image.height * shrink].map(Math.round);
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL(quality ? "image/jpeg" : "image/png", quality / 100).split(",")[1];
}

/** Gives a function from a scene to its picture and the pixels that a column of text has in it. */
export function camera(browser) {
  const pages = new Map();
  return async ({ font, style, html, scale, shrink, quality, cut }) => {
    if (!pages.has(scale)) pages.set(scale, await browser.newPage({ deviceScaleFactor: scale, viewport: { width: 400, height: 200 } }));
    const page = pages.get(scale);
    await page.setContent(`<!doctype html><meta charset="utf-8"><style>
      @font-face { font-family: shown; src: url(data:font/woff2;base64,${readFileSync(fontFile(font), "base64")}) }
      body { margin: 0; font-family: shown; ${style} } main { width: max-content } div:not(:has(div, table)), td { white-space: pre }
      </style><main>${html}</main><i style="font-style:normal;visibility:hidden">0000000000</i>`);
    const { clip, digit } = await page.evaluate(measure, cut);
    let picture = await page.screenshot({ clip, fullPage: true });
    if (shrink < 1 || quality) {
      picture = Buffer.from(await page.evaluate(resend, [picture.toString("base64"), shrink, quality]), "base64");
    }
    return { picture, extension: quality ? "jpg" : "png", column: digit * scale * shrink };
  };
}

/** What `maze-lab convert` makes of a picture of `rows`, beside what it makes of their text. */
export function outcome(command, file, rows) {
  const truth = spawnSync(command, ["convert", "-"], { input: rows.join("\n"), encoding: "utf8" });
  const read = spawnSync(command, ["convert", file], { encoding: "utf8" });
  if (truth.status !== 0 || ![0, 2].includes(read.status)) throw new Error(`${file}: ${truth.stderr}${read.stderr}`);
  if (read.status === 0) return read.stdout === truth.stdout ? "exact" : "silently wrong";
  if (read.stdout === "") return "refused";
  return read.stdout === truth.stdout ? "exact, warned" : "wrong, warned";
}

/** Renders `count` scenes of a set of fonts into `folder`, and runs the command on each. */
export async function trials(browser, { command, folder, set, count }) {
  installFonts(set);
  const shoot = camera(browser);
  const results = [];
  for (let seed = FIRST_SEEDS[set]; results.length < count; seed++) {
    const shown = scene(set, seed);
    const { picture, extension, column } = await shoot(shown);
    const file = join(folder, `${seed}-${shown.font}-${column.toFixed(1)}px.${extension}`);
    writeFileSync(file, picture);
    const kind = column < LEGIBLE && !shown.cut ? `under ${LEGIBLE} pixels a column` : shown.kind;
    results.push({ file, kind, outcome: outcome(command, file, shown.rows) });
  }
  return results;
}
