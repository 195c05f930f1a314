import AxeBuilder from "@axe-core/playwright";
import { expect, SYSTEMS, test } from "./support/app.js";
import { unfoldAll } from "./support/thumb.js";

const PAGES = ["", "/spells", "/scene", "/caster", "/log", "/rules", "/house-rules", "/print", "/how-casting-works", "/new-caster", "/grimoire"];
// This one is off unless it is asked for.
const RULES = { rules: { "label-content-name-mismatch": { enabled: true } } };

async function expectNoViolations(page, name) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options(RULES).analyze();
  expect.soft(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 150)}`)), name).toEqual([]);
}

// Whatever reaches past the screen's edge, unless it is in a row that is meant to scroll.
async function expectToFit(page, name) {
  const overhanging = await page.evaluate(() => {
    const wide = [...document.querySelectorAll(".app *")].filter((element) => element.getBoundingClientRect().right > 361);
    const scrolls = (element) => element.closest(".favourites, svg") || element.parentElement.closest(".who");
    const main = document.querySelector("main");
    const cramped = [];
    if (main.clientHeight < 150) cramped.push(`the page is only ${main.clientHeight} px high`);
    if (main.scrollWidth > main.clientWidth) cramped.push("the page scrolls sideways");
    return [...cramped, ...wide.filter((element) => !scrolls(element)).map((element) => element.outerHTML.slice(0, 120))];
  });
  expect.soft(overhanging, name).toEqual([]);
}

async function expectLargeTargets(page, name) {
  const small = await page.evaluate(() => {
    const targets = document.querySelectorAll(".app :is(a, button, summary, select, label.chip, label.tick, input[type=text]):not([inert] *)");
    const tooSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 43.5;
    return [...targets].filter((target) => tooSmall(target.getBoundingClientRect())).map((target) => target.outerHTML.slice(0, 120));
  });
  expect.soft(small, name).toEqual([]);
}

const setTextSize = (page, size) => page.evaluate((size) => (document.documentElement.style.fontSize = size), size);

async function checkScreen(page, name) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expectLargeTargets(page, name);
  await expectToFit(page, name);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await expectNoViolations(page, `${name}, ${colorScheme}`);
  }
  await setTextSize(page, "200%");
  await expectToFit(page, `${name} at 200%`);
  await setTextSize(page, "");
}

async function check(app, addresses) {
  for (const address of addresses) {
    await app.open(address);
    await unfoldAll(app.page);
    await checkScreen(app.page, address);
  }
}

// The first real dice of a cast that ends badly, and so leaves the most to read in the dock.
const MISHAPS = { conquest: ["3", "80", "4"], leyline: ["1 1 1"], swordworld: ["1 1"], rip: ["6 6 6 6"], titan: ["6 6 6"] };

for (const system of SYSTEMS) {
  test(`${system}: every screen passes axe, has large targets, and fits at 360 px with text at 200%`, async ({ app }) => {
    test.slow();
    await app.open(`#/${system}`);
    const link = await app.share();
    await app.press("Cast");
    const pages = system === "swordworld" ? [...PAGES, "/import"] : PAGES;
    await check(app, [...pages.map((page) => `#/${system}${page}`), link]);
  });

  test(`${system}: a prompt for dice and a mishap pass the same checks, and leave Cast in view`, async ({ app, page }) => {
    await app.open(`#/${system}`);
    await app.tick("I roll real dice");
    await app.press("Cast");
    await checkScreen(page, "the prompt");
    await app.faces(...MISHAPS[system]);
    if (await app.button("Roll for me").isVisible()) await app.press("Roll for me");
    await checkScreen(page, "the mishap");
    await setTextSize(page, "200%");
    await expect(app.button("Cast")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".who")).toBeVisible();
    for (const button of await app.dock.getByRole("button", { disabled: false }).all()) await button.click({ trial: true });
  });

  test(`${system}: a cast is made by keyboard, and its result is announced`, async ({ app, page }) => {
    await app.open(`#/${system}`);
    const cast = app.button("Cast");
    for (let presses = 0; presses < 30 && !(await cast.evaluate((button) => button === document.activeElement)); presses++) {
      await page.keyboard.press("Shift+Tab");
    }
    await page.keyboard.press("Enter");
    await expect(page.locator("[aria-live=polite] .result")).toBeVisible();
    await expect(cast).toBeFocused();
  });

  test(`${system}: with the keyboard up, the field and the cost are both in view`, async ({ app, page }) => {
    await app.open(`#/${system}`);
    await page.setViewportSize({ width: 360, height: 380 });
    const field = app.main.locator("input[inputmode=numeric]").last();
    await field.focus();
    await expect(field).toBeInViewport({ ratio: 0.9 });
    await expect(app.output("Chance")).toBeInViewport({ ratio: 0.9 });
  });
}

test("the pages that belong to no system pass the same checks", async ({ app }) => {
  test.slow();
  await app.open("#/conquest/caster");
  await check(app, [await app.share(), "#/", "#/party", "#/data", "#/dice", "#/dice/palette", "#/conquest/dice", "#/s/broken"]);
});

test("an explanation and a guided build pass the same checks", async ({ app, page }) => {
  await app.open("#/conquest/new-caster");
  await app.press(/^Guided build/);
  await checkScreen(page, "the guided build");
  await app.open("#/conquest");
  await app.tap(page.locator("[data-term=Chance]"));
  await checkScreen(page, "an explanation");
});

test("a result is read from its top, however far down the button that brought it", async ({ app, page }) => {
  await app.open("#/conquest");
  await setTextSize(page, "200%");
  await app.tick("I roll real dice");
  await app.press("Cast");
  await app.faces(...MISHAPS.conquest);
  await expect(app.dock.locator(".headline")).toBeInViewport({ ratio: 0.9 });
});

test("a field keeps the focus while the page changes around it", async ({ app }) => {
  await app.open("#/conquest");
  await app.type("Creatures", "");
  await app.field("Creatures").pressSequentially("25");
  await expect(app.alert("It needs 121 Mana")).toBeVisible();
  await expect(app.field("Creatures")).toBeFocused();
});

test("digits typed through an input method are left alone until they are committed", async ({ app, page, context }) => {
  await app.open("#/conquest");
  await app.field("Target Resistance").focus();
  const browser = await context.newCDPSession(page);
  for (const text of ["１", "１０"]) await browser.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await browser.send("Input.insertText", { text: "１０" });
  await expect(app.field("Target Resistance")).toHaveValue("１０");
  await app.shows({ Chance: "54.0%" });
});
