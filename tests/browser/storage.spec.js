import { drop, expect, goTo, maze, sample, test, toggle, visit } from "./support.js";

test("switching views and reloading keep the files, the rules and the game", async ({ page }) => {
  await visit(page);
  await drop(page, sample("maze_7x7.txt"), sample("maze_11x11.txt"));
  await toggle(page, "Rules");
  await page.getByLabel("Moves", { exact: true }).selectOption("4 directions");
  await goTo(page, "Play");
  await expect(page.getByTestId("board-text")).toBeVisible();
  await page.keyboard.press("u");
  const board = await page.getByTestId("board-text").textContent();
  for (const reloads of [false, true]) {
    if (reloads) await page.reload();
    await goTo(page, "Solve");
    await expect(page.getByTestId("answers")).toHaveText("47,191");
    await goTo(page, "Play");
    await expect(page.getByTestId("game-status")).toContainText("Blocked");
    await expect(page.getByTestId("board-text")).toHaveText(board);
  }
});

test("two tabs each keep their own work", async ({ page, context }) => {
  const tabs = [[page, "1"], [await context.newPage(), "2"]];
  for (const [tab, coins] of tabs) {
    await visit(tab);
    await drop(tab, maze("mine.txt", `S9G/X${coins}X`));
    await expect(tab.getByTestId("answers")).toHaveText(coins);
  }
  for (const [tab, coins] of [...tabs, ...tabs]) {
    await tab.reload();
    await expect(tab.getByTestId("answers")).toHaveText(coins);
  }
});

const FAULTS = {
  full: [
    () => {
      for (const storage of [localStorage, sessionStorage]) {
        for (let size = 1 << 22; size >= 1; size >>= 1) {
          try {
            storage.setItem(`filler ${size}`, "x".repeat(size));
          } catch {
            // Smaller pieces fill what is left.
          }
        }
      }
    },
    "full or turned off",
  ],
  refused: [
    () => {
      const get = () => {
        throw new DOMException("Denied", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
    },
    "full or turned off",
  ],
  corrupt: [
    () => {
      for (const key of ["solve", "play", "learn", "drawing/1"]) localStorage.setItem(`maze-lab/${key}`, "1.{nonsense");
    },
    "cut off or damaged",
  ],
};

for (const [kind, [cause, message]] of Object.entries(FAULTS)) {
  test(`with storage ${kind}, the app says so and works`, async ({ page }) => {
    await page.addInitScript(cause);
    await visit(page);
    await expect(page.getByTestId("notice")).toContainText(message);
    await drop(page, sample("maze_7x7.txt"));
    await expect(page.getByTestId("answers")).toHaveText("33");
    await goTo(page, "Play");
    await expect(page.getByTestId("board-text")).toContainText("P");
  });
}
