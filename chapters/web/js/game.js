// A game is a starting board and the moves since: "3-2 5-3" deletes two
// letters at position 3, and then three at 5.
import { closingUp } from "./motion.js";
import { lengthOf, positionsIn } from "./tiles.js";

/** @import { Scene } from "./address.js" */
/** @import { Deletion } from "./bridge.js" */
/** @import { Change } from "./figure.js" */

/**
 * @template Answer
 * @typedef {{board: string, answer: Answer, played: Deletion[]}} Game
 */

/** @param {Deletion} move */
const moveName = ({ letters }) => `${letters.begin + 1}-${lengthOf(letters)}`;

/**
 * Plays the scene's moves, for as long as they are legal.
 * @template {{moves: Deletion[]}} Answer
 * @param {Scene} scene
 * @param {(board: string, played: number) => Answer} askOf
 * @returns {Game<Answer>}
 */
export function replay({ board, moves = "" }, askOf) {
  const played = [];
  let answer = askOf(board, 0);
  for (const name of moves.split(" ")) {
    const move = answer.moves.find((move) => moveName(move) === name);
    if (!move) break;
    played.push(move);
    board = move.after;
    answer = askOf(board, played.length);
  }
  return { board, answer, played };
}

/** @type {(game: Game<unknown>, move: Deletion, rest?: Partial<Scene>) => Change} */
export const afterMove = ({ played }, move, rest) => [
  { ...rest, moves: [...played, move].map(moveName).join(" ") },
  closingUp(positionsIn(move.letters)),
];
