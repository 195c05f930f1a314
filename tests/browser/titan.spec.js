import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";

const FIRST_VISIT = { tag: "@first-visit" };

// Most tests start from the book's own fireball: three dice, at arm's length and over a minute.
test.beforeEach(async ({ app }, { tags }) => {
  await app.open("#/titan");
  if (tags.includes("@first-visit")) return;
  await takeOut(app, "Celero");
  await app.type("Distance", 0);
});

const add = (app, word) => app.press(new RegExp(`^${word} `));
const takeOut = (app, word) => app.press(new RegExp(`^Take out ${word} `));

async function castWith(app, ...faces) {
  await app.tick("I roll real dice");
  await app.press("Cast");
  await app.faces(...faces);
}

test("a first visit shows a fireball that is fit for a fight, casts it and undoes it", FIRST_VISIT, async ({ app }) => {
  await app.shows({ Cost: 1, Chance: "74.1%", "MP left": 14 });
  await expect(app.field("Phrase")).toHaveValue("Noceo per Ignem Celero");
  await expect(app.main.locator(".problem")).toHaveCount(0);
  await app.type("Distance", 16);
  await app.shows({ Cost: 1, Chance: "50.0%" });
  await app.type("Distance", "0.3");
  await app.shows({ Chance: "90.7%" });
  await app.press("Cast");
  await app.reload();
  await app.shows({ "MP left": 13 });
  await app.press("Undo");
  await app.shows({ "MP left": 14 });
});

test("a phrase can be typed in English, and a slip is put right in one tap", FIRST_VISIT, async ({ app }) => {
  await app.type("Phrase", "sense mind");
  await expect(app.main.locator(".titan-word b")).toHaveText(["Mensa", "Cogito"]);
  await app.type("Phrase", "menza vim");
  await app.press("Did you mean Mensa?");
  await expect(app.field("Phrase")).toHaveValue("Mensa Vim");
  await app.tap(app.button(/^Take out the damage/).first());
  await expect(app.field("Damage dice")).toHaveValue("0");
});

test("a wish opens a spell from the grimoire, with its figures", FIRST_VISIT, async ({ app, page }) => {
  await app.type("Describe a spell", "fire bolt at 9 m, 3 dice");
  await app.tap(page.getByRole("list", { name: "Matching spells" }).getByRole("button", { name: /^Fire bolt/ }));
  await expect(app.field("Distance")).toHaveValue("9");
  await app.shows({ Cost: 1, Chance: "62.5%" });
});

test("the target's figures enter the odds, the link and the real dice", FIRST_VISIT, async ({ app, friend }) => {
  // Over each roll from 3 to 12, the target fails on more than that roll: 19,997 in 216 squared.
  await app.type("Its resistance", 12);
  await app.shows({ Chance: "42.9%" });
  await app.type("Its Dodge", 8);
  await app.shows({ Chance: "31.7%" });
  await castWith(app, "3 3 3", "4 4 4");
  await expect(app.dock).toContainText(/Resistance: roll 3d6[^]*9 or under to resist/);
  await app.faces("3 3 3");
  await expect(app.dock).toContainText("It is resisted");
  await friend.open(await app.share());
  await friend.shows({ Chance: "31.7%" });
});

test("a GURPS Character Sheet file is previewed, and updates a caster who keeps their spells and log", FIRST_VISIT, async ({ app }) => {
  await app.press("Cast");
  await app.tab("Caster");
  const before = await app.caster();
  await app.upload("Import a character", "name,iq\nIsolde,13");
  await expect(app.alert("not a GURPS Character Sheet character")).toBeVisible();
  await app.upload("Import a character", readFileSync("tests/titan/isolde.gcs", "utf8"));
  await expect(app.main).toContainText(/Taken from the file[^]*Ifrit 18[^]*Left out[^]*Cooking/);
  expect(await app.caster()).toEqual(before);
  await app.press("Update Oriel");
  await expect(app.field("Ifrit")).toHaveValue("18");
  await expect(app.main).toContainText("Maximum MP18");
  await app.tab("Log");
  await expect(app.main).toContainText("Fireball");
  await app.tab("Build");
  await app.shows({ Chance: "90.7%" });
});

