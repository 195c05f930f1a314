// Starts the app, and does the jobs that must not depend on it: showing the download's progress or failure, offering an
// update, and rescuing data. It runs after early.js and wasm-bindgen's bindings.
{
  /**
   * @param {string} id
   * @returns {HTMLElement}
   */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  const progress = /** @type {HTMLProgressElement} */ (element("progress"));

  /**
   * @param {"root" | "failed" | "crash"} shown
   * @returns {void}
   */
  const show = (shown) => {
    for (const id of ["root", "failed", "crash"]) element(id).hidden = id !== shown;
  };

  /**
   * Every record, in the form of a backup that Your data can open.
   * @returns {string}
   */
  const backup = () => {
    const keys = Object.keys(localStorage).filter((key) => /^spellwright:(?!bin:)[a-z-]+:[0-9a-f]{12}$/.test(key));
    const records = keys.map((key) => {
      try {
        return JSON.parse(localStorage[key]);
      } catch {
        return localStorage[key];
      }
    });
    return JSON.stringify({ spellwright: 2, kind: "backup", records }, null, 1);
  };

  /**
   * @param {string} text
   * @returns {void}
   */
  const saveFile = (text) => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = "Spellwright backup.json";
    link.click();
  };

  /**
   * In an iOS Home Screen app a download may do nothing or trap the user, so there the file is shared, as plain text.
   * @returns {void}
   */
  const rescue = () => {
    const text = backup();
    const files = [new File([text], "Spellwright backup.txt", { type: "text/plain" })];
    if (navigator.standalone && navigator.canShare?.({ files })) {
      navigator.share({ files }).catch((error) => error.name === "AbortError" || saveFile(text));
    } else {
      saveFile(text);
    }
  };

  /**
   * Offers a new version once it is wholly cached. Nothing reloads until the user says so.
   * @returns {Promise<void>}
   */
  const watchForUpdates = async () => {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    const offer = () => {
      if (registration.waiting && registration.active) element("update").hidden = false;
    };
    const follow = () => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", follow);
    follow();
    offer();
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
    element("later").onclick = () => (element("update").hidden = true);
    element("reload").onclick = () => {
      // Another tab may have let the new worker in already.
      if (!registration.waiting) return location.reload();
      const worker = registration.waiting;
      worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
      worker.postMessage("take over");
    };
  };

  /**
   * Counts the bytes as they arrive. The build sets the bar's maximum, since a host gives only the compressed length.
   * @param {Response} response
   * @returns {Promise<void>}
   */
  const showProgress = async (response) => {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) progress.value += chunk.value.length;
  };

  /**
   * @param {Response} response
   * @returns {Promise<WebAssembly.Module>}
   */
  const compile = async (response) => {
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    // The compiler gets the response itself, so that the browser can cache the compiled code. It also reports any failure.
    progress.value = 0;
    if (fromCache) progress.removeAttribute("value");
    else showProgress(response.clone()).catch(() => {});
    const streams = response.headers.get("Content-Type") === "application/wasm";
    return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
  };

  /**
   * A page from the HTTP cache may name a wasm that a deploy has removed. Fetches the page afresh, and reloads if
   * that one names another.
   * @returns {Promise<void>}
   */
  const recover = async () => {
    const page = await fetch(location.href.split("#")[0], { cache: "reload" }).then((response) => response.text()).catch(() => "");
    if (page.includes("_bg.wasm") && !page.includes(wasmFile)) return location.reload();
    show("failed");
    element("retry").focus();
  };

  /**
   * @param {Promise<Response>} download
   * @returns {Promise<void>}
   */
  const start = async (download) => {
    // The browser's cache may fail while another tab is writing the same file to it.
    const again = () => fetch(wasmFile, { cache: "no-store" }).then(compile);
    const compiled = await download.then(compile).catch(again).catch(() => null);
    if (!compiled) return recover();
    await wasm_bindgen({ module_or_path: compiled }).catch((error) => {
      console.error(error);
      show("crash");
    });
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    // Plain http has no service workers, and a private window may refuse one. All but offline use works without.
    await watchForUpdates().catch(() => {});
  };

  // A panic in Rust arrives as a trap.
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && show("crash"));
  addEventListener("unhandledrejection", (event) => event.reason instanceof WebAssembly.RuntimeError && show("crash"));
  // Changes that storage refused are held only by this page.
  addEventListener("beforeunload", (event) => document.querySelector(".unsaved") && event.preventDefault());
  element("rescue").onclick = rescue;
  element("restart").onclick = () => {
    location.hash = "#/";
    location.reload();
  };
  // A reload with no connection would leave the browser's error page in place of ours.
  element("retry").onclick = () => {
    progress.value = 0;
    show("root");
    start(fetch(wasmFile, { cache: "reload" }));
  };

  if (firstDownload) start(firstDownload);
}
