// Has the browser keep the app for use offline, and the user's work for good.
"use strict";

/* exported keepOffline, keepStorage */

/**
 * @param {string} page The id of the page's sources.
 * @param {string} workers The id of the workers' sources.
 */
async function keepOffline(page, workers) {
  try {
    const script = document.querySelector("link[rel=modulepreload]")?.getAttribute("href") ?? "";
    const address = `service-worker.js?${new URLSearchParams({ page, workers, script })}`;
    const workerOfSite = navigator.serviceWorker;
    const takenOver = new Promise((resolve) => workerOfSite.addEventListener("controllerchange", resolve));
    await workerOfSite.register(address);
    await takenOver;
    const since = performance.now();
    new PerformanceObserver((list) => {
      const missed = list.getEntries().filter(({ startTime }) => startTime < since);
      for (const { name } of missed) workerOfSite.controller?.postMessage(name);
    }).observe({ type: "resource", buffered: true });
  } catch {
    // Plain HTTP, private windows and frames without an origin have no service workers.
  }
}

/** Browsers clear the storage of a site that is seldom visited, unless they agree to this. */
function keepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}
