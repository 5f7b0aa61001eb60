// Retakes the pictures in docs/. Run it with `./dev screenshots`.
import { fileURLToPath } from "node:url";

import { chromium } from "@playwright/test";

import { launchOptions } from "./playwright.config.js";
import { serveSite } from "./server.js";
import { button, drop, expect, sample, toggle } from "./support.js";

const SCENES = {
  async solve(page) {
    await drop(page, sample("maze_7x7.txt"), sample("maze_11x11.txt"), sample("maze_31x31.txt"));
    await page.getByRole("button", { name: "maze_31x31.txt 1076" }).click();
  },
  async check(page) {
    await drop(page, sample("maze_11x11.txt"));
    await toggle(page, "Check my answer");
    await page.getByTestId("my-answer").fill("191");
    await button(page, "Check").click();
    await expect(page.getByTestId("verdict")).toContainText("diagonals");
  },
  async watch(page) {
    await page.getByLabel("Open a sample").selectOption("generated_101x101.txt");
    await toggle(page, "Watch a search");
    await page.getByLabel("Beside it").selectOption("A*");
    await page.getByRole("slider").fill("1500");
  },
  async play(page, site) {
    await page.goto(`${site}#/play?seed=3`);
    await expect(page.getByTestId("board-text")).toBeVisible();
    for (const key of ["r", "u", "Enter", "Enter"]) await page.keyboard.press(key);
  },
  async learn(page, site) {
    await page.goto(`${site}#/learn?seed=1`);
    await page.getByTestId("train").click();
    await expect(page.getByTestId("robot-path")).toContainText("12", { timeout: 20_000 });
  },
  async test(page, site) {
    await page.goto(`${site}#/test`);
    await page.getByTestId("run-test").click();
    await expect(page.getByTestId("got")).toBeVisible({ timeout: 60_000 });
  },
  async teach(page, site) {
    await page.goto(`${site}#/teach`);
    await expect(page.getByTestId("tally")).toBeVisible();
  },
};

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
for (const [name, arrange] of Object.entries(SCENES)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(site.url);
  await expect(page.getByTestId("coins")).toBeVisible();
  await arrange(page, site.url);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(500);
  await page.screenshot({ path: fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url)) });
}
await browser.close();
site.close();
