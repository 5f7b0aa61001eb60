import { button, clipboard, corpus, download, drop, expect, ink, locateBoard, maze, test, toggle, visit } from "./support.js";

const WIN = "Player has reached the prize";
const STEPS = { u: [0, -1], d: [0, 1], l: [-1, 0], r: [1, 0] };
const ARROWS = { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" };

const status = (page) => page.getByTestId("game-status");
const rows = async (page) => (await page.getByTestId("board-text").textContent()).split("\n");

function find(rows, symbol) {
  const y = rows.findIndex((row) => row.includes(symbol));
  return [rows[y].indexOf(symbol), y];
}

/** A shortest way to the prize as letters, found here from the text alone. */
function wayToPrize(rows) {
  const queue = [[...find(rows, "O"), ""]];
  const seen = new Set();
  for (const [x, y, way] of queue) {
    if (rows[y][x] === "P") return way;
    for (const [letter, [dx, dy]] of Object.entries(STEPS)) {
      const place = `${x + dx},${y + dy}`;
      if (rows[y + dy][x + dx] !== "X" && !seen.has(place)) queue.push([x + dx, y + dy, way + letter]);
      seen.add(place);
    }
  }
  throw new Error("The prize cannot be reached.");
}

/** On both boards the player starts under a wall. */
async function winByKeyboard(page) {
  const before = await rows(page);
  const way = wayToPrize(before);
  await expect(page.getByText(`fewest possible: ${way.length}`)).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("no previous direction");
  await page.keyboard.press("U");
  await expect(status(page)).toContainText("Blocked by a wall");
  await page.keyboard.press("w");
  await expect(status(page)).toContainText("U, D, L or R");
  expect(await rows(page)).toEqual(before);
  expect(way, "the seed should give a repeat, for Enter").toMatch(/(.)\1/);
  for (const [index, letter] of [...way].entries()) {
    await page.keyboard.press(letter === way[index - 1] ? "Enter" : [letter, letter.toUpperCase(), ARROWS[letter]][index % 3]);
  }
  await expect(status(page)).toHaveText(WIN);
  await expect(page.getByTestId("move-count")).toHaveText(String(way.length));
  const won = before.map((row) => row.replace("O", ".").replace("P", "O"));
  await page.keyboard.press("l");
  expect(await rows(page)).toEqual(won);
}

test("the built-in board is won by keyboard with no click first", async ({ page }) => {
  await visit(page, "#/play?seed=3");
  const board = await rows(page);
  expect([board[0].length, board.length, ...find(board, "O")]).toEqual([10, 11, 4, 5]);
  await winByKeyboard(page);
});

test("the exam's own board is won by keyboard", async ({ page }) => {
  const file = corpus("prize/MAZE.TXT");
  await visit(page, "#/play?seed=3");
  await drop(page, file);
  await expect(page.getByText("MAZE.TXT, seed 3")).toBeVisible();
  const cleared = (text) => text.replace("P", ".").trim().split(/\s+/);
  expect(cleared((await rows(page)).join("\n"))).toEqual(cleared(file.buffer.toString()));
  await winByKeyboard(page);
});

test("the canvas shows what the text shows", async ({ page }) => {
  await visit(page, "#/play?seed=3");
  const inks = { X: "--wall", ".": "--floor", O: "--accent", P: "--orange" };
  await page.keyboard.press("r");
  await expect(status(page)).toContainText("(5,5)");
  const cells = (await rows(page)).flatMap((row, y) => [...row].map((symbol, x) => ({ symbol, at: [x + 0.5, y + 0.2] })));
  const drawn = await (await locateBoard(page, 10)).colours(cells.map(({ at }) => at));
  expect(drawn).toEqual(await Promise.all(cells.map(({ symbol }) => ink(page, inks[symbol]))));
});

test("keys still play after a click, and leave fields, shortcuts and tabbed-to buttons alone", async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 500 });
  await visit(page, "#/play?seed=3");
  for (const key of ["ArrowDown", "ArrowUp", "Space"]) await page.keyboard.press(key);
  await page.waitForTimeout(200);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await button(page, "Hint").click();
  await page.keyboard.press("ArrowRight");
  await button(page, "Hint").click();
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("Moved right to (6,5).");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("Moved right to (5,5).");
  const event = { key: "l", ctrlKey: true, bubbles: true, cancelable: true };
  expect(await page.evaluate((event) => document.body.dispatchEvent(new KeyboardEvent("keydown", event)), event)).toBe(true);
  await toggle(page, "Board");
  await page.getByLabel("Seed").pressSequentially("r");
  await expect(page.getByText("A seed is a whole number")).toBeVisible();
  await expect(status(page)).toHaveText("Moved right to (5,5).");
});

test("a seed reproduces the prize, and hints lead to it by the pad", async ({ page }) => {
  await visit(page, "#/play?seed=3");
  const first = await rows(page);
  await button(page, "New game").click();
  await toggle(page, "Board");
  await expect(page.getByLabel("Seed")).not.toHaveValue("3");
  await page.getByLabel("Seed").fill("3");
  await expect.poll(() => rows(page)).toEqual(first);
  for (let left = wayToPrize(first).length; left > 0; left -= 1) {
    await button(page, "Hint").click();
    await expect(status(page)).toContainText(`The prize is ${left} move`);
    const [, word] = (await status(page).textContent()).match(/go (\w+)/);
    await page.getByRole("group", { name: "Direction pad" }).getByRole("button", { name: word }).click();
  }
  await expect(status(page)).toHaveText(WIN);
});

test("the transcript has each input and the board after it", async ({ page }) => {
  await visit(page, "#/play?seed=3");
  await drop(page, maze("tiny.txt", "XXXX/XO.X/XXXX"));
  await expect(page.getByTestId("board-text")).toContainText("XOPX");
  for (const key of ["l", "ArrowRight"]) await page.keyboard.press(key);
  await toggle(page, "Transcript");
  await button(page, "Copy transcript").click();
  await expect(page.getByText("Copied the transcript.")).toBeVisible();
  const text = await clipboard(page);
  expect(text).toContain("Turn 1, input: l\nXXXX\nXOPX\nXXXX\nBlocked");
  expect(text).toContain(`Turn 2, input: R\nXXXX\nX.OX\nXXXX\n${WIN}`);
  expect((await download(page, button(page, "Download"))).buffer.toString()).toBe(text);
});

test("a maze is sent from Solve, and one that cannot be played says why", async ({ page }) => {
  await visit(page);
  await toggle(page, "Save or send");
  await button(page, "Send to Play").click();
  await expect(page).toHaveURL(/#\/play$/);
  const sent = await rows(page);
  expect([sent.length, ...find(sent, "O")]).toEqual([31, 8, 2]);
  await drop(page, maze("wide.txt", `S${"0".repeat(20_000)}G`));
  await expect(page.getByTestId("error")).toContainText("16,384 cells");
  expect(await rows(page)).toEqual(sent);
});
