import { expect, SYSTEMS, test } from "./support/app.js";

const logged = async (app) => JSON.parse((await app.caster())[1]).data.journal.log.length;

for (const system of SYSTEMS) {
  test(`${system}: a cast is one write, a reload changes nothing, and Undo restores everything`, async ({ app, page }) => {
    await app.open(`#/${system}`);
    const before = JSON.parse((await app.caster())[1]).data.caster;
    await page.evaluate(() => {
      const write = Storage.prototype.setItem;
      window.writes = 0;
      Storage.prototype.setItem = function (...record) {
        window.writes++;
        write.apply(this, record);
      };
    });
    await app.press("Cast");
    expect([await page.evaluate(() => window.writes), await logged(app)]).toEqual([1, 1]);
    const stored = await app.stored();
    await app.reload();
    expect(await app.stored()).toEqual(stored);
    await app.press("Undo");
    expect(JSON.parse((await app.caster())[1]).data.caster).toEqual(before);
  });

  test(`${system}: a cast that waits for real dice has charged nothing, and resumes after a reload`, async ({ app }) => {
    await app.open(`#/${system}`);
    const before = JSON.parse((await app.caster())[1]).data.caster;
    await app.tick("I roll real dice");
    await app.press("Cast");
    await app.reload();
    expect(JSON.parse((await app.caster())[1]).data.caster).toEqual(before);
    await app.press("Roll for me");
    expect(await logged(app)).toBe(1);
  });

  test(`${system}: markup in names stays text`, async ({ app, page, friend }) => {
    const markup = "<img src=x onerror=alert(1)>";
    await app.open(`#/${system}/caster`);
    await app.type("Caster name", markup);
    await app.tab("Build");
    await app.type("Spell name", markup);
    await app.press("Save spell");
    await friend.open(await app.share());
    await expect(friend.page.getByRole("heading", { name: markup })).toBeVisible();
    await app.press("Cast");
    for (const address of [`#/${system}/spells`, `#/${system}/log`, `#/${system}/print`, "#/party", "#/"]) {
      await app.open(address);
      await expect(page.locator("body")).toContainText(markup);
      await expect(page.locator("img")).toHaveCount(0);
    }
  });
}

test("the policy forbids inline script, and every other origin but Discord", async ({ app, page }) => {
  await app.open("");
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none'; script-src ('sha256-\S+' )+'wasm-unsafe-eval';/);
  expect(policy).toContain("; connect-src 'self' https://discord.com;");
  expect(policy.replace("https://discord.com", "")).not.toMatch(/unsafe-inline|'unsafe-eval|\*|https?:/);
});

for (const [kind, spoil] of [
  ["cut short", () => '{"name":"A'],
  ["from a newer version", (text) => text.replace(/"spellwright":\d+/, '"spellwright":999')],
  ["with an impossible figure", (text) => text.replace('"mana":60', '"mana":-5')],
]) {
  test(`a record ${kind} is kept untouched, reported and exportable, while the others load`, async ({ app }) => {
    await app.open("#/conquest/caster");
    const [key, text] = await app.caster();
    await app.newCaster();
    await app.store(key, spoil(text));
    await app.store("spellwright:last:conquest", key.split(":")[2]);
    await app.reload();
    await expect(app.alert("Your last caster cannot be read")).toBeVisible();
    await expect(app.field("Caster name")).toHaveValue("New caster");
    await app.tab("Build");
    await app.press("Cast");
    await app.open("#/");
    await expect(app.alert("1 saved record cannot be read")).toBeVisible();
    await app.open("#/data");
    expect(await app.download("Download it")).toBe(spoil(text));
    await app.upload("Open a file", text);
    await expect(app.main).toContainText("yours cannot be read");
    await app.press("Accept");
    expect((await app.stored())[key]).toBe(spoil(text));
  });
}

test("with storage full the page says so at once, plays on, exports, and saves when there is room", async ({ app, page }) => {
  await app.open("#/conquest");
  const [, before] = await app.caster();
  await app.leaveFree(0);
  await app.press("Cast");
  await expect(app.alert("Not saved: this browser’s storage is full")).toBeVisible();
  await app.press("Cast");
  await app.shows({ "Mana left": 10 });
  expect((await app.caster())[1]).toBe(before);
  expect(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))), "leaving is questioned").toBe(false);
  await app.follow(/^Back up/);
  expect(JSON.parse(await app.download("Back up everything")).records[0].data.caster.mana).toBe(10);

  await page.evaluate(() => localStorage.removeItem("filler0"));
  await app.open("#/conquest");
  await app.press("Undo");
  await expect(app.alert("Not saved")).toHaveCount(0);
  await app.reload();
  await app.shows({ "Mana left": 35 });
});

