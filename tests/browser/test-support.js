// Programs for the Test view, and ways to wait for their verdicts.
import { readFileSync } from "node:fs";
import { basename } from "node:path";

import { expect } from "./support.js";

/** Python's first start is slow on a busy machine. */
export const PATIENCE = { timeout: 120_000 };

export const python = (name, text) => ({ name, buffer: Buffer.from(text) });
export const source = (path) => readFileSync(new URL(`../programs/${path}`, import.meta.url), "utf8");
export const program = (path) => python(basename(path), source(path));

export const verdict = (page) => page.getByTestId("test-verdict");

/** Waits for the verdict on the program called `name`. `passed` is null for one that cannot be tested. */
export async function expectVerdict(page, name, passed, mistake = null) {
  await expect(page.getByTestId("tested")).toHaveText(name);
  await expect(verdict(page)).toBeVisible(PATIENCE);
  const found = [await verdict(page).getAttribute("data-passed"), await verdict(page).getAttribute("data-mistake")];
  expect(found, await verdict(page).innerText()).toEqual([passed?.toString() ?? null, mistake]);
}
