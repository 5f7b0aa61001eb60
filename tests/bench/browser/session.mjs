// One visit to the built site in Chromium, and the things that a user does there.
import { linkSync, readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

import { launchOptions } from "../../browser/playwright.config.js";
import { serveSite } from "../../browser/server.js";

const { chromium } = createRequire(new URL("../../browser/", import.meta.url))("@playwright/test");

const FOLDER = process.env.MAZE_LAB_BENCH;

/** A maze that the native part wrote, such as `perfect-4001`. */
export const mazeFile = (name) => join(FOLDER, name, "000.txt");

/** A folder of mazes that the native part wrote, and the answer row that Dijkstra's algorithm gives for them. */
export function mazeSet(name) {
  const files = readdirSync(join(FOLDER, name)).map((file) => join(FOLDER, name, file));
  return { files, row: readFileSync(join(FOLDER, `${name}.row`), "utf8") };
}

/** Prints one measurement. */
export const report = (measurement) => console.log(JSON.stringify(measurement));

/** A new browser or tab keeps the processor busy for a while, which would be charged to the next measurement. */
export const settle = (page) => page.waitForTimeout(1500);

/** Runs `work` on a page in a browser of its own, so that no measurement inherits another's memory. */
export async function withPage(fragment, work) {
  const [site, browser] = await Promise.all([serveSite(), chromium.launch(launchOptions)]);
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
    await page.goto(site.url + fragment);
    await page.getByTestId("board").waitFor();
    await settle(page);
    return await work(page);
  } finally {
    await browser.close();
    site.close();
  }
}

/** Drags files from the disk onto the window. */
export async function dropFiles(page, files) {
  const client = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await client.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  }
  await client.detach();
}

let drops = 0;

/** Drops a maze, and returns the [moves, coins] that the page shows. */
export async function drop(page, maze) {
  // A new name each time tells this result from the one before.
  const name = `drop-${process.pid}-${++drops}.txt`;
  linkSync(mazeFile(maze), join(FOLDER, name));
  await dropFiles(page, [join(FOLDER, name)]);
  const isShown = (name) => document.querySelector("[data-testid=shown]")?.textContent === name;
  await page.waitForFunction(isShown, name, { polling: 20 });
  await nextFrames(page);
  return Promise.all(["moves", "coins"].map(async (id) => Number(await page.getByTestId(id).textContent())));
}

export const nextFrames = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** The milliseconds of every task that the page's main thread ran during `work`, or after its last `main thread` mark. */
export async function mainThreadTasks(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "blink.user_timing"] });
  await page.evaluate(() => performance.mark("main thread"));
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const main = traceEvents.filter(({ name }) => name === "main thread").sort((a, b) => a.ts - b.ts).at(-1);
  const isTask = ({ name, pid, tid, dur }) => name === "RunTask" && pid === main.pid && tid === main.tid && dur;
  return traceEvents.filter((it) => isTask(it) && it.ts > main.ts).map(({ dur }) => dur / 1000);
}
