import { expect, test } from "./support/app.js";

test.beforeEach(({ app }) => app.open("#/conquest"));

test("a first visit casts, keeps the cast through a reload, and undoes it", async ({ app }) => {
  await app.shows({ Cost: 25, Chance: "64.0%", "Fumble chance": "2.0%", "Mana left": 60 });
  await app.press("Cast");
  await app.shows({ "Mana left": 35, "Fatigue left": 25 });
  const total = await app.dock.locator(".total").textContent();
  await app.reload();
  await app.shows({ "Mana left": 35 });
  await expect(app.dock.locator(".total")).toHaveText(total);
  await app.press("Undo");
  await app.shows({ "Mana left": 60, "Fatigue left": 30 });
  await app.tab("Log");
  await expect(app.main).toContainText("Nothing yet");
});

test("the builder reprices as it is changed, and keeps the draft", async ({ app }) => {
  await app.pick("Range", "150 yards");
  await app.shows({ Cost: 33, Chance: "62.0%" });
  await app.tick("Control");
  await app.type("Target Resistance", "１０");
  await app.shows({ Cost: 27, Chance: "39.0%" });
  await app.tick("Air");
  await expect(app.main).toContainText("Fire + Air: lightning");
  await app.reload();
  await app.shows({ Cost: 37 });
  await app.tap(app.button("inferred").first());
  await expect(app.main).toContainText("a half, a third and a quarter of the area bought");
});

test("an illegal spell says why, and the GM can overrule and reprice it", async ({ app }) => {
  await app.tick("Mind");
  await expect(app.alert("Fire and Mind do not combine.")).toBeVisible();
  await app.press("Cast");
  await app.shows({ "Mana left": 60 });
  await app.press("Overrule");
  await app.unfold("GM’s adjustments");
  await app.press("Increase Replace cost");
  await app.shows({ Cost: 52 });
  await app.type("Replace cost", 20);
  await app.type("Add to cost", "−5");
  await app.press("Cast");
  await app.shows({ Cost: 15, "Mana left": 45 });
});

test("an impossible figure gets a message at its field, and no total", async ({ app }) => {
  for (const figure of ["-1", "", "lots", "2.5", "99999999999999999999"]) {
    await app.type("Dice", figure);
    await expect(app.alert(/^Dice (must be|needs a whole number) from 0 to 500/)).toBeVisible();
    await app.shows({ Cost: "–", Chance: "–" });
  }
  await app.press("Cast");
  await app.shows({ "Mana left": 60 });
  // Its first digits were possible figures, but they are not kept.
  await app.type("Dice", "");
  await app.field("Dice").pressSequentially("4000");
  await app.reload();
  await app.shows({ Cost: 25 });
});

test("a negative figure can be entered by touch", async ({ app }) => {
  await app.type("Roll modifier", 20);
  await app.button("Change the sign of Roll modifier").tap();
  await app.button("Decrease Roll modifier").tap();
  await app.shows({ Chance: "43.0%" });
});

test("real dice survive a reload, and a correction keeps the faces", async ({ app }) => {
  await app.tick("I roll real dice");
  await app.press("Cast");
  await app.faces("101");
  await expect(app.alert("A d100 cannot show 101.")).toBeVisible();
  await app.faces("47");
  await app.reload();
  await expect(app.dock).toContainText("Damage: roll 3d6");
  for (const face of ["6", "2", "3"]) await app.press(face);
  await expect(app.dock).toContainText("106 · Beats a Resistance of up to 10");
  await app.unfold("Working and corrections");
  await app.type("Resistance was", 11);
  await expect(app.dock).toContainText("It fails Total 95 · Fails by 1 Needed 96 or more");
  await app.type("Modifier was", 1);
  await expect(app.dock).toContainText(/It works: 11 damage Total 96 · Success Needed 96 or more/);
  await app.shows({ "Mana left": 35 });
});

test("a fumble changes nothing until the GM confirms it", async ({ app }) => {
  await app.tick("I roll real dice");
  await app.press("Cast");
  await app.faces("3", "80", "4");
  await expect(app.dock).toContainText("−18 · Probably a fumble");
  await expect(app.dock).toContainText("It costs 5 Mana.");
  await app.shows({ "Mana left": 35 });
  await app.press("Confirm the fumble");
  await app.shows({ "Mana left": 30 });
});

