// Sword World's whole list, and lists as people publish them.
import { expect, test } from "./support/app.js";

const card = (app, name) => app.press(new RegExp(`^${name} \\d\\S* MP`));

test("every card is filtered by class, level and kind, and says where its figures are from", async ({ app, page }) => {
  await app.open("#/swordworld/spells");
  await app.unfold("Every card");
  await expect(app.main).toContainText("Sword World Translation Project");
  await app.pick("Cards of", "Fairy Tamer");
  await app.pick("Cards at", "Level 3");
  await app.pick("Cards for", "Attack");
  await expect(page.locator(".hand span")).toHaveText(["Earth Hammer", "Ice Bolt", "Windcutter"]);
  await card(app, "Ice Bolt");
  await expect(page.locator(".card-face")).toContainText("range: 10 m");
  await expect(page.locator(".card-face")).toContainText("Figures from edition 2.5");
  await expect(app.main).toContainText("It needs Fairy Tamer level 3. You have none.");
});

test("a buff from the list expires by itself", async ({ app }) => {
  await app.open("#/swordworld");
  await app.tick("I roll real dice");
  await card(app, "Vitality");
  await app.press("Cast");
  await app.faces("3 4");
  await app.tab("Scene");
  await expect(app.main).toContainText("MeFortitude +2");
  await app.type("Move it on by", 18);
  await app.press("Round");
  await expect(app.dock).toContainText("Vitality ends on Me");
});

test("a wish finds a card, and its figures take the caster's Metamagic", async ({ app, page }) => {
  await app.open("#/swordworld");
  await app.unfold("Stance and feats");
  await app.tick("Metamagic/Targets");
  await app.type("Describe a spell", "magic missile on 3 goblins");
  await app.tap(page.getByRole("list", { name: "Matching spells" }).getByRole("button", { name: /^Energy Bolt/ }));
  await app.shows({ Cost: 15 });
});

test("a published list is imported, and its range of MP asks at the cast", async ({ app }) => {
  await app.open("#/swordworld/import");
  await app.upload("Open a CSV file", "%PDF-1.7");
  await expect(app.alert("That is a PDF")).toBeVisible();
  await app.type("Paste the cells", "name\ttradition\tlevel\tcost\tduration\n"
    + "Surge†\tTruespeech\t1\tMP8-12\tUntil dawn\nSleep*\tTruespeech\t1\tMP5\t\nJig\tSpellsong\t1\t1\t");
  await expect(app.main).toContainText("1 new, 0 corrected, 1 already listed");
  await expect(app.main).toContainText("Skipped 1 row");
  await app.press("Import 1 card");
  await app.tab("Build");
  await card(app, "Surge");
  await expect(app.main).toContainText("Until dawn");
  await app.type("MP to spend", 11);
  await app.shows({ Cost: 11 });
  await app.press("Cast");
  await app.shows({ "MP left": 19, Cost: 8 });
});

test("a list whose kana and accents are decomposed reads as the composed one", async ({ app }) => {
  const list = "Name,Class,Level,MP\nÉclair,コンジャラー,1,4";
  await app.open("#/swordworld/import");
  await app.upload("Open a CSV file", list.normalize("NFD"));
  await app.press("Import 1 card");
  for (const form of ["NFC", "NFD"]) {
    await app.type("Paste the cells", list.normalize(form));
    await expect(app.main).toContainText("0 new, 0 corrected, 1 already listed");
    await app.press("Clear");
  }
});
