// A row of boards: add weights until whoever starts loses, and play it.
import { ask } from "./bridge.js";
import { facts } from "./dom.js";
import { Duel, OTHER, sideOf } from "./duel.js";
import { Row, picture } from "./tiles.js";
import { lettersOf, readRow } from "./typing.js";

/** @import { Player } from "./bridge.js" */
/** @import { Control, Figure, Kind, Words } from "./figure.js" */

/** @type {(weight: string, figure: Figure) => Control} */
function addWeight(weight, figure) {
  const reading = readRow(`${figure.scene.board} + ${weight}`);
  const action =
    "fault" in reading
      ? `A row holds ${ask.limits().row} letters at most.`
      : () => figure.edit(reading.board);
  return { label: `Add ${weight}`, action, primary: true };
}

/** @type {(row: string, winners: Player[], invitation: string) => Words} */
function weighing(row, [ifAbel, ifBart], invitation) {
  const reason = `The row is not zero, so add a weight. ${invitation}`;
  if (ifAbel === ifBart)
    return { verdict: `${ifAbel} wins, whoever starts.`, reason };
  if (ifAbel === "Abel") return { verdict: "The starter wins.", reason };
  const [first, ...rest] = row.split(" + ");
  const worth = `worth ${ask.row(row, "Abel").first.name}.`;
  return {
    verdict: "Zero: whoever starts loses.",
    reason:
      rest.length > 0
        ? `So ${rest.join(" + ")} cancels ${first}, which is ${worth}`
        : `So ${first} needs no weight, and is ${worth}`,
  };
}

/** Before which letters the walls stand. @param {string} row */
const wallsOf = (row) =>
  [...row.matchAll(/\+/g)].map(
    ({ index }) => lettersOf(row.slice(0, index)).length,
  );

/** @type {Kind} */
export const rowKind = {
  title: "Weigh a board",
  examples: () => ["ABAB", "ABBAB", "BBABAA", "AABB + BBAA"],
  hintsFrom: Infinity,
  read: readRow,
  view(figure) {
    const side = sideOf(figure);
    const duel = new Duel(figure, side, ask.row);
    const { board, played } = duel.game;
    const walls = wallsOf(board);
    const row = new Row(duel.letters.length, figure.stage.room, { walls });
    const winners = [ask.row(board, "Abel"), ask.row(board, "Bart")].map(
      ({ winner }) => winner,
    );
    const swap = () => figure.edit(figure.scene.board, [{ side: OTHER[side] }]);
    const invitation = duel.perfect
      ? `Or play it, as ${side}.`
      : `${side} has no move on it.`;
    return {
      picture: picture(row.width, 98, ...duel.shapes(row)),
      controls: [
        ...["AB", "BA", "ABA"].map((weight) => addWeight(weight, figure)),
        { label: `Start as ${OTHER[side]}`, action: swap, key: "side" },
      ],
      words:
        played.length > 0 ? duel.words : weighing(board, winners, invitation),
      details:
        played.length === 0 &&
        facts([
          ["If Abel starts", `${winners[0]} wins`],
          ["If Bart starts", `${winners[1]} wins`],
        ]),
      legend:
        `To play the row, press a button over a pair: you start, as ${side}, ` +
        "and the search answers. Undo takes a weight off again." +
        (figure.hints ? " A move with ✓ wins, and one with ✗ loses." : ""),
      reply: duel.reply,
    };
  },
};
