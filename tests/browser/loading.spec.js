// What the page does without the app: loading, failing to load, following a keyboard, and rescuing data.
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";

const WASM = "**/*.wasm";
const wasm = async () => readFile(`dist/${(await readdir("dist")).find((file) => file.endsWith(".wasm"))}`);
const heading = (page) => page.getByRole("heading", { level: 1 });
const isAccessible = async (page) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

test("the page has every style sheet, in order of name", async () => {
  const listed = [...(await readFile("index.html", "utf8")).matchAll(/href="style\/(.+?)"/g)].map(([, name]) => name);
  expect(listed).toEqual((await readdir("style")).sort());
});

test("the frame and the download's progress show until the app is there", async ({ page }) => {
  // This host sends half of the wasm, and then waits.
  const bytes = await wasm();
  const half = bytes.length >> 1;
  const downloads = [];
  const html = await readFile("dist/index.html");
  const host = createServer((request, response) => {
    if (request.url === "/") return response.writeHead(200, { "Content-Type": "text/html" }).end(html);
    if (!request.url.endsWith(".wasm")) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": "application/wasm" }).write(bytes.subarray(0, half));
    downloads.push(response);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  try {
    await page.goto(`http://127.0.0.1:${host.address().port}/#/conquest`);
    await expect(heading(page)).toHaveText("Spellwright");
    const progress = page.getByRole("progressbar", { name: "Loading Spellwright" });
    await expect.poll(() => progress.evaluate((bar) => bar.position)).toBeCloseTo(0.5);
    await expect(page.locator(".app")).toHaveCount(0);
    await isAccessible(page);
    downloads[0].end(bytes.subarray(half));
    await expect(page.getByRole("button", { name: "Cast", exact: true })).toBeVisible();
    await expect(progress).toHaveCount(0);
    expect(downloads).toHaveLength(1);
  } finally {
    host.close().closeAllConnections();
  }
});

test("a launch from the cache shows the frame only if it is slow", async ({ app, page }) => {
  await app.open("#/conquest");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    WebAssembly.compileStreaming = () => {
      window.frameAtFirst = getComputedStyle(document.querySelector(".loading")).visibility;
      return new Promise(() => {});
    };
  });
  await page.reload();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect.poll(() => page.evaluate("window.frameAtFirst")).toBe("hidden");
});

for (const [failure, answer] of [
  ["is cut off", (route) => route.abort()],
  ["is refused", (route) => route.fulfill({ status: 503 })],
  ["is cut short", async (route) => route.fulfill({ contentType: "application/wasm", body: (await wasm()).subarray(0, 50_000) })],
  ["brings a hotel's sign-in page", (route) => route.fulfill({ contentType: "text/html", body: "<h1>Sign in</h1>" })],
]) {
  test(`a download that ${failure} says so, and can be tried again`, async ({ app, page, site }) => {
    // Each attempt asks twice, the second time past the cache.
    await page.route(WASM, answer, { times: 4 });
    await page.goto(`${site.url}#/conquest`);
    await expect(heading(page)).toHaveText("Spellwright could not be downloaded");
    await expect(app.button("Try again")).toBeFocused();
    await Promise.all([page.waitForRequest(WASM), app.press("Try again")]);
    await expect(app.alert("The download failed")).toBeVisible();
    await isAccessible(page);
    await app.press("Try again");
    await app.shows({ Cost: 25 });
    await expect(app.alert("The download failed")).toBeHidden();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  });
}

test("a host that gives the wasm the wrong type still works", async ({ app, page }) => {
  await page.route(WASM, async (route) => route.fulfill({ contentType: "application/octet-stream", body: await wasm() }));
  await app.open("#/conquest");
  await app.shows({ Cost: 25 });
});

const lackCss = (feature) => {
  const supports = CSS.supports;
  CSS.supports = (...question) => !question.join().includes(feature) && supports(...question);
};

async function isToldTooOld(page, site) {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(site.url);
  await expect(heading(page)).toHaveText("This browser cannot run Spellwright");
  await expect(page.getByRole("alert")).toContainText(/Safari 16\.4.* Chrome or Edge 111, Firefox 121/);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  expect(requests.join()).not.toContain(".wasm");
}

