// Times what a player does, from the event to the end of the frame that shows its result.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ tap: string, pick: number } | { field: string, value: string, events: string[] } | { focus: string } | { address: string }} Act */

export const BUILDER_CONTROLS = "main :is(.step:not([aria-disabled]), .chip input, button.chip, .titan-word, .hand [data-class], .wager, .suggestion)";
/** Milliseconds between taps: quicker than a thumb. */
const PAUSE = 100;

/**
 * The milliseconds that each of `acts` takes to be handled, rendered, laid out and painted. It stops at a tap that finds no control.
 * Each begins as a frame does, so no time goes on waiting for one.
 * @param {Page} page
 * @param {Act[]} acts
 * @returns {Promise<number[]>}
 */
function time(page, acts) {
  return page.evaluate(
    async ({ acts, pause }) => {
      const find = (/** @type {string} */ selector) => /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(selector));
      const times = [];
      for (const act of acts) {
        await new Promise((resolve) => setTimeout(resolve, pause));
        await new Promise(requestAnimationFrame);
        const controls = "tap" in act ? find(act.tap) : null;
        if (controls?.length === 0) break;
        const start = performance.now();
        if ("tap" in act) {
          controls?.[act.pick % controls.length].click();
        } else if ("field" in act) {
          const field = Object.assign(find(act.field)[0], { value: act.value });
          for (const name of act.events) field.dispatchEvent(new Event(name, { bubbles: true }));
        } else if ("focus" in act) {
          find(act.focus)[0].focus();
        } else {
          history.replaceState(null, "", act.address);
          dispatchEvent(new Event("hashchange"));
        }
        // This task is the first after the frame has been painted.
        await /** @type {any} */ (window).scheduler.postTask(() => {}, { priority: "user-blocking" });
        times.push(performance.now() - start);
      }
      await new Promise((resolve) => setTimeout(resolve, pause));
      return times;
    },
    { acts, pause: PAUSE },
  );
}

/**
 * Taps `count` controls, picked by a fixed sequence from those that `selector` finds.
 * @param {Page} page
 * @param {string} selector
 * @param {number} count
 * @returns {Promise<number[]>}
 */
export function taps(page, selector, count) {
  let seed = 1;
  return time(page, Array.from({ length: count }, () => ({ tap: selector, pick: (seed = (seed * 48271) % 2147483647) })));
}

/**
 * Types each of `texts` into the field that `selector` finds, a letter at a time.
 * @param {Page} page
 * @param {string} selector
 * @param {string[]} texts
 * @returns {Promise<number[]>}
 */
export function keystrokes(page, selector, texts) {
  const typed = texts.flatMap((text) => [...text].map((_, last) => text.slice(0, last + 1)));
  return time(page, typed.map((value) => ({ field: selector, value, events: ["input"] })));
}

/**
 * Gives a field `value`, as when typing ends or an option is picked.
 * @param {Page} page
 * @param {string} selector
 * @param {string} value
 * @returns {Promise<number>}
 */
export async function change(page, selector, value) {
  return (await time(page, [{ field: selector, value, events: ["input", "change"] }]))[0];
}

/**
 * Gives a field the focus.
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<number[]>}
 */
export function enter(page, selector) {
  return time(page, [{ focus: selector }]);
}

/**
 * Goes to another screen.
 * @param {Page} page
 * @param {string} address
 * @returns {Promise<number>}
 */
export async function move(page, address) {
  return (await time(page, [{ address }]))[0];
}

/**
 * Adds to the `times` that `measure` gives the mean milliseconds of work that followed each of those frames.
 * @param {Page} page
 * @param {() => Promise<number[]>} measure
 * @returns {Promise<{ times: number[], afterwards: number }>}
 */
export async function withWhatFollows(page, measure) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const busy = async () => 1000 * ((await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);
  const before = await busy();
  const times = await measure();
  const rest = times.reduce((left, time) => left - time, (await busy()) - before);
  await devtools.detach();
  return { times, afterwards: Math.max(0, rest / times.length) };
}
