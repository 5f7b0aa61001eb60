// What Learn shows belongs to the settings that it shows.
import { drive, field, file, finish, learned, retype, worlds } from "./learn-support.js";
import { button, command, download, drop, expect, locateBoard, maze, test, toggle, visit } from "./support.js";

const heading = (page, title) => page.getByRole("heading", { name: new RegExp(`^${title}`) });

test.beforeEach(({ page }) => visit(page, "#/learn"));

for (const [name, text] of [["Learning rate α", "1.5"], ["Slip to each side", "0.8"]]) {
  test(`${text} in ${name} leaves no prefix in force`, async ({ page }) => {
    await toggle(page, "World");
    const before = await download(page, button(page, "Save world"));
    await toggle(page, "Settings");
    await retype(page, name, text);
    await expect(field(page, name)).toHaveAttribute("aria-invalid", "true");
    expect(await download(page, button(page, "Save world"))).toEqual(before);
    await expect(heading(page, "Settings")).not.toContainText("Your own");
  });
}

for (const key of ["Enter", "Tab"]) {
  test(`a refused value falls back to the one confirmed with ${key}`, async ({ page }) => {
    for (const title of ["World", "Settings"]) await toggle(page, title);
    await retype(page, "Learning rate α", "0.25");
    await page.keyboard.press(key);
    await retype(page, "Learning rate α", "1.5");
    const saved = await download(page, button(page, "Save world"));
    expect(String(saved.buffer)).toMatch(/^rate 0\.25$/m);
  });
}

test("a refused value blocks every way to run until it is corrected", async ({ page }) => {
  await page.getByRole("slider").fill("10");
  for (const title of ["Was it luck", "Why", "Settings"]) await toggle(page, title);
  await button(page, "Drive the robot").click();
  await field(page, "Learning rate α").fill("7");
  const ways = ["Resume", "Finish now", "Play", "Step forward", "Go to the last step", "Run seeds", "Pin this run"];
  for (const name of [...ways, "Let it run", "Value iteration", "Next change in cell 9", "Down"]) {
    await expect(button(page, name)).toBeDisabled();
  }
  await expect(page.getByRole("slider")).toBeDisabled();
  await page.getByTestId("board").focus();
  for (const key of ["ArrowDown", ".", " "]) await page.keyboard.press(key);

  await field(page, "Learning rate α").fill("5/(4+n)");
  await button(page, "Down").click();
  await expect(page.getByTestId("moment")).toContainText("Step 11.");
});

test("Default and The assignment are said only when true, and Default restores everything", async ({ page }) => {
  await toggle(page, "World");
  await toggle(page, "Settings");
  await field(page, "Slip to each side").fill("0.3");
  await page.getByLabel("Traps end the episode").check();
  await expect(heading(page, "Settings")).toContainText("Your own");
  await expect(heading(page, "World")).toContainText("Your own");
  await expect(worlds(page)).toHaveValue("The assignment, with other rules");

  await button(page, "Default").click();
  await expect(field(page, "Slip to each side")).toHaveValue("0.1");
  await expect(page.getByLabel("Traps end the episode")).not.toBeChecked();
  await expect(heading(page, "Settings")).toContainText("Default");
  await expect(worlds(page)).toHaveValue("The assignment");
});

for (const [name, width, steps] of [["Cliff walking", 12, "20,000"], ["Frozen lake 8x8", 8, "1,000,000"]]) {
  test(`an edited ${name} is saved with its settings, and without them is too short`, async ({ page }) => {
    await toggle(page, "World");
    await worlds(page).selectOption(name);
    await button(page, "Edit").click();
    await page.mouse.click(...(await locateBoard(page, width)).centre(1, 1));
    const saved = await download(page, button(page, "Save world"));
    await worlds(page).selectOption("The assignment");
    await drop(page, saved);
    await expect(worlds(page)).toHaveValue(/^Your own/);
    await finish(page);
    await expect(page.getByTestId("steps-done")).toHaveText(steps);
    await expect(page.getByText("too short")).toHaveCount(0);

    const bare = String(saved.buffer).replace("world 2", "world 1").replace(/algorithm.*cells/s, "cells");
    await drop(page, file("old.txt", bare));
    await finish(page);
    await expect(page.getByText("This run is too short for this world")).toBeVisible();
  });
}

