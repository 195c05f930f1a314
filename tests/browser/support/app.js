// Drives the app as a player does: by the names that a screen reader would hear.
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";
import { drawn } from "./thumb.js";

const exact = true;

// Each system's screens are in a folder named as its address is.
export const SYSTEMS = readdirSync("src/app/systems").filter((name) => !name.includes("."));

// A made-up address, which discord.spec.js answers for.
export const WEBHOOK = "https://discord.com/api/webhooks/12/made-up";

export class App {
  constructor(page, site) {
    this.page = page;
    this.site = site;
  }

  async open(address) {
    await this.page.goto(address.startsWith("http") ? address : this.site.url + address);
    await this.#whole();
  }

  async reload() {
    await this.page.reload();
    await this.#whole();
  }

  // Whatever is below a page's first screen arrives a frame after it.
  async #whole() {
    await this.page.locator(".app").waitFor();
    await drawn(this.page);
  }

  button = (name) => this.page.getByRole("button", { name, exact: typeof name === "string" });
  field = (name) => this.page.getByLabel(name, { exact });
  output = (name) => this.page.getByRole("status", { name, exact });
  alert = (text) => this.page.getByRole("alert").filter({ hasText: text });

  get main() {
    return this.page.getByRole("main");
  }

  // The cards on the Party page.
  get combatants() {
    return this.page.getByRole("list", { name: "Turn order" }).getByRole("listitem");
  }

  get dock() {
    return this.page.getByRole("contentinfo");
  }

  // Taps by touch, as someone who means it: the app ignores a second tap that comes at once and in the same place.
  async tap(control) {
    await control.scrollIntoViewIfNeeded();
    await this.page.evaluate(({ x, y, width, height }) => {
      const last = /** @type {any} */ (window).lastTap;
      const isNear = last && Math.hypot(last.clientX - x - width / 2, last.clientY - y - height / 2) < 60;
      return new Promise((done) => setTimeout(done, isNear ? last.timeStamp + 350 - performance.now() : 0));
    }, await control.boundingBox());
    const changesPage = await control.evaluate((element) => element.matches('a[href^="#"]'));
    await control.tap();
    // Until the next page is drawn, a locator would still find the controls of this one.
    if (changesPage) await drawn(this.page);
  }

  press = (name) => this.tap(this.button(name));
  follow = (name) => this.tap(this.page.getByRole("link", { name, exact: typeof name === "string" }));
  unfold = (title) => this.tap(this.page.locator("details:not([open]) > summary", { hasText: title }).first());

  // Goes to one of a caster's pages. The Log opens from Scene.
  async tab(name) {
    await this.tap(this.page.getByRole("navigation").getByRole("link", { name: name === "Log" ? "Scene" : name, exact }));
    if (name === "Log") await this.tap(this.main.getByRole("link", { name, exact }));
    await this.#whole();
  }

  // Replaces a field's text, key by key. A long text is pasted.
  async type(name, value) {
    const [field, text] = [typeof name === "string" ? this.field(name) : name, String(value)];
    if (text.length === 0 || text.length > 30 || text.includes("\n")) return field.fill(text);
    await field.selectText();
    await field.pressSequentially(text);
  }

  // Ticks the radio button or checkbox whose name starts with `name`, or clears a checkbox.
  async tick(name, checked = true) {
    const named = { name: new RegExp(`^${name}\\b`) };
    const box = this.page.getByRole("radio", named).or(this.page.getByRole("checkbox", named));
    if ((await box.isChecked()) !== checked) await this.tap(box);
  }

  // Picks the option of a drop-down list whose label starts with `option`.
  async pick(name, option) {
    await this.field(name).waitFor();
    const labels = await this.field(name).locator("option").allTextContents();
    await this.field(name).selectOption({ index: labels.findIndex((label) => label.startsWith(option)) });
  }

  // Checks several outputs: shows({ Cost: 25, Chance: "64.0%" }).
  async shows(outputs) {
    for (const [name, value] of Object.entries(outputs)) await expect(this.output(name), name).toHaveText(String(value));
  }

  // Answers the prompts for real dice in turn: faces("47", "1 2 3").
  async faces(...answers) {
    for (const answer of answers) {
      await this.type("My dice", answer);
      await this.press("Use these");
    }
  }

  // From the Caster page, makes a caster called "New caster" with the sample's figures, and returns there.
  async newCaster() {
    for (const name of ["New caster", /^Sample figures/, "Create"]) await this.press(name);
  }

  async share() {
    await this.press("Share");
    return this.field("Link").inputValue();
  }

  // Presses a button, and returns the text of the file that it downloads.
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFile(await download.path(), "utf8");
  }

  upload = (name, text) => this.field(name).setInputFiles({ name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  stored = () => this.page.evaluate(() => ({ ...localStorage }));

  // The key and text of the only caster that is stored.
  async caster() {
    const casters = Object.entries(await this.stored()).filter(([key]) => key.startsWith("spellwright:caster:"));
    expect(casters).toHaveLength(1);
    return casters[0];
  }

  store = (key, text) => this.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);

  // Has another site take all the room in storage but `free` characters.
  leaveFree = (free) =>
    this.page.evaluate((free) => {
      localStorage.setItem("spare", "x".repeat(free));
      for (let size = 1 << 22, index = 0; size >= 1; index++) {
        try {
          localStorage.setItem(`filler${index}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
      localStorage.setItem("spare", "");
    }, free);

  async newTab(address) {
    const tab = new App(await this.page.context().newPage(), this.site);
    await tab.open(address);
    return tab;
  }
}

// Collects script errors, breaches of the content security policy, and requests to any other origin.
function watch(context, site, faults) {
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  const { port } = new URL(site.url);
  const isAllowed = (url) => url.includes(`:${port}/`) || url.startsWith(WEBHOOK);
  context.on("request", (request) => isAllowed(request.url()) || faults.push(`requested ${request.url()}`));
}

// Makes the app's dice and ids repeat from run to run; SEED picks others. A cookie counts the loads, so that no two
// tabs or reloads draw the same ids.
async function seed(context, person) {
  await context.addInitScript(() => addEventListener("pointerup", (lastTap) => Object.assign(window, { lastTap }), true));
  const key = createHash("sha256").update(`${process.env.SEED} ${person} ${test.info().title}`).digest();
  await context.addInitScript((key) => {
    if (location.protocol !== "http:") return;
    const fill = (bytes) => {
      // The app asks once, as it starts.
      Reflect.deleteProperty(crypto, "getRandomValues");
      const loads = Number(document.cookie.replace("loads=", "")) + 1;
      document.cookie = `loads=${loads}; path=/`;
      bytes.set(bytes.map((_, index) => key[index] + loads * (key[index + 16] | 1)));
      return bytes;
    };
    crypto.getRandomValues = fill;
  }, [...key]);
}

/** @type {import("@playwright/test").Fixtures<any, {}, any, any>} */
const fixtures = {
  siteOptions: [{}, { option: true }],
  site: async ({ siteOptions }, use) => {
    const site = await serve(siteOptions);
    await use(site);
    await site.stop();
  },
  // Any of these fails the test.
  faults: async ({ context, site }, use) => {
    const faults = [];
    watch(context, site, faults);
    await use(faults);
    expect(faults).toEqual([]);
  },
  app: async ({ page, site, faults }, use) => {
    void faults;
    await seed(page.context(), "player");
    await use(new App(page, site));
  },
  // Someone else's phone, with nothing saved.
  friend: async ({ browser, site, faults }, use) => {
    const context = await browser.newContext();
    watch(context, site, faults);
    await seed(context, "friend");
    await use(new App(await context.newPage(), site));
    await context.close();
  },
};

export const test = base.extend(fixtures);
export { expect };
