// Boards and flags as rows of tiles, like those of plots/support/tiles.c.
import { fill, svg } from "./dom.js";
import { controlRow, pressable } from "./keyboard.js";

/** @import { Span } from "./bridge.js" */

const MARGIN = 6;
const TIGHTEST = 24; // leaves room for the buttons of the moves
const WIDEST = 36;

/** Where `count` tiles stand, centred in a picture. */
export class Row {
  /**
   * @param {number} count
   * @param {number} room the picture grows past this if it must
   */
  constructor(count, room, { tightest = TIGHTEST, widest = WIDEST } = {}) {
    const fitting = (room - 2 * MARGIN) / Math.max(count, 1);
    this.pitch = Math.max(tightest, Math.min(widest, fitting));
    this.width = Math.max(room, Math.floor(count * this.pitch) + 2 * MARGIN);
    this.left = (this.width - count * this.pitch) / 2;
    this.tile = Math.min(this.pitch, WIDEST) - 3;
  }

  /** The edge just before a tile. @param {number} at */
  edge(at) {
    return this.left + at * this.pitch;
  }

  /** @param {number} at */
  centre(at) {
    return this.edge(at + 0.5);
  }

  /** @param {Span} span */
  middle(span) {
    return this.edge((span.begin + span.end) / 2);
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
 * @param {(board: string, at: number) => void} flip
 */
export function flippable(board, draw, flip) {
  const tiles = [...board].map((letter, at) => {
    const name = `Flip letter ${at + 1}, ${letter}`;
    return pressable(draw(at, letter), `letter:${at}`, name, () =>
      flip(board, at),
    );
  });
  return controlRow("Letters", tiles);
}

/**
 * @param {Row} row
 * @param {number} y
 * @param {string} board
 * @param {(board: string, at: number) => void} flip
 */
export function boardRow(row, y, board, flip) {
  if (board === "") return label(row.width / 2, y, "the empty board", "quiet");
  return flippable(
    board,
    (at, letter) => letterTile(row.centre(at), y, row.tile, letter),
    flip,
  );
}

/** @type {(row: Row, y: number, count: number) => SVGElement[]} */
export const positionLabels = (row, y, count) =>
  Array.from({ length: count }, (_, at) =>
    label(row.centre(at), y, `${at + 1}`, "position"),
  );

/**
 * A line round some tiles of a row.
 * @type {(row: Row, y: number, span: Span, classes?: string) => SVGElement}
 */
export const outline = (row, y, span, classes = "outline") =>
  placed(
    row.middle(span),
    y,
    classes,
    box(lengthOf(span) * row.pitch, row.tile + 6),
  );

/**
 * A bracket along some tiles. Its ends turn down by `turn`, or up.
 * @type {(row: Row, y: number, span: Span, turn: number, classes: string) => SVGElement}
 */
export function bracket(row, y, span, turn, classes) {
  const [left, right] = [row.edge(span.begin) + 4, row.edge(span.end) - 4];
  return stroke(
    `M${left} ${y + turn}V${y}H${right}v${turn}`,
    `line ${classes}`,
  );
}

/**
 * A small labelled button in a picture.
 * @type {(x: number, y: number, width: number, text: string, classes: string) => SVGElement}
 */
export const chip = (x, y, width, text, classes) =>
  placed(x, y, `chip ${classes}`, box(width, 28), label(0, 0, text));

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
