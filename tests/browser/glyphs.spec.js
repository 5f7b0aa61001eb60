// The quick part of `./dev glyphs`: screenshots in fonts that the network was not trained on.
import { mkdirSync } from "node:fs";

import { trials } from "../glyphs/screenshot.mjs";
import { COMMAND, expect, test } from "./support.js";

test("screenshots in unseen fonts are read exactly, or with a warning", async ({ browser }, { outputDir: folder }) => {
  test.setTimeout(300_000);
  mkdirSync(folder, { recursive: true });
  const results = await trials(browser, { command: COMMAND, folder, set: "final", count: 40 });

  expect(results.filter((it) => it.outcome === "silently wrong")).toEqual([]);
  // Machines draw text a little differently, and so few pictures cannot show 95%.
  const legible = results.filter((it) => it.kind === "monospaced");
  expect(legible.length).toBeGreaterThan(20);
  expect(legible.filter((it) => it.outcome === "exact").length / legible.length).toBeGreaterThan(0.85);
});
