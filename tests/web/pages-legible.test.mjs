// Everything can be read: on a phone, in either theme, with any fonts.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { describe, it } from "node:test";
import {
  BOOK,
  DESK,
  PHONE,
  TEXTS,
  checkAccessible,
  useBrowser,
  withPage,
} from "./support.mjs";

/** @import { Page } from "playwright-core" */

/** Opens a page and all of its folds. @type {(page: Page, address: string) => Promise<void>} */
async function unfold(page, address) {
  await page.goto(BOOK + address);
  await page.waitForFunction(() => !document.querySelector(".live[hidden]"));
  await page.evaluate(async () => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame++)
      await new Promise(requestAnimationFrame);
  });
}

/**
 * Runs in a tab that shows a chart alone. Returns its words that are cut
 * off, or that would be under 12 pixels if it were `shown` pixels wide.
 * @param {number} shown
 */
function illegibleWords(shown) {
  const chart = /** @type {SVGSVGElement} */ (document.querySelector("svg"));
  const frame = chart.getBoundingClientRect();
  const scale = shown / chart.viewBox.baseVal.width;
  return [...chart.querySelectorAll("text")]
    .filter((words) => {
      const { left, right } = words.getBoundingClientRect();
      const size = parseFloat(getComputedStyle(words).fontSize) * scale;
      return size < 12 || left < frame.left || right > frame.right;
    })
    .map((words) => words.textContent?.trim());
}

describe("reading", () => {
  useBrowser();

  it("a chart on a phone takes no tap", () =>
    withPage({ viewport: PHONE }, async (page) => {
      /** @type {Map<string, number>} */
      const widths = new Map();
      for (const { address } of TEXTS) {
        await page.goto(BOOK + address);
        for (const [chart, width] of await page.evaluate(() =>
          [...document.querySelectorAll("img")]
            .filter((image) => /plots\/.*\/(?!figure-)[^/]*$/.test(image.src))
            .map(
              (image) => /** @type {const} */ ([image.currentSrc, image.width]),
            ),
        ))
          widths.set(chart, width);
      }
      const scripts = readdirSync("plots", { recursive: true }).filter((path) =>
        /^\d.*\.gp$/.test(`${path}`),
      );
      assert.equal(widths.size, scripts.length);
      for (const [chart, width] of widths) {
        await page.goto(chart);
        assert.deepEqual(await page.evaluate(illegibleWords, width), [], chart);
      }
    }));

  it("a drawing on a phone grows in place at a tap", () =>
    withPage({ viewport: PHONE }, async (page) => {
      await page.goto(BOOK + TEXTS[1].address);
      const drawing = page.locator(".still.wide img").first();
      assert.equal((await drawing.boundingBox())?.width, PHONE.width);
      await drawing.click();
      assert.equal(
        (await drawing.boundingBox())?.width,
        Number(await drawing.getAttribute("width")),
      );
    }));

  it("nothing is cut off without a cue, which goes when it all fits", () =>
    withPage({ viewport: PHONE }, async (page) => {
      for (const { address } of TEXTS) {
        await unfold(page, address);
        const uncued = await page.evaluate(() =>
          [...document.querySelectorAll("main :not(.live, .live *)")]
            .filter((box) => box.scrollWidth > box.clientWidth + 1)
            .map((box) => ({ box, style: getComputedStyle(box) }))
            .filter(({ style }) => style.overflowX === "auto")
            .filter(({ style }) => style.maskImage === "none")
            .map(({ box }) => box.textContent),
        );
        assert.deepEqual(uncued, [], address);
      }
      await unfold(page, "12-speed.html");
      const table = page.locator(".table.slides").first();
      const cue = () =>
        table.evaluate((box) => getComputedStyle(box, "::before").content);
      assert.match(await cue(), /more columns →/);
      await table.evaluate((box) => box.scrollBy(9999, 0));
      await page.locator(".table.more-left:not(.more-right)").waitFor();
      assert.match(await cue(), /← Slide back/);
      await page.setViewportSize(DESK);
      await table.waitFor({ state: "detached" });
    }));

  it("a formula takes no font of the reader's own", () =>
    withPage({}, async (page) => {
      const chapter = TEXTS.find(({ markdown }) => /^```math$/m.test(markdown));
      await unfold(page, `${chapter?.address}`);
      // The inspector loads the page's files again for itself, and from
      // file:// it sometimes complains of that. The page has loaded by now.
      page.removeAllListeners("console");
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("DOM.enable");
      await devtools.send("CSS.enable");
      const { root } = await devtools.send("DOM.getDocument");
      const { nodeId } = await devtools.send("DOM.querySelector", {
        nodeId: root.nodeId,
        selector: "main > p math mo:not([stretchy])",
      });
      const { fonts } = await devtools.send("CSS.getPlatformFontsForNode", {
        nodeId,
      });
      assert.deepEqual(
        fonts.map((font) => font.isCustomFont),
        [true],
      );
    }));

  it("a minus sign stays close to its number", () =>
    withPage({}, async (page) => {
      await page.goto(`${BOOK}13-counting.html`);
      const gaps = await page.evaluate(() =>
        [...document.querySelectorAll("main > :not(details) mo + *")]
          .filter((sign) => sign.textContent === "−")
          .filter((sign) =>
            /[(=<]/.test(`${sign.previousElementSibling?.textContent}`),
          )
          .map(
            (sign) =>
              Number(sign.nextElementSibling?.getBoundingClientRect().left) -
              sign.getBoundingClientRect().right,
          ),
      );
      assert.ok(gaps.length > 0 && gaps.every((gap) => gap < 2), `${gaps}`);
    }));

  for (const [colorScheme, viewport] of /** @type {const} */ ([
    ["light", DESK],
    ["dark", PHONE],
  ]))
    it(`axe-core has no serious finding, in the ${colorScheme}`, () =>
      withPage({ colorScheme, viewport }, async (page) => {
        const sources = ["code/05-ring/ring.c.html#L-9"];
        for (const address of [
          ...TEXTS.map((text) => text.address),
          ...sources,
        ]) {
          await unfold(page, address);
          await checkAccessible(page);
        }
        await page.keyboard.press("/");
        await page.keyboard.type("gap");
        await page.locator("#search mark").first().waitFor();
        await checkAccessible(page, "#search");
      }));
});
