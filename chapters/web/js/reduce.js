// Zigzags and rounds: a board taken apart, with the score and the star.
import { ask } from "./bridge.js";
import { button, html } from "./dom.js";
import { closingUp } from "./motion.js";
import {
  Row,
  boardRow,
  bracket,
  label,
  notes,
  outline,
  picture,
} from "./tiles.js";

/** @import { ReduceAnswer, Span, Step } from "./bridge.js" */
/** @import { Figure, Kind } from "./figure.js" */

/** The state is how many steps have been taken. @typedef {Figure<number>} ReduceFigure */

// The chapters that bring in global subtraction, and the whole loop.
const SUBTRACTION_TAUGHT = 8;
const LOOP_TAUGHT = 9;

/** @param {number} number */
const signed = (number) =>
  number > 0 ? `+${number}` : `${number}`.replace("-", "−");

/** @type {(answer: ReduceAnswer, chapter: number) => Step[]} */
function stepsToShow({ steps }, chapter) {
  const zigzags = steps.findIndex((step) => step.kind !== "zigzag");
  if (chapter >= LOOP_TAUGHT || zigzags < 0) return steps;
  const subtracts =
    chapter >= SUBTRACTION_TAUGHT && steps[zigzags].kind === "subtraction";
  return steps.slice(0, subtracts ? zigzags + 1 : zigzags);
}

/**
 * The letters that a step deletes, in pairs; or, at the finish, together.
 * @type {(step: Step) => Span[]}
 */
function doomedSpans({ gone, kind }) {
  const size = kind === "finish" ? gone.length : 2;
  return gone
    .filter((_, place) => place % size === 0)
    .map((last) => ({ begin: last + 1 - size, end: last + 1 }));
}

/** @type {(row: Row, step: Step) => SVGElement[]} */
const doomedShapes = (row, step) =>
  doomedSpans(step).flatMap((span) => {
    const pair = step.before.slice(span.begin, span.end);
    const worth = {
      zigzag: "zigzag",
      subtraction: pair,
      finish: signed(step.gain),
    }[step.kind];
    return [
      outline(row, 26, span),
      bracket(row, 56, span, -5, "quiet"),
      label(row.middle(span), 69, worth, "strong"),
    ];
  });

/** @type {(steps: Step[], figure: ReduceFigure) => SVGElement} */
function reducePicture(steps, { state, start, room, flip }) {
  const [last, next] = [steps[state - 1], steps[state]];
  const board = last?.after ?? start;
  const row = new Row(board.length, room, { tightest: 20 });
  const { score, star } = last?.taken ?? { score: 0, star: false };
  const tally = `So far: score ${signed(score)}, star ${star ? "on" : "off"}`;
  return picture(
    row.width,
    112,
    boardRow(row, 26, board, flip),
    notes(...(next ? doomedShapes(row, next) : [])),
    label(room / 2, 98, tally, "tally"),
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
 * @type {(steps: Step[], figure: ReduceFigure) => HTMLElement}
 */
function ledger(steps, figure) {
  const rows = [...steps, undefined].map((step, at) => {
    const name = step?.kind ?? "end";
    const taken = steps[at - 1]?.taken;
    const go = button(name, () => figure.play(at), {
      "data-key": `step:${at}`,
    });
    return html(
      "tr",
      { "aria-current": at === figure.state },
      html("td", { class: "taken" }, signed(taken?.score ?? 0)),
      html("td", { class: "taken" }, taken?.star ? "on" : "off"),
      struckBoard(
        step?.before ?? steps.at(-1)?.after ?? figure.start,
        step?.gone ?? [],
      ),
      html("td", {}, go),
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

/** @type {(answer: ReduceAnswer, steps: Step[]) => {verdict: string, reason: string}} */
function reduceInWords({ value, winner, steps: all }, steps) {
  if (steps.length === all.length)
    return {
      verdict: `Value ${value.name}.`,
      reason: `With Abel moving first, ${winner} wins.`,
    };
  return {
    verdict: `Value ${steps.at(-1)?.taken.name ?? 0}, plus what is left.`,
    reason: "A later chapter goes on from there.",
  };
}

/** @type {Kind<number>} */
export const reduceKind = {
  title: "Take the board apart",
  examples: ["ABAAB", "BAAABBA", "ABBBAAAB", "AAABABBAABBBAAB"],
  begin: () => 0,
  view(taken, figure) {
    const answer = ask.reduce(figure.start);
    const steps = stepsToShow(answer, figure.chapter);
    const next = steps.at(taken);
    const takeNext =
      next && (() => figure.play(taken + 1, closingUp(next.gone)));
    return {
      picture: reducePicture(steps, figure),
      buttons: [button("Next step", takeNext, { class: "primary" })],
      ...reduceInWords(answer, steps),
      tone: "",
      details: ledger(steps, figure),
      legend:
        "The outlined letters go next. The table has every step, with the letters " +
        "that it deletes struck out. Press a step to go there, or a letter to flip it.",
    };
  },
};
