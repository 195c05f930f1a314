// Sword World for a newcomer and a GM: its words, a guided build, a ytsheet2 import and a fight.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";

// A Sorcerer 3 and Priest 5 with 45 MP.
const SHEET = JSON.parse(readFileSync("tests/swordworld/ytsheet.json", "utf8"));
const file = (changes = {}) => JSON.stringify({ ...SHEET, characterName: "Mira", ...changes });
const IMPORT = "Import a character";

test("a ytsheet2 character is previewed, made, played, and updated without losing spells or the log", async ({ app, page }) => {
  await app.open("#/swordworld/new-caster");
  await app.upload(IMPORT, file());
  await expect(app.main).toContainText("Sorcerer 3, Priest 5");
  await expect(app.main).toContainText("Sage 2");
  await app.shows({ MP: 45, "Magic Power": 9 });
  expect(await app.stored()).toEqual({});
  await app.press("Create");
  await expect(page.locator(".who b")).toHaveText("Mira");
  await app.press(/^Energy Bolt \d+ MP/);
  await app.type("Spell name", "Mira’s bolt");
  await app.press("Save spell");
  await app.press("Cast");
  await app.shows({ "MP left": 40 });

  await app.tab("Caster");
  await app.upload(IMPORT, file({ lvSor: "4", mpTotal: "48", magicPowerSor: "7" }));
  await expect(app.main).toContainText("Sorcerer 4, Priest 5");
  await expect(app.field("Sorcerer")).toHaveValue("3");
  await app.press("Update Mira");
  await expect(app.field("Sorcerer")).toHaveValue("4");
  await expect(app.main).toContainText("Experience: 1500 spent.");
  await app.reload();
  await app.shows({ "MP left": 40 });
  await app.tab("Spells");
  await expect(app.main).toContainText("Mira’s bolt");
  await app.tab("Log");
  await expect(app.main).toContainText("Mira’s bolt");
  await app.tab("Caster");
  await app.press("Undo");
  await expect(app.field("Sorcerer")).toHaveValue("3");
});

test("a character whose kana and accents are decomposed reads as the composed one", async ({ app, page }) => {
  const decomposed = (changes) => file({ characterName: "Zoë", ...changes }).normalize("NFD");
  await app.open("#/swordworld/new-caster");
  await app.upload(IMPORT, decomposed({ race: "タビット", lvPri: "0" }));
  await app.press("Create");
  await expect(page.locator(".who b")).toHaveText("Zoë");
  await app.tab("Caster");
  await expect(app.field("Race").locator("option:checked")).toHaveText("Tabbit");
  await app.upload(IMPORT, decomposed({ race: "タビット", lvPri: "0", lvSor: "4" }));
  await app.press("Update Zoë");
  await expect(app.field("Sorcerer")).toHaveValue("4");
  await expect(app.field("Race").locator("option:checked")).toHaveText("Tabbit");
});

test("a wrong or oversized file changes nothing, and a right one can be a second caster", async ({ app, page }) => {
  await app.open("#/swordworld/caster");
  const stored = await app.stored();
  for (const [text, cause] of [
    ["<!DOCTYPE html><p>Mira", "a web page"],
    [file({ type: "m" }), "a monster"],
    [file({ lvSor: "<b>3</b>" }), "lvSor is “<b>3</b>”"],
    [" ".repeat(20_000_001), "limit of 20 MB"],
  ]) {
    await app.upload(IMPORT, text);
    await expect(app.alert(cause)).toBeVisible();
  }
  expect(await app.stored()).toEqual(stored);
  await app.upload(IMPORT, file());
  await expect(app.alert("limit")).toHaveCount(0);
  await app.press("Add as a new caster");
  await expect(page.locator(".who b")).toHaveText("Mira");
  await app.shows({ "MP left": 45 });
  await app.unfold("Switch caster");
  await expect(app.button(/^Liesel/)).toBeVisible();
});

test("a guided build says what is illegal, and each field and group of its caster explains itself", async ({ app }) => {
  await app.open("#/swordworld/new-caster");
  await app.press(/^Guided build/);
  for (const name of ["Conjurer", "Priest", "Fairy Tamer", "Artificer"]) await app.type(name, 1);
  await app.tick("Tabbit");
  await app.tick("Targets");
  await expect(app.main).toContainText("A Tabbit cannot be a Priest.");
  await expect(app.main).toContainText("5000 spent is 2000 over the budget of 3000");
  await app.tick("Human");
  await app.tick("Seasoned");
  await expect(app.dock.locator(".tally-line")).toHaveText("Experience 5000 of 7000 · Legal");
  await app.shows({ MP: 30, "Magic Power": 3 });
  await app.press("Create");
  for (const tab of ["Build", "Scene", "Caster"]) {
    await app.tab(tab);
    const closed = app.main.locator("details:not([open])");
    for (let depth = 0; depth < 3; depth++) {
      await closed.evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
      await app.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    }
    const labels = app.main.locator(":is(legend, .number > label, .field:has(select) > label, .ledger th > span):not([data-term])");
    // The GM's adjustments are named for the ledgers that they change.
    expect((await labels.allTextContents()).filter((label) => !/^(Add to|Replace) /.test(label)), tab).toEqual([]);
  }
});
