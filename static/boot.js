// Starts the annex when the page asks, and puts a message in place of a blank or frozen page when
// the app cannot start or has crashed.
"use strict";

/* exported startAnnex */
/** @param {string} build An id that keeps caches honest. */
async function startAnnex(build) {
  const script = Object.assign(document.createElement("script"), { src: `on-demand/annex.js?build=${build}` });
  if (typeof wasm_bindgen === "undefined") {
    await new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror })));
  }
  await wasm_bindgen({ module_or_path: `on-demand/annex_bg.wasm?build=${build}` });
}

{
  /**
   * @param {string} label
   * @param {() => void} action
   */
  const button = (label, action) =>
    Object.assign(document.createElement("button"), { className: "button", textContent: label, onclick: action });

  // Saved work that causes a crash would cause it again after every reload. An empty value
  // makes a view start afresh, and leaves that work on its list of recent work.
  const startAfresh = () => {
    try {
      for (const view of ["solve", "play", "learn", "test", "teach", "picture"]) {
        sessionStorage.setItem(`maze-lab/${view}`, "");
      }
    } finally {
      history.replaceState(null, "", location.pathname);
      location.reload();
    }
  };

  /**
   * @param {string} sentence
   * @param {HTMLElement[]} extras
   */
  const showFailure = (sentence, extras) => {
    const splash = Object.assign(document.createElement("main"), { className: "splash" });
    const title = Object.assign(document.createElement("h1"), { textContent: "Maze Lab" });
    const message = Object.assign(document.createElement("p"), { textContent: sentence, role: "alert" });
    message.dataset.testid = "error";
    splash.append(title, message, button("Reload", () => location.reload()), ...extras);
    document.getElementById("app")?.replaceChildren(splash);
  };

  // Without an origin no worker starts. The app finds no #app then, and leaves this on screen.
  const lacksOrigin = origin === "null" && parent !== window;
  if (lacksOrigin) {
    addEventListener("DOMContentLoaded", () => {
      const link = { href: location.href, target: "_blank", textContent: "Open in its own tab" };
      showFailure("This frame does not let Maze Lab run, so it must open in its own tab.", [
        Object.assign(document.createElement("a"), link),
      ]);
      document.querySelector("#app button")?.remove();
      document.getElementById("app")?.removeAttribute("id");
    });
  }

  /** @param {unknown} error */
  const report = (error) => {
    if (document.getElementById("loading-message")) {
      showFailure(
        "Maze Lab could not start. Check the connection. It needs a browser from 2023 or later, with WebAssembly on.",
        [],
      );
    } else if (error instanceof WebAssembly.RuntimeError) {
      showFailure(
        "Maze Lab stopped, because of a fault of its own or a lack of memory. Reloading brings back your saved work.",
        [button("Start afresh", startAfresh)],
      );
    }
  };

  // Errors of script elements do not bubble, so this listens on the way down.
  addEventListener("error", (event) => report(event.error), true);
  addEventListener("unhandledrejection", (event) => report(event.reason));
}
