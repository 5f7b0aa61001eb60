import { button, corpus, download, drop, expect, link, locateBoard, maze, test, testCase, toggle, visit, visitSample } from "./support.js";

test.beforeEach(({ page }) => visitSample(page));

test("repairs are noted, and each maze of a file gets a place in the row", async ({ page }) => {
  await drop(page, testCase("two-mazes.txt"), testCase("cyrillic-x.txt"), testCase("notepad-utf16.txt"));
  await expect(page.getByTestId("answers")).toHaveText("33,99,33,99");
  await expect(page.getByTestId("notes")).toContainText(/Cyrillic|look/i);
  await page.getByRole("button", { name: "two-mazes.txt, maze 2" }).click();
  await expect(page.getByTestId("moves")).toHaveText("28");
});

test("a bad file names its place, leaves the last maze on show, and can be mended there", async ({ page }) => {
  await drop(page, testCase("stray-symbol.txt"));
  await expect(page.getByTestId("error")).toContainText("stray-symbol.txt: Line 7, column 6");
  await expect(page.getByTestId("error").locator("pre")).toContainText("7X3X5?5XS68");
  await expect(page.getByTestId("answers")).toHaveText("error");
  await expect(page.getByTestId("shown")).toHaveText("maze_31x31.txt");
  await button(page, "Mend the text").click();
  await expect(page.getByTestId("maze-text")).toBeFocused();
  await page.keyboard.type("2");
  await expect(page.getByTestId("answers")).toHaveText("99");
  await expect(page.getByTestId("shown")).toHaveText("stray-symbol.txt");
  await expect(page.getByTestId("error")).toHaveCount(0);
});

test("an image of another format is called an image, and costs none of the open mazes", async ({ page }) => {
  await drop(page, testCase("two-mazes.txt"));
  await expect(page.getByTestId("answers")).toHaveText("33,99");
  await toggle(page, "Save or send");
  await drop(page, { name: "maze.txt", buffer: Buffer.from("II*\0 the start of a TIFF") });
  await expect(page.getByTestId("error")).toContainText("image");
  await expect(page.getByTestId("error")).toBeInViewport();
  await button(page, "Go back to them").click();
  await expect(page.getByTestId("answers")).toHaveText("33,99");
});

test("missing ends are placed by clicks, but not on a wall", async ({ page }) => {
  await drop(page, maze("bare.txt", "512/3X4/567"));
  await expect(page.getByTestId("prompt")).toContainText("start");
  const board = await locateBoard(page, 3);
  await page.mouse.click(...board.centre(1, 1));
  await expect(page.getByText("(1,1) is a wall")).toBeVisible();
  await page.mouse.click(...board.centre(0, 0));
  await expect(page.getByTestId("prompt")).toContainText("goal");
  await page.mouse.click(...board.centre(2, 2));
  await expect(page.getByTestId("route")).toHaveText("(0,0) (1,0) (2,1) (2,2)");
  await expect(page.getByTestId("answers")).toHaveText("5");
});

test("a missing goal is placed by keyboard", async ({ page }) => {
  await drop(page, testCase("no-goal.txt"));
  await expect(page.getByTestId("error")).toContainText("no goal");
  await page.getByTestId("board").focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByTestId("route")).toHaveText("(0,0) (1,0) (2,0)");
});

test("the recognised format and its rules are shown and can be overridden", async ({ page }) => {
  await drop(page, maze("matrix.csv", "S,1,G/0,0,0"));
  await expect(page.getByTestId("moves")).toHaveText("4");
  await expect(page.getByText("0/1 matrix, 4 directions")).toBeVisible();
  await toggle(page, "Rules");
  await page.getByLabel("File format").selectOption("Coin maze");
  await expect(page.getByTestId("moves")).toHaveText("2");
});

test("a line-drawn maze counts rooms, and reads back so when saved", async ({ page }) => {
  await drop(page, corpus("micromouse/16MM2019CX.maze"));
  await expect(page.getByTestId("moves")).toHaveText("75");
  await toggle(page, "Save or send");
  await drop(page, { ...(await download(page, button(page, "Maze .txt"))), name: "saved.txt" });
  await expect(page.getByTestId("shown")).toHaveText("saved.txt");
  await expect(page.getByTestId("moves")).toHaveText("75");
});

test("a maze saved under 4 directions reopens with them, and says so", async ({ page }) => {
  await visit(page, link("solve", [["tool", "save"], ["moves", "4"], ["file", "a.txt"], ["content", "S9G\nX1X"]]));
  await drop(page, { ...(await download(page, button(page, "Maze .txt"))), name: "saved.txt" });
  await expect(page.getByTestId("shown")).toHaveText("saved.txt");
  await expect(page.getByTestId("answers")).toHaveText("9");
  await expect(page.getByTestId("unusual")).toHaveText("4 directions");
});
