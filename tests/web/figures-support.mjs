// A live figure, as a reader finds their way about it.
import assert from "node:assert/strict";
import { BOOK, TEXTS, withPage } from "./support.mjs";

/** @import { BrowserContextOptions, Locator, Page } from "playwright-core" */

/** "05?ring=AB" is chapter 5 with that query. @param {string} place */
export function addressOf(place) {
  const text = TEXTS.find(({ address }) =>
    address.startsWith(place.slice(0, 2)),
  );
  assert.ok(text, `no chapter for ${place}`);
  return BOOK + text.address + place.slice(2);
}

export class Live {
  /**
   * @param {Page} page whose clock is installed
   * @param {string} selector
   */
  constructor(page, selector = ".live") {
    this.page = page;
    this.root = page.locator(selector);
    this.field = this.root.getByRole("textbox");
    this.moves = this.root.getByRole("button", { name: /^Delete/ });
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  /**
   * Presses buttons, grey or not, at a reader's pace.
   * @param {(string | RegExp)[]} names
   */
  async press(...names) {
    for (const name of names) {
      await this.button(name).click({ force: true });
      await this.page.clock.fastForward(500);
    }
  }

  /** @param {string} keys such as "Tab Enter" */
  async keys(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** Puts text in the field all at once. @param {string} text */
  paste(text) {
    return this.field.evaluate((field, value) => {
      Object.assign(field, { value }).dispatchEvent(new Event("input"));
    }, text);
  }

  /** Lets the opponent reply. */
  wait() {
    return this.page.clock.fastForward(2000);
  }

  /** @param {string} selector */
  async text(selector) {
    return (await this.root.locator(selector).allTextContents()).join(" ");
  }

  /** The letters in the picture. */
  async board() {
    return (await this.text(".tile[role]")).replaceAll(" ", "");
  }

  status() {
    return this.text("[role=status]");
  }

  /** @param {string} selector */
  count(selector) {
    return this.root.locator(selector).count();
  }
}

/**
 * Runs `use` on a chapter's figure. The page's clock stands still, so an
 * opponent replies only when the test lets time pass.
 * @param {string} place as for addressOf
 * @param {(figure: Live, page: Page) => Promise<void>} use
 * @param {BrowserContextOptions} options
 */
export function withFigure(place, use, options = {}) {
  return withPage({ reducedMotion: "reduce", ...options }, async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3600_000);
    await page.goto(addressOf(place));
    await use(new Live(page), page);
  });
}

/** @param {Locator} control */
export const hasFocus = (control) =>
  control.evaluate((element) => element === document.activeElement);

/** Is the middle of it in the window? @param {Locator} shape */
export const inSight = (shape) =>
  shape.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const [across, down] = [x + width / 2, y + height / 2];
    return across > 0 && across < innerWidth && down > 0 && down < innerHeight;
  });
