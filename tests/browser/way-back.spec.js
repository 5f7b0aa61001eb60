import {
  button, command, drop, expect, goTo, link, maze, mazeLink, pack, paint, paste, sample, share, test, toggle, visit,
} from "./support.js";

const answers = (page) => page.getByTestId("answers");
const goBack = (page) => page.getByTestId("go-back").click();
const listed = (page) => page.getByRole("region", { name: "Open mazes" }).getByRole("listitem");
const status = (page) => page.getByTestId("game-status");
const THREE = ["maze_7x7.txt", "maze_11x11.txt", "maze_31x31.txt"].map(sample);
const WIN = "Player has reached the prize";

async function openThree(page) {
  await visit(page);
  await drop(page, ...THREE);
  await expect(answers(page)).toHaveText("33,99,1076");
}

async function win(page) {
  while ((await status(page).textContent()) !== WIN) {
    await button(page, "Hint").click();
    await expect(status(page)).toContainText("Hint: go");
    await page.keyboard.press((await status(page).textContent()).match(/go (\w)/)[1]);
    await expect(status(page)).not.toContainText("Hint");
  }
}

async function inNewTab(page, fragment) {
  const context = page.context();
  await page.goto("about:blank");
  await page.close();
  const other = await context.newPage();
  await visit(other, fragment);
  return other;
}

test("after the tab is closed, a link shows, and files and a won game can be brought back", async ({ page }) => {
  await openThree(page);
  await goTo(page, "Play");
  await win(page);
  page = await inNewTab(page, mazeLink("S9G/X1X"));
  await expect(answers(page)).toHaveText("1");
  await goBack(page);
  await expect(answers(page)).toHaveText("33,99,1076");
  page = await inNewTab(page, "#/play?seed=3");
  await expect(page.getByText("0 turns", { exact: true })).toBeVisible();
  await goBack(page);
  await expect(status(page)).toHaveText(WIN);
});

test("a typed maze outlasts its tab and a link, even with an error", async ({ page }) => {
  await visit(page);
  await button(page, "Paste").click();
  await page.getByTestId("maze-text").fill("S1?4\nXX5G");
  await expect(page.getByTestId("error")).toContainText("column 3");
  page = await inNewTab(page, mazeLink("S9G/X1X"));
  await drop(page, THREE[0]);
  await page.getByRole("button", { name: "Pasted text error" }).click();
  await button(page, "Mend the text").click();
  await expect(page.getByTestId("maze-text")).toHaveValue("S1?4\nXX5G");
});

for (const [kind, arrive] of Object.entries({
  "a link": (page) => visit(page, "#/play?seed=3"),
  "one's own Share": (page) => visit(page, "#/play").then(() => share(page)),
})) {
  test(`going Back to ${kind} from another view changes only the view`, async ({ page }) => {
    await arrive(page);
    await goTo(page, "Solve");
    await goTo(page, "Play");
    await win(page);
    await page.goBack();
    await expect(answers(page)).toBeVisible();
    await page.goBack();
    await expect(status(page)).toHaveText(WIN);
    await page.reload();
    await expect(status(page)).toHaveText(WIN);
  });
}

test("a reload after Share shows what it showed before, also what the link left out", async ({ page }) => {
  await openThree(page);
  await paint(page, 7, [3, 0]);
  await expect(listed(page)).toHaveCount(4);
  await share(page);
  await page.reload();
  await expect(page.getByTestId("shown")).toHaveText("Drawing 1");
  await expect(listed(page)).toHaveCount(4);
  await drop(page, ...[1, 2, 3].map((seed) => maze(`${seed}.txt`, command("generate", "--size", "150x150", "--seed", `${seed}`))));
  await expect(answers(page)).toHaveText(/^\d+,\d+,\d+$/);
  await expect(page.getByTestId("shown")).toHaveText("1.txt");
  const row = await answers(page).textContent();
  await share(page);
  await expect(page.getByText("room only for the maze on show")).toBeVisible();
  await page.reload();
  await expect(answers(page)).toHaveText(row);
});

