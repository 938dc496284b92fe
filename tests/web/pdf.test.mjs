// What `make pdf` promises, checked in the PDF against the Markdown.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { poppler, readPdf, squeeze } from "./pdf-reader.mjs";
import { TEXTS } from "./support.mjs";

/** @import { Sheet } from "./pdf-reader.mjs" */

const PDF = `${process.env.BUILD ?? "build"}/book.pdf`;
const { sheets, bookmarks } = readPdf(PDF);

const FENCE = /^(`{3,})(\w*)\n([^]*?)\n\1$/gm;
const FOLD = /^<details><summary>(.*)<\/summary>$([^]*?)^<\/details>/gm;
const MARGIN = 70; // points: the narrower one, away from the binding

/** @param {string} markdown */
const headingsOf = (markdown) =>
  (markdown.replace(FENCE, "").match(/^#+ .*/gm) ?? []).map((line) => ({
    level: line.indexOf(" "),
    title: squeeze(line.replace(/^#+ (Appendix )?|`/g, "")),
  }));

/** @param {string} title */
function pageOf(title) {
  const found = bookmarks.find((mark) => mark.title === squeeze(title));
  assert.ok(found, `no bookmark says ${title}`);
  return found.page;
}

/** @type {(from: number, to?: number) => Sheet[]} */
const pagesBetween = (from, to = Infinity) => sheets.slice(from - 1, to - 1);

/** @type {(pages: Sheet[], words: string) => Sheet | undefined} */
const pageWith = (pages, words) =>
  pages.find(({ text }) => text.includes(squeeze(words)));

/**
 * The longest stretch of plain words, which must print as it is written.
 * @param {string} markdown
 */
const phraseOf = (markdown) =>
  markdown
    .replace(FENCE, "|")
    .replace(/<!--.*-->|!\[.*|<sub>.*|\$[^$]*\$|\]\(.*?\)|\d+\.\d+/g, "|")
    .replaceAll("`", "")
    .split(/[^\w\s,.]|_/)
    .reduce((best, next) => (next.length > best.length ? next : best));

/** @type {(page: Sheet, words: string) => number[]} */
const linksSaying = (page, words) =>
  page.pieces
    .filter(({ text }) => squeeze(text).startsWith(words))
    .map(({ leadsTo }) => leadsTo);

const CONTENTS = pagesBetween(2, pageOf("About this book"));
const BODY = pagesBetween(pageOf("About this book"), pageOf("Hints"));
const BACK = {
  Hint: pagesBetween(pageOf("Hints"), pageOf("Solutions")),
  Solution: pagesBetween(pageOf("Solutions")),
};

/** Each chapter and appendix, with its pages. */
const DIVISIONS = TEXTS.slice(1).map((text) => {
  const [{ title }] = headingsOf(text.markdown);
  const pages = BODY.filter(({ footer }) =>
    footer.map(squeeze).includes(title),
  );
  return { ...text, title, pages };
});

