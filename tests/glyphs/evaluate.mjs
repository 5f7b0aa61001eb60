// Prints the table of docs/pictures.md. Usage: evaluate.mjs COMMAND FOLDER [tuning|final] [COUNT]
// The pictures stay in FOLDER, and each one that is not read exactly is named.
import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";

import { launchOptions } from "../browser/playwright.config.js";
import { OUTCOMES, trials } from "./screenshot.mjs";

const { chromium } = createRequire(new URL("../browser/", import.meta.url))("@playwright/test");

const [command, folder, set = "final", count = "400"] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
const browser = await chromium.launch({ ...launchOptions, args: ["--enable-lcd-text"] });
const results = await trials(browser, { command, folder, set, count: Number(count) });
await browser.close();

for (const { file, kind, outcome } of results) {
  if (outcome === "silently wrong" || (outcome !== "exact" && kind !== "cut off")) console.error(`${outcome}: ${file}`);
}
const row = (cells) => console.log(`| ${cells.join(" | ")} |`);
row(["Screenshots", "count", ...OUTCOMES]);
row(Array(OUTCOMES.length + 2).fill("---"));
for (const kind of new Set(results.map((it) => it.kind).sort())) {
  const ofKind = results.filter((it) => it.kind === kind);
  row([kind, ofKind.length, ...OUTCOMES.map((outcome) => ofKind.filter((it) => it.outcome === outcome).length)]);
}
process.exitCode = Number(results.some((it) => it.outcome === "silently wrong"));
