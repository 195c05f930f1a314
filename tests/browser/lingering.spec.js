// What one cast, caster or link leaves behind for the next, and what it must not.
import { expect, test } from "./support/app.js";

async function setMana(app, mana) {
  await app.tab("Caster");
  await app.type("Mana now", mana);
  await app.tab("Build");
}

test("a new caster has the group's house rules, spell list and real dice", async ({ app }) => {
  await app.open("#/swordworld");
  await app.tick("I roll real dice");
  await app.open("#/swordworld/house-rules");
  await app.unfold("Edit the table");
  await app.press("Add a row");
  await app.type(app.main.locator(".house-table").getByLabel("Name", { exact: true }), "Frost Lance");
  await app.tab("Caster");
  await app.press("New caster");
  await app.press(/^Sample figures/);
  await expect(app.main).toContainText("They play by Liesel’s table.");
  await app.press("Create");
  await app.tab("Build");
  await expect(app.field("I roll real dice")).toBeChecked();
  await expect(app.button(/^Frost Lance/)).toBeVisible();
});

test("too little Mana is overruled for one cast, and the spellbook does not keep that", async ({ app }) => {
  await app.open("#/conquest");
  await setMana(app, 10);
  await app.press("Overrule");
  await expect(app.main).toContainText("Overruled for one cast");
  await app.press("Save spell");
  await app.tab("Spells");
  await expect(app.button(/^Fire bolt 25 Mana/).first()).toContainText("Not castable now: It needs 25 Mana");
  await app.tab("Build");
  await app.press("Cast");
  await app.shows({ "Mana left": 0 });
  await app.press("Cast");
  await expect(app.alert("It needs 25 Mana and 0 is left")).toBeVisible();
  await app.press("Undo");
  await expect(app.main).toContainText("Overruled for one cast");
});

test("an illegal spell is marked in the spellbook, among the favourites and on paper", async ({ app, page }) => {
  await app.open("#/conquest");
  await app.type("Spell name", "Mind fire");
  await app.tick("Mind");
  await app.press("Save spell");
  const reason = "Illegal: Fire and Mind do not combine.";
  await expect(app.button("Mind fire")).toHaveAccessibleDescription(reason);
  await expect(app.button("Fire bolt")).not.toHaveAttribute("data-blocked");
  await app.press("Overrule");
  await app.press("Save spell");
  await expect(app.button("Mind fire")).not.toHaveAttribute("data-blocked");
  await app.press("Undo");
  await expect(app.button("Mind fire")).toHaveAttribute("data-blocked");
  await app.tab("Spells");
  await expect(app.button(/^Mind fire/)).toContainText(reason);
  await expect(app.button(/^Mind fire/)).not.toContainText("%");
  await app.open("#/conquest/print");
  const card = page.locator(".cards .card", { hasText: "Mind fire" });
  await expect(card).toContainText(reason);
  await expect(card).not.toContainText("%");
});

test("a spell renamed, shared and then saved comes back from the GM as that spell", async ({ app, friend: gm }) => {
  await app.open("#/conquest");
  await app.type("Spell name", "Big bolt");
  await app.type("Dice", 7);
  await app.shows({ Cost: 41 });
  await gm.open(await app.share());
  await app.press("Save spell");

  await gm.type("Add to cost", "5x");
  await gm.press("Share back");
  await expect(gm.alert("Correct the marked figure first.")).toBeVisible();
  await expect(gm.field("Link")).toHaveCount(0);
  await gm.type("Add to cost", 5);

  await app.tab("Caster");
  await app.newCaster();
  await app.open(await gm.field("Link").inputValue());
  await expect(app.field("Save to").locator("option:checked")).toHaveText("Maren");
  await expect(app.page.getByRole("listitem").first()).toHaveText("Cost: 41 → 46");
  await app.press("Save spell");
  await app.tab("Spells");
  await expect(app.page.locator(".spell .row")).toHaveText([/^Fire bolt 25 Mana/, /^Big bolt 46 Mana/]);
});

