// From dropping a coin solver to its verdict, against the command with the machine's own Python.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

import { dropFiles, report, withPage } from "./session.mjs";

const fromRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const COMMAND = `${process.env.CARGO_TARGET_DIR ?? fromRoot("target")}/release/maze-lab`;
const PROGRAMS = { "dijkstra.py": true, "first-found.py": false, "plots.py": true };

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function medianOfThree(work) {
  const times = [await timed(work), await timed(work), await timed(work)];
  return times.sort((a, b) => a - b)[1];
}

export async function verdicts() {
  for (const [family, passes] of Object.entries(PROGRAMS)) {
    const file = fromRoot(`tests/programs/coins/${family}`);
    await withPage("#/test", async (page) => {
      const inPage = async () => {
        await dropFiles(page, [file]);
        await page.getByRole("progressbar").waitFor();
        const isJudged = (passes) => document.querySelector(`[data-testid=test-verdict][data-passed=${passes}]`);
        await page.waitForFunction(isJudged, passes, { polling: 20, timeout: 120_000 });
      };
      report({ who: "first verdict", family, value: await timed(inPage) });
      report({ who: "verdict", family, value: await medianOfThree(inPage) });
    });
    const inCommand = () => {
      const { status } = spawnSync(COMMAND, ["test", file]);
      if (status !== (passes ? 0 : 1)) throw new Error(`The command's status for ${family} is ${status}.`);
    };
    report({ who: "command verdict", family, value: await medianOfThree(inCommand) });
  }
}
