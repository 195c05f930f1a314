import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";

const pool = (app, mana) => app.shows({ "Mana in the pool": mana });
const wagerOf = (part, dice) => part.getByRole("button", { name: new RegExp(`^${dice} (die|dice):`) });

// Opens the builder on the prelearned Simple Counter, which costs 3.
async function withCounter(app) {
  await app.open("#/rip/spells");
  await app.press(/^Simple Counter/);
}

async function withRealDice(app) {
  await withCounter(app);
  await app.tick("I roll real dice");
}

test("a first visit shows the wager, and casts in two steps that survive a reload", async ({ app }) => {
  await app.open("#/rip");
  await expect(app.field("Spell name")).toHaveValue("Lightning bolt");
  await app.shows({ Cost: 1, Chance: "77.8%", "Leak chance": "1.6%" });
  await expect(app.field("Dice to draw")).toHaveValue("4");
  // Of 216 throws, 151 give 1 to 3 mana and a test on three dice, and 63 give more and two dice.
  await expect(wagerOf(app.main, 3)).toHaveAccessibleName("3 dice: 83.0%, leak 0.5%");
  await app.type("Dice to draw", "６");
  await expect(app.alert("at most 5 dice")).toBeVisible();
  await app.tap(wagerOf(app.main, 4));

  await app.tick("I roll real dice");
  await app.press("Cast");
  await app.faces("4 6 1 3");
  await app.reload();
  await expect(app.dock.getByRole("heading", { name: "4 mana, 3 of it power" })).toBeVisible();
  await app.shows({ "Odds of the test": "75.0%" });
  await app.press("Cast");
  await app.faces("2 3");
  await expect(app.dock).toContainText("Failure");
  await app.unfold("Working and corrections");
  await app.type("Target was", 3);
  await expect(app.dock).toContainText("3 damage");
  await app.press("Undo");
  await expect(app.button("Roll Sorcery")).toBeVisible();
  await app.press("Undo");
  await expect(app.button("Roll Sorcery")).toBeHidden();
});

test("a player's evening", async ({ app }) => {
  await withRealDice(app);

  await test.step("starts with an empty pool, and rolls off yesterday's rejection", async () => {
    await pool(app, 0);
    await app.tab("Scene");
    await app.type("Rejection", 1);
    await app.press("Day");
    await app.faces("1");
    await expect(app.field("Rejection")).toHaveValue("0");
  });

  await test.step("carries mana, at a test a minute", async () => {
    await app.type("Dice for the pool", 5);
    await app.press("Draw");
    await app.faces("1 2 5 6 6");
    await app.press("Minute");
    await app.press(/^Test control 75\.0%/);
    await app.faces("2 5");
    await pool(app, 6);
  });

  await test.step("describes a spell, and the GM haggles its base down", async () => {
    await app.tab("Build");
    await app.press("New spell");
    await app.type("Spell name", "Drop it");
    await app.tick("Mind");
    await app.tick("Suggest");
    await app.pick("Size", "Human");
    await app.pick("Range", "Close");
    await app.shows({ Cost: 6 });
    await app.type("GM’s total", 4);
    await app.shows({ Cost: 4 });
  });

  await test.step("commits, draws, sees the real penalties and announces the power", async () => {
    await app.type("From the pool", 4);
    await app.tap(wagerOf(app.main, 3));
    await app.press("Cast");
    await app.faces("6 2 3");
    await expect(app.dock).toContainText("Sorcery: 2 · Within your skill: +1 · Power 4: −1");
    await app.press("Roll Sorcery");
    await app.faces("2 5");
    await expect(app.dock).toContainText("Success, with power 4");
    await pool(app, 2);
  });

  await test.step("counters out of turn, and keeps the spell being built", async () => {
    await app.press("Counter");
    await app.tap(wagerOf(app.dock, 2));
    await app.faces("3 4");
    await app.press("Roll Sorcery");
    await app.faces("1 1 1 6");
    await app.shows({ "Left standing": "Their spell is stopped", Cost: 4 });
    await app.press("They counter");
    await app.shows({ "Left standing": "Their spell stands" });
    await expect(app.field("Spell name")).toHaveValue("Drop it");
  });

  await test.step("is hit while holding mana, and leaks", async () => {
    await app.tab("Scene");
    await app.type("Pool now", 5);
    await app.press("Hit hard");
    await app.faces("2 3", "5", "4");
    await pool(app, 0);
    await expect(app.field("Internal damage")).toHaveValue("3");
  });

  await test.step("runs a ritual with friends, in two taps", async () => {
    await app.tab("Spells");
    await app.press(/^Night watch/);
    await app.tick("As a ritual");
    await app.type("Assistants’ Ritual, summed", 1);
    await app.shows({ Cost: 15, Chance: "93.8%", "Leak chance": "0.0%" });
    await app.press("Cast");
    await app.press("Finish the ritual");
    await app.faces("1 2 3 4");
    await app.tab("Scene");
    // A minute of holding, the turn that the last spell had taken, and fifteen minutes of ritual.
    await app.shows({ "Game time": "Day 2, 08:16:06" });
    await expect(app.main).toContainText("Quarter-days");
  });
});

