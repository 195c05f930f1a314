import { expect, SYSTEMS, test } from "./support/app.js";

const middle = async (control) => {
  const { y, height } = await control.boundingBox();
  return y + height / 2;
};

for (const system of SYSTEMS) {
  test(`${system}: at 320 px Cast shares a row with the figures, and on its side the phone keeps its header`, async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await app.open(`#/${system}`);
    expect(Math.abs((await middle(app.button("Cast"))) - (await middle(app.output("Chance"))))).toBeLessThan(22);
    await page.setViewportSize({ width: 844, height: 390 });
    const links = ["Home", "Party", "Rules", "Build", "Dice"].map((name) => page.getByRole("link", { name, exact: true }));
    const counter = system === "rip" ? [app.button("Counter")] : [];
    for (const control of [...links, ...counter, app.button("Cast")]) await expect(control).toBeInViewport({ ratio: 0.95 });
  });
}

test("an app on an iPhone's Home Screen, which cannot download, shares its backup", async ({ app, page }) => {
  await page.addInitScript(() => {
    const share = async ({ files: [file] }) => Object.assign(window, { shared: [file.name, await file.text()] });
    Object.assign(navigator, { standalone: true, canShare: () => true, share });
  });
  await app.open("#/conquest");
  await app.press("Cast");
  await app.open("#/data");
  await app.press("Back up everything");
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual([expect.stringMatching(/\.txt$/), expect.stringContaining("Maren")]);
});

test("the screen is kept on again after the page has been hidden, and a refusal is reported", async ({ app, page }) => {
  await page.addInitScript(() => {
    const request = async () => {
      window.requests = (window.requests ?? 0) + 1;
      if (window.requests > 2) throw new DOMException("", "NotAllowedError");
      return { release() {} };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const shownAgain = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await app.open("#/conquest/scene");
  await app.tick("Keep the screen");
  await shownAgain();
  await expect.poll(() => page.evaluate(() => window.requests)).toBe(2);
  await shownAgain();
  await expect(app.alert("would not keep its screen on")).toBeVisible();
  await expect(page.getByRole("checkbox", { name: /^Keep the screen/ })).not.toBeChecked();
});
