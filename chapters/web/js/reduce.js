// Zigzags and rounds: a board taken apart, with the score and the star.
import { ask } from "./bridge.js";
import { button, counted, html } from "./dom.js";
import { closingUp } from "./motion.js";
import { Row, boardRow, label, notes, outline, picture } from "./tiles.js";

/** @import { ReduceAnswer, Span, Step } from "./bridge.js" */
/** @import { Figure, Kind, Words } from "./figure.js" */

const WHOLE_LOOP = 9; // the chapter with the whole method

/** @param {number} number */
const signed = (number) =>
  number > 0 ? `+${number}` : `${number}`.replace("-", "−");

/**
 * The letters that a step deletes, in pairs; or, at the finish, together.
 * @type {(step: Step) => Span[]}
 */
function doomedSpans({ gone, kind }) {
  const size = kind === "finish" ? gone.length : 2;
  return gone
    .filter((_, place) => place % size === 0)
    .map((last) => ({ begin: last + 1 - size, end: last + 1 }))
    .reverse();
}

/** @type {(row: Row, step: Step) => SVGElement[]} */
const doomedShapes = (row, step) =>
  doomedSpans(step).flatMap((span) => {
    const pair = step.before.slice(span.begin, span.end);
    const name = step.kind === "subtraction" ? pair : step.kind;
    return [
      outline(row, 26, span),
      label(row.middle(span), 60, name, "strong"),
    ];
  });

/** @type {(board: string, next: Step | undefined, figure: Figure) => SVGElement} */
function reducePicture(board, next, figure) {
  const row = new Row(board.length, figure.stage.room);
  return picture(
    row.width,
    72,
    boardRow(row, 26, board, (at) => figure.flip(board, at)),
    notes(...(next ? doomedShapes(row, next) : [])),
  );
}

/** @type {(board: string, gone: number[]) => HTMLElement} */
function struckBoard(board, gone) {
  const letters = [...board].map((letter, at) =>
    html(gone.includes(at) ? "del" : "span", { class: letter }, letter),
  );
  return html("td", { class: "letters" }, ...letters, board === "" && "empty");
}

/**
 * Every step at once. A row's button takes the picture to that step.
 * @type {(steps: Step[], done: number, figure: Figure) => HTMLElement}
 */
function ledger(steps, done, figure) {
  const rows = [...steps, undefined].map((step, at) => {
    const last = steps[at - 1];
    const go = () => figure.play({ step: at > 0 ? `${at}` : undefined });
    const key = { "data-key": `step:${at}` };
    return html(
      "tr",
      { "aria-current": at === done },
      html("td", { class: "taken" }, signed(last?.taken.score ?? 0)),
      html("td", { class: "taken" }, last?.taken.star ? "on" : "off"),
      struckBoard(last?.after ?? figure.scene.board, step?.gone ?? []),
      html("td", {}, button(step?.kind ?? "end", go, key)),
    );
  });
  const heads = ["Score", "Star", "Board", "Next"].map((head) =>
    html("th", {}, head),
  );
  return html(
    "table",
    { class: "ledger" },
    html("thead", {}, html("tr", {}, ...heads)),
    html("tbody", {}, ...rows),
  );
}

/** @type {(last: Step | undefined, next: Step) => Words} */
function stepInWords(last, { kind, gone, gain }) {
  const { score, star } = last?.taken ?? { score: 0, star: false };
  const pairs = counted(gone.length / 2, "pair");
  return {
    verdict: `So far: score ${signed(score)}, star ${star ? "on" : "off"}.`,
    reason: {
      zigzag: "Next we take a zigzag, which flips the star.",
      subtraction: `Next we subtract ${pairs}, with a balance of ${signed(gain)}.`,
      finish: `Two runs are left, and they are worth ${signed(gain)}.`,
    }[kind],
  };
}

/** @type {(answer: ReduceAnswer, chapter: number) => Words} */
const endInWords = ({ value, winner }, chapter) =>
  winner
    ? {
        verdict: `Value ${value.name}.`,
        reason: `Nobody can move on what is left. If Abel starts, ${winner} wins.`,
      }
    : {
        verdict: `Value ${value.name}, plus what is left.`,
        reason: `Chapter ${chapter + 1} goes on from here.`,
      };

/** @type {Record<number, [string, string[]]>} why it stops, and boards to try */
const REDUCE_BY_CHAPTER = {
  7: ["No zigzag is left.", ["ABAAB", "ABABA", "ABAABB"]],
  8: ["This chapter stops after one round.", ["AAABBB", "ABAAB", "BAAABBA"]],
  9: ["Nothing is left to take.", ["ABAAB", "AABBA", "AAABABBAABBBAAB"]],
};

/** @param {number} chapter */
const methodOf = (chapter) => Math.max(7, Math.min(chapter, WHOLE_LOOP));

/** @type {Kind} */
export const reduceKind = {
  title: "Take the board apart",
  examples: (chapter) => REDUCE_BY_CHAPTER[methodOf(chapter)][1],
  view(figure) {
    const { board, step } = figure.scene;
    const method = methodOf(figure.chapter);
    const answer = ask.reduce(board, method);
    const { steps } = answer;
    const done = steps.filter((_, at) => at < Number(step)).length;
    const [last, next] = [steps[done - 1], steps.at(done)];
    const action = next
      ? () => figure.play({ step: `${done + 1}` }, closingUp(next.gone))
      : REDUCE_BY_CHAPTER[method][0];
    return {
      picture: reducePicture(last?.after ?? board, next, figure),
      controls: [{ label: "Next step", action, primary: true }],
      words: next ? stepInWords(last, next) : endInWords(answer, method),
      details: ledger(steps, done, figure),
      legend:
        "The outlined letters go next. The table has every step, with the letters " +
        "that it deletes struck out. Press a step to go there, or a letter to flip it.",
    };
  },
};
