// The walk, with its free and costly moves, against a perfect opponent.
import { ask } from "./bridge.js";
import { Duel, OTHER } from "./duel.js";
import { Path, endOf, otherEnd, ruleFacts } from "./path.js";
import { Row, notes, picture } from "./tiles.js";

/** @import { DuelMove, WalkAnswer } from "./bridge.js" */
/** @import { Figure, Kind } from "./figure.js" */

/** @type {(duel: Duel<WalkAnswer>, figure: Figure) => SVGElement} */
function walkPicture(duel, figure) {
  const { board, answer } = duel.game;
  const row = new Row(board.length, figure.stage.room);
  /** @param {DuelMove} move */
  const price = (move) =>
    answer.turns
      .filter(({ letters }) => letters.begin === move.letters.begin)
      .map(({ costly }) => (costly ? "costly" : "free"));
  const shapes = duel.shapes(row, price);
  if (board === "") return picture(row.width, 98, ...shapes);
  const path = new Path(row, 122, board, answer, endOf(figure));
  const turns = figure.hints ? answer.turns : [];
  const walk = notes(
    ...path.records(),
    ...turns.flatMap((turn) => path.turn(turn)),
    ...path.steps(),
  );
  return picture(row.width, path.bottom + 40, ...shapes, walk);
}

/** @type {Kind} */
export const walkKind = {
  title: "Play a perfect opponent",
  examples: () => ["ABBAB", "BAAABBA", "AAABBAABBBAA"],
  hintsFrom: 11,
  view(figure) {
    const duel = new Duel(figure, "Abel", ask.walk);
    const swap = () => figure.play({ side: OTHER[duel.reader] });
    return {
      picture: walkPicture(duel, figure),
      controls: [
        { ...duel.moveForMe, primary: true },
        {
          label: "Swap sides",
          action: duel.perfect ? swap : "The game is over.",
        },
        otherEnd(figure),
      ],
      words: duel.words,
      details: figure.hints && ruleFacts(duel.game.board, duel.game.answer),
      legend:
        "Press a button over a pair to delete it, or a letter to flip it. The " +
        "grey outline is the reach, and the broad strokes are the records." +
        (figure.hints ? " A move with ✓ wins, and one with ✗ loses." : ""),
      reply: duel.reply,
    };
  },
};
