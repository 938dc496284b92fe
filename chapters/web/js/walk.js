// The walk, its records and its free moves, against a perfect opponent.
import { ask } from "./bridge.js";
import { button, html, svg, tick, tone } from "./dom.js";
import { controlRow, pressable } from "./keyboard.js";
import { closingUp } from "./motion.js";
import {
  Row,
  boardRow,
  chip,
  label,
  notes,
  outline,
  picture,
  positionLabels,
  positionsIn,
  previewing,
  stroke,
} from "./tiles.js";

/** @import { DuelMove, Player, WalkAnswer } from "./bridge.js" */
/** @import { Figure, Kind } from "./figure.js" */

/**
 * @typedef {object} WalkState
 * @property {string} board
 * @property {Player} mover
 * @property {Player} reader the side that the reader plays
 * @property {string} news what the opponent has just done
 * @property {boolean} fromRight the end that the records are read from
 */

/** @typedef {Figure<WalkState>} WalkFigure */

const WALK_Y = {
  moves: 18,
  board: 56,
  positions: 83,
  top: 114,
  bottom: 284,
  readings: 322,
};

// The chapters that bring in each idea.
const WALK_TAUGHT = 10;
const FREE_MOVES_TAUGHT = 11;

/** @type {Record<Player, Player>} */
const OTHER = { Abel: "Bart", Bart: "Abel" };

/** @type {(state: WalkState, move: DuelMove) => [WalkState, import("./motion.js").Motion]} */
function afterMove(state, { letters, after }) {
  const { board, mover, reader } = state;
  const deed = `${mover} deleted ${board.slice(letters.begin, letters.end)} at ${letters.begin + 1}. `;
  const news = mover === reader ? "" : deed;
  return [
    { ...state, board: after, mover: OTHER[mover], news },
    closingUp(positionsIn(letters)),
  ];
}

/** @type {(row: Row, answer: WalkAnswer, figure: WalkFigure) => SVGElement[]} */
function pairChips(row, { moves, turns }, figure) {
  const { hints, state, chapter } = figure;
  const marks = notes();
  const offered = state.mover === state.reader ? moves : [];
  const chips = offered.map((move) => {
    const at = move.letters.begin;
    const pair = state.board.slice(at, at + 2);
    const text = pair + (hints ? tick(move.wins) : "");
    const width = Math.min(50, 2 * row.pitch - 3);
    const shape = chip(
      row.middle(move.letters),
      WALK_Y.moves,
      width,
      text,
      hints ? tone(move.wins) : "",
    );
    marks.append(previewing(shape, outline(row, WALK_Y.board, move.letters)));
    const costly = turns.some((turn) => turn.at === at && turn.costly);
    const name = [
      `Delete ${pair} at ${at + 1}`,
      chapter >= FREE_MOVES_TAUGHT && (costly ? "costly" : "free"),
      hints && (move.wins ? "wins" : "loses"),
    ];
    const play = () => figure.play(...afterMove(state, move));
    return pressable(
      shape,
      `move:${at}`,
      name.filter(Boolean).join(": "),
      play,
    );
  });
  return [controlRow("Moves", chips), marks];
}

/**
 * A place in the picture of the walk.
 * @typedef {(edge: number, height: number) => [number, number]} Plot
 */

/**
 * Scales the walk so that its reach fits, from whichever end it is read.
 * @type {(row: Row, answer: WalkAnswer) => Plot}
 */
function plotOf(row, { heights, fromLeft, fromRight }) {
  const end = heights[heights.length - 1];
  const [left, right] = [fromLeft, fromRight].map(
    ({ steps }) => steps.at(-1)?.reach ?? 0,
  );
  const [low, high] = [
    Math.min(-left, end - right),
    Math.max(left, end + right),
  ];
  const rise = Math.min(row.pitch, (WALK_Y.bottom - WALK_Y.top) / (high - low));
  const middle = (WALK_Y.top + WALK_Y.bottom) / 2 + ((low + high) / 2) * rise;
  return (edge, height) => [row.edge(edge), middle - height * rise];
}

/**
 * The ground, the reach above and below it, and the records.
 * @type {(plot: Plot, answer: WalkAnswer, state: WalkState) => SVGElement[]}
 */
function recordShapes(plot, answer, { board, fromRight }) {
  const { heights } = answer;
  const { steps } = fromRight ? answer.fromRight : answer.fromLeft;
  const start = fromRight ? board.length : 0;
  const ground = heights[start];
  const bounds = [1, -1].map((side) => {
    const corners = steps.map(({ at, reach }) =>
      plot(fromRight ? at : at + 1, ground + side * reach),
    );
    return stroke(
      `M${plot(start, ground)}L${corners.join("L")}`,
      "line quiet reach",
    );
  });
  const records = steps
    .filter(({ record }) => record)
    .map(({ at }) =>
      stroke(stepPath(plot, heights, at), `record ${board[at]}`),
    );
  const level = stroke(
    `M${plot(0, ground)}L${plot(board.length, ground)}`,
    "line faint",
  );
  return [level, ...bounds, ...records];
}

/** @type {(plot: Plot, heights: number[], at: number) => string} */
const stepPath = (plot, heights, at) =>
  `M${plot(at, heights[at])}L${plot(at + 1, heights[at + 1])}`;

