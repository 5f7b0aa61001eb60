import { button, command, countInk, download, drop, expect, locateBoard, maze, sample, test, toggle, visitSample } from "./support.js";

test.beforeEach(({ page }) => visitSample(page));

async function check(page, answer) {
  await page.getByTestId("my-answer").fill(answer);
  await button(page, "Check").click();
  return page.getByTestId("verdict");
}

test("a wrong sum is explained by its mistake, whose route is drawn", async ({ page }) => {
  await toggle(page, "Check my answer");
  const canvas = page.getByTestId("board");
  await expect(await check(page, "1076")).toContainText("Correct");
  expect(await countInk(canvas, "--mistaken")).toBe(0);
  await expect(await check(page, "1616")).toContainText("no diagonals");
  expect(await countInk(canvas, "--mistaken")).toBeGreaterThan(5000);
  expect(await countInk(canvas, "--vermilion")).toBeGreaterThan(50);
  await expect(await check(page, "1078")).toContainText("tie");
  await expect(await check(page, "227")).toContainText("number of moves");
  await expect(await check(page, "5")).toContainText(/No(ne of the)? common mistake/);
});

test("a program's output is read, and what no mistake explains points to Test", async ({ page }) => {
  await toggle(page, "Check my answer");
  const link = page.getByRole("link", { name: "Test your program" });
  const verdict = await check(page, "Steps: 227\nAnswer: 1078\nTime: 0.02 s");
  await expect(verdict).toContainText("read as the coin sum 1078, from line 2");
  await expect(link).toBeHidden();
  await expect(await check(page, "sum = 1076")).toContainText("Correct");
  await expect(link).toBeVisible();
  await check(page, "BFS coins: 1078\nA* coins: 1076");
  await expect(page.getByTestId("declined")).toContainText("1078 on line 1");
  await expect(await check(page, "Total: 5")).toContainText("Not correct");
  await link.click();
  await expect(page).toHaveURL(/#\/test/);
});

test("any best route is accepted, and an illegal step is pointed out", async ({ page }) => {
  await drop(page, maze("tie.txt", "S5G/X5X"));
  await expect(page.getByTestId("answers")).toHaveText("5");
  await toggle(page, "Check my answer");
  await expect(await check(page, "(0,0) (1,1) (2,0)")).toContainText("Correct");
  await expect(await check(page, "(0,0) (0,1) (1,1) (2,0)")).toContainText("wall");
  await expect(await check(page, "R R")).toContainText("Correct");
  await check(page, "(0,0) ?");
  await expect(page.getByTestId("declined")).toContainText("column 7");
});

test("an answer row is judged maze by maze", async ({ page }) => {
  await drop(page, sample("maze_11x11.txt"), sample("maze_31x31.txt"));
  await expect(page.getByTestId("answers")).toHaveText("99,1076");
  await toggle(page, "Check my answer");
  await expect(await check(page, "99,1616")).toContainText("maze_31x31.txt: Not correct");
  await button(page, "Show").first().click();
  await expect(page.getByTestId("shown")).toHaveText("maze_31x31.txt");
  await expect.poll(() => countInk(page.getByTestId("board"), "--mistaken")).toBeGreaterThan(5000);
});

test("why counts the equally short routes and describes the cell under the pointer", async ({ page }) => {
  await toggle(page, "Why this route");
  await expect(page.getByTestId("ties")).toHaveText("There are 2 routes of 227 moves, with 1,076 to 1,078 coins.");
  const board = await locateBoard(page, 31);
  await page.mouse.move(...board.centre(11, 2));
  await expect(page.getByTestId("cell-info")).toHaveText("(11,2) holds 7 coins. Best from the start: 3 moves and 16 coins.");
});

test("a search plays to its end, and scrubbing back shows the same picture again", async ({ page }) => {
  await drop(page, sample("maze_7x7.txt"));
  await expect(page.getByTestId("answers")).toHaveText("33");
  await toggle(page, "Watch a search");
  await page.getByLabel("Speed").selectOption("250 a second");
  await expect(page.getByTestId("step")).toContainText("10 moves and 33 coins");
  const picture = () => page.getByTestId("board").evaluate((it) => it.toDataURL());
  const [slider, finished] = [page.getByRole("slider"), await picture()];
  await slider.fill("3");
  await expect(page.getByTestId("step")).toContainText("Visit (4,2), 2 moves from the start with 7 coins");
  const early = await picture();
  expect(early).not.toBe(finished);
  await button(page, "Step forward").click();
  await expect(slider).toHaveValue("4");
  expect(await picture()).not.toBe(early);
  await button(page, "Step back").click();
  await expect(slider).toHaveValue("3");
  expect(await picture()).toBe(early);
  await page.getByLabel("Algorithm", { exact: true }).selectOption("Jump points");
  await expect(page.getByTestId("guarantee")).toContainText("knows nothing of coins");
});

test("compare tabulates every algorithm, and two can be watched side by side", async ({ page }) => {
  await toggle(page, "Compare algorithms");
  const row = (name) => page.getByTestId("comparison").getByRole("row", { name });
  await expect(row("Dijkstra")).toContainText(/227\s*1,076.*Yes/);
  await expect(row("Depth-first")).toContainText("No");
  await expect(page.getByTestId("comparison").getByRole("row")).toHaveCount(9);
  await button(page, "Watch two side by side").click();
  await button(page, "Go to the last step").click();
  await expect(page.getByTestId("step")).toContainText(["1,076 coins", "1,076 coins"]);
  expect(await countInk(page.getByTestId("second-board"), "--accent")).toBeGreaterThan(2000);
});

test("each objective gives its own route", async ({ page }) => {
  await drop(page, maze("detour.txt", "S999G/0XXX0/00000"));
  await expect(page.getByTestId("answers")).toHaveText("27");
  await toggle(page, "Rules");
  await page.getByLabel("Best route").selectOption("Fewest coins, then fewest moves");
  await expect(page.getByTestId("moves")).toHaveText("6");
  await page.getByLabel("Best route").selectOption({ index: 3 });
  await expect(page.getByTestId("distance")).toHaveText("4.000");
});

test("drawing by mouse and keyboard updates the route, undoes, and leaves the file alone", async ({ page }) => {
  await drop(page, maze("field.txt", "S111G/2222X/33333"));
  await expect(page.getByTestId("answers")).toHaveText("3");
  await toggle(page, "Draw or generate");
  await expect(button(page, "Wall")).toBeVisible();
  const [board, coins] = [await locateBoard(page, 5), page.getByTestId("coins")];
  await page.mouse.move(...board.centre(2, 0));
  await page.mouse.down();
  await expect(coins).toHaveText("4");
  await page.mouse.move(...board.centre(2, 2));
  await page.mouse.up();
  await expect(page.getByTestId("no-route")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(coins).toHaveText("3");
  await button(page, "Redo").click();
  await page.mouse.move(...board.centre(4, 0));
  await page.mouse.down();
  await page.mouse.move(...board.centre(0, 2));
  await page.mouse.up();
  await expect(coins).toHaveText("2");
  await page.getByLabel("Coins to paint").selectOption("1 coin");
  await page.getByTestId("board").focus();
  for (const key of ["ArrowDown", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(coins).toHaveText("1");
  await page.getByLabel("Width").fill("3");
  await button(page, "Resize this maze").click();
  await expect(page.getByText("3 × 3")).toBeVisible();
  await expect(page.getByTestId("answers")).toHaveText("3");
  await toggle(page, "Save or send");
  expect((await download(page, button(page, "Maze .txt"))).buffer.toString()).toBe("S1X\n12X\nG3X\n");
});

test("a seed generates the same maze as the command, in every style", async ({ page }) => {
  for (const [index, style] of ["backtracker", "prim", "kruskal", "wilson", "division", "braided", "open"].entries()) {
    await toggle(page, "Draw or generate");
    await expect(button(page, "Wall")).toBeVisible();
    await page.getByLabel("Width").fill("40");
    await page.getByLabel("Height").fill("25");
    await page.getByLabel("Style").selectOption({ index });
    await page.getByRole("textbox", { name: "Seed" }).fill("12345678901");
    await button(page, "Generate").click();
    await expect(page.getByTestId("shown")).toContainText(style);
    await toggle(page, "Save or send");
    const { buffer } = await download(page, button(page, "Maze .txt"));
    expect(buffer.toString()).toBe(command("generate", "--size", "40x25", "--style", style, "--seed", "12345678901"));
  }
});

test("the PNG and the SVG show the route", async ({ page }) => {
  await toggle(page, "Save or send");
  for (const [label, type] of [["PNG", "image/png"], ["SVG", "image/svg+xml"]]) {
    const { name, buffer } = await download(page, button(page, label));
    expect(name).toBe(`maze_31x31.${label.toLowerCase()}`);
    await page.evaluate(async (source) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { id: "export", width: 992, height: 992 });
      canvas.getContext("2d").drawImage(image, 0, 0, 992, 992);
      document.getElementById("export")?.remove();
      document.body.append(canvas);
    }, `data:${type};base64,${buffer.toString("base64")}`);
    expect(await countInk(page.locator("#export"), "--accent")).toBeGreaterThan(50_000);
    expect(await countInk(page.locator("#export"), "--wall")).toBeGreaterThan(300_000);
  }
});
