// Sword World 2.0, as a player meets it. Power 10 reads 3 on a 7 and 5 on a 10; Power 20 reads 5 on a 7.
import { expect, test } from "./support/app.js";

const LIST = "Our spells\n\nname;class;level;mp;effect;power;resistance;duration;bonus\n"
  + "氷の矢;sorcerer;2;4;damage;30;half\nStone Skin;Priest;1;2;;;optional;3;2\n";

const card = (app, name) => app.press(new RegExp(`^${name} \\d+ MP`));

async function realDice(app) {
  await app.open("#/swordworld");
  await app.tick("I roll real dice");
}

async function levels(app, classes) {
  await app.tab("Caster");
  for (const [name, level] of Object.entries(classes)) await app.type(name, level);
  await app.tab("Build");
}

async function importPage(app) {
  await app.tab("Spells");
  await app.follow(/^Import cards/);
}

async function importList(app) {
  await importPage(app);
  await app.type("Paste the cells", LIST);
  await expect(app.main).toContainText("2 new, 0 corrected");
  await app.press(/^Import/);
  await app.tab("Build");
}

test("a first visit shows Energy Bolt, and Cast needs nothing filled in", async ({ app }) => {
  await app.open("#/swordworld");
  await expect(app.field("Spell name")).toHaveValue("Energy Bolt");
  await app.shows({ Cost: 5, "MP left": 30 });
  await app.type("Target resistance", 4);
  await app.shows({ Chance: "55.5%" });
  await app.pick("Armour", "Metal");
  await app.shows({ Chance: "17.3%" });
  await app.type("Target resistance", "");
  await app.press("Cast");
  await app.shows({ "MP left": 25 });
  await app.press("Undo");
  await app.shows({ "MP left": 30 });
});

test("an evening at the table", async ({ app }) => {
  await realDice(app);
  await importList(app);
  await levels(app, { Conjurer: 1, "Fairy Tamer": 1, Artificer: 1, Marksman: 3 });

  // The morning: Gems, MP and ammunition.
  await app.tab("Scene");
  await app.press("Wind");
  await app.press("Light");
  await app.press("Add a gun");
  await app.tick("Small Magisphere");
  await app.press("New morning");
  await expect(app.dock).toContainText("Gems cleaned");
  await app.shows({ "MP left": 39 });

  // A card, a feat and a stone. The GM resists in secret, and the player rolls Power whole or halved.
  await app.tab("Build");
  await app.unfold("Stance and feats");
  await app.tick("Metamagic/Targets");
  await app.tick("Targets");
  await app.tick("3-point stone");
  await app.shows({ Cost: 10 });
  await app.press("Cast");
  await app.faces("6 3");
  await expect(app.dock).toContainText("14 · Against Willpower");
  await app.shows({ "MP left": 32 });
  await app.reload();
  await app.press("Full effect");
  await app.faces("5 5", "3 4");
  await expect(app.dock).toContainText("Target 1: 13 damage, a critical");
  await app.press("Resisted");
  await app.faces("5 5");
  await expect(app.dock).toContainText("Target 2: 5 damage (halved)");

  // The Artificer enchants and shoots; an unfired bullet fades.
  await card(app, "Solid Bullet");
  await app.press("Cast");
  await app.press("Next round");
  await expect(app.dock).toContainText("fades unfired");
  await app.press("Cast");
  await app.press("Fire");
  await app.faces("4 5");
  await expect(app.dock).toContainText("14 · Against Evasion");
  await app.press("Hit");
  await app.faces("3 4");
  await expect(app.dock).toContainText("8 damage that ignores Defense");

  // Buffs on allies, and a double 1.
  await card(app, "Protection");
  await app.press("Another ally");
  await app.type("Ally’s name", "Wolf");
  await app.press("Add");
  await app.press("Cast");
  await app.faces("3 4");
  await card(app, "Stone Skin");
  await app.tick("Wolf");
  await app.press("Cast");
  await app.faces("1 1");
  await expect(app.dock).toContainText("+50 XP");
  await app.press("Cast");
  await app.faces("3 4");
  await app.tab("Scene");
  await expect(app.main).toContainText("WolfDamage reduction +3");
  await app.type("Move it on by", 3);
  await app.press("Round");
  await expect(app.main).toContainText("WolfDamage reduction +1");

  // The end of the evening.
  await expect(app.field("XP from them")).toHaveValue("50");
  await app.type("Points in a new stone", 5);
  await app.press("Add a stone");
  await expect(app.main).toContainText("5-point stone");
  await expect(app.main).not.toContainText("3-point stone");
});

