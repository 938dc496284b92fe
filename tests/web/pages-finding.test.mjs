// Finding things: search, the glossary, claims, and the way back.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { BOOK, PHONE, TEXTS, useBrowser, withPage } from "./support.mjs";

/** @import { Page } from "playwright-core" */

/**
 * Waits for what the address points at to be in view, clear of the bar,
 * and returns its words.
 * @param {Page} page
 */
async function landing(page) {
  await page.waitForFunction(() => {
    const target = document.querySelector(":target");
    if (!target?.checkVisibility() || document.querySelector("dialog[open]"))
      return false;
    const { top } = target.getBoundingClientRect();
    const isWide = innerWidth > 1000;
    return top >= (isWide ? 0 : 48) && top < innerHeight - 20;
  });
  return page.locator(":target").innerText();
}

/** Searches by keyboard. @type {(page: Page, typed: string) => Promise<void>} */
async function search(page, typed) {
  await page.keyboard.press("Control+k");
  await page.keyboard.type(typed);
  await page
    .locator("#search")
    .getByText(/passages?\.$|^Nothing/)
    .waitFor();
}

describe("search", () => {
  useBrowser();

  it("puts a definition first: of a word, a claim, a function or a file", () =>
    withPage({}, async (page) => {
      await page.goto(`${BOOK}code/05-ring/ring.c.html`);
      for (const [typed, address, words] of /** @type {const} */ ([
        ["ZIGZAG", "07-", /zigzag/],
        ["theorem 6.5", "06-", /^Theorem 6\.5/],
        ["walk_step", "10-", /^\w.* walk_step\(/m],
        ["pascal's rule", "13-", /Pascal’s rule/],
      ])) {
        await search(page, typed);
        await page.keyboard.press("Enter");
        await page.waitForURL((url) => url.href.startsWith(BOOK + address));
        assert.match(await landing(page), words);
      }
      await search(page, "ring.h");
      await page.keyboard.press("Enter");
      await page.waitForURL(`${BOOK}code/05-ring/ring.h.html`);
    }));

  it("finds the last paragraph of the first page, a chapter and an appendix", () =>
    withPage({}, async (page) => {
      for (const address of [
        "index.html",
        "13-counting.html",
        "f-coaching.html",
      ]) {
        await page.goto(BOOK + address);
        const last = page.locator("main > p:not(:has(math))").last();
        await page.getByRole("button", { name: "Search" }).click();
        await page.getByLabel("Search the book").fill(await last.innerText());
        const id = await last.getAttribute("id");
        await page.locator(`#search [href="${address}#${id}"]`).waitFor();
      }
    }));

  it("is worked by the keyboard alone, and gives the focus back", () =>
    withPage({}, async (page) => {
      await page.goto(`${BOOK}05-ring.html`);
      const field = page.getByLabel("Search the book");
      await page.locator("summary").first().focus();
      await page.keyboard.press("/");
      await page.keyboard.type("sea");
      await page.locator("#search a").nth(1).waitFor();
      await page.keyboard.press("ArrowDown");
      await page.keyboard.type("m");
      assert.equal(await field.inputValue(), "seam");
      await page.keyboard.press("Escape");
      await page.locator("summary:focus").waitFor();

      await page.keyboard.press("/");
      for (const key of ["Down", "Down", "Down", "Up"])
        await page.keyboard.press(`Arrow${key}`);
      const second = await page
        .locator("#search a")
        .nth(1)
        .getAttribute("href");
      await page.keyboard.press("Enter");
      await page.waitForURL(BOOK + second);
      assert.match(await landing(page), /seam/);

      await page.locator(".live input:visible").first().press("/");
      assert.equal(await field.isVisible(), false);
    }));

  it("takes what is typed as text, from the start of a word", () =>
    withPage({ viewport: PHONE }, async (page) => {
      await page.goto(`${BOOK}index.html`);
      for (const typed of ["<img src=x>", "(((\\", "a.*z", "igzag"]) {
        await search(page, typed);
        assert.equal(await page.locator("#search :is(li, img)").count(), 0);
      }
      await search(page, '"MINE=1"');
      assert.equal(await page.locator("mark").first().innerText(), "MINE=1");
    }));

  it("gives no solution away, but opens the one that is chosen", () =>
    withPage({ viewport: PHONE }, async (page) => {
      await page.goto(`${BOOK}02-odd-length-criterion.html`);
      const solution = page
        .locator("details:has(summary:text-is('Solution')) > p:not(:has(math))")
        .first();
      const words = `${await solution.textContent()}`;
      await page.getByRole("button", { name: "Search" }).click();
      await page.getByLabel("Search the book").fill(words);
      const result = page.locator(
        `#search [href$="#${await solution.getAttribute("id")}"]`,
      );
      assert.match(await result.innerText(), /^.*\nIn a solution, [a-z ]*\.$/);
      await result.click();
      assert.equal(await landing(page), words);
    }));
});

describe("links", () => {
  useBrowser();

  it("lead from each glossary word to that word, in bold", () =>
    withPage({ viewport: PHONE }, async (page) => {
      await page.goto(`${BOOK}c-glossary.html`);
      const words = await page
        .locator("td:first-child")
        .evaluateAll((cells) =>
          cells.map((cell) => [
            cell.textContent,
            cell.querySelector("a")?.href,
          ]),
        );
      assert.ok(words.length > 80);
      for (const [word, href] of words) {
        const url = new URL(`${href}`);
        const marked = new RegExp(
          `id="${url.hash.slice(1)}" class="term">(.*?)</span>`,
        );
        const [, bold = ""] = readFileSync(url, "utf8").match(marked) ?? [];
        const stem = `${word}`.replace(/y$| .*/, "").toLowerCase();
        assert.ok(
          bold.toLowerCase().includes(stem),
          `${word} isn't bold at ${href}`,
        );
      }
      await page.getByRole("link", { name: "streak", exact: true }).click();
      await page.waitForURL(/#term-streak$/);
      assert.equal(await landing(page), "streak");
    }));

  it("lead from every mention of a claim to its box", () =>
    withPage({}, async (page) => {
      const list =
        /(Lemma|Theorem|Claim)s?\s\d+\.\d+((,|\sand|\sor|\sto)\s\d+\.\d+)*/g;
      // The changes name claims by the numbers of earlier editions.
      for (const { address } of TEXTS.filter(
        (text) => text.address !== "g-changes.html",
      )) {
        const { text, links } = await page.evaluate(
          (html) => {
            const { body } = new DOMParser().parseFromString(html, "text/html");
            for (const other of body.querySelectorAll("nav, pre, code, strong"))
              other.remove();
            const links = [...body.querySelectorAll("a")].map((link) =>
              link.href.replace(/.*#/, "#"),
            );
            return { text: `${body.textContent}`, links };
          },
          readFileSync(new URL(BOOK + address), "utf8"),
        );
        const mentioned = [...text.matchAll(list)].flatMap(([words, kind]) =>
          [...words.matchAll(/(\d+)\.(\d+)/g)].map(
            ([, chapter, number]) =>
              `#${kind.toLowerCase()}-${chapter}-${number}`,
          ),
        );
        const linked = links.filter((hash) =>
          /^#(lemma|theorem|claim)-\d/.test(hash),
        );
        assert.deepEqual(linked, mentioned, address);
      }
    }));

  it("lead from a source page back to the listing, and to the chapter", () =>
    withPage({ viewport: PHONE }, async (page) => {
      await page.goto(`${BOOK}05-ring.html`);
      const listing = page.locator(".listing").nth(2);
      const words = await listing.innerText();
      await listing.locator(".caption a").click();
      await page.waitForURL(/#L-/);
      const back = page.getByRole("navigation", { name: "Back to the book" });
      assert.equal((await back.boundingBox())?.y, 48);
      await page.locator(".listed:has(+ :target)").click();
      await page.waitForURL(/#listing-3$/);
      assert.equal(await landing(page), words);

      await page.goto(`${BOOK}code/05-ring/ring.h.html`);
      await back.getByText("Chapter 5").click();
      await page.waitForURL(`${BOOK}05-ring.html`);
    }));
});