test("a tab that only looks keeps its work when another changes things", async ({ page, context }) => {
  await openThree(page);
  page = await inNewTab(page);
  const other = await context.newPage();
  await visit(other);
  await drop(other, maze("other.txt", "S9G/X1X"));
  await expect(answers(other)).toHaveText("1");
  await other.reload();
  await page.reload();
  await expect(answers(page)).toHaveText("33,99,1076");
  await expect(answers(other)).toHaveText("1");
});

test("two tabs that paint one drawing keep both versions, and a deleted one stays deleted", async ({ page, context }) => {
  await visit(page, mazeLink("S123G/45678"));
  await paint(page, 5, [1, 0]);
  await page.reload();
  const other = await context.newPage();
  await visit(other);
  await paint(page, 5, [2, 0]);
  await button(other, "Goal").click();
  await paint(other, 5, [4, 1]);
  await other.reload();
  await page.reload();
  for (const tab of [page, other]) await expect(listed(tab)).toHaveText([/linked/, /Drawing 1\s*14/, /other version\)\s*10/]);
  await button(page, "Delete Drawing 1").click();
  await other.getByRole("button", { name: "Drawing 1 14" }).click();
  await button(other, "Coins").click();
  await other.reload();
  await expect(listed(other)).toHaveText([/linked/, /other version/]);
  await goBack(page);
  await expect(listed(page)).toHaveCount(3);
});

test("a pasted number closes nothing, and pastes and Generate can be undone", async ({ page }) => {
  await openThree(page);
  await paste(page, "1076");
  await expect(page.getByTestId("error")).toContainText("a number, not a maze");
  await expect(answers(page)).toHaveText("33,99,1076");
  for (const coins of ["1", "2"]) {
    await paste(page, `S9G\nX${coins}X`);
    await expect(answers(page)).toHaveText(coins);
  }
  await toggle(page, "Draw or generate");
  await button(page, "Generate").click();
  await expect(page.getByTestId("shown")).toContainText("seed");
  for (const row of ["2", "1", "33,99,1076"]) {
    await goBack(page);
    await expect(answers(page)).toHaveText(row);
  }
});

test("Undo brings back a game after New game, another board or a typed seed", async ({ page }) => {
  await visit(page, "#/play?seed=35");
  await win(page);
  await toggle(page, "Board");
  const seed = page.getByLabel("Seed");
  for (const replace of [
    () => button(page, "New game").dblclick(),
    () => drop(page, THREE[0]),
    () => seed.fill("").then(() => seed.pressSequentially("123")),
  ]) {
    await replace();
    await expect(status(page)).not.toHaveText(WIN);
    await button(page, "Undo").click();
    await expect(status(page)).toHaveText(WIN);
  }
  for (const text of ["35", "7x"]) {
    await seed.fill("");
    await seed.pressSequentially(text);
    await expect(status(page)).toHaveText(WIN);
  }
});

test("a cleared drawing comes back by Undo after a click on its row, and by Go back after a reload", async ({ page }) => {
  await visit(page, mazeLink("S123G/45678"));
  await paint(page, 5, [1, 0]);
  const coins = page.getByTestId("coins");
  await button(page, "Clear").click();
  await page.getByRole("button", { name: "Drawing 1 4 moves" }).click();
  await button(page, "Undo").click();
  await expect(coins).toHaveText("10");
  await button(page, "Clear").click();
  await page.reload();
  await expect(coins).toHaveText("0");
  await goBack(page);
  await expect(coins).toHaveText("10");
});

test("the page says when localStorage alone is full, and still goes back", async ({ page }) => {
  await page.addInitScript(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // Smaller pieces fill what is left.
      }
    }
  });
  await openThree(page);
  await expect(page.getByTestId("notice")).toContainText("full or turned off");
  await drop(page, THREE[0]);
  await expect(answers(page)).toHaveText("33");
  await page.reload();
  await goBack(page);
  await expect(answers(page)).toHaveText("33,99,1076");
});

test("the page says when a stored drawing is damaged", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("maze-lab/drawing/5", "1.eJw"));
  await visit(page);
  await expect(page.getByTestId("notice")).toContainText("1 stored drawing is cut off or damaged");
});

