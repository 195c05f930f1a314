import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";

const TRAY = "spellwright:tray:000000000000";

async function roll(app, faces, button = "Roll") {
  await app.type("My dice", faces);
  await app.press(button);
}

test("odds come before the roll, and real dice give the total", async ({ app }) => {
  await app.open("#/");
  await app.follow(/^Dice/);
  await app.type("Dice", "２Ｄ６ ＋ ３");
  await app.shows({ Average: 10, Range: "5 to 15", Chance: "–", Total: "–" });
  await app.type("Target", "１３");
  await app.shows({ Chance: "16.7%" });
  await app.tick("At most");
  await app.shows({ Chance: "91.7%" });
  await expect(app.page.locator(".histogram > div")).toHaveCount(11);
  await app.unfold("Table of odds");
  await expect(app.page.getByRole("row", { name: "10 16.7% 58.3% 58.3%" })).toBeVisible();

  await roll(app, "4 5");
  await app.shows({ Total: 12 });
  await expect(app.page.locator("[aria-live]", { hasText: "Success You rolled 12 and needed 13 or less" })).toBeVisible();
  await expect(app.field("My dice")).toHaveValue("");
});

test("Enter rolls the app's own dice", async ({ app }) => {
  await app.open("#/dice");
  await app.type("Dice", "1d6*100");
  await expect(app.page.locator(".histogram > div")).toHaveCount(6);
  await app.field("Dice").press("Enter");
  await expect(app.output("Total")).toHaveText(/^[1-6]00$/);
});

test("a pool is tapped in, and a forgotten modifier keeps the faces", async ({ app }) => {
  await app.open("#/dice");
  for (const key of ["d6", "−1", "d6", "d8"]) await app.press(key);
  await expect(app.field("Dice")).toHaveValue("2d6+1d8-1");
  await roll(app, "1 2 8");
  await app.shows({ Total: 10 });
  await app.press("Take off the last");
  await app.press("+1");
  await app.press(/^Keep the faces/);
  await app.shows({ Total: 12 });
  await expect(app.page.locator("summary", { hasText: "History" })).toHaveText(/^History\s*12$/);
  await app.press("d8");
  await expect(app.button(/^Keep the faces/)).toBeHidden();
  await app.press("Clear");
  await app.shows({ Average: "–" });
});

test("exploded, rerolled and dropped dice are marked", async ({ app }) => {
  await app.open("#/dice");
  await app.type("Dice", "3d6!r1kh3");
  await roll(app, "6 1 3 2 5");
  await expect(app.dock.locator(".die")).toHaveText(["6 exploded", "2 dropped", "1 rerolled", "5", "3"]);
});

test("the empty page says what to do, with even rows of examples", async ({ app }) => {
  await app.open("#/dice");
  await expect(app.dock).toContainText("Your total will appear here.");
  const examples = app.page.getByRole("group", { name: /^Or try/ }).getByRole("button");
  const widths = await examples.evaluateAll((all) => all.map((example) => example.clientWidth));
  expect(widths).toEqual(Array(6).fill(widths[0]));
  const target = await app.field("Target").boundingBox();
  await app.press("2d20kh1 keep the best");
  await app.shows({ Range: "1 to 20" });
  expect(await app.field("Target").boundingBox()).toEqual(target);
});

test("a result leads with its outcome, then the roll against what was needed", async ({ app }) => {
  await app.open("#/dice");
  await app.type("Dice", "2d20kh1+5");
  await app.type("Target", 15);
  await roll(app, "7 3");
  await expect(app.dock.locator(".outcome")).toHaveText(/^Failure You rolled 12 and needed 15 or more 2d20kh1\+5/);
});

test("a d20 has its own outline, which does not cut off its mark", async ({ app }) => {
  await app.open("#/dice");
  await app.type("Dice", "1d20!");
  await roll(app, "20 4");
  const marked = app.dock.locator(".marked").first();
  await expect(marked.locator(".die")).toHaveCSS("clip-path", /^polygon/);
  await expect(marked).toHaveCSS("clip-path", "none");
  expect(await marked.evaluate((die) => getComputedStyle(die, "::after").content)).toContain("!");
});

