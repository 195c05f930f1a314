import { cp, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { App, expect, SYSTEMS, test } from "./support/app.js";

const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

// Makes a second release from the first: a mark on its body, and another name for the wasm.
async function secondRelease(folder) {
  await cp("dist", folder, { recursive: true });
  const wasm = (await readdir(folder)).find((file) => file.endsWith(".wasm"));
  await rename(join(folder, wasm), join(folder, "second_bg.wasm"));
  const edit = async (file, change) => writeFile(join(folder, file), change((await readFile(join(folder, file), "utf8")).replaceAll(wasm, "second_bg.wasm")));
  await edit("sw.js", (worker) => worker.replace("${family}", "${family}second"));
  await edit("index.html", (page) => page.replace("<body>", '<body data-release="2">'));
  return folder;
}

const release = (page) => page.locator("body").getAttribute("data-release");

test("with the server stopped, a reload still builds and casts in every system", async ({ app, page, site }) => {
  await app.open("#/conquest");
  await cached(page);
  await site.stop();
  await app.reload();
  await app.pick("Range", "Touch");
  await app.press("Cast");
  await app.shows({ Cost: 19, "Mana left": 41 });
  for (const system of SYSTEMS) {
    const tab = await app.newTab(`index.html?from=chat#/${system}`);
    await tab.press("Cast");
    await expect(tab.button("Undo")).toBeEnabled();
  }
});

test("the app is installable", async ({ site, playwright, launchOptions }, { outputDir }) => {
  // Chromium installs nothing from a private profile.
  const context = await playwright.chromium.launchPersistentContext(outputDir, { ...launchOptions, channel: "chromium" });
  const app = new App(await context.newPage(), site);
  await app.open("");
  await cached(app.page);
  const browser = await context.newCDPSession(app.page);
  expect((await browser.send("Page.getAppManifest")).errors).toEqual([]);
  expect((await browser.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
});

test.describe("behind a day-long HTTP cache", () => {
  test.use({ siteOptions: { cacheControl: "max-age=86400" } });

  test("a deploy that removes the old files is offered, and interrupts nothing", async ({ app, page, site }, { outputDir }) => {
    await app.open("#/conquest");
    await cached(page);
    await page.evaluate(() => caches.open("someone else’s"));
    await app.tick("I roll real dice");
    await app.press("Cast");
    await app.faces("47");

    site.folder = await secondRelease(outputDir);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(page.getByText("Update ready")).toBeVisible();
    await app.faces("1 2 3");
    await app.shows({ "Mana left": 35 });
    await site.stop();
    await app.reload();
    expect(await release(page)).toBe(null);

    await Promise.all([page.waitForEvent("load"), app.press("Reload")]);
    await app.shows({ "Mana left": 35 });
    expect(await release(page)).toBe("2");
    expect(await page.evaluate(() => caches.keys())).toEqual(["someone else’s", expect.stringContaining("second")]);
  });

  test.describe("with no service worker", () => {
    test.use({ serviceWorkers: "block" });

    test("a cached page whose wasm has gone fetches the new one", async ({ app, page, site }, { outputDir }) => {
      await app.open("#/conquest");
      const wasm = (await readdir("dist")).find((file) => file.endsWith(".wasm"));
      site.folder = await secondRelease(outputDir);
      await page.evaluate((wasm) => fetch(wasm, { cache: "reload" }), wasm);
      const tab = await app.newTab("#/conquest");
      await tab.shows({ Cost: 25 });
      expect(await release(tab.page)).toBe("2");
    });
  });
});

test("on plain http everything but offline use works", async ({ site, playwright, launchOptions }) => {
  // A name other than localhost makes the page insecure, as a laptop's address is. It leads to the same local server.
  const browser = await playwright.chromium.launch({ ...launchOptions, args: ["--host-resolver-rules=MAP laptop.test 127.0.0.1"] });
  const app = new App(await browser.newPage(), { url: site.url.replace("127.0.0.1", "laptop.test") });
  const errors = [];
  app.page.on("pageerror", (error) => errors.push(error));
  await app.open("#/conquest");
  expect(await app.page.evaluate(() => [isSecureContext, "serviceWorker" in navigator])).toEqual([false, false]);
  await app.press("Cast");
  const link = await app.share();
  await app.press("Copy");
  await expect(app.dock).toContainText("Copied.");
  await app.tab("Scene");
  await app.reload();
  await app.shows({ "Mana left": 35 });
  await app.open("#/");
  await app.field("Paste a link").press("ControlOrMeta+v");
  await expect(app.field("Paste a link")).toHaveValue(link);
  await app.open("#/data");
  expect(await app.download("Back up everything")).toContain("Maren");
  expect(errors).toEqual([]);
  await browser.close();
});

test("the site names no folder of the machine that built it", async () => {
  for (const file of await readdir("dist")) {
    const text = await readFile(join("dist", file), "latin1");
    expect(text.match(/\/(registry\/src|lib\/rustlib)\//)?.[0], file).toBeUndefined();
  }
});
