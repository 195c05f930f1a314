// The saved data that the app is timed with.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { SYSTEMS } from "../tests/browser/support/app.js";
import { launch, newPhone, newTab } from "./phone.js";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").BrowserContext} BrowserContext */

/**
 * A profile that has opened every system once.
 * @param {Browser} browser
 * @param {{ url: string }} site
 * @returns {Promise<BrowserContext>}
 */
export async function usedPhone(browser, site) {
  const phone = await newPhone(browser);
  for (const system of SYSTEMS) await launch(phone, site, `#/${system}`);
  return phone;
}

/**
 * A stored log of `length` copies of the first entry in `log`.
 * @param {{ pages: { packed: string }[] }} log
 * @param {number} length
 * @returns {object}
 */
function filled(log, length) {
  const [entry] = JSON.parse(inflateRawSync(Buffer.from(log.pages[0].packed, "base64")).toString());
  const pages = Array.from({ length: Math.ceil(length / 50) }, (_, page) => {
    const count = Math.min(50, length - page * 50);
    return { count, packed: deflateRawSync(JSON.stringify(Array(count).fill(entry))).toString("base64").replaceAll("=", "") };
  });
  return { length, pages };
}

/**
 * Saves ten examples and one cast in each system, then copies those casters up to 200 casters, 2,000 spells and 5,000
 * log entries. The casters in use have full logs.
 * @param {Browser} browser
 * @param {{ url: string }} site
 * @returns {Promise<{ phone: BrowserContext, longestLink: number }>}
 */
export async function heavyPhone(browser, site) {
  const phone = await usedPhone(browser, site);
  const app = await newTab(phone, site, { slow: false });
  let longestLink = 0;
  for (const system of SYSTEMS) {
    await app.open(`#/${system}`);
    await app.press("Cast");
    for (let example = 11; example >= 0; example--) {
      await app.tab("Spells");
      await app.page.locator("section", { has: app.page.getByRole("heading", { name: "Examples" }) }).getByRole("button").nth(example).click();
      longestLink = Math.max(longestLink, (await app.share()).length - site.url.length);
      if (example < 10 && example > 0) await app.press("Save spell");
    }
  }
  const casters = Object.entries(await app.stored()).filter(([key]) => key.includes(":caster:"));
  const records = casters.map(([, text]) => JSON.parse(text));
  for (let copy = 0; copy < 200; copy++) {
    const record = structuredClone(records[copy % records.length]);
    const { profile, journal } = record.data;
    const inUse = copy < records.length;
    if (!inUse) Object.assign(profile, { id: copy.toString(16).padStart(12, "0"), name: `Caster ${copy}` });
    journal.log = filled(journal.log, inUse ? 500 : Math.ceil((5000 - 500 * records.length) / (200 - records.length)));
    await app.store(`spellwright:caster:${profile.id}`, JSON.stringify(record));
  }
  await app.page.close();
  return { phone, longestLink };
}

/**
 * A profile with 500 cards, and with every Titan word known and marked as fitting.
 * @param {Browser} browser
 * @param {{ url: string }} site
 * @returns {Promise<BrowserContext>}
 */
export async function widePhone(browser, site) {
  const phone = await newPhone(browser);
  const app = await newTab(phone, site, { slow: false });
  const tickAll = (/** @type {string} */ within) =>
    app.page.evaluate(async (within) => {
      for (const box of document.querySelectorAll(`${within} .chip input:not(:checked)`)) {
        /** @type {HTMLElement} */ (box).click();
        await new Promise((drawn) => setTimeout(drawn));
      }
    }, within);
  const cards = Array.from({ length: 500 }, (_, card) => `Card ${card},Sorcerer,${1 + (card % 3)},${1 + (card % 9)},damage,${card % 60},half`);
  await app.open("#/swordworld/import");
  await app.upload("Open a CSV file", ["name,class,level,mp,effect,power,resistance", ...cards].join("\n"));
  await app.press(/^Import/);
  await app.open("#/titan/caster");
  for (const words of ["Verbs", "Nouns", "Adjectives"]) await app.unfold(words);
  await tickAll("details");
  await app.tab("Build");
  await app.unfold("Trade-offs");
  await tickAll("details");
  await app.page.close();
  return phone;
}

/**
 * A profile whose one caster has 2,000 saved spells, named and annotated in words that a search will meet.
 * @param {Browser} browser
 * @param {{ url: string }} site
 * @param {string} system
 * @returns {Promise<BrowserContext>}
 */
export async function fullBookPhone(browser, site, system) {
  const phone = await newPhone(browser);
  const app = await newTab(phone, site, { slow: false });
  await app.open(`#/${system}`);
  const [key, text] = Object.entries(await app.stored()).find(([key]) => key.includes(":caster:")) ?? ["", ""];
  const record = JSON.parse(text);
  const elements = ["Fire", "Frost", "Storm", "Shadow", "Stone", "River", "Healing", "Hidden", "Lightning", "Dream"];
  const shapes = ["bolt", "wall", "ward", "touch", "cloak", "step", "lance", "mist"];
  const [spell] = record.data.spellbook;
  record.data.spellbook = Array.from({ length: 2000 }, (_, copy) => ({
    ...spell,
    id: copy === 0 ? spell.id : copy.toString(16).padStart(12, "0"),
    name: `${elements[copy % elements.length]} ${shapes[Math.floor(copy / elements.length) % shapes.length]} ${copy}`,
    note: copy % 4 === 0 ? "Learned from the ferryman, and good against goblins in the dark." : "",
  }));
  await app.store(key, JSON.stringify(record));
  await app.page.close();
  return phone;
}

/**
 * A profile whose Conquest fumble chart has room for one more row.
 * @param {Browser} browser
 * @param {{ url: string }} site
 * @returns {Promise<BrowserContext>}
 */
export async function longTablePhone(browser, site) {
  const phone = await newPhone(browser);
  const app = await newTab(phone, site, { slow: false });
  await app.open("#/conquest/house-rules");
  await app.type("Total needed", 90);
  await app.page.keyboard.press("Enter");
  const [key, text] = Object.entries(await app.stored()).find(([key]) => key.includes(":house-rules:")) ?? ["", ""];
  const record = JSON.parse(text);
  const Rows = Array.from({ length: 1999 }, (_, row) => [`Mishap ${row}: the spell turns on its caster, and their hair stands on end.`, "1", "2"]);
  record.data.rules = [{ ruling: "fumbles", setting: { Rows } }];
  await app.store(key, JSON.stringify(record));
  await app.page.close();
  return phone;
}

/**
 * A profile with ten casters of each system, who all join the fight.
 * @param {Browser} browser
 * @param {{ url: string }} site
 * @returns {Promise<BrowserContext>}
 */
export async function partyPhone(browser, site) {
  const phone = await usedPhone(browser, site);
  const app = await newTab(phone, site, { slow: false });
  await app.open("#/");
  const samples = Object.entries(await app.stored()).filter(([key]) => key.includes(":caster:"));
  for (let copy = 1; copy <= 50; copy++) {
    const record = JSON.parse(samples[copy % samples.length][1]);
    const profile = Object.assign(record.data.profile, { id: copy.toString(16).padStart(12, "0"), name: `Caster ${copy}`, sample: false });
    await app.store(`spellwright:caster:${profile.id}`, JSON.stringify(record));
  }
  await app.page.close();
  return phone;
}
