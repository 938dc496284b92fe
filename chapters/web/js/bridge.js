// Puts questions to the chapters' C, and gives the shape of each answer.
// The other side is ../bridge/. Positions count from 0.

/** @typedef {{begin: number, end: number}} Span */
/** @typedef {{letters: Span, long: boolean}} Run */
/** @typedef {{score: number, star: boolean, name: string}} Value */
/** @typedef {{letters: Span, after: string, wins: boolean}} Move */
/** @typedef {"Abel" | "Bart"} Player */
/** @typedef {{board: string} | {fault: string, column: number}} Reading */

/**
 * @typedef {object} Part
 * @property {Span} flags
 * @property {number} middle
 * @property {Span} gap the gap through the middle, which may be empty
 * @property {number} blocking the shortest gap that would block
 * @property {boolean} blocked
 */

/** @typedef {{cut: number, parts: Part[], works: boolean}} Split */

/**
 * @typedef {object} TwosAnswer
 * @property {boolean} winnable
 * @property {number} cut that of the first split that works, or 0
 * @property {Run[]} runs
 * @property {Split[]} splits
 * @property {Move[]} moves every legal move
 * @property {Move[]} plan moves that, one after another, empty the board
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

/** @typedef {{steps: Step[], value: Value, winner: Player}} ReduceAnswer */
/** @typedef {Move & {perfect: boolean}} DuelMove */

/**
 * @typedef {object} Records
 * @property {{at: number, record: boolean, reach: number}[]} steps in the order read
 * @property {number} count how many records the rarer letter sets
 */

/**
 * @typedef {object} WalkAnswer
 * @property {number[]} heights one more than there are letters
 * @property {Records} fromLeft
 * @property {Records} fromRight
 * @property {string} rarer
 * @property {Value} value
 * @property {Player} winner
 * @property {{at: number, costly: boolean}[]} turns both players' moves
 * @property {DuelMove[]} moves the mover's
 */

/** @type {WebAssembly.Exports} */
let wasm;

/** @param {string} base64 the compiled bridge */
export async function loadBridge(base64) {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  // The C library's snprintf links in file calls, which it never makes.
  const noFiles = () => {
    throw new Error("the bridge has no files");
  };
  const files = { fd_close: noFiles, fd_seek: noFiles, fd_write: noFiles };
  const imports = { wasi_snapshot_preview1: files };
  wasm = (await WebAssembly.instantiate(bytes, imports)).instance.exports;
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

export const ask = {
  /** @type {(typed: string) => Reading} */
  read: (typed) => askC("ask_read", typed),
  /** @type {(board: string, at: number) => string} */
  flip: (board, at) => askC("ask_flip", board, at).board,
  /** @type {(board: string) => TwosAnswer} */
  twos: (board) => askC("ask_twos", board),
  /** @type {(board: string) => RingAnswer} */
  ring: (board) => askC("ask_ring", board),
  /** @type {(board: string) => ReduceAnswer} */
  reduce: (board) => askC("ask_reduce", board),
  /** @type {(board: string, mover: Player) => WalkAnswer} */
  walk: (board, mover) => askC("ask_walk", board, mover === "Abel" ? 0 : 1),
};
