// What a program cannot do to the page that tests it.
import { createServer } from "node:http";

import { button, drop, expect, goTo, test, visit } from "./support.js";
import { PATIENCE, expectVerdict, program, python, source, verdict } from "./test-support.js";

test.describe.configure({ timeout: 240_000 });

/** Runs in a worker. It asks the test's own server in every way, and wipes the site's stores. */
function trespass(address) {
  const attempts = [
    () => {
      const request = new XMLHttpRequest();
      request.open("GET", `${address}/xhr`, false);
      request.send();
    },
    () => fetch(`${address}/fetch`, { mode: "no-cors" }),
    () => import(`${address}/import`),
    () => new EventSource(`${address}/events`),
    () => new WebSocket(`${address.replace("http", "ws")}/socket`),
    () => caches.delete("secret"),
    () => indexedDB.deleteDatabase("secret"),
    async () => (await navigator.storage.getDirectory()).removeEntry("secret"),
    () => new BroadcastChannel("secret").postMessage("heard"),
  ];
  for (const attempt of attempts) (async () => attempt())().catch(() => {});
}

test.describe(() => {
  test.use({ expectedErrors: /127\.0\.0\.1|Failed to load resource/ });

  test("a program reaches neither a server nor the site's storage and caches", async ({ page }) => {
    const asked = new Set();
    const server = createServer((request, response) => (asked.add(request.url), response.end()));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const script = `(${trespass})("http://127.0.0.1:${server.address().port}")`;
    const stores = () =>
      page.evaluate(async () => [
        ...(await caches.keys()),
        ...(await indexedDB.databases()).map(({ name }) => name),
        ...(await Array.fromAsync((await navigator.storage.getDirectory()).keys())),
        window.channel.state,
      ]);
    try {
      await visit(page, "#/test");
      await page.evaluate(async () => {
        await caches.open("secret");
        await new Promise((resolve) => (indexedDB.open("secret").onsuccess = ({ target }) => resolve(target.result.close())));
        await (await navigator.storage.getDirectory()).getFileHandle("secret", { create: true });
        window.channel = Object.assign(new BroadcastChannel("secret"), { state: "quiet" });
        window.channel.onmessage = ({ data }) => (window.channel.state = data);
      });
      const attack = [
        "import js",
        "assert js.origin == 'null' and not hasattr(js, 'localStorage') and not hasattr(js, 'document')",
        `if not hasattr(js, 'hasTried'): js.eval(${JSON.stringify(`${script}; self.hasTried = true`)})`,
      ];
      await drop(page, python("nosy.py", [...attack, source("coins/dijkstra.py")].join("\n")));
      await expectVerdict(page, "nosy.py", true);
      expect([...asked]).toEqual([]);
      expect(await stores()).toEqual(["secret", "secret", "secret", "quiet"]);

      // Outside the sandbox, every one of those attempts succeeds.
      await page.evaluate((script) => (window.free = new Worker(URL.createObjectURL(new Blob([script])))), script);
      await expect.poll(() => [...asked].sort()).toEqual(["/events", "/fetch", "/import", "/socket", "/xhr"]);
      await expect.poll(stores).toEqual(["heard"]);
    } finally {
      server.close().closeAllConnections();
    }
  });
});

test("an endless loop, a flood and a lack of memory each end with a message and a working page", async ({ page }) => {
  await visit(page, "#/test");
  for (const [name, text, words] of [
    ["loop.py", "while True: pass", "takes too long"],
    ["flood.py", "while True: print('<b>flood</b>' * 99)", "prints too much"],
    ["greedy.py", "kept = bytearray(1_500_000_000)", "runs out of memory"],
  ]) {
    await drop(page, python(name, text));
    await expectVerdict(page, name, false, "timeout");
    await expect(verdict(page)).toContainText(words);
  }
  await expect(page.locator("iframe")).toHaveCount(0);
  await goTo(page, "Solve");
  await expect(page.getByTestId("coins")).toHaveText("1076");
});

test("a program that ignores its limits is stopped or killed, and spoils nothing for the next", async ({ page }) => {
  await page.clock.install();
  await visit(page, "#/test");
  const stuck = python("stuck.py", "import json, js\njson.dumps = None\njs.eval('for (;;);')");
  const isJudging = () => page.locator(".progress").filter({ hasNotText: /Python|Working/ }).isVisible();
  await drop(page, stuck);
  await expect.poll(isJudging, PATIENCE).toBe(true);
  await button(page, "Stop").click();
  await expect(page.getByText("The test was stopped.")).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(0);

  await page.getByTestId("run-test").click();
  const hurry = async () => {
    if (await isJudging()) await page.clock.fastForward(60_000);
    return verdict(page).isVisible();
  };
  await expect.poll(hurry, PATIENCE).toBe(true);
  await expectVerdict(page, "stuck.py", false, "timeout");

  await drop(page, python("noisy.py", "import js\njs.eval('for (;;) postMessage({ value: [1] })')"));
  await expectVerdict(page, "noisy.py", null);
  await expect(verdict(page)).toContainText("messages of its own");
  await drop(page, program("coins/levels.py"));
  await expectVerdict(page, "levels.py", true);
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test("without Python, Test says how to get it; a broken download can be tried again", async ({ page }) => {
    await page.route("**/*.sizes*", (route) => route.fulfill({ status: 404 }), { times: 1 });
    await page.route("**/pyodide.asm.wasm*", (route) => route.abort(), { times: 1 });
    await visit(page, "#/test");
    await page.getByTestId("run-test").click();
    await expectVerdict(page, "sample_solver.py", null);
    await expect(verdict(page)).toContainText("./dev");
    await page.getByTestId("run-test").click();
    await expect(verdict(page)).toContainText("Check the connection");
    await page.getByTestId("run-test").click();
    await expect(verdict(page)).toHaveAttribute("data-mistake", "no-tie-break", PATIENCE);
  });
});
