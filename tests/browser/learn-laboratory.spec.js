// Did it work, was it luck, why, and other tables and worlds.
import { field, file, finish, learned, worlds } from "./learn-support.js";
import { button, command, countInk, download, drop, expect, ink } from "./support.js";
import { locateBoard, maze, sample, test, toggle, visit } from "./support.js";

const picture = (page) => page.getByTestId("board").evaluate((canvas) => canvas.toDataURL());

test.beforeEach(({ page }) => visit(page, "#/learn"));

test("the verdict names the worse choices, and any cell can be plotted and read", async ({ page }) => {
  await finish(page);
  await toggle(page, "Did it work");
  const verdict = page.getByTestId("verdict");
  await expect(verdict).toContainText("The policy earns 99.8% of the best value");
  await expect(verdict).toContainText("Cell 7 chooses down; right is better by 0.161.");
  await expect(verdict).toContainText("Q(9,3) was tried 35 times");

  await page.mouse.click(...(await locateBoard(page, 4)).centre(2, 2));
  const right = learned().q[10][1].toFixed(2);
  await expect(verdict).toContainText("Q(11,1) was tried");
  await expect(page.getByTestId("board-readout")).toContainText(new RegExp(`^Cell 11: .*right ${right}`));
  await expect(page.getByTestId("chart-readout")).toContainText(`right ${right}`);
  await page.getByTestId("q-chart").hover({ position: { x: 2, y: 150 } });
  await expect(page.getByTestId("chart-readout")).toHaveText("Step 0: left 0, right 0, up 0, down 0.");

  const pictures = new Set();
  for (const layer of ["State values", "Visits", "Error", "Exact Q values", "Q values"]) {
    await page.getByRole("combobox", { name: "Board" }).selectOption(layer);
    pictures.add(await picture(page));
  }
  expect(pictures.size).toBe(5);
  await page.getByRole("combobox", { name: "Chart" }).selectOption("Score per episode");
  await expect(page.getByTestId("q-chart")).toHaveAttribute("aria-label", /Step 5,000: score 1\d/);
  expect(await countInk(page.getByTestId("q-chart"), "--green")).toBe(0);
});

test("many seeds agree with the command, and compare with a pinned run", async ({ page }) => {
  const figures = (...flags) => command("learn", "--runs", "1000", ...flags).split("\n").slice(4, -1).map((line) => line.split(": ")[1]);
  const column = (index) => page.getByTestId("survey").locator(`td:nth-child(${index})`);
  const bare = await page.getByTestId("q-chart").evaluate((canvas) => canvas.toDataURL());
  await toggle(page, "Was it luck");
  await field(page, "Seeds").fill("1001");
  await expect(button(page, "Run seeds")).toBeDisabled();
  await field(page, "Seeds").fill("1000");
  await button(page, "Run seeds").click();
  await expect(column(2)).toHaveText(figures());
  await expect(page.getByTestId("moment")).toContainText("medians of 1,000 seeds");
  expect(await page.getByTestId("q-chart").evaluate((canvas) => canvas.toDataURL())).not.toBe(bare);

  await button(page, "Pin this run").click();
  await toggle(page, "Settings");
  await page.getByRole("button", { name: /^Textbook/ }).click();
  await button(page, "Run seeds").click();
  await expect(column(2)).toHaveText(figures("--preset", "textbook"));
  await expect(column(3)).toHaveText(figures());
});

test("a long survey shows progress and can be cancelled", async ({ page }) => {
  await toggle(page, "Settings");
  await field(page, "Steps").fill("1e8");
  await toggle(page, "Was it luck");
  await button(page, "Run seeds").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await field(page, "Steps").fill("500");
  await button(page, "Run seeds").click();
  await expect(page.getByTestId("survey")).toContainText("100 seeds");
});

test("never risking a trap scores the full 20", async ({ page }) => {
  await toggle(page, "Settings");
  await button(page, "Never risk a trap").click();
  await finish(page);
  await expect(page.getByText(/likeliest route.*\(slip\).*Expected score: 20 an episode/)).toBeVisible();
});

test("rewinding to a step shows what training to it showed", async ({ page }) => {
  const moment = page.getByTestId("moment");
  await page.getByRole("slider").fill("1233");
  await button(page, "Step forward").click();
  await expect(moment).toContainText("Step 1,234. In cell 13 the robot explored and tried up.");
  await expect(moment).toContainText("= 10.1849 + 0.25 × (0 + 0.9 × 14.8652 − 10.1849) = 10.9833");
  const [words, board] = [await moment.textContent(), await picture(page)];
  await finish(page);
  await page.getByRole("slider").fill("1235");
  await button(page, "Step back").click();
  await expect(moment).toHaveText(words);
  expect(await picture(page)).toBe(board);

  await toggle(page, "Why");
  await button(page, "Next change in cell 9").click();
  await expect(moment).toContainText("In cell 9 ");
});

test("the keyboard drives the robot while it learns", async ({ page }) => {
  await toggle(page, "Settings");
  await field(page, "Slip to each side").fill("0");
  await toggle(page, "Why");
  await button(page, "Drive the robot").click();
  for (const way of ["Down", "Down", "Right", "Right", "Right"]) await page.keyboard.press(`Arrow${way}`);
  await expect(page.getByTestId("moment")).toContainText("Step 5. In cell 11 you steered right. It reached 12");
  await expect(page.getByTestId("moment")).toContainText("= 0 + 1 × (20 + 0.9 × 0 − 0) = 20");
});

