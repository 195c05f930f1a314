import { expect, test } from "./support/app.js";
import { reach, Thumb } from "./support/thumb.js";

const top = async (control) => (await control.boundingBox()).y;

test.beforeEach(({ app }) => app.open("#/conquest"));

test("a double tap casts once, and two taps cast twice", async ({ app, page }) => {
  const thumb = await Thumb.on(page);
  await thumb.doubleTap(await reach(app.button("Cast")));
  await app.shows({ "Mana left": 35 });
  await thumb.tap(await reach(app.button("Cast")));
  await app.shows({ "Mana left": 10 });
});

test("a stepper takes every tap, however quick", async ({ app, page }) => {
  await (await Thumb.on(page)).doubleTap(await reach(app.button("Increase Extra points")));
  await app.shows({ Cost: 27 });
});

test("a correction applies when the typing ends, and the prompt that follows leaves it in place", async ({ app }) => {
  await app.type("Target Resistance", 70);
  await app.tick("I roll real dice");
  await app.press("Cast");
  await app.faces("96", "9");
  // 96 + 9 + 59 - 70.
  await expect(app.dock.locator(".total")).toHaveText("94");
  await app.unfold("Working and corrections");
  await app.type("Modifier was", 20);
  await app.faces("1 2 3");
  await expect(app.dock.locator(".total")).toHaveText("114");
});

test("a tapped figure is replaced by what is typed", async ({ app, page }) => {
  await app.tab("Caster");
  await expect(app.field("Creation")).toHaveValue("50");
  await app.tap(app.field("Creation"));
  await page.keyboard.type("48");
  await expect(app.field("Creation")).toHaveValue("48");
});

test("Undo takes back a Matrix tapped after a cast, and then the cast", async ({ app }) => {
  await app.press("Cast");
  await app.tick("Air");
  await app.reload();
  await app.press("Undo");
  await app.shows({ Cost: 25, "Mana left": 35 });
  await app.press("Undo");
  await app.shows({ "Mana left": 60 });
});

test("a removed helper comes back, and the focus stays on the page", async ({ app, page }) => {
  await app.pick("Cast it as", "Ritual");
  await app.press("Add a helper");
  await app.type("Name", "Ansa");
  await app.press(/^Remove/);
  await expect(app.field("Name")).toBeHidden();
  await expect(page.locator("main :focus")).toHaveCount(1);
  await app.press("Undo");
  await expect(app.field("Name")).toHaveValue("Ansa");
});

test("a control stays under the finger when something opens above it", async ({ app, page }) => {
  const control = app.button("Increase Creatures");
  const [thumb, point] = [await Thumb.on(page), await reach(control)];
  const before = await top(control);
  for (let taps = 0; taps < 12; taps++) await thumb.tap(point);
  await expect(app.alert(/It needs \d+ Mana/)).toBeVisible();
  expect(await top(control)).toBeCloseTo(before, 0);
});

test("a link opens in view", async ({ app }) => {
  await app.share();
  await expect(app.field("Link")).toBeInViewport({ ratio: 0.9 });
});

test("a spell that was taken apart, put together and opened again can still be changed", async ({ app }) => {
  await app.type("Spell name", "Spark");
  await app.press("Save spell");
  await app.press("Fire bolt");
  await app.tick("Fire", false);
  await app.tick("Fire");
  await app.field("Fire form").selectOption({ index: 1 });
  await app.shows({ Cost: 25 });
  await app.press("Fire bolt");
  await app.field("Fire form").selectOption({ index: 0 });
  await expect(app.button("Undo")).toContainText("Fire form");
});
