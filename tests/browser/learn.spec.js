// The assignment: train, watch, read the path, hand in.
import { field, learned } from "./learn-support.js";
import { button, clipboard, command, countInk, download, expect, expectAccessible } from "./support.js";
import { locateBoard, ink, share, test, toggle, visit } from "./support.js";

const CURVES = ["--blue", "--vermilion", "--green", "--purple"];

const steps = async (page) => Number((await page.getByTestId("steps-done").textContent()).replaceAll(",", ""));

test("Train draws four curves live for about four seconds, then prints and draws the path", async ({ page }) => {
  await visit(page, "#/learn");
  const chart = page.getByTestId("q-chart");
  const inks = () => Promise.all(CURVES.map((curve) => countInk(chart, curve)));
  await expect(page.getByTestId("chart-readout")).toContainText("Step 0:");
  const before = await inks();
  expect(page.workers().length).toBeGreaterThan(0);

  const started = Date.now();
  await page.getByTestId("train").click();
  await expect.poll(() => steps(page), { intervals: [50] }).toBeGreaterThan(1000);
  await button(page, "Pause").first().click();
  const pausedAt = await steps(page);
  expect(pausedAt).toBeLessThan(5000);
  const midway = await inks();
  await expect(page.getByTestId("robot-path")).toHaveCount(0);

  await button(page, "Resume").click();
  await expect(page.getByTestId("robot-path")).toHaveText(learned().path.join(" → "), { timeout: 10_000 });
  expect(Date.now() - started).toBeGreaterThan(3900);
  (await inks()).forEach((count, curve) => expect(count).toBeGreaterThan(Math.max(before[curve], midway[curve])));
  await expect(page.getByText("Expected score: 17.4 an episode")).toBeInViewport();
  await expect(chart).toBeInViewport({ ratio: 1 });

  // The path crosses from cell 2 to cell 3, and not from 10 to 11.
  const [on, off] = await (await locateBoard(page, 4)).colours([[1.98, 0.59], [1.98, 2.59]]);
  expect([on, off]).toEqual([await ink(page, "--route-wash"), await ink(page, "--floor")]);
});

test("a seed gives the same bits in the page as in the command", async ({ page }) => {
  await visit(page, "#/learn?seed=42");
  await toggle(page, "Settings");
  await toggle(page, "Hand in");
  const expectSame = async (...flags) => {
    await button(page, "Finish now").click();
    await expect(page.getByTestId("robot-path")).toBeVisible();
    const text = await download(page, button(page, "Text"));
    expect(String(text.buffer)).toBe(command("learn", "--seed", "42", ...flags));
    const rows = String((await download(page, button(page, "History CSV"))).buffer).trim().split("\n");
    expect(rows).toHaveLength(5002);
    expect(rows.at(-1).split(",").slice(1, 5).map(Number)).toEqual(learned("--seed", "42", ...flags).q[8]);
  };
  await expectSame();
  await page.getByLabel("Traps end the episode").check();
  await page.getByLabel("Learner").selectOption("Expected SARSA");
  await page.getByLabel("Explores by").selectOption("Softmax");
  await expectSame("--traps-end", "--algorithm", "expected-sarsa", "--temperature", "10..1");
});

test("settings are checked as they are typed", async ({ page }) => {
  await visit(page, "#/learn");
  await toggle(page, "Settings");
  await field(page, "Discount γ").fill("1.5");
  await expect(page.getByText("The discount must be a number from 0 to 1.")).toBeVisible();
  await expect(page.getByTestId("train")).toBeDisabled();
  await field(page, "Discount γ").fill("0.8");
  await field(page, "Steps").fill("3");
  await button(page, "Finish now").click();
  await expect(page.getByText("this path loops")).toBeVisible();
  expect(await steps(page)).toBe(3);
  await button(page, "Reset").click();
  await expect(page.getByTestId("steps-done")).toHaveText("0");
});

test("the chart and the text can be handed in", async ({ page }) => {
  await visit(page, "#/learn");
  await button(page, "Finish now").click();
  await toggle(page, "Hand in");
  await field(page, "Names").fill("Group <7>");
  await button(page, "Copy text").click();
  await expect.poll(() => clipboard(page)).toBe(`Group <7>\n\n${command("learn")}`);
  const svg = String((await download(page, button(page, "Chart SVG"))).buffer);
  for (const text of ["Q(9,1) left", "Q(9,4) down", "Training steps", "Q value"]) expect(svg).toContain(text);
  const png = (await download(page, button(page, "Chart PNG"))).buffer;
  expect([String(png.subarray(1, 4)), png.readUInt32BE(16)]).toEqual(["PNG", 1600]);
});

