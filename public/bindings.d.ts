/** Defined by the bindings that the build puts before boot.js. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
