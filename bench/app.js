// Times the built site in dist/ against its budgets. docs/performance.md gives the method.
// `node bench/app.js PART...` runs only the parts named at the end of this file.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { SYSTEMS } from "../tests/browser/support/app.js";
import { serve } from "../tests/browser/support/server.js";
import { download, firstVisit, launch, newPhone, newTab, percentile } from "./phone.js";
import { fullBookPhone, heavyPhone, longTablePhone, partyPhone, usedPhone, widePhone } from "./profiles.js";
import { BUILDER_CONTROLS, change, enter, keystrokes, move, taps, withWhatFollows } from "./timing.js";

/** @typedef {import("@playwright/test").BrowserContext} BrowserContext */

const LAUNCHES = 10;
const SCREENS = ["/spells", "/scene", "/caster", "/dice", "/log", "/rules", "/house-rules", "/grimoire"];
const WISHES = ["fire bolt at 50 yards on 3 goblins", "hide us for an hour", "get across the river", "firebal", "lightening 4 dice", "heal my freind"];

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const [site, blank] = await Promise.all([serve({ gzip: true }), serve({ folder: "bench/blank", gzip: true })]);

/**
 * @param {string} what
 * @param {number} figure
 * @param {string} unit
 * @param {number | null} budget
 * @param {string} beside
 * @returns {void}
 */
function report(what, figure, unit, budget, beside = "") {
  const verdict = budget === null ? "" : `budget ${budget} ${unit}: ${figure <= budget ? "met" : "MISSED"}`;
  console.log(what.padEnd(52), `${figure.toFixed(unit === "x" ? 2 : 1)} ${unit}`.padStart(12), ` ${verdict}`.padEnd(30), beside);
}

/**
 * Times two kinds of launch in turn, and reports the ratio of their medians.
 * @param {string} what
 * @param {number | null} budget
 * @param {(round: number) => Promise<number>} ours
 * @param {(round: number) => Promise<number>} baseline
 * @returns {Promise<void>}
 */
async function compare(what, budget, ours, baseline) {
  /** @type {[number[], number[]]} */
  const times = [[], []];
  for (let round = 0; round < LAUNCHES; round++) {
    times[0].push(await ours(round));
    times[1].push(await baseline(round));
  }
  const [time, base] = times.map((all) => percentile(all, 0.5));
  report(what, time / base, "x", budget, `${time.toFixed(0)} ms against ${base.toFixed(0)} ms`);
}

/**
 * @param {number} round
 * @returns {string}
 */
const builder = (round) => `#/${SYSTEMS[round % SYSTEMS.length]}`;

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} what
 * @param {string} controls
 * @param {number | null} budget
 * @param {number} count
 * @returns {Promise<void>}
 */
async function timeTaps(page, what, controls = BUILDER_CONTROLS, budget = 16, count = 60) {
  const { times, afterwards } = await withWhatFollows(page, () => taps(page, controls, count));
  const beside = `median ${percentile(times, 0.5).toFixed(1)} ms, then ${afterwards.toFixed(1)} ms more`;
  report(`${what}: tap, 95th percentile`, percentile(times, 0.95), "ms", budget, beside);
}

/**
 * @param {BrowserContext} phone
 * @param {string} data What the profile holds, in a word.
 * @returns {Promise<number>} The most memory that a page came to, in bytes.
 */
async function timeScreens(phone, data) {
  let mostMemory = 0;
  for (const system of SYSTEMS) {
    const app = await newTab(phone, site);
    const { page } = app;
    await app.open(`#/${system}`);
    await timeTaps(page, `${system}, ${data}`);
    await move(page, `#/${system}/spells`);
    await page.locator("main .row").first().click();
    await timeTaps(page, "  Cast or Undo", ".bar > button", 32, 30);
    const moves = new Map();
    for (const screen of [...SCREENS.map((screen) => `#/${system}${screen}`), "#/", "#/party", "#/data", `#/${system}`]) {
      moves.set(screen, await move(page, screen));
    }
    const [screen, time] = [...moves].reduce((worst, next) => (next[1] > worst[1] ? next : worst));
    report("  slowest screen to open", time, "ms", 100, `${screen}; median ${percentile([...moves.values()], 0.5).toFixed(1)} ms`);
    const { usedSize } = await (await phone.newCDPSession(page)).send("Runtime.getHeapUsage");
    const held = await page.evaluate("memory.buffer.byteLength + 2 * JSON.stringify(localStorage).length");
    mostMemory = Math.max(mostMemory, usedSize + Number(held));
    await page.close();
  }
  return mostMemory;
}

