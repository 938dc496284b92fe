// The races from each end, and what deleting a chosen pair does to them.
import { ask } from "./bridge.js";
import { html, tone } from "./dom.js";
import { afterMove, replay } from "./game.js";
import { controlRow, pressable } from "./keyboard.js";
import { Path, endOf, otherEnd, ruleFacts } from "./path.js";
import { Row, boardRow, chip, notes, outline, picture } from "./tiles.js";

/** @import { End, Turn, WalkAnswer } from "./bridge.js" */
/** @import { Figure, Kind, Words } from "./figure.js" */

/** @type {End[]} */
const ENDS = ["left", "right"];
const RACES_Y = { peaks: 16, board: 52, valleys: 88, walk: 136 };

/** Whose turn it is makes no difference to the races. @param {string} board */
const askRaces = (board) => ask.walk(board, "Abel");

/**
 * The number of the race whose first touch is this tip, or 0.
 * @type {(answer: WalkAnswer, end: End, turn: Turn) => number}
 */
const raceAt = (answer, end, { letters }) =>
  answer[end].races.findIndex(({ first }) => first === letters.begin + 1) + 1;

/**
 * The end from which a pair matters most.
 * @type {(answer: WalkAnswer, turn: Turn) => End | undefined}
 */
function tellingEnd(answer, turn) {
  const later = askRaces(turn.after);
  return (
    ENDS.find((end) => later[end].count !== answer[end].count) ??
    ENDS.find((end) => raceAt(answer, end, turn))
  );
}

/** @type {(row: Row, board: string, answer: WalkAnswer, chosen: Turn | undefined, figure: Figure) => SVGElement} */
function pairChips(row, board, answer, chosen, figure) {
  const chips = answer.turns.map((turn) => {
    const { begin, end } = turn.letters;
    const pair = board.slice(begin, end);
    const y = pair === "AB" ? RACES_Y.peaks : RACES_Y.valleys;
    const width = Math.min(50, 2 * row.pitch - 2);
    const shape = chip(row.middle(turn.letters), y, width, pair, "");
    shape.setAttribute("aria-pressed", `${turn === chosen}`);
    const name = `${pair === "AB" ? "Peak" : "Valley"} ${pair} at ${begin + 1}`;
    return pressable(shape, `move:${begin}`, name, () =>
      figure.look({
        pair: turn === chosen ? undefined : `${begin + 1}`,
        from: tellingEnd(answer, turn) ?? endOf(figure),
      }),
    );
  });
  return controlRow("Pairs", chips);
}

/** @type {(board: string, answer: WalkAnswer, chosen: Turn | undefined, figure: Figure) => SVGElement} */
function racesPicture(board, answer, chosen, figure) {
  const row = new Row(board.length, figure.stage.room);
  const tiles = boardRow(row, RACES_Y.board, board, (at) =>
    figure.flip(board, at),
  );
  if (board === "") return picture(row.width, 98, tiles);
  const path = new Path(row, RACES_Y.walk, board, answer, endOf(figure));
  const race = chosen && path.races[raceAt(answer, path.end, chosen) - 1];
  return picture(
    row.width,
    path.bottom + 40,
    tiles,
    pairChips(row, board, answer, chosen, figure),
    notes(
      chosen && outline(row, RACES_Y.board, chosen.letters),
      ...(race ? [] : path.records()),
      ...(chosen ? path.turn(chosen) : []),
      ...path.steps(),
      ...(race ? [...path.fences(race), ...path.touches(race)] : []),
    ),
  );
}

/**
 * Each race's winner, and who would win it after the move.
 * @type {(answer: WalkAnswer, later: WalkAnswer) => HTMLElement}
 */
function raceWinners(answer, later) {
  const lines = ENDS.map((end) => {
    const items = answer[end].races.map(({ winner }, at) => {
      const heir = later[end].races[at]?.winner ?? "nobody";
      const change = heir !== winner && html("b", {}, ` → ${heir}`);
      const letter = html("span", { class: winner }, winner);
      return html("li", {}, html("small", {}, `${at + 1}`), letter, change);
    });
    const name = html("span", {}, `Races from the ${end}`);
    return html("div", { class: "races" }, name, html("ol", {}, ...items));
  });
  return html("div", {}, ...lines);
}

/** @type {(answer: WalkAnswer, later: WalkAnswer, end: End, turn: Turn) => string} */
function raceInWords(answer, later, end, turn) {
  const number = raceAt(answer, end, turn);
  if (number === 0) return "";
  const [was, heir] = [answer, later].map(
    (walk) => walk[end].races[number - 1]?.winner,
  );
  const fate = heir
    ? `The second is on ${heir}’s fence, so ${heir} ${heir === was ? "still wins it" : "wins it instead"}`
    : `There is no second, so nobody wins it`;
  return `Its tip is the first touch of race ${number} from the ${end}. ${fate}. `;
}

/** @type {(answer: WalkAnswer, later: WalkAnswer, chosen: Turn | undefined, shown: End) => Words} */
function racesInWords(answer, later, chosen, shown) {
  const { name } = answer.value;
  if (!chosen)
    return {
      verdict: `The records give ${name}.`,
      reason:
        answer.turns.length > 0
          ? "Choose a peak or a valley, to see what deleting it would do."
          : "This walk has no peak and no valley.",
    };
  const races = ENDS.map((end) => raceInWords(answer, later, end, chosen));
  if (shown === "right") races.reverse();
  const counts = chosen.costly ? "One count" : "Neither count";
  return {
    verdict: `${chosen.costly ? "Costly" : "Free"}: ${name} would become ${later.value.name}.`,
    tone: tone(!chosen.costly),
    reason:
      (races.join("") || "Its tip is no first touch, so no race changes. ") +
      `${counts} of ${answer.rarer}’s records changes.`,
  };
}

/** @type {Kind} */
export const racesKind = {
  title: "See what one move does",
  examples: () => ["ABAAB", "ABBAA", "AABBBAABBBBAAAA"],
  view(figure) {
    // Here either player may move at any time.
    const game = replay(figure.scene, (at) => ({ moves: askRaces(at).turns }));
    const { board } = game;
    const answer = askRaces(board);
    const chosen = answer.turns.find(
      ({ letters }) => `${letters.begin + 1}` === figure.scene.pair,
    );
    const after = chosen?.after ?? board;
    const later = askRaces(after);
    const action = chosen
      ? () => figure.play(...afterMove(game, chosen, { pair: undefined }))
      : "First choose a peak or a valley.";
    return {
      picture: racesPicture(board, answer, chosen, figure),
      controls: [
        { label: "Delete the pair", action, primary: true },
        otherEnd(figure),
      ],
      words: racesInWords(answer, later, chosen, endOf(figure)),
      details: html(
        "div",
        {},
        raceWinners(answer, later),
        ruleFacts(board, answer, after, later),
      ),
      legend:
        "The buttons over the board choose a peak, and those under it a valley. " +
        "If its tip is a first touch, you see that race’s fences, with a 1 and a " +
        "2 at the touches. Otherwise you see the reach and the records.",
    };
  },
};
