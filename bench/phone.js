// A phone for the benchmarks: a small screen, a slow processor, and the time that a launch takes on it.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { App } from "../tests/browser/support/app.js";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").BrowserContext} BrowserContext */

const SLOWDOWN = 4;
const NETWORK = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };

/**
 * @param {number[]} values
 * @param {number} share From 0 to 1.
 * @returns {number}
 */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/**
 * A new profile. Its pages note when they first painted and when the app was drawn, and where their wasm's memory is.
 * @param {Browser} browser
 * @returns {Promise<BrowserContext>}
 */
export async function newPhone(browser) {
  const phone = await browser.newContext({ viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true });
  await phone.addInitScript(() => {
    /** @type {Promise<number>} */
    const painted = new Promise((resolve) => {
      new PerformanceObserver((paints) => {
        for (const paint of paints.getEntriesByName("first-contentful-paint")) resolve(paint.startTime);
      }).observe({ type: "paint", buffered: true });
    });
    /** @type {Promise<number>} */
    const appPainted = new Promise((resolve) => {
      // Element timing is the clock of a first paint, for chosen text: here, the app's first words.
      new PerformanceObserver((paints) => resolve(paints.getEntries()[0].startTime)).observe({ type: "element" });
      const observer = new MutationObserver(() => {
        const app = document.querySelector(".app");
        if (!app) return;
        observer.disconnect();
        const texts = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
        for (let count = 0; count < 20 && texts.nextNode(); count++) texts.currentNode.parentElement?.setAttribute("elementtiming", "app");
      });
      observer.observe(document, { childList: true, subtree: true });
    });
    // A baseline page has no app, and is whole at its first paint.
    const drawn = painted.then((time) => (document.getElementById("crash") ? appPainted : time));
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const instantiate = WebAssembly[name];
      WebAssembly[name] = async (source, imports) => {
        const made = await instantiate(source, imports);
        Object.assign(window, { memory: (made.instance ?? made).exports.memory });
        return made;
      };
    }
    Object.assign(window, { painted, drawn });
  });
  return phone;
}

/**
 * @param {BrowserContext} phone
 * @param {{ url: string }} site
 * @param {{ slow?: boolean, mobileData?: boolean }} conditions
 * @returns {Promise<App>}
 */
export async function newTab(phone, site, { slow = true, mobileData = false } = {}) {
  const page = await phone.newPage();
  const devtools = await phone.newCDPSession(page);
  if (slow) await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  if (mobileData) {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", NETWORK);
  }
  return new App(page, site);
}

/**
 * Milliseconds from asking for an address in a new tab to its first paint with content, and to the app's being drawn.
 * @param {BrowserContext} phone
 * @param {{ url: string }} site
 * @param {string} address
 * @param {boolean} mobileData
 * @returns {Promise<{ painted: number, drawn: number }>}
 */
async function launchTimes(phone, site, address, mobileData = false) {
  const { page } = await newTab(phone, site, { mobileData });
  await page.goto(site.url + address, { waitUntil: "commit" });
  const [painted, drawn] = await page.evaluate("Promise.all([painted, drawn])");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  return { painted, drawn };
}

/**
 * Milliseconds from asking for an address in a new tab to the app's being drawn.
 * @param {BrowserContext} phone
 * @param {{ url: string }} site
 * @param {string} address
 * @returns {Promise<number>}
 */
export async function launch(phone, site, address) {
  return (await launchTimes(phone, site, address)).drawn;
}

/**
 * A launch on a new profile, over mobile data.
 * @param {Browser} browser
 * @param {{ url: string }} site
 * @param {string} address
 * @returns {Promise<{ painted: number, drawn: number }>}
 */
export async function firstVisit(browser, site, address) {
  const phone = await newPhone(browser);
  const times = await launchTimes(phone, site, address, true);
  await phone.close();
  return times;
}

/**
 * The bytes of a built site, with gzip.
 * @param {string} folder
 * @returns {number}
 */
export function download(folder) {
  return readdirSync(folder).reduce((bytes, file) => bytes + execFileSync("gzip", ["-9nc", `${folder}/${file}`], { maxBuffer: 1e8 }).length, 0);
}
