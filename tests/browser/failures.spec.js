import { launchOptions } from "./playwright.config.js";
import { button, drop, expect, sample, test, toggle, visit } from "./support.js";

// 131 MB for each wasm module, so that the largest maze really runs out of memory.
test.use({ launchOptions: { ...launchOptions, args: ["--js-flags=--wasm-max-mem-pages=2000"] } });

async function generate(page, side, style) {
  await toggle(page, "Draw or generate");
  await expect(button(page, "Wall")).toBeVisible();
  await page.getByLabel("Width").fill(side);
  await page.getByLabel("Height").fill(side);
  await page.getByLabel("Style").selectOption({ index: style });
  await button(page, "Generate").click();
}

async function expectRecovery(page) {
  await expect(page.getByTestId("coins")).toHaveCount(0);
  await page.getByTestId("go-back").click();
  await expect(page.getByTestId("coins")).toHaveText("1076");
  await drop(page, sample("maze_7x7.txt"));
  await expect(page.getByTestId("answers")).toHaveText("33");
}

test("running out of memory is a message, and the app recovers", async ({ page }) => {
  await visit(page);
  await generate(page, "8192", 0);
  await expect(page.getByTestId("error")).toContainText("ran out of memory", { timeout: 45_000 });
  await expectRecovery(page);
});

test("a long job shows progress, and Cancel stops its worker", async ({ page }) => {
  await visit(page);
  const stopped = page.workers()[0].waitForEvent("close");
  // Kruskal's is the slowest generator: several seconds at this size.
  await generate(page, "6001", 2);
  await expect(page.getByRole("progressbar", { name: "Generating" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByTestId("error")).toContainText("Cancelled");
  await stopped;
  await expectRecovery(page);
});

test.describe("with files that fail", () => {
  test.use({ expectedErrors: /Failed to (load|fetch)|ERR_FAILED|fetch.*failed|panicked|unreachable/i });

  const script = (body) => (route) => route.fulfill({ contentType: "text/javascript", body });
  const WORKER_FAULTS = {
    "has no loader": [/worker-loader\.js/, (route) => route.abort(), "could not be loaded"],
    "has no wasm": [/worker_bg\.wasm/, (route) => route.abort(), "could not be loaded"],
    "is from another build": [/worker-loader\.js/, script(`postMessage(["ready", "other"])`), "Reload the page"],
    crashes: [
      /worker-loader\.js/,
      script(`postMessage(["ready", location.search.split("=")[1]]); onmessage = () => { throw new Error("Broken"); };`),
      "crashed",
    ],
  };

  for (const [kind, [address, handler, message]] of Object.entries(WORKER_FAULTS)) {
    test(`a worker that ${kind} gives an error and a retry`, async ({ page, context }) => {
      await context.route(address, handler);
      await page.goto("./");
      await expect(page.getByTestId("error")).toContainText(message);
      await context.unroute(address);
      await button(page, "Try again").click();
      await expect(page.getByTestId("answers")).toHaveText("1076");
    });
  }

  test("the page says that it is loading, and then that it could not", async ({ page }) => {
    let release;
    const seen = new Promise((resolve) => (release = resolve));
    await page.route(/page-.*\.wasm/, (route) => seen.then(() => route.abort()));
    await page.goto("./", { waitUntil: "commit" });
    await expect(page.getByText("Loading…")).toBeVisible();
    release();
    await expect(page.getByTestId("error")).toContainText("could not start");
  });

  test("a panic replaces the page with a message", async ({ page }) => {
    await visit(page);
    await page.evaluate(() => {
      const create = document.createElement.bind(document);
      document.createElement = (tag) => create(tag === "canvas" ? "not a tag" : tag);
    });
    await drop(page, sample("maze_7x7.txt"));
    await expect(page.getByTestId("error")).toContainText("Maze Lab stopped");
    await button(page, "Reload").click();
    await expect(page.getByTestId("coins")).toBeVisible();
  });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page asks for it", async ({ page }) => {
    await page.goto("./");
    expect(await page.locator("main").innerText()).toMatch(/^Maze Lab\s+Maze Lab runs in your browser and needs JavaScript/);
  });
});
