// Runs before the rest of the page is read: checks the browser, and starts the download of the wasm. The page says that
// the browser is too old unless this script says otherwise, so one that cannot even run it gets the same message.
// docs/hosting.md lists the versions that these tests stand for.
/* exported wasmFile, fromCache, firstDownload */
const supported =
  // A browser that passes the other tests has every feature that the wasm uses, unless WebAssembly is turned off.
  typeof WebAssembly === "object" &&
  "inert" in document.documentElement &&
  CSS.supports("height", "1dvh") &&
  CSS.supports("color", "color-mix(in srgb, red, blue)") &&
  CSS.supports("selector(:has(a))") &&
  // Trunk's minifier writes every media query in this form.
  matchMedia("(width >= 0px)").matches;

const wasmFile = /** @type {HTMLMetaElement} */ (document.getElementById("wasm")).content;
const fromCache = Boolean(navigator.serviceWorker && navigator.serviceWorker.controller);
const firstDownload = supported ? fetch(wasmFile) : null;

if (firstDownload) {
  // boot.js deals with a failure, which may come before boot.js has been read.
  firstDownload.catch(() => {});
  document.documentElement.setAttribute("data-launch", fromCache ? "cache" : "network");
}