test("the keypad takes quick taps, and Roll does not", async ({ app }) => {
  await app.open("#/dice");
  const tapQuickly = async (name, times) => {
    const { x, y, width, height } = await app.button(name).boundingBox();
    const taps = Array.from({ length: times }, () => app.page.touchscreen.tap(x + width / 2, y + height / 2));
    await Promise.all(taps);
  };
  await tapQuickly("d6", 3);
  await expect(app.field("Dice")).toHaveValue("3d6");
  await tapQuickly("Roll", 2);
  await expect(app.page.locator("summary", { hasText: "History" })).toHaveText(/^History\s*\d+$/);
});

test("typing loses no keys while another tab types and rolls", async ({ app }) => {
  await app.open("#/dice");
  const other = await app.newTab("#/dice");
  await app.field("Dice").pressSequentially("2d6+");
  await expect(other.field("Dice")).toHaveValue("2d6+");
  await other.type("Dice", "1d4");
  await roll(other, "3");
  const history = app.page.locator("summary", { hasText: "History" });
  await expect(history).toContainText("3");
  await app.page.keyboard.type("1d8+10");
  await expect(app.field("Dice")).toHaveValue("2d6+1d8+10");
  await roll(app, "1 1 1");
  await expect(history).toContainText("13, 3");
  await expect(other.field("Dice")).toHaveValue("1d4");
});

test("faults are named, and nothing typed is lost", async ({ app }) => {
  await app.open("#/dice");
  const faults = { "2d6+*3": "character 5: expected a number", "1d1!": "never end", "k20@2": "never end", "6/(1d2-1)": "divide by zero" };
  for (const [dice, fault] of Object.entries({ ...faults, ["1+".repeat(400)]: "500 characters", "<b>": "character 1" })) {
    await app.type("Dice", dice);
    await expect(app.alert(fault)).toBeVisible();
    await app.press("Roll");
    await app.shows({ Total: "–", Average: "–" });
  }
  await expect(app.page.locator("mark")).toHaveText("<");
  await app.type("Dice", "2d6");
  for (const [faces, fault] of Object.entries({ "3 7": "cannot show 7", 3: "Too few", "1 2 3": "Too many", six: "not a face" })) {
    await roll(app, faces);
    await expect(app.alert(fault)).toBeVisible();
    await expect(app.field("My dice")).toHaveValue(faces);
    await app.shows({ Total: "–" });
  }
});

test("large rolls have odds, and the largest still roll", async ({ app }) => {
  await app.open("#/dice");
  for (const [dice, Average] of Object.entries({ "100d20": 1050, "20d6!": 84, "k20+5@10": 10.86 })) {
    await app.type("Dice", dice);
    await app.shows({ Average });
  }
  await app.type("Dice", "1000d1000kh500");
  await expect(app.main).toContainText("would take too long");
  await app.press("Roll");
  await expect(app.output("Total")).toHaveText(/^3\d{5}$/);
  await expect(app.dock).toContainText("800 more");
});

test("two rolls are compared", async ({ app }) => {
  await app.open("#/dice");
  await app.type("Dice", "1d6");
  await app.unfold("Compare");
  await app.type("Compare with", "1d4");
  await app.shows({ Higher: "58.3%", Equal: "16.7%", Lower: "25.0%" });
  await expect(app.page.locator(".histogram [data-rival]")).toHaveCount(4);
});

