import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, SYSTEMS, test } from "./support/app.js";

const cost = (app) => app.output("Cost").or(app.output("Difficulty"));

for (const system of SYSTEMS) {
  test(`${system}: a link opens whole in an empty profile, and changes nothing until it is saved`, async ({ app, friend }) => {
    await app.open(`#/${system}`);
    await app.type("Spell name", "Gift 炎");
    const [price, chance] = [await cost(app).textContent(), await app.output("Chance").textContent()];
    const link = await app.share();
    expect(link.slice(app.site.url.length)).toMatch(/^#\/s\/[a-z0-9]{20,116}$/);

    await friend.open(link);
    await expect(friend.page.getByRole("heading", { name: "Gift 炎" })).toBeVisible();
    await expect(cost(friend)).toHaveText(price);
    await friend.shows({ Chance: chance });
    expect(await friend.stored()).toEqual({});
    await friend.press("Save spell");
    await expect(friend.field("Spell name")).toHaveValue("Gift 炎");
    await friend.open(link);
    await friend.press("Save spell");
    await friend.tab("Spells");
    await expect(friend.button(/^Gift 炎/)).toHaveCount(1);
  });

  test(`${system}: a caster's link is previewed, saved, and later updated`, async ({ app, friend }) => {
    await app.open(`#/${system}/caster`);
    await friend.open(await app.share());
    await expect(friend.main).toContainText("This is new here.");
    expect(await friend.stored()).toEqual({});
    await friend.press("Accept");
    await app.type("Caster name", "Renamed");
    await friend.open(await app.share());
    await expect(friend.main).toContainText("newer than yours");
    await friend.press("Accept");
    expect((await friend.caster())[1]).toContain('"name":"Renamed"');
  });
}

test("a link has the sender's skills, and saving it reprices", async ({ app, friend }) => {
  await app.open("#/conquest/caster");
  await app.type("Fire", 25);
  await app.tab("Build");
  await app.type("Dice", 6);
  await app.shows({ Cost: 29, Chance: "73.0%" });
  await friend.open(await app.share());
  await expect(friend.page.getByRole("heading", { name: "Fire bolt" })).toBeVisible();
  await friend.shows({ Cost: 29, Chance: "73.0%" });
  await expect(friend.page.getByRole("row", { name: /^5d6 damage at skill 25/ })).toBeVisible();
  await friend.press("Save spell");
  await friend.shows({ Cost: 37, "Mana left": 60 });
});

test("a link cut short or changed says so, and shows no spell", async ({ app, friend }) => {
  await app.open("#/conquest");
  const link = await app.share();
  const start = link.indexOf("#/s/") + 4;
  const changed = link.slice(0, start + 30) + (link[start + 30] === "a" ? "b" : "a") + link.slice(start + 31);
  for (const broken of [link.slice(0, -1), link.slice(0, -20), link.slice(0, start + 1), link.slice(0, start), changed]) {
    await friend.open(link);
    await friend.shows({ Cost: 25 });
    await friend.open(broken);
    await expect(friend.alert("This link is damaged")).toBeVisible();
    await expect(friend.output("Cost")).toHaveCount(0);
  }
  await friend.open(`#/s/${"a".repeat(70_000)}`);
  await expect(friend.alert("past the limit of 64 kB")).toBeVisible();
});

test("a link from a newer version asks for the update", async ({ app }) => {
  // Version 255, a Conquest spell with no body, and the CRC-32 of those two bytes.
  await app.open("#/s/74ai33752i");
  await expect(app.alert("from a newer Spellwright")).toBeVisible();
});

test("Paste a link takes a link with chat around it", async ({ app, friend }) => {
  await app.open("#/conquest");
  const link = await app.share();
  await friend.open("");
  await friend.type("Paste a link", "see you at 7");
  await friend.press("Open link");
  await expect(friend.alert("There is no Spellwright link")).toBeVisible();
  await friend.type("Paste a link", `[19:02] try this (${link}). Good?`);
  await friend.field("Paste a link").press("Enter");
  await friend.shows({ Cost: 25 });
});

test("a link is sent, copied and scanned, and cancelling the share sheet is no error", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.share = (data) => ((window.sent = data), Promise.reject(new DOMException("Cancelled", "AbortError")));
  });
  await app.open("#/conquest");
  const link = await app.share();
  await app.press("Send");
  expect(await page.evaluate(() => window.sent)).toEqual({ title: "Fire bolt", url: link });
  await expect(page.getByRole("alert")).toHaveCount(0);
  await app.press("Copy");
  await expect(app.dock).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await app.unfold("QR code");
  const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(link);
});