test("a counter takes three taps from any page", async ({ app }) => {
  await app.open("#/rip/scene");
  // With no dice that can leak and mana enough in the pool, every roll reaches the third tap.
  await app.type("Pool now", 3);
  await app.tab("Rules");
  await app.press("Counter");
  await app.tap(wagerOf(app.dock, 2));
  await app.press("Roll Sorcery");
  await expect(app.output("Left standing")).toHaveText(/^Their spell (stands|is stopped)$/);
});

test("a draw that falls short says so, and can be let go", async ({ app }) => {
  await withRealDice(app);
  await app.press("Cast");
  await app.faces("1 1 2 2");
  await expect(app.dock).toContainText("For a feeble effect");
  await app.press("Let go");
  await app.shows({ "Left standing": "Their spell stands" });
});

test("the GM rules on a miserable failure", async ({ app }) => {
  await withRealDice(app);
  await app.press("Cast");
  await app.faces("2 2 2 2");
  await app.press("Roll Sorcery");
  await app.faces("1 1 1 1");
  await app.press("It leaks");
  await app.faces("3");
  await expect(app.main).toContainText("From leaks: disoriented, rejection 1");
  await app.shows({ "Leak chance": "13.2%" });
});

test("an artifact is drawn from in a barren place, and refilled", async ({ app }) => {
  await withRealDice(app);
  await app.tab("Scene");
  await app.tick("Barren");
  await app.press("Add an artifact");
  await app.type("Name", "Staff");
  await app.type("Mana in it", 3);
  await app.press("Draw");
  await expect(app.alert("no mana to draw")).toBeVisible();
  await app.pick("Draw from", "Staff");
  await app.press("Draw");
  await app.faces("6 6");
  await pool(app, 3);
  await expect(app.field("Mana in it")).toHaveValue("0");
  await app.press("Refill from the pool");
  await app.faces("4 4 4");
  await expect(app.field("Mana in it")).toHaveValue("3");
});

test("an innate power is built, rolled on Innate Control and shared", async ({ app, friend }) => {
  await withRealDice(app);
  await app.tab("Caster");
  await app.type("Innate Control", 2);
  await app.press("Add an innate power");
  await app.type("Name", "Gaze");
  await app.tab("Build");
  await app.press("New spell");
  await app.tick("Gaze");
  await app.press("Your own");
  await app.type("Effect", 2);
  await expect(app.main).toContainText("only if it is noticed");
  const chance = await app.output("Chance").textContent();
  await friend.open(await app.share());
  await friend.shows({ Cost: 2, Chance: chance });
  await app.press("Cast");
  await app.faces("2 2 1 1");
  await expect(app.button("Roll Innate Control")).toBeVisible();
});

test("a suggestion gives the figures that it states", async ({ app }) => {
  await withCounter(app);
  await app.press("Draw 5 dice: 86.3%, leak 3.5%");
  await app.shows({ Chance: "86.3%", "Leak chance": "3.5%" });
  await app.unfold("Trade-offs");
  await app.type("Leak risk to accept, in %", 1);
  await app.press("Draw 3 dice: 65.5%, leak 0.5%");
  await expect(app.field("Dice to draw")).toHaveValue("3");
});

