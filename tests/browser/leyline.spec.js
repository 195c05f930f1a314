import { expect, test } from "./support/app.js";

async function total(app, figure, button = "Use it") {
  await app.type("My total", figure);
  await app.press(button);
}

async function houseRules(app) {
  await app.tab("Caster");
  await app.follow("Change the list of runes");
}

test.beforeEach(({ app }) => app.open("#/leyline"));

test("a first visit casts with nothing filled in", async ({ app }) => {
  await app.shows({ Difficulty: 4, Chance: "90.7%", "Backlash chance": "1.9%", Exhaustion: 0 });
  await app.press("Cast");
  await expect(app.dock).toContainText(/Success|success|Failure|failure/);
  await expect(app.dock.locator(".die")).toHaveCount(3);
});

test("the GM's Difficulty gives the odds, and a failed cast makes the next one harder", async ({ app }) => {
  await app.type("GM's Difficulty", "１２");
  await app.shows({ Difficulty: 12, Chance: "9.3%", "Backlash chance": "4.6%" });
  await expect(app.main).toContainText("Backlash on 2 or less");
  await expect(app.main).toContainText("12, 10, 8, 6, 4, 2.");
  await app.tick("I roll real dice");
  await app.press("Cast");
  await app.faces("3 3 4");
  await expect(app.dock).toContainText("Failure by 5");
  await app.shows({ Difficulty: 13, Exhaustion: 1 });
  await expect(app.main).toContainText("12 + 1 Exhaustion = 13");
  await app.reload();
  await app.press("Undo");
  await app.shows({ Difficulty: 12, Exhaustion: 0 });
});

test("the GM's Difficulty steps from the itemised sum, and the line beneath adds up", async ({ app }) => {
  await app.pick("Duration", "Hours");
  await app.unfold("GM’s adjustments");
  await app.type("Add to difficulty", -2);
  await expect(app.main).toContainText("8 + 0 Exhaustion − 2 other = 6");
  await app.press("Increase GM's Difficulty");
  await expect(app.main).toContainText("9 + 0 Exhaustion − 2 other = 7");
});

test("a player's evening", async ({ app }) => {
  await app.tab("Scene");
  await app.pick("Mana level", "High");
  await app.tab("Build");
  await app.shows({ Difficulty: 3, "Local mana": "High" });

  await app.tick("Control");
  await app.tick("Air");
  await app.type("Spell name", "Wind wall");
  await app.type("GM's Difficulty", 6);
  await app.shows({ Chance: "62.5%" });
  await app.tick("One round");
  await app.shows({ Chance: "50.0%" });

  await app.pick("Duration", "Rounds");
  await app.tick("I type my own total");
  await app.press("Cast");
  await expect(app.dock).toContainText("Roll Step 5 against 6");
  await total(app, 9);
  await app.shows({ Exhaustion: 1 });

  await app.tab("Scene");
  await expect(app.main).toContainText("18 s left");
  await app.unfold("More time");
  await app.press("Infuse Step 4 against 3, 74.1%, Backlash 1.9%");
  await total(app, 6);
  await expect(app.main).toContainText("1 min 18 s left");
  await app.press("Hour");
  await expect(app.dock).toContainText("Wind wall has lapsed");
  await app.press("Maintain");
  await expect(app.main).toContainText("Maintaining takes 1 Step from Magic");

  await app.tab("Build");
  await app.press("Cast");
  await expect(app.dock).toContainText("Roll Step 4 against 8");
  await total(app, "−2");
  await expect(app.dock).toContainText("You take 8 Steps of fire");
  await app.type("Wounds taken", 1);
  await app.press("Record");
  await expect(app.dock).toContainText("Roll Will, or lose every Maintained spell");
  await app.press("It breaks");
  await expect(app.dock).toContainText("Wind wall ends");

  await app.tab("Scene");
  await app.shows({ Exhaustion: 3 });
  await app.type("Hours of rest", 2);
  await app.press("Rest");
  await app.shows({ Exhaustion: 1, "Game time": "Day 1, 11:00:12" });
});

