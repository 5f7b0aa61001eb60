// The shipped worker against plain JavaScript. They take turns, and each keeps its best round.
import { breadthFirst, qLearning } from "./peers.mjs";
import { drop, mazeFile, report, settle, withPage } from "./session.mjs";

const STEPS = 20_000_000;

/** Each contestant runs one round and returns its time and answer. Rounds go on for four seconds. */
async function race(subject, contestants, scale = 1) {
  const best = {};
  const began = performance.now();
  for (let round = 0; round < 3 || performance.now() - began < 4000; round++) {
    for (const [who, run] of Object.entries(contestants)) {
      const { time, answer } = await run();
      if (!best[who] || time < best[who].time) best[who] = { time, answer };
    }
  }
  for (const [who, { time, answer }] of Object.entries(best)) {
    report({ who, ...subject, value: time * scale, answers: [answer] });
  }
}

/** Runs `work`, and adds the milliseconds that the page's workers measured meanwhile under `name`. */
async function inWorker(page, name, work) {
  const inEach = (script) => Promise.all(page.workers().map((worker) => worker.evaluate(script, name)));
  await inEach((name) => {
    self.observer?.disconnect();
    self.total = 0;
    self.observer = new PerformanceObserver((list) => {
      for (const { duration } of list.getEntriesByName(name)) self.total += duration;
    });
    self.observer.observe({ type: "measure" });
  });
  const answer = await work();
  const time = (await inEach(() => self.total)).reduce((sum, total) => sum + total);
  if (!(time > 0)) throw new Error(`No worker measured "${name}".`);
  return { time, answer };
}

/** Opens an empty tab, where `prepare` makes a function from `peer` and a file. Returns a timer for that function. */
async function inJavaScript(page, peer, prepare, file = []) {
  const tab = await page.context().browser().newPage();
  await tab.setContent(`<input type="file"><script>window.peer = ${peer};</script>`);
  await tab.setInputFiles("input", file);
  const work = await tab.locator("input").evaluateHandle(prepare, STEPS);
  await settle(tab);
  return () =>
    work.evaluate((work) => {
      const began = performance.now();
      return { answer: work(), time: performance.now() - began };
    });
}

export const solving = (family, side) =>
  withPage("", async (page) => {
    const maze = `${family}-${side}`;
    const prepare = async ({ files }) => window.peer(new Uint8Array(await files[0].arrayBuffer()));
    const javascript = await inJavaScript(page, breadthFirst, prepare, mazeFile(maze));
    const wasm = () => inWorker(page, "bytes to route", () => drop(page, maze));
    await race({ family, side }, { wasm, javascript });
  });

export const learning = () =>
  withPage("#/learn", async (page) => {
    const javascript = await inJavaScript(page, qLearning, (_, steps) => () => window.peer(steps));
    const button = (name) => page.getByRole("button", { name });
    const field = (name) => page.getByLabel(name, { exact: true });
    const stepsDone = (steps) => page.getByTestId("steps-done").getByText(steps.toLocaleString("en"), { exact: true });
    await page.getByRole("heading").getByRole("button", { name: /^Settings/ }).click();
    await field("Steps").fill(String(STEPS));
    const train = async () => {
      await button("Finish now").click();
      await stepsDone(STEPS).waitFor();
      return (await page.getByTestId("robot-path").textContent()).match(/\d+/g).map(Number);
    };
    let seed = 1;
    const wasm = async () => {
      // The worker remembers its last run, so each round needs a seed of its own.
      await field("Seed").fill(String(++seed));
      const round = await inWorker(page, "learn::Train", train);
      await button("Reset").first().click();
      await stepsDone(0).waitFor();
      return round;
    };
    // Reported in milliseconds for a million steps.
    await race({ family: "learning" }, { wasm, javascript }, 1e6 / STEPS);
  });
