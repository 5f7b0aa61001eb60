// The page and its annex behave as one app.
import { button, drop, expect, expectAccessible, goTo, maze, test, visitSample } from "./support.js";

const isAnnex = (url) => url.pathname.includes("annex");
// Both modules may show a header for a moment, so this is compared with a list.
const current = (page) => page.locator("nav a[aria-current]");

test("the annex is fetched when first wanted, and Back finds the work as it was", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => isAnnex(new URL(request.url())) && fetched.push(request.url()));
  await visitSample(page);
  await drop(page, maze("mine.txt", "S9G/X1X"));
  await expect(page.getByTestId("coins")).toHaveText("1");
  expect(fetched).toEqual([]);
  for (const view of ["Test", "Teach"]) {
    await page.getByRole("navigation").getByRole("link", { name: view }).click();
    await expect(page.locator(`main.${view.toLowerCase()} .side`)).toBeVisible();
    await expect(current(page)).toHaveText([view]);
  }
  await page.goBack();
  await expect(current(page)).toHaveText(["Test"]);
  await page.goBack();
  await expect(current(page)).toHaveText(["Solve"]);
  await expect(page.getByTestId("coins")).toHaveText("1");
  expect(fetched).toHaveLength(2);
});

test("keys and drops reach only the view on show", async ({ page }) => {
  await page.goto("./#/test");
  await expect(page.locator("main.test .side")).toBeVisible();
  await drop(page, maze("mine.txt", "S9G/X1X"));
  await expect(page.getByTestId("answers")).toHaveText("1");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toHaveCount(1);
});

test("the keyboard keeps its place in the header", async ({ page }) => {
  await visitSample(page);
  for (const view of ["Teach", "Play"]) {
    await page.keyboard.press("Tab");
    await page.getByRole("navigation").getByRole("link", { name: view }).press("Enter");
    await expect(page.locator(`main.${view.toLowerCase()} .side`)).toBeVisible();
    await expect(page.locator("nav a:focus")).toHaveText(view);
  }
});

test("the header fits the narrowest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await visitSample(page);
  await expectAccessible(page);
  expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(60);
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to load/ });

  for (const file of ["annex.js", "annex_bg.wasm"]) {
    test(`without ${file} the rest works, and it can be tried again`, async ({ page }) => {
      const isMissing = (url) => url.pathname.endsWith(file);
      await page.route(isMissing, (route) => route.abort());
      await page.goto("./#/teach");
      await expect(page.getByTestId("error")).toContainText("Teach could not be loaded");
      await goTo(page, "Solve");
      await expect(page.getByTestId("coins")).toHaveText("1076");
      await page.goBack();
      await page.unroute(isMissing);
      await button(page, "Try again").click();
      await expect(page.locator("main.teach .side")).toBeVisible();
    });
  }
});
