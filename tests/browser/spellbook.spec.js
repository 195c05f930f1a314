import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";

const names = (app) => app.main.locator(".spell .row > span");
const row = (app, name) => app.main.locator(".spell", { hasText: name });
const only = (app, name) => app.tap(app.main.getByRole("group", { name: "Show only" }).getByRole("checkbox", { name }));

// Beside the Fire bolt at 3 × 4 + 4 + 6 + 3 = 25 Mana, saves one with seven dice (41) and two without the 6 for range (19).
async function openBook(app) {
  await app.open("#/conquest");
  const save = async (name) => {
    await app.type("Spell name", name);
    await app.press("Save spell");
  };
  await app.type("Dice", 7);
  await save("Inferno");
  await app.type("Dice", 3);
  await app.pick("Range", "Touch");
  await save("Singe");
  await save("Brand");
  await app.tab("Spells");
}

// Fills the spellbook with copies of its first spell.
async function openCopies(app, count, address) {
  await app.open("#/conquest");
  const [key, text] = await app.caster();
  const record = JSON.parse(text);
  const [spell] = record.data.spellbook;
  record.data.spellbook = Array.from({ length: count }, (_, copy) => ({ ...spell, id: copy.toString(16).padStart(12, "0"), name: `Bolt ${count - copy}` }));
  await app.store(key, JSON.stringify(record));
  await app.open(address);
  await app.reload();
}

async function select(app, ...spells) {
  await app.press("Select");
  for (const name of spells) await app.tick(name);
}

test("a book of one spell has no tools, and its row says what the spell does", async ({ app }) => {
  await app.open("#/conquest/spells");
  await expect(row(app, "Fire bolt")).toContainText("A dart of flame at one foe.");
  await expect(app.main.locator(".spellbook").locator("input, select")).toHaveCount(0);
  await expect(app.button("Select")).toHaveCount(0);
});

test("spells are sorted by name, cost and chance, and the order outlasts a visit to the builder", async ({ app }) => {
  await openBook(app);
  await expect(names(app)).toHaveText(["Fire bolt", "Inferno", "Singe", "Brand"]);
  await app.pick("Sort by", "Chance");
  await expect(names(app)).toHaveText(["Singe", "Brand", "Fire bolt", "Inferno"]);
  await app.pick("Sort by", "Name");
  await expect(names(app)).toHaveText(["Brand", "Fire bolt", "Inferno", "Singe"]);
  await app.pick("Sort by", "Cost");
  await app.tab("Build");
  await app.tab("Spells");
  await expect(app.main.locator(".spell .row > b")).toHaveText([/^19 Mana/, /^19 Mana/, /^25 Mana/, /^41 Mana/]);
});

test("a spell is cast from its row, comes first by last use, and leaves less that is castable", async ({ app, page }) => {
  await openBook(app);
  await app.tab("Build");
  await app.tick("I roll real dice");
  await app.tab("Spells");
  await app.pick("Sort by", "Last cast");
  await app.press("Cast Inferno");
  await app.press("Cast Singe");
  await expect(app.alert("Finish or cancel the roll first.")).toBeVisible();
  await app.faces("90", "1 1 1 1 1 1 1");
  await expect(app.dock).toContainText("7 damage");
  await app.shows({ "Mana left": 19 });
  await expect(page).toHaveURL(/spells$/);
  await expect(names(app).first()).toHaveText("Inferno");

  await app.press("Cast Fire bolt");
  await expect(app.alert("It needs 25 Mana")).toBeVisible();
  await only(app, "Castable now");
  await expect(names(app)).toHaveText(["Singe", "Brand"]);
  await app.press("Undo");
  await expect(names(app)).toHaveText(["Fire bolt", "Inferno", "Singe", "Brand"]);
});

for (const system of ["leyline", "swordworld", "rip", "titan"]) {
  test(`${system}: Cast in a row casts without leaving the spellbook`, async ({ app, page }) => {
    await app.open(`#/${system}/spells`);
    const name = await names(app).first().textContent();
    await app.press(`Cast ${name}`);
    await expect(app.dock.locator(".result")).toBeVisible();
    await expect(page).toHaveURL(/spells$/);
    await expect(app.dock).toContainText(`Last change: ${name}`);
  });
}