test("an Infusion follows its fields, and any Wound puts concentration in doubt until it is undone", async ({ app }) => {
  await app.pick("Duration", "Rounds");
  await app.tick("I type my own total");
  await app.press("Cast");
  await total(app, 9);
  await app.tab("Scene");
  await app.unfold("More time");
  await app.press(/^Infuse/);
  await app.type("Minutes", 10);
  await expect(app.dock).toContainText("Roll Step 4 against 4");
  await total(app, 8);
  await expect(app.main).toContainText("10 min 18 s left");

  await app.press("Increase Wounds");
  await app.press("Hour");
  await app.press("Maintain");
  await expect(app.main).toContainText("Maintaining takes 1 Step");
  await expect(app.button("It holds")).toHaveCount(0);
  await app.press("Increase Wounds");
  await expect(app.button("It holds")).toBeVisible();
  await app.press("Undo");
  await expect(app.button("It holds")).toHaveCount(0);
});

test("learning a spell twice does not list it twice", async ({ app }) => {
  await app.tab("Caster");
  await app.press("Learn a spell");
  await app.press("Learn a spell");
  await expect(app.main.locator("summary", { hasText: "Candle flame" })).toHaveCount(1);
});

test("a typed total waits through a reload, takes a critical, and can be corrected", async ({ app }) => {
  await app.type("GM's Difficulty", 13);
  await app.tick("I type my own total");
  await app.press("Cast");
  await expect(app.field("My total")).toBeFocused();
  await app.reload();
  await app.press("Use it");
  await expect(app.alert("Type your total first")).toBeVisible();
  await total(app, 14, "Critical failure");
  await expect(app.dock).toContainText("13, 11, 9, 7, 5, 3, 1");
  await app.unfold("Working and corrections");
  await app.pick("The roll was", "Ordinary");
  await expect(app.dock).toContainText("Success");
  await expect(app.field("Wounds taken")).toHaveCount(0);
  await app.shows({ Exhaustion: 1 });
});

test("an itemised spell is priced line by line, and its link stands alone", async ({ app, friend }) => {
  await app.unfold("Itemise the Difficulty");
  await app.press("Mass");
  await app.shows({ Difficulty: 6 });
  await app.type("Pounds (0 is a handful)", 11);
  await app.press("Range");
  await app.type("Range modifier", 1);
  await app.shows({ Difficulty: 8, Chance: "50.0%" });
  await friend.open(await app.share());
  await friend.shows({ Difficulty: 8, Chance: "50.0%" });
  await app.press("Remove Mass");
  await app.shows({ Difficulty: 5 });
});

test("a Dead area and a healing with a Duration are explained, and the GM can overrule", async ({ app }) => {
  await app.unfold("Itemise the Difficulty");
  await app.pick("Mana level", "Dead");
  await expect(app.alert("No magic works in a Dead area")).toBeVisible();
  await app.press("Overrule");
  await app.press("Healing");
  await app.pick("Duration", "Hours");
  await expect(app.alert("can never have a Duration")).toBeVisible();
});

test("lowered Attributes Unbalance an Adept, and someone with no Magic casts only what they have learned", async ({ app }) => {
  await app.tab("Scene");
  await app.unfold("Lowered Attributes");
  await app.type("Knowledge lost", 2);
  await app.tab("Build");
  await expect(app.main).toContainText("4 + 0 Exhaustion + 4 Imbalance = 8");
  await app.tab("Caster");
  await app.type("Magic Attribute", 0);
  await app.tab("Build");
  await expect(app.alert("Only an Adept can use runes")).toBeVisible();
  await app.tick("Learned");
  await app.type("Your Step in this spell", 3);
  await app.shows({ Difficulty: 4, Chance: "50.0%" });
});

