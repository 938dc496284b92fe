// What the browser tests share. `make test-book` sets BUILD, and either
// CHROMIUM or FIREFOX to the path of the browser to use.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

const require = createRequire(resolve("chapters/web/package.json"));

/** @type {typeof import("playwright-core")} */
const { chromium, firefox } = require("playwright-core");

export const IN_FIREFOX = Boolean(process.env.FIREFOX);

const BUILD = resolve(process.env.BUILD ?? "build");
export const BOOK = `${pathToFileURL(BUILD)}/book/`;

export const PHONE = { width: 375, height: 700 };
export const DESK = { width: 1280, height: 900 };

/** The book's pages in order, each with the Markdown that it comes from. */
export const TEXTS = [
  { address: "index.html", markdown: readFileSync("README.md", "utf8") },
  ...readdirSync("chapters")
    .filter((name) => name.endsWith(".md"))
    .sort()
    .map((name) => ({
      address: name.replace(/md$/, "html"),
      markdown: readFileSync(`chapters/${name}`, "utf8"),
    })),
];

/** @type {Map<string, Promise<Browser>>} */
const browsers = new Map();

/**
 * Playwright drives an ordinary Firefox by WebDriver BiDi, which can't give
 * a tab its own theme or motion. So each such setting has its own Firefox.
 * @param {BrowserContextOptions} options
 */
function browserFor({ colorScheme, reducedMotion }) {
  const firefoxUserPrefs = {
    "layout.css.prefers-color-scheme.content-override":
      colorScheme === "dark" ? 0 : 1,
    "ui.prefersReducedMotion": reducedMotion === "reduce" ? 1 : 0,
    // Playwright loses track of a page that Back restores from memory.
    "browser.sessionhistory.max_total_viewers": 0,
    // As readers have it: each file is a site of its own.
    "security.fileuri.strict_origin_policy": true,
    // Scrollbars take no room, as on a phone.
    "ui.useOverlayScrollbars": 1,
    // Firefox has no business on the network.
    "network.dns.disabled": true,
    "network.proxy.type": 0,
  };
  const launch = () =>
    IN_FIREFOX
      ? firefox.launch({
          channel: "moz-firefox",
          executablePath: process.env.FIREFOX,
          firefoxUserPrefs,
        })
      : chromium.launch({
          executablePath: process.env.CHROMIUM,
          args: ["--disable-gpu", "--disable-quic"],
        });
  const key = IN_FIREFOX ? JSON.stringify(firefoxUserPrefs) : "";
  const browser = browsers.get(key) ?? launch();
  browsers.set(key, browser);
  return browser;
}

/** Call this first in each suite. */
export function useBrowser() {
  after(async () => {
    for (const browser of browsers.values()) await (await browser).close();
    browsers.clear();
  });
}

/**
 * Fails if axe-core has a serious or critical finding in `scope`, with the
 * page as it is now. The page's clock must be running.
 * @param {Page} page
 * @param {string} scope a selector
 */
export async function checkAccessible(page, scope = "html") {
  await page.evaluate(`if (!window.axe) { ${require("axe-core").source} }; 0`);
  const findings = await page.evaluate(async (scope) => {
    /** @type {typeof import("axe-core")} */
    const axe = Reflect.get(window, "axe");
    const { violations } = await axe.run(scope, {
      resultTypes: ["violations"],
      preload: false,
    });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
  }, scope);
  assert.deepEqual(findings, [], `${page.url()}\n${findings.join("\n")}`);
}

/**
 * Runs `use` on a fresh tab. Fails if the tab logs an error or a warning,
 * fails to load something, or asks for anything outside `home`.
 * @param {BrowserContextOptions} options
 * @param {(page: Page) => Promise<void>} use
 */
export async function withPage(options, use, home = BOOK) {
  const browser = await browserFor(options);
  const page = await browser.newPage({ viewport: DESK, ...options });
  page.setDefaultTimeout(15000);
  /** @type {string[]} */
  const troubles = [];
  /** @param {string} trouble */
  const note = (trouble) => troubles.push(`${page.url()}: ${trouble}`);
  page.on("pageerror", (error) => note(error.message));
  page.on("console", (message) => note(message.text()));
  page.on("request", (request) => {
    if (!request.url().startsWith(home)) note(`asked for ${request.url()}`);
  });
  try {
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(troubles, []);
  }
}

/**
 * The lines that the command-line tool prints.
 * @param {string} command such as "twos verdict"
 * @param {string[]} boards
 */
export function abgames(command, boards = []) {
  const input = boards.length > 0 ? boards.join("\n") : undefined;
  const printed = execFileSync(`${BUILD}/abgames`, command.split(" "), {
    input,
    stdio: "pipe",
  });
  return printed.toString().trimEnd().split("\n");
}
