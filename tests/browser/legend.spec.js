// What the reader guessed is on screen, and can be corrected there.
import { button, drop, expect, expectAccessible, goTo, maze, sample, share, test, toggle, visitSample } from "./support.js";

test.beforeEach(({ page }) => visitSample(page));

const moves = (page) => page.getByTestId("moves");
const line = (page, number) => button(page, `Line ${number} is a row`);

test("an unknown alphabet gets a legend whose roles can be changed, and a link keeps them", async ({ page, browser }) => {
  await drop(page, maze("fruit.txt", "🌲🌲🌲🌲🌲🌲🌲/🌲🐭🟫🟫🟫🟫🌲/🌲🌲🌲🌲🌲🟫🌲/🌲🧀🟫🟫🟫🟫🌲/🌲🌲🌲🌲🌲🌲🌲"));
  await expect(moves(page)).toHaveText("10");
  await expect(page.getByTestId("legend").getByRole("row")).toHaveCount(5);
  await expect(page.getByTestId("route")).toContainText(/^\(1,1\)/);
  await expectAccessible(page);
  await page.getByLabel("Role of 🐭").selectOption("Goal");
  await page.getByLabel("Role of 🧀").selectOption("Start");
  await expect(page.getByTestId("route")).toContainText(/^\(1,3\)/);
  const other = await (await browser.newContext()).newPage();
  await other.goto(await share(page));
  await expect(other.getByTestId("route")).toContainText(/^\(1,3\)/);
  await other.context().close();
  await button(page, "Undo my changes").click();
  await expect(page.getByTestId("route")).toContainText(/^\(1,1\)/);
});

test("a 0/1 grid with a border of 0 offers the swap, and is listed by its moves", async ({ page }) => {
  await drop(page, maze("a.txt", "0000000/0S11110/0000010/0G11110/0000000"), sample("maze_7x7.txt"));
  await expect(page.getByTestId("notes")).toContainText("swap");
  await button(page, "Swap wall and floor").click();
  await expect(moves(page)).toHaveText("10");
  await expect(page.getByRole("button", { name: "a.txt 10 moves" })).toBeVisible();
  await expect(page.getByTestId("answers")).toHaveText("0,33");
});

test("the text shows which lines are rows, and a click leaves one out or takes it in", async ({ page }) => {
  await drop(page, maze("titled.txt", "My maze/S9999G/0XXXX0/111111"));
  await toggle(page, "Rules");
  await page.getByLabel("Best route").selectOption("Fewest coins, then fewest moves");
  await expect(page.getByTestId("coins")).toHaveText("4");
  await button(page, "Show which lines were read").click();
  await expect(line(page, 1)).toHaveAttribute("aria-pressed", "false");
  await expect(line(page, 4)).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await line(page, 4).click();
  await expect(page.getByTestId("coins")).toHaveText("36");
  await expect(line(page, 4)).toHaveAttribute("aria-pressed", "false");
  await line(page, 4).click();
  await expect(page.getByTestId("coins")).toHaveText("4");
});

test("the text scrolls down and sideways to the fault, and numbers only the lines in sight", async ({ page }) => {
  const rows = Array(400).fill("1X".repeat(200));
  [rows[0], rows[299], rows[399]] = [`S${rows[0].slice(1)}`, `${rows[0].slice(0, 349)}?${rows[0].slice(350)}`, `G${rows[0].slice(1)}`];
  await drop(page, maze("wide.txt", rows.join("/")));
  await expect(page.getByTestId("error")).toContainText("Line 300, column 350");
  await button(page, "Mend the text").click();
  await expect(line(page, 300)).toBeInViewport();
  expect(await page.getByRole("button", { name: /is a row$/ }).count()).toBeLessThan(30);
  const { scrollLeft, clientWidth, scrollWidth } = await page.getByTestId("maze-text").evaluate(
    ({ scrollLeft, clientWidth, scrollWidth }) => ({ scrollLeft, clientWidth, scrollWidth }),
  );
  const fault = (scrollWidth * 350) / 400;
  expect([fault > scrollLeft, fault < scrollLeft + clientWidth]).toEqual([true, true]);
});

test("on Play, a board of only walls and dots starts nearest its centre", async ({ page }) => {
  await goTo(page, "Play");
  await drop(page, maze("bare.txt", "XXXXX/X...X/X...X/X...X/XXXXX"));
  await expect(page.getByTestId("board-text")).toHaveText(/^X{5}\s+X[.P]{3}X\s+X[.P]O[.P]X/);
});
