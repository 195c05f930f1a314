import { expect, test } from "./support/app.js";

const matches = (app) => app.page.getByRole("list", { name: "Matching spells" }).getByRole("button");
const describe = (app, wish) => app.type("Describe a spell", wish);

test("a spell is found as soon as it is saved, and its name stays text", async ({ app, page }) => {
  await app.open("#/conquest");
  await describe(app, "zorblat");
  await expect(app.main.getByText("Say what it should do")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(app.field("Describe a spell")).toHaveValue("");
  await app.type("Spell name", "<i>Zorblatt</i>");
  await app.press("Save spell");
  await describe(app, "zorblat");
  await expect(matches(app)).toHaveText([/^<i>Zorblatt<\/i> your spellbook/]);
  await app.press("Clear the description");
  await expect(matches(app)).toHaveCount(0);
});
