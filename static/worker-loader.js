// Starts a wasm worker. Its files are not hashed, so the page's build id keeps caches honest.
"use strict";

/** @param {unknown} error */
function reportUnloaded(error) {
  postMessage(["unloaded", error instanceof Error ? error.message : String(error)]);
}

const stem = new URLSearchParams(location.search).has("study") ? "on-demand/study" : "worker";

try {
  importScripts(`${stem}.js${location.search}`);
  wasm_bindgen({ module_or_path: `${stem}_bg.wasm${location.search}` }).catch(reportUnloaded);
} catch (error) {
  reportUnloaded(error);
}
