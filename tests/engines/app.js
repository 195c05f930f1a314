// Drives the app through WebDriver, by the names that a screen reader would hear.
import { createHash } from "node:crypto";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { By, error, Key } from "selenium-webdriver";

/** Milliseconds to wait for anything, on a machine that may be very busy. */
const PATIENCE = 60_000;
const POLL = 50;
/** The app ignores a tap that comes within a third of a second of another. */
const BETWEEN_TAPS = 400;

// Runs in the page before its own scripts. WebKit's driver has no console, so the page keeps its own list of faults.
function watch() {
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`);
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective} refused ${event.blockedURI}`));
  console.error = (...parts) => note(parts.join(" "));
  addEventListener("click", () => (window.lastTap = performance.now()), true);
  // A download is kept in the page, since a browser's own dialogue would stop the test.
  URL.createObjectURL = (blob) => {
    window.download = blob;
    return "blob:download";
  };
  const click = HTMLElement.prototype.click;
  HTMLAnchorElement.prototype.click = function () {
    if (!this.download) click.call(this);
  };
}

// Runs in the page. Makes the app's dice and ids repeat from run to run, but not from load to load.
function seed(key) {
  const loads = Number(sessionStorage.loads ?? 0) + 1;
  sessionStorage.loads = loads;
  crypto.getRandomValues = (bytes) => {
    // The app asks once, as it starts.
    delete crypto.getRandomValues;
    bytes.set(bytes.map((_, index) => key[index] + loads * (key[index + 16] | 1)));
    return bytes;
  };
}

// Copies the built site to `folder`, with those two scripts ahead of its content security policy. SEED picks other dice.
export async function watchedSite(folder) {
  await cp("dist", folder, { recursive: true });
  const page = await readFile("dist/index.html", "utf8");
  const key = createHash("sha256").update(`${process.env.SEED}`).digest().join();
  const scripts = `<script>(${watch})(); (${seed})([${key}])</script>`;
  await writeFile(join(folder, "index.html"), page.replace(/<meta charset[^>]*>/, (charset) => charset + scripts));
  return folder;
}

// Runs in the page. Asking the driver for every control's name is slow, so this finds those whose words might give it.
function candidates(selector, name) {
  return [...document.querySelectorAll(selector)].filter((control) => {
    const labels = (control.getAttribute("aria-labelledby") ?? "").split(" ").map((id) => document.getElementById(id));
    const words = [control, ...labels, ...(control.labels ?? [])].map((element) => element?.textContent);
    return [...words, control.ariaLabel, control.title].join().includes(name);
  });
}

export class App {
  constructor(driver, site) {
    this.driver = driver;
    this.site = site;
  }

  run = (script, ...values) => this.driver.executeScript(script, ...values);

  // Tries until `attempt` gives something. The page may be loading or redrawing meanwhile, so the driver's errors are tried again too.
  async until(what, attempt) {
    let last;
    const retried = () =>
      attempt().catch((fault) => {
        if (!(fault instanceof error.WebDriverError) || fault instanceof error.NoSuchSessionError) throw fault;
        last = fault;
      });
    return this.driver.wait(retried, PATIENCE, () => `Gave up waiting for ${what}. ${last ?? ""}`, POLL);
  }

  drawn = () => this.until("the app", () => this.run(() => !window.leaving && document.querySelector(".app") !== null));

  // Loads an address as a new page, even if only its hash differs from this one's.
  async open(address) {
    const url = new URL(address, this.site.url).href;
    if ((await this.driver.getCurrentUrl()).startsWith(this.site.url)) {
      await this.run((url) => history.replaceState(null, "", url), url);
      return this.reload();
    }
    await this.driver.get(url);
    await this.drawn();
  }

  // Firefox's own command for this skips the service worker.
  async reload() {
    await this.run(() => {
      window.leaving = true;
      setTimeout(() => location.reload());
    });
    await this.drawn();
  }

  // The control with this accessible name, if there is one now. WebKit's names are in capitals where the styles are.
  async find(selector, name) {
    for (const control of await this.run(candidates, selector, name)) {
      if ((await control.getAccessibleName()).trim().toLowerCase() === name.toLowerCase()) return control;
    }
  }

  button = (name) => this.find("button", name);
  field = (name) => this.until(name, () => this.find("input, textarea", name));
  // Browsers add words of their own, such as "No file selected", to the name of a file field.
  fileField = (name) => this.until(name, async () => (await this.run(candidates, "input[type=file]", name))[0]);
  value = async (name) => (await this.field(name)).getProperty("value");
  output = (name) => this.until(name, async () => (await this.find("output", name))?.getProperty("textContent"));
  has = async (selector) => (await this.driver.findElements(By.css(selector))).length > 0;
  canUndo = async () => this.run((undo) => Boolean(undo) && !undo.disabled && undo.ariaDisabled !== "true", (await this.button("Undo")) ?? null);

  async press(name) {
    await this.until("the last tap to be over", () => this.run((gap) => !(performance.now() - window.lastTap < gap), BETWEEN_TAPS));
    await this.until(`${name} to be pressed`, async () => {
      const button = await this.button(name);
      await button?.click();
      return button;
    });
  }

  // Replaces a field's text, key by key, and leaves the field.
  async type(name, text) {
    const field = await this.field(name);
    // Control stays down until the end of its command.
    await field.sendKeys(Key.CONTROL, "a");
    await field.sendKeys(text, Key.TAB);
  }

  // Presses a button, and returns the text of the file that it downloads.
  async download(name) {
    await this.press(name);
    return this.until("a download", () => this.run(() => window.download?.text()));
  }

  // The script errors and breaches of the policy since the site was first opened.
  faults = () => this.run(() => sessionStorage.faults ?? "");
}
