// Starts the app, and does the two jobs that must not depend on it: offering an update, and rescuing data.
// The build puts this in the page after wasm-bindgen's bindings, and fills in the name of the wasm.
{
  /**
   * @param {string} id
   * @returns {HTMLElement}
   */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @returns {void} */
  const showCrash = () => {
    element("root").hidden = true;
    element("crash").hidden = false;
  };

  /**
   * Writes every record in the form of a backup, so that Your data can open it.
   * @returns {void}
   */
  const rescue = () => {
    const keys = Object.keys(localStorage).filter((key) => /^spellwright:(caster|draft|house-rules|roll|tray):/.test(key));
    const records = keys.map((key) => {
      try {
        return JSON.parse(localStorage[key]);
      } catch {
        return localStorage[key];
      }
    });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([JSON.stringify({ spellwright: 2, kind: "backup", records }, null, 1)]));
    link.download = "Spellwright backup.json";
    link.click();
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
   * A page from the HTTP cache may name a wasm that a deploy has removed. Fetches the page afresh, and reloads if
   * that one names another.
   * @returns {Promise<void>}
   */
  const recover = async () => {
    const page = await fetch(location.href.split("#")[0], { cache: "reload" }).then((response) => response.text(), () => "");
    if (page.includes("_bg.wasm") && !page.includes("__WASM__")) location.reload();
    else showCrash();
  };

  // A panic in Rust arrives as a trap.
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && showCrash());
  addEventListener("unhandledrejection", (event) => event.reason instanceof WebAssembly.RuntimeError && showCrash());
  // Changes that storage refused are held only by this page.
  addEventListener("beforeunload", (event) => document.querySelector(".unsaved") && event.preventDefault());
  element("rescue").onclick = rescue;
  element("restart").onclick = () => {
    location.hash = "#/";
    location.reload();
  };

  wasm_bindgen({ module_or_path: "__WASM__" })
    .catch(recover)
    .then(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))))
    // Plain http has no service workers, and a private window may refuse one. All but offline use works without.
    .then(watchForUpdates)
    .catch(() => {});
}
