// A game of AB vs. BA against a perfect opponent, on a board or on a row.
import { tick, tone } from "./dom.js";
import { afterMove, replay } from "./game.js";
import { controlRow, pressable } from "./keyboard.js";
import {
  boardRow,
  chip,
  label,
  notes,
  outline,
  positionLabels,
  previewing,
} from "./tiles.js";
import { lettersOf } from "./typing.js";

/** @import { DuelAnswer, DuelMove, Player } from "./bridge.js" */
/** @import { Control, Figure, Words } from "./figure.js" */
/** @import { Row } from "./tiles.js" */

const DUEL_Y = { moves: 18, board: 56, positions: 83 };

/** @type {Record<Player, Player>} */
export const OTHER = { Abel: "Bart", Bart: "Abel" };

/** The side that the reader plays. @type {(figure: Figure) => Player} */
export const sideOf = ({ scene }) => (scene.side === "Bart" ? "Bart" : "Abel");

/** @template {DuelAnswer} Answer */
export class Duel {
  /**
   * @param {Figure} figure
   * @param {Player} starter
   * @param {(board: string, mover: Player) => Answer} askOf
   */
  constructor(figure, starter, askOf) {
    /** @param {number} played */
    const moverAfter = (played) => (played % 2 ? OTHER[starter] : starter);
    this.figure = figure;
    this.game = replay(figure.scene, (board, played) =>
      askOf(board, moverAfter(played)),
    );
    this.letters = lettersOf(this.game.board);
    this.reader = sideOf(figure);
    this.mover = moverAfter(this.game.played.length);
    this.perfect = this.game.answer.moves.find((move) => move.perfect);
    this.waiting = this.mover !== this.reader;
  }

  get reply() {
    const { game, perfect, waiting } = this;
    return waiting && perfect ? afterMove(game, perfect) : undefined;
  }

  /** @param {DuelMove} move */
  play(move) {
    this.figure.play(...afterMove(this.game, move));
  }

  /** @type {Control} */
  get moveForMe() {
    const { perfect, mover, waiting } = this;
    const label = "Move for me";
    if (!perfect) return { label, action: `${mover} has no move.` };
    if (waiting) return { label, action: `It is ${mover}’s turn.` };
    return { label, action: () => this.play(perfect) };
  }

  /**
   * The letters, and over them the reader's moves or the opponent's choice.
   * @param {Row} row
   * @param {(move: DuelMove) => string[]} describe more to say of a move, as a hint
   */
  shapes(row, describe = () => []) {
    const { game, letters, figure, perfect, waiting } = this;
    const marks = notes(...positionLabels(row, DUEL_Y.positions));
    const chips = (waiting ? [] : game.answer.moves).map((move) => {
      const control = this.chip(row, move, describe(move));
      const shape = outline(row, DUEL_Y.board, move.letters);
      marks.append(previewing(control, shape));
      return control;
    });
    if (waiting && perfect)
      marks.append(
        outline(row, DUEL_Y.board, perfect.letters),
        label(row.middle(perfect.letters), DUEL_Y.moves, this.mover, "strong"),
      );
    const flip = (/** @type {number} */ at) => figure.flip(game.board, at);
    return [
      boardRow(row, DUEL_Y.board, letters, flip),
      controlRow("Moves", chips),
      marks,
    ];
  }

  /** @type {(row: Row, move: DuelMove, described: string[]) => SVGElement} */
  chip(row, move, described) {
    const { hints } = this.figure;
    const { begin, end } = move.letters;
    const pair = this.letters.slice(begin, end);
    const hint = hints ? [...described, move.wins ? "wins" : "loses"] : [];
    const shape = chip(
      row.middle(move.letters),
      DUEL_Y.moves,
      Math.min(50, 2 * row.pitch - 2),
      pair + (hints ? tick(move.wins) : ""),
      hints ? tone(move.wins) : "",
    );
    const name = [`Delete ${pair} at ${begin + 1}`, ...hint].join(": ");
    return pressable(shape, `move:${begin}`, name, () => this.play(move));
  }

  /** @type {Words} */
  get words() {
    const { mover, reader, waiting, perfect } = this;
    const { played, answer } = this.game;
    const last = played.at(-1)?.letters.begin;
    const news =
      waiting || last === undefined
        ? ""
        : `${OTHER[mover]} deleted the pair at ${last + 1}. `;
    const outlook = `With perfect play, ${answer.winner} wins.`;
    if (perfect)
      return {
        verdict: waiting ? `${mover} to move.` : `Your move, as ${reader}.`,
        reason: news + (this.figure.hints ? outlook : ""),
      };
    const reason = `${news}${mover} has no move, so ${answer.winner} wins.`;
    if (last === undefined) return { verdict: "Nothing to play.", reason };
    const won = answer.winner === reader;
    const verdict = `${tick(won)} ${won ? "You win." : "You lose."}`;
    return { verdict, tone: tone(won), reason };
  }
}
