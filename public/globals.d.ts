/** Defined by the bindings that the build puts before boot.js. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

interface Navigator {
  /** True in an iOS Home Screen app. */
  readonly standalone?: boolean;
}
