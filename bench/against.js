// Times the site in dist/ beside another build of it, turn and turn about: node bench/against.js FOLDER
import { chromium } from "@playwright/test";
import { SYSTEMS } from "../tests/browser/support/app.js";
import { serve } from "../tests/browser/support/server.js";
import { download, firstVisit, launch, newTab, percentile } from "./phone.js";
import { usedPhone } from "./profiles.js";
import { BUILDER_CONTROLS, taps } from "./timing.js";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const builds = [];
for (const folder of ["dist", process.argv[2]]) {
  const site = await serve({ folder, gzip: true });
  builds.push({ folder, site, phone: await usedPhone(browser, site) });
}

/** @typedef {{ folder: string, site: { url: string }, phone: import("@playwright/test").BrowserContext }} Build */

/**
 * Measures each build in each of `systems`, and prints the median and the 95th percentile.
 * @param {string} what
 * @param {string[]} systems
 * @param {(build: Build, address: string) => Promise<number | number[]>} measure
 * @returns {Promise<void>}
 */
async function compare(what, systems, measure) {
  /** @type {number[][]} */
  const times = builds.map(() => []);
  for (const system of systems) {
    for (const [index, build] of builds.entries()) times[index] = times[index].concat(await measure(build, `#/${system}`));
  }
  const cells = times.map((all) => [0.5, 0.95].map((share) => percentile(all, share).toFixed(1)).join(" / "));
  console.log(`| ${what} | ${cells.join(" | ")} |`);
}

/**
 * @param {string} controls
 * @param {number} count
 * @returns {(build: Build, address: string) => Promise<number[]>}
 */
const tapping = (controls, count) => async ({ phone, site }, address) => {
  const app = await newTab(phone, site);
  await app.open(address);
  const times = await taps(app.page, controls, count);
  await app.page.close();
  return times;
};

console.log(`| Median / 95th percentile, in ms | ${builds.map(({ folder }) => folder).join(" | ")} |\n|---|--:|--:|`);
console.log(`| Download, kB | ${builds.map(({ folder }) => Math.round(download(folder) / 1000)).join(" | ")} |`);
await compare("Repeat launch", [...SYSTEMS, ...SYSTEMS], ({ phone, site }, address) => launch(phone, site, address));
await compare("First visit", SYSTEMS, async ({ site }, address) => (await firstVisit(browser, site, address)).drawn);
await compare("Cast or Undo", SYSTEMS, tapping(".bar > button", 20));
for (const system of SYSTEMS) await compare(`A tap in ${system}`, [system], tapping(BUILDER_CONTROLS, 60));

await Promise.all([browser.close(), ...builds.map(({ site }) => site.stop())]);