test("with storage blocked the page says so, plays and exports", async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await app.open("#/conquest");
  await expect(app.alert("Not saved: this browser blocks storage")).toBeVisible();
  await app.press("Cast");
  await app.open("#/data");
  expect(JSON.parse(await app.download("Back up everything")).records[0].data.caster.mana).toBe(35);
});

test("two tabs share one ready-made caster, and each shows and keeps the other's changes", async ({ app }) => {
  await app.open("#/conquest");
  const other = await app.newTab("#/conquest");
  await app.type("Spell name", "Cinder");
  await app.press("Save spell");
  await other.press("Cast");
  await app.shows({ "Mana left": 35 });
  await other.tab("Spells");
  await expect(other.button(/^Cinder/)).toBeVisible();
  await app.press("Undo");
  await other.shows({ "Mana left": 60 });
  await app.caster();
});

test("a tab that missed the news still starts from what is stored", async ({ app }) => {
  await app.open("#/conquest");
  const [key, text] = await app.caster();
  // A page gets no storage event for its own writes.
  await app.store(key, text.replace('"mana":60', '"mana":59'));
  await app.press("Cast");
  await app.shows({ "Mana left": 34 });
});

test("a backup restores everything, never duplicates, and never silently replaces newer data", async ({ app, friend }) => {
  for (const system of SYSTEMS) await app.open(`#/${system}`);
  await app.open("#/conquest/house-rules");
  await app.type("Total needed", 90);
  await app.open("#/data");
  const backup = await app.download("Back up everything");
  const records = async (phone) => Object.entries(await phone.stored()).filter(([key]) => /:(caster|house-rules):/.test(key)).sort();

  await friend.open("#/data");
  await friend.upload("Open a file", `\ufeff${backup.replaceAll("\n", "\r\n")}`);
  await expect(friend.main.getByText("This is new here.")).toHaveCount(SYSTEMS.length + 1);
  expect(await records(friend)).toEqual([]);
  await friend.press("Accept");
  expect(await records(friend)).toEqual(await records(app));

  await friend.open("#/conquest");
  await friend.press("Cast");
  const played = await records(friend);
  await friend.open("#/data");
  await friend.upload("Open a file", backup);
  await expect(friend.main.getByText("This is older than yours.")).toHaveCount(1);
  await friend.press("Accept");
  expect(await records(friend)).toEqual(played);
  await friend.tick("Replace mine with it");
  await friend.press("Accept");
  expect(await records(friend)).toEqual(await records(app));
});

test("one caster goes to a file with their house rules", async ({ app }) => {
  await app.open("#/conquest/house-rules");
  await app.type("Total needed", 90);
  await app.tab("Caster");
  await app.press("Share");
  expect(JSON.parse(await app.download("Download as a file")).records.map((record) => record.kind)).toEqual(["caster", "house-rules"]);
});

test("a file that is not a backup, or is too large, is refused with the reason", async ({ app }) => {
  await app.open("#/data");
  await app.upload("Open a file", "name,level\nSleep,1");
  await expect(app.alert("That file is not a Spellwright file.")).toBeVisible();
  await app.upload("Open a file", " ".repeat(20_000_001));
  await expect(app.alert("limit of 20 MB")).toBeVisible();
});

