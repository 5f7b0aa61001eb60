// In the hall: the hidden answer, the stage, Watch's numbers, the board's axes, and paper.
import {
  button, countInk, download, drop, expect, expectAccessible, ink, link, locateBoard, maze, sample, share, test, toggle, visit, visitSample,
} from "./support.js";

const SEVEN = [["file", "seven.txt"], ["content", sample("maze_7x7.txt").buffer.toString()]];
const watching = (...fields) => link("solve", [["tool", "watch"], ...fields, ...SEVEN]);
const board = (page) => page.getByTestId("board");

test("a hidden answer stays hidden through a link, a wrong guess and every tool, until it is revealed", async ({ page, context }) => {
  await visitSample(page);
  await button(page, "Hide the answer").click();
  const student = await context.newPage();
  await student.goto(await share(page));
  const expectSecret = async () => {
    await expect(student.locator("body")).not.toContainText(/1,?076|227/);
    expect(await student.locator("[aria-label*='227']").count()).toBe(0);
  };
  await expect(student.getByTestId("answers")).toHaveText("?");
  await toggle(student, "Check my answer");
  for (const guess of ["1616", "1078", "5", "R R"]) {
    await student.getByTestId("my-answer").fill(guess);
    await button(student, "Check").click();
    await expect(student.getByTestId("verdict")).toContainText("Not correct");
    await expectSecret();
    expect(await countInk(board(student), "--accent") + await countInk(board(student), "--mistaken")).toBe(0);
  }
  for (const tool of ["Why this route", "Compare algorithms"]) {
    await toggle(student, tool);
    await expect(student.getByText("This would give the answer away.")).toBeVisible();
  }
  await expectAccessible(student);
  await toggle(student, "Watch a search");
  await button(student, "Go to the last step").click();
  await expect(student.getByTestId("step")).toContainText("Visit");
  await expectSecret();
  await student.reload();
  await button(student, "Reveal").click();
  await expect(student.getByTestId("coins")).toHaveText("1076");
  await button(student, "Go to the last step").click();
  await expect(student.getByTestId("step")).toContainText("227 moves");
});

test("a hidden answer stays hidden on the way back, and Watch waits to be played", async ({ page }) => {
  await visitSample(page);
  await drop(page, maze("first.txt", "S1234G"));
  await expect(page.getByTestId("answers")).toHaveText("10");
  await drop(page, maze("second.txt", "S12G"));
  await expect(page.getByTestId("answers")).toHaveText("3");
  await button(page, "Hide the answer").click();
  await page.getByTestId("go-back").click();
  await expect(page.locator(".result")).toContainText("first.txt");
  await expect(page.getByTestId("answers")).toHaveText("?");
  await toggle(page, "Watch a search");
  await expect(button(page, "Play")).toBeVisible();
  await expect(page.getByRole("slider")).toHaveValue("0");
});

test("the queue names the next cell, with the numbers that put it first", async ({ page }) => {
  await visit(page, watching(["algorithm", "astar"], ["step", "1"]));
  await expect(page.getByTestId("queue").getByRole("listitem")).toHaveText(["Nextf g+h", "(3,2)4 1+3 Σ6"]);
  await page.keyboard.press("PageDown");
  await expect(page.getByTestId("step")).toContainText("Visit (3,2), with the lowest g + h = 1 + 3 = 4");
});

