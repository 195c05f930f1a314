import { expect, test } from "./support/app.js";

test("casters are made, edited, duplicated, switched, deleted and restored, each with a spellbook", async ({ app }) => {
  await app.open("");
  await app.follow(/^Conquest/);
  await app.tab("Caster");
  await app.newCaster();
  await app.type("Caster name", "Oswin");
  await app.type("Creation", 70);
  await app.tab("Build");
  await app.shows({ Chance: "84.0%" });
  await app.type("Spell name", "Cinder");
  await app.press("Save spell");

  await app.tab("Caster");
  await app.press("Duplicate");
  await expect(app.field("Caster name")).toHaveValue("Oswin (copy)");
  await app.unfold("Switch caster");
  await app.press(/^Maren/);
  await app.shows({ Chance: "64.0%" });
  await app.reload();
  await app.tab("Spells");
  await expect(app.button(/^Cinder/)).toHaveCount(0);

  await app.tab("Caster");
  await app.press("Delete");
  await expect(app.button(/Conquest/)).toHaveText([/^Oswin \(copy\)/, /^Oswin /]);
  await app.press("Undo");
  await expect(app.button(/Conquest/)).toHaveCount(3);
  await app.press(/^Oswin \(copy\)/);
  await app.tab("Spells");
  await expect(app.button(/^Cinder 25 Mana · 84.0%/)).toBeVisible();
});

test("a spell is renamed, deleted and restored, and unsaved work is offered back", async ({ app }) => {
  await app.open("#/conquest/spells");
  await app.press("Edit Fire bolt");
  await app.type("Name", "Flame dart");
  await app.page.keyboard.press("Enter");
  await app.press("Delete Flame dart");
  await expect(app.main).toContainText("Nothing here yet");
  await app.press("Undo");
  await expect(app.button(/^Flame dart 25 Mana/)).toBeVisible();

  await app.tab("Build");
  await app.pick("Range", "Touch");
  await app.press("New spell");
  await app.shows({ Cost: 20 });
  await app.press("Undo");
  await app.shows({ Cost: 19 });
});

test("Back returns through the pages visited", async ({ app, page }) => {
  await app.open("");
  await app.follow(/^Conquest/);
  await app.tab("Log");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Scene" })).toBeVisible();
  await page.goBack();
  await app.shows({ Cost: 25 });
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Spellwright" })).toBeVisible();
});

test("a spell and the evening's log are copied as text that no bot will obey", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async () => {
    await expect(app.dock).toContainText("Copied.");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await app.open("#/conquest");
  await app.type("Spell name", "/kick @all");
  await app.press("Share");
  await app.press("Copy as text");
  expect(await copied()).toMatch(/^✦ \/kick ＠all \(Conquest\)\n[^]*· Cost 25: Fire 3; Creation ×4/);
  await app.press("Cast");
  await app.tab("Log");
  await app.press("Copy this evening’s");
  expect(await copied()).toContain("· Mana 60 → 35");
});

test("the print page has the sheet and cards, and no controls on paper", async ({ app, page }) => {
  await app.open("#/conquest/caster");
  await app.follow(/^Print/);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".cards")).toContainText(/Fire bolt.*64\.0%.*25 Mana/);
  await expect(page.getByText("Rune Casting", { exact: true })).toBeVisible();
  await expect(app.button("Print")).toBeHidden();
  await expect(page.getByRole("navigation")).toHaveCount(0);
});

test("Sword World prints every card that the caster's levels grant, each once", async ({ app, page }) => {
  await app.open("#/swordworld");
  await expect(page.locator(".hand span")).toHaveCount(20);
  const hand = await page.locator(".hand span").allTextContents();
  expect(hand).toEqual(expect.arrayContaining(["Energy Bolt", "Sleep", "Cure Wounds"]));
  await app.open("#/swordworld/print");
  await expect(page.locator(".cards h2")).toHaveText(["Energy Bolt", ...hand.filter((name) => name !== "Energy Bolt")]);
});

test("the screen is kept awake on request", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: async () => window.locks-- });
  });
  await app.open("#/conquest/scene");
  for (const awake of [true, false]) {
    await app.tick("Keep the screen awake", awake);
    await expect.poll(() => page.evaluate(() => window.locks)).toBe(Number(awake));
  }
});

test("a player's link is still the newer after the GM has moved the party's clock", async ({ app, friend: gm }) => {
  await app.open("#/conquest/caster");
  await app.type("Caster name", "Ana");
  await gm.open(await app.share());
  await gm.press("Accept");
  await app.type("Mana now", 12);
  const later = await app.field("Link").inputValue();
  await gm.open("#/party");
  await gm.press("Round");
  await gm.open(later);
  await expect(gm.main).toContainText("This is newer than yours.");
  await gm.press("Accept");
  await expect(gm.main).toContainText("Mana 12");
});

test("a caster from a link takes the place of one that was never played", async ({ app, friend }) => {
  await app.open("#/titan/caster");
  await app.type("Caster name", "Brannoch");
  await friend.open("#/titan");
  await friend.open(await app.share());
  await friend.press("Accept");
  await friend.open("#/titan");
  await expect(friend.page.getByRole("banner")).toContainText("Brannoch");
});