test("the Seeds field agrees with its table after a reload", async ({ page }) => {
  await toggle(page, "Was it luck");
  await field(page, "Seeds").fill("20");
  await button(page, "Run seeds").click();
  await expect(page.getByTestId("survey")).toContainText("20 seeds");
  await page.reload();
  await expect(page.getByTestId("survey")).toContainText("20 seeds");
  await expect(field(page, "Seeds")).toHaveValue("20");
});

test("a pinned run keeps its steering", async ({ page }) => {
  for (const title of ["Was it luck", "Why", "Settings"]) await toggle(page, title);
  await field(page, "Slip to each side").fill("0");
  await field(page, "Steps").fill("5");
  await drive(page, "Down", "Down", "Right", "Right", "Right");
  await button(page, "Pin this run").click();
  await button(page, "Reset").click();
  await page.reload();
  const scores = page.getByRole("row", { name: /^Score while learning/ }).getByRole("cell");
  await expect(scores).toHaveText(["none", "20"]);
});

test("the CSV and the text follow the chart of many seeds", async ({ page }) => {
  await finish(page);
  for (const title of ["Was it luck", "Hand in"]) await toggle(page, title);
  await field(page, "Seeds").fill("3");
  await button(page, "Run seeds").click();
  await expect(page.getByText("now shows cell 9 over many seeds")).toBeVisible();
  const csv = String((await download(page, button(page, "History CSV"))).buffer);
  const lefts = ["1", "2", "3"].map((seed) => learned("--seed", seed).q[8][0]).sort((a, b) => a - b);
  expect(csv.trim().split("\n").at(-1).split(",").slice(0, 4).map(Number)).toEqual([5000, ...lefts]);
  const text = String((await download(page, button(page, "Text"))).buffer);
  expect(text).toBe(`${command("learn")}\n${command("learn", "--runs", "3")}`);
});

test("a double click on Finish now stays on its seed", async ({ page }) => {
  await button(page, "Finish now").click();
  await expect(button(page, "Next seed")).toBeVisible();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.getByText("Q-learning, seed 1")).toBeVisible();
  await button(page, "Next seed").click();
  await expect(page.getByText("Q-learning, seed 2")).toBeVisible();
});

test("a verdict goes when its table or its world is edited", async ({ page }) => {
  const [check, rows] = [page.getByTestId("table-check"), learned().exact_q.join("\n")];
  await drop(page, file("q.csv", rows));
  await expect(check).toContainText("Every cell chooses a best action.");
  await field(page, "Your Q table").fill(rows.replace(/^[^,]*/, "99"));
  await expect(check).toContainText("Cell 1 chooses left");
  await field(page, "Your Q table").fill(rows);
  await expect(check).toContainText("Every cell chooses a best action.");
  await toggle(page, "Settings");
  await retype(page, "Slip to each side", "0.8");
  await expect(check).toBeEmpty();
});

test("a maze of zeros and ones is a maze, even with as many numbers as a table", async ({ page }) => {
  await drop(page, file("bare.csv", "0,1,0,0,1,0,0,0\n".repeat(8)));
  await expect(page.getByTestId("error")).toContainText("place its ends");
  await expect(field(page, "Your Q table")).toHaveCount(0);
});

test("a FrozenLake map is a lake, whether dropped or sent from Solve", async ({ page }) => {
  await toggle(page, "World");
  await drop(page, maze("lake.txt", "SFFF/FHFH/FFFH/HFFG"));
  await expect(page.getByTestId("notes")).toContainText("a hole ends the episode");
  await expect(page.getByRole("row", { name: /^1 0.542026 0.542026/ })).toBeVisible();

  await page.getByRole("link", { name: "Solve" }).click();
  await drop(page, maze("pond.txt", "SFF/FHF/FFG"));
  await expect(page.getByTestId("moves")).toHaveText("4");
  await toggle(page, "Save or send");
  await button(page, "Send to Learn").click();
  const saved = String((await download(page, button(page, "Save world"))).buffer);
  expect(saved).toMatch(/slip 1\/3\ntraps-end yes\n.*cells\nS +\. +\.\n\. +T +\.\n\. +\. +G\+1\n/s);
});
