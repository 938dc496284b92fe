// Twos and Threes: a board to empty, and what its chapter can say of it.
import { ask } from "./bridge.js";
import { html, tick, tone } from "./dom.js";
import { cutShapes, flagWord, partShapes, splitInWords } from "./flags.js";
import { afterMove, replay } from "./game.js";
import { controlRow, pressable } from "./keyboard.js";
import {
  Row,
  boardRow,
  chip,
  lengthOf,
  notes,
  outline,
  picture,
  positionLabels,
  previewing,
  stroke,
} from "./tiles.js";

/** @import { Move, Split, TwosAnswer } from "./bridge.js" */
/** @import { Control, Figure, Kind, Words } from "./figure.js" */
/** @typedef {import("./game.js").Game<TwosAnswer>} TwosGame */

const TWOS_Y = { moves: 17, runs: 37, board: 62, positions: 90 };

// The chapters that bring in each idea.
const TAUGHT = { flags: 1, gap: 2, splits: 3 };

/**
 * Buttons over the long runs. Within a run, all moves of one size leave
 * the same board, so each run offers those at its first letter.
 * @type {(row: Row, game: TwosGame, figure: Figure) => SVGElement[]}
 */
function moveChips(row, game, figure) {
  const marks = notes();
  const chips = game.answer.runs.flatMap(({ letters }) => {
    const moves = game.answer.moves.filter(
      (move) => move.letters.begin === letters.begin,
    );
    const [from, to] = [row.edge(letters.begin) + 4, row.edge(letters.end) - 4];
    if (moves.length > 0)
      marks.append(stroke(`M${from} ${TWOS_Y.runs}H${to}`, "line quiet"));
    const pitch = Math.min(50, (lengthOf(letters) * row.pitch) / moves.length);
    return moves.map((move, place) => {
      const x = row.middle(letters) + (place - (moves.length - 1) / 2) * pitch;
      const control = moveChip(x, pitch - 3, move, figure.hints, () =>
        figure.play(...afterMove(game, move, { cut: undefined })),
      );
      marks.append(
        previewing(control, outline(row, TWOS_Y.board, move.letters)),
      );
      return control;
    });
  });
  return [controlRow("Moves", chips), marks];
}

/** @type {(x: number, width: number, move: Move, hints: boolean, play: () => void) => SVGElement} */
function moveChip(x, width, move, hints, play) {
  const [at, count] = [move.letters.begin + 1, lengthOf(move.letters)];
  const text = `−${count}${hints ? tick(move.wins) : ""}`;
  const outcome = move.wins ? ": wins" : ": loses";
  return pressable(
    chip(x, TWOS_Y.moves, width, text, hints ? tone(move.wins) : ""),
    `move:${at},${count}`,
    `Delete ${count} letters at ${at}${hints ? outcome : ""}`,
    play,
  );
}

/** @type {(answer: TwosAnswer, chapter: number) => Split | undefined} */
function splitToShow({ splits, cut }, chapter) {
  const split = splits.find((split) => split.cut === cut) ?? splits.at(0);
  return chapter >= (split?.parts.length === 1 ? TAUGHT.gap : TAUGHT.splits)
    ? split
    : undefined;
}

/** @type {(game: TwosGame, split: Split | undefined, figure: Figure) => SVGElement} */
function twosPicture(game, split, figure) {
  const { board, answer } = game;
  const { chapter, hints, stage } = figure;
  // Two buttons must fit over a run of three.
  const row = new Row(board.length, stage.room, { tightest: 24 });
  const flags = new Row(answer.runs.length, row.width, { widest: 50 });
  const runs = chapter >= TAUGHT.flags ? answer.runs : [];
  const inTwo = split?.parts.length === 2;
  const next = hints && answer.plan.at(0);
  /** @param {number} cut */
  const choose = (cut) => figure.look({ cut: `${cut}` });
  return picture(
    row.width,
    inTwo ? 264 : [104, 182, 226][Math.min(chapter, TAUGHT.gap)],
    notes(
      ...positionLabels(row, TWOS_Y.positions),
      ...flagWord(row, flags, runs, board),
      ...(split?.parts.flatMap((part) => partShapes(flags, part)) ?? []),
    ),
    boardRow(row, TWOS_Y.board, board, (at) => figure.flip(board, at)),
    ...moveChips(row, game, figure),
    notes(next && outline(row, TWOS_Y.board, next.letters)),
    ...(inTwo ? cutShapes(flags, answer.splits, split, choose) : []),
  );
}

