import { expect, test } from "./support/app.js";

test("an empty page says what to do, and a sample stays out until it is added", async ({ app }) => {
  await app.open("#/conquest");
  await app.follow("Party");
  await expect(app.main).toContainText("Nobody is here yet.");
  await app.press("Add someone");
  await app.press(/^Add Maren/);
  await expect(app.combatants).toHaveText([/Maren/]);
});

test("a card shows effects and dangers, and the clock moves for everyone until Undo", async ({ app }) => {
  await app.open("#/conquest/spells");
  await app.press(/^Shield of force/);
  await app.tick("I roll real dice");
  await app.press("Cast");
  await app.faces("90", "6");
  await app.tab("Caster");
  await app.newCaster();
  await app.open("#/party");
  await expect(app.combatants).toHaveText([/Concentrating.*Shield of force.*1 min left/, /New caster/]);
  await app.press("Round");
  await expect(app.main).toContainText(/Fatigue 25.*54 s left/);
  await app.shows({ "Game time": "Day 1, 08:00:06", Round: 2 });
  await app.press(/^Maren/);
  await app.follow("Party");
  await app.press("Undo");
  await app.shows({ "Game time": "Day 1, 08:00:00", Round: 1 });
});

// A Master of either archetype has Creation 85, their best Matrix at 35, Resistance 27 and 100 Mana.
// Dart of flame costs 3 × 4 + 4 + 6 + 3 = 25 and Force blast 3 × 4 + 4 + 4 + 3 = 23. A quarter of that comes off the roll.
const DART = { name: "Dart of flame", cost: 25, bonus: 85 + 35 - 6 - 27 };
const BLAST = { name: "Force blast", cost: 23, bonus: 85 + 35 - 5 - 27 };
const TURNS = [
  ["Ana", DART, "Cultist 1"],
  ["Bo", DART, "Cultist 2"],
  ["Cultist 1", BLAST, "Ana"],
  ["Cultist 2", BLAST, "Bo"],
  ["Cultist 3", BLAST, "Ana"],
];

const sum = (faces) => faces.reduce((total, face) => total + face, 0);
const openEnded = ([first, ...more]) => (first <= 5 ? first - sum(more) : first + sum(more));

async function facesOf(app, purpose) {
  const dice = app.dock.locator(".roll", { hasText: purpose }).locator(".die");
  return (await dice.allTextContents()).map(Number);
}

test("two players and three cultists fight four rounds, across a reload, in fifty taps", async ({ app, friend, page }) => {
  test.slow();
  for (const name of ["Ana", "Bo"]) {
    await friend.open("#/conquest/new-caster");
    await friend.press(/^Elementalist/);
    await friend.type("Caster name", name);
    await friend.tick("Master");
    await friend.press("Create");
    await friend.tab("Caster");
    await app.open(await friend.share());
    await app.press("Accept");
  }
  let taps = 0;
  const tap = async (control) => {
    taps++;
    await app.tap(control);
  };
  const card = (name) => app.combatants.filter({ has: page.getByText(name, { exact: true }) });
  await app.open("#/party");
  await app.press("Add someone");
  await app.pick("Archetype", "Cultist");
  await app.tick("Master");
  await app.type("How many", 3);
  await app.press("Add");
  const damage = Object.fromEntries(TURNS.map(([name]) => [name, 0]));
  for (let round = 1; round <= 4; round++) {
    if (round === 3) await app.reload();
    for (const [caster, spell, target] of TURNS) {
      await tap(card(caster).getByRole("button", { name: spell.name, exact: true }));
      if (round === 1) await tap(app.dock.getByRole("checkbox", { name: target, exact: true }));
      await app.shows({ Round: round, Cost: spell.cost });
      await tap(app.button("Cast"));
      await expect(card(caster)).toContainText(`Mana ${100 - round * spell.cost} of 100`);
      const total = openEnded(await facesOf(app, "Casting roll")) + spell.bonus;
      await expect(app.dock.locator(".total")).toHaveText(String(total).replace("-", "−"));
      // One die for each 5 points of the Matrix.
      const wounds = await facesOf(app, "Damage");
      expect(wounds).toHaveLength(total >= 96 ? 7 : 0);
      damage[target] += sum(wounds);
      if (damage[target] > 0) await expect(card(target)).toContainText(`· ${damage[target]} damage`);
    }
  }
  expect(taps).toBeLessThanOrEqual(50);
  await app.shows({ "Game time": "Day 1, 08:00:18" });
  await app.press("Rest everyone");
  await expect(app.combatants).toHaveText(Array(5).fill(/Mana 100 of 100/));
  for (let step = 0; step < 2; step++) await app.press("Undo");
  await expect(card("Cultist 3")).toContainText("Mana 31 of 100");
  await app.unfold("Log");
  await expect(app.main.locator(".logged").first()).toContainText("Cultist 2: Force blast");
});

test("an encounter is saved, fought and reset", async ({ app }) => {
  await app.open("#/party");
  await app.press("Add someone");
  await app.pick("Archetype", "Cultist");
  await app.type("Hit points", 30);
  await app.press("Add");
  await app.unfold("Encounters");
  await app.type("Encounter name", "Crypt");
  await app.press("Save encounter");
  await app.press("Force blast");
  await app.press("Cast");
  await expect(app.combatants).toHaveText([/Mana 22 of 45/]);
  await app.press("End the encounter");
  await expect(app.combatants).toHaveCount(0);
  await app.press(/^Start Crypt/);
  await app.press("Edit the card of Cultist");
  await app.type("Damage taken", 12);
  await app.press("Reset the encounter");
  await expect(app.combatants).toHaveText([/Hit points 30 of 30.*Mana 45 of 45/]);
});

async function aimMarenAtHerself(app) {
  await app.follow("Party");
  await app.press("Add someone");
  await app.press(/^Add Maren/);
  await app.press("Fire bolt");
  await app.tick("Maren");
}

test("the chance follows a change to the target's card", async ({ app }) => {
  await app.open("#/conquest");
  await aimMarenAtHerself(app);
  await app.press("Edit the card of Maren");
  // With a bonus of 59 she needs 37 or more, and each point of Resistance takes one from that chance.
  for (const [resistance, chance] of [[0, "64.0%"], [10, "54.0%"]]) {
    await app.type("Resistance", resistance);
    await app.shows({ Chance: chance });
  }
});

test("a spell that is aimed here lands from its caster's own page, and follows Undo and Redo there", async ({ app, page }) => {
  await app.open("#/conquest");
  await app.tick("I roll real dice");
  await aimMarenAtHerself(app);
  await app.follow("Change it");
  await app.type("Target Resistance", 0);
  await app.press("Cast");
  await app.faces("80", "3 3 3");
  await expect(page.getByText("Maren takes 9 damage.")).toBeVisible();
  await app.press("Undo");
  const other = await app.newTab("#/party");
  await expect(other.combatants).not.toContainText(["9 damage"]);
  await app.press("Redo");
  await expect(other.combatants).toContainText(["9 damage"]);
});
