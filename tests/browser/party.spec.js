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
