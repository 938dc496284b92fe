// The ring: a board with its ends joined, and its longest gap.
import { ask } from "./bridge.js";
import { counted, svg, tick, tone } from "./dom.js";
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

/** @import { RingAnswer, Run } from "./bridge.js" */
/** @import { Figure, Kind, Words } from "./figure.js" */

/**
 * A place on the ring, some fraction of a turn clockwise from the seam.
 * @type {(turn: number, radius: number) => [number, number]}
 */
const onRing = (turn, radius) => [
  radius * Math.sin(2 * Math.PI * turn),
  -radius * Math.cos(2 * Math.PI * turn),
];

/**
 * A path round the ring, in halves so that it may close.
 * @type {(from: number, to: number, radius: number) => string}
 */
const ringArc = (from, to, radius) =>
  `M${onRing(from, radius)}` +
  [(from + to) / 2, to]
    .map((turn) => `A${radius} ${radius} 0 0 1 ${onRing(turn, radius)}`)
    .join("");

/**
 * The letters share the outer circle equally, and the flags the inner one.
 * So half of the runs fill half of it, however long they are.
 */
class Dial {
  /**
   * @param {number} count how many letters there are
   * @param {Run[]} runs
   * @param {number} room
   */
  constructor(count, runs, room) {
    this.count = count;
    this.radius = Math.min(Math.max(155, count * 6), room / 2 - 20, 190);
    // Square tiles stay upright, so on a slant they need their diagonal.
    this.tile = Math.min(33, (2 * Math.PI * this.radius) / count / 1.3);
    this.runRadius = this.radius - this.tile * 0.7 - 4;
    this.flagRadius = this.runRadius - 42;
    this.flag = Math.min(26, (2 * Math.PI * this.flagRadius) / runs.length);
    this.share = 1 / runs.length;
    // Where the flags start: as near to their runs as they can all be.
    const starts = runs.map(
      ({ letters }, run) => letters.begin / count - run * this.share,
    );
    this.start = starts.reduce((sum, start) => sum + start) * this.share;
  }

  /** The edge just before a flag. @param {number} run */
  edge(run) {
    return this.start + run * this.share;
  }
}

/**
 * The gap as a slice, against a line that halves the ring.
 * @type {(dial: Dial, answer: RingAnswer) => SVGElement[]}
 */
function gapSlice(dial, { gap, winnable }) {
  if (lengthOf(gap) === 0) return [];
  const [from, to] = [dial.edge(gap.begin), dial.edge(gap.end)];
  const radius = dial.flagRadius + dial.flag / 2 + 4;
  const arc = ringArc(from, to, radius);
  const across = [from, from + 0.5].map((turn) => onRing(turn, radius + 6));
  const word = onRing(from + 0.5, dial.flagRadius - 32);
  return [
    stroke(`${arc}L0 0Z`, `slice ${tone(winnable)}`),
    stroke(arc, `line ${tone(winnable)}`),
    stroke(`M${across.join("L")}`, "line dashed half"),
    placed(...word, "upright", label(0, 0, "half", "small")),
  ];
}

/**
 * A line along a run, a thread from there to its flag, and the flag.
 * @type {(dial: Dial, run: Run, number: number, letter: string) => SVGElement[]}
 */
function ringRun(dial, { letters, long }, number, letter) {
  const { count, runRadius, flagRadius } = dial;
  const [from, to] = [letters.begin / count, letters.end / count];
  const [middle, flag] = [(from + to) / 2, dial.edge(number + 0.5)];
  const thread = Array.from({ length: 13 }, (_, step) =>
    onRing(middle + ((flag - middle) * step) / 12, runRadius - 2 * step),
  );
  const end = onRing(flag, flagRadius);
  return [
    stroke(ringArc(from + 0.005, to - 0.005, runRadius), `arc ${letter}`),
    stroke(`M${thread.join("L")}L${end}`, `line thread ${letter}`),
    flagDisc(...end, dial.flag, long),
  ];
}

/** @type {(answer: RingAnswer, figure: Figure) => SVGElement} */
function ringPicture(answer, figure) {
  const { board } = figure.scene;
  const { room } = figure.stage;
  const dial = new Dial(board.length, answer.runs, room);
  const [x, y] = [room / 2, dial.radius + 46];
  /** @type {(at: number, letter: string) => SVGElement} */
  const draw = (at, letter) =>
    letterTile(
      ...onRing((at + 0.5) / dial.count, dial.radius),
      dial.tile,
      letter,
    );
  const runs = answer.runs.flatMap((run, number) =>
    ringRun(dial, run, number, board[run.letters.begin % dial.count]),
  );
  const wheel = placed(
    x,
    y,
    "wheel",
    svg("circle", { r: dial.radius, class: "line faint" }),
    notes(...gapSlice(dial, answer), ...runs),
    flippable(board, draw, (at) => figure.flip(board, at)),
  );
  const gap = `gap of ${lengthOf(answer.gap)}`;
  const fixed = notes(
    stroke(`M${x} 20V${y - dial.runRadius - 6}`, "line quiet"),
    label(x, 10, "seam", "quiet"),
    svg("circle", { cx: x, cy: y, r: 37, class: "hub" }),
    label(x, y - 10, counted(answer.runs.length, "run"), "strong"),
    label(x, y + 9, gap, `strong ${tone(answer.winnable)}`),
  );
  return picture(room, y + dial.radius + 22, wheel, fixed);
}

/** @type {(answer: RingAnswer) => Words} */
function ringInWords({ runs, gap, winnable }) {
  const measure = winnable ? "less than half" : "at least half";
  return {
    verdict: `${tick(winnable)} ${winnable ? "Winnable." : "Lost."}`,
    tone: tone(winnable),
    reason:
      runs.length === 1
        ? `The ring is one run, and it is ${runs[0].long ? "long" : "short"}.`
        : `The ring has ${runs.length} runs. Its longest gap holds ${lengthOf(gap)} of them, which is ${measure}.`,
  };
}

/** @type {Kind} */
export const ringKind = {
  title: "Turn the ring",
  examples: () => ["AABABB", "AABAAB", "ABAABBBAA", "AAAAAAAAABAB"],
  editsOnly: true,
  view(figure) {
    const { board, first } = figure.scene;
    // Where the letter that was first has got to. The runs count from there.
    const from = Number(first) || 0;
    const answer = ask.ring(board, from);
    /** @type {(way: "left" | "right", step: number) => import("./figure.js").Control} */
    const turn = (way, step) => ({
      label: `Turn ${way}`,
      primary: true,
      action: () =>
        figure.edit(answer[way], [
          { first: `${(from + step + board.length) % board.length}` },
          turning((step * 360) / board.length),
        ]),
    });
    return {
      picture: ringPicture(answer, figure),
      controls: [turn("left", -1), turn("right", 1)],
      words: ringInWords(answer),
      legend:
        "The board reads clockwise from the seam, so each turn makes a new board. " +
        "Each run has one flag, and an equal share of the inner circle. The shaded " +
        "slice is the longest gap, and the dashed line shows half. Press a letter " +
        "to flip it.",
    };
  },
};
