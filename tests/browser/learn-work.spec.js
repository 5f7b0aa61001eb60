// In Learn, work is never lost or leaked, and a link asks for little.
import { deflateSync, inflateSync } from "node:zlib";

import { drive, field, file, finish, learned, retype, worlds } from "./learn-support.js";
import { button, drop, expect, locateBoard, share, test, toggle, visit } from "./support.js";

const WORLD = "maze-lab world 1\ncells\nS . G+5\n";

/** What version 0.1.0 stored for two steered steps, 20 seeds, a table, names and an earlier world. */
const RELEASED_STORAGE =
  "1.eJzNUU1PwzAMvftX-AgaLUlZ93FH2h34A9libZHSJEvcjfHrcbtKgwMSx-VgPduy4_deYUqooYEdeS9gDd5cKAs6Qu5DwQYaBclHLtWYz4FzT1CYKLuwl1y96jew2Z2u6bVN3CdsoRziOcA5Zm9RN2vozBdV3mxxKoF1ZRf7wKjqNRTvkgAtO0wqFQWLIY6XFXhHefUtwA1_VFr9KoxhM5PDf_SvU2D8PmbHhw61gmPlyeQghwN9Csk8MJ8DpeJ8DNU-E9mLkKHhVD2QTkVYtU9KKciGCZfQPj_MZ-FxWmDYxYAr0MhRqDTggmNnBmllgpKoO2gqf1NyJVpRw3WOx3YwHRXZuMlRxFsCm60n1AsFum6xwRdR9z7R5PdS_CZ_Ijs5vlj9y_C_7K5HF9u79uwb_6vcSQ";

function link(fields) {
  const all = Object.entries({ setup: "shown", world: WORLD, ...fields });
  const plain = all.map(([name, value]) => `${name} ${value.length}\n${value}\n`).join("");
  return `#/learn?s=1.${deflateSync(plain).toString("base64url")}`;
}

const goBack = (page) => page.getByTestId("go-back").click();
const steps = (page) => page.getByTestId("steps-done");

const REPLACEMENTS = {
  Reset: (page) => button(page, "Reset").click(),
  "the next seed": (page) => button(page, "Next seed").click(),
  "a typed setting": (page) => retype(page, "Discount γ", "0.75"),
  "a preset": (page) => button(page, "Never risk a trap").click(),
  "another world": (page) => worlds(page).selectOption("Cliff walking"),
  "a dropped world": (page) => drop(page, file("world.txt", WORLD)),
  async "a stroke"(page) {
    await button(page, "Edit").click();
    await page.mouse.click(...(await locateBoard(page, 4)).centre(1, 1));
  },
};

test("a steered and trained run comes back after whatever replaces it", async ({ page }) => {
  await visit(page, "#/learn");
  for (const title of ["Why", "World", "Settings"]) await toggle(page, title);
  await drive(page, "Down", "Right");
  await finish(page);
  const readout = page.getByTestId("chart-readout");
  const values = await readout.textContent();
  for (const [name, replace] of Object.entries(REPLACEMENTS)) {
    await test.step(name, async () => {
      await replace(page);
      await expect(readout).not.toHaveText(values);
      await goBack(page);
      await expect(readout).toHaveText(values);
    });
  }
});

test("a run outlasts its tab and someone's link", async ({ page, context }) => {
  await visit(page, "#/learn?seed=5");
  await finish(page);
  await page.close({ runBeforeUnload: true });
  const next = await context.newPage();
  await visit(next, link({ step: "7" }));
  await expect(steps(next)).toHaveText("7");
  await goBack(next);
  await expect(next.getByTestId("robot-path")).toHaveText(learned("--seed", "5").path.join(" → "));
});

test("a typed table comes back after another takes its place, and typing lists nothing", async ({ page }) => {
  const [mine, other] = [learned().q.join("\n"), learned().exact_q.join("\n")];
  const table = field(page, "Your Q table");
  await visit(page, "#/learn");
  await toggle(page, "Check my table");
  await table.fill(mine);
  await table.pressSequentially("123");
  await expect(page.getByTestId("go-back")).toHaveCount(0);
  for (const replace of [() => drop(page, file("q.csv", other)), () => table.fill("")]) {
    await replace();
    await expect(table).not.toHaveValue(`${mine}123`);
    await goBack(page);
    await expect(table).toHaveValue(`${mine}123`);
  }
});

test("what is typed survives a reload", async ({ page }) => {
  const typed = { "Learning rate α": "1.5", Seeds: "7", "Your Q table": "1 2", Names: "Group 7", "Reward to paint": "33" };
  const unfold = async (...titles) => {
    for (const title of titles) await toggle(page, title);
    await button(page, "Edit").click();
  };
  await visit(page, "#/learn");
  await unfold("Settings", "Was it luck", "Check my table", "Hand in", "World");
  await button(page, "Goal").click();
  for (const [name, text] of Object.entries(typed).reverse()) await field(page, name).fill(text);
  await page.reload();
  await expect(field(page, "Learning rate α")).toHaveValue("1.5");
  await unfold("Was it luck", "Hand in", "World");
  for (const [name, text] of Object.entries(typed)) await expect(field(page, name)).toHaveValue(text);
});

test("work stored by version 0.1.0 opens whole, and its link holds nothing private", async ({ page }) => {
  await visit(page, "#/play");
  await page.evaluate((work) => localStorage.setItem("maze-lab/learn", work), RELEASED_STORAGE);
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.getByTestId("moment")).toContainText("Step 2. In cell 2 you steered right.");
  await expect(page.getByTestId("survey")).toContainText("20 seeds");
  for (const title of ["Check my table", "World", "Hand in"]) await toggle(page, title);
  await expect(field(page, "Your Q table")).toHaveValue("1.5 2 3 4\n".repeat(16));
  await expect(field(page, "Names")).toHaveValue("Group 7");
  await expect(worlds(page)).toContainText("Your earlier world 1 (3 x 1)");

  const plain = String(inflateSync(Buffer.from((await share(page)).split("?s=1.")[1], "base64url")));
  expect(plain).toContain("0D1R");
  expect(plain).not.toMatch(/Group 7|1\.5 2|shelved/);
});

test("a link cannot store a table or names", async ({ page }) => {
  await visit(page, link({ table: "planted", names: "planted" }));
  for (const title of ["Check my table", "Hand in"]) await toggle(page, title);
  for (const name of ["Your Q table", "Names"]) await expect(field(page, name)).toHaveValue("");
});

test("a table full of spaces is read by the worker", async ({ page }) => {
  await visit(page, link({ rearranged: "false", table: `${" ".repeat(240_000)}[0 5 0 0] [0 5 0 0] [0 0 0 0]` }));
  await expect(page.getByTestId("table-path")).toHaveText("1 → 2 → 3");
  const jobs = () => performance.getEntriesByType("measure").map((it) => it.name);
  expect((await Promise.all(page.workers().map((it) => it.evaluate(jobs)))).flat()).toContain("learn::CheckTable");
});

test("a link beyond the limits is refused, or waits to be started", async ({ page }) => {
  await visit(page, link({ sweeps: "4000000000" }));
  await expect(page.getByText("asks for more than 400,000 sweeps")).toBeVisible();
  await visit(page, link({ algorithm: "dyna-q", steps: "1e9", step: "1000000000", runs: "1000" }));
  await expect(page.getByTestId("notes")).toContainText("the run waits at its start");
  await expect(page.getByText("it has not been started")).toBeVisible();
  await expect(field(page, "Seeds")).toHaveValue("1000");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});