test("a cast that is refused or cancelled leaves the chosen stone chosen", async ({ app }) => {
  await realDice(app);
  await app.press("Cast");
  await app.tick("3-point stone");
  await app.press("Cast");
  await expect(app.alert("Finish or cancel the roll first.")).toBeVisible();
  await expect(app.field("3-point stone")).toBeChecked();
  await app.press("Cancel");
  await app.press("Cast");
  await app.press("Cancel");
  await app.press("Cast");
  await app.faces("3 4");
  // Energy Bolt's 5 MP, less the stone's 3.
  await app.shows({ "MP left": 28 });
});

test("the ready-made spell is its card, and is not saved twice", async ({ app }) => {
  await app.open("#/swordworld");
  await card(app, "Energy Bolt");
  await app.press("Save spell");
  await expect(app.dock).toContainText("Energy Bolt is in the spellbook.");
});

test("a bullet cannot be fired once the round’s Major Action is spent", async ({ app }) => {
  await app.open("#/swordworld");
  await levels(app, { Artificer: 1 });
  await card(app, "Solid Bullet");
  await app.press("Equip a Magisphere");
  await app.press(/^Take up a gun/);
  await app.press("Cast");
  await expect(app.button("Fire")).toBeVisible();
  await card(app, "Sleep");
  await app.press("Cast");
  await expect(app.button("Next round")).toBeVisible();
  await expect(app.button("Fire")).toHaveCount(0);
});

test("an imported card opens whole from its link in an empty profile", async ({ app, friend }) => {
  await app.open("#/swordworld");
  await importList(app);
  await card(app, "氷の矢");
  await app.type("Target resistance", 4);
  await friend.open(await app.share());
  await expect(friend.page.getByRole("heading", { name: "氷の矢" })).toBeVisible();
  await expect(friend.main).toContainText("Sorcerer 2 · Power 30 damage");
  await friend.shows({ Cost: 4, Chance: "55.5%" });
  await friend.press("Save spell");
  await friend.press("Cast");
  await friend.shows({ "MP left": 26 });
});

test("the list goes out as a file, and comes back without duplicates", async ({ app }) => {
  await app.open("#/swordworld");
  await importList(app);
  await importPage(app);
  await app.upload("Open a CSV file", await app.download("Export the list"));
  await expect(app.main).toContainText("0 new, 0 corrected, 210 already listed");
  await app.upload("Open a CSV file", Buffer.from("name,class,level,mp\nCafé,Priest,1,1", "latin1"));
  await expect(app.alert("CSV UTF-8")).toBeVisible();
  await app.type("Paste the cells", "name\tclass\tlevel\tmp\nJig\t\t1\t1");
  await expect(app.alert("Row 2: Class is empty")).toBeVisible();
});

test("the list travels with the house rules", async ({ app, friend }) => {
  await app.open("#/swordworld");
  await importList(app);
  await app.tab("Rules");
  await app.follow(/^House rules/);
  await friend.open(await app.share());
  await friend.press("Accept");
  await card(friend, "Stone Skin");
  await friend.shows({ Cost: 2 });
});

test("a long list can be pasted, and its cards found by name", async ({ app }) => {
  await app.open("#/swordworld/import");
  const rows = Array.from({ length: 200 }, (_, index) => `Charm ${index},Sorcerer,1,${1 + (index % 9)}`);
  await app.type("Paste the cells", ["name,class,level,mp", ...rows].join("\n"));
  await app.press("Import 200 cards");
  await app.tab("Build");
  await app.type("Find a card", "CHARM 196");
  await card(app, "Charm 196");
  await app.shows({ Cost: 8 });
});

test("a new card needs only a name, class, level and MP, and a starter card can be corrected", async ({ app }) => {
  await app.open("#/swordworld");
  await app.unfold("Edit the card");
  await app.type("MP on the card", 4);
  await app.press("Put it on the group’s list");
  await app.press("New spell");
  await app.type("Spell name", "Hallow");
  await app.pick("Class", "Priest");
  await app.type("Level", 2);
  await app.type("MP on the card", 6);
  await app.press("Put it on the group’s list");
  await card(app, "Energy Bolt");
  await app.shows({ Cost: 4 });
  await card(app, "Hallow");
  await app.press("Cast");
  await app.shows({ "MP left": 24 });
});