/**
 * Times the two builders whose advice has the most to search.
 * @returns {Promise<void>}
 */
async function timeWidestAdvice() {
  const phone = await widePhone(browser, site);
  for (const [system, what] of [["swordworld", "500 cards"], ["titan", "every word"]]) {
    const player = await newTab(phone, site);
    await player.open(`#/${system}`);
    await timeTaps(player.page, `${system}, ${what}`);
    await player.page.close();
  }
}

/**
 * Times opening, sorting, filtering and printing a full spellbook.
 * @param {import("@playwright/test").Page} page
 * @param {string} system
 * @returns {Promise<void>}
 */
async function timeFullBook(page, system) {
  report("  opening Spells", await move(page, `#/${system}/spells`), "ms", 100);
  const sortBy = (/** @type {number} */ option) => change(page, ".book-filters select", String(option));
  report("  sorting by name", await sortBy(1), "ms", 100);
  report("  sorting by last cast", await sortBy(4), "ms", 100);
  report("  sorting by cost, which prices them all", await sortBy(2), "ms", null);
  report("  then by chance", await sortBy(3), "ms", 100);
  report("  Castable now, 95th percentile", percentile(await taps(page, ".book-filters .chip input", 9), 0.95), "ms", 100);
  const keys = await keystrokes(page, ".spellbook > .text input", ["frost ward", "ferryman 12", "dream mist 79"]);
  report("  key in Find a spell, 95th percentile", percentile(keys, 0.95), "ms", 16, `median ${percentile(keys, 0.5).toFixed(1)} ms`);
  const start = performance.now();
  report("  opening Print", await move(page, `#/${system}/print`), "ms", 100);
  await page.waitForFunction(() => document.querySelector(".cards[aria-busy=false]"));
  report("  until its last card is drawn, between frames", performance.now() - start, "ms", null);
}

/**
 * Times adding the 2,000th row to a house table, and typing in it.
 * @returns {Promise<void>}
 */
async function timeLongTable() {
  const phone = await longTablePhone(browser, site);
  const player = await newTab(phone, site);
  const { page } = player;
  await player.open("#/conquest/house-rules");
  await player.tap(page.locator(".card", { has: page.getByRole("heading", { name: "Fumble chart" }) }).getByText("Edit the table"));
  const [adding] = await taps(page, ".house-table + .buttons > button:first-child", 1);
  report("A 2,000-row table: Add a row", adding, "ms", 100);
  const field = ".house-table > [open] .text input";
  report("  key in the new row, 95th percentile", percentile(await keystrokes(page, field, ["Frogs fall from the sky"]), 0.95), "ms", 16);
  report("  saving it when the typing ends", await change(page, field, "Frogs"), "ms", 100);
  await phone.close();
}

/**
 * Times Describe a spell, the Spells page and printing for a caster whose spellbook is full.
 * @returns {Promise<void>}
 */
async function timeFullBooks() {
  const field = ".describe input";
  for (const system of SYSTEMS) {
    const phone = await fullBookPhone(browser, site, system);
    const player = await newTab(phone, site);
    await player.open(`#/${system}`);
    const { afterwards: indexing } = await withWhatFollows(player.page, () => enter(player.page, field));
    const times = await keystrokes(player.page, field, WISHES);
    report(`${system}, 2,000 spells: key, 95th percentile`, percentile(times, 0.95), "ms", 16, `median ${percentile(times, 0.5).toFixed(1)} ms`);
    report("  indexing them, once the field has the focus", indexing, "ms", null);
    await timeFullBook(player.page, system);
    await phone.close();
  }
}

/**
 * Times the least that a launch could take: a builder's first frame as plain HTML, with no wasm and nothing that works.
 * @param {BrowserContext} phone
 * @param {BrowserContext} blankPhone
 * @returns {Promise<void>}
 */
async function timePlainPage(phone, blankPhone) {
  const app = await newTab(phone, site, { slow: false });
  await app.open(builder(0));
  const frame = await app.page.evaluate(() => {
    document.querySelector(".columns > .column + .column")?.remove();
    return [...document.querySelectorAll("style, #root")].map((element) => element.outerHTML).join("");
  });
  await app.page.close();
  const folder = mkdtempSync(join(tmpdir(), "spellwright-"));
  cpSync("bench/blank", folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), readFileSync("bench/blank/index.html", "utf8").replace("<div>Ready</div>", () => frame));
  const [plain, plainPhone] = [await serve({ folder, gzip: true }), await newPhone(browser)];
  await launch(plainPhone, plain, "");
  await compare("A builder as plain HTML, against a blank page", null, () => launch(plainPhone, plain, ""), () => launch(blankPhone, blank, ""));
  await Promise.all([plainPhone.close(), plain.stop()]);
  rmSync(folder, { recursive: true });
}