test("saving a linked spell keeps unsaved changes to a saved one", async ({ app, friend }) => {
  await friend.open("#/conquest");
  await friend.type("Spell name", "Gift");
  await app.open("#/conquest");
  await app.type("Dice", 7);
  await app.open(await friend.share());
  await app.press("Save spell");
  await expect(app.dock).toContainText("Fire bolt is unsaved, so it is set aside");
  await app.tab("Spells");
  await app.press("Fire bolt");
  await app.shows({ Cost: 41 });
});

test("a spell renamed in the spellbook while it was away can be replaced", async ({ app }) => {
  await app.open("#/conquest");
  const link = await app.share();
  await app.tab("Spells");
  await app.press("Edit Fire bolt");
  await app.type("Name", "Dart");
  await app.open(link);
  await app.tick("Save it in place of Dart");
  await app.press("Save spell");
  await app.tab("Spells");
  await expect(app.page.locator(".spell .row")).toHaveText([/^Fire bolt/]);
});

test("a saved roll is judged by its own target, or by none", async ({ app }) => {
  await app.open("#/dice");
  await app.unfold("Saved");
  for (const [name, dice, target] of [["Attack", "1d20", 15], ["Axe", "1d12", ""]]) {
    await app.type("Dice", dice);
    await app.type("Target", target);
    await app.type("Name", name);
    await app.press("Save");
  }
  await app.type("Target", 2);
  await app.type("My dice", 10);
  await app.press("Attack 1d20, needs 15 or more");
  await expect(app.dock.locator("strong")).toHaveText("Failure");
  await app.type("My dice", 10);
  await app.press("Axe 1d12");
  await expect(app.dock.locator("strong")).toHaveCount(0);
});

test("a caster's Dice tab follows their sheet, and what is typed over it stays there", async ({ app }) => {
  await app.open("#/conquest/caster");
  await app.type("Creation", 70);
  await app.tab("Dice");
  // Creation 70 and Fire 15, less a quarter of 25 Mana.
  await expect(app.field("Bonus")).toHaveValue("79");
  await app.type("Bonus", 30);
  await app.type("My dice", 50);
  await app.press(/^Open-ended d100/);
  await app.shows({ Total: 80 });
  await app.press("Use Maren’s figures for Fire bolt");
  await app.press(/^Keep the faces/);
  await app.shows({ Total: 129 });
  await app.open("#/dice");
  await expect(app.field("Bonus")).toHaveValue("0");
});

test("a house table refuses a second row for a key until another cell tells the two apart", async ({ app, page }) => {
  await app.open("#/leyline/house-rules");
  await app.tap(app.main.locator(".card", { has: page.getByRole("heading", { name: /^Runes/ }) }).getByText("Edit the table"));
  await app.press("Add a row");
  await app.press("Add a row");
  await expect(app.alert("Give the new row its Rune before you add another.")).toBeVisible();
  await app.type("Rune", "create");
  await expect(app.alert("The table already has a row for “create, Command”")).toBeVisible();
  const title = app.main.locator(".house-table > details[open] > summary span");
  await expect(title).toHaveText("New row");
  await app.pick("Kind", "Domain");
  await expect(title).toHaveText("create");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a result with no working still leads to the Log, and the Print page asks no questions", async ({ app }) => {
  await app.open("#/conquest/scene");
  await app.press("Round");
  await app.tap(app.dock.getByRole("link", { name: "Log" }));
  await expect(app.page.getByRole("heading", { name: "Log" })).toBeVisible();
  await app.tab("Build");
  await app.tick("I roll real dice");
  await app.press("Cast");
  await app.tab("Caster");
  await app.follow(/^Print/);
  await expect(app.field("My dice")).toHaveCount(0);
  await app.tab("Build");
  await expect(app.field("My dice")).toBeVisible();
});