test("a blocked card says why, and the GM can overrule", async ({ app }) => {
  await app.open("#/swordworld");
  await app.unfold("Stance and feats");
  await app.tick("Cannot speak");
  await app.press("Cast");
  await expect(app.alert("unhindered speech")).toBeVisible();
  await app.shows({ "MP left": 30 });
  await app.press("Overrule");
  await app.press("Cast");
  await app.shows({ "MP left": 25 });
});

test("a suggestion gives the figures that it states", async ({ app }) => {
  await app.open("#/swordworld");
  await app.press("Most damage, Reaping Slash: 7 MP, average 10.6 (1.5 per MP)");
  await app.shows({ Cost: 7, Average: "10.6" });
  await app.unfold("Copy for BCDice");
  await expect(app.button(/^Copy the Power roll/)).toContainText("k20+5@10");
  await app.unfold("Trade-offs");
  await app.press(/^Energy Bolt 5 MP, average/);
  await app.shows({ Cost: 5 });
});

test("Undo takes back a whole import, and Redo brings it again", async ({ app }) => {
  await app.open("#/swordworld/import");
  const cards = app.button(/^(氷の矢|Stone Skin) \d+ MP/);
  await app.type("Paste the cells", LIST);
  await app.press("Import 2 cards");
  await expect(app.field("Paste the cells")).toHaveValue("");
  await expect(app.dock).toContainText("Last change: Import 2 cards");
  await app.tab("Build");
  await expect(cards).toHaveCount(2);
  await app.press("Undo");
  await expect(cards).toHaveCount(0);
  await app.press("Redo");
  await expect(cards).toHaveCount(2);

  // A later import is undone alone, from any tab.
  await importPage(app);
  await app.type("Paste the cells", "name,class,level,mp\nEnergy Bolt,Sorcerer,1,2");
  await app.press("Import 1 card");
  await app.tab("Build");
  await app.shows({ Cost: 2 });
  await app.press("Undo");
  await app.shows({ Cost: 5 });
  await app.reload();
  await app.shows({ Cost: 5 });
  await expect(cards).toHaveCount(2);
});

test("an import that storage refuses changes nothing, and keeps what was pasted", async ({ app }) => {
  const rows = Array.from({ length: 150 }, (_, index) => `Card ${index},Sorcerer,1,3`);
  const cells = ["name,class,level,mp", ...rows].join("\n");
  await app.open("#/swordworld/import");
  await app.leaveFree(500);
  const before = await app.stored();
  await app.type("Paste the cells", cells);
  await app.press("Import 150 cards");
  await expect(app.alert("nothing has changed")).toBeVisible();
  await expect(app.field("Paste the cells")).toHaveValue(cells);
  await expect(app.main).toContainText("150 new");
  expect(await app.stored()).toEqual(before);
});

test("one Undo takes a card off the list, and leaves its figures in the builder", async ({ app }) => {
  await app.open("#/swordworld");
  await importList(app);
  await app.unfold("Edit the card");
  await app.type("MP on the card", 12);
  await expect(app.field("MP on the card")).toBeFocused();
  await app.press("Put it on the group’s list");
  await expect(app.button(/^Energy Bolt 12 MP/)).toBeVisible();
  await app.press("Undo");
  await expect(app.button(/^Energy Bolt 5 MP/)).toBeVisible();
  await app.shows({ Cost: 12 });
  await app.press("Undo");
  await app.shows({ Cost: 5 });
});

test("a card that does not say what resisting does asks once", async ({ app }) => {
  await app.open("#/swordworld/spells");
  await app.unfold("Every card");
  await app.type("Find a card", "snare");
  await card(app, "Snare");
  await app.tap(app.field("Negates"));
  await expect(app.main).toContainText("resisting negates it");
  await expect(app.field("Negates")).toHaveCount(0);
  await app.press("Undo");
  await expect(app.field("Negates")).not.toBeChecked();
});

test("a result leads with its outcome, and a correction keeps the dice", async ({ app }) => {
  await realDice(app);
  await app.type("Target resistance", 4);
  await app.press("Cast");
  await app.faces("6 3", "5 5");
  await expect(app.dock).toContainText("Your total is 14. Target rolls 14.");
  await app.faces("3 4");
  await expect(app.dock).toContainText("It is resisted: 4 damage Total 14 · Resisted Needed 15 or more");
  await app.unfold("Working and corrections");
  await app.type("Modifier was", 10);
  await expect(app.dock).toContainText("It works: 8 damage Total 24 · Full effect");
  await app.shows({ "MP left": 25 });
});