test("a link too long for chat is offered as a file, which opens", async ({ app, friend }) => {
  await app.open("#/conquest");
  await app.unfold("Notes");
  await app.type("What the spell does", "燃".repeat(1000));
  await app.press("Share");
  await expect(app.main).toContainText("too long for a chat message");
  const file = await app.download("Download as a file");
  await friend.open("#/data");
  await friend.upload("Open a file", file);
  await expect(friend.main).toContainText("燃".repeat(1000));
});

test("the GM adjusts a shared spell and shares it back, and the player sees what changed", async ({ app, friend: gm }) => {
  await app.open("#/conquest");
  await app.tick("Mind");
  await app.press("Save spell");
  await gm.open(await app.share());
  await gm.press("Overrule");
  await gm.type("Add to cost", 5);
  await gm.press("Share back");
  await expect(gm.button("Copy")).toBeInViewport();
  expect(await gm.stored()).toEqual({});

  await app.open(await gm.field("Link").inputValue());
  await expect(app.page.getByRole("listitem")).toContainText(["Cost: 51 → 56", "GM's adjustment +5", "Overruled: Fire and Mind do not combine."]);
  await app.press("Save spell");
  await app.press("Cast");
  await app.shows({ Cost: 56, "Mana left": 4 });
});

test("house rules reprice spells, leave the log, and pass to a second profile", async ({ app, friend }) => {
  await app.open("#/conquest");
  await app.press("Cast");
  await app.open("#/conquest/house-rules");
  await app.tick("A die per 5 skill is the limit");
  await app.type("Total needed", 0);
  await expect(app.alert("Total needed must be from 1 to 999.")).toBeVisible();
  await app.type("Total needed", 90);
  const rules = await app.share();
  await app.tab("Log");
  await app.unfold("Working");
  await expect(app.main).toContainText("Cost 25");
  await app.tab("Build");
  await app.shows({ Cost: 33, Chance: "68.0%" });
  const spell = await app.share();

  await friend.open("#/conquest");
  await friend.open(spell);
  await friend.shows({ Cost: 33 });
  await expect(friend.main).toContainText("The sender’s house rules differ from yours");
  const before = await friend.stored();
  await friend.open(rules);
  await expect(friend.page.getByRole("listitem")).toHaveText([
    "Damage dice: One price buys a die per 5 skill → A die per 5 skill is the limit",
    "Total needed: 96 → 90",
  ]);
  expect(await friend.stored()).toEqual(before);
  await friend.press("Accept");
  await friend.shows({ Cost: 33, Chance: "68.0%" });

  // A new caster joins the same table, and can leave it for another campaign.
  await friend.tab("Caster");
  await friend.newCaster();
  await friend.tab("Build");
  await friend.shows({ Cost: 33 });
  await friend.open("#/conquest/house-rules");
  await friend.pick("Plays by", "The defaults");
  await friend.tab("Build");
  await friend.shows({ Cost: 25 });
});

