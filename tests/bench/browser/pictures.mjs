// A screenshot of a 101x101 maze: the command against Tesseract, and the page from drop to answer.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { screenshotOf } from "../../browser/picture-support.js";
import { dropFiles, report, withPage } from "./session.mjs";

const MAZE = "static/samples/generated_101x101.txt";
const ROUNDS = 3;

/** One thread is Tesseract's fastest setting on a machine with few cores. */
const run = (program, ...args) =>
  execFileSync(program, args, { encoding: "utf8", stdio: "pipe", env: { ...process.env, OMP_THREAD_LIMIT: "1" } });

const ours = (file) => run(process.env.MAZE_LAB_COMMAND, "solve", "--answers", file).trim();

function bestOf(work) {
  const round = () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  };
  return Math.min(...Array.from({ length: ROUNDS }, round));
}

/** In a new browser, so that fetching and starting the reader count. */
const dropToAnswer = (file, answer) =>
  withPage("", async (page) => {
    const began = performance.now();
    await dropFiles(page, [file]);
    const isShown = (answer) => document.querySelector("[data-testid=answers]")?.textContent === answer;
    await page.waitForFunction(isShown, answer, { polling: 10 });
    return performance.now() - began;
  });

export async function screenshots() {
  const answer = ours(MAZE);
  for (const ratio of [1, 2]) {
    const [family, file] = [`${ratio}00%`, join(process.env.MAZE_LAB_BENCH, `screenshot-${ratio}.png`)];
    const shoot = (page) => screenshotOf(page.context().browser(), "", readFileSync(MAZE, "utf8"), { ratio });
    writeFileSync(file, (await withPage("", shoot)).buffer);
    if (ours(file) !== answer) throw new Error(`The screenshot at ${family} was misread.`);
    report({ who: "picture", family, value: bestOf(() => ours(file)) });
    const asOneBlock = ["--psm", "6", "-c", "tessedit_char_whitelist=0123456789XSG"];
    report({ who: "tesseract", family, value: bestOf(() => run("tesseract", file, "-", ...asOneBlock)) });
    const times = [];
    while (times.length < ROUNDS) times.push(await dropToAnswer(file, answer));
    report({ who: "picture dropped", family, value: Math.min(...times) });
  }
}