test("a phrase can be typed key by key in any case, and its faults are named", async ({ app }) => {
  await app.type("Phrase", "");
  await app.field("Phrase").pressSequentially("ifrit CREA noceo per ignem rego animatio");
  await app.type("Damage dice", 5);
  await app.shows({ Cost: 4, Chance: "25.9%" });
  await expect(app.field("Phrase")).toHaveValue("ifrit CREA noceo per ignem rego animatio");
  await takeOut(app, "Ifrit");
  await expect(app.field("Phrase")).toHaveValue("Creo Noceo per Ignem Rego Animatio");
  await app.type("Phrase", "Noceo Ignis");
  await expect(app.alert("Ignis")).toBeVisible();
  await app.type("Damage dice", 2);
  await app.type("Phrase", "Noceo Algor");
  await expect(app.alert("You have not learned Algor.")).toBeVisible();
  await app.press("Learn Algor");
  await expect(app.dock.getByRole("alert")).toHaveCount(0);
});

test("rewording the fireball as a cure brings the healer's Titan and the effect to hand", async ({ app }) => {
  await app.type("Phrase", "percuro animatio");
  await app.press("Heal");
  await app.type("HP", 5);
  await app.type("Damage dice", 0);
  await app.shows({ Cost: 2, Chance: "90.7%" });
});

test("a player's evening", async ({ app }) => {
  test.slow();
  // Words come and go, and the MP and the odds fall together.
  await app.type("Damage dice", 4);
  await app.shows({ Cost: 6, Chance: "98.1%" });
  await add(app, "Creo");
  await app.shows({ Cost: 4, Chance: "90.7%" });
  await add(app, "Celero");
  await app.type("Distance", 4);
  await app.shows({ Cost: 3, Chance: "50.0%" });
  await app.tick("Hurl the damage");
  await castWith(app, "3 3 3", "4 4 2", "1 2 3 4");
  await expect(app.dock).toContainText(/It works: 10 damage[^]*Success by 3[^]*Attack 10 against 10: hits/);
  await app.shows({ "MP left": 11 });

  // Desperate: nearly empty, and with Caos.
  await app.tab("Scene");
  await app.type("MP now", 1);
  await app.tab("Build");
  await app.tick("Hurl the damage", false);
  await app.type("Distance", 0);
  await takeOut(app, "Creo");
  await add(app, "Caos");
  await app.press("Cast");
  await expect(app.alert("risk to your soul")).toBeVisible();
  await app.tick("Overdraw");
  await castWith(app, "1", "4 4 3", "6 6 6 6", "5 5 5", "50", "6 4 4");
  await expect(app.dock).toContainText(/Animals fear you[^]*Soul roll 14 against 11: fails by 3/);
  await app.shows({ "MP left": "−3" });

  // Downtime: rest, lift the backfire, brew, and set runes.
  await app.tab("Scene");
  await expect(app.main).toContainText("Energy 12 (4 MP), margin 1");
  await app.type("Days without casting", 3);
  await app.press("Rest");
  await expect(app.dock).toContainText("You regain");
  await app.press(/^Lift it/);
  await expect(app.alert("It needs 8 MP, and your skill with Asura allows 4")).toBeVisible();
  await add(app, "Animatio");
  await add(app, "Asura");
  await add(app, "Celero");
  await app.shows({ Cost: 4, Chance: "16.2%" });
  await castWith(app, "2 2 2");
  await expect(app.dock).toContainText("Lifted: Animals fear you");

  await app.tab("Spells");
  await app.press(/^Salve/);
  await app.type("Potions", 2);
  await app.press("Cast");
  await app.shows({ "MP left": 6 });
  await app.follow("Settle it");
  await app.type("To shelf life", 2);
  await app.press("Seal");
  await expect(app.main).toContainText("7 d left");
  await app.press("Drink");
  await expect(app.field("Doses")).toHaveValue("1");

  await app.tab("Build");
  await add(app, "Celero");
  await app.tick("Alchemy", false);
  await app.tick("Runic");
  await expect(app.main).toContainText("Casting time2 turns");
  await app.press("Set a rune block");
  await expect(app.main).toContainText("Casting time1 turn");
});