test("an evening: components, favourites, concentration, rest, and Undo all the way back", async ({ app }) => {
  await app.tick("I roll real dice");
  await app.press(/^Sulphur/);
  await app.shows({ Cost: 15, Chance: "67.0%" });
  await app.press("Cast");
  await app.faces("20");
  await expect(app.button(/^Sulphur/)).toContainText("1 left");

  await app.tab("Spells");
  await app.press(/^Shield of force/);
  await app.press("Save spell");
  await app.press("Cast");
  await app.faces("90", "1");
  await app.shows({ "Mana left": 25, "Fatigue left": 23 });
  await app.press("Next round");
  await app.shows({ "Fatigue left": 22 });

  // A favourite, with a range for this cast alone.
  await app.press("Fire bolt");
  await app.press("Decrease Range");
  await app.press("Cast");
  await app.faces("10");
  await app.shows({ "Mana left": 2 });
  await app.tab("Spells");
  await expect(app.button(/^Fire bolt 25 Mana .* 25 yards/)).toContainText("It needs 25 Mana and 2 is left");

  await app.tab("Scene");
  await expect(app.main).toContainText("24 s left");
  await app.press("Minute");
  await expect(app.dock).toContainText("Shield of force ends");
  await app.shows({ "Fatigue left": 14, "Game time": "Day 1, 08:01:06" });
  await app.press("Rest");
  await app.shows({ "Mana left": 60, "Fatigue left": 30 });

  await app.tab("Log");
  expect(await app.download("Download the log")).toContain("Fire bolt: 82, Fails by 14");
  const steps = [["Rest 8 hours", 2], ["Wait 1 min", 2], ["Fire bolt", 25], ["Range", 25], ["Open Fire bolt", 25], ["Wait 6 s", 25]];
  for (const [step, mana] of [...steps, ["Shield of force", 45], ["Save Shield of force", 45], ["Open Shield of force", 45], ["Fire bolt", 60]]) {
    await app.press("Undo");
    await expect(app.dock).toContainText(`Undone: ${step}`);
    await app.shows({ "Mana left": mana });
  }
  await app.tab("Build");
  await expect(app.button(/^Sulphur/)).toContainText("2 left");
});

test("a ritual with a helper resumes at the same step after a reload", async ({ app }) => {
  await app.tab("Spells");
  await app.press(/^Ancestral ward/);
  await app.pick("Cast it as", "Ritual");
  await app.shows({ Cost: 114 });
  await app.press("Learn this ritual");
  await app.press("Add a helper");
  await app.type("Name", "Ansa");
  await app.type("Maximum Mana", 100);
  await expect(app.alert("needs 114 Mana and raises 110")).toBeVisible();
  await app.press(/^Sulphur \+10/);
  await expect(app.main).toContainText(/You\s*54 Mana\s*Ansa\s*50 Mana\s*The objects\s*10 Mana.*1 h 40 min/);
  await expect(app.main).toContainText("gives 50 of their 100 Mana");
  await app.tick("I roll real dice");
  await app.press("Cast");

  await app.press("Roll this stage");
  await app.faces("20");
  await app.reload();
  await app.shows({ "Stage done": "60%", "Mana left": 60 });
  await expect(app.main).toContainText(/when the casting begins.*Ansa\s*50 Mana/);
  await app.press("Roll the rest");
  await app.faces("15", "60");
  await app.reload();
  await app.faces("60", "60", "67");
  await expect(app.dock).toContainText(/96 · Beats a Resistance of up to 0.*Ansa gives 50 Mana/);
  await app.shows({ "Mana left": 6, "Fatigue left": 20, "Game time": "Day 1, 10:10:00" });
  await expect(app.main).toContainText(/7 d left.*Ansa\s*50 of 100 Mana/);
  await app.press("Resisted");
  await expect(app.dock).toContainText("It fails Total 96 · Resisted, says the GM");
  await expect(app.main).not.toContainText("7 d left");
  await expect(app.main).toContainText("50 of 100 Mana");
});

test("a runic item is cut, charged over two sittings, and released", async ({ app }) => {
  await app.tick("I roll real dice");
  await app.pick("Cast it as", "Runic item");
  await app.type("The item", "Ash wand");
  await app.press("Cast");
  const cut = async (face) => {
    await app.press(/^Roll Rune Casting/);
    await app.faces(face);
  };
  await cut("56");
  await cut("56");
  await app.type("Mana to give", 10);
  await app.press(/^Charge/);
  await app.reload();
  await expect(app.main).toContainText("10 of 25");
  await app.press(/^Charge/);
  await cut("56");
  await cut("58");
  await app.press("Release");
  await app.faces("1 2 3");
  await expect(app.dock).toContainText(/Released: 6 damage.*Charge 25 → 0/);
  await app.shows({ "Mana left": 35, "Fatigue left": 25 });
});