for (const granted of [true, false]) {
  test(`persistence is asked for once there is something to keep, and ${granted ? "granted" : "refused"}`, async ({ app, page }) => {
    await page.addInitScript((granted) => {
      navigator.storage.persisted = async () => false;
      navigator.storage.persist = async () => ((window.asked = true), granted);
    }, granted);
    await app.open("#/conquest");
    expect(await page.evaluate(() => window.asked)).toBe(undefined);
    await app.press("Cast");
    expect(await page.evaluate(() => window.asked)).toBe(true);
    await app.open("#/");
    await expect(app.button("Back up now")).toHaveCount(granted ? 0 : 1);
    if (granted) return;
    await app.press("Not now");
    await app.reload();
    await expect(app.button(/^Maren/)).toBeVisible();
    await expect(app.button("Back up now")).toHaveCount(0);
    await app.open("#/data");
    await expect(app.main).toContainText("Add to Home Screen");
  });
}

test("after a panic the page says so, and its rescue file restores", async ({ app, page, friend, faults }) => {
  await app.open("#/conquest");
  await app.press("Cast");
  // A panic is a trap from inside the wasm. This raises one from a call that the app makes on each save.
  await page.evaluate(() => {
    Date.now = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await app.button("Cast").dispatchEvent("click");
  await expect(app.alert("Something went wrong")).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringContaining("unreachable")]);
  await friend.open("#/data");
  await friend.upload("Open a file", await app.download("Download saved data"));
  await friend.press("Accept");
  await friend.press(/^Maren/);
  await friend.shows({ "Mana left": 35 });
});

test("a double tap on Cast pays once, and an Undo can be taken back", async ({ app }) => {
  await app.open("#/conquest");
  await app.button("Cast").dblclick();
  await app.shows({ "Mana left": 35 });
  await app.press("Undo");
  await app.shows({ "Mana left": 60 });
  await app.press("Redo");
  await app.shows({ "Mana left": 35 });
});

test("a deleted caster can still be brought back after a reload", async ({ app }) => {
  await app.open("#/conquest/caster");
  const caster = await app.caster();
  await app.press("Delete");
  await app.reload();
  await app.open("#/data");
  await expect(app.main).toContainText(/Maren\s*A caster, deleted on \d{4}-\d\d-\d\d \d\d:\d\d/);
  await app.press("Erase it for good");
  await app.press("Undo");
  await app.press("Bring it back");
  expect(await app.caster()).toEqual(caster);
});

test("a spell that was never saved is set aside when another is opened", async ({ app }) => {
  await app.open("#/conquest");
  await app.type("Spell name", "Half an idea");
  await app.pick("Range", "Touch");
  await app.tab("Spells");
  await app.press(/^Witchlight/);
  await app.press("Cast");
  await app.reload();
  await app.tab("Spells");
  await app.press("Half an idea");
  await app.shows({ Cost: 19 });
});

test("a newer copy with fewer spells is not taken unasked, a tick is for one file, and Accept can be undone", async ({ app }) => {
  await app.open("#/conquest");
  const [key, old] = await app.caster();
  await app.type("Spell name", "Cinder");
  await app.press("Save spell");
  const mine = await app.caster();
  await app.tab("Spells");
  await app.press("Edit Cinder");
  await app.press("Delete Cinder");
  const [, later] = await app.caster();
  await app.store(key, mine[1]);
  const replace = app.page.getByRole("checkbox", { name: "Replace mine with it" });
  await app.open("#/data");
  await app.upload("Open a file", old);
  await app.tick("Replace mine with it");
  await app.upload("Open a file", later);
  await expect(app.main).toContainText(/1 spell .*newer than yours.*Yours: .*2 spells/);
  await expect(replace).not.toBeChecked();
  await app.tick("Replace mine with it");
  await app.press("Accept");
  await app.press("Undo");
  expect(await app.caster()).toEqual(mine);
});

test("a change in the builder is written even if the page is left within the same frame", async ({ app, page }) => {
  await app.open("#/conquest");
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await app.pick("Range", "Touch");
  await app.reload();
  await app.shows({ Cost: 19 });
});