test("a house table is edited, passed on as a file, and reset", async ({ app, friend }) => {
  await app.open("#/conquest/house-rules");
  await app.tap(app.main.locator(".card", { hasText: "Fumble chart" }).getByText("Edit the table"));
  await app.press("Add a row");
  await app.type("Result", "Frogs");
  await app.type("Mana lost", "７");
  await app.press("Share");
  await friend.open("#/data");
  await friend.upload("Open a file", await app.download("Download as a file"));
  await expect(friend.page.getByRole("listitem")).toHaveText(["Fumble chart gains Frogs: Mana lost 7"]);
  await friend.press("Accept");
  await friend.tab("Rules");
  await friend.type("Search the rules", "frogs");
  await expect(friend.main).toContainText("11. Frogs");

  await app.press("Reset");
  await expect(app.main).not.toContainText("Frogs");
  await app.press("Undo");
  await expect(app.main).toContainText("Frogs");
});

test("the GM's calls on a shared spell outlast a reload, and belong to that link alone", async ({ app, friend: gm }) => {
  await app.open("#/conquest");
  await gm.open(await app.share());
  await gm.type("Add to cost", -3);
  await gm.reload();
  await gm.shows({ Cost: 22 });
  await app.pick("Range", "150 yards");
  await app.shows({ Cost: 33 });
  await gm.open(await app.field("Link").inputValue());
  await gm.shows({ Cost: 33 });
});

test("the GM's calls on a shared spell are undone one at a time, and a refused figure is not saved", async ({ app, friend: gm }) => {
  await app.open("#/conquest");
  await gm.open(await app.share());
  await gm.type("Add to cost", 12);
  await gm.unfold("More adjustments");
  await gm.press("Clear adjustments and overrules");
  await gm.shows({ Cost: 25 });
  await gm.press("Undo");
  await gm.shows({ Cost: 37 });
  await gm.press("Undo");
  await gm.shows({ Cost: 25 });
  await expect(gm.button("Undo")).toHaveCount(0);
  await gm.type("Add to cost", "lots");
  await gm.press("Save spell");
  await expect(gm.alert("Correct the marked figure first.")).toBeVisible();
  expect(await gm.stored()).toEqual({});
});

test("saving a linked spell sets unsaved work aside, and one Undo takes it all back", async ({ app, friend }) => {
  await app.open("#/conquest");
  await app.type("Spell name", "Gift");
  await friend.open("#/conquest");
  await friend.type("Spell name", "Half an idea");
  await friend.open(await app.share());
  await friend.press("Save spell");
  await expect(friend.dock).toContainText("Saved Gift to the spellbook. Half an idea is unsaved, so it is set aside");
  await friend.press("Undo");
  await expect(friend.field("Spell name")).toHaveValue("Half an idea");
  await friend.tab("Spells");
  await expect(friend.button(/^Gift/)).toHaveCount(0);
});

test("a linked spell can be saved to a new caster", async ({ app }) => {
  await app.open("#/conquest");
  await app.open(await app.share());
  await expect(app.main).toContainText("You have this spell already.");
  await app.pick("Save to", "A new caster");
  await expect(app.main).not.toContainText("You have this spell already.");
  await app.press("Save spell");
  await app.follow("Home");
  await expect(app.button(/^Maren/)).toHaveCount(2);
});

test("house rules from a file go to the casters who are ticked, and one Undo takes both back", async ({ app }) => {
  const rules = JSON.parse(readFileSync("tests/shared/samples/v1-corpus/backup.json", "utf8")).records.find(
    (record) => record.kind === "house-rules" && record.system === "conquest",
  );
  await app.open("#/conquest");
  const before = await app.stored();
  await app.open("#/data");
  await app.upload("Open a file", JSON.stringify(rules));
  await expect(app.page.getByRole("checkbox", { name: "Maren" })).toBeChecked();
  await app.press("Accept");
  expect(JSON.parse((await app.caster())[1]).data.profile.house_rules).toBe(rules.data.id);
  await app.press("Undo");
  const { "spellwright:removed": removed, ...after } = await app.stored();
  expect([removed, after]).toEqual([`spellwright:house-rules:${rules.data.id}`, before]);
});
