// What passes between players and their GM: verdicts, collections, status and updates.
import { expect, test } from "./support/app.js";

const card = (app, name) => app.main.getByRole("group", { name, exact: true });
const link = (app) => app.field("Link").inputValue();
const spellRow = (app, name) => app.button(new RegExp(`^${name}`)).first();

// Saves copies of the Fire bolt, which costs 25 Mana, under those names.
async function saveSpells(app, ...names) {
  await app.open("#/conquest");
  for (const name of names) {
    await app.type("Spell name", name);
    await app.press("Save spell");
  }
}

async function casterLink(app) {
  await app.open("#/conquest");
  await app.tab("Caster");
  return app.share();
}

async function accept(app, address) {
  await app.open(address);
  await app.press("Accept");
}

test("the GM judges several spells from one link, and a stamp lasts until its spell is changed", async ({ app, friend: gm }) => {
  await saveSpells(app, "Ember", "Inferno");
  await app.tab("Spells");
  for (const name of ["Select", "Select all"]) await app.press(name);
  await gm.open(await app.share());
  await expect(gm.page.getByRole("heading", { name: "3 spells from Maren" })).toBeVisible();
  const judge = (name) => gm.tap(card(gm, "Ember").getByRole("radio", { name }));
  await judge("Adjust");
  await gm.type("Add to cost", 9);
  await judge("Approve");
  await judge("Adjust");
  await expect(gm.field("Add to cost")).toHaveValue("0");
  await gm.type(card(gm, "Ember").getByLabel("Reason"), "It lingers");
  for (const amount of [1, 0, 5]) await gm.type("Add to cost", amount);
  await gm.tap(card(gm, "Inferno").getByRole("radio", { name: "Reject" }));
  await gm.type(card(gm, "Inferno").getByLabel("Reason"), "<b>Too hot</b>");
  await gm.reload();
  await gm.press("Approve the rest");
  await gm.press("Share back");
  expect(await gm.stored()).toEqual({});

  await app.open(await link(gm));
  await expect(app.main).toContainText("1 approved · 1 adjusted · 1 rejected");
  await expect(card(app, "Inferno")).toContainText("Rejected <b>Too hot</b>");
  await app.press("Save spells");
  await expect(app.main.locator(".stamp")).toHaveCount(3);
  await app.tap(spellRow(app, "Ember"));
  await app.shows({ Cost: 30 });
  await expect(app.main.locator(".stamp")).toHaveText("Adjusted It lingers");
  await app.press("Increase Dice");
  await expect(app.main.locator(".stamp")).toHaveCount(0);
  await app.press("Save spell");
  await app.tab("Spells");
  await expect(app.main.locator(".stamp")).toHaveCount(2);
});

test("a single spell's page has one adjustment in view, and sends the reason back", async ({ app, friend: gm }) => {
  await app.open("#/conquest");
  await gm.open(await app.share());
  await expect(gm.field("Replace cost")).toHaveCount(0);
  await gm.type("Add to cost", 3);
  await gm.type("Reason", "Dry season");
  await gm.press("Share back");
  await app.open(await link(gm));
  await app.press("Save spell");
  await app.shows({ Cost: 28 });
  await expect(app.main.locator(".stamp")).toHaveText("Adjusted Dry season");
});

test("a collection brings its house rules, and its next edition keeps the player's own changes", async ({ app: gm, friend: player }) => {
  await saveSpells(gm, "Ember", "Inferno");
  await gm.open("#/conquest/house-rules");
  await gm.type("Total needed", 90);
  await gm.tab("Spells");
  await gm.follow(/^Collections/);
  await gm.press("New collection");
  await gm.type("Collection name", "Marsh magic");
  for (const name of ["Ember", "Inferno"]) await gm.tick(name);
  await gm.press("Publish");
  const first = await link(gm);
  await player.open(first);
  await expect(player.main).toContainText("Total needed: 96 → 90");
  await player.press("Save spells");
  await player.tap(spellRow(player, "Ember"));
  await player.pick("Range", "Touch");
  await player.press("Save spell");

  for (const name of ["Ember", "Inferno"]) {
    await gm.tab("Spells");
    await gm.tap(spellRow(gm, name));
    await gm.pick("Range", "150 yards");
    await gm.press("Save spell");
  }
  await gm.open("#/conquest/collections");
  for (const name of ["New edition", "Publish"]) await gm.press(name);
  await player.open("#/data");
  await player.upload("Open a file", await gm.download("Download as a file"));
  await expect(player.main).toContainText(/This updates your edition 1.*1 to update · 1 kept as you have it/);
  await player.press("Save spells");
  await expect(player.button(/^Ember/)).toHaveText([/19 Mana/]);
  await expect(player.button(/^Inferno/)).toHaveText([/33 Mana/]);
  await player.open(first);
  await expect(player.main).toContainText("You have edition 2, which is newer");
  await expect(player.main.getByRole("checkbox", { checked: true })).toHaveCount(0);
});

