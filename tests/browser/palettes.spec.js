import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";

const PALETTE = `### Magic
//bonus=1
//crit=10
2d+7+{bonus}>=15 Spellcasting
k20[({crit})]+7+{bonus} Damage/Truespeech
Halved k20[13]+7//
<b>Remember the stone</b>
2d+{gone} Broken`;

async function roll(app, faces, button = "Roll") {
  await app.type("My dice", faces);
  await app.press(button);
}

test("a roll is put into words, and its other meaning is one tap away", async ({ app }) => {
  await app.open("#/dice");
  await app.type("Dice", "10d6>=5");
  await expect(app.main).toContainText("How many of 10 dice show 5 or more.");
  await app.press("Test the total instead");
  await expect(app.field("Dice")).toHaveValue("(10d6)>=5");
  await app.shows({ Average: 35, Chance: "100.0%" });
  await app.type("Dice", "3d6<=12");
  await app.shows({ Average: 10.5, Chance: "74.1%" });
  await roll(app, "6 6 1");
  await expect(app.dock.locator(".outcome")).toHaveText(/^Failure You rolled 13 and needed 12 or less/);
});

test("labels, subtotals and several rolls, but no slip", async ({ app }) => {
  await app.open("#/dice");
  await app.type("Dice", "/r Hit 1d20+5>=15; 1d8[slash]+2d6min2[fire] // axe");
  await roll(app, "10 5 1 4");
  await app.shows({ Total: "15, 11" });
  await expect(app.dock.getByRole("listitem")).toContainText(["Hit: 15, Success", "axe: 11 (slash 5, fire 6)"]);
  await expect(app.dock).toContainText("1 counts as 2");
  await app.type("Dice", "4d6 kj3");
  await expect(app.alert("character 5: this looks like part of a roll")).toBeVisible();
});

test("the keypad gives advantage and +7 in three taps", async ({ app }) => {
  await app.open("#/dice");
  for (const key of ["Advantage", "+5", "+2"]) await app.press(key);
  await expect(app.field("Dice")).toHaveValue("1d20+7 adv");
  await app.press("Disadvantage");
  await roll(app, "4 18");
  await app.shows({ Total: 11 });
});

test("Sword World's tab reads as BCDice does, and a saved roll keeps its group and meaning", async ({ app }) => {
  await app.open("#/dice");
  await app.type("Dice", "3d6>=5");
  await app.unfold("Saved");
  await app.type("Name", "Hits");
  await app.type("Group", "Maren");
  await app.press("Save");
  await app.open("#/swordworld/dice");
  await expect(app.main.getByRole("heading", { level: 2 })).toHaveText(["Sword World", "Maren"]);
  await roll(app, "5 6 1");
  await app.shows({ Total: 12 });
  await roll(app, "5 6 1", "Hits 3d6>=5");
  await app.shows({ Total: 2 });
  await app.type("Dice", "2d+10>=7 行使");
  await app.shows({ Chance: "97.2%" });
  await roll(app, "1 1");
  await expect(app.dock.locator("strong")).toHaveText("Automatic failure");
});

test("a palette is pasted, rolled, changed and kept", async ({ app, friend }) => {
  await app.open("#/dice");
  await app.follow(/^Palettes/);
  await app.press("Add 0 rolls");
  await expect(app.alert("no rolls to add")).toBeVisible();
  await app.type("Paste a palette", PALETTE);
  await expect(app.main).toContainText("No line gives “gone” a value.");
  await expect(app.main.getByText("<b>Remember the stone</b>", { exact: true })).toBeVisible();
  await roll(app, "3 4", /^Halved/);
  await app.shows({ Total: 6 });
  await app.press("Add 3 rolls");
  await expect(app.field("Paste a palette")).toHaveValue("");
  await expect(app.main.getByRole("heading", { name: "Magic" })).toBeVisible();

  await app.follow("Back to the dice");
  await roll(app, "3 3", /^Spellcasting/);
  await expect(app.dock).toContainText("Failure You rolled 14 and needed 15 or more");
  await expect(app.dock).toContainText("The chance was 58.3%.");
  await app.type("bonus", "{bonus}");
  await expect(app.alert("refers to itself")).toBeVisible();
  await expect(app.button(/^Spellcasting/)).toBeHidden();
  await app.type("bonus", "12");
  await app.press(/^Keep the faces/);
  await app.shows({ Total: 25 });
  await expect(app.field("Dice")).toHaveValue("");

  await app.open("#/data");
  const backup = await app.download("Back up everything");
  await friend.open("#/data");
  await friend.upload("Open a file", backup);
  await friend.press("Accept");
  await friend.open("#/conquest/dice");
  await roll(friend, "3 4", /^Damage\/Truespeech/);
  await friend.shows({ Total: 24 });
});

test("a palette that is replaced or deleted can be had back", async ({ app, page }) => {
  await app.open("#/dice/palette");
  await app.type("Paste a palette", PALETTE);
  await app.type("Name", "Liesel");
  await app.press("Add 3 rolls");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await app.main.evaluate((main) => main.scrollWidth)).toBe(360);
  await app.press("Edit");
  await expect(app.field("Paste a palette")).toHaveValue(PALETTE);
  await app.type("Paste a palette", "1d4 Dagger");
  await app.press("Add 1 roll");
  await expect(app.button(/^Halved/)).toBeHidden();
  await app.press("Undo");
  await app.press("Delete");
  await expect(app.button(/^Halved/)).toBeHidden();
  await app.press("Undo");
  await app.reload();
  await expect(app.button(/^Halved/)).toBeVisible();
});

test("a Sword World caster's palette is copied, and rolls as pasted", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#/swordworld");
  await app.unfold("Copy for BCDice");
  await app.press(/^Copy a whole palette/);
  await expect(app.dock).toContainText("Copied.");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  await app.open("#/dice/palette");
  await app.type("Paste a palette", text);
  await expect(app.main).not.toContainText("cannot roll");
  await app.type("check", 2);
  await roll(app, "3 4", /^Spellcasting: Sorcerer/);
  await app.shows({ Total: 14 });
});
