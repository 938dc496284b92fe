// Reads a PDF with poppler's tools, which share no code with its writer.
import { execFileSync } from "node:child_process";

/**
 * @typedef {object} Piece Some text in one font, on one line.
 * @property {string} text
 * @property {number} top
 * @property {number} left
 * @property {number} right
 * @property {number} size in points
 * @property {number} leadsTo the page that it links to, or NaN
 *
 * @typedef {object} Sheet
 * @property {number} number counting from 1
 * @property {number} width
 * @property {Piece[]} pieces all but those of the footer
 * @property {string} text the same, squeezed
 * @property {string[]} footer
 */

const FOOTER_HEIGHT = 45;

/** @type {(tool: string, ...args: string[]) => string} */
export const poppler = (tool, ...args) =>
  execFileSync(tool, args, { encoding: "utf8", maxBuffer: 1 << 28 });

/**
 * A PDF has no spaces, only gaps, so texts are compared without them.
 * @param {string} text
 */
export const squeeze = (text) =>
  text.normalize("NFKC").replace(/\s/g, "").replaceAll("’", "'");

/** @param {string} xml */
const plain = (xml) =>
  xml
    .replace(/<.*?>/g, "")
    .replace(/&(#34|quot);/g, '"')
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&");

/** @type {(tag: string, name: string) => number} */
const attribute = (tag, name) =>
  Number(tag.match(` ${name}="(-?[\\d.]+)"`)?.[1]);

/** @param {string} path */
export function readPdf(path) {
  const options = "-xml -i -q -zoom 1 -stdout".split(" ");
  const xml = poppler("pdftohtml", ...options, path);
  const sizes = new Map(
    xml
      .match(/<fontspec .*/g)
      ?.map((tag) => [attribute(tag, "id"), attribute(tag, "size")]),
  );

  /** @type {(tag: string) => Piece} */
  const pieceOf = (tag) => ({
    text: plain(tag),
    top: attribute(tag, "top"),
    left: attribute(tag, "left"),
    right: attribute(tag, "left") + attribute(tag, "width"),
    size: sizes.get(attribute(tag, "font")) ?? NaN,
    leadsTo: Number(tag.match(/<a href="[^":]*#(\d+)"/)?.[1]),
  });

  /** @type {(page: string) => Sheet} */
  function sheetOf(page) {
    const all = (page.match(/<text .*/g) ?? []).map(pieceOf);
    const foot = attribute(page, "height") - FOOTER_HEIGHT;
    const pieces = all.filter(({ top }) => top < foot);
    return {
      number: attribute(page, "number"),
      width: attribute(page, "width"),
      pieces,
      text: squeeze(pieces.map(({ text }) => text).join("")),
      footer: all.filter(({ top }) => top >= foot).map(({ text }) => text),
    };
  }

  return {
    sheets: (xml.match(/<page [^]*?<\/page>/g) ?? []).map(sheetOf),
    bookmarks: (xml.match(/<item .*/g) ?? []).map((tag) => ({
      title: squeeze(plain(tag)),
      page: attribute(tag, "page"),
    })),
  };
}
