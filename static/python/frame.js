// Runs in the sandboxed frame, between the page and Python's worker. A program can make that worker
// say anything, so this passes on one answer to each question and nothing more.
"use strict";

addEventListener(
  "message",
  ({ data: script, ports: [page] }) => {
    const MAX_ANSWER_CHARACTERS = 16_000_000;
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(script)}`, { type: "module" });
    let isAsked = false;
    let hasRunProgram = false;

    /** @param {Answer} answer The answer to this and every later question. */
    const end = (answer) => {
      worker.terminate();
      worker.onmessage = null;
      page.onmessage = () => page.postMessage(answer);
      if (isAsked) page.postMessage(answer);
      isAsked = false;
    };

    page.onmessage = ({ data }) => {
      isAsked = true;
      hasRunProgram ||= "request" in data;
      worker.postMessage(data);
    };
    worker.onmessage = ({ data }) => {
      const { value, failure } = data ?? {};
      const isText = typeof value === "string" && value.length <= MAX_ANSWER_CHARACTERS;
      if (typeof failure === "string") return end({ failure: failure.slice(0, 300) });
      if (!isAsked || (hasRunProgram && !isText && value !== undefined)) {
        return end({ failure: "it sent a stray message", isStray: true });
      }
      isAsked = false;
      page.postMessage({ value });
    };
    worker.onerror = (event) => {
      event.preventDefault();
      end({ failure: String(event.message ?? "its worker did not start").slice(0, 300) });
    };
  },
  { once: true },
);
