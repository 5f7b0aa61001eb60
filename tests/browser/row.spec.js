// The answer row: what is in it, which rules it follows, and what a link says of it.
import { linkSync, writeFileSync } from "node:fs";

import {
  button, clipboard, command, drop, expect, link, locateBoard, maze, paste, sample, share, test, toggle, unpack, visit,
} from "./support.js";

const answers = (page) => page.getByTestId("answers");
const listed = (page) => page.getByRole("region", { name: "Open mazes" }).getByRole("listitem");
const nodes = (page) => page.evaluate(() => document.querySelectorAll("*").length);

test("the assignment's text loses its worked example and gains the third maze", async ({ page }) => {
  const [example, small, medium] = ["7x7", "11x11", "31x31"].map((size) => sample(`maze_${size}.txt`).buffer);
  await visit(page);
  await paste(page, `An example:\n\n${example}\nSolve these:\n\n${small}\n${medium}`);
  await expect(answers(page)).toHaveText("33,99,1076");
  await page.getByTestId("add-files").setInputFiles({ ...maze("third.txt", "S9G/X5X"), mimeType: "text/plain" });
  await expect(answers(page)).toHaveText("33,99,1076,5");
  await listed(page).first().getByRole("button", { name: "Remove from the row" }).click();
  await expect(answers(page)).toHaveText("99,1076,5");
  await listed(page).last().getByRole("button", { name: "Move up" }).focus();
  for (const row of ["99,5,1076", "5,99,1076"]) {
    await page.keyboard.press("Space");
    await expect(answers(page)).toHaveText(row);
    await expect(page.locator("[aria-label='Move up']:focus")).toBeVisible();
  }
  await page.reload();
  await expect(answers(page)).toHaveText("5,99,1076");
});

test("a failed opening leaves no other maze's answer as the headline", async ({ page }) => {
  await visit(page);
  await drop(page, maze("bad.txt", "S1?/X2G"));
  await expect(page.getByText("No answer")).toBeVisible();
  await expect(page.getByTestId("coins")).toHaveCount(0);
});

test("a link's rules are marked, named in the hand-in text, and stay with its mazes", async ({ page }) => {
  await visit(page, link("solve", [["moves", "4"], ["file", "theirs.txt"], ["content", "S9G\nX1X"]]));
  await expect(page.getByTestId("unusual")).toContainText("4 directions");
  await button(page, "Copy hand-in text").click();
  await expect.poll(() => clipboard(page)).toContain("Answers: 9\nUnusual settings: 4 directions.");
  await drop(page, sample("maze_11x11.txt"), sample("maze_31x31.txt"));
  await expect(answers(page)).toHaveText("99,1076");
  await expect(page.getByTestId("unusual")).toHaveCount(0);
});

test("an objective and a moved end are marked beside the answer, and Reset undoes both", async ({ page }) => {
  await visit(page);
  await drop(page, maze("a.txt", "S9G/X1X"));
  await toggle(page, "Rules");
  await page.getByLabel("Best route").selectOption({ index: 1 });
  await expect(answers(page)).toHaveText("9");
  await button(page, "Move the goal").click();
  await page.mouse.click(...(await locateBoard(page, 3)).centre(1, 1));
  await expect(page.getByTestId("unusual")).toContainText(/most coins.*Goal placed at \(1,1\)/i);
  await button(page, "Reset").click();
  await expect(answers(page)).toHaveText("1");
});

test("a link never holds a class list, nor an answer that is not on screen", async ({ page }) => {
  await visit(page);
  await toggle(page, "Check my answer");
  const check = (text) => page.getByTestId("my-answer").fill(text).then(() => button(page, "Check").click());
  await check("Group 1: 1076\nGroup 2: 1616");
  await expect(page.getByTestId("class-result")).toContainText("1 of 2");
  await page.goBack();
  expect(unpack(await share(page))).not.toContain("Group");
  await expect(page.getByText("may name people")).toBeVisible();
  await check("1234");
  await page.getByTestId("share").click();
  await expect.poll(() => page.url().includes("?s=") && unpack(page.url())).toContain("answer 4\n1234");
  await toggle(page, "Check my answer");
  await page.getByTestId("share").click();
  await expect.poll(() => page.url().includes("?s=") && unpack(page.url())).toMatch(/^(?![^]*answer)[^]*maze_31x31/);
});

