// Takes the pictures in docs/pictures/ from the built site in dist/.
// `node scripts/pictures.js NAME...` takes only the pictures named at the end of this file.
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { PNG } from "pngjs";
import { App } from "../tests/browser/support/app.js";
import { serve } from "../tests/browser/support/server.js";

/** @typedef {import("@playwright/test").BrowserContextOptions} Device */

/** @type {Device} */
const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, colorScheme: "dark" };
/** @type {Device} */
const LAPTOP = { viewport: { width: 1180, height: 740 }, colorScheme: "light" };

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const site = await serve();

/**
 * Opens an address on a device that has nothing saved.
 * @param {string} address
 * @param {Device} device
 * @returns {Promise<App>}
 */
async function visit(address, device = PHONE) {
  const context = await browser.newContext({ ...device, hasTouch: true, reducedMotion: "reduce", serviceWorkers: "block" });
  // `App.tap` reads this, so that two taps are never taken for a double tap.
  await context.addInitScript(() => addEventListener("pointerup", (lastTap) => Object.assign(window, { lastTap }), true));
  const app = new App(await context.newPage(), site);
  await app.open(address);
  return app;
}

/**
 * The screen, once whatever the app puts off by a frame has been drawn.
 * @param {App} app
 * @returns {Promise<Buffer>}
 */
async function screen({ page }) {
  await page.waitForTimeout(500);
  return page.screenshot({ animations: "disabled" });
}

/**
 * @param {App} app
 * @returns {Promise<void>}
 */
const scrollToTop = (app) => app.main.locator(":scope > *").first().evaluate((top) => top.scrollIntoView());

/**
 * Casts the spell in hand, and takes back any cast that fails.
 * @param {App} app
 * @returns {Promise<void>}
 */
async function castUntilItWorks(app) {
  for (let tries = 0; tries < 20; tries++) {
    await app.press("Cast");
    if ((await app.dock.locator(".result").textContent())?.includes("It works")) return;
    await app.press("Undo");
  }
  throw new Error("The spell never worked.");
}

/**
 * Fills in the New caster page for Conquest, short of Create.
 * @param {App} app
 * @param {string} archetype
 * @param {string} name
 * @returns {Promise<void>}
 */
async function shapeCaster(app, archetype, name) {
  await app.open("#/conquest/new-caster");
  await app.press(new RegExp(`^${archetype}`));
  await app.type("Caster name", name);
  await app.tick("Seasoned");
}

/**
 * @returns {Promise<Buffer[]>}
 */
async function builders() {
  const screens = [];
  for (const system of ["conquest", "leyline", "swordworld", "rip", "titan"]) {
    const app = await visit(`#/${system}`);
    await app.press("Hide this offer");
    screens.push(await screen(app));
  }
  return screens;
}

/**
 * Finding a spell, its result, and an explanation.
 * @returns {Promise<Buffer[]>}
 */
async function casting() {
  const app = await visit("#/conquest");
  await app.press("Hide this offer");
  await app.type("Describe a spell", "fire bolt at 50 yards");
  const finding = await screen(app);
  await app.page.keyboard.press("Enter");
  await app.type("Target Resistance", 10);
  await castUntilItWorks(app);
  await scrollToTop(app);
  const result = await screen(app);
  await app.press("Close the result");
  await app.tap(app.page.locator("legend", { hasText: /^Technique$/ }));
  return [finding, result, await screen(app)];
}

/**
 * The ways to make a caster, an archetype, and the finished caster's spellbook.
 * @returns {Promise<Buffer[]>}
 */
async function newCaster() {
  const app = await visit("#/conquest/new-caster");
  const ways = await screen(app);
  await shapeCaster(app, "Elementalist", "Oswin");
  const archetype = await screen(app);
  await app.press("Create");
  await app.tab("Spells");
  return [ways, archetype, await screen(app)];
}

/**
 * Two casters against four cultists. The first caster has hurt one, and the second is about to cast.
 * @param {Device} device
 * @returns {Promise<Buffer>}
 */
async function fight(device) {
  const app = await visit("#/", device);
  for (const name of ["Oswin", "Brida"]) {
    await shapeCaster(app, "Elementalist", name);
    await app.press("Create");
  }
  await app.open("#/party");
  await app.press("Add someone");
  await app.pick("Archetype", "Cultist");
  await app.type("Hit points", 30);
  await app.type("How many", 4);
  await app.press("Add");
  const aim = async (/** @type {number} */ turn, /** @type {string} */ target) => {
    await app.tap(app.combatants.nth(turn).getByRole("button", { name: "Dart of flame", exact: true }));
    await app.tap(app.dock.getByRole("checkbox", { name: target, exact: true }));
  };
  await aim(0, "Cultist 1");
  await castUntilItWorks(app);
  await aim(1, "Cultist 2");
  await scrollToTop(app);
  return screen(app);
}

/**
 * A player selects spells, the GM judges them, and the player reads the verdicts.
 * @returns {Promise<Buffer[]>}
 */
async function verdicts() {
  const player = await visit("#/");
  await shapeCaster(player, "Elementalist", "Oswin");
  await player.press("Create");
  await player.tab("Spells");
  await player.press("Select");
  for (const place of [0, 1, 2]) await player.tap(player.main.locator(".spellbook .tiles").getByRole("checkbox").nth(place));
  await scrollToTop(player);
  const selecting = await screen(player);

  const gm = await visit(await player.share());
  await gm.tap(gm.main.getByRole("radio", { name: "Adjust" }).first());
  await gm.type("Add to cost", 5);
  await gm.type(gm.field("Reason").first(), "It is raining");
  await gm.press("Approve the rest");
  await scrollToTop(gm);
  const judging = await screen(gm);

  await gm.press("Share back");
  await player.open(await gm.field("Link").inputValue());
  return [selecting, judging, await screen(player)];
}

/**
 * Writes screens side by side as one picture.
 * @param {string} name
 * @param {Buffer[]} screens
 * @returns {Promise<void>}
 */
async function write(name, screens) {
  const page = await browser.newPage();
  const images = screens.map((screen) => `<img src="data:image/png;base64,${screen.toString("base64")}" style="border-radius: 12px">`);
  await page.setContent(`<!doctype html><body style="display: flex; gap: 12px; width: max-content; margin: 0">${images.join("")}`);
  const picture = PNG.sync.read(await page.locator("body").screenshot({ omitBackground: true }));
  // Flat colours and text pack best with no filter.
  writeFileSync(`docs/pictures/${name}.png`, PNG.sync.write(picture, { filterType: 0, deflateStrategy: 0 }));
}

const pictures = {
  builders,
  casting,
  "new-caster": newCaster,
  party: async () => [await fight(PHONE), await fight(LAPTOP)],
  verdicts,
};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(pictures)) {
  await write(name, await pictures[name]());
  await Promise.all(browser.contexts().map((context) => context.close()));
}

await Promise.all([browser.close(), site.stop()]);
