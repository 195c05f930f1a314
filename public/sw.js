// Keeps one whole build in the cache and serves it, so that the app starts at once and works offline.
// The build fills in its own hash and the names of its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Every site on a host shares one set of caches, so ours are named for this site's path.
const family = `spellwright ${scope} `;
const cacheName = `${family}__BUILD__`;
const files = "__FILES__".split(" ");
const wasm = /** @type {string} */ (files.find((file) => file.endsWith(".wasm")));

/**
 * Caches the page and its files as one set, or fails and leaves the running version alone.
 * @returns {Promise<void>}
 */
async function install() {
  const page = await fetch(scope, { cache: "reload" });
  const html = await page.text();
  if (!page.ok || !html.includes(wasm)) throw new Error("The server has another build’s page.");
  const cache = await caches.open(cacheName);
  // The wasm is named for its content, so the copy that the page has just fetched will do.
  await cache.addAll(files.map((file) => new Request(file, { cache: file === wasm ? "default" : "reload" })));
  await cache.put(scope, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** @returns {Promise<void>} */
async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const cached = await caches.match(address === `${scope}index.html` ? scope : address, { cacheName, ignoreVary: true });
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
