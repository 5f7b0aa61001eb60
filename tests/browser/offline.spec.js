// One visit is enough to work offline, and a new release arrives whole.
import { readBuilt, serveSite } from "./server.js";
import { button, drop, expect, goTo, maze, test as base, toggle, visit, visitSample } from "./support.js";

/** A host of the test's own, which can go down and can take a new release. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = { read: readBuilt };
    Object.assign(host, await serveSite((file) => host.read(file)));
    await use(host);
    host.close();
  },
  site: ({ host }, use) => use(host.url),
});
test.use({ serviceWorkers: "allow", expectedErrors: /Failed to load resource/ });

/** The ids of the release that is kept, once there is one. */
async function keptRelease(page, isWanted = () => true) {
  const read = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL ?? "http://none");
  const ids = async () => Object.fromEntries(new URL(await read()).searchParams);
  await expect.poll(async () => ids().then((it) => Boolean(it.page) && isWanted(it)), { timeout: 30_000 }).toBe(true);
  return ids();
}

/** The built site with other ids and hashes throughout, so that no file fits the built one's. */
function laterRelease({ page, workers, script }) {
  const reversed = (id) => [...id].reverse().join("");
  const hash = script.match(/page-(\w+)/)[1];
  const change = (text) => [page, workers, hash].reduce((text, id) => text.replaceAll(id, reversed(id)), text);
  return async (file) => {
    if (file.includes(hash)) throw new Error("The earlier release is gone.");
    const built = await readBuilt(file.replace(reversed(hash), hash));
    return Buffer.from(change(built.toString("latin1")).replaceAll(/ integrity="[^"]*"/g, ""), "latin1");
  };
}

async function expectEveryViewWorks(page) {
  await drop(page, maze("mine.txt", "S5G/X5X"));
  await expect(page.getByTestId("answers")).toHaveText("5");
  await toggle(page, "Why this route");
  await expect(page.getByText("2 routes")).toBeVisible();
  await visit(page, "#/learn?seed=1");
  await button(page, "Finish now").click();
  await expect(page.getByTestId("steps-done")).toHaveText("5000");
  await goTo(page, "Teach");
  await expect(page.locator("main.teach .side")).toBeVisible();
}

test("after one visit every view works with no network", async ({ page, host }) => {
  await visitSample(page);
  await keptRelease(page);
  host.close();
  await page.reload();
  await expect(page.getByTestId("coins")).toHaveText("1076");
  await expectEveryViewWorks(page);
});

test("a new release arrives on a reload, keeps the work, and spares a tab of the old one", async ({ page, context, host }) => {
  await visitSample(page);
  const first = await keptRelease(page);
  const old = await context.newPage();
  await visitSample(old);
  await drop(page, maze("kept.txt", "S1234/XXX5G"));
  await expect(page.getByTestId("answers")).toHaveText("6");

  host.read = laterRelease(first);
  await page.reload();
  await expect(page.getByTestId("answers")).toHaveText("6");
  await keptRelease(page, (it) => it.page !== first.page);
  await expectEveryViewWorks(old);

  host.close();
  await page.reload();
  await expect(page.getByTestId("answers")).toHaveText("6");
  await expect(page.locator("link[rel=modulepreload]")).not.toHaveAttribute("href", first.script);
  await expectEveryViewWorks(page);
});

test("a release that arrives in part leaves the last whole one for offline use", async ({ page, host }) => {
  await visitSample(page);
  const first = await keptRelease(page);
  const later = laterRelease(first);
  const wasRefused = new Promise((resolve) => {
    host.read = (file) => (file.endsWith("study_bg.wasm") ? (resolve(), Promise.reject()) : later(file));
  });
  await page.reload();
  await wasRefused;
  host.close();
  await page.reload();
  await expect(page.locator("link[rel=modulepreload]")).toHaveAttribute("href", first.script);
  await expectEveryViewWorks(page);
});

test("Python is kept once used, also across a release", async ({ page, host }) => {
  test.slow();
  const expectVerdict = async (source) => {
    await drop(page, { name: "mine.py", buffer: Buffer.from(source) });
    await expect(page.getByTestId("test-verdict")).toContainText(source.match(/"(.*)"/)[1], { timeout: 60_000 });
  };
  await visitSample(page);
  await expectVerdict('raise ValueError("first visit")');
  const first = await keptRelease(page);
  const isKept = () => page.evaluate(async (id) => Boolean(await caches.match(`on-demand/python/pyodide.asm.wasm?build=${id}`)), first.page);
  await expect.poll(isKept).toBe(true);
  host.read = laterRelease(first);
  await visit(page, "#/play");
  await page.reload();
  await keptRelease(page, (it) => it.page !== first.page);
  host.close();
  await page.reload();
  await expect(page.getByTestId("board")).toBeVisible();
  await expectVerdict('raise ValueError("offline")');
});

test("the browser offers to install it, and is asked to keep the user's work", async ({ page, context }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await visitSample(page);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map((it) => it.errorId).filter((it) => it !== "in-incognito")).toEqual([]);
  expect((await browser.send("Page.getAppManifest")).data).toContain("standalone");
  expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
  await drop(page, maze("mine.txt", "S5G"));
  await page.waitForFunction(() => window.wasAsked);
});
