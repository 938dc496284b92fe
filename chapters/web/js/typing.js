// From what the reader types to a board, or to words on what is wrong.
import { ask } from "./bridge.js";

/** @typedef {{board: string} | {fault: string}} Reading */

/** @param {string} text */
export const lettersOf = (text) => text.replace(/[\s+]/g, "");

/** @type {(pieces: string[], limit: number) => Reading} */
function readPieces(pieces, limit) {
  const boards = pieces.map((piece) => piece.replace(/\s/g, ""));
  const letters = boards.join("");
  const [stray] = letters.match(/[^ABab]/u) ?? [];
  if (stray) return { fault: `Use only the letters A and B, not “${stray}”.` };
  if (letters === "") return { fault: "Type some letters, such as ABBA." };
  if (letters.length > limit)
    return {
      fault: `That is ${letters.length} letters, and there is room for ${limit}.`,
    };
  return { board: boards.filter(Boolean).join(" + ").toUpperCase() };
}

/** Spaces don't count, as in "A B A A B". @param {string} typed */
export const readBoard = (typed) => readPieces([typed], ask.limits().board);

/**
 * A row is "AB + BA", or "AB BA" as the stage takes it. But single letters
 * with spaces between them are still one board.
 * @param {string} typed
 */
export function readRow(typed) {
  const spaced = !typed.includes("+") && /\S\S/.test(typed);
  return readPieces(typed.split(spaced ? /\s/ : "+"), ask.limits().row);
}

/**
 * The board or row with one letter changed.
 * @type {(board: string, at: number) => string}
 */
export function flipped(board, at) {
  let place = 0;
  return board.replace(/[AB]/g, (letter) =>
    place++ !== at ? letter : letter === "A" ? "B" : "A",
  );
}