test("a spell is renamed, tagged and deleted in place, and Undo brings it back whole", async ({ app, page }) => {
  await openBook(app);
  await app.pick("Sort by", "Name");
  await app.press("Edit Brand");
  await app.type("Name", "Zap");
  await page.keyboard.press("Enter");
  await expect(names(app).first()).toHaveText("Zap");
  await expect(app.field("Name")).toBeFocused();
  await app.press("Add tag");
  await expect(app.alert("Type a name for the tag first.")).toBeVisible();
  await app.type("New tag", "close, cheap");
  await page.keyboard.press("Enter");
  await expect(app.field("New tag")).toHaveValue("");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await app.press("Delete Zap");
  await expect(names(app)).toHaveText(["Fire bolt", "Inferno", "Singe"]);
  await app.reload();
  await app.press("Undo");
  await expect(row(app, "Zap").locator(".tags i")).toHaveText(["cheap", "close"]);
});

test("several spells are tagged, filtered, unstarred and deleted together", async ({ app, page }) => {
  await openBook(app);
  await select(app, "Inferno", "Brand");
  await app.press("Tag");
  await app.type("New tag", "boss");
  await app.press("Add tag");
  await app.press("Unfavourite");
  await expect(app.button("Favourite")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await app.press("Stop selecting");
  await only(app, "boss");
  await expect(names(app)).toHaveText(["Inferno", "Brand"]);
  await expect(app.button("Favourite: Brand")).toHaveAttribute("aria-pressed", "false");

  await app.press("Select");
  await app.press("Select all");
  await app.press("Delete");
  await expect(names(app)).toHaveText(["Fire bolt", "Singe"]);
  await expect(app.dock).toContainText("Delete 2 spells");
  await app.press("Undo");
  await only(app, "boss");
  await expect(names(app)).toHaveText(["Fire bolt", "Inferno", "Singe", "Brand"]);
});

test("a selection is shared as one link, which a tag does not change", async ({ app, friend }) => {
  await openBook(app);
  await select(app, "Inferno", "Singe");
  const link = await app.share();
  await app.press("Tag");
  await app.type("New tag", "secret");
  await app.press("Add tag");
  expect(await app.share()).toBe(link);
  await friend.open(link);
  await expect(friend.main).toContainText(/Inferno.*Singe/);
  await expect(friend.main).not.toContainText("Brand");
});

test("two spells are compared line by line", async ({ app, page }) => {
  await openBook(app);
  await select(app, "Fire bolt");
  await app.press("Compare");
  await expect(app.alert("Select exactly two spells")).toBeVisible();
  await app.tick("Singe");
  await app.press("Compare");
  const table = page.getByRole("table", { name: "Comparison" });
  const cells = (name) => table.getByRole("row", { name }).first().getByRole("cell");
  await expect(table.locator("thead th")).toHaveText(["Fire bolt", "Singe"]);
  await expect(cells(/^Mana/)).toHaveText(["25", "19"]);
  await expect(cells(/^Chance/).first()).toHaveText("64.0%");
  await expect(cells(/^Total/)).toHaveText(["25 Mana", "19 Mana"]);
  await expect(table.locator("thead")).toBeInViewport();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("a full book is shown a page at a time, and searched and sorted whole", async ({ app }) => {
  await openCopies(app, 2000, "#/conquest/spells");
  await expect(names(app)).toHaveCount(25);
  await app.pick("Sort by", "Name");
  await expect(names(app).nth(9)).toHaveText("Bolt 10");
  await app.type("Find a spell", "1999 bolt");
  await expect(names(app)).toHaveText(["Bolt 1999"]);
  await app.type("Find a spell", "frog");
  await app.press("Show every spell");
  await expect(names(app)).toHaveCount(25);
});

test("every card of a long book is there when printing starts, however soon that is", async ({ app, page }) => {
  await page.addInitScript(() => Object.assign(window, { print: () => (document.title = `${document.querySelectorAll(".cards .card").length} cards`) }));
  await openCopies(app, 305, "#/conquest/print");
  await app.button("Print").dispatchEvent("click");
  await expect(page).toHaveTitle("305 cards");
  await app.reload();
  await expect(page.locator(".cards h2").last()).toHaveText("Bolt 1");
});
