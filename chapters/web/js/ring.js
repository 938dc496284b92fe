// The ring: a board with its ends joined, and its longest gap.
import { ask } from "./bridge.js";
import { button, counted, svg, tick, tone } from "./dom.js";
import { turning } from "./motion.js";
import {
  flagDisc,
  flippable,
  label,
  lengthOf,
  letterTile,
  notes,
  picture,
  placed,
  stroke,
} from "./tiles.js";

/** @import { RingAnswer, Span } from "./bridge.js" */
/** @import { Figure, Kind } from "./figure.js" */

/** Where `count` letters stand, clockwise from the seam at the top. */
class Dial {
  /**
   * @param {number} count
   * @param {number} room
   */
  constructor(count, room) {
    this.count = count;
    this.radius = Math.min(Math.max(122, count * 6), room / 2 - 20, 190);
    // Square tiles stay upright, so on a slant they need their diagonal.
    this.tile = Math.min(33, (2 * Math.PI * this.radius) / count / 1.3);
    this.runRadius = this.radius - this.tile * 0.7 - 5;
    this.flag = this.tile * 0.8;
    this.flagRadius = this.runRadius - this.flag / 2 - 9;
  }

  /**
   * @param {number} edge how many letters from the seam
   * @param {number} radius
   * @returns {[number, number]}
   */
  point(edge, radius) {
    const angle = (2 * Math.PI * edge) / this.count;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  }

  /**
   * A path along some letters, drawn in halves so that it may close.
   * @type {(letters: Span, radius: number, inset: number) => string}
   */
  arc({ begin, end }, radius, inset) {
    const trim = (inset * this.count) / (2 * Math.PI * radius);
    const [from, ...rest] = [begin + trim, (begin + end) / 2, end - trim].map(
      (edge) => this.point(edge, radius),
    );
    return `M${from}${rest.map((to) => `A${radius} ${radius} 0 0 1 ${to}`).join("")}`;
  }
}

/** @type {(dial: Dial, answer: RingAnswer) => SVGElement | undefined} */
function gapBand(dial, { runs, gap, winnable }) {
  if (lengthOf(gap) === 0) return undefined;
  const begin = runs[gap.begin].letters.begin + 0.5;
  const d = dial.arc(
    { begin, end: begin + lengthOf(gap) - 0.999 },
    dial.flagRadius,
    0,
  );
  const [edge, band] = ["edge", "inside"].map((part) =>
    stroke(d, `band ${part} ${tone(winnable)}`),
  );
  edge.style.strokeWidth = `${dial.flag + 10}`;
  band.style.strokeWidth = `${dial.flag + 7}`;
  return notes(edge, band);
}

/** @type {(dial: Dial, answer: RingAnswer, board: string) => SVGElement[]} */
const ringRuns = (dial, { runs }, board) =>
  runs.flatMap(({ letters, long }) => [
    stroke(dial.arc(letters, dial.runRadius, 4), `arc ${board[letters.begin]}`),
    flagDisc(
      ...dial.point((letters.begin + letters.end) / 2, dial.flagRadius),
      dial.flag,
      long,
    ),
  ]);

/** @type {(answer: RingAnswer, figure: Figure<string>) => SVGElement} */
function ringPicture(answer, { state: board, room, flip }) {
  const dial = new Dial(board.length, room);
  const [x, y] = [room / 2, dial.radius + 46];
  /** @type {(at: number, letter: string) => SVGElement} */
  const draw = (at, letter) =>
    letterTile(...dial.point(at + 0.5, dial.radius), dial.tile, letter);
  const wheel = placed(
    x,
    y,
    "wheel",
    svg("circle", { r: dial.radius, class: "line faint" }),
    gapBand(dial, answer),
    notes(...ringRuns(dial, answer, board)),
    flippable(board, draw, flip),
  );
  const fixed = notes(
    stroke(`M${x} 20V${y - dial.runRadius - 6}`, "line dashed"),
    label(x, 10, "seam", "quiet"),
    label(x, y - 11, counted(answer.runs.length, "run"), "strong"),
    label(
      x,
      y + 11,
      `gap of ${lengthOf(answer.gap)}`,
      `strong ${tone(answer.winnable)}`,
    ),
  );
  return picture(room, y + dial.radius + 22, fixed, wheel);
}

/** @param {RingAnswer} answer */
function ringReason({ runs, gap, winnable }) {
  if (runs.length === 1)
    return `The ring is one run, and it is ${runs[0].long ? "long" : "short"}.`;
  const measure = winnable ? "less than half" : "at least half";
  return `The ring has ${runs.length} runs. Its longest gap holds ${lengthOf(gap)} of them, which is ${measure}.`;
}

/** @type {Kind<string>} */
export const ringKind = {
  title: "Turn the ring",
  examples: ["ABAABBBAA", "ABBABAAB", "AABABABB", "ABABAB"],
  editsOnly: true,
  begin: (board) => board,
  view(board, figure) {
    const answer = ask.ring(board);
    const notch = 360 / board.length;
    return {
      picture: ringPicture(answer, figure),
      buttons: [
        button("Turn left", () => figure.edit(answer.left, turning(-notch)), {
          class: "primary",
        }),
        button("Turn right", () => figure.edit(answer.right, turning(notch)), {
          class: "primary",
        }),
      ],
      verdict: `${tick(answer.winnable)} ${answer.winnable ? "Winnable." : "Lost."}`,
      tone: tone(answer.winnable),
      reason: ringReason(answer),
      legend:
        "The board reads clockwise from the seam, so each turn makes a new board. " +
        "The shaded band is the longest gap. Press a letter to flip it.",
    };
  },
};