test("Counter casts the prelearned copy until it is updated", async ({ app }) => {
  await withCounter(app);
  await app.press("Counter");
  await app.type("GM’s total", 2);
  await expect(app.dock).toContainText("It needs 3 mana");
  await app.press("Update it under Counter");
  await expect(app.dock).toContainText("It needs 2 mana");
  await expect(app.button("Update it under Counter")).toBeHidden();
});

test("a modifier typed after the draw counts in the test", async ({ app }) => {
  await withRealDice(app);
  await app.press("Cast");
  await app.faces("2 2 2 2");
  await app.unfold("Hindrance and modifiers");
  await app.type("Hindrance", 2);
  // The best of two dice, for 4 or more.
  await app.shows({ "Odds of the test": "75.0%" });
  await app.press("Roll Sorcery");
  await expect(app.dock).toContainText("roll 2d6");
});

test("a GM's total given after the draw counts in the test", async ({ app }) => {
  await withRealDice(app);
  await app.press("Cast");
  await expect(app.dock).toContainText("Simple Counter");
  await app.faces("2 2 2 2");
  await app.unfold("GM’s adjustments");
  await app.type("Replace casting test", 2);
  await app.shows({ "Odds of the test": "75.0%" });
  await app.press("Cast");
  await expect(app.dock).toContainText("roll 2d6");
});

test("a modifier typed during a ritual counts in its test, even once another spell is opened", async ({ app }) => {
  await withRealDice(app);
  await app.tick("As a ritual");
  await app.unfold("Hindrance and modifiers");
  await app.type("Modifier", 1);
  await app.press("Cast");
  // Sorcery 2, Ritual 1, prelearned 1 and within skill 1, then the modifier.
  await app.type("Modifier", -2);
  await app.press("Finish the ritual");
  await expect(app.dock).toContainText("roll 3d6");
  await app.press("Cancel");
  await app.press("New spell");
  await app.press("Finish the ritual");
  await expect(app.dock).toContainText("roll 3d6");
});

test("Draw from keeps its artifact when another is removed, and when that is undone", async ({ app }) => {
  await app.open("#/rip/scene");
  for (const name of ["Ring", "Staff"]) {
    await app.press("Add an artifact");
    await app.type(app.field("Name").last(), name);
  }
  await app.pick("Draw from", "Staff");
  const chosen = app.field("Draw from").locator("option:checked");
  await app.tap(app.button(/^Remove/).first());
  await expect(app.field("Draw from")).not.toContainText("Ring");
  await expect(chosen).toHaveText("Staff");
  await app.press("Undo");
  await expect(app.field("Draw from")).toContainText("Ring");
  await expect(chosen).toHaveText("Staff");
});

test("a spell that is made out of the counterspell is no interrupt", async ({ app }) => {
  await withCounter(app);
  await expect(app.field("A defensive interrupt")).toBeChecked();
  await app.tick("Spell Nullifying", false);
  await expect(app.field("A defensive interrupt")).not.toBeChecked();
});

test("the builder asks for the spell before the wager", async ({ app }) => {
  await app.open("#/rip");
  const top = async (name) => (await app.field(name).boundingBox()).y;
  for (const name of ["Magic", "Range", "Effect"]) expect(await top(name), name).toBeLessThan(await top("Dice to draw"));
});

test("each control in the builder and under Counter is named with the words that it shows", async ({ app }) => {
  await app.open("#/rip");
  await app.unfold("Trade-offs");
  await app.press("Counter");
  const rule = "label-content-name-mismatch";
  const axe = new AxeBuilder({ page: app.page }).setLegacyMode();
  const { violations, passes } = await axe.options({ runOnly: [rule], rules: { [rule]: { enabled: true } } }).analyze();
  expect(violations.flatMap(({ nodes }) => nodes.map((node) => node.html))).toEqual([]);
  expect(passes.map(({ id }) => id)).toEqual([rule]);
});

