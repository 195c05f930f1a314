// A phone for the benchmarks: a small screen, a slow processor, and ways to time what a player waits for.
import { App } from "../tests/browser/support/app.js";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").BrowserContext} BrowserContext */
/** @typedef {import("@playwright/test").Page} Page */

const SLOWDOWN = 4;
/** Milliseconds between taps: quicker than a thumb. */
const PAUSE = 100;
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
 * A new profile. Its pages note when they were first drawn, and where their wasm's memory is.
 * @param {Browser} browser
 * @returns {Promise<BrowserContext>}
 */
export async function newPhone(browser) {
  const phone = await browser.newContext({ viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true });
  await phone.addInitScript(() => {
    // The app paints nothing until its page is built, so its first paint with content is a usable builder.
    const drawn = new Promise((resolve) => {
      new PerformanceObserver((paints) => {
        for (const paint of paints.getEntriesByName("first-contentful-paint")) resolve(paint.startTime);
      }).observe({ type: "paint", buffered: true });
    });
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      const made = await instantiate(source, imports);
      Object.assign(window, { memory: made.instance.exports.memory });
      return made;
    };
    Object.assign(window, { drawn });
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
 * Milliseconds from asking for an address in a new tab to its first paint with content.
 * @param {BrowserContext} phone
 * @param {{ url: string }} site
 * @param {string} address
 * @param {boolean} mobileData
 * @returns {Promise<number>}
 */
export async function launch(phone, site, address, mobileData = false) {
  const { page } = await newTab(phone, site, { mobileData });
  await page.goto(site.url + address, { waitUntil: "commit" });
  const time = await page.evaluate("drawn");
  await page.waitForFunction("navigator.serviceWorker.controller");
  await page.close();
  return Number(time);
}

/**
 * Taps `count` controls, picked by a fixed sequence from those that `selector` finds. Gives the milliseconds that each
 * took to be handled, rendered and laid out.
 * @param {Page} page
 * @param {string} selector
 * @param {number} count
 * @returns {Promise<number[]>}
 */
export function taps(page, selector, count) {
  return page.evaluate(
    async ({ selector, count, pause }) => {
      const times = [];
      for (let tap = 0, seed = 1; tap < count; tap++) {
        await new Promise((resolve) => setTimeout(resolve, pause));
        const controls = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
        if (controls.length === 0) break;
        seed = (seed * 48271) % 2147483647;
        const start = performance.now();
        controls[seed % controls.length].click();
        // Leptos renders in a microtask.
        for (let turn = 0; turn < 10; turn++) await undefined;
        void document.body.offsetHeight;
        times.push(performance.now() - start);
      }
      return times;
    },
    { selector, count, pause: PAUSE },
  );
}

/**
 * Milliseconds to change to another screen and lay it out.
 * @param {Page} page
 * @param {string} address
 * @returns {Promise<number>}
 */
export function move(page, address) {
  return page.evaluate(async (address) => {
    history.replaceState(null, "", address);
    const start = performance.now();
    dispatchEvent(new Event("hashchange"));
    for (let turn = 0; turn < 10; turn++) await undefined;
    void document.body.offsetHeight;
    const time = performance.now() - start;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return time;
  }, address);
}
