// Maze Lab in a frame of a course page.
import { button, clipboard, drop, expect, goTo, maze, test, toggle, visit, visitSample } from "./support.js";

/** Opens a course page that holds `code`, beside the site so that both share their storage. */
async function embed(page, site, code) {
  await page.route(`${site}course.html`, (route) => route.fulfill({ contentType: "text/html", body: `<body style="margin:0">${code}` }));
  await page.goto("./course.html");
  return page.frameLocator("iframe");
}

async function embedCode(page) {
  await button(page, "Copy embed code").click();
  await expect(page.getByText("Embed code copied.")).toBeVisible();
  return clipboard(page);
}

const stored = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

test("the embed code shows a search with its controls, and leaves the visitor's work alone", async ({ page, site, context }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visitSample(page);
  await toggle(page, "Watch a search");
  const code = await embedCode(page);
  await drop(page, maze("mine.txt", "S9G/X1X"));
  await expect(page.getByTestId("answers")).toHaveText("1");
  const frame = await embed(page, site, code);
  const before = await stored(page);
  expect(before).toContain("maze-lab/work/solve");
  for (const part of [frame.getByTestId("board"), frame.getByLabel("Speed"), button(frame, "Step forward")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  expect((await frame.getByTestId("board").boundingBox()).height).toBeGreaterThan(340);
  await button(frame, "Step forward").click();
  await page.keyboard.press("PageDown");
  await expect(frame.getByRole("slider")).toHaveValue("2");
  await page.reload();
  await expect(frame.getByRole("slider")).toHaveValue("0");
  expect(await stored(page)).toBe(before);
  await button(frame, "Step forward").click();
  const [apart] = await Promise.all([context.waitForEvent("page"), button(frame, "Open in its own tab").click()]);
  await expect(apart.getByRole("slider")).toHaveValue("1");
  await expect(apart.getByTestId("share")).toBeVisible();
});

test("Learn in a frame shows its board, chart and playback, and Play its pad", async ({ page, site }) => {
  await visit(page, "#/play?seed=3");
  const play = await embedCode(page);
  await expect(page.getByText("Embed code copied.")).toBeHidden();
  await goTo(page, "Learn");
  const frame = await embed(page, site, await embedCode(page));
  for (const part of [frame.getByTestId("board"), frame.getByTestId("q-chart"), frame.getByRole("slider")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  expect((await frame.getByTestId("q-chart").boundingBox()).height).toBeGreaterThan(220);
  await button(frame, "Step forward").click();
  await page.keyboard.press("ArrowRight");
  await expect(frame.getByTestId("moment")).toContainText("Step 2.");
  await embed(page, site, play);
  await expect(button(frame, "New game")).toBeInViewport({ ratio: 1 });
  await button(frame, "Repeat").click();
  await page.keyboard.press("ArrowUp");
  await expect(frame.getByTestId("game-status")).toContainText(/up/i);
});

test.describe("without an origin", () => {
  test.use({ expectedErrors: /CORS|ERR_FAILED|sandboxed|Failed to fetch|Failed to load/ });

  test("a frame says to open the page in its own tab", async ({ page, site }) => {
    const frame = await embed(page, site, `<iframe sandbox="allow-scripts" src="${site}#/play?seed=3"></iframe>`);
    await expect(frame.getByTestId("error")).toContainText("open in its own tab");
    await expect(frame.getByRole("link")).toHaveAttribute("href", `${site}#/play?seed=3`);
  });
});
