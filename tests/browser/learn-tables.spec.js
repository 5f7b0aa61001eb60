// Check my table, on tables as programs print them.

import { readFileSync } from "node:fs";

import { field, file } from "./learn-support.js";
import { button, drop, expect, test, visit } from "./support.js";

const PATH = "1 → 2 → 3 → 4 → 8 → 12";
const text = (name) => readFileSync(`${import.meta.dirname}/../tables/${name}`, "utf8");

test("each table dropped on Solve opens in Learn with its path or its mistake", async ({ page }) => {
  const said = {
    "-": "a correct learner",
    "no-slip": "never slipped",
    "no-reset": "does not end the episode",
    "cells-off-by-one": "one cell off",
    "no-look-ahead": "does not look ahead",
  };
  await visit(page, "#/solve");
  for (const row of text("expected.tsv").trim().split("\n").slice(1)) {
    const [name, path, mistake] = row.split("\t");
    await drop(page, file(name, text(name)));
    await expect(field(page, "Your Q table")).toHaveValue(text(name));
    await expect(page.getByTestId("table-check")).toContainText(said[mistake]);
    if (path !== "-") await expect(page.getByTestId("table-path")).toHaveText(path.replaceAll(" ", " → "));
  }
});

test("the order can be set, survives a reload, and can be left to the fit again", async ({ page }) => {
  const [order, path] = [page.getByLabel("Order of its actions"), page.getByTestId("table-path")];
  await visit(page, "#/learn");
  await drop(page, file("q.txt", text("unnamed-other-order.txt")));
  await expect(order).toHaveValue("up, down, left, right");
  await order.selectOption("left, right, up, down");
  await expect(path).not.toHaveText(PATH);
  await expect(page.getByTestId("table-check")).toContainText("fits better");
  await page.reload();
  await expect(order).toHaveValue("left, right, up, down");
  await button(page, "Read it as it fits best").click();
  await expect(path).toHaveText(PATH);
  await field(page, "Your Q table").fill("1-5-9-10-11-12");
  await expect(page.getByTestId("table-check")).toContainText("reaches the goal in 5 moves");
  await expect(order).toHaveCount(0);
});
