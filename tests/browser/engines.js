// The main job of every view in a browser other than Chromium. Run it with `./dev firefox` or `./dev webkit`.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout } from "node:timers/promises";

import { firefox, webkit } from "./drivers.js";
import { serveSite } from "./server.js";

const PATIENCE_MS = 120_000;

const engine = process.argv[2];
const site = await serveSite();
const browser = await { firefox, webkit }[engine]();

const fileAt = (path) => [basename(path), readFileSync(new URL(`../../${path}`, import.meta.url))];
const sample = (side) => fileAt(`static/samples/maze_${side}x${side}.txt`);

/** Waits until the texts of the elements with this test id, joined by |, match. */
async function until(id, pattern) {
  const read = (id) => [...document.querySelectorAll(`[data-testid="${id}"]`)].map((it) => it.textContent).join("|");
  const deadline = Date.now() + PATIENCE_MS;
  while (!pattern.test(await browser.evaluate(read, id)) && Date.now() < deadline) await setTimeout(100);
  assert.match(await browser.evaluate(read, id), pattern);
}

const choose = (...files) =>
  browser.evaluate(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, base64] of files) {
        transfer.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name));
      }
      const input = document.querySelector("[data-testid=open-files]");
      input.files = transfer.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    },
    files.map(([name, content]) => [name, Buffer.from(content).toString("base64")]),
  );

async function assertPainted(id) {
  const colours = await browser.evaluate(async (id) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const canvas = document.querySelector(`[data-testid="${id}"]`);
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  }, id);
  assert.ok(colours > 20, `${id} has only ${colours} colours`);
}

function noteErrors() {
  window.errors = [];
  addEventListener("error", (event) => window.errors.push(event.message));
  addEventListener("unhandledrejection", (event) => window.errors.push(String(event.reason)));
  console.error = (message) => window.errors.push(String(message));
}

/** WebKit gives a sandboxed worker caches, which must not be the site's. */
const NOSY = `import js
if not hasattr(js, "hasTried"):
    js.eval("self.hasTried = true; (async () => (await caches.keys()).forEach(it => caches.delete(it)))().catch(() => {})")
`;

const JOBS = {
  async solve() {
    await browser.go(site.url);
    await browser.evaluate(noteErrors);
    await until("answers", /^1076$/);
    await choose(...[31, 7, 11].map(sample));
    await until("answers", /^33,99,1076$/);
    await assertPainted("board");
  },
  async picture() {
    await choose(...[3, 1, 2].map((part) => fileAt(`tests/pictures/notepad-101-parts-${part}.png`)));
    await until("answers", /^2152$/);
  },
  async play() {
    await browser.go(`${site.url}#/play?seed=3`);
    await until("board-text", /X\.\.P\.X/);
    for (const key of ["r", "ArrowUp", "Enter", "l", "u", "Enter", "ArrowLeft"]) await browser.press(key);
    await until("game-status", /^Player has reached the prize$/);
    await assertPainted("board");
  },
  async learn() {
    await browser.go(`${site.url}#/learn?seed=1`);
    await until("train", /Train/);
    await browser.press(" ");
    await until("steps-done", /^5000$/);
    await until("robot-path", /^1\D+2\D+3\D+4\D+8\D+12$/);
    await assertPainted("q-chart");
  },
  async test() {
    await browser.evaluate(async () => void (await caches.open("secret")));
    await choose(["nosy.py", NOSY + fileAt("tests/programs/coins/four-ways.py")[1]]);
    await until("test-verdict", /no diagonals/);
    await assertPainted("board");
    assert.ok(await browser.evaluate(() => caches.has("secret")), "a program reached the site's caches");
    await choose(fileAt("tests/programs/robot/no-slip.py"));
    await until("test-verdict", /never slipped/);
  },
  async teach() {
    await browser.go(`${site.url}#/teach`);
    await until("notes", /cannot tell/);
    await choose(sample(11), sample(31), ["class.csv", "Name,11x11,31x31\nStudent A,99,1076\nStudent B,99,1078\n"]);
    await until("mark", /^2 of 2\|1 of 2$/);
  },
};

const pictures = new URL("test-results/", import.meta.url);
mkdirSync(pictures, { recursive: true });
try {
  for (const [name, job] of Object.entries(JOBS)) {
    await job().finally(async () => writeFileSync(new URL(`${engine}-${name}.png`, pictures), await browser.screenshot()));
    assert.deepEqual(await browser.evaluate(() => window.errors), []);
    console.log(`${name}: passed in ${browser.version}`);
  }
} finally {
  await browser.close();
  site.close();
}
