// Twos and Threes: runs, flags, the gap, the splits and the moves.
import { ask } from "./bridge.js";
import { button, counted, html, tick, tone } from "./dom.js";
import { controlRow, pressable } from "./keyboard.js";
import { closingUp } from "./motion.js";
import {
  Row,
  boardRow,
  bracket,
  chip,
  flagDisc,
  label,
  lengthOf,
  notes,
  outline,
  picture,
  positionLabels,
  positionsIn,
  previewing,
  stroke,
} from "./tiles.js";

/** @import { Move, Part, Run, Split, TwosAnswer } from "./bridge.js" */
/** @import { Figure, Kind } from "./figure.js" */

/**
 * @typedef {object} TwosState
 * @property {string} board
 * @property {string} planned the board that the winning moves start from
 * @property {number} step how many of them have been played
 * @property {number} [cut] the one that the reader chose to look at
 */

/** @typedef {Figure<TwosState>} TwosFigure */

const TWOS_Y = {
  moves: 17,
  board: 62,
  positions: 90,
  flags: 140,
  parts: 177,
  cuts: 220,
};

// The chapters that bring in each idea.
const TAUGHT = { flags: 1, gap: 2, splits: 3 };

/** @param {string} board */
const beginTwos = (board) => ({ board, planned: board, step: 0 });

/** @type {(move: Move, state: TwosState, figure: TwosFigure) => void} */
const playTwos = (move, state, figure) =>
  figure.play(state, closingUp(positionsIn(move.letters)));

/**
 * Buttons over the long runs. Within a run, all moves of one size leave
 * the same board, so each run offers those at its first letter.
 * @type {(row: Row, answer: TwosAnswer, figure: TwosFigure) => SVGElement[]}
 */
function moveChips(row, answer, figure) {
  const marks = notes();
  const chips = answer.runs.flatMap(({ letters }) => {
    const moves = answer.moves.filter(
      (move) => move.letters.begin === letters.begin,
    );
    if (moves.length > 0)
      marks.append(bracket(row, TWOS_Y.moves + 18, letters, 4, "quiet"));
    const pitch = Math.min(50, (lengthOf(letters) * row.pitch) / moves.length);
    return moves.map((move, place) => {
      const x = row.middle(letters) + (place - (moves.length - 1) / 2) * pitch;
      const control = moveChip(x, pitch - 3, move, figure);
      marks.append(
        previewing(control, outline(row, TWOS_Y.board, move.letters)),
      );
      return control;
    });
  });
  return [controlRow("Moves", chips), marks];
}

/** @type {(x: number, width: number, move: Move, figure: TwosFigure) => SVGElement} */
function moveChip(x, width, move, figure) {
  const { hints } = figure;
  const [at, count] = [move.letters.begin + 1, lengthOf(move.letters)];
  const text = `−${count}${hints ? tick(move.wins) : ""}`;
  const outcome = move.wins ? ": wins" : ": loses";
  return pressable(
    chip(x, TWOS_Y.moves, width, text, hints ? tone(move.wins) : ""),
    `move:${at},${count}`,
    `Delete ${count} letters at ${at}${hints ? outcome : ""}`,
    () => playTwos(move, beginTwos(move.after), figure),
  );
}

/**
 * Each run narrows to its flag.
 * @type {(row: Row, flags: Row, runs: Run[], board: string) => SVGElement[]}
 */
function funnels(row, flags, runs, board) {
  const [top, bottom] = [
    TWOS_Y.positions + 10,
    TWOS_Y.flags - flags.tile / 2 + 2,
  ];
  const half = (top + bottom) / 2;
  return runs.map(({ letters }, run) => {
    const [left, right] = [
      row.edge(letters.begin) + 3,
      row.edge(letters.end) - 3,
    ];
    const [from, to] = [flags.centre(run) - 3, flags.centre(run) + 3];
    const down = `M${left} ${top}C${left} ${half} ${from} ${half} ${from} ${bottom}`;
    const up = `H${to}C${to} ${half} ${right} ${half} ${right} ${top}Z`;
    return stroke(down + up, `funnel ${board[letters.begin]}`);
  });
}

/** @type {(flags: Row, part: Part) => SVGElement[]} */
function partShapes(flags, part) {
  const wins = !part.blocked;
  const roomy = lengthOf(part.flags) * flags.pitch > 100;
  const words = roomy ? ` ${wins ? "not blocked" : "blocked"}` : "";
  const caret = `M${flags.centre(part.middle)} ${TWOS_Y.parts - 14}l5 8h-10z`;
  return [
    ...(lengthOf(part.gap) > 0
      ? [outline(flags, TWOS_Y.flags, part.gap, `gap ${tone(wins)}`)]
      : []),
    stroke(caret, "solid"),
    bracket(flags, TWOS_Y.parts, part.flags, -5, tone(wins)),
    label(
      flags.middle(part.flags),
      TWOS_Y.parts + 13,
      tick(wins) + words,
      tone(wins),
    ),
  ];
}

/** @type {(flags: Row, splits: Split[], shown: Split, figure: TwosFigure) => SVGElement[]} */
function cutChips(flags, splits, shown, figure) {
  const chips = splits.map(({ cut, works }) => {
    const shape = chip(
      flags.edge(cut),
      TWOS_Y.cuts,
      40,
      `${cut} ${tick(works)}`,
      tone(works),
    );
    shape.setAttribute("aria-pressed", `${cut === shown.cut}`);
    const name = `Cut after run ${cut}: ${works ? "works" : "fails"}`;
    return pressable(shape, `cut:${cut}`, name, () =>
      figure.look({ ...figure.state, cut }),
    );
  });
  const line = `M${flags.edge(shown.cut)} ${TWOS_Y.flags - 20}V${TWOS_Y.cuts - 14}`;
  return [notes(stroke(line, "line dashed")), controlRow("Cuts", chips)];
}