test("a backfire and a lost soul lead the result, and each has a line of its own", async ({ app }) => {
  const outcome = app.dock.locator(".outcome");
  const colour = () => outcome.evaluate((outcome) => getComputedStyle(outcome).color);
  await add(app, "Caos");
  await castWith(app, "1", "3 3 3", "2 2 2", "1 1 1");
  await expect(outcome).toContainText("It works: 6 damage");
  const success = await colour();

  await app.press("Cast");
  await app.faces("1", "3 3 3", "2 2 2", "6 6 6", "50");
  await expect(outcome).toContainText("It backfires, but the spell works: 6 damage");
  expect(await colour()).not.toBe(success);

  await app.tab("Scene");
  await app.type("MP now", 0);
  await app.tab("Build");
  await app.tick("Overdraw");
  await app.press("Cast");
  await app.faces("1", "3 3 3", "2 2 2", "6 6 6", "50");
  await expect(app.dock).toContainText(/Soul roll: roll 3d6[^]*13 or under to stay whole[^]*down to −1 MP/);
  await app.faces("5 5 5");
  await expect(outcome).toContainText("It backfires and you lose part of yourself");
  expect(await colour()).not.toBe(success);
  const lines = await app.dock.locator(".mishap").allInnerTexts();
  expect(lines.flatMap((text) => text.split("\n"))).toEqual([
    expect.stringMatching(/^Lasting backfire: Animals fear you/),
    expect.stringMatching(/^Soul roll 15 against 13: fails by 2/),
    expect.stringMatching(/^You lose a cherished memory/),
  ]);
});

test("Undo brings back a word and an effect, and names each", async ({ app }) => {
  await takeOut(app, "Ignem");
  await app.pick("Add an effect", "Move");
  await app.type("m/s", 3);
  await app.press("Remove Move");
  await expect(app.button("Undo")).toContainText("Remove Move");
  await app.press("Undo");
  await expect(app.field("m/s")).toHaveValue("3");
  await app.press("Undo");
  await app.press("Undo");
  await expect(app.button("Undo")).toContainText("Take out Ignem");
  await app.press("Undo");
  await expect(app.field("Phrase")).toHaveValue("Noceo per Ignem");
});

test("a hurled spell's attack is corrected on the same dice", async ({ app }) => {
  await app.tick("Hurl the damage");
  await castWith(app, "3 3 3", "5 5 5");
  await expect(app.dock).toContainText("It misses");
  await app.unfold("Working and corrections");
  await app.type("Attack modifier was", 3);
  await app.faces("1 2 3");
  await expect(app.dock).toContainText("It works: 6 damage");
  await app.shows({ "MP left": 12 });
});

test("a Titan's field stays while its level is retyped", async ({ app }) => {
  await app.tab("Caster");
  await app.pick("Add a Titan", "Undine");
  await app.type("Undine", "015");
  await app.reload();
  await expect(app.field("Undine")).toHaveValue("15");
});

test("the GM has the last word on a lethal backfire and a living spell", async ({ app }) => {
  await add(app, "Caos");
  await castWith(app, "4", "3 3 3", "1 1 1", "6 6 6", "1");
  await expect(app.dock).toContainText("It backfires lethally");
  await expect(app.button("Spare them")).toBeInViewport({ ratio: 1 });
  await app.press("Spare them");
  await app.tab("Log");
  await expect(app.main).toContainText("The GM spares the caster");
  await app.tab("Scene");
  await expect(app.main).toContainText("against 9");
  await app.type("Private roll’s margin", 2);
  await app.press("Use that margin");
  await expect(app.main).toContainText("Will 12, 8 HP");
});

test("a suggestion and a trade-off each give what they state", async ({ app }) => {
  await app.press("Add Celero to make it instant: 1 MP, 90.7%");
  await app.shows({ Cost: 1, Chance: "90.7%" });
  await app.type("Damage dice", 4);
  await app.unfold("Trade-offs");
  const way = app.main.locator(".trade-off").nth(1);
  const [, mp, chance] = /(\d+) MP, (\S+)$/.exec(await way.textContent());
  await app.tap(way);
  await app.shows({ Cost: mp, Chance: chance });
});

test("a group's own word travels in a link, and still works for a friend without it", async ({ app, friend }) => {
  await app.open("#/titan/house-rules");
  const card = app.main.locator(".card", { hasText: "Your own words" });
  await app.tap(card.locator("summary"));
  await app.press("Add a row");
  await app.type("Word", "Lava");
  await app.type("Energy", 4);
  await app.type("Meaning", "magma");
  await app.pick("Class", "Noun");
  await app.tab("Build");
  await app.type("Phrase", "noceo per lava");
  await app.press("Learn Lava");
  await app.shows({ Cost: 1 });
  await friend.open(await app.share());
  await friend.shows({ Cost: 1 });
  await friend.press("Save spell");
  await friend.open("#/titan");
  await friend.press("Learn Lava");
  await friend.press("Cast");
  await friend.shows({ Cost: 1, "MP left": 13 });
});

