import { expect, test } from "./support/app.js";

test.beforeEach(({ app }) => app.open("#/conquest"));

test("a result leads with its outcome, takes under a third of the phone, and stays on its tab", async ({ app, page }) => {
  await app.tick("I roll real dice");
  await app.press("Cast");
  await app.faces("64", "6 2 3");
  const result = page.locator(".result");
  await expect(result).toContainText(/Ask the GM if it works: 11 damage.*123.*Mana 60 → 35/);
  expect((await result.boundingBox()).height).toBeLessThan(740 / 3);
  await app.tab("Caster");
  await expect(result).toBeHidden();
});

test("the header forecasts only while a spell is being built", async ({ app, page }) => {
  const header = page.getByRole("banner");
  await expect(header).toContainText("→ 35");
  await app.press("Cast");
  await app.shows({ "Mana left": 35 });
  await expect(header).not.toContainText("→");
  await app.press("Increase Extra points");
  await expect(header).toContainText("→ 9");
  await app.tab("Scene");
  await expect(header).not.toContainText("→");
});

test("a question for the GM is in view, on every tab", async ({ app }) => {
  await app.tick("I roll real dice");
  await app.press("Cast");
  await app.faces("3", "80", "4");
  for (const tab of ["Build", "Spells", "Scene", "Caster", "Dice"]) {
    await app.tab(tab);
    await expect(app.button("Confirm the fumble")).toBeInViewport({ ratio: 1 });
  }
});

test("a prompt says which stage it is for, and how the last went", async ({ app }) => {
  await app.pick("Cast it as", "Ritual");
  await app.press("Learn this ritual");
  await app.tick("I roll real dice");
  await app.press("Cast");
  await app.press("Roll the rest");
  await expect(app.dock).toContainText("Preparing the site, 0% done");
  await app.faces("20");
  await expect(app.dock).toContainText("Preparing the site, 60% done. Preparing the site rolled 60");
});

test("waits in which nothing happened are one line of the Log", async ({ app }) => {
  await app.tab("Scene");
  for (let waits = 0; waits < 3; waits++) await app.press("Minute");
  await app.tab("Log");
  await expect(app.main.locator(".idle")).toHaveText(["3 min passed, until Day 1, 08:03:00."]);
});
