import {
  button, countInk, drop, expect, expectAccessible, locateBoard, maze, sample, test, testCase, toggle, visit,
} from "./support.js";

const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const SETTINGS = {
  "light desktop": { colorScheme: "light" },
  "dark desktop": { colorScheme: "dark" },
  "light phone": { colorScheme: "light", ...PHONE },
  "dark phone": { colorScheme: "dark", ...PHONE },
};

for (const [name, settings] of Object.entries(SETTINGS)) {
  test.describe(name, () => {
    test.use({ ...settings, contextOptions: { reducedMotion: "reduce" } });

    test("Solve and each of its tools pass axe and fit the width", async ({ page }) => {
      test.slow();
      await visit(page);
      await expectAccessible(page);
      await drop(page, testCase("two-mazes.txt"), testCase("stray-symbol.txt"));
      await button(page, "Mend the text").click();
      await toggle(page, "Rules");
      await expectAccessible(page);
      await page.getByRole("button", { name: "two-mazes.txt, maze 1" }).click();
      await toggle(page, "Check my answer");
      await page.getByTestId("my-answer").fill("47");
      await button(page, "Check").click();
      const tools = [
        ["verdict", "Why this route"],
        ["ties", "Compare algorithms"],
        ["comparison", "Watch a search"],
        ["step", "Draw or generate"],
        ["board", "Save or send"],
      ];
      for (const [arrival, next] of tools) {
        await expect(page.getByTestId(arrival)).toBeVisible();
        await expectAccessible(page);
        await toggle(page, next);
      }
      await expectAccessible(page);
    });

    test("Test and Teach pass axe and fit the width, with each section open", async ({ page }) => {
      test.slow();
      const expectEachSectionAccessible = async () => {
        await expectAccessible(page);
        for (const section of await page.locator(".fold > h2 > button").all()) {
          if ((await section.getAttribute("aria-expanded")) === "false") await section.click();
          await expectAccessible(page);
        }
      };
      await visit(page, "#/test");
      await page.getByTestId("run-test").click();
      await expect(page.getByTestId("got")).toBeVisible({ timeout: 120_000 });
      await expectEachSectionAccessible();
      await page.goto("./#/teach");
      await expect(page.getByTestId("tally")).toBeVisible();
      await expectEachSectionAccessible();
    });

    test("Play and the list of keys pass axe and fit the width", async ({ page }) => {
      await visit(page, "#/play?seed=3");
      await page.keyboard.press("u");
      await toggle(page, "Transcript");
      await toggle(page, "Board");
      await expectAccessible(page);
      await page.keyboard.press("?");
      await expect(page.getByRole("dialog")).toContainText("Repeat the previous direction");
      await expectAccessible(page);
    });
  });
}

test("no view scrolls sideways at any width", async ({ page }) => {
  for (const view of ["solve", "play", "learn", "test", "teach"]) {
    await page.goto(`./#/${view}`);
    await expect(page.locator(`main.${view} .side`)).toBeVisible();
    for (const width of [320, 360, 480, 601, 640, 701, 801, 1001, 1181]) {
      await page.setViewportSize({ width, height: 600 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(width);
    }
  }
});

test("the canvas follows the system from light to dark", async ({ page }) => {
  await visit(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => countInk(page.getByTestId("board"), "--wall")).toBeGreaterThan(100_000);
});

test("with reduced motion, a search waits to be played", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page);
  await toggle(page, "Watch a search");
  await expect(button(page, "Play")).toBeVisible();
  await expect(page.getByRole("slider")).toHaveValue("0");
});

test("an answer is checked by keyboard alone, with the focus visible", async ({ page }) => {
  await visit(page);
  const focused = page.locator(":focus");
  for (let presses = 0; presses < 30 && !(await focused.allInnerTexts()).includes("Check my answer"); presses += 1) {
    await page.keyboard.press("Tab");
    await expect(focused).toHaveCSS("outline-style", "solid");
  }
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("my-answer")).toBeVisible();
  await page.keyboard.press("Tab");
  await page.keyboard.type("1076\n");
  await expect(page.getByTestId("verdict")).toContainText("Correct");
});

test.describe("by touch", () => {
  test.use(PHONE);

  /** Puts fingers down at the first list of points, and moves them through the rest. */
  async function gesture(page, ...frames) {
    const input = await page.context().newCDPSession(page);
    for (const [index, frame] of [...frames, []].entries()) {
      const type = index === 0 ? "touchStart" : frame.length > 0 ? "touchMove" : "touchEnd";
      await input.send("Input.dispatchTouchEvent", { type, touchPoints: frame.map(([x, y], id) => ({ x, y, id })) });
    }
  }

  test("swipes play, with the board and the pad in sight", async ({ page }) => {
    await visit(page, "#/play?seed=3");
    await expect(button(page, "Down")).toBeInViewport({ ratio: 1 });
    await gesture(page, [[150, 200]], [[190, 205]], [[230, 210]]);
    await expect(page.getByTestId("game-status")).toHaveText("Moved right to (5,5).");
    await gesture(page, [[150, 260]], [[150, 220]], [[150, 180]]);
    await expect(page.getByTestId("game-status")).toHaveText("Moved up to (5,4).");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a pinch zooms the board and not the page", async ({ page }) => {
    await visit(page);
    await drop(page, sample("generated_101x101.txt"));
    await expect(page.getByTestId("shown")).toContainText("generated");
    await gesture(page, [[170, 220], [190, 220]], [[140, 220], [220, 220]], [[60, 220], [300, 220]]);
    await expect.poll(() => countInk(page.getByTestId("board"), "--muted")).toBeGreaterThan(500);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test("a finger paints", async ({ page }) => {
    await visit(page);
    await drop(page, maze("field.txt", "S1G/X22/333"));
    await toggle(page, "Draw or generate");
    await expect(button(page, "Wall")).toBeVisible();
    const board = await locateBoard(page, 3);
    await gesture(page, [board.centre(1, 0)], [board.centre(1, 1)], [board.centre(1, 2)]);
    await expect(page.getByTestId("no-route")).toBeVisible();
  });
});