test("100 million steps keep the chart live and the worker's memory flat", async ({ page, context }) => {
  await context.route("**/worker-loader.js*", async (route) => {
    const spy = `for (const name of ["instantiate", "instantiateStreaming"]) {
      const real = WebAssembly[name];
      WebAssembly[name] = async (...all) => (self.made = await real(...all));
    }\n`;
    const response = await route.fetch();
    await route.fulfill({ response, body: spy + (await response.text()) });
  });
  await visit(page, "#/learn");
  await toggle(page, "Settings");
  await field(page, "Steps").fill("1e8");
  await page.getByTestId("train").click();
  const seen = new Set();
  const watch = async () => seen.add(await page.getByTestId("chart-readout").textContent()) && steps(page);
  await expect.poll(watch, { intervals: [100], timeout: 25_000 }).toBe(1e8);
  expect(seen.size).toBeGreaterThan(8);
  await expect(page.getByTestId("chart-readout")).toContainText(/right 12\.0[5-9]/);
  const bytes = await page.workers()[0].evaluate(() => self.made.instance.exports.memory.buffer.byteLength);
  expect(bytes).toBeLessThan(16e6);
});

test.describe("a broken worker", () => {
  test.use({ expectedErrors: /Failed to load|ERR_FAILED|worker/i });

  test("that fails to load gives an error and a retry", async ({ page, context }) => {
    await context.route("**/worker_bg.wasm*", (route) => route.abort());
    await visit(page, "#/learn");
    await expect(page.getByTestId("error")).toContainText("could not be loaded");
    await context.unrouteAll();
    await button(page, "Retry").click();
    await button(page, "Finish now").click();
    await expect(page.getByTestId("robot-path")).toBeVisible();
  });

  test("that crashes in mid-run carries on to the same result", async ({ page }) => {
    await visit(page, "#/learn");
    await page.getByTestId("train").click();
    await expect.poll(() => steps(page)).toBeGreaterThan(0);
    await page.workers()[0].evaluate(() => {
      self.onmessage = () => {
        throw new Error("the worker broke");
      };
    });
    await expect(page.getByTestId("error")).toContainText("crashed");
    await button(page, "Retry").click();
    await button(page, "Finish now").click();
    await expect(page.getByTestId("chart-readout")).toContainText(`right ${learned().q[8][1].toFixed(2)}`);
  });
});

test("a run survives a view switch, a reload and a link", async ({ page, browser }) => {
  await visit(page, "#/learn?seed=7");
  await toggle(page, "World");
  await page.getByRole("combobox", { name: "World" }).selectOption("Cliff walking");
  await toggle(page, "Settings");
  await page.getByLabel("Learner").selectOption("SARSA");
  await page.getByRole("slider").fill("1234");
  await expect(page.getByTestId("moment")).toContainText("Step 1,234.");
  const moment = await page.getByTestId("moment").textContent();
  const expectSame = async (page) => {
    await expect(page.getByTestId("moment")).toHaveText(moment);
    await expect(page.getByText("SARSA, seed 7")).toBeVisible();
  };
  await page.getByRole("link", { name: "Play" }).click();
  await page.getByRole("link", { name: "Learn" }).click();
  await expectSame(page);
  await page.reload();
  await expectSame(page);
  const stranger = await browser.newPage();
  await stranger.goto(await share(page));
  await expectSame(stranger);
  await stranger.close();
});

test("a version 1 link keeps its meaning", async ({ page }) => {
  await visit(page, "#/learn?s=1.eJxVUMFOwzAMvb-v8BE0OpKu1dgdiTvwA2G1OktpEuJMo3w9aZk08MF6sv1sv6eFE3XYtdbgyN6TxQHezZwr-oQW5ixhrCPm2b5CuZwT9dBTvARcYvYD2Z3B5L658e6DriUMosd4DoXM9gD1kiqwKNklbTgMNLOu9xRvVGN7S7jh98aaf4U1vWxagz_9XxacH2OWcpqW91xWB_5KPuZFSQdOKj6GZszMw1x18PLlfhGYtDL6B2MMsitMe_SPd90m3F8XuCIx0BMslVhVtJAgRdxiVWVwqm4ptagGchKNQzVCJilr-wfvX1_s");
  await expect(page.getByTestId("moment")).toContainText("Step 3,210. In cell 1 the robot explored and tried right.");
  await expect(page.getByTestId("moment")).toContainText("= -2.0928 + 0.0207 × (0 + 0.9 × (-1.8628) − (-2.0928)) = -2.0842");
});

test("Train shows the result at once to those who prefer no motion", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "#/learn");
  await page.getByTestId("train").click();
  await expect(page.getByTestId("steps-done")).not.toHaveText("0");
  expect(await steps(page)).toBe(5000);
});

for (const [colorScheme, width] of [["light", 1280], ["dark", 360]]) {
  test(`every section is accessible, ${colorScheme} at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await visit(page, "#/learn");
    await expectAccessible(page);
    await button(page, "Finish now").click();
    for (const title of ["Settings", "Did it", "Was it", "Why", "Check my", "World", "Hand in"]) await toggle(page, title);
    await button(page, "Pin this run").click();
    await button(page, "Run seeds").click();
    await field(page, "Your Q table").fill(JSON.stringify(learned().q.map((row) => row.toReversed())));
    await expect(page.getByTestId("table-path")).toHaveCount(1);
    await button(page, "Edit").click();
    await expect(page.getByTestId("survey")).toContainText("100 seeds");
    await expectAccessible(page);
  });
}
