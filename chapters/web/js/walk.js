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
  placed,
  positionLabels,
  positionsIn,
  previewing,
  stroke,
} from "./tiles.js";

/** @import { DuelMove, Player, Records, WalkAnswer } from "./bridge.js" */
/** @import { Figure, Kind } from "./figure.js" */

/**
 * @typedef {object} WalkState
 * @property {string} board
 * @property {Player} mover
 * @property {Player} reader the side that the reader plays
 * @property {string} news what the opponent has just done
 */

/** @typedef {Figure<WalkState>} WalkFigure */

const WALK_Y = {
  moves: 18,
  board: 56,
  positions: 83,
  top: 112,
  bottom: 236,
  left: 268,
  right: 294,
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
    { board: after, mover: OTHER[mover], reader, news },
    closingUp(positionsIn(letters)),
  ];
}

/** @type {(row: Row, moves: DuelMove[], figure: WalkFigure) => SVGElement[]} */
function pairChips(row, moves, figure) {
  const { hints, state, chapter } = figure;
  const marks = notes();
  const chips = moves.map((move) => {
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
    const name = [
      `Delete ${pair} at ${at + 1}`,
      chapter >= FREE_MOVES_TAUGHT && (move.costly ? "costly" : "free"),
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

/** @type {(heights: number[]) => (height: number) => number} */
function heightScale(heights) {
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const step = Math.min(32, (WALK_Y.bottom - WALK_Y.top) / (high - low));
  return (height) =>
    (WALK_Y.top + WALK_Y.bottom) / 2 + ((low + high) / 2 - height) * step;
}

/** @type {(row: Row, answer: WalkAnswer, figure: WalkFigure) => SVGElement[]} */
function walkShapes(row, { heights, moves }, { state, chapter }) {
  const y = heightScale(heights);
  /** @param {number} at */
  const corner = (at) => `${row.edge(at)} ${y(heights[at])}`;
  const steps = [...state.board].map((letter, at) =>
    stroke(`M${corner(at)}L${corner(at + 1)}`, `step ${letter}`),
  );
  const turns = (chapter >= FREE_MOVES_TAUGHT ? moves : []).map(
    ({ letters, costly }) => {
      const at = letters.begin + 1;
      const shape = costly
        ? stroke("M0 -7l7 7l-7 7l-7 -7z", "costly")
        : svg("circle", { r: 5.5, class: "free" });
      const word = label(
        0,
        heights[at] > heights[at - 1] ? -15 : 15,
        costly ? "costly" : "free",
        "small",
      );
      return placed(row.edge(at), y(heights[at]), "turn", shape, word);
    },
  );
  const ground = stroke(
    `M${corner(0)}H${row.edge(state.board.length)}`,
    "line dashed quiet",
  );
  return [ground, ...steps, ...turns];
}

/**
 * An arrowhead under each letter that sets a record: solid if it is the
 * rarer letter, and so counts.
 * @type {(row: Row, y: number, way: number, from: Records, board: string, rarer: string) => SVGElement[]}
 */
const recordMarks = (row, y, way, { records }, board, rarer) => [
  stroke(`M${row.edge(0)} ${y}H${row.edge(board.length)}`, "line faint"),
  ...records.map((at) =>
    stroke(
      `M${row.centre(at) + 8 * way} ${y}l${-14 * way} -8v16z`,
      board[at] === rarer ? "record counts" : "record",
    ),
  ),
];

/** @type {(answer: WalkAnswer, reply: DuelMove | undefined, figure: WalkFigure) => SVGElement} */
function walkPicture(answer, reply, figure) {
  const { board, mover, reader } = figure.state;
  const row = new Row(board.length, figure.room);
  const taught = figure.chapter >= WALK_TAUGHT;
  return picture(
    row.width,
    taught ? 308 : 98,
    notes(...positionLabels(row, WALK_Y.positions, board.length)),
    taught &&
      board !== "" &&
      notes(
        ...walkShapes(row, answer, figure),
        ...recordMarks(
          row,
          WALK_Y.left,
          1,
          answer.fromLeft,
          board,
          answer.rarer,
        ),
        ...recordMarks(
          row,
          WALK_Y.right,
          -1,
          answer.fromRight,
          board,
          answer.rarer,
        ),
      ),
    boardRow(row, WALK_Y.board, board, figure.flip),
    ...pairChips(row, mover === reader ? answer.moves : [], figure),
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
    ? " Arrowheads mark the records, read from the left and from the right; the solid ones are the rarer letter’s."
    : "");

/** @type {Kind<WalkState>} */
export const walkKind = {
  title: "Play a perfect opponent",
  examples: ["ABAAB", "ABBAB", "BAAABBA", "ABBBAAABB"],
  hintsFrom: FREE_MOVES_TAUGHT,
  begin: (board) => ({ board, mover: "Abel", reader: "Abel", news: "" }),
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