for (const colorScheme of ["light", "dark"]) {
  test(`digits on a search's colours have a contrast of 4.5 in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await visit(page, watching(["step", "8"]));
    await expect.poll(() => countInk(board(page), "--frontier")).toBeGreaterThan(1000);
    expect(await countInk(board(page), "--muted")).toBeLessThan(50);
    const light = async (variable) => {
      const [r, g, b] = (await ink(page, variable)).match(/\w\w/g).map((it) => ((parseInt(it, 16) / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    for (const ground of ["--frontier", "--visited", "--from-goal", "--mistaken", "--accepted"]) {
      const ratio = (await light("--text")) / (await light(ground));
      expect(Math.max(ratio, 1 / ratio), ground).toBeGreaterThanOrEqual(4.5);
    }
    await expectAccessible(page);
  });
}

test("two boards zoom together", async ({ page }) => {
  await visit(page, watching(["beside", "bfs"], ["step", "5"]));
  const pictures = () => page.locator(".board canvas").evaluateAll((all) => all.map((it) => it.toDataURL()));
  await expect(page.getByTestId("step")).toHaveCount(2);
  await page.getByTestId("second-board").hover();
  const [fitted] = await pictures();
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await pictures())[0] === fitted).toBe(false);
  await expect.poll(async () => new Set(await pictures()).size).toBe(1);
});

test("the axes number the cells, and the wheel keeps the cell under the pointer", async ({ page }) => {
  await visit(page, link("solve", [["tool", "why"], ["file", "wide"], ["generated", "braided 301 301 1"]]));
  await expect(page.getByTestId("ties")).toBeVisible();
  const [x, y] = (await locateBoard(page, 301)).centre(20, 280);
  await page.mouse.move(x, y);
  const pointed = async () => (await page.getByTestId("cell-info").textContent()).match(/\d+/g).slice(0, 2).map(Number);
  const before = await pointed();
  for (let notch = 0; notch < 8; notch += 1) await page.mouse.wheel(0, -120);
  const tick = (axis, number) => page.locator(`.axes .${axis}`).getByText(String(number), { exact: true }).boundingBox();
  await expect(page.locator(".axes .x").getByText("19", { exact: true })).toBeVisible();
  const [column, row] = [await tick("x", before[0]), await tick("y", before[1])];
  const cell = (await tick("x", before[0] + 1)).x - column.x;
  expect(Math.abs(column.x + column.width / 2 - x)).toBeLessThanOrEqual(cell / 2 + 2);
  expect(Math.abs(row.y + row.height / 2 - y)).toBeLessThanOrEqual(cell / 2 + 2);
});

test("a maze of 101 by 101 has walls in their full colour", async ({ page }) => {
  await visit(page, link("solve", [["file", "large"], ["generated", "backtracker 101 101 1"]]));
  await expect(page.getByTestId("coins")).toBeVisible();
  const { block } = await locateBoard(page, 101);
  // There are 5,000 walls, and the route cuts the corners of some.
  expect((await countInk(board(page), "--wall")) / block ** 2).toBeGreaterThan(4500);
});

test("on the stage a clicker steps and Space pauses, wherever the focus is", async ({ page }) => {
  await visit(page, watching(["step", "2"]));
  await button(page, "Stage").click();
  await expect(page.getByTestId("share")).toBeHidden();
  const slider = page.getByRole("slider");
  await page.getByLabel("Speed").selectOption("1 a second");
  for (const focused of [board(page), slider, page.getByLabel("Speed"), button(page, "Step back")]) {
    await focused.focus();
    for (const [key, step] of [["PageDown", 3], ["ArrowRight", 4], ["PageUp", 3], ["ArrowLeft", 2]]) {
      await page.keyboard.press(key);
      await expect(slider).toHaveValue(String(step));
    }
    await button(page, "Play").click();
    await focused.focus();
    await page.keyboard.press("Space");
    await expect(button(page, "Play")).toBeVisible();
    await slider.fill("2");
  }
  await expectAccessible(page);
  await page.reload();
  await expect(button(page, "Leave the stage")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("share")).toBeVisible();
  expect(page.url()).not.toContain("stage");
});

test("off the stage, Space pauses a search and leaves open the section that was clicked", async ({ page }) => {
  await visitSample(page);
  await toggle(page, "Watch a search");
  await expect(button(page, "Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(button(page, "Play")).toBeVisible();
});

test("a double click places one end, and Escape stops the moving of an end", async ({ page }) => {
  await visitSample(page);
  await toggle(page, "Rules");
  await button(page, "Move the goal").click();
  await expect(page.getByTestId("prompt")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("prompt")).toBeHidden();
  await drop(page, maze("bare.txt", "123/4X6/789"));
  await expect(page.getByTestId("prompt")).toContainText("start");
  const cells = await locateBoard(page, 3);
  await page.mouse.dblclick(...cells.centre(0, 0));
  await expect(page.getByTestId("prompt")).toContainText("goal");
  await page.mouse.click(...cells.centre(2, 0));
  await expect(page.getByTestId("moves")).toHaveText("2");
});

test.describe("in the dark theme", () => {
  test.use({ colorScheme: "dark" });

  test("pictures are light unless asked, and can leave out the route", async ({ page }) => {
    await visitSample(page);
    await toggle(page, "Save or send");
    const svg = async () => (await download(page, button(page, "SVG"))).buffer.toString();
    expect(await svg()).toMatch(/<rect [^>]*fill="#ffffff"[^]*<polyline/);
    await page.getByLabel("Pictures show the route").uncheck();
    expect(await svg()).not.toContain("<polyline");
    const corner = async () => {
      const { buffer } = await download(page, button(page, "PNG"));
      return page.evaluate(async (base64) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        // In the second cell, which is on the route.
        return [...context.getImageData((1.5 * image.width) / 31, 5, 1, 1).data];
      }, buffer.toString("base64"));
    };
    expect(await corner()).toEqual([255, 255, 255, 255]);
    await page.getByLabel("Dark pictures").check();
    expect(await corner()).toEqual([0x32, 0x3b, 0x4d, 255]);
  });

  test("printing gives a light worksheet for each maze and then the keys, but no key to a hidden answer", async ({ page }) => {
    await visitSample(page);
    await drop(page, sample("maze_31x31.txt"), maze("z<b>.txt", "S9G/X1X"));
    await expect(page.getByTestId("answers")).toHaveText("1076,1");
    const pages = async () => (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length;
    expect(await pages()).toBe(4);
    // As a browser does, but without its dialog.
    await page.evaluate(() => void (window.print = () => dispatchEvent(new Event("beforeprint"))));
    await toggle(page, "Save or send");
    await button(page, "Print").click();
    const sheets = page.locator("#paper article");
    await expect(sheets.locator("h1")).toHaveText(["maze_31x31.txt", "z<b>.txt", "Key: maze_31x31.txt", "Key: z<b>.txt"]);
    await expect(sheets.nth(2)).toContainText("227 moves, 1,076 coins");
    expect(await sheets.first().innerHTML()).not.toMatch(/227 moves|#3552d6/);
    await expect(sheets.first().locator("rect")).toHaveAttribute("fill", "#ffffff");
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    await button(page, "Hide the answer").click();
    expect(await pages()).toBe(2);
    await expect.poll(() => countInk(board(page), "--wall")).toBeGreaterThan(100_000);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

  test("the verdict and the prompt come into sight", async ({ page }) => {
    await visitSample(page);
    await toggle(page, "Check my answer");
    await page.getByTestId("my-answer").fill("1616");
    await button(page, "Check").tap();
    await expect(page.locator(".verdict")).toBeInViewport({ ratio: 0.99 });
    await toggle(page, "Rules");
    await button(page, "Move the goal").tap();
    await expect(page.getByTestId("prompt")).toBeInViewport({ ratio: 1 });
    await expect(board(page)).toBeInViewport({ ratio: 0.99 });
  });

  test("upright or sideways, the verdict, Pause and the pad are in sight", async ({ page }) => {
    for (const [width, height] of [[320, 568], [375, 553], [667, 375], [844, 390]]) {
      await page.setViewportSize({ width, height });
      await visit(page, "#/solve");
      await drop(page, maze(`${width}.txt`, "S1234/X5X6X/7890G"));
      await toggle(page, "Check my answer");
      await page.getByTestId("my-answer").fill(`${width}`);
      await button(page, "Check").tap();
      await expect(page.locator(".verdict")).toBeInViewport({ ratio: 0.9 });
      await toggle(page, "Watch a search");
      await expect(button(page, "Go to the last step")).toBeInViewport({ ratio: 0.9 });
      await visit(page, "#/play?seed=1");
      await expect(page.locator(".pad")).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("sideways, Watch has a large board and its controls in sight", async ({ page }) => {
    await visitSample(page);
    for (const [width, height] of [[844, 390], [667, 375], [568, 320]]) {
      await page.setViewportSize({ width, height });
      await toggle(page, "Save or send");
      await toggle(page, "Watch a search");
      await expect(page.getByTestId("guarantee")).toBeAttached();
      await expect(board(page)).toBeInViewport({ ratio: 0.99 });
      await expect(page.getByLabel("Speed")).toBeInViewport({ ratio: 1 });
      const box = await board(page).boundingBox();
      expect(Math.min(box.width, box.height)).toBeGreaterThan(height * 0.55);
    }
  });

  test("after a pinch every board can be fitted again", async ({ page, context }) => {
    const touches = await context.newCDPSession(page);
    const views = [["#/play?seed=1", "game-status"], ["#/learn?seed=1", "q-chart"], [watching(["beside", "astar"]), "second-board"]];
    for (const [fragment, part] of views) {
      await visit(page, fragment);
      await expect(page.getByTestId(part)).toBeVisible();
      await board(page).scrollIntoViewIfNeeded();
      const { x, y, width, height } = await board(page).boundingBox();
      const fingers = (gap) => [-gap, gap].map((dx, id) => ({ x: x + width / 2 + dx, y: y + height / 2, id }));
      await touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
      for (const gap of [40, 70]) await touches.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(gap) });
      await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await expect(page.locator(".zoomed .zoom").first()).toHaveCSS("opacity", "1");
      await button(page, "Show the whole board").first().click();
      await expect(page.locator(".zoomed")).toHaveCount(0);
    }
  });
});