test("the trained robot runs, and value iteration goes sweep by sweep", async ({ page }) => {
  await finish(page);
  await toggle(page, "Why");
  await button(page, "Let it run").click();
  await button(page, "Go to the last step").click();
  await expect(page.getByTestId("moment")).toContainText("It reached the goal after");

  await button(page, "Value iteration").click();
  await button(page, "Step forward").click();
  await expect(page.getByTestId("moment")).toContainText("Sweep 1.");
  const [x, y] = (await locateBoard(page, 4)).centre(2, 2);
  await page.mouse.move(x, y);
  await expect(page.getByTestId("board-readout")).toHaveText("Cell 11: left -1, right 15, up -6, down 2.");
});

test("a table is checked, and another action order is recognised", async ({ page }) => {
  const { q, path } = learned("--seed", "3");
  await drop(page, file("q.csv", q.join("\n")));
  await expect(page.getByTestId("table-path")).toHaveText(path.join(" → "));
  const printed = q.map(([left, right, up, down]) => `[${up} ${down} ${left} ${right}]`);
  await field(page, "Your Q table").fill(`[${printed.join("\n ")}]`);
  await expect(page.getByTestId("table-check")).toContainText("in the order up, down, left, right");
  await expect(page.getByTestId("table-path").first()).toHaveText(path.join(" → "));
  await drop(page, file("short.csv", q.slice(1).join("\n")));
  await expect(page.getByTestId("error")).toContainText("needs 16 rows of 4 values");
});

test("a world is edited in place, saved, kept and reopened", async ({ page }) => {
  await toggle(page, "World");
  await button(page, "Edit").click();
  const board = await locateBoard(page, 4);
  await page.mouse.move(...board.centre(1, 0));
  await page.mouse.down();
  await page.mouse.move(...board.centre(1, 1), { steps: 3 });
  await page.mouse.up();
  expect(await board.colours([[1.5, 1.5]])).toEqual([await ink(page, "--wall")]);
  await page.mouse.click(...board.centre(0, 0));
  await expect(page.getByTestId("moment")).toContainText("The start must be on plain floor.");
  await button(page, "Goal").click();
  await field(page, "Reward to paint").fill("50");
  await page.mouse.click(...board.centre(0, 3));
  await page.getByLabel("Width").selectOption("2");
  await button(page, "Undo").click();
  await page.getByLabel("Width").selectOption("3");

  const saved = await download(page, button(page, "Save world"));
  expect(String(saved.buffer)).toContain("cells\nS    X    .\n.    X    T-10\n.    .    .\nG+50 T-10 .\n");
  await finish(page);
  await expect(page.getByTestId("robot-path")).toHaveText("1 → 4 → 7 → 10");

  await worlds(page).selectOption("Russell and Norvig's 4x3");
  await expect(page.getByRole("row", { name: /^9 0.745 0.745/ })).toBeVisible();
  await page.reload();
  await toggle(page, "World");
  await expect(worlds(page)).toContainText("Your earlier world 1 (3 x 4)");
  await drop(page, saved);
  await expect(worlds(page)).toHaveValue("Your own (3 x 4)");
});

test("a world without a finite answer, or a bad file, is explained", async ({ page }) => {
  await drop(page, file("endless.txt", "maze-lab world 1\ndiscount 1\ncells\nS +1 G\n"));
  await expect(page.getByTestId("error")).toContainText("collect rewards for ever");
  await expect(page.getByTestId("train")).toBeDisabled();
  await drop(page, file("bad.txt", "maze-lab world 1\ncells\nS Q\n"));
  await expect(page.getByTestId("error")).toContainText("bad.txt: Line 3, cell 2");
  await drop(page, maze("wide.txt", `S${"0".repeat(50)}G`));
  await expect(page.getByTestId("error")).toContainText("up to 40 x 40");
});

test("a maze is learned, whether dropped or sent from Solve", async ({ page }) => {
  await drop(page, sample("maze_11x11.txt"));
  await expect(page.getByTestId("notes")).toContainText("each move costs 1");
  await finish(page);
  await expect(page.getByText("It reaches the goal in 46 moves.")).toBeVisible();

  await page.getByRole("link", { name: "Solve" }).click();
  await drop(page, sample("maze_7x7.txt"));
  await expect(page.getByTestId("coins")).toHaveText("33");
  await toggle(page, "Save or send");
  await button(page, "Send to Learn").click();
  await finish(page);
  await expect(page.getByText("It reaches the goal in 12 moves.")).toBeVisible();
});

test("the keyboard alone edits a world, reads its cells and trains", async ({ page }) => {
  await page.getByRole("button", { name: /^World/ }).press("Enter");
  await button(page, "Edit").press("Enter");
  await expect(page.getByTestId("board")).toBeFocused();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByTestId("board-readout")).toHaveText("Cell 2 is a wall.");
  await page.keyboard.press("Control+z");
  await expect(worlds(page)).toHaveValue("The assignment");
  for (const key of ["Escape", ".", "."]) await page.keyboard.press(key);
  await expect(page.getByTestId("steps-done")).toHaveText("2");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("Edit brings the board into view, and a tap paints", async ({ page }) => {
    await toggle(page, "World");
    await button(page, "Edit").tap();
    await expect(page.getByTestId("board")).toBeInViewport({ ratio: 1 });
    const board = await locateBoard(page, 4);
    await page.touchscreen.tap(...board.centre(1, 1));
    await expect.poll(() => board.colours([[1.5, 1.5]])).toEqual([await ink(page, "--wall")]);
  });
});