/** @type {(answer: TwosAnswer, split: Split | undefined, figure: Figure) => Words} */
function twosInWords(answer, split, figure) {
  const { winnable, moves, runs } = answer;
  const said = {
    verdict: `${tick(winnable)} ${winnable ? "Winnable." : "Lost."}`,
    tone: tone(winnable),
  };
  if (runs.length === 0)
    return { ...said, verdict: "✓ Emptied.", reason: "No letter is left." };
  if (moves.length === 0)
    return { ...said, reason: "There is no move to make." };
  // In the first chapter, the verdict is the puzzle.
  if (figure.chapter < TAUGHT.flags && !figure.hints)
    return { verdict: "Your move.", reason: "Can you empty the board?" };
  if (split) return { ...said, reason: splitInWords(answer, split) };
  if (figure.chapter === TAUGHT.gap)
    return {
      verdict: "No middle.",
      reason: `The criterion needs an odd number of runs, and this board has ${runs.length}. Chapter 3 decides such boards.`,
    };
  const some = winnable ? "Some" : "No";
  return { ...said, reason: `${some} order of moves empties this board.` };
}

/** @type {(game: TwosGame, split: Split | undefined, words: Words, figure: Figure) => Control["action"]} */
function nextWinningMove(game, split, words, figure) {
  const { plan, winnable, runs } = game.answer;
  // The rest of the plan keeps to the cut that is on show.
  const cut = split?.parts.length === 2 ? `${split.cut}` : undefined;
  if (plan.length > 0)
    return () => figure.play(...afterMove(game, plan[0], { cut }));
  if (runs.length === 0) return "The board is empty.";
  if (winnable) return `Cut ${cut} fails. Choose a cut that works.`;
  const lost = "No move wins from here.";
  // If the words hold back the verdict, a grey button mustn't give it away.
  return words.tone ? lost : () => figure.say(lost);
}

/** The moves so far, and those that finish the job. @param {TwosGame} game */
function planList({ played, answer }) {
  const items = [...played, ...answer.plan].map(({ letters }, at) => {
    const attributes = {
      class: at < played.length ? "done" : undefined,
      "aria-current": at === played.length,
    };
    return html("li", attributes, `${letters.begin + 1} ${lengthOf(letters)}`);
  });
  return html(
    "div",
    { class: "plan" },
    "Winning moves, as position and count:",
    html("ol", {}, ...items),
  );
}

/** @type {Record<number, string[]>} */
const TWOS_EXAMPLES = {
  1: ["AAAABABBBB", "AABBA", "ABBABAAB"],
  2: ["AABBABABAABBAA", "ABAABBBAA", "AABAABAA"],
  3: ["AABABABB", "AABBAABBAABB", "ABAABBBAA"],
};

/** @type {Kind} */
export const twosKind = {
  title: "Empty the board",
  examples: (chapter) =>
    TWOS_EXAMPLES[chapter] ?? ["AABBA", "ABBABAAB", "AABABABB"],
  hintsFrom: 4,
  view(figure) {
    const { scene, chapter, hints } = figure;
    const game = replay(scene, (board) => ask.twos(board, Number(scene.cut)));
    const split = splitToShow(game.answer, chapter);
    const words = twosInWords(game.answer, split, figure);
    const action = nextWinningMove(game, split, words, figure);
    const onCourse = game.answer.plan.length > 0 || game.board === "";
    return {
      picture: twosPicture(game, split, figure),
      controls: [{ label: "Next winning move", action, primary: true }],
      words,
      details: hints && onCourse && planList(game),
      legend:
        "Press −2 or −3 to delete letters from a run, or a letter to flip it." +
        (hints ? " A move with ✓ wins, and the outlined one comes next." : "") +
        (split?.parts.length === 2
          ? " Press a cut to see its parts, and to play by it."
          : ""),
    };
  },
};