test("removing a target leaves the others as they were, and Undo brings it back", async ({ app }) => {
  await app.open("#/swordworld");
  await app.unfold("Targets and modifier");
  await app.type("Number of targets", 3);
  await app.unfold("Target 2");
  await app.type("Name", "Ogre");
  await app.press("Remove");
  await expect(app.field("Number of targets")).toHaveValue("2");
  await expect(app.field("Name")).toHaveCount(0);
  await app.press("Undo");
  await expect(app.main).toContainText("Ogre");
});

test("the number of targets and Metamagic/Targets are one figure", async ({ app }) => {
  await app.open("#/swordworld");
  await app.unfold("Targets and modifier");
  await app.type("Number of targets", 5);
  await app.shows({ Cost: 25 });
  await expect(app.alert("need the feat Metamagic/Targets")).toBeVisible();
  await app.unfold("Stance and feats");
  await app.tick("Metamagic/Targets");
  await app.tick("Metamagic/Time");
  await app.type("Targets multiplier", 3);
  await expect(app.field("Number of targets")).toHaveValue("3");
  await app.shows({ Cost: 15 });
  await app.tick("Targets", false);
  await app.tick("Time");
  await app.shows({ Cost: 10 });
  await expect(app.main).toContainText("Metamagic/Time costs MP and does nothing");
});

test("a renamed ally keeps their ward until Dispel Magic beats its total", async ({ app }) => {
  await realDice(app);
  await card(app, "Field Protection");
  await app.press("Another ally");
  await app.type("Ally’s name", "Wolf");
  await app.press("Add");
  await app.press("Cast");
  await app.faces("4 4");
  await app.tab("Caster");
  await app.unfold("Wolf");
  await app.type("Name", "Me");
  await expect(app.alert("already has that name")).toBeVisible();
  await app.type("Name", "Merle");
  await app.tab("Scene");
  await app.type("Damage before reduction", 8);
  await expect(app.main).toContainText("Merle: 7 damage");
  await app.tab("Build");
  await card(app, "Dispel Magic");
  await app.tick("Field Protection on Merle");
  // 8 or more on the dice beats 12.
  await app.shows({ Chance: "41.7%" });
  await app.press("Cast");
  await app.faces("4 4");
  await expect(app.dock).toContainText("Field Protection on Merle: dispelled");
});

test("MP and bullets keep within their maximums, and the purse pays", async ({ app }) => {
  await app.open("#/swordworld/caster");
  await app.type("MP now", 25);
  // The first key alone would make the maximum 17.
  await app.type("Spirit", 20);
  await app.type("Artificer", 1);
  await app.tab("Scene");
  await app.shows({ "MP left": 25 });
  await app.press("Add a gun");
  await app.type("Loaded", 9);
  await expect(app.alert("Loaded must be from 0 to 3")).toBeVisible();
  await app.type("Loaded", 2);
  await app.type("Gamels (G)", 500);
  await app.unfold("Buy something");
  await app.pick("What to buy", "Decorated Magisphere");
  await app.type("Price of a plain one", 200);
  await app.press("Buy 400 G");
  await expect(app.field("Gamels (G)")).toHaveValue("100");
  await expect(app.field("Small Magisphere")).toBeChecked();
  await app.press("New morning");
  await expect(app.dock).toContainText("You rest for 1 d");
  await app.shows({ "MP left": 38 });
});

test("Save spell corrects a card, a new name replaces it, and a namesake is not overwritten", async ({ app, page }) => {
  await app.open("#/swordworld");
  await app.unfold("Edit the card");
  await app.type("MP on the card", 4);
  await app.press("Save spell");
  await expect(app.dock).toContainText("MP: 5 → 4");
  await app.type("Spell name", "Energy Arrow");
  await app.press("Put it on the group’s list");
  await expect(page.locator(".hand").getByText(/^Energy/)).toHaveText(["Energy Arrow"]);
  await app.press("New spell");
  await app.type("Spell name", "Sleep");
  await app.press("Put it on the group’s list");
  await expect(app.alert("already has a card of that name")).toBeVisible();
  await expect(app.button(/^Sleep 5 MP/)).toBeVisible();
  await app.press("Replace that card");
  await expect(app.button(/^Sleep 1 MP/)).toBeVisible();
  await importPage(app);
  await app.type("Paste the cells", "Name,Class,Level,MP,Effect,Power\nCure Wounds,Priest,2,3,,20");
  await expect(app.main).toContainText("Cure Wounds is corrected. Power: 10 → 20");
});