test("several links pasted from a chat all open, and saving one leaves the others", async ({ app, friend }) => {
  await app.open("#/conquest");
  const spell = await app.share();
  await app.open("#/titan/caster");
  const caster = await app.share();
  await friend.open("");
  await friend.type("Paste a link", `Ann 19:02\n${caster}\nBob: try (${spell}), or ${caster.slice(0, 60)}x!`);
  await friend.press("Open link");
  await expect(friend.page.getByRole("heading", { name: "3 links" })).toBeVisible();
  await expect(friend.alert("This link is damaged")).toBeVisible();
  await friend.press("Accept");
  await expect(friend.button("Accept")).toHaveCount(0);
  await friend.press("Undo");
  await friend.press("Accept");
  await friend.shows({ Cost: 25 });
  await friend.press("Save spell");
  await expect(friend.button("Show again")).toHaveCount(2);
  expect(Object.keys(await friend.stored()).filter((key) => key.includes(":caster:"))).toHaveLength(2);
});

test("a status link and an update both keep the table's clock, and say so", async ({ app, friend: gm }) => {
  const status = async () => {
    await app.tab("Scene");
    await app.press("Share status");
    return link(app);
  };
  await app.open("#/conquest/caster");
  await app.type("Caster name", "Ann");
  await gm.open(await status());
  await expect(gm.main).toContainText("Ann is not on this device.");
  await accept(gm, await casterLink(app));
  await gm.open("#/party");
  await gm.press("Next turn");

  await app.type("Mana now", 12);
  await gm.open(await status());
  await expect(gm.main).toContainText(/Mana 12.*Yours: Ann · Mana 60.*Ann’s clock is 6 s behind the table’s/);
  await gm.press("Update Ann");
  await expect(gm.dock).toContainText("Ann was 6 s behind, and is now level with the table.");

  await gm.open(await casterLink(app));
  await expect(gm.main).toContainText(/newer than yours.*That time will pass for them, to Day 1, 08:00:06/);
  await gm.press("Accept");
  await expect(gm.dock).toContainText("is now level with the table");
  const { mana, clock } = JSON.parse((await gm.caster())[1]).data.caster;
  expect([mana, clock]).toEqual([12, 8 * 3600 + 6]);
});

test("a second player who began from one caster replaces neither that sheet nor the GM's house rules", async ({ app: gm, friend: bob }) => {
  await gm.open("#/conquest/house-rules");
  await gm.type("Total needed", 90);
  await gm.tab("Caster");
  await gm.type("Caster name", "Ann");
  await accept(bob, await gm.share());
  await bob.open("#/conquest/house-rules");
  await bob.type("Total needed", 10);
  await bob.tab("Caster");
  await bob.type("Caster name", "Bob");
  await gm.open(await bob.share());
  await expect(gm.page.getByRole("checkbox", { name: "Replace Ann’s sheet" })).not.toBeChecked();
  await expect(gm.main).toContainText("Your house rules stay as they are");
  await gm.press("Accept");
  await bob.type("Mana now", 12);
  await gm.open(await link(bob));
  await expect(gm.page.getByRole("checkbox", { name: "Replace Bob’s sheet" })).toBeChecked();
  await gm.press("Accept");
  await expect(gm.button(/^(Ann|Bob)/)).toHaveText([/^Bob.*Mana 12/, /^Ann.*Mana 60/]);
  await gm.open("#/conquest/house-rules");
  await expect(gm.field("Total needed")).toHaveValue("90");
});
