// One journey through each system, in the engines that Playwright's tests do not cover.
import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { SYSTEMS } from "../browser/support/app.js";
import { serve } from "../browser/support/server.js";
import { App, watchedSite } from "./app.js";
import { BROWSERS, PHONE } from "./browsers.js";

const ENGINES = process.env.ENGINES ? process.env.ENGINES.split(" ") : Object.keys(BROWSERS);

async function cast(app, system) {
  await app.press("Cast");
  await app.until("a cast to undo", app.canUndo);
  // RIP's first Cast only draws the dice.
  if (system === "rip") await app.press("Cast");
  await app.until("a result", () => app.has(".result"));
}

// Leaves the site with nothing saved. The service worker and its cache stay.
async function forget(app) {
  // The app may save as it leaves a page, so this is done from a file that is not the app.
  await app.driver.get(`${app.site.url}icon.svg`);
  await app.run(() => localStorage.clear());
  await app.driver.get(`${app.site.url}#/data`);
  await app.drawn();
}

async function journey(app, system, folder) {
  const price = system === "leyline" ? "Difficulty" : "Cost";
  const name = `Ember of ${system}`;
  await app.open(`#/${system}`);
  const [width, overflows] = await app.run(() => [innerWidth, document.documentElement.scrollWidth > innerWidth]);
  assert.ok(width <= PHONE.width && !overflows, `The page should fit a phone, in a window of ${width} px.`);
  // Sword World has no chance until it is told what resists the spell.
  if (system !== "swordworld") assert.match(await app.output("Chance"), /\d%/);
  assert.equal(await app.canUndo(), false);
  await app.type("Spell name", name);
  const cost = await app.output(price);
  assert.match(cost, /\d/);
  await app.press("Share");
  const link = await app.value("Link");

  // A cast and the draft outlive a reload.
  await app.reload();
  await cast(app, system);
  await app.reload();
  assert.equal(await app.value("Spell name"), name);
  assert.equal(await app.canUndo(), true);

  await app.open("#/data");
  const backup = join(folder, `${system}.json`);
  await writeFile(backup, await app.download("Back up everything"));

  // The link stands alone, and the backup brings everything back.
  await forget(app);
  await app.open(link);
  await app.until("the spell's name", () => app.find("h1, h2, h3", name));
  assert.equal(await app.output(price), cost);
  await forget(app);
  await (await app.fileField("Open a file")).sendKeys(backup);
  await app.press("Accept");
  await app.until("the backup to be taken", async () => !(await app.button("Accept")));
  await app.open(`#/${system}`);
  assert.equal(await app.value("Spell name"), name);

  await app.until("the service worker", () => app.run(() => navigator.serviceWorker.controller !== null));
  await forget(app);
  await app.site.stop();
  await app.open(`#/${system}`);
  assert.equal(await app.canUndo(), false);
  await cast(app, system);
}

describe("a player casts, reloads, opens a link, restores a backup and casts offline", { concurrency: true }, () => {
  for (const engine of ENGINES) {
    describe(`in ${engine}`, { concurrency: false }, () => {
      let folder, driver;

      before(async () => {
        assert.ok(engine in BROWSERS, `The engines are ${Object.keys(BROWSERS).join(" and ")}.`);
        folder = await mkdtemp(join(tmpdir(), "spellwright-"));
        await watchedSite(join(folder, "site"));
        driver = await BROWSERS[engine](folder);
      });

      after(async () => {
        await driver?.quit();
        if (folder) await rm(folder, { recursive: true, maxRetries: 5 });
      });

      for (const system of SYSTEMS) {
        test(system, { timeout: 300_000 }, async (context) => {
          // Each journey has its own port, and so its own storage and service worker. Only that worker may cache.
          const app = new App(driver, await serve({ folder: join(folder, "site"), cacheControl: "no-store" }));
          context.after(app.site.stop);
          try {
            await journey(app, system, folder);
          } catch (failure) {
            context.diagnostic(await app.run(() => `${sessionStorage.faults ?? ""}${document.body?.innerText.replace(/\s+/g, " ")}`).catch(String));
            throw failure;
          }
          assert.equal(await app.faults(), "");
        });
      }
    });
  }
});