test("a verdict goes when its answer is edited", async ({ page }) => {
  await visit(page);
  await toggle(page, "Check my answer");
  await page.getByTestId("my-answer").fill("1076");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("verdict")).toContainText("Correct");
  await page.keyboard.type("1");
  await expect(page.getByTestId("verdict")).toBeEmpty();
});

test("Why follows the objective, and Compare calls nothing best where there is no route", async ({ page }) => {
  await visit(page, link("solve", [["tool", "why"], ["objective", "cheapest"], ["file", "a"], ["content", "S999G\n0XXX0\n00000"]]));
  await expect(page.getByTestId("ties")).toContainText(/6 moves/);
  await drop(page, maze("closed.txt", "SXG/1X1"));
  await toggle(page, "Compare algorithms");
  await expect(page.getByTestId("comparison").getByRole("cell", { name: "No route" })).toHaveCount(8);
});

test("a world file opened on Solve goes to Learn, and costs no maze", async ({ page }) => {
  await visit(page, "#/learn");
  await toggle(page, "World");
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: /^(Save|Download)/ }).first().click()]);
  await visit(page, "#/solve");
  await page.getByTestId("open-files").setInputFiles(await file.path());
  await expect(page).toHaveURL(/#\/learn$/);
  await expect(page.getByTestId("error")).toHaveCount(0);
  await page.goBack();
  await expect(answers(page)).toHaveText("1076");
});

test("Check accepts the page's own row when some mazes were released to spare memory", async ({ page }, info) => {
  test.slow();
  const paths = [...Array(9).keys()].map((index) => info.outputPath(`${index}.txt`));
  const [first, wall] = [`S7G${"X".repeat(3998)}\n`, `${"X".repeat(4001)}\n`];
  writeFileSync(paths[0], first + wall.repeat(4000));
  paths.slice(1).forEach((path) => linkSync(paths[0], path));
  await visit(page);
  await page.getByTestId("open-files").setInputFiles(paths);
  const row = Array(9).fill(7).join();
  await expect(answers(page)).toHaveText(row, { timeout: 90_000 });
  await toggle(page, "Check my answer");
  await page.getByTestId("my-answer").fill(row);
  await button(page, "Check").click();
  await expect(page.getByTestId("verdict").locator(".verdict.right")).toHaveCount(9, { timeout: 60_000 });
});

test("a thousand files are listed a page at a time, and 2,001 are refused", async ({ page }) => {
  const text = command("generate", "--size", "11x11", "--seed", "1");
  const files = (count) => Array.from({ length: count }, (_, index) => maze(`${index}.txt`, text));
  await visit(page);
  await drop(page, ...files(2001));
  await expect(page.getByTestId("error")).toContainText("up to 2,000");
  await expect(answers(page)).toHaveText("1076");
  await drop(page, ...files(1000));
  await expect(answers(page)).toHaveText(/^(\d+,){999}\d+$/);
  expect(await nodes(page)).toBeLessThan(3000);
  await button(page, "Next page").click();
  await expect(listed(page).first()).toContainText("100.txt");
});

const checking = (lines) => link("solve", [["tool", "check"], ["answer", "a: 2\n".repeat(lines)], ["file", "a"], ["content", "S1G"]]);

test("a link with a pile of answers makes a short page", async ({ page }) => {
  await page.goto(`./${checking(10_000)}`);
  await expect(page.getByTestId("mark").first()).toHaveText("0 of 1");
  await expect(page.locator("main.teach")).toContainText("10,000");
  expect(await nodes(page)).toBeLessThan(3000);
});

test("a link that asks for too much is refused", async ({ page }) => {
  const drawings = Array.from({ length: 200 }, (_, key) => [["file", "a"], ["generated", "open 8192 8192 1"], ["drawing", `${key}`]]);
  const turns = [["board", "O.."], ["seed", "1"], ["inputs", "u".repeat(1_000_000)]];
  for (const fragment of [checking(100_000), link("solve", drawings.flat()), link("play", turns)]) {
    await visit(page, fragment);
    await expect(page.getByTestId("error")).toContainText("asks for more than");
  }
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});
