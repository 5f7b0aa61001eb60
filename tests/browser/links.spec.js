import { button, command, download, drop, expect, link, locateBoard, maze, mazeLink, sample, share, test, toggle, visit } from "./support.js";

/** What a view shows: its words and its board. */
const screen = async (page) => ({
  words: await page.locator(".view").innerText(),
  board: await page.getByTestId("board").evaluate((it) => it.toDataURL()),
});

async function expectSameInFreshProfile(page, browser) {
  const [url, profile] = [await share(page), await browser.newContext()];
  const other = await profile.newPage();
  await other.goto(url);
  await expect.poll(() => screen(other)).toEqual(await screen(page));
  await profile.close();
}

test("a Solve link shows the same files, rules and step of a search", async ({ page, browser }) => {
  await visit(page);
  await drop(page, sample("maze_7x7.txt"), sample("maze_11x11.txt"), maze("bad.txt", "S1?/X2G"));
  await page.getByRole("button", { name: "maze_11x11.txt" }).click();
  await toggle(page, "Rules");
  await page.getByLabel("Diagonals").selectOption("Never cut corners");
  await toggle(page, "Rules");
  await toggle(page, "Watch a search");
  await page.getByLabel("Algorithm", { exact: true }).selectOption("A*");
  await page.getByRole("slider").fill("20");
  await expect(page.getByTestId("step")).toContainText("g + h");
  await expectSameInFreshProfile(page, browser);
});

test("a Play link shows the same board and moves", async ({ page, browser }) => {
  await visit(page, "#/play");
  await drop(page, sample("maze_11x11.txt"));
  await expect(page.getByText("maze_11x11.txt, seed")).toBeVisible();
  for (const key of ["r", "Enter", "x", "d"]) await page.keyboard.press(key);
  await expectSameInFreshProfile(page, browser);
});

// Made by released versions. They must open for ever: add new ones, and never change these.
const GOLDEN = {
  solve: "#/solve?s=1.eJxVj0FuxCAMRff_FBygqUIIYeYEPcBssqsI8QxME6jATaY9fZmom1qybH9Zz_6c0iI0dsvOwy63lAP7tSq2sM2YqISZxAlzuH8UzhaevnIoHJw4w3mavounDYXpU0h0WNNGpXY90nQnx2EjITtcaafCjUshFlzDcoir_aF38zCv_GC4FJkiCz3gTbfK9APa8Rk91HgZpDrVegTkKM9GDdDHWHVldNt3-ANLxNTckl3-ceu9S01VeXowdTfl1bLo8fwJFOdSXbaiEd1LJRWf9lhttPgFm4FVJA",
  generated: "#/solve?s=1.eJwtjUEOwjAMBO9-hT-AREir8psqTZ3GEGIUu4TnUxDSHlYzhzGRgiPETPEOoWzS2PIDPSxJIdPeWI0jDhB2E1CjJzo4Q6jaqR13BFluFI1fhO4CiTqpnaJwVUhcDniFzkWlzt69vZuVaJ1go0otGK3ohr9H776bQLP0-qt8AObkMdo",
  play: "#/play?s=1.eJxFTkkOgDAIvM8r-gLi9gwTr1w19uBFTauJzxekliVkMswAyzGnNbRdA64BJgltCllKU6HxJrAJtE1UtB_Jv43cxm4re_1ajlE-QI9tP-8rhwEJz4gX_LMnyQ",
};

test("golden links open whole", async ({ page }) => {
  await visit(page, GOLDEN.solve);
  await expect(page.getByTestId("answers")).toHaveText("47,7");
  await expect(page.getByTestId("shown")).toHaveText("no-goal.txt");
  await expect(page.getByTestId("step")).toHaveText(["Visit (1,0), with the lowest g + h = 1 + 2 = 3, and 1 coin: it adds 1 cell to the frontier.", /Visit/]);
  await visit(page, GOLDEN.generated);
  await expect(page.getByTestId("answers")).toHaveText("222");
  await expect(page.getByTestId("verdict")).toContainText("Not correct");
  await visit(page, GOLDEN.play);
  await expect(page.getByTestId("game-status")).toHaveText("Moved left to (5,5).");
  await expect(page.getByTestId("board-text")).toContainText("X..P.X...X");
});

