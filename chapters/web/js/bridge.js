// Puts questions to the chapters' C, and gives the shape of each answer.
// The other side is ../bridge/. Positions count from 0.

/** @typedef {{begin: number, end: number}} Span */
/** @typedef {{letters: Span, long: boolean}} Run */
/** @typedef {{score: number, star: boolean, name: string}} Value */
/** @typedef {{letters: Span, after: string}} Deletion */
/** @typedef {Deletion & {wins: boolean}} Move */
/** @typedef {"Abel" | "Bart"} Player */

/**
 * @typedef {object} Part
 * @property {Span} flags
 * @property {number} middle
 * @property {Span} gap the gap through the middle, which may be empty
 * @property {number} k how many flags stand on each side of the middle
 * @property {boolean} blocked
 */

/** @typedef {{cut: number, parts: Part[], works: boolean}} Split */

/**
 * @typedef {object} TwosAnswer
 * @property {boolean} winnable
 * @property {number} cut the one asked for, or else the first that works, or 0
 * @property {Run[]} runs
 * @property {Split[]} splits
 * @property {Move[]} moves every legal move
 * @property {Move[]} plan moves that empty the board by that cut, if it works
 */

/**
 * @typedef {object} RingAnswer
 * @property {boolean} winnable
 * @property {Run[]} runs the last one's letters may pass the seam
 * @property {Span} gap the longest; it may pass the last run
 * @property {string} left the board with its first letter moved to the end
 * @property {string} right the board with its last letter moved to the front
 */

/**
 * @typedef {object} Step
 * @property {"zigzag" | "subtraction" | "finish"} kind
 * @property {string} before
 * @property {number[]} gone the positions of the letters it deletes
 * @property {string} after
 * @property {number} gain what it adds to the score
 * @property {Value} taken the value taken off so far, this step's too
 */

/**
 * @typedef {object} ReduceAnswer
 * @property {Step[]} steps
 * @property {Value} value what they take off
 * @property {Player} [winner] if that is the board's whole value
 */

/** @typedef {Move & {perfect: boolean}} DuelMove */
/** @typedef {{winner: Player, moves: DuelMove[]}} DuelAnswer for the mover */
/** @typedef {DuelAnswer & {first: Value}} RowAnswer with its first board's value */
/** @typedef {Deletion & {costly: boolean}} Turn a peak or a valley */
/** @typedef {"left" | "right"} End */

/**
 * @typedef {object} Race
 * @property {string} winner a letter
 * @property {number} at the position of the record that wins it
 * @property {number} first its first touch, as the letters to the left of that
 * @property {number} [second] its second touch, if there is one
 */

/**
 * @typedef {object} WalkAnswer
 * @property {number[]} heights one more than there are letters
 * @property {{races: Race[], count: number}} left with the rarer letter's wins
 * @property {{races: Race[], count: number}} right
 * @property {string} rarer
 * @property {Value} value
 * @property {Player} winner
 * @property {Turn[]} turns both players' moves
 * @property {DuelMove[]} moves the mover's
 */

/** @type {WebAssembly.Exports} */
let wasm;

/** @param {string} base64 the compiled bridge */
export function loadBridge(base64) {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  // The C library's snprintf links in file calls, which it never makes.
  const noFiles = () => {
    throw new Error("the bridge has no files");
  };
  const files = { fd_close: noFiles, fd_seek: noFiles, fd_write: noFiles };
  const imports = { wasi_snapshot_preview1: files };
  wasm = new WebAssembly.Instance(new WebAssembly.Module(bytes), imports)
    .exports;
  callC("_initialize");
}

/** @type {(name: string, ...numbers: number[]) => number} */
const callC = (name, ...numbers) =>
  /** @type {Function} */ (wasm[name])(...numbers);

// Any call may grow the memory, so a view of it is never kept.
/** @param {number} address */
function memoryFrom(address) {
  const { buffer } = /** @type {WebAssembly.Memory} */ (wasm.memory);
  return new Uint8Array(buffer, address);
}

/**
 * @param {string} name
 * @param {string} text
 * @param {number[]} numbers
 */
function askC(name, text, ...numbers) {
  const bytes = new TextEncoder().encode(text);
  memoryFrom(callC("text_room", bytes.length)).set(bytes);
  const answer = memoryFrom(callC(name, ...numbers));
  const json = answer.subarray(0, answer.indexOf(0));
  return JSON.parse(new TextDecoder().decode(json));
}

/** @param {Player} player */
const playerNumber = (player) => (player === "Abel" ? 0 : 1);

export const ask = {
  /** @type {() => {board: number, row: number}} */
  limits: () => askC("ask_limits", ""),
  /** @type {(board: string, cut: number) => TwosAnswer} */
  twos: (board, cut) => askC("ask_twos", board, cut),
  /** @type {(board: string, from: number) => RingAnswer} */
  ring: (board, from) => askC("ask_ring", board, from),
  /** @type {(row: string, mover: Player) => RowAnswer} */
  row: (row, mover) => askC("ask_row", row, playerNumber(mover)),
  /** @type {(board: string, chapter: number) => ReduceAnswer} */
  reduce: (board, chapter) => askC("ask_reduce", board, chapter),
  /** @type {(board: string, mover: Player) => WalkAnswer} */
  walk: (board, mover) => askC("ask_walk", board, playerNumber(mover)),
};