describe("the PDF", () => {
  it("has a cover, and then a number on every page", () => {
    const [cover, ...rest] = sheets;
    assert.match(cover.text, /^TwoGamesonaString.*Version\d+\.\d+/);
    assert.deepEqual(cover.footer, []);
    for (const { number, footer } of rest)
      assert.ok(footer.includes(`${number}`), `page ${number}: ${footer}`);
  });

  it("bookmarks every heading, in order, at its page", () => {
    const wanted = DIVISIONS.flatMap(({ markdown }) => headingsOf(markdown));
    const first = bookmarks.findIndex(({ title }) => title === wanted[0].title);
    assert.deepEqual(
      bookmarks.slice(first, first + wanted.length).map(({ title }) => title),
      wanted.map(({ title }) => title),
    );
    for (const { title, page } of bookmarks)
      assert.ok(sheets[page - 1].text.includes(title), `${title} on ${page}`);
  });

  it("lists each chapter and its sections with their true pages", () => {
    for (const { markdown, title, pages } of DIVISIONS) {
      const sections = headingsOf(markdown).filter(({ level }) => level === 2);
      const lines = (/^\d/.test(title) ? sections : []).map((section) => {
        const mark = bookmarks.find(
          (mark) =>
            mark.title === section.title && mark.page >= pages[0].number,
        );
        return section.title + mark?.page;
      });
      const entry = title.replace(".", "") + pages[0].number + lines.join("");
      assert.ok(pageWith(CONTENTS, entry), `the contents lack ${entry}`);
    }
  });

  it("links every page number in the text to that page", () => {
    const numbered = /(?:,page|\(p\.)(\d+)\)?$/;
    const cited = sheets.flatMap(({ number, pieces }) =>
      pieces.flatMap(({ text, leadsTo }) => {
        const page = CONTENTS.includes(sheets[number - 1])
          ? leadsTo && text.match(/^(\d+)$/)?.[1]
          : squeeze(text).match(numbered)?.[1];
        return page ? [{ on: number, page: Number(page), leadsTo }] : [];
      }),
    );
    assert.ok(cited.length > 400);
    const wrong = cited.filter(({ page, leadsTo }) => page !== leadsTo);
    assert.deepEqual(wrong, []);
  });

  it("gives the page that states a lemma from another chapter", () => {
    const mention = /((?:Lemma|Theorem)\d+\.\d+)\(p\.(\d+)\)/g;
    const all = sheets.flatMap(({ text }) => [...text.matchAll(mention)]);
    assert.ok(all.length > 10);
    const statements = DIVISIONS.flatMap(
      ({ markdown }) => markdown.match(/(?<=^> \*\*)[\w .(]+/gm) ?? [],
    ).map(squeeze);
    for (const [words, name, page] of all) {
      const statement = statements.find((opening) => opening.startsWith(name));
      assert.ok(statement && pageWith([sheets[+page - 1]], statement), words);
    }
  });

  it("links to the web, and to no file on the builder's disk", () => {
    const links = poppler("pdfinfo", "-url", PDF).match(/\S+:\S+/g) ?? [];
    const written = TEXTS.flatMap(
      ({ markdown }) => markdown.match(/(?<=\]\()https:[^)]+/g) ?? [],
    );
    assert.deepEqual(new Set(links), new Set(written));
  });

  it("has every listing and transcript whole, on one page", () => {
    for (const { address, markdown } of TEXTS)
      for (const [, , language, code] of markdown.matchAll(FENCE))
        if (language !== "math")
          assert.ok(pageWith(sheets, code), `${address} is cut in:\n${code}`);
  });

  it("keeps each listing with its file's name and line", () => {
    const listing = /^```c\n((?:(?!```).*\n)*)```\n\n<sub>\[(.*?)\]/gm;
    const all = TEXTS.flatMap(({ markdown }) => [
      ...markdown.matchAll(listing),
    ]);
    assert.ok(all.length > 100);
    for (const [, code, path] of all) {
      const whole = `${path} line ${code}`;
      const shows = (/** @type {Sheet} */ { text }) =>
        text.replace(/(\.[ch]line)\d+/g, "$1").includes(squeeze(whole));
      assert.ok(sheets.some(shows), whole);
    }
  });

  it("keeps all text inside the margins, without shrinking the page", () => {
    for (const { number, width, pieces } of sheets)
      for (const { text, left, right } of pieces)
        assert.ok(
          text.trim() === "" ||
            (left >= MARGIN - 2 && right <= width - MARGIN + 2),
          `page ${number}: ${text}`,
        );
    const title = sheets[1].pieces.find(({ text }) => text === "Contents");
    assert.equal(title?.size, 26);
  });

  it("draws every picture as lines and text, in fonts that it carries", () => {
    assert.doesNotMatch(poppler("pdfimages", "-list", PDF), /^ *\d/m);
    assert.doesNotMatch(poppler("pdffonts", PDF), / no +\w+ +\w+ +\d+ +\d+$/m);
    for (const { markdown, pages } of DIVISIONS)
      for (const [, path] of markdown.matchAll(/^!\[.*\]\((.*\.svg)\)$/gm)) {
        const drawing = readFileSync(`chapters/${path}`, "utf8");
        const labels = drawing.match(/(?<=>)[\w ,]+(?=<\/t(ext|span)>)/g) ?? [];
        const shows = (/** @type {Sheet} */ page) =>
          labels.every((label) => pageWith([page], label));
        assert.ok(
          pages.concat(BACK.Solution).some(shows),
          `${path} is missing`,
        );
      }
  });

  it("has hints and solutions only at the back, linked both ways", () => {
    let checked = 0;
    for (const { markdown, pages } of DIVISIONS)
      for (const exercise of markdown.split(/^(?=\*\*\d+\. )/m).slice(1))
        for (const [, summary, fold] of exercise.matchAll(FOLD)) {
          const kind = /** @type {keyof BACK} */ (summary);
          const name = exercise.split("**")[1].replaceAll("`", "");
          const home = pageWith(pages, name);
          assert.ok(home, `no exercise ${name}`);
          const entry = pageWith(
            BACK[kind],
            `${name}Exercise, page${home.number}`,
          );
          assert.ok(entry, `no ${kind} to ${name}`);
          assert.ok(linksSaying(home, kind).includes(entry.number), name);
          assert.ok(linksSaying(entry, "Exercise").includes(home.number), name);

          const phrase = phraseOf(fold);
          const following = pagesBetween(entry.number, entry.number + 3);
          const text = following.map(({ text }) => text).join("");
          assert.ok(text.includes(squeeze(phrase)), `${name}: ${phrase}`);
          assert.equal(pageWith([home], phrase), undefined, phrase);
          checked++;
        }
    const all = DIVISIONS.map(({ markdown }) => markdown).join("");
    assert.equal(
      checked,
      all.match(/^<details><summary>(Hint|Solution)</gm)?.length,
    );
  });

  it("keeps other folded answers in place, and each live figure's board", () => {
    for (const { address, markdown, pages } of DIVISIONS) {
      for (const [, summary, fold] of markdown.matchAll(FOLD)) {
        if (summary in BACK) continue;
        const page = pageWith(pages, `${summary} Cover this`);
        assert.ok(page && pageWith([page], phraseOf(fold)), summary);
      }
      for (const [, board] of markdown.matchAll(/^<!-- live \w+ (.*) -->$/gm)) {
        const tiles = board.replace(/[^AB]/g, "");
        const note = `${tiles} Try this live in the web book: ${address}`;
        assert.ok(pageWith(pages, note), note);
      }
    }
  });

  it("is refused on paper of an unknown size", () => {
    const script = ["chapters/web/pdf/build.sh", "A44", "1.0"];
    const { status, stderr } = spawnSync("sh", script, { encoding: "utf8" });
    assert.equal(status, 2);
    assert.equal(stderr, "PAPER must be a4 or letter, not 'A44'.\n");
  });
});