/**
 * Times the least that a tap could take, on a page that has one button and one figure.
 * @param {BrowserContext} phone
 * @returns {Promise<void>}
 */
async function timeBareTap(phone) {
  const { page } = await newTab(phone, blank);
  await page.goto(blank.url);
  await page.evaluate(() => {
    const button = document.body.appendChild(document.createElement("button"));
    button.onclick = () => (button.textContent = `${performance.now()}`);
  });
  await timeTaps(page, "A bare page", "button", null);
  await page.close();
}

/**
 * Times the Party page with 50 casters in the fight.
 * @returns {Promise<void>}
 */
async function timeParty() {
  const phone = await partyPhone(browser, site);
  const player = await newTab(phone, site);
  const { page } = player;
  await player.open("#/");
  await page.getByText("Your casters", { exact: true }).waitFor();
  report("A party of 50: opening the page", await move(page, "#/party"), "ms", 100);
  await timeTaps(page, "  Next turn", "header.fight > button:last-child", 16, 20);
  await timeTaps(page, "  choosing a spell", ".at-hand button", 100, 20);
  await timeTaps(page, "  Cast or Undo", ".bar > button, .fight .undo", 32, 20);
  await timeTaps(page, "  a round for everyone", ".clock + .buttons > :first-child", 100, 5);
  await phone.close();
}

/**
 * Times typing in the roller, and rolling.
 * @returns {Promise<void>}
 */
async function timeRoller() {
  const player = await newTab(used, site);
  await player.open("#/dice");
  const keys = await keystrokes(player.page, "main input", ["4d6kh3+2>=14", "1d8[slash]+2d6[fire] sword", "k20+5@9$+1"]);
  report("The roller: key, 95th percentile", percentile(keys, 0.95), "ms", 16, `median ${percentile(keys, 0.5).toFixed(1)} ms`);
  await timeTaps(player.page, "  Roll", ".bar > button", 32, 30);
  await player.page.close();
}

/**
 * @returns {Promise<void>}
 */
async function timeLaunches() {
  await launch(blankPhone, blank, "");
  await timePlainPage(used, blankPhone);
  await compare("Repeat launch, against a blank page", 3, (round) => launch(used, site, builder(round)), () => launch(blankPhone, blank, ""));
  /** @type {{ painted: number, drawn: number }[][]} */
  const visits = [];
  for (let round = 0; round < LAUNCHES; round++) visits.push([await firstVisit(browser, site, builder(round)), await firstVisit(browser, blank, "")]);
  for (const [what, moment, budget] of /** @type {const} */ ([["the frame", "painted", 1.5], ["a builder", "drawn", 5.5]])) {
    await compare(`First visit to ${what}, against a blank page`, budget, async (round) => visits[round][0][moment], async (round) => visits[round][1][moment]);
  }
}

/**
 * @returns {Promise<void>}
 */
async function timeHeavyData() {
  const { phone, longestLink } = await heavyPhone(browser, site);
  report("Longest link to an example", longestLink, "letters", 120);
  await compare("Launch with heavy data, against none", 1.5, (round) => launch(phone, site, builder(round)), (round) => launch(used, site, builder(round)));
  await compare("Home page with heavy data, against none", 1.5, () => launch(phone, site, "#/"), () => launch(used, site, "#/"));
  report("Memory with heavy data", (await timeScreens(phone, "heavy data")) / 1e6, "MB", 64);
}

const [used, blankPhone] = [await usedPhone(browser, site), await newPhone(browser)];
const parts = {
  launch: timeLaunches,
  bare: () => timeBareTap(blankPhone),
  screens: () => timeScreens(used, "little data"),
  roller: timeRoller,
  party: timeParty,
  table: timeLongTable,
  books: timeFullBooks,
  advice: timeWidestAdvice,
  heavy: timeHeavyData,
};
report("Everything in dist/, gzip", download("dist") / 1000, "kB", 1250);
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[part]();

await Promise.all([browser.close(), site.stop(), blank.stop()]);
