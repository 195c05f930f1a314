import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results", "**/node_modules"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node.js, and pass functions to the page.
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // Old browsers must be able to read the script that checks them.
  { files: ["public/early.js"], languageOptions: { sourceType: "script", ecmaVersion: 2015 } },
  {
    files: ["public/boot.js", "public/keyboard.js"],
    languageOptions: {
      sourceType: "script",
      globals: { wasm_bindgen: "readonly", wasmFile: "readonly", fromCache: "readonly", firstDownload: "readonly" },
    },
  },
  { files: ["public/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
];