test("an Archmage, a new spell and a repeated Mensa are all within reach", async ({ app }) => {
  await app.tab("Caster");
  await app.tick("Archmage");
  await app.tab("Build");
  await app.type("Damage dice", 2);
  await app.tick("No words");
  await app.shows({ Cost: 5 });
  await expect(app.main).toContainText("half a round");

  await app.press("New spell");
  await expect(app.dock).toContainText("Choose a verb and a noun to begin.");
  await expect(app.alert(/\w/)).toHaveCount(0);
  await app.shows({ Chance: "–" });
  await add(app, "Mensa");
  await expect(app.dock).toContainText("Add a noun to finish the phrase");
  await expect(app.alert(/\w/)).toHaveCount(0);
  await add(app, "Ignem");
  await app.press("Sense");
  await app.type("energy", 6);
  await app.type("The matter in question", "The forge");
  await castWith(app, "6 6 2");
  await app.type("energy", 4);
  await app.shows({ Cost: 5, Chance: "90.7%" });
});

test("MP follows the sheet once the typing ends, and cannot be typed past its maximum", async ({ app }) => {
  await app.press("Cast");
  await app.tab("Caster");
  await app.type("IQ", 13);
  await expect(app.main).toContainText("Maximum MP15");
  await app.shows({ "MP left": 12 });
  await app.type("IQ", 9);
  await app.type("Magery", 1);
  await app.shows({ "MP left": 10 });
  await app.type("MP now", 50);
  await expect(app.alert("MP now must be from")).toContainText("to 10");
});

test("Overdraw must be ticked again for a larger risk", async ({ app }) => {
  await app.tab("Scene");
  await app.type("MP now", 0);
  await app.tab("Build");
  await app.tick("Overdraw");
  await expect(app.field("Overdraw")).toBeChecked();
  await app.type("Damage dice", 4);
  await expect(app.field("Overdraw")).not.toBeChecked();
  await expect(app.alert("Tick Overdraw")).toBeVisible();
});

test("kilometres and half kilograms can be typed, and Perdo is held to the target's weight", async ({ app }) => {
  await add(app, "Seductus");
  await app.type("Distance", "16 km");
  await app.shows({ Chance: "50.0%" });
  await expect(app.field("Kilometres")).toHaveValue("16");

  await app.type("Distance", 0);
  await app.type("Damage dice", 0);
  await app.type("Phrase", "Perdo Ignem");
  await app.press("Learn Perdo");
  await app.press("Destroy matter");
  await app.type("kg or m³ of gas", "3.5");
  await app.shows({ Cost: 2 });
  await app.type("Target’s weight in kg", "4.5");
  await expect(app.alert("weighs 4.5 kg, and this pays for 3.5 kg")).toBeVisible();
  await app.tap(app.button(/^Pay for all 4.5 kg/).first());
  await expect(app.field("kg or m³ of gas")).toHaveValue("4.5");
});

test("backfires wound the caster and weigh on their rolls, and one tap finds a way to lift them", async ({ app }) => {
  await app.tab("Spells");
  await app.press(/^Wildfire/);
  await app.type("Distance", 0);
  await castWith(app, "6 6", "3 3 3", "1 1 1 1 1", "6 6 6", "4", "3 4");
  await expect(app.dock).toContainText(/You take 7 damage[^]*Your HP 11 → 4/);
  await app.press("Cast");
  await app.faces("6 6", "3 3 3", "1 1 1 1 1", "6 6 6", "32");
  await app.tab("Scene");
  await expect(app.main).toContainText(/4 of 11 HP[^]*Casting rolls −1/);
  await app.press(/^The surest way to lift it/);
  await app.shows({ Cost: 4, Chance: "25.9%" });
});

test("a mixed potion says what it does, and meets a ward", async ({ app }) => {
  await app.tick("Alchemy");
  await app.tick("Mudric");
  await expect(app.main).toContainText("Casting time2 turns");
  await castWith(app, "4 4 4");
  await app.follow("Settle it");
  await expect(app.main).toContainText("3d6 damage");
  await app.shows({ "Game time": "Day 1, 08:00:02" });
  await app.press("Seal");
  await app.unfold("Target and ward");
  await app.type("Its ward’s energy", 9);
  await app.press("Throw");
  await app.faces("3 3 3");
  await expect(app.dock).toContainText("The ward stops it");
});
