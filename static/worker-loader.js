// Starts the wasm worker. Its files are not hashed, so the page's build id keeps caches honest.
"use strict";

/** @param {unknown} error */
function reportUnloaded(error) {
  postMessage(["unloaded", error instanceof Error ? error.message : String(error)]);
}

try {
  importScripts(`worker.js${location.search}`);
  wasm_bindgen({ module_or_path: `worker_bg.wasm${location.search}` }).catch(reportUnloaded);
} catch (error) {
  reportUnloaded(error);
}
