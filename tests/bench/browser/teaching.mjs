// A class of 500 with their own mazes: the kit beside the command's, the marks, and how long the page blocks.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { dropFiles, mainThreadTasks, nextFrames, report, withPage } from "./session.mjs";

const STUDENTS = 500;
const SECRET = "correct horse";
const FOLDER = process.env.MAZE_LAB_BENCH;
const COMMAND = process.env.MAZE_LAB_COMMAND ?? join(process.env.CARGO_TARGET_DIR ?? "target", "release/maze-lab");

async function time(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export async function teaching() {
  const [roster, sheet, kit] = ["roster.txt", "sheet.csv", "kit"].map((name) => join(FOLDER, name));
  writeFileSync(roster, Array.from({ length: STUDENTS }, (_, index) => `Student ${index + 1}\n`).join(""));
  const make = () => execFileSync(COMMAND, ["kit", roster, "--secret", SECRET, "--out", kit]);
  report({ who: "command kit", value: await time(make) });
  // Every fifth student has all three answers too high, as a program without the tie-break would.
  const rows = readFileSync(join(kit, "key.csv"), "utf8").trim().split("\n");
  const answered = (row, index) => (index > 0 && index % 5 === 0 ? row.replace(/,(\d+)/g, (_, sum) => `,${Number(sum) + 4}`) : row);
  writeFileSync(sheet, rows.map(answered).join("\n"));

  const visit = (measure) =>
    withPage("", async (page) => {
      await page.getByRole("link", { name: "Teach" }).click();
      await page.getByTestId("tally").waitFor();
      await dropFiles(page, [roster]);
      await page.getByLabel("Secret phrase").fill(SECRET);
      const download = () => Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Download kit" }).click()]);
      const result = page.getByTestId("class-result");
      const mark = () => dropFiles(page, [sheet]).then(() => page.waitForFunction(hasMarks, null, { polling: 20 })).then(() => nextFrames(page));
      const explain = () => page.getByTestId("tally").waitFor({ timeout: 300_000 });
      await measure(page, { kit: download, marks: mark, mistakes: explain });
      assert.equal(await result.textContent(), `${STUDENTS * 0.8} of ${STUDENTS} have every answer right`);
    });
  await visit(async (_, steps) => {
    for (const [name, step] of Object.entries(steps)) report({ who: `class ${name}`, value: await time(step) });
  });
  // Tracing slows the page, so it has its own run.
  await visit(async (page, steps) => {
    const tasks = await mainThreadTasks(page, () => steps.kit().then(steps.marks).then(steps.mistakes));
    report({ who: "class task", value: tasks.reduce((most, task) => Math.max(most, task)) });
  });
}

const hasMarks = () => document.querySelector("[data-testid=mark]") !== null;