test("another spell starts with no Resistance or modifier", async ({ app }) => {
  await app.type("Target Resistance", 10);
  await app.type("Roll modifier", 5);
  await app.shows({ Chance: "59.0%" });
  await app.tab("Spells");
  await app.press(/^Fire bolt 25 Mana · 64.0% .* 25 yards/);
  await app.shows({ Chance: "64.0%" });
});

test("a maximum that the attributes give is shown, and steps from there", async ({ app }) => {
  await app.tab("Caster");
  await app.unfold("Attributes");
  for (const name of ["Reasoning", "Willpower", "Wyrding", "Intuition"]) await app.type(name, 64);
  for (const [name, figure] of [["Mana at creation", (3 * 64) / 4], ["Maximum Fatigue", 64 / 2]]) {
    await app.type(name, "");
    await app.field(name).blur();
    await expect(app.field(name)).toHaveAttribute("placeholder", String(figure));
    await app.press(`Increase ${name}`);
    await expect(app.field(name)).toHaveValue(String(Number(figure) + 1));
  }
});

test("a rune's charge can be typed in", async ({ app }) => {
  await app.tick("I roll real dice");
  await app.pick("Cast it as", "Runic item");
  await app.press("Cast");
  for (const face of ["56", "56"]) {
    await app.press(/^Roll Rune Casting/);
    await app.faces(face);
  }
  await expect(app.button(/^Roll Rune Casting/)).toBeHidden();
  await app.unfold("More");
  await app.type("Mana stored", 500);
  await expect(app.alert("Mana stored must be from 0 to 25.")).toBeVisible();
  await app.type("Mana stored", 25);
  await expect(app.button(/^Roll Rune Casting/)).toBeVisible();
});

test("a suggestion gives the figures that it states", async ({ app }) => {
  await app.press("Use Charcoal ×2, Sulphur: 5 Mana, 69.0%");
  await app.shows({ Cost: 5, Chance: "69.0%" });
  await app.unfold("Trade-offs");
  await app.press("Use nothing from the pouch 25 Mana, 64.0%");
  await app.type("Chance wanted", 65);
  await app.press("Trim to 10 yards: 23 Mana, 65.0%");
  await app.shows({ Cost: 23, Chance: "65.0%" });
});

test("the reference is searched", async ({ app }) => {
  await app.tab("Rules");
  await app.type("Search the rules", "LAVA");
  await expect(app.main.getByRole("group")).toHaveText([/^Combining Matrixes.*Earth \(lava\)/]);
});

test("the ledger and the gauge catch up with a run of quick taps", async ({ app, page }) => {
  await expect(app.main.getByRole("row", { name: "Cost 25 Mana" })).toBeVisible();
  // Three more points of damage at 1 Mana each, all within one frame.
  await app.button("Increase Extra points").evaluate(async (button) => {
    for (let tap = 0; tap < 3; tap++) await button.click();
  });
  await app.shows({ Cost: 28 });
  await expect(app.main.getByRole("row", { name: "Cost 28 Mana" })).toBeVisible();
  await expect(page.getByRole("banner")).toContainText("→ 32");
});

test("a refused figure among the GM’s adjustments still bars the cast after a tap elsewhere", async ({ app }) => {
  await app.unfold("GM’s adjustments");
  await app.type("Add to cost", "lots");
  await app.press("Increase Dice");
  await app.shows({ Cost: "–" });
  await app.press("Cast");
  await expect(app.alert("Correct the marked figure first.")).toBeVisible();
  await app.shows({ "Mana left": 60 });
});

test("an open-ended roll shows the dice so far, and an unreachable chance says so", async ({ app }) => {
  await app.unfold("Trade-offs");
  await app.type("Chance wanted", 99);
  await expect(app.main).toContainText("No trim reaches the 99% that you want.");
  await app.tick("I roll real dice");
  await app.press("Cast");
  await app.faces("97");
  await expect(app.dock).toContainText("So far 97, and the roll goes on.");
});

test("lasting damage comes each round until everyone leaves, and the GM's word is logged", async ({ app }) => {
  await app.tick("I roll real dice");
  await app.tab("Spells");
  await app.press(/^Choking fumes/);
  await app.press("Cast");
  await app.faces("90", "1 2", "4");
  await expect(app.dock).toContainText("Ask the GM if it works: 3 damage");
  await app.press("Not resisted");
  await expect(app.dock).toContainText("It works: 3 damage");
  await app.press("Next round");
  await app.faces("4 3");
  await expect(app.dock).toContainText("6 s later: 7 damage from Choking fumes");
  await app.tab("Scene");
  await app.tick("Everyone has left");
  await expect(app.button("Next round")).toBeHidden();
  await app.tab("Log");
  await expect(app.main).toContainText(/Everyone has left its area.*7 damage.*Success, says the GM/);
});