test("each game's own dice take one tap", async ({ app }) => {
  await app.open("#/dice");
  await app.type("Bonus", 49);
  const cases = [
    [/^Open-ended d100 54.0%/, "3 80", "−28", "Failure"],
    [/^Step dice/, "6 6 5", 14, "Critical success"],
    [/^Check/, "1 1", 7, "Automatic failure"],
    [/^Power table averages 10.86/, "5 5 4 6 3 4", 26, "Critical hit"],
    [/^Standard test 75.0%/, "2 5", 5, "Success"],
    [/^Mana draw 1.6%/, "6 6 6 1", 6, "Mana leaks"],
    [/^3d6 against skill 74.1%/, "2 3 4", 9, "Success, with a margin of 3"],
  ];
  for (const [button, faces, Total, verdict] of cases) {
    await roll(app, faces, button);
    await app.shows({ Total });
    await expect(app.dock.locator("strong")).toHaveText(verdict);
  }
});

test("a caster's question stays in view on their Dice tab", async ({ app }) => {
  await app.open("#/conquest");
  await app.tick("I roll real dice");
  await app.press("Cast");
  await app.tab("Dice");
  await expect(app.dock.getByLabel("My dice")).toBeInViewport();
  await app.press("Cancel");
  await expect(app.main.getByLabel("My dice")).toBeVisible();
});

test("a system's tab puts its own dice first", async ({ app }) => {
  await app.open("#/conquest");
  await app.tab("Dice");
  await expect(app.main.getByRole("heading", { level: 2 }).first()).toHaveText("Conquest");
  await roll(app, "97 10", /^Open-ended d100/);
  // Creation 50 and Fire 15, less a quarter of 25 Mana, make 59.
  await app.shows({ Total: 107 + 59 });
  await app.open("#/leyline/dice");
  await expect(app.main.getByRole("heading", { level: 2 }).first()).toHaveText("Ley line");
  await expect(app.button(/^Step dice/)).toContainText("7 + 3d6 - 10 (house dice)");
});

test("saved rolls and history survive a reload, another tab and a backup", async ({ app, friend }) => {
  await app.open("#/dice");
  const other = await app.newTab("#/dice");
  await app.type("Dice", "1d12+3");
  await app.unfold("Saved");
  await app.type("Name", "<i>Axe");
  await app.press("Save");
  await roll(app, "7");
  await other.type("Dice", "1d4");
  await roll(other, "2");

  await app.reload();
  await expect(app.field("Dice")).toHaveValue("1d4");
  await roll(app, "12", "<i>Axe 1d12+3");
  const history = (app) => app.page.locator("summary", { hasText: "History" });
  await expect(history(app)).toContainText("15, 2, 10");
  await app.unfold("History");
  await app.press("Clear the history");
  await app.press("Undo");
  await app.unfold("Saved");
  await app.press("Delete <i>Axe");
  await app.press("Undo");

  await app.open("#/data");
  const backup = await app.download("Back up everything");
  await friend.open("#/data");
  await friend.upload("Open a file", backup);
  await friend.press("Accept");
  await friend.open("#/dice");
  await expect(friend.button("<i>Axe 1d12+3")).toBeVisible();
  await expect(history(friend)).toContainText("15, 2, 10");
});

test("an unreadable history is never overwritten", async ({ app }) => {
  await app.open("#/");
  for (const text of ['{"spellwright":1,"kind":"tr', '{"spellwright":999}']) {
    await app.page.evaluate(([key, text]) => localStorage.setItem(key, text), [TRAY, text]);
    await app.open("#/dice");
    await app.reload();
    await expect(app.alert("cannot be read")).toBeVisible();
    await app.type("Dice", "1d6");
    await roll(app, "4");
    await app.shows({ Total: 4 });
    await app.open("#/");
    await app.open("#/dice");
    await expect(app.page.locator("summary", { hasText: "History" })).toHaveText(/^History\s*4$/);
    expect((await app.stored())[TRAY]).toBe(text);
  }
});

for (const colorScheme of ["dark", "light"]) {
  test(`the page is accessible and fits a phone, ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await app.open("#/dice");
    await app.type("Dice", "60d6!r1*100000");
    await app.type("Target", 20000000);
    await app.press("Roll");
    for (const fold of ["History", "Saved", "Compare", "Table of odds", "Notation"]) await app.unfold(fold);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await app.main.evaluate((main) => main.scrollWidth)).toBe(360);
  });
}