test("the group's own dice and runes are used, and a spell with a new rune works for a friend", async ({ app, friend }) => {
  await houseRules(app);
  await app.type("Dice formula", "1d20");
  await expect(app.alert("needs the word Step")).toBeVisible();
  await app.type("Dice formula", "Step + 1d20");
  const runes = app.page.locator(".card", { has: app.page.getByRole("heading", { name: /^Runes/ }) });
  await app.tap(runes.getByText("Edit the table"));
  await app.press("Add a row");
  await app.type("Rune", "Bind");
  await app.tab("Caster");
  await app.type("Bind", 2);
  await app.tab("Build");
  await app.tick("Bind");
  await app.type("GM's Difficulty", 17);
  await app.shows({ Chance: "50.0%" });

  await friend.open(await app.share());
  await friend.shows({ Chance: "50.0%" });
  await friend.press("Save spell");
  await expect(friend.page.getByRole("radio", { name: "Bind" })).toBeChecked();
});

test("a formula that is refused leaves the earlier one in force, not the part of it that was typed first", async ({ app, page }) => {
  const formula = app.field("Dice formula");
  await houseRules(app);
  await app.type(formula, "Step + 1d20");
  await formula.blur();
  // The second time, the typist stops to think after "Step".
  for (const pause of [0, 1000]) {
    await app.type(formula, "Step");
    await page.waitForTimeout(pause);
    await formula.pressSequentially("s + 2d6");
    await expect(app.alert("Write Step rather than Steps")).toBeVisible();
    await expect(formula).toHaveValue("Steps + 2d6");
    await app.reload();
    await expect(formula).toHaveValue("Step + 1d20");
  }
  await app.type(formula, "Step");
  await expect(app.alert("Add dice to it")).toBeVisible();
  await app.tab("Build");
  await app.shows({ Chance: "90.0%", "Backlash chance": "10.0%" });
});

test("a result leads with its outcome, and a prompt for real dice says what the roll is against", async ({ app }) => {
  await app.type("GM's Difficulty", 13);
  await app.tick("I roll real dice");
  await app.press("Cast");
  await expect(app.dock).toContainText("Step 7 against Difficulty 13");
  await app.faces("2 2 2");
  await expect(app.dock).toContainText(/It backfires\s*Total 3 · Backlash: failure by 10 Needed 13 or more/);
  await expect(app.dock.locator(".mishap")).toHaveText(/You take 13 Steps of fire/);
  await expect(app.button("Record")).toBeInViewport({ ratio: 1 });
});

test("each part has the fields of its kind, and Undo brings back one that is removed", async ({ app, page }) => {
  await app.unfold("Itemise the Difficulty");
  await app.press("Magical damage");
  await app.type("Steps a round", 6);
  await app.press("Summoning");
  await app.pick("Summoned Size", "Horse");
  await app.pick("From", "Past the horizon");
  await app.shows({ Difficulty: 4 + 3 + 5 + 5 });
  await app.press("Remove Magical damage");
  await app.shows({ Difficulty: 14 });
  await app.press("Undo");
  await expect(app.field("Steps a round")).toHaveValue("6");
  await app.press("New spell");
  await app.press("Healing");
  await app.pick("Severity", "Grave");
  await expect(page.getByRole("group", { name: "Healing part" })).toContainText("Levels at once");
});

test("each suggestion gives the figures that it states", async ({ app }) => {
  await app.tab("Scene");
  await app.type("Exhaustion now", 2);
  await app.tab("Build");
  await app.pick("Duration", "Hours");
  await app.press("Cast for 3 rounds, then Maintain: Difficulty 7, 62.5%");
  await app.shows({ Difficulty: 7, Chance: "62.5%" });
  await app.press("Cast in one round: Difficulty 7, 50.0%");
  await app.unfold("Trade-offs");
  await app.press("Rest 1 hour first Difficulty 6, 62.5%");
  await app.shows({ Difficulty: 6, Chance: "62.5%", Exhaustion: 1 });
});

