import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["static/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, ...globals.worker, wasm_bindgen: "readonly" },
    },
  },
  { files: ["static/python/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
  // Tests run in Node, and send functions to run in the page.
  { files: ["tests/**/*.{js,mjs}"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
