// Firefox and WebKit behind one small interface: go, evaluate, press, screenshot and close.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";

import puppeteer from "puppeteer-core";

export async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  return {
    version: await browser.version(),
    go: (url) => page.goto(url),
    evaluate: (action, ...args) => page.evaluate(action, ...args),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const WEBDRIVER_KEYS = { Enter: "\uE006", ArrowLeft: "\uE012", ArrowUp: "\uE013" };

/** WebKitGTK through plain WebDriver. It needs a display. */
export async function webkit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  const ask = async (method, path, body) => {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  for (let tries = 0; tries < 100 && !(await ask("GET", "/status").catch(() => null)); tries++) await setTimeout(100);
  const { sessionId, capabilities } = await ask("POST", "/session", { capabilities: {} });
  const tell = (path, body) => ask("POST", `/session/${sessionId}/${path}`, body);
  await tell("window/rect", { width: 1280, height: 760 });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    go: (url) => tell("url", { url }),
    evaluate: (action, ...args) => tell("execute/sync", { script: `return (${action})(...arguments)`, args }),
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key }));
      return tell("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    screenshot: async () => Buffer.from(await ask("GET", `/session/${sessionId}/screenshot`), "base64"),
    close: () => ask("DELETE", `/session/${sessionId}`).finally(() => driver.kill()),
  };
}