test("Undo cancels the prompt for a total, and leaves the last cast alone", async ({ app }) => {
  await app.tick("I type my own total");
  await app.press("Cast");
  await total(app, 12);
  await app.press("Cast");
  await app.press("Undo");
  await expect(app.field("My total")).toHaveCount(0);
  await app.shows({ Exhaustion: 1 });
});

test("a radio group keeps the focus while notes come and go around it", async ({ app, page }) => {
  await page.getByRole("radio", { name: "Two rounds" }).focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(app.main.getByRole("radio", { name: /^One round/ })).toBeFocused();
});

test("the question of concentration follows the player to another page, and outlasts a reload", async ({ app }) => {
  await app.tick("I type my own total");
  await app.pick("Duration", "Rounds");
  await app.press("Cast");
  await total(app, 20);
  await app.tab("Scene");
  await app.press("Minute");
  await app.tap(app.dock.getByRole("button", { name: "Maintain" }));
  await app.press("Increase Wounds");
  await app.tab("Build");
  await app.reload();
  await app.press("It holds");
  await expect(app.button("It breaks")).toHaveCount(0);
  await app.press("Undo");
  await expect(app.button("It breaks")).toBeVisible();
});

test("two burns are resisted in turn", async ({ app }) => {
  await app.type("GM's Difficulty", 12);
  await app.tick("I type my own total");
  for (let casts = 0; casts < 2; casts++) {
    await app.press("Cast");
    await total(app, 2);
  }
  await expect(app.dock).toContainText("Resist 12 Steps of fire with Physique 4. Then 1 more burn.");
  await app.press("Record");
  await expect(app.dock).toContainText("Resist 13 Steps");
  await app.press("Record");
  await expect(app.button("Record")).toBeHidden();
});

test("a learned spell keeps its Step when it is named, and its card leaves out today's Exhaustion", async ({ app }) => {
  await app.press("New spell");
  await app.tick("Learned");
  await app.type("Your Step in this spell", 3);
  await app.type("Spell name", "Sleep");
  await expect(app.field("Your Step in this spell")).toHaveValue("3");
  await app.press("Save spell");
  await app.tab("Scene");
  await app.type("Exhaustion now", 3);
  await app.tab("Caster");
  await expect(app.main.locator("summary", { hasText: "Sleep" })).toContainText("Step 3");
  await expect(app.main).not.toContainText("Unnamed spell");
  await app.follow("Print the sheet and spell cards");
  const card = app.main.locator(".cards .card", { hasText: "Sleep" });
  await expect(card).toContainText("90.7%");
  await expect(card).not.toContainText("Exhaustion");
});

test("a Modification of the caster is held, released, and then changes their Step until they rest", async ({ app }) => {
  await app.pick("Duration", "Minutes");
  await app.unfold("Itemise the Difficulty");
  await app.press("Modification");
  await app.type("By Steps", -2);
  await expect(app.field("The target is unwilling")).toBeChecked();
  await app.tick("I am the target");
  await expect(app.field("The target is unwilling")).not.toBeChecked();
  await app.pick("Which Skill", "Fire");
  await app.unfold("Circumstances");
  await app.tick("Hold it until I release it");
  await app.tick("I type my own total");
  await app.press("Cast");
  await total(app, 20);
  await app.reload();
  await expect(app.main).toContainText("Roll Step 7.");
  await app.press("Release");
  await expect(app.dock).toContainText("It works: Fire 3 → 1");
  await expect(app.main).toContainText("Roll Step 5.");
  await app.tab("Scene");
  await app.shows({ "Game time": "Day 1, 08:00:12" });
  await app.press("Rest");
  await expect(app.dock).toContainText("Candle flame ends");
  await expect(app.button("Maintain")).toHaveCount(0);
});

