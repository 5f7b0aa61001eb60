// The page with large or many mazes: how long it blocks, how smoothly it pans, and what memory it keeps.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { drop, dropFiles, mainThreadTasks, mazeSet, nextFrames, report, settle, withPage } from "./session.mjs";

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

/** Opens 1,000 small files at once, each time in a new browser. Tracing slows the page, so it has its own runs. */
export async function manyFiles() {
  const { files, row } = mazeSet("braided-31");
  const ways = {
    chosen: (page) => page.getByTestId("open-files").setInputFiles(files),
    dropped: (page) => dropFiles(page, files),
  };
  const longest = async (page, work) => (await mainThreadTasks(page, work)).reduce((most, task) => Math.max(most, task));
  for (const [way, hand] of Object.entries(ways)) {
    const open = async (page) => {
      const began = performance.now();
      await hand(page);
      const isWhole = (row) => document.querySelector("[data-testid=answers]")?.textContent === row;
      await page.waitForFunction(isWhole, row, { polling: 20, timeout: 120_000 });
      await nextFrames(page);
      return performance.now() - began;
    };
    const openAndStore = (page) => open(page).then(() => settle(page));
    report({ who: `files ${way}`, value: await bestOfThree(open) });
    report({ who: `files ${way} task`, value: await bestOfThree((page) => longest(page, () => openAndStore(page))) });
    const afterHandOver = async (page) => {
      await page.evaluate(() => {
        for (const type of ["drop", "change"]) addEventListener(type, () => performance.mark("main thread"), true);
      });
      return longest(page, () => openAndStore(page));
    };
    report({ who: `files ${way} later task`, value: await bestOfThree(afterHandOver) });
  }
  const dropOnEmptyPage = async (page) => {
    await page.goto("about:blank");
    await page.evaluate(() => (window.ondragover = window.ondrop = (event) => event.preventDefault()));
    return longest(page, () => dropFiles(page, files).then(() => settle(page)));
  };
  report({ who: "empty page task", value: await bestOfThree(dropOnEmptyPage) });
}

async function bestOfThree(measure) {
  const values = [];
  for (let round = 0; round < 3; round++) values.push(await withPage("", measure));
  return Math.min(...values);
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

/** The resident megabytes of each of the browser's renderers. The largest holds the page and its worker. */
async function rendererMemory(page) {
  const client = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await client.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
  return sizes.match(/\d+/g).map((kilobytes) => kilobytes / 1024);
}

export const twentyMazes = (families) =>
  withPage("", async (page) => {
    const [megabytes, all] = [[], []];
    for (let index = 0; index < 20; index++) {
      await drop(page, `${families[index % families.length]}-4001`);
      const renderers = await rendererMemory(page);
      megabytes.push(Math.max(...renderers));
      all.push(renderers.reduce((sum, size) => sum + size));
    }
    report({ who: "after twenty", value: megabytes.at(-1) });
    report({ who: "all after twenty", value: all.at(-1) });
    report({ who: "first ten", value: Math.max(...megabytes.slice(0, 10)) });
    report({ who: "last ten", value: Math.max(...megabytes.slice(10)) });
  });
