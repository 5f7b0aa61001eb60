// A seeded random walk through all that can replace work. At its end, all of it must still be there.
import { button, drop, expect, maze, mazeLink, paint, test, toggle, visit } from "./support.js";

const STEPS = 24;

function seeded(seed) {
  let state = seed;
  return (count) => (state = (state * 48271) % 2147483647) % count;
}

const settled = (page) => expect(page.getByTestId("answers")).toHaveText(/^\d+$/);

for (const seed of [11, 2026, 31337]) {
  test(`after random walk ${seed}, every opening and drawing can be brought back`, async ({ page, context }) => {
    test.slow();
    const [random, opened, drawn] = [seeded(seed), [], []];
    let tabs = [page];
    await visit(page);
    const moves = {
      async open(tab, step) {
        await drop(tab, maze(`own-${step}.txt`, `S${"1".repeat(step + 2)}G`));
        await expect(tab.getByTestId("answers")).toHaveText(`${step + 2}`);
        opened.push(step);
      },
      link: (tab, step) => visit(tab, mazeLink(`S${"2".repeat(step + 50)}G`)),
      async back(tab) {
        await tab.goBack();
        if (tab.url() === "about:blank") await tab.goForward();
      },
      reload: (tab) => tab.reload(),
      async "second tab"(tab) {
        const other = await context.newPage();
        await visit(other);
        for (const closed of tabs.filter((it) => it !== tab)) await closed.goto("about:blank").then(() => closed.close());
        tabs = [tab, other];
      },
      async draw(tab, step) {
        // The wall sends the route through the 9, so the drawing's answer tells which step made it.
        await visit(tab, mazeLink(`S1${"1".repeat(step)}G/X9${"X".repeat(step + 1)}`));
        await expect(tab.getByTestId("answers")).toHaveText(`${step + 1}`);
        await paint(tab, step + 3, [1, 0]);
        await expect(tab.getByTestId("coins")).toHaveText(`${step + 9}`);
        drawn.push(step + 9);
      },
      async generate(tab) {
        if (!(await tab.getByLabel("Width").isVisible())) await toggle(tab, "Draw or generate");
        for (const side of ["Width", "Height"]) await tab.getByLabel(side).fill("9");
        await button(tab, "Generate").click();
      },
    };
    for (let step = 1; step <= STEPS; step += 1) {
      const [tab, name] = [tabs[random(tabs.length)], Object.keys(moves)[random(7)]];
      await test.step(`${step}: ${name}`, () => moves[name](tab, step).then(() => settled(tab)));
    }
    expect(opened.length * drawn.length).toBeGreaterThan(0);

    for (const tab of tabs) await tab.goto("about:blank");
    const last = await context.newPage();
    await visit(last, mazeLink("S0G"));
    for (const coins of drawn) await expect(last.getByRole("button", { name: new RegExp(`^Drawing.* ${coins}$`) }).first()).toBeVisible();
    await toggle(last, "Recent work");
    for (const step of opened) {
      await last.getByTestId("recent").getByRole("button", { name: `own-${step}.txt` }).first().click();
      await expect(last.getByTestId("answers")).toHaveText(`${step + 2}`);
    }
  });
}