/** @type {(plot: Plot, answer: WalkAnswer) => SVGElement[]} */
const turnShapes = (plot, { heights, turns }) =>
  turns.flatMap(({ at, costly }) => {
    const [x, y] = plot(at + 1, heights[at + 1]);
    const away = heights[at + 1] > heights[at] ? -13 : 13;
    const corner = `${stepPath(plot, heights, at)}L${plot(at + 2, heights[at + 2])}Z`;
    return [
      stroke(corner, `turn ${tone(!costly)}`),
      label(x, y + away, costly ? "costly" : "free", `small ${tone(!costly)}`),
    ];
  });

/** @type {(row: Row, answer: WalkAnswer, figure: WalkFigure) => SVGElement} */
function walkShapes(row, answer, { state, chapter }) {
  const plot = plotOf(row, answer);
  return notes(
    ...recordShapes(plot, answer, state),
    ...(chapter >= FREE_MOVES_TAUGHT ? turnShapes(plot, answer) : []),
    ...[...state.board].map((letter, at) =>
      stroke(stepPath(plot, answer.heights, at), `step ${letter}`),
    ),
    ...answer.heights.map((height, edge) => {
      const [cx, cy] = plot(edge, height);
      return svg("circle", { cx, cy, r: 2.2, class: "solid" });
    }),
  );
}

/** @param {WalkFigure} figure */
function readingChips(figure) {
  const chips = [false, true].map((fromRight) => {
    const end = fromRight ? "right" : "left";
    const text = fromRight ? "← from the right" : "from the left →";
    const shape = chip(
      figure.room / 2 + (fromRight ? 68 : -68),
      WALK_Y.readings,
      128,
      text,
      "",
    );
    shape.setAttribute(
      "aria-pressed",
      `${fromRight === figure.state.fromRight}`,
    );
    const read = () => figure.look({ ...figure.state, fromRight });
    return pressable(shape, `reading:${end}`, `Read from the ${end}`, read);
  });
  return controlRow("Records", chips);
}

/** @type {(answer: WalkAnswer, reply: DuelMove | undefined, figure: WalkFigure) => SVGElement} */
function walkPicture(answer, reply, figure) {
  const { board, mover } = figure.state;
  const row = new Row(board.length, figure.room);
  const taught = figure.chapter >= WALK_TAUGHT;
  return picture(
    row.width,
    taught ? 340 : 98,
    notes(...positionLabels(row, WALK_Y.positions, board.length)),
    boardRow(row, WALK_Y.board, board, figure.flip),
    ...pairChips(row, answer, figure),
    ...(taught && board !== ""
      ? [walkShapes(row, answer, figure), readingChips(figure)]
      : []),
    reply &&
      notes(
        outline(row, WALK_Y.board, reply.letters),
        label(row.middle(reply.letters), WALK_Y.moves, mover, "strong"),
      ),
  );
}

/** @param {WalkAnswer} answer */
function recordCounts({ rarer, fromLeft, fromRight, value }) {
  const facts = [
    ["Rarer letter", rarer],
    ["Its records from the left", `${fromLeft.count}`],
    ["From the right", `${fromRight.count}`],
    ["Value", value.name],
  ];
  const items = facts.map(([name, fact]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, fact)),
  );
  return html("dl", { class: "facts" }, ...items);
}

/** @type {(answer: WalkAnswer, figure: WalkFigure) => {verdict: string, tone: string, reason: string}} */
function walkInWords({ moves, winner }, { state, hints }) {
  const { mover, reader, news } = state;
  const ahead = winner === reader;
  if (moves.length === 0)
    return {
      verdict: `${tick(ahead)} ${ahead ? "You win." : "You lose."}`,
      tone: tone(ahead),
      reason: `${news}${mover} has no move, so ${winner} wins.`,
    };
  const outlook = hints ? `With perfect play, ${winner} wins.` : "";
  const verdict =
    mover === reader ? `Your move, as ${reader}.` : `${mover} to move.`;
  return { verdict, tone: "", reason: news + outlook };
}

/** @param {number} chapter */
const walkLegend = (chapter) =>
  "Press a button over a pair to delete it, or a letter to flip it." +
  (chapter >= WALK_TAUGHT
    ? " The grey outline is the reach, and the broad strokes that widen it are the records."
    : "");

/** @type {Kind<WalkState>} */
export const walkKind = {
  title: "Play a perfect opponent",
  examples: ["ABAAB", "ABBAB", "BAAABBA", "ABBBAAABB"],
  hintsFrom: FREE_MOVES_TAUGHT,
  begin: (board) => ({
    board,
    mover: "Abel",
    reader: "Abel",
    news: "",
    fromRight: false,
  }),
  view(state, figure) {
    const answer = ask.walk(state.board, state.mover);
    const perfect = answer.moves.find((move) => move.perfect);
    const [mine, reply] =
      state.mover === state.reader ? [perfect] : [undefined, perfect];
    const swap = () =>
      figure.play({ ...state, reader: OTHER[state.reader], news: "" });
    return {
      picture: walkPicture(answer, reply, figure),
      buttons: [
        button(
          "Move for me",
          mine && (() => figure.play(...afterMove(state, mine))),
          { class: "primary" },
        ),
        button("Swap sides", mine && swap),
      ],
      ...walkInWords(answer, figure),
      details: figure.chapter >= WALK_TAUGHT ? recordCounts(answer) : undefined,
      legend: walkLegend(figure.chapter),
      reply: reply && afterMove(state, reply),
    };
  },
};
