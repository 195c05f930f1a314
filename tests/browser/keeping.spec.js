// Nothing that happens to a device, a clock or a file loses a caster.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";

const sample = (name) => readFileSync(`tests/shared/samples/v1-corpus/${name}`, "utf8");
const replace = (app) => app.page.getByRole("checkbox", { name: "Replace mine with it" });

async function backUp(app) {
  await app.open("#/data");
  return app.download("Back up everything");
}

async function offer(app, file) {
  await app.open("#/data");
  await app.upload("Open a file", file);
}

test("a device that version 1 left opens whole, is undone, and is played on", async ({ app, page }) => {
  await app.open("#/");
  await page.evaluate((stored) => Object.assign(localStorage, stored), JSON.parse(sample("storage.json")));
  await app.reload();
  await app.press(/^Maren/);
  await app.shows({ "Mana left": 35, Chance: "70.0%" });
  await app.press("Undo");
  await app.shows({ "Mana left": 60 });
  await app.open("#/swordworld");
  await expect(app.dock).toContainText("roll 2d6");
  await app.press("Roll for me");
  await app.shows({ "MP left": 20 });
  await app.open("#/data");
  await app.press("Bring it back");
  await app.open("#/party");
  await expect(app.combatants).toHaveCount(3);
  await app.press("Add someone");
  await app.tick("One of my casters");
  await expect(app.button(/^Add .+ (Conquest|RIP|Titan|Ley|Sword)/)).toHaveCount(1);
});

test("a backup is older than later play, though the clock was set back between them", async ({ app, page }) => {
  await app.open("#/conquest");
  await app.press("Cast");
  const backup = await backUp(app);
  await page.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() - 86_400_000;
  });
  await app.open("#/conquest");
  await app.press("Cast");
  await offer(app, backup);
  await expect(app.main).toContainText("This is older than yours.");
  await expect(replace(app)).not.toBeChecked();
});

test("where two devices have both moved on, each one's changes are named and both can be kept", async ({ app, friend: tablet }) => {
  await app.open("#/conquest");
  await offer(tablet, await backUp(app));
  await tablet.press("Accept");
  await app.open("#/conquest");
  await app.press("Cast");
  await tablet.open("#/conquest");
  await tablet.press("Increase Dice");
  await offer(app, await backUp(tablet));
  await expect(app.main).toContainText(/both have changed.*Only this copy has.*4d6.*Only yours has.*1 action in the log/);
  await expect(replace(app)).not.toBeChecked();
  await app.tick("Keep both");
  await app.press("Accept");
  await expect(app.button(/^Maren/)).toHaveText([/^Maren \(other copy\).*Mana 60/, /^Maren Conquest.*Mana 35/]);
});

test("when another site clears storage, the tab keeps its caster and saves her again", async ({ app, context, site }) => {
  await app.open("#/conquest");
  await app.press("Cast");
  const before = await app.caster();
  const other = await context.newPage();
  await other.goto(`${site.url}manifest.webmanifest`);
  await other.evaluate(() => localStorage.clear());
  await expect(app.alert("saved again what it still had: Maren")).toBeVisible();
  expect(await app.caster()).toEqual(before);
  // A page hears nothing of its own clearing.
  await app.page.evaluate(() => localStorage.clear());
  await app.press("Cast");
  await app.reload();
  await app.shows({ "Mana left": 10 });
});

test("a backup too large for the device is warned of, and what did not fit is named", async ({ app }) => {
  await app.open("#/data");
  await app.leaveFree(60_000);
  await app.upload("Open a file", sample("leyline.json"));
  await expect(app.alert(/room for only about \d+ of the 34 records/)).toBeVisible();
  await expect(app.alert("room for only")).toBeInViewport({ ratio: 1 });
  await expect(app.button("Accept")).toBeInViewport({ ratio: 1 });
  await app.press("Accept");
  const report = await app.dock.getByText(/^Saved \d+ records\. There was no room for \d+ records\./).textContent();
  const [saved, leftOut] = report.match(/\d+/g).map(Number);
  const stored = Object.keys(await app.stored()).filter((key) => /:(caster|house-rules):/.test(key));
  expect([stored.length, saved + leftOut]).toEqual([saved, 34]);
  await app.unfold("What was saved");
  const listed = (title) => app.main.locator("details", { hasText: title }).getByRole("listitem");
  await expect(listed("What was saved")).toHaveCount(saved);
  await expect(listed("What did not fit")).toHaveCount(leftOut);
  await app.press("Undo");
  await expect(app.main).not.toContainText("What did not fit");
  await app.press("Redo");
  expect(JSON.parse(await app.download("Back up everything")).records).toHaveLength(saved);
});

test("importing cards with little room is all or nothing, and keeps what was pasted", async ({ app }) => {
  const cards = ["name,class,level,mp", ...Array.from({ length: 500 }, (_, card) => `Card ${card},Sorcerer,1,3`)].join("\n");
  await app.open("#/swordworld/import");
  await app.leaveFree(5000);
  const before = await app.stored();
  await app.upload("Open a CSV file", cards);
  await app.press(/^Import/);
  await expect(app.alert("no room for that, so nothing has changed")).toBeVisible();
  expect(await app.stored()).toEqual(before);
  await app.page.evaluate(() => localStorage.removeItem("filler0"));
  await app.press(/^Import/);
  await expect(app.dock).toContainText("Imported 500 cards");
});

test("the bin keeps everything deleted, and emptying it clears Not saved by itself", async ({ app }) => {
  for (const system of ["conquest", "titan"]) {
    await app.open(`#/${system}/caster`);
    await app.press("Delete");
  }
  await app.open("#/rip/caster");
  await app.leaveFree(0);
  await app.type("Caster name", "Thessaly the Unready");
  await expect(app.alert("Not saved")).toBeVisible();
  await app.follow(/make room/);
  await expect(app.main).toContainText(/The bin\s*\d+ kB.*Other sites at this address\s*5\d{3} kB.*Oriel.*Maren/);
  await expect(app.button("Empty the bin")).toBeInViewport();
  await app.press("Empty the bin");
  await expect(app.alert("Not saved")).toHaveCount(0);
  expect((await app.caster())[1]).toContain("the Unready");
});

test("Not saved clears with no tap once there is room", async ({ app, page }) => {
  await app.open("#/conquest");
  await app.leaveFree(0);
  await app.press("Cast");
  await expect(app.alert("Not saved")).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("filler0"));
  await expect(app.alert("Not saved")).toHaveCount(0);
  await app.reload();
  await app.shows({ "Mana left": 35 });
});

test("a backup brings back the caster in use and who is at the table", async ({ app, friend }) => {
  await app.open("#/conquest/caster");
  await app.type("Caster name", "Maren Vale");
  await app.newCaster();
  await app.open("#/party");
  await app.press("Edit the card of New caster");
  await app.press("Remove");
  await app.press(/^Maren/);
  await offer(friend, await backUp(app));
  await friend.press("Accept");
  await friend.open("#/conquest");
  await expect(friend.page.getByRole("banner")).toContainText("Maren");
  await friend.open("#/party");
  await expect(friend.combatants).toHaveText([/Maren Vale/]);
});