test("an item holds two spells on one store", async ({ app }) => {
  await app.pick("Cast it as", "Runic item");
  await app.type("The item", "Ash wand");
  await app.tick("Already made");
  await app.press("Cast");
  await app.tab("Spells");
  await app.press(/^Witchlight/);
  await app.pick("Cast it as", "Runic item");
  await app.pick("Goes on", "Ash wand");
  await app.tick("Already made");
  await app.press("Cast");
  await expect(app.main).toContainText("56 of 56");
  await app.press("Release Witchlight");
  await expect(app.main).toContainText("25 of 56");
  await app.unfold("More");
  await app.tick("Attuned");
  await expect(app.dock).toContainText("You are attuned to it");
});

test("the pools follow the sheet once the typing ends, and a tattoo meets its Resistance", async ({ app }) => {
  await app.tab("Caster");
  await app.type("Mana now", 61);
  await expect(app.alert("Mana now must be from 0 to 60.")).toBeVisible();
  await app.type("Mana now", 45);
  await app.type("Mana at creation", 100);
  await app.type("Maximum Fatigue", 40);
  await app.shows({ "Fatigue left": 40, "Mana left": 45 });
  await app.unfold("Attributes");
  await app.type("Own Resistance", 15);
  await app.type("Mana at creation", 20);
  await app.shows({ "Mana left": 20 });
  await app.tab("Build");
  await app.pick("Cast it as", "Tattoo");
  await app.shows({ Chance: "28.0%" });
  await expect(app.field("Target Resistance")).toHaveAttribute("placeholder", "15");
});

test("planning a known ritual and saving it leaves the saved spell alone", async ({ app }) => {
  await app.pick("Range", "150 yards");
  await app.pick("Cast it as", "Ritual");
  await app.press("Learn this ritual");
  await app.tab("Spells");
  await app.unfold("Fire bolt");
  await app.press("Plan this ritual");
  await app.press("Save spell");
  await app.tab("Spells");
  await expect(app.button(/^Fire bolt 25 Mana/).first()).toBeVisible();
  await expect(app.button(/^Fire bolt \(ritual\) 33 Mana/)).toBeVisible();
});

test("a wish becomes a priced spell, and a new spell raises no error", async ({ app, page }) => {
  await app.type("Describe a spell", "lightning at 50 yards on 2 goblins");
  await app.tap(page.getByRole("list", { name: "Matching spells" }).getByRole("button", { name: /^Lightning/ }));
  // Air and Fire by Creation 24, two creatures as six 12, the range 8 and 2d10 5.
  await app.shows({ Cost: 49, Chance: "68.0%" });
  await app.press("New spell");
  await app.tick("Control");
  await app.tick("Mind");
  await app.shows({ Cost: 20 });
  await expect(app.field("Mind form").locator("option:checked")).toHaveText(/^Human mind/);
  await expect(app.alert(/./)).toHaveCount(0);
});

test("one fireball meets each target's own Resistance, and the GM's word lands the rest", async ({ app, page }) => {
  await app.tick("I roll real dice");
  await app.type("Describe a spell", "fireball");
  await app.tap(page.getByRole("list", { name: "Matching spells" }).getByRole("button", { name: /^Fireball/ }));
  await app.press("Save spell");
  await app.tab("Caster");
  await app.type("Attribute bonus", 1);
  await app.open("#/party");
  for (const [name, resistance] of [["Rat", 5], ["Ogre", 30], ["Imp", ""]]) {
    await app.press("Add someone");
    await app.tick("Bystander");
    await app.type("Name", name);
    await app.type("Resistance", resistance);
    await app.press("Add");
  }
  await app.press(/^Fireball/);
  for (const name of ["Several", "Rat", "Ogre", "Imp"]) await app.tick(name);
  // 50 + 15 + 1 − 8, less each Resistance.
  await expect(app.dock).toContainText("Rat 58.0% · Ogre 33.0% · Imp at best 63.0%");
  await app.press("Cast");
  await app.faces("50", "6 2 3");
  await expect(app.dock).toContainText("Rat takes 11 damage");
  await expect(app.dock).not.toContainText("Imp takes");
  await app.press("Not resisted");
  await expect(app.dock).toContainText("It works on 2 of 3: 11 damage");
  await expect(app.dock).toContainText("Imp takes 11 damage");
  await app.unfold("Working and corrections");
  await app.type("Resistance of Ogre was", 12);
  await expect(app.dock).toContainText("Ogre takes 11 damage");

  await app.open("#/conquest");
  await expect(app.main).toContainText("Rat (Resistance 5), Ogre (Resistance 30), Imp (secret)");
  await app.press("Stop aiming");
  await expect(app.main).not.toContainText("Aimed from");
});
