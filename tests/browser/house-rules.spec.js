import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";

const card = (app, name) => app.main.locator(".card", { has: app.page.getByRole("heading", { name }) });
const rows = (app) => app.main.locator(".house-table > details");
const openRows = (app) => app.main.locator(".house-table > details[open]");
const playsBy = (app) => app.field("Plays by").locator("option:checked");
const openTable = (app, name) => app.tap(card(app, name).getByText("Edit the table"));

// Types into a field, and ends the typing.
async function enter(app, name, value) {
  await app.type(name, value);
  await app.page.keyboard.press("Enter");
}

// Stores a set whose fumble chart has that many rows, and opens the chart.
async function openLongTable(app, count) {
  await app.open("#/conquest/house-rules");
  await enter(app, "Total needed", 90);
  const [key, text] = Object.entries(await app.stored()).find(([key]) => key.includes(":house-rules:"));
  const record = JSON.parse(text);
  const Rows = Array.from({ length: count }, (_, index) => [`Mishap ${index}`, "1", "2"]);
  record.data.rules = [{ ruling: "fumbles", setting: { Rows } }];
  await app.store(key, JSON.stringify(record));
  await app.reload();
  await openTable(app, "Fumble chart");
}

for (const width of [320, 390, 1366]) {
  test(`the first edit moves nothing, ${width} px wide`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 800 });
    await app.open("#/conquest/house-rules");
    const places = () => app.main.locator(".card").evaluateAll((all) => all.map((card) => card.getBoundingClientRect().toJSON()));
    const before = await places();
    await app.tick("A die per 5 skill is the limit");
    await expect(app.field("Name of this set")).toBeVisible();
    expect(await app.main.evaluate((main) => main.scrollTop)).toBe(0);
    expect(await places()).toEqual(before);
  });
}

test("a figure applies when the typing ends, and its field keeps its place and the caret", async ({ app }) => {
  await app.open("#/conquest/house-rules");
  const field = app.field("Total needed");
  await app.tap(field);
  const before = await field.boundingBox();
  await app.page.keyboard.type("105");
  await expect(app.dock).toContainText("Last change: Total needed");
  await expect(field).toBeFocused();
  expect(await field.boundingBox()).toEqual(before);
  await app.press("Undo");
  await expect(field).toHaveValue("96");
  await expect(playsBy(app)).toHaveText("The defaults");
});

test("Undo reverses each edit, Reset, rename, duplicate, choice and deletion in turn", async ({ app }) => {
  await app.open("#/conquest/house-rules");
  const sets = () => app.field("Plays by").locator("option");
  const shows = async (set, total) => {
    await expect(playsBy(app)).toHaveText(set);
    await expect(app.field("Total needed")).toHaveValue(total);
  };
  await enter(app, "Total needed", 90);
  await enter(app, "Name of this set", "Tuesdays");
  await app.press("Duplicate");
  await app.press("Reset");
  await shows("Tuesdays (copy)", "96");
  await app.pick("Plays by", "Tuesdays");
  await app.press("Delete");
  await shows("A missing set", "96");

  /** @type {[string | RegExp, string, number][]} */
  const undone = [
    ["Tuesdays", "90", 3],
    ["Tuesdays (copy)", "96", 3],
    ["Tuesdays (copy)", "90", 3],
    ["Tuesdays", "90", 2],
    [/’s table$/, "90", 2],
    ["The defaults", "96", 1],
  ];
  for (const [set, total, count] of undone) {
    await app.press("Undo");
    await shows(set, total);
    await expect(sets()).toHaveCount(count);
  }
});

test("a formula that cannot be rolled stays in its field, and is not saved", async ({ app }) => {
  await app.open("#/leyline/house-rules");
  await enter(app, "Dice formula", "Steps + 2d6");
  await expect(card(app, "Dice formula").getByRole("alert")).toBeVisible();
  await expect(app.field("Dice formula")).toHaveValue("Steps + 2d6");
  await expect(playsBy(app)).toHaveText("The defaults");
  await enter(app, "Dice formula", "Step + 2d6");
  await app.reload();
  await expect(app.field("Dice formula")).toHaveValue("Step + 2d6");
});

test("a row says what each cell is", async ({ app }) => {
  await app.open("#/conquest/house-rules");
  await openTable(app, "Recovery per hour of rest");
  await expect(rows(app).first()).toHaveText(/^Mana\s*Percent of maximum: 13 · Extra points: 0$/);
  await app.unfold("Percent of maximum: 13");
  await expect(app.button("Add a row").or(app.button("Remove"))).toHaveCount(0);
  await enter(app, "Extra points", 4);
  await expect(rows(app).first()).toContainText("Extra points: 4");
  expect((await new AxeBuilder({ page: app.page }).analyze()).violations).toEqual([]);
});

test("Add a row opens in view, from its start if it is taller than the page", async ({ app, page }) => {
  await app.open("#/conquest/house-rules");
  await openTable(app, "Fumble chart");
  await app.press("Add a row");
  await expect(openRows(app)).toBeInViewport({ ratio: 0.98 });
  await page.setViewportSize({ width: 360, height: 380 });
  await app.press("Add a row");
  await expect(app.field("Result").last()).toBeInViewport({ ratio: 0.98 });
});

test("removing a row leaves the next one closed, even if they are alike, and can be undone", async ({ app }) => {
  await app.open("#/conquest/house-rules");
  await openTable(app, "Fumble chart");
  await app.press("Add a row");
  await app.press("Add a row");
  await app.tap(rows(app).last().locator("summary"));
  await app.press("Remove");
  await expect(rows(app)).toHaveCount(11);
  await expect(openRows(app)).toHaveCount(0);

  await app.unfold("Strain");
  await app.unfold("Fizzle");
  await app.tap(app.button("Remove").first());
  await expect(openRows(app)).toHaveText([/^Strain/]);
  await enter(app, "Mana lost", 9);
  await expect(rows(app).nth(1)).toHaveText(/^Strain.*Mana lost: 9/);
  await app.press("Undo");
  await app.press("Undo");
  await expect(rows(app).first()).toContainText("Fizzle");
});

test("a long table is paged and searched, and a new row shows without those before it", async ({ app }) => {
  await openLongTable(app, 1999);
  await expect(rows(app)).toHaveCount(25);
  await app.press(/^Show more/);
  await expect(rows(app)).toHaveCount(50);
  await app.press("Add a row");
  await expect(rows(app)).toHaveCount(51);
  await expect(app.field("Result")).toBeInViewport();
  await expect(app.button("Add a row")).toBeHidden();
  await app.press("Remove");

  await app.type("Find a row", "MISHAP 1998");
  await app.unfold("Mishap 1998");
  await enter(app, "Result", "Frogs");
  await expect(rows(app)).toHaveText([/^Frogs/]);
  await expect(app.field("Result")).toBeFocused();
});
