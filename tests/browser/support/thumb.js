// Touches whose times are stated, so that a busy machine cannot turn a double tap into two taps.
export class Thumb {
  static async on(page) {
    return new Thumb(page, await page.context().newCDPSession(page));
  }

  constructor(page, browser) {
    this.page = page;
    this.browser = browser;
    this.time = Date.now() / 1000;
  }

  async #touch(point, secondsLater) {
    this.time += secondsLater;
    const touch = { timestamp: this.time };
    await this.browser.send("Input.dispatchTouchEvent", { ...touch, type: "touchStart", touchPoints: [point] });
    await this.browser.send("Input.dispatchTouchEvent", { ...touch, type: "touchEnd", touchPoints: [] });
    await drawn(this.page);
  }

  tap(point) {
    this.time = Math.max(this.time, Date.now() / 1000);
    return this.#touch(point, 1);
  }

  // The second tap lands a little to one side, once the page has changed under it.
  async doubleTap({ x, y }) {
    await this.tap({ x, y });
    await this.#touch({ x: x + 3, y: y + 2 }, 0.15);
  }
}

export const drawn = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

// Scrolls to a control, and gives its middle, unless it has gone or something covers it.
export const reach = (control) =>
  control.evaluate(async (element) => {
    element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    return element.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
  });

// Opens the first folds on the page, and those inside them.
export const unfoldAll = (page, most = 30) =>
  page.evaluate(async (most) => {
    for (let fold; most-- > 0 && (fold = document.querySelector("details:not([open]) > summary")); ) {
      /** @type {HTMLElement} */ (fold).click();
      await new Promise((drawn) => setTimeout(drawn));
    }
  }, most);