for (const [feature, remove] of [
  ["WebAssembly", () => delete window.WebAssembly],
  ["inert", () => delete HTMLElement.prototype.inert],
  ["ranges in media queries", () => (window.matchMedia = () => ({ matches: false }))],
  ["CSS.supports", () => delete window.CSS],
  ["color-mix", lackCss],
  [":has", lackCss],
  ["dvh", lackCss],
]) {
  test(`a browser without ${feature} is told which versions work`, async ({ page, site }) => {
    await page.addInitScript(remove, feature);
    await isToldTooOld(page, site);
  });
}

test.describe("with no script at all", () => {
  test.use({ javaScriptEnabled: false });
  test("a browser is told which versions work", ({ page, site }) => isToldTooOld(page, site));
});

test.describe("an on-screen keyboard that covers the page", () => {
  const root = (page) => page.locator("html");
  const visibleHeight = (page) => root(page).evaluate((root) => root.style.getPropertyValue("--visible-height"));
  const resize = (page, size) => page.evaluate((size) => Object.assign(visualViewport, size).dispatchEvent(new Event("resize")), size);

  test.beforeEach(async ({ app, page }) => {
    await page.addInitScript(() => {
      const value = Object.assign(new EventTarget(), { height: 740, scale: 1, pageTop: 0 });
      Object.defineProperty(window, "visualViewport", { value });
    });
    await app.open("#/conquest");
  });

  test("is followed as it opens and closes", async ({ app, page }) => {
    await app.field("Spell name").focus();
    await expect(root(page)).not.toHaveAttribute("data-keyboard");
    await resize(page, { height: 400 });
    expect(await visibleHeight(page)).toBe("400px");
    await expect(root(page)).toHaveAttribute("data-keyboard");
    await resize(page, { height: 740 });
    expect(await visibleHeight(page)).toBe("");
    await expect(root(page)).not.toHaveAttribute("data-keyboard");
  });

  test("is not mistaken for a pinch, nor a pinch for it", async ({ app, page }) => {
    await app.field("Spell name").focus();
    await resize(page, { height: 246.6, scale: 3 });
    expect(await visibleHeight(page)).toBe("");
    await expect(root(page)).not.toHaveAttribute("data-keyboard");
    await resize(page, { height: 200, scale: 2 });
    expect(await visibleHeight(page)).toBe("400px");
  });

  test("moves nothing in the middle of the tap that leaves a field", async ({ app, page }) => {
    await app.field("Spell name").focus();
    await resize(page, { height: 400 });
    const stillUp = await app.button("Cast").evaluate((button) => {
      button.focus();
      return document.documentElement.hasAttribute("data-keyboard");
    });
    expect(stillUp).toBe(true);
    await expect(root(page)).not.toHaveAttribute("data-keyboard");
  });
});

test.describe("the rescue file", () => {
  // Crashes the app on a device that can share files, and notes each file that is shared or downloaded.
  async function crash(app, { standalone, refusal }) {
    await app.open("#/conquest");
    await app.page.evaluate(
      ({ standalone, refusal }) => {
        window.files = [];
        const share = async ({ files: [file] }) => {
          window.files.push({ shared: file.name, type: file.type, text: await file.text() });
          if (refusal) throw new DOMException("", refusal);
        };
        Object.assign(navigator, { standalone, share, canShare: () => true });
        const address = URL.createObjectURL;
        URL.createObjectURL = (blob) => window.files.push({ downloaded: blob.type }) && address(blob);
        dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") }));
      },
      { standalone, refusal },
    );
    await app.press("Download saved data");
  }

  const shared = { shared: "Spellwright backup.txt", type: "text/plain", text: expect.stringContaining("Maren") };
  const downloaded = { downloaded: "application/json" };

  for (const [title, device, files] of [
    ["is downloaded with its type in a browser", { standalone: false }, [downloaded]],
    ["is shared in an iOS Home Screen app", { standalone: true }, [shared]],
    ["is not downloaded when the user cancels sharing it", { standalone: true, refusal: "AbortError" }, [shared]],
    ["is downloaded when sharing it fails", { standalone: true, refusal: "NotAllowedError" }, [shared, downloaded]],
  ]) {
    test(title, async ({ app, page }) => {
      await crash(app, device);
      await expect.poll(() => page.evaluate("files")).toEqual(files);
    });
  }
});
