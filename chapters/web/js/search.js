// Search over the whole book. lua/search.lua writes the index.
import { counted, html } from "./dom.js";

/**
 * `names` are what the passage defines, parted by "|". `fold` is "Hint" or
 * "Solution" if it stands in one.
 * @typedef {[address: string, place: string, text: string, names: string, fold: string]} Passage
 */

const MOST_RESULTS = 40;
const EXCERPT = { before: 50, length: 190 };

/**
 * A pattern for exactly what was typed, from the start of a word: "ring"
 * finds "rings" and "ring_add", but not "string".
 * @param {string} typed
 */
function patternOf(typed) {
  const literal = typed
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replace(/['’]/g, "['’]")
    .replace(/[-−]/g, "[-− ]");
  return /^[a-z0-9]/i.test(typed) ? `(?<![a-z0-9])${literal}` : literal;
}

/**
 * The passages that hold every word: first definitions, then headings and
 * the like, then the whole phrase, and within each in the book's order.
 * @param {Passage[]} index
 * @param {string[]} words patterns
 */
function matches(index, words) {
  const each = words.map((word) => new RegExp(word, "i"));
  const phrase = words.join(" ");
  const defined = new RegExp(`(^|\\|)${phrase}(\\||$)`, "i");
  const whole = new RegExp(`${phrase}(?![a-z0-9])`, "i");
  const begun = new RegExp(phrase, "i");
  /** @param {Passage} passage */
  const rank = ([, , text, names, fold]) =>
    fold
      ? 5
      : [
          defined.test(names),
          begun.test(names),
          whole.test(text),
          begun.test(text),
          true,
        ].indexOf(true);
  return index
    .filter(([, , text, names]) =>
      each.every((word) => word.test(text) || word.test(names)),
    )
    .map((passage) => ({ passage, rank: rank(passage) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ passage }) => passage);
}

/**
 * The part of the text round the first match, with the matches marked.
 * @type {(text: string, words: string[]) => (Node | string)[]}
 */
function excerpt(text, words) {
  const any = new RegExp(`(${words.join("|")})`, "i");
  const phrase = text.search(new RegExp(words.join(" "), "i"));
  const first = phrase >= 0 ? phrase : text.search(any);
  const start = text.lastIndexOf(" ", first - EXCERPT.before) + 1;
  const space = text.indexOf(" ", start + EXCERPT.length);
  const end = space < 0 ? text.length : space;
  const pieces = text
    .slice(start, end)
    .split(any)
    .map((piece, at) => (at % 2 ? html("mark", {}, piece) : piece));
  return [start > 0 ? "… " : "", ...pieces, end < text.length ? " …" : ""];
}

/** @type {(passage: Passage, words: string[], root: string) => HTMLElement} */
function result([address, place, text, , fold], words, root) {
  const shown = fold
    ? [html("i", {}, `In a ${fold.toLowerCase()}, which this link opens.`)]
    : excerpt(text, words);
  const link = html("a", { href: root + address }, html("b", {}, place));
  link.append(...shown);
  return html("li", {}, link);
}

/** @type {(found: number) => string} */
function summaryOf(found) {
  if (found === 0) return "Nothing in the book has all of those words.";
  const cut = found > MOST_RESULTS ? `The first ${MOST_RESULTS} of ` : "";
  return `${cut}${counted(found, "passage")}.`;
}

class Search {
  field = html("input", {
    "aria-label": "Search the book",
    placeholder: "A word, a function or a lemma",
    autocapitalize: "off",
    autocomplete: "off",
    enterkeyhint: "go",
    spellcheck: false,
  });
  closer = html("button", { type: "button" }, "Close");
  status = html("p", { role: "status" });
  list = html("ol", {});
  form = html("form", { role: "search" }, this.field, this.closer);
  dialog = html("dialog", { id: "search", "aria-label": "Search" });
  /** @type {HTMLScriptElement | undefined} */
  script;

  /** @param {string} root the way to the top of the book's folder */
  constructor(root) {
    this.root = root;
    const { dialog, field, form, closer, list } = this;
    dialog.append(form, this.status, list);
    document.body.append(dialog);
    field.addEventListener("input", () => this.show());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      list.querySelector("a")?.click();
    });
    dialog.addEventListener("keydown", (event) => this.steer(event));
    // A click on the backdrop has the dialog itself as its target.
    dialog.addEventListener("click", ({ target }) => {
      const isLink = target instanceof Element && target.closest("a");
      if (isLink || target === closer || target === dialog) dialog.close();
    });
  }

  open() {
    this.script ??= this.load();
    if (!this.dialog.open) this.dialog.showModal();
    this.field.focus();
    this.field.select();
    this.show();
  }

  // The index is a script, since a page opened from a file can't fetch.
  load() {
    const script = html("script", {
      src: `${this.root}assets/search-index.js`,
    });
    script.addEventListener("load", () => this.show());
    script.addEventListener("error", () => {
      this.script = undefined;
      this.show();
    });
    return document.head.appendChild(script);
  }

  show() {
    /** @type {Passage[] | undefined} */
    const index = Reflect.get(window, "SEARCH_INDEX");
    const words = this.field.value.match(/[^\s"“”`]+/g)?.map(patternOf);
    const found = index && words ? matches(index, words) : [];
    this.list.replaceChildren(
      ...found
        .slice(0, MOST_RESULTS)
        .map((passage) => result(passage, words ?? [], this.root)),
    );
    let status = summaryOf(found.length);
    if (!words) status = "Enter opens the first result; ↓ and ↑ pick another.";
    if (!index) status = "Loading the index…";
    if (!this.script) status = "The index didn't load. Close, and try again.";
    this.status.textContent = status;
  }

  /**
   * The arrows go through the results, and typing goes back to the field.
   * @param {KeyboardEvent} event
   */
  steer(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const isTyping = /^(\S|Backspace)$/.test(event.key);
    if (isTyping && !event.ctrlKey && !event.metaKey) this.field.focus();
    if (!step) return;
    event.preventDefault();
    const stops = [this.field, ...this.list.querySelectorAll("a")];
    const at = stops.findIndex((stop) => stop === document.activeElement);
    stops[Math.max(at, 0) + step]?.focus();
  }
}

export function offerSearch() {
  const search = new Search(document.body.dataset.root ?? "");
  const control = document.querySelector(".search");
  control?.removeAttribute("hidden");
  control?.addEventListener("click", () => search.open());
  addEventListener("keydown", (event) => {
    const isShortcut =
      event.ctrlKey || event.metaKey
        ? event.key === "k"
        : event.key === "/" && !document.activeElement?.matches("input");
    if (!isShortcut) return;
    event.preventDefault();
    search.open();
  });
}
