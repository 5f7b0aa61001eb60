// What a first visit needs: the problem in words, any keyboard, and a small phone.
import { button, clipboard, download, expect, test, toggle, visit, visitSample } from "./support.js";

const moves = (page) => page.getByTestId("move-count");

test("each view says its problem, and ? gives its rules", async ({ page }) => {
  for (const [view, problem, rule] of [
    ["solve", "fewest coins", "8 neighbours"],
    ["play", "to the prize", "repeats the previous direction"],
    ["learn", "trial and error", "8 times in 10"],
    ["test", "smallest case", "runs unchanged"],
    ["teach", "their own mazes", "secret phrase"],
  ]) {
    await page.goto(`./#/${view}`);
    await expect(page.locator(`main.${view} .side`)).toBeVisible();
    await expect(page.locator(".problem")).toContainText(problem);
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog")).toContainText(rule);
    await page.keyboard.press("Escape");
  }
});

test("Play shows its transcript, and saves its board as the exam's file", async ({ page }) => {
  await visit(page, "#/play?seed=3");
  const atStart = await page.getByTestId("board-text").textContent();
  await page.keyboard.press("r");
  await toggle(page, "Transcript");
  await expect(page.getByTestId("transcript")).toContainText("Turn 1, input: r");
  await toggle(page, "Board");
  const { name, buffer } = await download(page, button(page, "Save as MAZE.TXT"));
  expect([name, buffer.toString().trim()]).toEqual(["MAZE.TXT", atStart.replace("P", ".").trim()]);
});

test("a Cyrillic keyboard plays and undoes", async ({ page }) => {
  await visit(page, "#/play?seed=3");
  const press = (init) =>
    page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })), init);
  await press({ key: "к", code: "KeyR" });
  await expect(moves(page)).toHaveText("1");
  await press({ key: "я", code: "KeyZ", ctrlKey: true });
  await expect(moves(page)).toHaveText("0");
});

test("Enter is a turn after reaching Play by keyboard, and after closing help", async ({ page }) => {
  const turns = page.getByRole("button", { name: /^Transcript/ });
  await visitSample(page);
  await page.keyboard.press("Tab");
  await page.getByRole("link", { name: "Play" }).press("Enter");
  await expect(turns).toContainText("0 turns");
  await page.keyboard.press("Enter");
  await expect(turns).toContainText("1 turn");
  await button(page, "Rules and keys").press("Enter");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Enter");
  await expect(turns).toContainText("2 turns");
});

test("Play's board and pad fit a small phone together", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await visit(page, "#/play?seed=3");
  await expect(page.getByTestId("board")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Down")).toBeInViewport({ ratio: 1 });
});

test("the chart's readout is whole on the 8x8 lake", async ({ page }) => {
  await visit(page, "#/learn?seed=1");
  await toggle(page, "World");
  await page.getByRole("combobox", { name: "World" }).selectOption({ index: 3 });
  await button(page, "Finish now").click();
  const readout = page.getByTestId("chart-readout");
  await expect(readout).toContainText("Step 1,000,000", { timeout: 45_000 });
  expect(await readout.evaluate((it) => it.scrollHeight - it.clientHeight)).toBeLessThanOrEqual(0);
});

test("the hand-in text describes the algorithm that was chosen, also after a reload", async ({ page }) => {
  await visitSample(page);
  await page.getByLabel("Method to hand in").selectOption("A* search");
  await page.reload();
  await button(page, "Copy hand-in text").click();
  await expect.poll(() => clipboard(page)).toMatch(/^Answers: 1076.*Algorithm: A\* search.*time O\(n log n\)/s);
});
