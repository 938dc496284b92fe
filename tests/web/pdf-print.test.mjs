// Printing one page of the web book from the browser.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { describe, it } from "node:test";
import { readPdf, squeeze } from "./pdf-reader.mjs";
import { BOOK, useBrowser, withPage } from "./support.mjs";

/** @import { Page } from "playwright-core" */

const CHAPTER = `${BOOK}03-even-split.html`;

/** @param {Page} page */
async function printed(page) {
  const folder = mkdtempSync(`${tmpdir()}/printed-`);
  try {
    await page.pdf({ path: `${folder}/page.pdf`, format: "A4" });
    return readPdf(`${folder}/page.pdf`).sheets;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

describe("a printed web page", () => {
  useBrowser();

  it("is black on white, with no controls", () =>
    withPage({ colorScheme: "dark" }, async (page) => {
      await page.goto(CHAPTER);
      await page.emulateMedia({ media: "print" });
      const paper = await page.evaluate(
        () => getComputedStyle(document.body).backgroundColor,
      );
      assert.equal(paper, "rgb(255, 255, 255)");
      const controls = page.locator(":is(nav, button, input):visible");
      assert.equal(await controls.count(), 0);
    }));

  it("shows the hints and solutions that the reader opened, and no others", () =>
    withPage({}, async (page) => {
      await page.goto(CHAPTER);
      await page.getByText("Hint", { exact: true }).nth(1).click();
      const text = (await printed(page)).map((sheet) => sheet.text).join("");
      const openings = await page
        .locator("details > summary + p")
        .allTextContents();
      assert.deepEqual(
        openings.map((words) => text.includes(squeeze(words).slice(0, 20))),
        [false, false, true, false, false, false],
      );
      assert.doesNotMatch(text, /Solution/);
    }));

  it("has each line of a source file once, and whole", () =>
    withPage({}, async (page) => {
      const path = "tests/03-even-split.c";
      await page.goto(`${BOOK}${path}.html`);
      const sheets = await printed(page);
      assert.ok(sheets.length > 1);
      const lines = readFileSync(path, "utf8").trimEnd().split("\n");
      const whole = squeeze(lines.map((line, at) => at + 1 + line).join(""));
      // A line that is sliced shows on both pages, so it is read twice.
      const text = sheets.map((sheet) => sheet.text).join("");
      assert.equal(text.slice(-whole.length), whole);
    }));
});
