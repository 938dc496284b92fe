// After Back or a reload, a page is as the reader left it.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { BOOK, DESK, PHONE, useBrowser, withPage } from "./support.mjs";

/** @import { Locator, Page } from "playwright-core" */

/** @param {Page} page */
async function settle(page) {
  await page.waitForFunction(() => !document.querySelector(".live[hidden]"));
  await page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame++)
      await new Promise(requestAnimationFrame);
  });
}

/** @param {Locator} thing */
const topOf = async (thing) => (await thing.boundingBox())?.y ?? NaN;

/** @type {(thing: Locator, top: number) => Promise<void>} */
async function checkStillAt(thing, top) {
  await settle(thing.page());
  const now = await topOf(thing);
  assert.ok(Math.abs(now - top) < 10, `it has moved from ${top} to ${now}`);
}

/** @param {Page} page */
const openFolds = (page) =>
  page
    .locator("details")
    .evaluateAll((folds) => folds.map((fold) => fold.hasAttribute("open")));

/** @param {Page} page */
const themeOf = (page) => page.locator("html").getAttribute("data-theme");

describe("coming back", () => {
  useBrowser();

  for (const viewport of [PHONE, DESK])
    it(`finds the folds and the place as they were, at ${viewport.width} px`, () =>
      withPage({ viewport }, async (page) => {
        await page.goto(`${BOOK}03-even-split.html#exercises`);
        await settle(page);
        const fold = page.locator("details:has(.listing)").last();
        await page.locator("summary").first().click();
        await fold.locator("summary").click();
        const link = fold.locator(".caption a").first();
        await link.evaluate((link) => link.scrollIntoView({ block: "center" }));
        const [folds, top] = [await openFolds(page), await topOf(link)];
        assert.equal(folds.filter(Boolean).length, 2);
        await link.click();
        await page.waitForURL(/#L-/);
        for (const comeBack of [() => page.goBack(), () => page.reload()]) {
          await comeBack();
          assert.deepEqual(await openFolds(page), folds);
          await checkStillAt(link, top);
        }
        await page.goto(`${BOOK}index.html`);
        await page.goto(`${BOOK}03-even-split.html`);
        assert.equal(await page.locator("details[open]").count(), 0);
      }));

  it("finds the place though the phone has been turned", () =>
    withPage({ viewport: PHONE }, async (page) => {
      await page.goto(`${BOOK}05-ring.html`);
      await settle(page);
      const heading = page.locator("#exercises");
      await heading.evaluate((heading) =>
        scrollBy(0, heading.getBoundingClientRect().top - 5),
      );
      await page.waitForFunction(() => history.state?.place?.block > 0);
      await page.goto(`${BOOK}index.html`);
      await page.setViewportSize({ width: PHONE.height, height: PHONE.width });
      await page.goBack();
      await checkStillAt(heading, 5);
    }));

  it("finds the theme that was chosen since", () =>
    withPage({}, async (page) => {
      await page.goto(`${BOOK}index.html`);
      await page.locator("[rel=next]").click();
      await page.waitForURL(/00-/);
      await page.getByRole("button", { name: /light and dark/ }).click();
      await page.goBack();
      assert.equal(await themeOf(page), "dark");
      // Playwright can't follow a page that Back restores from memory. Such
      // a page has its old theme, and is sent this event.
      await page.evaluate(() => {
        document.documentElement.dataset.theme = "light";
        dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
      });
      assert.equal(await themeOf(page), "dark");
    }));
});
