import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results", "**/node_modules"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node.js, and pass functions to the page.
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["public/boot.js"], languageOptions: { sourceType: "script", globals: { wasm_bindgen: "readonly" } } },
  { files: ["public/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
];