test("a maze that is too large to keep leads back to the mazes before it, and is held until a reload", async ({ page }) => {
  await openThree(page);
  await drop(page, maze("large.txt", command("generate", "--size", "1101x1101", "--seed", "1")));
  await expect(page.getByTestId("shown")).toHaveText("large.txt");
  await drop(page, THREE[0]);
  await expect(answers(page)).toHaveText("33");
  await goBack(page);
  await expect(page.getByTestId("notes")).toContainText("too large to keep");
  await page.reload();
  await expect(page.getByTestId("error")).toContainText("too large to keep");
  await button(page, "Go back to them").click();
  await expect(answers(page)).toHaveText("33,99,1076");
});

test("what is typed into Check survives a reload unchecked", async ({ page }) => {
  await visit(page);
  await toggle(page, "Check my answer");
  await page.getByTestId("my-answer").fill("1076");
  await button(page, "Check").click();
  await page.getByTestId("my-answer").fill("1076,5");
  await page.reload();
  await expect(page.getByTestId("my-answer")).toHaveValue("1076,5");
});

test("recent work is opened and removed in its list", async ({ page }) => {
  await openThree(page);
  await drop(page, maze("later.txt", "S9G/X1X"));
  await expect(answers(page)).toHaveText("1");
  await toggle(page, "Recent work");
  const recent = page.getByTestId("recent").getByRole("listitem");
  await recent.getByRole("button", { name: "maze_7x7.txt and 2 more" }).click();
  await expect(answers(page)).toHaveText("33,99,1076");
  page.on("dialog", (dialog) => dialog.accept());
  await recent.filter({ hasText: "later.txt" }).getByRole("button", { name: "Remove for good" }).click();
  await page.reload();
  await toggle(page, "Recent work");
  await expect(recent).toHaveText([/maze_31x31/]);
});

test("storage in the first release's layout opens whole, also behind a link", async ({ page }) => {
  const drawing = [["file", "Drawing 1"], ["content", "S5G\n"], ["drawing", "17"], ["format", "coin"]];
  const stored = {
    solve: pack([["tool", "check"], ["answer", "9"], ["moves", "4"], ["file", "a.txt"], ["content", "S9G\nX1X"], ["shown", "0"], ...drawing]),
    "drawing/17": pack(drawing),
    play: pack([["board", "XXXXX\nXO..X\nXXXXX"], ["seed", "1"], ["inputs", "u"]]),
  };
  await visit(page, "#/learn");
  await page.evaluate((stored) => Object.entries(stored).forEach(([key, value]) => localStorage.setItem(`maze-lab/${key}`, value)), stored);
  page = await inNewTab(page, link("solve", [["file", "b"], ["content", "S2G"]]));
  await goBack(page);
  await expect(listed(page)).toHaveText([/a.txt\s*9/, /Drawing 1\s*5/]);
  await expect(page.getByTestId("verdict")).toContainText("Correct");
  await goTo(page, "Play");
  await expect(status(page)).toContainText("Blocked");
});

test("a typed maze and a class list come back after a paste over them", async ({ page }) => {
  await visit(page);
  await button(page, "Paste").click();
  for (const text of ["S123\n4567\n678G", "S9\n9G"]) await page.getByTestId("maze-text").fill(text);
  await expect(answers(page)).toHaveText("0");
  await goBack(page);
  await expect(answers(page)).toHaveText("7");
  await toggle(page, "Check my answer");
  for (const text of ["Group 1: 7\nGroup 2: 8", "7"]) await page.getByTestId("my-answer").fill(text);
  await goBack(page);
  await expect(page.getByTestId("my-answer")).toHaveValue("Group 1: 7\nGroup 2: 8");
});

test("Paste and then Done with nothing typed leaves the files open", async ({ page }) => {
  await openThree(page);
  await button(page, "Paste").click();
  await button(page, "Done").click();
  await expect(answers(page)).toHaveText("33,99,1076");
});

test("a refused seed falls back to the last one that was confirmed", async ({ page }) => {
  await visit(page, "#/play?seed=3");
  await toggle(page, "Board");
  await page.getByLabel("Seed").fill("123");
  await page.keyboard.press("Enter");
  await page.getByLabel("Seed").fill("");
  await page.getByLabel("Seed").pressSequentially("45x");
  await expect(page.getByText("built-in, seed 123")).toBeVisible();
});