const good = mazeLink("S9G/X1X");
const BAD_LINKS = {
  "cut off": [good.slice(0, -6), "cut off or damaged"],
  damaged: [`${good.slice(0, 30)}${good[30] === "A" ? "B" : "A"}${good.slice(31)}`, "cut off or damaged"],
  "too long": [`#/solve?s=1.${"A".repeat(20_000)}`, "larger than any"],
  "huge when unpacked": [mazeLink("0".repeat(8_000_000)), "larger than any"],
  "full of files": [link("solve", Array(20_000).fill([["file", ""], ["content", ""]]).flat()), "larger than any"],
  newer: [good.replace("s=1.", "s=2."), "newer Maze Lab"],
  "wrong inside": [link("solve", [["moves", "5"], ["file", "a"], ["content", "SG"]]), "“moves”"],
};

for (const [kind, [fragment, message]] of Object.entries(BAD_LINKS)) {
  test(`a link that is ${kind} says so and leaves the work alone`, async ({ page }) => {
    await visit(page, mazeLink("S9G/X2X"));
    await visit(page, fragment);
    await expect(page.getByTestId("error")).toContainText(message);
    await expect(page.getByTestId("answers")).toHaveText("2");
  });
}

test("a maze too large for a link says so and offers the file", async ({ page }) => {
  const text = command("generate", "--size", "401x401", "--seed", "1");
  await visit(page);
  await drop(page, maze("large.txt", text));
  await expect(page.getByTestId("shown")).toHaveText("large.txt");
  await page.getByTestId("share").click();
  await expect(page.getByTestId("error")).toContainText("too large for a link");
  expect((await download(page, button(page, "Download the file"))).buffer.toString()).toBe(text);
});

test("Back and Forward go through views and links", async ({ page }) => {
  const answers = page.getByTestId("answers");
  await visit(page, mazeLink("S9G/X1X"));
  await visit(page, mazeLink("S9G/X2X"));
  await expect(answers).toHaveText("2");
  await page.getByRole("link", { name: "Play" }).click();
  await expect(page.getByTestId("board-text")).toBeVisible();
  await page.goBack();
  await expect(answers).toHaveText("2");
  await page.goBack();
  await expect(answers).toHaveText("1");
  await page.goForward();
  await expect(answers).toHaveText("2");
});

test("work done after opening a link survives a reload", async ({ page }) => {
  await visit(page, "#/play?seed=3");
  await page.keyboard.press("r");
  await expect(page).toHaveURL(/#\/play$/);
  await page.reload();
  await expect(page.getByTestId("game-status")).toHaveText("Moved right to (5,5).");
});

test("a drawing outlives a sample, a link, a reload and another tab", async ({ page, context }) => {
  const other = await context.newPage();
  await visit(other);
  await visit(page, mazeLink("S9G/X1X"));
  await toggle(page, "Draw or generate");
  await expect(button(page, "Wall")).toBeVisible();
  await page.mouse.click(...(await locateBoard(page, 3)).centre(1, 1));
  const drawing = (page) => page.getByRole("button", { name: "Drawing 1 9" });
  await expect(drawing(page)).toBeVisible();
  await page.getByLabel("Open a sample").selectOption("maze_7x7.txt");
  await expect(page.getByTestId("answers")).toHaveText("33");
  await visit(page, mazeLink("S9G/X2X"));
  await page.reload();
  await expect(page.getByTestId("answers")).toHaveText("2");
  await expect(drawing(page)).toBeVisible();
  await page.close();
  await other.getByLabel("Open a sample").selectOption("maze_11x11.txt");
  await other.reload();
  await expect(other.getByTestId("answers")).toHaveText("99");
  await expect(drawing(other)).toBeVisible();
  await button(other, "Delete Drawing 1").click();
  await other.reload();
  await expect(other.getByTestId("answers")).toHaveText("99");
  await expect(drawing(other)).toHaveCount(0);
});
