import { defineConfig } from "@playwright/test";

/** `./dev` sets CHROMIUM to a browser on this machine. Without it, Playwright uses its own. */
export const launchOptions = { executablePath: process.env.CHROMIUM || undefined };

export default defineConfig({
  testMatch: "*.spec.js",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions,
    viewport: { width: 1280, height: 720 },
    permissions: ["clipboard-read", "clipboard-write"],
    // It would answer in place of the tests' routes. offline.spec.js allows it.
    serviceWorkers: "block",
    actionTimeout: 15_000,
  },
});
