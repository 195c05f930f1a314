import { expect, test, WEBHOOK } from "./support/app.js";

test.use({ serviceWorkers: "block" });

// Stands in for Discord. It gives the `replies` in turn, then accepts everything. A null is a lost connection.
async function channel(context, ...replies) {
  const sent = [];
  await context.route("https://discord.com/**", (route) => {
    sent.push(route.request().postDataJSON());
    const reply = replies.shift();
    return reply === null ? route.abort() : route.fulfill({ json: {}, headers: { "Access-Control-Allow-Origin": "*" }, ...reply });
  });
  const messages = expect.poll(() => sent.map(({ content }) => content));
  return { sent, has: (...patterns) => messages.toEqual(patterns.map((pattern) => expect.stringMatching(pattern))) };
}

async function connect(app, address) {
  await app.open("#/data");
  await app.type("Discord webhook", WEBHOOK);
  await app.open(address);
}

test("Copy gives a cast or a roll as one line", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async () => {
    await app.press("Copy");
    await expect(app.dock).toContainText("Copied.");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await app.open("#/conquest");
  await app.type("Spell name", "||Bolt||");
  await app.tick("I roll real dice");
  await app.press("Cast");
  await app.faces("10");
  expect(await copied()).toMatch(/^✦ Maren: \\\|\\\|Bolt\\\|\\\|\. It fails.*\(d100\): 10\.$/);
  await app.open("#/dice");
  await app.type("Dice", "2d6+3");
  await app.type("My dice", "2 5");
  await app.press("Roll");
  expect(await copied()).toBe("✦ 2d6+3. Rolled 10. d6: 2 5.");
});

test("casts, rolls and Undo are posted once a webhook is set, unless they are private", async ({ app, context }) => {
  const discord = await channel(context);
  await app.open("#/conquest");
  await app.press("Cast");
  await app.open("#/data");
  await app.type("Discord webhook", "https://example.test/api/webhooks/12/made-up");
  await app.field("Discord webhook").blur();
  await expect(app.alert("not a Discord webhook")).toBeVisible();
  await connect(app, "#/conquest");
  await app.press("Cast");
  await app.reload();
  await app.press("Undo");
  await app.tick("Private");
  await app.press("Cast");
  await app.tick("Private", false);
  await app.press("Undo");
  await app.tab("Dice");
  await app.type("Dice", "1d4 // @everyone");
  await app.press("Roll");
  await discord.has(/^✦ Maren: Fire bolt\./, /^✦ Undone: Maren: Fire bolt\./, /^✦ Maren: 1d4 \/\/ ＠everyone\. Rolled [1-4]/);
  expect(discord.sent[2].allowed_mentions).toEqual({ parse: [] });
  await app.open("#/data");
  expect(await app.download("Back up everything")).not.toContain("made-up");
});

test("a correction is posted as one", async ({ app, context }) => {
  const discord = await channel(context);
  await connect(app, "#/dice");
  await app.type("Dice", "1d6+1");
  await app.type("My dice", "4");
  await app.press("Roll");
  await app.type("Dice", "1d6+3");
  await app.press(/^Keep the faces/);
  await discord.has(/^✦ 1d6\+1\. Rolled 5/, /^✦ Corrected: 1d6\+3\. Rolled 7/);
});

test("the GM's casts on the Party page are private until the GM says otherwise", async ({ app, context }) => {
  const discord = await channel(context);
  await connect(app, "#/conquest/caster");
  await app.type("Caster name", "Ana");
  await app.open("#/party");
  await app.press("Fire bolt");
  await app.press("Cast");
  await app.tick("Private", false);
  await app.press("Cast");
  for (let step = 0; step < 2; step++) await app.press("Undo");
  await discord.has(/^✦ Ana: Fire bolt/, /^✦ Undone: Ana: Fire bolt/);
});

test("a post that fails says so, and Retry sends it without casting again", async ({ app, context }) => {
  const discord = await channel(context, null, { status: 429, json: { retry_after: 0.5 } });
  await connect(app, "#/conquest");
  await app.press("Cast");
  await expect(app.alert("Not posted")).toBeVisible();
  await app.reload();
  await app.press("Retry");
  await discord.has(/Fire bolt/, /Fire bolt/, /Fire bolt/);
  await expect(app.alert("Not posted")).toHaveCount(0);
  await app.shows({ "Mana left": 35 });
});

test("a webhook that has been deleted is not tried again", async ({ app, context }) => {
  const discord = await channel(context, { status: 404, json: { code: 10015 } });
  await connect(app, "#/dice");
  await app.type("Dice", "1d6");
  await app.press("Roll");
  await expect(app.alert("this webhook does not exist")).toBeVisible();
  await app.press("Roll");
  await app.follow("Your data");
  await app.type("Discord webhook", `${WEBHOOK}-again`);
  await app.field("Discord webhook").blur();
  await discord.has(/1d6/);
  await app.press("Retry");
  await discord.has(/1d6/, /1d6/, /1d6/);
});
