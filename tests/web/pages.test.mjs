// Every page of the web book, and what surrounds the text.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { describe, it } from "node:test";
import {
  BOOK,
  DESK,
  IN_FIREFOX,
  PHONE,
  TEXTS,
  useBrowser,
  withPage,
} from "./support.mjs";

/** @import { Page } from "playwright-core" */

const STILL = /^!\[.*\]\((?!chapters\/web\/screenshot)/gm;

/** How each of the Markdown's conventions must show on its page. */
const CONVENTIONS = Object.entries({
  ".still img": STILL,
  ".live .stage > svg": /^<!-- live \w+ \w+ -->$|^!\[.*screenshot\.png/gm,
  ".listing .caption a[href*='#L-']": /^<sub>\[/gm,
  ".claim": /^> \*\*\w+ \d+\.\d+/gm,
  ".tombstone": /∎/g,
  ".exercise .effort": /^\*\*\d+\. .*\*\*\s\(/gm,
  "details:not([open])": /^<details>/gm,
  ".formula:has(math)": /^(> | *)```math$/gm,
});

/**
 * How often `pattern` occurs, leaving out examples in code spans and blocks.
 * @type {(markdown: string, pattern: RegExp) => number}
 */
function occurrences(markdown, pattern) {
  const prose = markdown
    .replace(/^(`{3,})(\w*)\n[^]*?^\1$/gm, "```$2")
    .replace(/(?<!`)`[^`\n]+`(?!`)/g, "code");
  return prose.match(pattern)?.length ?? 0;
}

/** @type {(folder: URL) => URL[]} */
const pagesUnder = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory())
      return pagesUnder(new URL(`${entry.name}/`, folder));
    return entry.name.endsWith(".html") ? [new URL(entry.name, folder)] : [];
  });

/** @param {string} href */
function leadsSomewhere(href) {
  const url = new URL(href);
  if (url.protocol !== "file:") return true;
  if (!href.startsWith(BOOK) || !existsSync(url)) return false;
  const id = decodeURIComponent(url.hash.slice(1));
  return id === "" || readFileSync(url, "utf8").includes(` id="${id}"`);
}

/** @param {Page} page */
async function checkSound(page) {
  await page.waitForFunction(() => !document.querySelector(".live[hidden]"));
  const { links, broken, overflow, ids } = await page.evaluate(() => ({
    links: [...document.links].map((link) => link.href),
    broken: [...document.images]
      .filter((image) => !image.naturalWidth)
      .map((image) => image.src),
    overflow:
      document.documentElement.scrollWidth -
      document.documentElement.clientWidth,
    ids: [...document.querySelectorAll("[id]")].map((element) => element.id),
  }));
  const dead = [...new Set(links)].filter((href) => !leadsSomewhere(href));
  const repeated = ids.filter((id, at) => ids.indexOf(id) !== at);
  const found = { page: page.url(), dead, broken, overflow, repeated };
  assert.deepEqual(found, {
    page: page.url(),
    dead: [],
    broken: [],
    overflow: 0,
    repeated: [],
  });
}

/** @param {Page} page */
const isDark = (page) =>
  page.evaluate(
    () =>
      Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)) <
      128,
  );

describe("the pages", () => {
  useBrowser();

  it("are all sound at the width of a phone, source files too", () =>
    withPage({ viewport: PHONE, colorScheme: "dark" }, async (page) => {
      const pages = pagesUnder(new URL(BOOK));
      assert.ok(pages.length > TEXTS.length);
      for (const url of pages) {
        await page.goto(url.href);
        await page.evaluate(() =>
          document
            .querySelectorAll("details")
            .forEach((fold) => (fold.open = true)),
        );
        await checkSound(page);
      }
    }));

  it("show all that their Markdown holds, and link to their neighbours", () =>
    withPage({ viewport: DESK }, async (page) => {
      for (const [at, { address, markdown }] of TEXTS.entries()) {
        await page.goto(BOOK + address);
        await checkSound(page);
        for (const [selector, pattern] of CONVENTIONS) {
          const [shown, written] = [
            await page.locator(selector).count(),
            occurrences(markdown, pattern),
          ];
          assert.equal(
            shown,
            written,
            `${address}: ${shown} of ${selector}, not ${written}`,
          );
        }
        const neighbours = await page
          .locator("main a", { hasText: /^←|→/ })
          .evaluateAll((links) =>
            links.map((link) => link.getAttribute("href")),
          );
        assert.deepEqual(
          neighbours,
          [TEXTS[at - 1], TEXTS[at + 1]].flatMap((text) => text?.address ?? []),
        );
        assert.equal(
          await page.locator("#book-contents > ol > li").count(),
          TEXTS.length - 1,
        );
        assert.equal(
          await page.locator("span.math").count(),
          0,
          `${address} has TeX that pandoc can't read`,
        );
      }
    }));

  it(
    "have every still figure, and a menu, without JavaScript",
    { skip: IN_FIREFOX },
    () =>
      withPage({ javaScriptEnabled: false, viewport: PHONE }, async (page) => {
        for (const { address, markdown } of TEXTS) {
          await page.goto(BOOK + address);
          assert.equal(
            await page
              .locator(".still img:visible, details .still img")
              .count(),
            occurrences(markdown, STILL),
            address,
          );
          assert.equal(
            await page.locator(".live:visible, .theme:visible").count(),
            0,
          );
        }
        await page.getByRole("button", { name: "Contents" }).click();
        await page.locator("#book-contents").getByText("The ring").click();
        await page.waitForURL(`${BOOK}05-ring.html`);
      }),
  );

  it("lead from a highlighted listing to its line in the whole file", () =>
    withPage({}, async (page) => {
      await page.goto(`${BOOK}02-odd-length-criterion.html`);
      const listing = page.locator(".listing").first();
      const [firstLine] = (await listing.locator("pre").innerText()).split(
        "\n",
      );
      const path = await listing.locator(".caption").innerText();
      assert.ok((await listing.locator("span.cf").count()) > 0);
      await listing.locator(".caption a").click();
      assert.equal(
        await page.locator(".numberSource :target").textContent(),
        firstLine,
      );
      assert.equal(
        await page.locator("pre").textContent(),
        readFileSync(path, "utf8").trimEnd(),
      );
    }));

  it("follow the system's theme until the reader picks one", () =>
    withPage({ colorScheme: "dark" }, async (page) => {
      await page.goto(`${BOOK}index.html`);
      assert.equal(await isDark(page), true);
      await page.getByRole("button", { name: /light and dark/ }).click();
      assert.equal(await isDark(page), false);
      await page.locator("[rel=next]").click();
      await page.waitForURL(BOOK + TEXTS[1].address);
      assert.equal(await isDark(page), false);
    }));

  it("work from a folder on a static server", async (test) => {
    const types = {
      css: "text/css",
      html: "text/html",
      js: "text/javascript",
      otf: "font/otf",
      svg: "image/svg+xml",
    };
    const server = createServer(({ url = "" }, response) => {
      const file = new URL(url.replace("/some/folder/", ""), BOOK);
      if (!file.href.startsWith(BOOK) || !existsSync(file))
        return response.writeHead(404).end();
      const type = Reflect.get(types, file.pathname.replace(/.*\./, ""));
      return response
        .writeHead(200, { "content-type": type })
        .end(readFileSync(file));
    });
    await new Promise((listening) =>
      server.listen(0, "127.0.0.1", () => listening(server)),
    );
    test.after(() => server.close());
    const { port } = /** @type {import("node:net").AddressInfo} */ (
      server.address()
    );
    const home = `http://127.0.0.1:${port}/some/folder/`;
    await withPage(
      {},
      async (page) => {
        await page.goto(`${home}05-ring.html?ring=ABAB`);
        await page
          .locator("#live-ring [role=status]")
          .getByText(/Lost/)
          .first()
          .waitFor();
        await page.keyboard.press("/");
        await page.keyboard.type("zigzag");
        await page.locator("#search a").first().click();
        await page.waitForURL(`${home}07-*`);
      },
      home,
    );
  });
});
