// The three main jobs in Firefox, through WebDriver BiDi. Run it with `./dev firefox`.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

import puppeteer from "puppeteer-core";

import { serveSite } from "./server.js";

const site = await serveSite();
const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
const page = await browser.newPage();
await page.setViewport({ width: 1280, height: 720 });
const errors = [];
page.on("pageerror", (error) => errors.push(error.message));
page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

const find = (id) => page.waitForSelector(`[data-testid="${id}"]`);
const text = async (id) => (await find(id)).evaluate((it) => it.textContent);
const until = (id, pattern) =>
  page.waitForFunction(
    (id, source) => new RegExp(source).test(document.querySelector(`[data-testid="${id}"]`)?.textContent),
    {},
    id,
    pattern.source,
  );

async function assertPainted(id) {
  const colours = await (await find(id)).evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  assert.ok(colours > 20, `${id} has only ${colours} colours`);
}

const JOBS = {
  async solve() {
    await page.goto(site.url);
    await until("answers", /^1076$/);
    const path = (side) => fileURLToPath(new URL(`../../static/samples/maze_${side}x${side}.txt`, import.meta.url));
    await (await find("open-files")).uploadFile(...[31, 7, 11].map(path));
    await until("answers", /^33,99,1076$/);
    await assertPainted("board");
  },
  async play() {
    await page.goto(`${site.url}#/play?seed=3`);
    await until("board-text", /X\.\.P\.X/);
    for (const key of ["r", "ArrowUp", "Enter", "l", "U", "Enter", "ArrowLeft"]) await page.keyboard.press(key);
    await until("game-status", /^Player has reached the prize$/);
    await assertPainted("board");
  },
  async learn() {
    await page.goto(`${site.url}#/learn?seed=1`);
    await (await find("train")).click();
    await until("steps-done", /^5000$/);
    assert.deepEqual((await text("robot-path")).match(/\d+/g), ["1", "2", "3", "4", "8", "12"]);
    await assertPainted("q-chart");
  },
};

try {
  for (const [name, job] of Object.entries(JOBS)) {
    await job();
    assert.deepEqual(errors, []);
    console.log(`${name}: passed in ${await browser.version()}`);
  }
} finally {
  await browser.close();
  site.close();
}
