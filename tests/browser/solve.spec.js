import { writeFile } from "node:fs/promises";

import {
  button, clipboard, command, corpus, countInk, download, drop, expect, ink, locateBoard, maze, sample, test, toggle, visitSample,
} from "./support.js";

test.beforeEach(({ page }) => visitSample(page));

test("opens with a sample solved, and all of the answer in sight", async ({ page }) => {
  await expect(page.getByTestId("coins")).toHaveText("1076");
  await expect(page.getByTestId("moves")).toHaveText("227");
  await expect(page.getByText("Time O(n), space O(n)")).toBeInViewport();
  await expect(page.getByTestId("answers")).toBeInViewport();
  await expect(page.getByTestId("board")).toBeInViewport({ ratio: 1 });
  expect(page.workers()).toHaveLength(1);
});

for (const order of [[101, 11, 31], [31, 101, 11]]) {
  test(`the course mazes, dropped as ${order}, give the published row`, async ({ page }) => {
    await drop(page, ...order.map((side) => corpus(`course/maze_${side}x${side}.txt`)));
    await expect(page.getByTestId("answers")).toHaveText("99,1076,1763");
    await toggle(page, "Rules");
    await page.getByLabel("Moves", { exact: true }).selectOption("4 directions");
    await expect(page.getByTestId("answers")).toHaveText("191,1616,2480");
  });
}

for (const deviceScaleFactor of [1, 2]) {
  test.describe(`at ${deviceScaleFactor} pixels a point`, () => {
    test.use({ deviceScaleFactor });

    test("the canvas shows each wall, digit, end and cell of the route", async ({ page }) => {
      const file = sample("maze_7x7.txt");
      await drop(page, file);
      await expect(page.getByTestId("sum")).toHaveText("6+1+3+4+4+7+3+0+5");
      const route = (await page.getByTestId("route").textContent()).trim().split(" ");
      const board = await locateBoard(page, 7);
      expect(board.block).toBe(Math.floor(board.block));
      expect(board.block).toBeGreaterThan(80 * deviceScaleFactor);
      const inks = { S: "--green", G: "--orange", X: "--wall" };
      const rows = file.buffer.toString().trim().split("\n");
      const cells = rows.flatMap((row, y) => [...row].map((symbol, x) => ({ symbol, x, y })));
      const expected = cells.map(({ symbol, x, y }) => inks[symbol] ?? (route.includes(`(${x},${y})`) ? "--accent" : "--floor"));
      // Above the digit or letter, but still on its bead or badge.
      const drawn = await board.colours(cells.map(({ x, y }) => [x + 0.5, y + 0.25]));
      expect(drawn).toEqual(await Promise.all(expected.map((variable) => ink(page, variable))));
      expect(await countInk(page.getByTestId("board"), "--muted")).toBeGreaterThan(500);
    });
  });
}

test("the board zooms and pans by wheel, drag and keys, and fits again", async ({ page }) => {
  const canvas = page.getByTestId("board");
  const picture = () => canvas.evaluate((it) => it.toDataURL());
  const fitted = await picture();
  const seen = [fitted];
  const expectChange = async () => {
    await expect.poll(async () => seen.includes(await picture())).toBe(false);
    seen.push(await picture());
  };
  await page.mouse.move(430, 380);
  await page.mouse.wheel(0, -240);
  await expectChange();
  await page.mouse.down();
  await page.mouse.move(380, 330);
  await page.mouse.up();
  await expectChange();
  for (const key of ["+", "ArrowDown"]) {
    await page.keyboard.press(key);
    await expectChange();
  }
  await page.keyboard.press("0");
  await expect.poll(async () => (await picture()) === fitted).toBe(true);
});

test("no route is a result of its own, with the reachable area shaded", async ({ page }) => {
  await drop(page, maze("closed.txt", "SXG/1X1"));
  await expect(page.getByTestId("answers")).toHaveText("no-route");
  await expect(page.getByText("The start reaches 2 cells")).toBeVisible();
  await expect(page.getByTestId("coins")).toHaveCount(0);
  const [reached, unreached] = await (await locateBoard(page, 3)).colours([[0.1, 1.1], [2.1, 1.1]]);
  expect(unreached).toBe(await ink(page, "--floor"));
  expect(reached).not.toBe(unreached);
});

test("the hand-in text has the row, each maze in full and the complexity", async ({ page }) => {
  await page.getByTestId("open-files").setInputFiles(
    [sample("maze_11x11.txt"), sample("maze_7x7.txt"), maze("z<b>.txt", "S1?/X2G")].map((it) => ({ ...it, mimeType: "text/plain" })),
  );
  await expect(page.getByTestId("answers")).toHaveText("33,99,error");
  await expect(page.getByTestId("error")).toContainText("z<b>.txt: Line 1, column 3");
  await button(page, "Copy hand-in text").click();
  await expect(page.getByText("Copied the hand-in text.")).toBeVisible();
  const text = await clipboard(page);
  for (const part of ["Answers: 33,99,error", "6+1+3+4+4+7+3+0+5 = 33", "(2,2) (3,2)", "8 directions", "z<b>.txt", "time O(n), space O(n)"]) {
    expect(text).toContain(part);
  }
  expect((await download(page, button(page, "Download"))).buffer.toString()).toBe(text);
});

test("text is solved when pasted on the page or typed into Paste", async ({ page }) => {
  await page.evaluate(() => navigator.clipboard.writeText("S9G\nX1X"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.getByTestId("answers")).toHaveText("1");
  await button(page, "Paste").click();
  await expect(page.getByTestId("maze-text")).toBeFocused();
  await expect(page.getByTestId("error")).toHaveCount(0);
  await page.keyboard.type("S1234\nXXX5G");
  await expect(page.getByTestId("coins")).toHaveText("6");
});

test("a large file gives the command's answer, a summary on screen and the whole route to download", async ({ page }, info) => {
  const path = info.outputPath("large.txt");
  await writeFile(path, command("generate", "--size", "1501x1501", "--seed", "1"));
  const { coins, moves } = JSON.parse(command("solve", "--json", path));
  await page.getByTestId("open-files").setInputFiles(path);
  await expect(page.getByTestId("coins")).toHaveText(String(coins));
  await expect(page.getByTestId("route")).toContainText("more, all in the download");
  await expect(page.getByTestId("notes")).toContainText("too large to keep");
  const canvas = page.getByTestId("board");
  expect(await countInk(canvas, "--accent")).toBeGreaterThan(100);
  const text = (await download(page, button(page, "Download"))).buffer.toString();
  expect(text.match(/\(\d+,\d+\)/g)).toHaveLength(moves + 1);
  await canvas.focus();
  for (let step = 0; step < 11; step += 1) await page.keyboard.press("+");
  await expect.poll(() => countInk(canvas, "--muted")).toBeGreaterThan(200);
  await page.reload();
  await expect(page.getByTestId("error")).toContainText("large.txt: This file was too large to keep");
});