/** @type {(answer: TwosAnswer, figure: TwosFigure) => Split | undefined} */
function splitToShow({ splits, cut }, { state, chapter }) {
  const split =
    splits.find((split) => split.cut === (state.cut ?? cut)) ?? splits.at(0);
  return chapter >= (split?.parts.length === 1 ? TAUGHT.gap : TAUGHT.splits)
    ? split
    : undefined;
}

/** @type {(answer: TwosAnswer, next: Move | undefined, figure: TwosFigure) => SVGElement} */
function twosPicture(answer, next, figure) {
  const { board } = figure.state;
  const row = new Row(board.length, figure.room);
  const flags = new Row(answer.runs.length, row.width, { widest: 44 });
  const split = splitToShow(answer, figure);
  const runs = figure.chapter >= TAUGHT.flags ? answer.runs : [];
  const inTwo = split?.parts.length === 2;
  const heights = [104, 162, 200, inTwo ? 238 : 200];
  return picture(
    row.width,
    heights[Math.min(figure.chapter, TAUGHT.splits)],
    notes(
      ...positionLabels(row, TWOS_Y.positions, board.length),
      ...funnels(row, flags, runs, board),
      ...(split?.parts.flatMap((part) => partShapes(flags, part)) ?? []),
      ...runs.map(({ long }, run) =>
        flagDisc(flags.centre(run), TWOS_Y.flags, flags.tile - 3, long),
      ),
    ),
    boardRow(row, TWOS_Y.board, board, figure.flip),
    ...moveChips(row, answer, figure),
    notes(
      figure.hints &&
        next &&
        outline(row, TWOS_Y.board, next.letters, "outline dashed"),
    ),
    ...(inTwo ? cutChips(flags, answer.splits, split, figure) : []),
  );
}

/** @param {Part} part */
function partInWords({ gap, blocking, blocked }) {
  if (lengthOf(gap) === 0) return "has a 1 in the middle";
  const size = `has a gap of ${lengthOf(gap)} through the middle`;
  return blocked
    ? `${size}, which blocks it`
    : `${size}, and it takes ${blocking} to block`;
}

/** @type {(answer: TwosAnswer, figure: TwosFigure) => string} */
function twosReason(answer, figure) {
  if (answer.runs.length === 0) return "No letter is left.";
  if (answer.moves.length === 0) return "There is no move to make.";
  const split = splitToShow(answer, figure);
  const runs = counted(answer.runs.length, "run");
  if (!split)
    return `${answer.winnable ? "Some" : "No"} order of moves empties this board.`;
  const [first, second] = split.parts.map(partInWords);
  if (!second) return `With ${runs} there is one part. It ${first}.`;
  const working = answer.splits.filter((split) => split.works).length;
  return (
    `With ${runs}, ${working || "no"} ${working > 1 ? "cuts work" : "cut works"}. ` +
    `Cut after run ${split.cut}, the left part ${first}. The right part ${second}.`
  );
}

/** @type {(answer: TwosAnswer, figure: TwosFigure) => {verdict: string, tone: string, reason: string}} */
function twosInWords(answer, figure) {
  const { winnable, moves } = answer;
  // In the first chapter, the verdict is the puzzle.
  if (figure.chapter < TAUGHT.flags && !figure.hints && moves.length > 0)
    return {
      verdict: "Your move.",
      tone: "",
      reason: "Can you empty the board?",
    };
  const word = winnable ? "Winnable." : "Lost.";
  return {
    verdict: `${tick(winnable)} ${figure.state.board === "" ? "Emptied." : word}`,
    tone: tone(winnable),
    reason: twosReason(answer, figure),
  };
}

/** @type {(plan: Move[], step: number) => HTMLElement} */
function planList(plan, step) {
  const items = plan.map(({ letters }, at) => {
    const attributes = {
      class: at < step ? "done" : undefined,
      "aria-current": at === step,
    };
    return html("li", attributes, `${letters.begin + 1} ${lengthOf(letters)}`);
  });
  return html(
    "div",
    { class: "plan" },
    "Winning moves, as position and count:",
    html("ol", {}, ...items),
  );
}

/** @param {number} chapter */
const twosLegend = (chapter) =>
  "Press −2 or −3 to delete letters from a run, or a letter to flip it." +
  (chapter >= TAUGHT.gap
    ? " ▲ marks a middle flag, and a shaded box its gap."
    : "") +
  (chapter >= TAUGHT.splits
    ? " With an even number of runs, press a cut to see its parts."
    : "");

/** @type {Kind<TwosState>} */
export const twosKind = {
  title: "Empty the board",
  examples: ["ABAABBBAA", "AABBA", "ABBABAAB", "AABABABB"],
  hintsFrom: 4,
  begin: beginTwos,
  view(state, figure) {
    const answer = ask.twos(state.board);
    const { plan } = ask.twos(state.planned);
    const next = plan.at(state.step);
    const after = { ...state, cut: undefined, step: state.step + 1 };
    const playNext =
      next && (() => playTwos(next, { ...after, board: next.after }, figure));
    return {
      picture: twosPicture(answer, next, figure),
      buttons: [button("Next winning move", playNext, { class: "primary" })],
      ...twosInWords(answer, figure),
      details:
        figure.hints && plan.length > 0
          ? planList(plan, state.step)
          : undefined,
      legend: twosLegend(figure.chapter),
    };
  },
};
