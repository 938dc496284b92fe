// Boards and flags as rows of tiles, like those of plots/support/tiles.c.
import { fill, svg } from "./dom.js";
import { controlRow, pressable } from "./keyboard.js";

/** @import { Span } from "./bridge.js" */

const MARGIN = 6;
const TIGHTEST = 16; // so that the longest board fits on a desktop
const WIDEST = 36;

/** Where `count` tiles stand, centred in a picture. */
export class Row {
  /**
   * @param {number} count
   * @param {number} room the picture grows past this if it must
   * @param {{tightest?: number, widest?: number, walls?: number[]}} options
   *   `walls` are the tiles that have a plus sign before them
   */
  constructor(count, room, options = {}) {
    const { tightest = TIGHTEST, widest = WIDEST, walls = [] } = options;
    const places = count + walls.length;
    const fitting = (room - 2 * MARGIN) / Math.max(places, 1);
    this.count = count;
    this.walls = walls;
    this.pitch = Math.max(tightest, Math.min(widest, fitting));
    this.width = Math.max(room, Math.floor(places * this.pitch) + 2 * MARGIN);
    this.left = (this.width - places * this.pitch) / 2;
    this.tile = Math.min(this.pitch, WIDEST) - (this.pitch < 20 ? 2 : 3);
  }

  /** The edge just before a tile. @param {number} at */
  edge(at) {
    const walls = this.walls.filter((wall) => wall <= at).length;
    return this.left + (at + walls) * this.pitch;
  }

  /** @param {number} at */
  centre(at) {
    return this.edge(at) + this.pitch / 2;
  }

  /** @param {Span} span */
  middle(span) {
    return (this.centre(span.begin) + this.centre(span.end - 1)) / 2;
  }
}

/** @param {Span} span */
export const lengthOf = (span) => span.end - span.begin;

/** @param {Span} span */
export const positionsIn = (span) =>
  Array.from({ length: lengthOf(span) }, (_, step) => span.begin + step);

/**
 * @param {number} width
 * @param {number} height
 * @param {import("./dom.js").Child[]} shapes
 */
export function picture(width, height, ...shapes) {
  return svg("svg", { width, height, role: "group" }, ...shapes);
}

/**
 * Shapes drawn about (0, 0), and put at (x, y).
 * @param {number} x
 * @param {number} y
 * @param {string} classes
 * @param {import("./dom.js").Child[]} shapes
 */
export function placed(x, y, classes, ...shapes) {
  const transform = `translate(${x} ${y})`;
  return svg(
    "g",
    { class: classes, transform, "data-x": x },
    svg("g", {}, ...shapes),
  );
}

/**
 * What a picture says about its tiles. The verdict below says it again in
 * words, so a screen reader skips this.
 * @param {import("./dom.js").Child[]} shapes
 */
export const notes = (...shapes) =>
  svg("g", { class: "notes", "aria-hidden": true }, ...shapes);

/** @type {(x: number, y: number, text: string, classes?: string) => SVGElement} */
export const label = (x, y, text, classes) =>
  svg("text", { x, y, dy: "0.35em", class: classes }, text);

/** @type {(d: string, classes: string) => SVGElement} */
export const stroke = (d, classes) => svg("path", { d, class: classes });

/** @type {(width: number, height: number, classes?: string) => SVGElement} */
export const box = (width, height, classes) =>
  svg("rect", {
    x: -width / 2,
    y: -height / 2,
    width,
    height,
    rx: 5,
    class: classes,
  });

/** @type {(text: string, size: number) => SVGElement} */
const symbol = (text, size) =>
  fill(label(0, 0, text), { "font-size": Math.min(17, size * 0.72) });

/** @type {(x: number, y: number, size: number, letter: string) => SVGElement} */
export const letterTile = (x, y, size, letter) =>
  placed(x, y, `tile ${letter}`, box(size, size), symbol(letter, size));

/** @type {(x: number, y: number, size: number, long: boolean) => SVGElement} */
export function flagDisc(x, y, size, long) {
  const disc = svg("circle", { r: size / 2 - 1 });
  return placed(
    x,
    y,
    long ? "flag long" : "flag",
    disc,
    symbol(long ? "1" : "0", size),
  );
}

/**
 * A board whose letters flip when pressed.
 * @param {string} board
 * @param {(at: number, letter: string) => SVGElement} draw
 * @param {(at: number) => void} flip
 */
export function flippable(board, draw, flip) {
  const tiles = [...board].map((letter, at) => {
    const name = `Flip letter ${at + 1}, ${letter}`;
    return pressable(draw(at, letter), `letter:${at}`, name, () => flip(at));
  });
  return controlRow("Letters", tiles);
}

/**
 * @param {Row} row
 * @param {number} y
 * @param {string} board
 * @param {(at: number) => void} flip
 */
export function boardRow(row, y, board, flip) {
  if (board === "") return label(row.width / 2, y, "the empty board", "quiet");
  const tiles = flippable(
    board,
    (at, letter) => letterTile(row.centre(at), y, row.tile, letter),
    flip,
  );
  const pluses = row.walls.map((at) =>
    label(row.edge(at) - row.pitch / 2, y, "+", "strong"),
  );
  return svg("g", {}, tiles, ...pluses);
}

/** @type {(row: Row, y: number) => SVGElement[]} */
export const positionLabels = (row, y) =>
  Array.from({ length: row.count }, (_, at) =>
    label(row.centre(at), y, `${at + 1}`, "position"),
  );

/**
 * A heavy line round the tiles that a move deletes.
 * @type {(row: Row, y: number, span: Span) => SVGElement}
 */
export const outline = (row, y, span) =>
  placed(
    row.middle(span),
    y,
    "outline",
    box(lengthOf(span) * row.pitch, row.tile + 6),
  );

/**
 * A bracket under some tiles.
 * @type {(row: Row, y: number, span: Span, classes: string) => SVGElement}
 */
export function bracket(row, y, span, classes) {
  const [left, right] = [row.edge(span.begin) + 4, row.edge(span.end) - 4];
  return stroke(`M${left} ${y - 6}V${y}H${right}v-6`, `line ${classes}`);
}

/**
 * A small labelled button in a picture.
 * @type {(x: number, y: number, width: number, text: string, classes: string) => SVGElement}
 */
export const chip = (x, y, width, text, classes) =>
  placed(
    x,
    y,
    `chip ${classes}`,
    box(width, 28),
    fill(label(0, 0, text), { "font-size": Math.min(13, width * 0.36) }),
  );

/**
 * Shows `shape` only while a control is pointed at or has the focus.
 * @param {SVGElement} control
 * @param {SVGElement} shape
 */
export function previewing(control, shape) {
  shape.classList.add("preview");
  /** @param {boolean} shown */
  const show = (shown) => () => shape.classList.toggle("shown", shown);
  control.addEventListener("pointerenter", show(true));
  control.addEventListener("pointerleave", show(false));
  control.addEventListener("focus", () =>
    show(control.matches(":focus-visible"))(),
  );
  control.addEventListener("blur", show(false));
  return shape;
}