test("Wounds and the GM's verdict are logged, and lowering Wounds asks nothing however slowly it is typed", async ({ app, page }) => {
  await app.tick("I type my own total");
  await app.pick("Duration", "Rounds");
  await app.press("Cast");
  await total(app, 20);
  await app.tab("Scene");
  await app.press("Minute");
  await app.press("Maintain");
  await app.type("Wounds", 12);
  await app.press("It holds");
  await app.type("Wounds", 1);
  await expect(app.dock).toContainText("Last change: Wounds");
  await page.keyboard.type("0");
  await app.tab("Log");
  await expect(app.main).toContainText(/Wounds 12 → 10.*Concentration holds.*Wounds 0 → 12/s);
  await expect(app.button("It holds")).toHaveCount(0);
});

test("every field, tick box, group and ledger line on every screen explains itself", async ({ app, page }) => {
  async function expectAllExplained() {
    const folds = app.main.locator("details:not([open]) > summary", { hasText: /Itemise|Circumstances|More time|Lowered|Charm warts/ });
    while (await folds.count()) await app.tap(folds.first());
    const bare = page.locator(":is(.field > label, legend, .ledger th > span, .reading > span):not([data-term]), .tick:not(:has([data-term]))");
    const shared = /^(Spell name|Describe a spell|Caster name|I roll real dice|House rules|Notes?|Caster|Keep the screen awake|Private.*)$/;
    expect((await bare.allTextContents()).filter((label) => !shared.test(label))).toEqual([]);
  }
  await app.tick("I type my own total");
  await app.unfold("Itemise the Difficulty");
  const parts = ["Targets", "Mass", "Area", "Range", "Natural damage", "Magical damage", "Modification", "Transformation"];
  for (const part of [...parts, "Creation", "Summoning", "Other"]) await app.press(part);
  await app.tick("I am the target");
  await expectAllExplained();
  await expect(app.main.locator("fieldset:has(.chip small:not(:empty)) > legend:not([data-numbers])")).toHaveCount(0);
  await app.press("Cast");
  await expectAllExplained();
  await total(app, 99);
  await app.unfold("Working and corrections");
  await expectAllExplained();
  await app.press("Close the result");
  await app.press("Healing");
  await app.pick("Severity", "Grave");
  await app.tick("Learned");
  await expectAllExplained();
  for (const tab of ["Scene", "Caster"]) {
    await app.tab(tab);
    await expect(app.field(tab === "Scene" ? "Exhaustion now" : "Magic Attribute")).toBeVisible();
    await expectAllExplained();
  }
});

test("a spell that is only named Flight says that it is priced as a candle, and is a tap from its real price", async ({ app }) => {
  await app.type("Spell name", "Flight");
  await expect(app.main).toContainText("priced as a small trick");
  await app.press(/^Build it as the grimoire’s Flight/);
  await app.shows({ Difficulty: 4 + 4 + 2 });
  await app.pick("Affects", "10 lb");
  await app.pick("How far", "30 yards");
  await app.shows({ Difficulty: 4 + 2 + 3 + 2 });
});

test("a target's Will enters the odds and the link, is rolled with real dice, and can be corrected", async ({ app, friend }) => {
  await app.type("GM's Difficulty", 8);
  await app.unfold("Circumstances");
  await app.tick("The target is unwilling");
  await app.shows({ Chance: "50.0%" });
  await app.type("Target's Will", 4);
  // 21,603 of the 46,656 pairs of throws.
  await app.shows({ Chance: "46.3%" });
  await app.tick("I roll real dice");
  await app.press("Cast");
  await app.faces("4 4 4");
  await expect(app.dock).toContainText("Step 4, which resists on 9 or more");
  await app.faces("5 5 5");
  await expect(app.dock).toContainText("It is resisted");
  await app.unfold("Working and corrections");
  await app.type("Target's Will was", 3);
  await expect(app.dock).toContainText("The target fails to resist: Will roll 8 against 9");
  await app.press("Undo");
  await friend.open(await app.share());
  await friend.shows({ Chance: "46.3%" });
});
