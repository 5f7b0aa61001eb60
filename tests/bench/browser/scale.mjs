// The page with large or many mazes: how long it blocks, how smoothly it pans, and what memory it keeps.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { drop, dropFiles, mainThreadTasks, mazeSet, nextFrames, report, withPage } from "./session.mjs";

const FRAMES = 60;

export async function longestTask(families) {
  const longest = [];
  for (const family of families) {
    await withPage("", async (page) => {
      longest.push(Math.max(...(await mainThreadTasks(page, () => drop(page, `${family}-4001`)))));
    });
  }
  report({ who: "longest task", value: Math.max(...longest) });
}

/** Opens 1,000 small files at once, each time in a new browser. Tracing slows the page, so it has its own run. */
export async function manyFiles() {
  const { files, row } = mazeSet("braided-31");
  const open = async (page) => {
    const began = performance.now();
    await dropFiles(page, files);
    const isWhole = (row) => document.querySelector("[data-testid=answers]")?.textContent === row;
    await page.waitForFunction(isWhole, row, { polling: 20, timeout: 120_000 });
    await nextFrames(page);
    return performance.now() - began;
  };
  const times = [];
  for (let round = 0; round < 3; round++) times.push(await withPage("", open));
  report({ who: "many files", value: Math.min(...times) });
  const tasks = await withPage("", (page) => mainThreadTasks(page, () => open(page)));
  report({ who: "many files task", value: tasks.reduce((longest, task) => Math.max(longest, task)) });
}

/** Drags the board diagonally there and back, 12 pixels a frame. Returns the mean time between frames. */
const drag = (board) =>
  board.evaluate(async (canvas, frames) => {
    const frame = () => new Promise(requestAnimationFrame);
    const point = (type, offset) =>
      canvas.dispatchEvent(new PointerEvent(type, { pointerId: 1, clientX: 200 + offset, clientY: 150 + offset }));
    const began = await frame();
    let now = began;
    point("pointerdown", 0);
    for (let step = 1; step <= frames; step++) {
      // It stops short of where it began, so that the picture must have changed.
      point("pointermove", 12 * Math.min(step, frames + 4 - step));
      now = await frame();
    }
    point("pointerup", 48);
    return (now - began) / frames;
  }, FRAMES);

/** Pans at every zoom from the overview to the digits. Returns the worst frame time and work a frame. */
async function explore(page) {
  const board = page.getByTestId("board");
  const picture = () => board.screenshot();
  const worst = { frame: 0, work: 0 };
  for (;;) {
    const wider = await picture();
    await board.press("+");
    await nextFrames(page);
    const before = await picture();
    if (before.equals(wider)) return worst;
    let frame;
    const tasks = await mainThreadTasks(page, async () => (frame = await drag(board)));
    assert(!before.equals(await picture()), "The board did not move.");
    const work = tasks.reduce((sum, task) => sum + task) / FRAMES;
    [worst.frame, worst.work] = [Math.max(worst.frame, frame), Math.max(worst.work, work)];
  }
}

export async function panning() {
  for (const [side, maze] of [[31, "sample"], [4001, "perfect-4001"], [8001, "perfect-8001"]]) {
    await withPage("", async (page) => {
      const began = performance.now();
      const answer = await drop(page, maze);
      report({ who: "drop to result", family: "perfect", side, value: performance.now() - began, answers: [answer] });
      const { frame, work } = await explore(page);
      report({ who: "frame", side, value: frame });
      report({ who: "frame work", side, value: work });
    });
  }
}

/** The resident megabytes of the browser's renderers, which hold the page and its worker. */
async function rendererMemory(page) {
  const client = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await client.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
  return sizes.match(/\d+/g).reduce((sum, kilobytes) => sum + kilobytes / 1024, 0);
}

export const twentyMazes = (families) =>
  withPage("", async (page) => {
    const megabytes = [];
    for (let index = 0; index < 20; index++) {
      await drop(page, `${families[index % families.length]}-4001`);
      megabytes.push(await rendererMemory(page));
    }
    report({ who: "after twenty", value: megabytes.at(-1) });
    report({ who: "first ten", value: Math.max(...megabytes.slice(0, 10)) });
    report({ who: "last ten", value: Math.max(...megabytes.slice(10)) });
  });
