// Taps and types at random. SEED picks another walk, and STEPS a longer one.
import { createHash } from "node:crypto";
import { expect, SYSTEMS, test } from "./support/app.js";
import { drawn, reach, Thumb, unfoldAll } from "./support/thumb.js";

const STEPS = Number(process.env.STEPS ?? 100);
const STEPS_BETWEEN_RELOADS = 20;
const CONTROLS = ".app :is(a[href^='#'], button:enabled, summary, select, textarea, input:not([type=file], [readonly]))";
// Casting and changing tabs are what a player does most, and would be lost among a page's fields.
const COMMON = ".dock button:enabled, .tabs a";
const TYPED = ["0", "1", "3", "12", "-2", "999", "２", "2d6", "Ash", "<b>"];

test.use({ reducedMotion: "reduce", serviceWorkers: "block" });

function picker(seed) {
  let count = 0;
  return (items) => items[createHash("sha256").update(`${seed} ${count++}`).digest().readUInt32LE() % items.length];
}

async function step(page, thumb, pick) {
  const controls = page.locator(pick([CONTROLS, CONTROLS, CONTROLS, COMMON]));
  const shown = await controls.evaluateAll((all) => all.flatMap((control, index) => (control.checkVisibility() ? [index] : [])));
  if (shown.length === 0) return "nothing";
  const control = await controls.nth(pick(shown)).elementHandle();
  const { type, name, options } = await control.evaluate((element) => ({
    type: element.type,
    name: element.ariaLabel ?? (element.labels?.[0] ?? element).textContent,
    options: [...(element.options ?? [])].flatMap((option) => (option.disabled ? [] : [option.index])),
  }));
  const point = await reach(control);
  if (!point) return `could not reach ${name}`;
  if (options.length > 0) {
    await control.selectOption({ index: pick(options) });
    return `chose in ${name}`;
  }
  await thumb.tap(point);
  if (!["text", "search", "textarea"].includes(type)) return `tapped ${name}`;
  const text = pick(TYPED);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(text);
  // A refused figure is not kept, so it is put right, as its message asks.
  for (const valid of ["1", "0", "10", "100"]) {
    await page.keyboard.press("Tab");
    await drawn(page);
    if (!(await control.evaluate((field) => field.isConnected && field.ariaInvalid === "true"))) break;
    await control.selectText();
    await page.keyboard.type(valid);
  }
  return `typed ${text} in ${name}`;
}

// All that is worked out from what is saved: the pools, the figures and their working.
async function screen(page) {
  await page.waitForTimeout(150);
  await unfoldAll(page, 60);
  // A reason that was tapped open is not saved.
  await page.locator(".origin[aria-expanded=true]").evaluateAll((marks) => marks.forEach((mark) => mark.click()));
  await drawn(page);
  return page.evaluate(() => {
    if (document.querySelector("[aria-invalid=true]")) return null;
    const parts = document.querySelectorAll(".who, main :is(h1, .ledger), :is(main, .bar) output, .undo small");
    return [location.hash, ...[...parts].map((part) => part.textContent)];
  });
}

for (const system of SYSTEMS) {
  test(`${system}: a random walk never crashes, and a reload shows the same screen`, async ({ app, page, context }) => {
    test.setTimeout(STEPS * 4000);
    await context.addInitScript(() => Object.assign(window, { print() {} }));
    await app.open(`#/${system}`);
    const [thumb, pick, done] = [await Thumb.on(page), picker(`${process.env.SEED} ${system}`), []];
    while (done.length < STEPS) {
      done.push(await step(page, thumb, pick));
      await expect(page.locator(".app"), done.join("\n")).toBeVisible();
      if (done.length % STEPS_BETWEEN_RELOADS > 0) continue;
      if (!page.url().includes(`#/${system}`) || /dice|rules/.test(page.url())) await app.open(`#/${system}`);
      const before = await screen(page);
      await app.reload();
      if (before) expect(await screen(page), done.join("\n")).toEqual(before);
      await app.reload();
    }
  });
}