test("Counter works on the Dice tab", async ({ app }) => {
  await withRealDice(app);
  await app.tab("Dice");
  await app.press("Counter");
  await app.tap(wagerOf(app.dock, 4));
  await app.faces("2 2 2 2");
  await app.press("Roll Sorcery");
  await app.faces("1 1 1 6");
  await expect(app.dock).toContainText("It works: their spell is stopped");
  await expect(app.page).toHaveURL(/#\/rip\/dice$/);
});

test("Cast does nothing while the counter panel is open", async ({ app }) => {
  await withRealDice(app);
  await app.press("Counter");
  await expect(app.button("Cast")).toBeDisabled();
  await app.button("Cast").tap({ force: true });
  await app.press("Close the counter");
  await expect(app.field("My dice")).toBeHidden();
  await app.press("Cast");
  await expect(app.field("My dice")).toBeVisible();
});

test("the counter panel does not follow to another caster", async ({ app }) => {
  await app.open("#/rip/caster");
  await app.press("Counter");
  await app.newCaster();
  await expect(app.button("Counter")).toHaveAttribute("aria-expanded", "false");
  await expect(app.field("Interrupt")).toBeHidden();
});

test("a phone on its side has every tap of a counter in view", async ({ app }) => {
  await app.page.setViewportSize({ width: 844, height: 390 });
  await app.open("#/rip");
  // Two dice cannot leak.
  for (const control of [app.button("Counter"), wagerOf(app.dock, 2), app.button("Roll Sorcery")]) {
    await expect(control).toBeInViewport({ ratio: 1 });
    await app.tap(control);
  }
  await expect(app.output("Left standing")).toBeInViewport({ ratio: 1 });
});

test("a leak has a line of its own, and each prompt says what it is for", async ({ app }) => {
  await withRealDice(app);
  await app.press("Cast");
  await expect(app.dock).toContainText("leaks on 3 sixes or more");
  await app.faces("6 6 6 1");
  await expect(app.dock).toContainText("3 sixes, safe up to 2. 6 mana leaks.");
  await app.faces("3");
  await expect(app.dock.locator(".headline")).toHaveText("The draw leaks: their spell stands");
  await expect(app.dock.locator(".mishap")).toHaveText("Disoriented, and mana rejection rises to 1");
});

test("a sub-element that is removed comes back with Undo, and the magic shown stays put", async ({ app }) => {
  await withCounter(app);
  await app.tick("Mind");
  await app.unfold("Spell Nullifying");
  await app.press("Remove");
  await expect(app.alert("at least one sub-element")).toBeVisible();
  await app.press("Undo");
  await expect(app.field("A defensive interrupt")).toBeChecked();
  await expect(app.page.getByRole("radio", { name: /^Mind/ })).toBeChecked();
});

test("the printed sheet has the figures and no form text", async ({ app }) => {
  await app.open("#/rip/print");
  const sheet = app.main.locator(".sheet");
  await expect(sheet).toContainText("Mana Control", { useInnerText: true });
  await expect(sheet).not.toContainText(/usually|Tick|Add a|Remove|Increase/i, { useInnerText: true });
});

test("a ritual's mana and assistants are changed midway, in the builder or on Scene", async ({ app }) => {
  await withRealDice(app);
  await app.tick("As a ritual");
  await app.press("Cast");
  await app.type("Mana to raise", 13);
  await expect(app.dock).toContainText("has 0 of 13 mana");
  await app.press("New spell");
  await app.tab("Scene");
  await app.unfold("Mana and assistants");
  await app.type("Assistants’ Ritual, summed", 3);
  await app.press("Finish the ritual");
  // Sorcery 2, Ritual 4, prelearned 1 and within skill 1, less 2 for power 10.
  await app.faces("1 1 1 1 1 4");
  await expect(app.dock).toContainText("Success, with power 10");
  await app.shows({ "Game time": "Day 1, 08:13:00" });
});

test("an artifact holds no more than it can, and Mana Storing fills the one that is chosen", async ({ app }) => {
  await withRealDice(app);
  await app.tab("Scene");
  await app.type("Pool now", 30);
  for (const name of ["Ring", "Staff"]) {
    await app.press("Add an artifact");
    await app.type(app.field("Name").last(), name);
  }
  await app.type(app.field("It can hold").last(), 25);
  await app.type(app.field("Mana in it").last(), 500);
  await expect(app.alert("must be from 0 to 25")).toBeVisible();
  await app.type(app.field("Mana in it").last(), 20);
  await app.tab("Spells");
  await app.press(/^Store mana/);
  await expect(app.alert("Choose the artifact")).toBeVisible();
  await app.pick("Store it in", "Staff");
  await app.type("Dice to draw", 0);
  await app.press("Cast");
  await app.faces("4 4 4");
  await expect(app.dock).toContainText("Staff takes 5 mana");
  await pool(app, 25);
});

test("Nature magic heals a leak's damage, and a counter that is too weak is logged", async ({ app }) => {
  await withRealDice(app);
  await app.tab("Caster");
  await app.type("Nature", 1);
  await app.tab("Scene");
  await app.type("Internal damage", 6);
  await app.type("Pool now", 3);
  await app.tab("Spells");
  await app.press(/^Mend myself/);
  await app.press("Cast");
  await app.faces("2 2 2 2");
  await app.press("Roll Sorcery");
  await app.faces("4 4 4");
  await expect(app.dock).toContainText("It works: internal damage 6 → 4");
  await app.press("Counter");
  await app.tap(wagerOf(app.dock, 3));
  await app.faces("2 2 2");
  await app.press("Roll Sorcery");
  await app.faces("4 4 4 4");
  await app.press("Too weak");
  await app.tab("Log");
  await expect(app.main).toContainText("Simple Counter is too weak");
});

test("the area that the caster stands in follows the group's table", async ({ app, page }) => {
  await app.open("#/rip/house-rules");
  await app.tap(page.locator(".card", { has: page.getByRole("heading", { name: /^Areas/ }) }).getByText("Edit the table"));
  await app.unfold(/^Normal/);
  await app.type("Most dice", 7);
  await app.tab("Scene");
  await expect(app.field("Most dice here")).toHaveValue("7");
  await app.reload();
  await expect(app.field("Most dice here")).toHaveValue("7");
  await expect(page.getByRole("radio", { name: "Normal" })).toBeChecked();
});

test("a target's will-power enters the odds and the link, and is rolled on real dice", async ({ app, friend }) => {
  await app.open("#/rip/scene");
  await app.type("Pool now", 8);
  await app.tab("Spells");
  await app.press(/^Suggestion/);
  await app.type("From the pool", 8);
  await app.type("Dice to draw", 0);
  await app.shows({ Chance: "75.0%" });
  // Against power 4, will-power 2 keeps the worst of three dice, and resists one time in eight.
  await app.type("Target’s will-power", 2);
  await app.shows({ Chance: "65.6%" });
  await app.tick("I roll real dice");
  await app.press("Cast");
  await app.faces("2 4");
  await expect(app.dock).toContainText("will-power test");
  await app.faces("4 5 6");
  await expect(app.dock.locator(".headline")).toHaveText("It is resisted");
  await app.press("Undo");
  await friend.open(await app.share());
  await friend.shows({ Chance: "65.6%" });
});

test("a wish opens a grimoire spell with its figures and a wager, and a new spell is no error", async ({ app, page }) => {
  await app.open("#/rip");
  await app.type("Describe a spell", "fire bolt at 50 yards");
  await app.tap(page.getByRole("list", { name: "Matching spells" }).getByRole("button").first());
  await expect(app.field("Range").locator("option:checked")).toHaveText(/^100 m/);
  await expect(app.field("Dice to draw")).toHaveValue("5");
  await app.press("New spell");
  await expect(app.main).toContainText("Tap a magic");
  await expect(app.alert("sub-element")).toHaveCount(0);
});

test("on the Party page a favourite and Cast are a whole turn, and the damage lands", async ({ app }) => {
  await app.open("#/rip");
  await app.tick("I roll real dice");
  await app.follow("Party");
  await app.press("Add someone");
  await app.press(/^Add Thessaly/);
  await app.tick("Bystander");
  await app.type("Name", "Goblin");
  await app.type("Hit points", 10);
  await app.type("Resistance", 0);
  await app.press("Add");
  await app.press("Lightning bolt");
  await app.tick("Goblin");
  await app.press("Cast");
  // Power 3, a test on two dice, and the goblin's worst of four.
  await app.faces("2 3 4 5", "1 4", "6 6 6 3");
  await expect(app.combatants.last()).toContainText("7 of 10");
});
