// A newcomer learns a system, and makes and advances a caster of their own.
import { expect, SYSTEMS, test } from "./support/app.js";

const tally = (app) => app.dock.locator(".tally-line");
const card = (app) => app.page.getByRole("dialog");

for (const system of SYSTEMS) {
  test(`${system}: an empty profile has a named, legal caster and a first cast within twelve taps`, async ({ app, page }) => {
    await app.open("#/");
    await page.evaluate(() => addEventListener("pointerup", () => (document.body.dataset.taps += "."), { capture: true }));
    await page.evaluate(() => (document.body.dataset.taps = ""));
    await app.unfold("New caster");
    await app.tap(page.locator(`a[href="#/${system}/new-caster"]`));
    await expect(page.getByRole("heading", { name: "Ready to play" })).toBeVisible();
    await app.tap(app.main.getByRole("button").first());
    await app.tap(app.field("Caster name"));
    await page.keyboard.type("Oswin");
    await app.tick("Seasoned");
    await expect(tally(app)).toHaveText(/Legal$/);
    expect(Number(await app.output("Spells in reach").textContent())).toBeGreaterThanOrEqual(5);
    await app.press("Create");
    await expect(page.locator(".who b:not([data-sample])")).toHaveText("Oswin");
    await app.press("Cast");
    await expect(app.dock.locator(".result")).toBeVisible();
    expect((await page.locator("body").getAttribute("data-taps")).length).toBeLessThanOrEqual(12);
    await app.caster();
    await app.tab("Caster");
    await expect(tally(app)).toHaveText(/Legal$/);
  });

  test(`${system}: the lesson has the spell's own chance, and the builder's groups and ledger explain themselves`, async ({ app, page }) => {
    await app.open(`#/${system}`);
    const chance = await app.output("Chance").textContent();
    await expect(app.main.locator(".ledger").first()).toBeVisible();
    const unexplained = app.main.locator(":is(legend, .ledger th > span):not([data-term])");
    expect(await unexplained.allTextContents()).toEqual([]);
    await app.follow("How casting works");
    await expect(page.locator(".lesson")).toContainText(chance === "–" ? "secret" : chance);
    await app.press("Back to the spell");
    await app.reload();
    await expect(app.button("Cast")).toBeVisible();
    await expect(page.getByText("New here?")).toHaveCount(0);
  });
}

test("one tap explains a group and its chips, moves nothing and changes nothing", async ({ app, page }) => {
  await app.open("#/conquest");
  const [place, stored] = [await app.field("Range").boundingBox(), await app.stored()];
  await app.tap(page.locator("legend", { hasText: /^Technique$/ }));
  await expect(card(app).getByRole("heading").nth(1)).toHaveText("Creation");
  await expect(card(app).getByRole("heading", { name: "Imbue", exact: true })).toHaveCount(1);
  await app.unfold(/^In the rules/);
  await expect(card(app).locator("details[open] p")).not.toBeEmpty();
  expect(await app.field("Range").boundingBox()).toEqual(place);
  await app.press("Close the explanation");
  await expect(card(app)).toHaveCount(0);
  expect(await app.stored()).toEqual(stored);

  await app.field("Range").focus();
  await page.keyboard.press("F1");
  await expect(card(app)).toHaveAccessibleName(/Range/);
  await page.keyboard.press("Escape");
  await expect(app.field("Range")).toBeFocused();
  await app.tap(page.locator(".ledger [data-term=Fire]"));
  await expect(card(app)).toHaveAccessibleName(/Fire/);
});

test("a tap outside an explanation only closes it, though a button is under the finger", async ({ app, page }) => {
  await app.open("#/conquest");
  const [button, stored] = [await app.button("New spell").boundingBox(), await app.stored()];
  await app.tap(page.locator("[data-term=Chance]"));
  await expect(card(app)).toHaveAccessibleName(/Chance/i);
  await page.touchscreen.tap(button.x + button.width / 2, button.y + button.height / 2);
  await expect(card(app)).toHaveCount(0);
  expect(await app.stored()).toEqual(stored);
});

test("the Rules search finds a term, and leads on to its topic", async ({ app }) => {
  await app.open("#/conquest/rules");
  await app.type("Search the rules", "imbue");
  await expect(app.main.locator(".definition h2").first()).toHaveText("Imbue");
  const more = app.button(/^In the rules/).first();
  const topic = (await more.textContent()).replace("In the rules: ", "");
  await app.tap(more);
  await expect(app.main.locator("details[open] > summary")).toHaveText([topic]);
  await expect(app.main.locator("details[open] > summary")).toBeInViewport();
});

test("the lesson's offer stays put through the first cast, and is then gone", async ({ app, page }) => {
  await app.open("#/conquest");
  await app.press("Cast");
  await expect(page.getByText("New here?")).toBeVisible();
  await app.reload();
  await expect(app.button("Cast")).toBeVisible();
  await expect(page.getByText("New here?")).toHaveCount(0);
  await app.open("#/rip");
  await app.press("Hide this offer");
  await app.reload();
  await expect(app.button("Cast")).toBeVisible();
  await expect(page.getByText("New here?")).toHaveCount(0);
});

test("a guided build stores nothing until Create, and keeps its answers", async ({ app, page }) => {
  await app.open("#/conquest/new-caster");
  await app.press(/^Guided build/);
  const field = app.main.locator(".question .number").first().getByRole("textbox");
  const value = Number(await field.inputValue());
  await app.type(field, "x");
  await app.press("Create");
  await expect(app.alert("Correct the marked figure first.")).toBeVisible();
  await app.type(field, value + 1);
  await expect(field).toHaveValue(String(value + 1));
  expect(await app.stored()).toEqual({});
  const figures = await app.dock.locator("output").allTextContents();
  await app.press("Create");
  await expect(page.locator(".who b")).toHaveText("New caster");
  expect(figures).toContain(await app.output("Mana left").textContent());
});

test("an advance is shown and logged, and one that is forgotten is logged by the next cast", async ({ app, page }) => {
  await app.open("#/conquest/caster");
  await expect(page.locator(".who [data-sample]")).toBeVisible();
  await app.type("Creation", 70);
  await expect(page.locator(".who [data-sample]")).toHaveCount(0);
  await expect(app.main).toContainText("Creation: 50 → 70");
  await app.press("Log this advance");
  await expect(app.button("Log this advance")).toHaveCount(0);
  await app.type("Creation", 75);
  await app.tab("Build");
  await app.press("Cast");
  await app.tab("Log");
  await expect(app.main.locator(".card")).toHaveText([/Fire bolt/, /Creation: 70 → 75/, /Creation: 50 → 70/]);
});

test("a caster's notes are kept, travel in their link and are printed", async ({ app, friend }) => {
  await app.open("#/titan/caster");
  await app.unfold("Notes");
  await app.type("Notes on this caster", "Owes the <b>guild</b>");
  await app.reload();
  await friend.open(await app.share());
  await friend.press("Accept");
  await friend.open("#/titan/print");
  await expect(friend.main).toContainText("Owes the <b>guild</b>");
});
