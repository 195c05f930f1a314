// Double-taps every button on every screen.
import { expect, SYSTEMS, test } from "./support/app.js";
import { drawn, reach, Thumb, unfoldAll } from "./support/thumb.js";

const PAGES = ["", "/spells", "/scene", "/caster", "/log", "/dice", "/rules", "/house-rules", "/print", "/grimoire"];
// Steppers and keypads are meant to be tapped quickly.
const BUTTONS = "button:enabled:not([data-repeats], [data-repeats] *)";

test.use({ reducedMotion: "reduce", serviceWorkers: "block" });

// Notes each control that a touch gets through to, which is all that the app ever acts on.
test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    const pressed = [];
    Object.assign(window, { pressed, print() {} });
    const note = ({ target, isTrusted }) => {
      const control = target.closest("a, button, input, select, summary, textarea");
      if (control && isTrusted) pressed.push(control.ariaLabel ?? control.textContent);
    };
    addEventListener("DOMContentLoaded", () => document.body.addEventListener("click", note, true));
  }),
);

const names = (page) =>
  page.locator(BUTTONS).evaluateAll((buttons) => buttons.map((button) => (button.checkVisibility() ? (button.ariaLabel ?? button.textContent) : null)));

// A button whose name is in `tried` is not tried again.
async function sweep(app, address, tried) {
  const { page } = app;
  const [thumb, stored] = [await Thumb.on(page), await app.stored()];
  const start = async () => {
    await page.evaluate((stored) => {
      localStorage.clear();
      Object.assign(localStorage, stored);
    }, stored);
    await app.open(address);
    await app.reload();
    await unfoldAll(page);
  };
  const find = async (name) => {
    const index = (await names(page)).indexOf(name);
    return index < 0 ? null : reach(page.locator(BUTTONS).nth(index));
  };
  await start();
  for (const name of await names(page)) {
    if (name === null || tried.has(name)) continue;
    tried.add(name);
    const point = (await find(name)) ?? (await start().then(() => find(name)));
    expect(point, `${name} can be reached on ${address}`).not.toBeNull();
    await thumb.doubleTap(point);
    await drawn(page);
    expect.soft(await page.evaluate(() => window.pressed.splice(0)), address).toEqual([name]);
  }
  await start();
}

for (const system of SYSTEMS) {
  test(`${system}: a double tap on any button is one action`, async ({ app }) => {
    test.slow();
    const tried = new Set();
    await app.open(`#/${system}`);
    const link = await app.share();
    await app.press("Cast");
    for (const address of [...PAGES.map((page) => `#/${system}${page}`), link]) await sweep(app, address, tried);
    await app.open(`#/${system}`);
    await app.tick("I roll real dice");
    await app.press("Cast");
    await sweep(app, `#/${system}`, tried);
    expect([...tried]).toEqual(expect.arrayContaining(["Cast", "Save spell", "Duplicate", "Roll", "Roll for me"]));
  });
}

test("a double tap on any button that belongs to no system is one action", async ({ app }) => {
  test.slow();
  const tried = new Set();
  await app.open("#/conquest/caster");
  for (const address of [await app.share(), "#/", "#/party", "#/data", "#/dice", "#/dice/palette"]) await sweep(app, address, tried);
  expect([...tried]).toEqual(expect.arrayContaining(["Open link", "Back up everything", "Roll"]));
});
